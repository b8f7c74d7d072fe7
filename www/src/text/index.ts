import { en } from "./en";

/** Every word that the page shows. Each language has this very type, so a missing message fails the type check. */
export type Catalogue = typeof en;

export const t: Catalogue = en;
