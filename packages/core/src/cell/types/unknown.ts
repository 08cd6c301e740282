import type { CellType } from "../cell-type.js";
import { withPlainNumbers } from "../parse-json.js";
import { AS_TEXT } from "./text.js";

export const unknownType: CellType = {
  family: "text",
  decoder: () => withPlainNumbers,
  draft: "z.unknown",
  tableSchema: "any",
  storage: () => AS_TEXT,
};
