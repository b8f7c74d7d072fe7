import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const gzipped = (files) => files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);

export function siteBytes(root) {
  const files = readdirSync(root, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return gzipped(files.map((entry) => join(entry.parentPath, entry.name)));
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
