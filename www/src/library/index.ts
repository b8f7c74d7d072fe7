import "./library.css";

export { deletedScreen } from "./actions";
export { myGames } from "./screen";
