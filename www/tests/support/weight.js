import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const gzipped = (files) => files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);

/** The site's files, without their compressed copies. */
export const siteFiles = (root) =>
  readdirSync(root, { recursive: true }).filter((name) => name.includes(".") && !/\.(br|gz)$/.test(name));

export function siteBytes(root) {
  return gzipped(siteFiles(root).map((name) => join(root, name)));
}

/** What a new visitor fetches up to their first square and the CPU's reply, in any language. */
export async function firstLoadBytes(page, host) {
  const fetched = new Set();
  // Fonts aside, as nothing waits for them.
  host.intercept = (path) => void (path.endsWith(".woff2") || fetched.add(join(host.root, path)));
  await page.goto(host.url);
  await page.locator(".primary:visible").click();
  await page.locator(".legal").first().click();
  await page.locator(".legal").first().waitFor();
  host.intercept = undefined;
  return gzipped([...fetched]);
}

/** The files under assets/ that the service worker has stored. */
export const storedAssets = (page) =>
  page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = (await Promise.all(stores.map((store) => store.keys()))).flat();
    return requests.flatMap(({ url }) => url.match(/assets\/.*/) ?? []).sort();
  });
