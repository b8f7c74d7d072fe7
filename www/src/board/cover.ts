import { boardOf } from "../engine/play";
import { diagram } from "./picture";

/** A picture of what Territories is about. */
export const territoriesCover = (): HTMLElement =>
  diagram({ view: boardOf("territories 3 11..22/111.22/.1.32./..333./.1.33./...... 1") });
