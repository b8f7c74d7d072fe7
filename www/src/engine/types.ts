// Generated from the Rust types by the build.
export type {
  DayResult,
  Followed,
  Judgement,
  LinkView,
  RatingPoint,
  Upgraded,
  Waypoint,
} from "../../wasm/extras";
export type * from "../../wasm/play";
