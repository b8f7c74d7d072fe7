import { choices } from "./choices";
import { coach } from "./coach";
import { daily } from "./daily";
import { help } from "./help";
import { learn } from "./learn";
import { library } from "./library";
import { territories } from "./territories";

export const later = { ...choices, ...coach, ...daily, ...help, ...learn, ...library, ...territories };
