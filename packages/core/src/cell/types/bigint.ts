import type { CellType } from "../cell-type.js";
import { numberDecoder } from "../decode-number.js";

export const bigintType: CellType = {
  family: "number",
  decoder: (_, how) => numberDecoder("bigint", how),
};
