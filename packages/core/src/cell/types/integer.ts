import type { CellType } from "../cell-type.js";
import { numberDecoder } from "../decode-number.js";

export const integerType: CellType = {
  family: "number",
  decoder: (_, how) => numberDecoder("integer", how),
};
