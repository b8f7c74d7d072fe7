export { openPlayers } from "./players";
export { openSettings } from "./sheet";
