import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { z } from "zod";
import { root } from "../support/index.js";

const source = fs
  .readdirSync(path.join(root, "packages"))
  .flatMap((name) =>
    fs.readdirSync(path.join(root, "packages", name, "src"), { recursive: true }).map((it) => `${name}/src/${it}`),
  )
  .filter((file) => file.endsWith(".ts") && !/\.test(?:-d)?\.ts$|\b(?:testing|fixtures)\b/.test(file))
  .map((file) => fs.readFileSync(path.join(root, "packages", file), "utf8"))
  .join("\n");

const page = fs.readFileSync(path.join(root, "docs/errors.md"), "utf8");
const listed = [...page.matchAll(/^\| `(\w+)` \|/gm)].map(([, code]) => code);
const zodCodes = Object.values(z.ZodIssueCode);

/** A string that is given as a code. */
const GIVEN = /(?:\bcode: |(?:new IntakeError|new Failure|choiceNeeded)\(\s*)"([a-z][a-z0-9_]*)"/g;

test("errors.md has a row for each code of the source or zod, in order, but for a profile's and the importer's own", () => {
  const elsewhere = ["inference", "importer"]
    .map((name) => fs.readFileSync(path.join(root, `docs/${name}.md`), "utf8"))
    .join();
  const given = [...source.matchAll(GIVEN)]
    .map(([, code]) => code)
    .filter((code) => !elsewhere.includes(`\`${code}\``));
  expect(listed).toEqual([...new Set([...listed, ...given, ...zodCodes])].sort());
});

test("errors.md has no code that the source lacks", () => {
  expect(
    listed.filter((code) => !zodCodes.includes(code) && !new RegExp(`"${code}"|\\b${code}:`).test(source)),
  ).toEqual([]);
});
