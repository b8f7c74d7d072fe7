import type { Catalogue } from "..";
import { common } from "./common";
import { copy } from "./copy";
import { game } from "./game";
import { menus } from "./menus";

export const ja: Catalogue = {
  ...common,
  ...copy,
  ...menus,
  ...game,
  loadLater: async () => (await import("./later")).later,
};
