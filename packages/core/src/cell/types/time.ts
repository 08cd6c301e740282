import type { CellType } from "../cell-type.js";
import { timeDecoder } from "../decode-date.js";
import { readTime } from "../time.js";

export const timeType: CellType = {
  family: "date",
  recognises: (cell) => readTime(cell) !== undefined,
  decoder: timeDecoder,
};
