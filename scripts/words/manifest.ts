// What a browser shows of the installed app.

import type { ManifestOptions } from "vite-plugin-pwa";
import { directionOf } from "./locales.ts";
import { messagesOf } from "./messages.ts";

/** The English one keeps the name by which installed apps look for changes. */
export const manifestFile = (language: string): string =>
  `manifest${language === "en" ? "" : `.${language}`}.webmanifest`;

/** Every language's has the same `start_url`, so that they are all one app. */
export function manifestOf(language: string): Partial<ManifestOptions> {
  const messages = messagesOf(language);
  const [name, description] = ["title", "description"].map((key) => messages.get(key)?.text);
  return {
    name,
    short_name: name,
    description,
    lang: language,
    dir: directionOf(language),
    start_url: "./",
    scope: "./",
    display: "standalone",
    background_color: "#f6efe0",
    theme_color: "#f6efe0",
    icons: [
      { src: "icon-192.png", sizes: "192x192", type: "image/png" },
      { src: "icon-512.png", sizes: "512x512", type: "image/png" },
      { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
  };
}
