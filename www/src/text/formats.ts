// Making an `Intl` object costs far more than using it, so each is made once.

const made = new Map<unknown, Map<string, unknown>>();

export function formatOf<Options, Format>(
  kind: new (locale: string, options?: Options) => Format,
  locale: string,
  options?: Options,
): Format {
  const ofKind = made.get(kind) ?? new Map<string, unknown>();
  const key = locale + JSON.stringify(options);
  if (!ofKind.has(key)) made.set(kind, ofKind.set(key, new kind(locale, options)));
  return ofKind.get(key) as Format;
}
