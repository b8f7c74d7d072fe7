// The modules that scripts/words/plugin.ts makes from the catalogues.

declare module "virtual:languages" {
  export interface Words {
    default: import("../../words/messages").First;
    /** For `Intl`. */
    locale: string;
    /** What stands between two sentences. */
    space: string;
    /** What stands between two items of a list. */
    comma: string;
    direction: "ltr" | "rtl";
    /** The address of the web app manifest. */
    manifest: string;
    loadLater(): Promise<{ default: import("../../words/messages").Later }>;
  }

  interface Language {
    /** In itself. */
    name: string;
    load(): Promise<Words>;
  }

  /** By BCP 47 tag. */
  const languages: Record<string, Language> & { en: Language };
  export default languages;
}
