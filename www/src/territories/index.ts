export { guide } from "./guide";
export { territoriesSetup } from "./setup";
export { whySolved } from "./solved";
