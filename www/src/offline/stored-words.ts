// The service worker's store of words. A release has them in every language, and only the visitor's are fetched.

import { matchLanguage } from "../text/match";
import { keptLanguage, WORDS_CACHE } from "./kept-language";

/** One of a release's files. */
export interface SiteFile {
  url: string;
  integrity?: string;
}

const FOLDER = new URL("assets/words/", location.href).href;

const addressOf = ({ url }: SiteFile): string => new URL(url, location.href).href;
/** A file's name starts with its language's tag. */
const languageOf = (address: string): string => address.slice(FOLDER.length).split(".")[0] ?? "";

export const isWords = (file: SiteFile): boolean => addressOf(file).startsWith(FOLDER);

/** Other copies of the site may share the cache, and their files stay. */
async function deleteWords(isUnwanted: (address: string) => boolean): Promise<void> {
  const cache = await caches.open(WORDS_CACHE);
  for (const { url } of await cache.keys())
    if (url.startsWith(FOLDER) && isUnwanted(url)) await cache.delete(url);
}

/** Stores the visitor's words from among a release's `files`. Those of any other language go once that is done. */
export async function storeWords(files: SiteFile[]): Promise<void> {
  const offered = files.map(addressOf).map(languageOf);
  const language = matchLanguage([await keptLanguage(), ...navigator.languages], offered);
  const cache = await caches.open(WORDS_CACHE);
  for (const { url, integrity } of files.filter((_, index) => offered[index] === language))
    if (!(await cache.match(url))) await cache.add(new Request(url, { integrity }));
  await deleteWords((address) => languageOf(address) !== language);
}

export const deleteEarlierWords = (files: SiteFile[]): Promise<void> =>
  deleteWords((address) => !files.map(addressOf).includes(address));
