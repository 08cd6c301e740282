import type { CellType, Storage } from "../cell-type.js";
import { readDate } from "../date.js";
import { dateDecoder } from "../decode-date.js";
import { AS_INSTANT } from "./instant.js";
import { AS_TEXT } from "./text.js";

const AS_LOCAL: Storage = { type: "datetime", postgres: "timestamp", sqlite: "TEXT", parquet: "TIMESTAMP" };

export const datetimeType: CellType = {
  family: "date",
  recognises: (cell) => !!readDate(cell)?.clock,
  decoder: dateDecoder,
  draft: "z.iso.datetime",
  tableSchema: "datetime",
  // No column type holds both local times and offsets.
  storage: ({ zones }) => (zones?.local ? (zones.offset ? AS_TEXT : AS_LOCAL) : AS_INSTANT),
};
