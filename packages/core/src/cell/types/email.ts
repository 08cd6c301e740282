import type { CellType } from "../cell-type.js";
import { textDecoder } from "./text.js";

export const emailType: CellType = {
  family: "address",
  recognises: (cell) => cell.length < 2000 && /^[^\s@,;|]+@[^\s@,;|]+\.[a-z]+$/i.test(cell),
  decoder: textDecoder,
};
