// Holds the page to its layers: a folder imports only from those before it, and no feature from another.
// Biome's noImportCycles does the same for the files within a folder.
// It also checks that code which uses the deferred module is only ever fetched together with it,
// and likewise code which shows the later words.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";

const ROOT = "www/src";
const SHARED = [
  "engine",
  "text",
  "storage",
  "offline",
  "server",
  "ui",
  "board",
  "labels",
  "players",
  "launch",
  "proofs",
  "sharing",
  "game",
  "styles",
];

/** Features come after the shared layers, and the files at the top after everything. */
function layerOf(path) {
  const [folder, ...rest] = path.split(sep);
  if (rest.length === 0 && /\.ts$|^(routes|features|online|background)$/.test(folder))
    return { name: "the top", rank: SHARED.length + 1 };
  return { name: folder, rank: SHARED.includes(folder) ? SHARED.indexOf(folder) : SHARED.length };
}

/** What a file imports from the page's own folders, each with the words that lead up to its name. */
function importsOf(file) {
  const text = readFileSync(join(ROOT, file), "utf8");
  return [...text.matchAll(/(import type [^;]*?from |from |import |(?:\w+\()?import\()"(\.[^"]*)"/g)]
    .map(([, how, target]) => ({ how, target: relative(ROOT, join(ROOT, dirname(file), target)) }))
    .filter(({ target }) => !target.startsWith(".."));
}

const fileOf = (target) =>
  [`${target}.ts`, join(target, "index.ts")].find((file) => existsSync(join(ROOT, file)));

function usesDeferred(file, seen = new Set()) {
  if (!file || seen.has(file)) return false;
  seen.add(file);
  const isStatic = ({ how }) => how === "from " || how === "import ";
  const needed = importsOf(file).filter(isStatic);
  return (
    file === join("engine", "deferred.ts") || needed.some(({ target }) => usesDeferred(fileOf(target), seen))
  );
}

function faultOf(file, { how, target }) {
  const [own, other] = [layerOf(file), layerOf(target)];
  if (other.name !== own.name && other.rank >= own.rank)
    return `${own.name} may not import from ${other.name}`;
  const isBare = how.endsWith("(") && !/^(withDeferred|fetched)\(/.test(how);
  return isBare && usesDeferred(fileOf(target)) && !usesDeferred(file) && `${target} needs withDeferred`;
}

/** The files that use `later` and can run before it has come. A file that calls `useLater` answers for its imports. */
function wordless(file, seen = new Set()) {
  if (!file || seen.has(file) || file.startsWith(`text${sep}`)) return [];
  seen.add(file);
  const text = readFileSync(join(ROOT, file), "utf8");
  if (/\buseLater\(/.test(text) && file !== "features.ts") return [];
  const unguarded = importsOf(file).filter(({ how }) => !/^(import type|withWords|fetched)/.test(how));
  return [
    ...(/^import \{[^}]*\blater\b/m.test(text) ? [file] : []),
    ...unguarded.flatMap(({ target }) => wordless(fileOf(target), seen)),
  ];
}

const faults = readdirSync(ROOT, { recursive: true })
  .filter((file) => file.endsWith(".ts"))
  .flatMap((file) =>
    importsOf(file).flatMap((imported) => {
      const fault = faultOf(file, imported);
      return fault ? [`${join(ROOT, file)}: ${fault}`] : [];
    }),
  )
  .concat(wordless("main.ts").map((file) => `${join(ROOT, file)}: can run before its words have come`));

for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
