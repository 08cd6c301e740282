import type { CellType, Storage } from "../cell-type.js";
import { dateDecoder } from "../decode-date.js";

export const AS_INSTANT: Storage = { type: "instant", postgres: "timestamptz", sqlite: "TEXT", parquet: "TIMESTAMP" };

/** A `Date`. */
export const instantType: CellType = {
  family: "date",
  decoder: dateDecoder,
  draft: "z.date",
  tableSchema: "datetime",
  storage: () => AS_INSTANT,
};
