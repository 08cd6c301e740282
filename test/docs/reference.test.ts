import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { codes } from "../../scripts/reference/codes.mjs";
import { generatedPages } from "../../scripts/reference.mjs";
import { root } from "../support/index.js";

test.each(generatedPages)("the page $name is as `node scripts/reference.mjs` writes it", async ({ file, text }) => {
  expect(fs.readFileSync(file, "utf8")).toBe(await text());
});

describe("the table of codes", () => {
  const sourceOf = (packages: string[]): string =>
    packages
      .flatMap((name) =>
        fs.readdirSync(path.join(root, "packages", name, "src"), { recursive: true }).map((it) => `${name}/src/${it}`),
      )
      .filter((file) => file.endsWith(".ts") && !/\.test(?:-d)?\.ts$|\b(?:testing|fixtures)\b/.test(file))
      .filter((file) => file !== "core/src/rejection/codes.ts")
      .map((file) => fs.readFileSync(path.join(root, "packages", file), "utf8"))
      .join("\n");
  const found = (text: string, pattern: RegExp): string[] => [...text.matchAll(pattern)].map(([, code]) => code);

  const packages = fs.readdirSync(path.join(root, "packages"));
  const source = sourceOf(packages);
  const table = codes();
  const listed = table.map(({ code }) => code);
  const zodCodes = Object.values(z.ZodIssueCode);

  test("has each code of the source and of zod, once, but for the importer's notices", () => {
    const thrown = found(source, /(?:new IntakeError|new Failure|choiceNeeded)\(\s*"([a-z][a-z0-9_]*)"/g);
    const others = sourceOf(packages.filter((name) => !["importer", "pages"].includes(name)));
    const given = found(others, /\bcode: "([a-z][a-z0-9_]*)"/g);
    expect(listed).toEqual([...new Set([...listed, ...thrown, ...given, ...zodCodes])].sort());
  });

  test("has no code that the source lacks", () => {
    const isUsed = (code: string) => zodCodes.includes(code) || new RegExp(`"${code}"|\\b${code}:`).test(source);
    expect(listed.filter((code) => !isUsed(code))).toEqual([]);
  });

  test("explains each code", () => {
    expect(table.filter(({ text }) => text === "")).toEqual([]);
  });
});
