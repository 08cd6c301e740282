import { expect, test } from "vitest";
import { pastedCells } from "./clipboard.js";

test.each([
  { text: "ann@x.co\r\n", want: [["ann@x.co"]], why: "a spreadsheet ends even one cell with a line break" },
  {
    text: "a\t\r\n\td\r\n",
    want: [
      ["a", ""],
      ["", "d"],
    ],
    why: "a block with empty cells",
  },
  { text: '"two\n""lines"""\tb', want: [['two\n"lines"', "b"]], why: "a cell with a line break" },
  { text: '"Bo"\t5" nail', want: [['"Bo"', '5" nail']], why: "quotes that are the cell's own" },
  { text: "", want: [[""]], why: "an empty cell" },
])("$why", ({ text, want }) => {
  expect(pastedCells(text)).toEqual(want);
});
