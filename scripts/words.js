// Runs words/command.ts through Vite, since not every supported Node.js can run TypeScript.

import { runnerImport } from "vite";

const { module } = await runnerImport("./scripts/words/command.ts");
try {
  process.exitCode = module.run(process.argv.slice(2));
} catch (error) {
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
}
