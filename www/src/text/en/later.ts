import { coach } from "./coach";
import { daily } from "./daily";
import { help } from "./help";
import { learn } from "./learn";
import { library } from "./library";
import { territories } from "./territories";

export const later = { ...coach, ...daily, ...help, ...learn, ...library, ...territories };
