import { expect, test } from "vitest";
import { memberPattern } from "./member-pattern.js";

const NAMES = ["a.csv", "B.CSV", "ab.csv", "aXcsv", "a (1).csv", "old/c.csv", "old/2024/d.csv", "Mä€𝒳.txt"];

test.each([
  ["*.csv", ["a.csv", "B.CSV", "ab.csv", "a (1).csv", "old/c.csv", "old/2024/d.csv"]],
  ["a.csv", ["a.csv"]],
  ["?.csv", ["a.csv", "B.CSV", "old/c.csv", "old/2024/d.csv"]],
  ["old/*", ["old/c.csv"]],
  ["old/**", ["old/c.csv", "old/2024/d.csv"]],
  ["old/**/*.csv", ["old/c.csv", "old/2024/d.csv"]],
  ["[a-b].csv", ["a.csv", "B.CSV"]],
  ["[!a-c].csv", ["old/2024/d.csv"]],
  ["{b,a?}.csv", ["B.CSV", "ab.csv"]],
  ["a (*).csv", ["a (1).csv"]],
  ["MA\u0308??.txt", ["Mä€𝒳.txt"]],
  ["[z-a].csv", []],
  ["a[.csv", []],
  ["a|B.csv", []],
])("%s", (pattern, want) => {
  expect(NAMES.filter(memberPattern(pattern))).toEqual(want);
});
