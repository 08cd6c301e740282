import type { CellType } from "../cell-type.js";
import { decimalDecoder } from "../decode-number.js";

/** What `decimal()` makes: an exact number as plain text. */
export const decimalType: CellType = {
  family: "number",
  decoder: ({ scale }, how) => decimalDecoder(scale, how),
};
