import type { CellType } from "../cell-type.js";
import { textDecoder } from "./text.js";

export const urlType: CellType = {
  family: "address",
  recognises: (cell) => cell.length < 2000 && /^https?:\/\/\S+$/i.test(cell),
  decoder: textDecoder,
};
