// usage: imports.js FOLDER NAME
//
// wasm-bindgen ends the name of each import with a hash. Hashes don't compress, and the first load has each three
// times, so they become serial numbers of the same length.

import { readFileSync, writeFileSync } from "node:fs";

const stem = process.argv.slice(2).join("/");
const serials = new Map();
for (const file of [`${stem}_bg.wasm`, `${stem}.js`]) {
  const renamed = readFileSync(file, "latin1").replace(/(__wbg_\w+?_)([\da-f]{16})/g, (name, start, hash) => {
    if (!serials.has(name)) serials.set(name, String(serials.size).padStart(hash.length, "0"));
    return start + serials.get(name);
  });
  writeFileSync(file, renamed, "latin1");
}
