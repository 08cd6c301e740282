import { expect, test } from "vitest";
import { inFlags } from "./in-flags.js";

test.each([
  ["Add `header: false`.", "Add --no-header."],
  ["Give `headerLine: 4`, or raise `limits.columns`.", "Give --header-line 4, or raise --max-columns."],
  ['Use `sheet: "*"` or `section: N`.', "Use --sheet '*' or --section N."],
  ['Add `force: ["repeat"]`.', "Add --force=repeat."],
  ['Give `scope: {"a":"x y`","b":2}`.', "Give --scope 'a=x y`' --scope b=2."],
  ['"see `table`" is no `colour`, nor `mode: fast`.', '"see `table`" is no `colour`, nor `mode: fast`.'],
])("%s", (message, said) => {
  expect(inFlags(message)).toBe(said);
});
