import type { CellType } from "../cell-type.js";
import { AS_TEXT } from "./text.js";

export const unknownType: CellType = {
  family: "text",
  decoder: () => (cell) => cell,
  draft: "z.unknown",
  tableSchema: "any",
  storage: () => AS_TEXT,
};
