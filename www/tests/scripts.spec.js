import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";

// biome-ignore lint/correctness/noEmptyPattern: Playwright reads a test's needs from this pattern
test("./run takes the versions of Node.js that Vite does, and installs again after an upgrade", ({}, {
  outputDir,
}) => {
  const folder = `${outputDir}/a space`;
  mkdirSync(`${folder}/node_modules`, { recursive: true });
  writeFileSync(`${folder}/package-lock.json`, "{}");
  const withNode = (version) => {
    const script = `node() { echo v${version}; }; npm() { echo installing; }; . "$0"; need_packages`;
    const { stdout, stderr } = spawnSync("bash", ["-ec", script, `${process.cwd()}/scripts/tools.sh`], {
      cwd: folder,
    });
    return `${stdout}${stderr}`;
  };
  for (const version of ["18.20.0", "20.18.3", "21.7.3", "22.0.0", "22.11.0"])
    expect(withNode(version)).toContain(`v${version} can't build`);
  for (const version of ["20.19.0", "22.12.0", "24.1.0"]) expect(withNode(version)).toContain("installing");
  expect(withNode("24.1.0")).toBe("");
});
