import { common } from "./common";
import { game } from "./game";
import { help } from "./help";
import { menus } from "./menus";
import { territories } from "./territories";

export const en = {
  ...common,
  ...menus,
  ...game,
  ...help,
  ...territories,
};
