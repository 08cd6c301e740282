import type { CellType } from "../cell-type.js";
import { readDate } from "../date.js";
import { dateDecoder } from "../decode-date.js";

export const datetimeType: CellType = {
  family: "date",
  recognises: (cell) => !!readDate(cell)?.clock,
  decoder: dateDecoder,
  draft: "z.iso.datetime",
  tableSchema: "datetime",
  // No column type holds both local times and offsets.
  storage: ({ zones }) => (zones?.local ? (zones.offset ? "text" : "datetime") : "instant"),
};
