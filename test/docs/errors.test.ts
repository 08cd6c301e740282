import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { z } from "zod";
import { root } from "../support/index.js";
import { codesInSource } from "./codes.js";

test("errors.md has one row for each code in the source and each of zod's, in order", () => {
  const page = fs.readFileSync(path.join(root, "docs/errors.md"), "utf8");
  const listed = [...page.matchAll(/^\| `(\w+)` \|/gm)].map(([, code]) => code);
  expect(listed).toEqual([...new Set([...codesInSource(), ...Object.values(z.ZodIssueCode)])].sort());
});
