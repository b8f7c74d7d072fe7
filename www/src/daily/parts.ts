// Everything that `lazy.ts` fetches. These screens lead to one another, so they come as one file.

import "./daily.css";

export { openAddress } from "../links/open";
export { sendTurn, shareReplay } from "../links/send";
export { backupScreen } from "./backup";
export { compareScreen } from "./compare";
export { dayScreen } from "./day";
export { recordScreen } from "./record";
export { openShare } from "./share";
export { openVariants } from "./variants";
