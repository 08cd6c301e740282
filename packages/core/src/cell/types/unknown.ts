import type { CellType } from "../cell-type.js";
import { withPlainNumbers } from "../parse-json.js";

export const unknownType: CellType = {
  family: "text",
  decoder: () => withPlainNumbers,
};
