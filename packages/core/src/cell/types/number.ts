import type { CellType } from "../cell-type.js";
import { numberDecoder } from "../decode-number.js";
import { readNumber } from "../number.js";

export const numberType: CellType = {
  family: "number",
  recognises: (cell) => readNumber(cell) !== undefined,
  decoder: (_, how) => numberDecoder("number", how),
};
