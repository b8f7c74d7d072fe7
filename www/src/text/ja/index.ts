import type { Catalogue } from "..";
import { coach } from "./coach";
import { common } from "./common";
import { copy } from "./copy";
import { game } from "./game";
import { help } from "./help";
import { learn } from "./learn";
import { menus } from "./menus";
import { territories } from "./territories";

export const ja: Catalogue = {
  ...common,
  ...coach,
  ...copy,
  ...menus,
  ...game,
  ...help,
  ...learn,
  ...territories,
};
