import { coach } from "./coach";
import { common } from "./common";
import { copy } from "./copy";
import { daily } from "./daily";
import { game } from "./game";
import { help } from "./help";
import { learn } from "./learn";
import { menus } from "./menus";
import { territories } from "./territories";

export const en = {
  ...common,
  ...coach,
  ...copy,
  ...menus,
  ...daily,
  ...game,
  ...help,
  ...learn,
  ...territories,
};
