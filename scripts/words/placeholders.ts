// What a message asks of the code that shows it.

import { type ParseOptions, parse, type Token } from "@messageformat/parser";

export interface Placeholder {
  kind: "text" | "number" | "choice";
  /** A choice's cases. */
  cases: Set<string>;
  /** Whether its value is written out, and does not only choose the words. */
  isShown: boolean;
}

/** Every token, however deeply nested, with the argument that a # there stands for. */
export function tokensOf(message: string, options?: ParseOptions): [Token, counted: string][] {
  const walk = (tokens: Token[], counted: string): [Token, string][] =>
    tokens.flatMap((token): [Token, string][] => [
      [token, counted],
      ...("cases" in token
        ? token.cases.flatMap(({ tokens }) => walk(tokens, token.type === "select" ? counted : token.arg))
        : []),
    ]);
  return walk(parse(message, options), "");
}

export function placeholdersOf(message: string): Map<string, Placeholder> {
  const found = new Map<string, Placeholder>();
  for (const [token, counted] of tokensOf(message)) {
    if (token.type === "content") continue;
    if (token.type === "function" && (token.key !== "number" || token.param))
      throw new Error(`{${token.arg}} has a format other than plain “number”`);
    const name = token.type === "octothorpe" ? counted : token.arg;
    const placeholder = found.get(name) ?? { kind: "text", cases: new Set(), isShown: false };
    if (token.type !== "argument") placeholder.kind = token.type === "select" ? "choice" : "number";
    if (token.type === "select") for (const { key } of token.cases) placeholder.cases.add(key);
    placeholder.isShown ||= !("cases" in token);
    found.set(name, placeholder);
  }
  return found;
}
