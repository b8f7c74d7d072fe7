// Requests to the optional server. It is beside the site, unless the build has named another.

const API = new URL("api/", import.meta.env.SERVER_URL || location.href);
const PATIENCE_MS = 10_000;
/** A player is waiting to hear whether the game will be live or by link. */
const PROBE_MS = 3000;

/** `status` is 0 if no server of ours answered. */
export class ApiError extends Error {
  constructor(readonly status: number) {
    super(`the server answered ${status}`);
  }
}

export const statusOf = (error: unknown): number => (error instanceof ApiError ? error.status : 0);

interface Request {
  secret?: string | undefined;
  /** POST if there is a body. */
  method?: "POST" | "DELETE";
  body?: object;
  signal?: AbortSignal;
}

/** A successful response, with its body still to be read. */
export async function open(path: string, { secret, method, body, signal }: Request): Promise<Response> {
  const response = await fetch(new URL(path, API), {
    method: method ?? (body ? "POST" : "GET"),
    headers: {
      ...(secret && { authorization: `Bearer ${secret}` }),
      ...(body && { "content-type": "application/json" }),
    },
    body: body && JSON.stringify(body),
    // Browsers also hold a cacheable request back while another for its address is open.
    cache: "no-store",
    signal: signal ?? AbortSignal.timeout(PATIENCE_MS),
  });
  if (response.ok) return response;
  // A 404 from a proxy or a static host says nothing of the game.
  const { error } = await response.json().catch(() => ({}));
  throw new ApiError(error ? response.status : 0);
}

export const call = async <Reply>(path: string, request: Request = {}): Promise<Reply> =>
  (await open(path, request)).json();

export function hasServer(): Promise<boolean> {
  return call<{ service?: string }>("health", { signal: AbortSignal.timeout(PROBE_MS) }).then(
    ({ service }) => service === "jintori",
    () => false,
  );
}
