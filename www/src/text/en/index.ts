import { coach } from "./coach";
import { common } from "./common";
import { copy } from "./copy";
import { daily } from "./daily";
import { game } from "./game";
import { learn } from "./learn";
import { menus } from "./menus";

export const en = {
  ...common,
  ...coach,
  ...copy,
  ...menus,
  ...daily,
  ...game,
  ...learn,
  loadProse: async () => (await import("./prose")).prose,
};
