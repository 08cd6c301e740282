import type { CellType } from "../cell-type.js";
import { dateDecoder } from "../decode-date.js";

/** A `Date`. */
export const instantType: CellType = {
  family: "date",
  decoder: dateDecoder,
};
