import { help } from "./help";
import { territories } from "./territories";

export const prose = { ...help, ...territories };
