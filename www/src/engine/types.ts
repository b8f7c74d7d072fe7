// Generated from the Rust types by the build.
export type * from "../../wasm/game";
