import fs from "node:fs";
import { expect, test } from "vitest";
import { folderWith } from "../../../../../test/support/index.js";
import { expandAll } from "./expand.js";

test("globs that overlap each other, or a named file, give each file once", () => {
  const { at } = folderWith({ "a.csv": "", "ab.csv": "", "b.csv": "" });
  expect(expandAll([at("a*.csv"), at("*.csv"), at("a.csv")])).toEqual(["ab.csv", "b.csv", "a.csv"].map(at));
});

test.each([
  { pattern: "*.csv", want: ["a.csv", "link.csv"] },
  { pattern: "*/*.csv", want: ["x/b.csv"] },
  { pattern: "**/*.csv", want: ["a.csv", "link.csv", "x/b.csv", "x/y/c.csv"] },
  { pattern: "{a.csv,x/y/*}", want: ["a.csv", "x/y/c.csv"] },
])("$pattern finds files through symlinks, and neither hidden ones nor a circle's twice", ({ pattern, want }) => {
  const { at } = folderWith({ "a.csv": "", ".hidden.csv": "", "x/b.csv": "", "x/y/c.csv": "", "d.csv/e.txt": "" });
  fs.symlinkSync("a.csv", at("link.csv"));
  fs.symlinkSync("..", at("x/up"));
  expect(expandAll([`${at("")}/${pattern}`])).toEqual(want.map(at));
});

test("a glob's files come in natural order", () => {
  const names = ["p-1.csv", "p-02.csv", "p-2.csv", "p-2b.csv", "p-10.csv", "p-a.csv", "p.csv"];
  const { at } = folderWith(Object.fromEntries(names.map((name) => [name, ""])));
  expect(expandAll([at("*.csv")])).toEqual(names.map(at));
});
