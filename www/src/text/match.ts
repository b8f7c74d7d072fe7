/**
 * The best of the `offered` language tags for someone who lists the `wanted` ones, or else English.
 * The build also puts this function's text in index.html, so it must use nothing outside itself.
 */
export function matchLanguage(wanted: readonly (string | null | undefined)[], offered: string[]): string {
  const parse = (tag: string | null | undefined): Intl.Locale[] => {
    try {
      return [new Intl.Locale(tag ?? "")];
    } catch {
      return [];
    }
  };
  // Browsers put a bare "zh" after "zh-TW", which says nothing new and would be taken for Simplified Chinese.
  const wishes = wanted
    .flatMap(parse)
    .filter((wish, at, all) => wish.baseName !== wish.language || all[at - 1]?.language !== wish.language);
  // A language in a script that was not asked for comes after every other wish.
  for (const anyScript of [false, true])
    for (const wish of wishes) {
      const { language, script, region } = wish.maximize();
      const fits = offered
        .flatMap(parse)
        .filter((own) => own.language === language && (anyScript || own.maximize().script === script));
      const best = fits.find((own) => own.region === region) ?? fits.find((own) => !own.region) ?? fits[0];
      if (best) return best.baseName;
    }
  return "en";
}
