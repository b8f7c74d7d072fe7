// Where the optional server would be, and whether it is there. A newcomer's first load needs no more of it.

/** It is beside the site, unless the build has named another. */
export const API = new URL("api/", import.meta.env.SERVER_URL || location.href);
/** A player may be waiting to hear whether the site has a server. */
const PROBE_MS = 3000;

/** A static host answers with the site's own file `api/health`, or says that it has none. */
export async function probe(): Promise<"present" | "none" | "unreachable"> {
  try {
    const response = await fetch(new URL("health", API), {
      cache: "no-store",
      signal: AbortSignal.timeout(PROBE_MS),
    });
    if (/"jintori"/.test((await response.text()).slice(0, 30))) return "present";
    return (response.ok || response.status === 404) && !import.meta.env.SERVER_URL ? "none" : "unreachable";
  } catch {
    return "unreachable";
  }
}
