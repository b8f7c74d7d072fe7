import { library } from "../engine/play";

const SECRET = "s.";

export const knownSecret = (): string | undefined => library.online(SECRET)[0];

/** It is kept before it is sent, so a request whose reply is lost can be made again as the same player. */
export function ownSecret(): string {
  const draw = (): string =>
    Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(16).padStart(8, "0")).join(
      "",
    );
  const secret = knownSecret() ?? draw();
  library.noteOnline(SECRET + secret);
  return secret;
}
