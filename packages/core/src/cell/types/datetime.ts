import type { CellType } from "../cell-type.js";
import { readDate } from "../date.js";
import { dateDecoder } from "../decode-date.js";

export const datetimeType: CellType = {
  family: "date",
  recognises: (cell) => !!readDate(cell)?.clock,
  decoder: dateDecoder,
};
