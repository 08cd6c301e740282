import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { compileKernels } from "../scripts/compile-kernels.mjs";
import { mirroredDependencies } from "../scripts/mirror-dependencies.mjs";
import { root } from "./support/index.js";

const read = (file) => fs.readFileSync(path.resolve(root, file), "utf8");

test("each committed kernel is what its source compiles to", async () => {
  const kernels = await compileKernels();
  expect(kernels).not.toHaveLength(0);
  for (const { file, text } of kernels) expect(read(file), "Run: node scripts/compile-kernels.mjs").toBe(text);
});

test("the umbrella depends on all that its packages do", () => {
  expect(JSON.parse(read("package.json")), "Run: node scripts/mirror-dependencies.mjs").toMatchObject(
    mirroredDependencies(),
  );
});
