import { common } from "./common";
import { copy } from "./copy";
import { game } from "./game";
import { menus } from "./menus";

export const en = {
  ...common,
  ...copy,
  ...menus,
  ...game,
  loadLater: async () => (await import("./later")).later,
};
