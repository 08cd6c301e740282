import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { root } from "../support/index.js";

/** What a package needs at run time from outside the workspace, as `name@range`. */
function needsOf(folder: string): string[] {
  const manifest = JSON.parse(fs.readFileSync(path.join(root, folder, "package.json"), "utf8"));
  return Object.entries({ ...manifest.dependencies, ...manifest.optionalDependencies, ...manifest.peerDependencies })
    .filter(([name]) => !name.startsWith("@intake/"))
    .map((entry) => entry.join("@"));
}

// In the checkout everything is hoisted, so only an install would show that one is missing.
test.each(fs.readdirSync(path.join(root, "packages")))("the umbrella declares all that %s needs", (name) => {
  const declared = needsOf(".");
  expect(needsOf(`packages/${name}`).filter((need) => !declared.includes(need))).toEqual([]);
});
