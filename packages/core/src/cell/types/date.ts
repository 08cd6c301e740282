import type { CellType } from "../cell-type.js";
import { readDate } from "../date.js";
import { dateDecoder } from "../decode-date.js";

export const dateType: CellType = {
  family: "date",
  recognises: (cell) => {
    const reading = readDate(cell);
    return !!reading && !reading.clock;
  },
  decoder: dateDecoder,
};
