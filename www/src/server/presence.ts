// Whether the site has a server.

import { localDriver } from "../storage/local";
import { API, probe } from "./probe";

/** Set while the site is known to have none, so that being offline is not taken for a server that is down. */
const IS_STATIC = `jintori-static ${API}`;

export type Presence = Awaited<ReturnType<typeof probe>>;

let known: Promise<Presence> | undefined;

export async function serverNow(): Promise<Presence> {
  const found = await probe();
  const wasStatic = localDriver.get(IS_STATIC) !== null;
  if (found === "none" && !wasStatic) localDriver.set(IS_STATIC, "");
  if (found === "present" && wasStatic) localDriver.remove(IS_STATIC);
  return found === "unreachable" && wasStatic ? "none" : found;
}

/** The same, asked only until there has been an answer. */
export function server(): Promise<Presence> {
  known ??= serverNow().then((found) => {
    if (found === "unreachable") known = undefined;
    return found;
  });
  return known;
}

/** It may be down just now. */
export const hasServer = async (): Promise<boolean> => (await server()) !== "none";
