import { expect, test } from "vitest";
import { readCell } from "./form.js";

test("armour is plainly needed only where a spreadsheet would change the cell", () => {
  const isPlain = (cell) => readCell(cell).armour === "plain";
  expect(["'02134", "'-4.50", "'+1 617 555 0101", "'4111111111111111", '="x"'].every(isPlain)).toBe(true);
  expect(["'07", "'94110", "'t Hooft", "'90s", "=1+1"].some(isPlain)).toBe(false);
});
