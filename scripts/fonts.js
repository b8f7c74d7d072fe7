// Cuts the display face down to the letters that the page sets in it, in www/fonts/.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import subsetFont from "subset-font";

const between = (first, last) =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, index) => first + index));

/** Each file, with Fontsource's slice of Kaisei Opti and the text to keep. Its “…” floats at mid-height, so is left out. */
const FONTS = {
  display: ["latin", `${between(0x20, 0x7e)}${between(0xc0, 0xff)}¡«·»¿Œœ–‘’‚“”„\u00a0`],
  camp: ["87", "陣"],
  win: ["106", "勝"],
};

/** The alternate letters that the other features bring would double the file. */
const FEATURES = ["kern", "liga", "tnum"];

mkdirSync("www/fonts", { recursive: true });
for (const [name, [slice, text]] of Object.entries(FONTS)) {
  const whole = readFileSync(
    `node_modules/@fontsource/kaisei-opti/files/kaisei-opti-${slice}-700-normal.woff2`,
  );
  writeFileSync(
    `www/fonts/${name}.woff2`,
    await subsetFont(whole, text, { targetFormat: "woff2", keepFeatures: FEATURES }),
  );
}
