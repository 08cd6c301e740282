import type { CellType } from "../cell-type.js";
import { textDecoder } from "./text.js";

export const uuidType: CellType = {
  family: "text",
  recognises: (cell) => cell.length === 36 && /^[\da-f]{8}(?:-[\da-f]{4}){4}[\da-f]{8}$/i.test(cell),
  decoder: textDecoder,
};
