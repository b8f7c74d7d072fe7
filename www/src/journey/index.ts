export { stageExtra } from "./extra";
export { findStage } from "./find";
export { journeyMap } from "./map";
