// Requests to the optional server.

import type { CookieKey, RefusalCode, Refused } from "../engine/types";
import { API } from "./probe";

export { API };

export const COOKIES = `cookies/${location.port || "default"}/keys`;
const PATIENCE_MS = 10_000;

/** The server has refused a request. Any other error means that no server of ours answered. */
class ApiError extends Error {
  constructor(readonly refused: Refused) {
    super(refused.error);
  }
}

export const codeOf = (error: unknown): RefusalCode | undefined =>
  error instanceof ApiError ? error.refused.code : undefined;

/** By request: a refusal that came with `Retry-After`, and until when it stands. */
const standing = new Map<string, { error: ApiError; until: number }>();

export interface Request {
  secret?: string | undefined;
  /** POST if there is a body. */
  method?: "POST" | "PUT" | "DELETE";
  /** Text is JSON already. */
  body?: object | string;
  signal?: AbortSignal;
}

/** A successful response, with its body still to be read. */
export async function open(path: string, { secret, method, body, signal }: Request): Promise<Response> {
  const verb = method ?? (body ? "POST" : "GET");
  const earlier = standing.get(verb + path);
  if (earlier && performance.now() < earlier.until) throw earlier.error;
  standing.delete(verb + path);
  const response = await fetch(new URL(path, API), {
    method: verb,
    headers: {
      ...(secret && { authorization: `Bearer ${secret}` }),
      ...(body && { "content-type": "application/json" }),
    },
    body: typeof body === "object" ? JSON.stringify(body) : body,
    // A server on another origin of the same site can keep cookies too.
    credentials: path === COOKIES ? "include" : "same-origin",
    // Browsers also hold a cacheable request back while another for its address is open.
    cache: "no-store",
    signal: signal ?? AbortSignal.timeout(PATIENCE_MS),
  });
  if (response.ok) return response;
  // A 404 from a proxy or a static host says nothing of the game.
  const refused: Partial<Refused> | null = await response.json().catch(() => null);
  if (!refused?.code) throw new Error(`something else than the server answered ${response.status}`);
  const [error, seconds] = [new ApiError(refused as Refused), Number(response.headers.get("retry-after"))];
  if (seconds > 0) standing.set(verb + path, { error, until: performance.now() + 1000 * seconds });
  throw error;
}

export const call = async <Reply>(path: string, request: Request = {}): Promise<Reply> =>
  (await open(path, request)).json();

/** The keys that the server's cookies have kept for this browser. */
export const keysInCookies = (): Promise<CookieKey[]> => call(COOKIES);
