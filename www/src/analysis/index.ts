import "./analysis.css";

export { challengeExtra, challengeScreen } from "./challenge";
export { editorScreen } from "./editor";
export { analysisScreen } from "./screen";
