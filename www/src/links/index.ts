export { linkExtra } from "./extra";
export { openLink } from "./open";
export { replay, shareReplay } from "./replay";
