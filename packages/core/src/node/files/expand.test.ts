import { expect, test } from "vitest";
import { folderWith } from "../../../../../test/support/index.js";
import { expandAll } from "./expand.js";

test("globs that overlap each other, or a named file, give each file once", () => {
  const { at } = folderWith({ "a.csv": "", "ab.csv": "", "b.csv": "" });
  expect(expandAll([at("a*.csv"), at("*.csv"), at("a.csv")])).toEqual(["ab.csv", "b.csv", "a.csv"].map(at));
});
