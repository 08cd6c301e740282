import type { CellType, Storage } from "../cell-type.js";
import { numberDecoder } from "../decode-number.js";

export const AS_BIGINT: Storage = { type: "bigint", postgres: "numeric", sqlite: "INTEGER", parquet: "INT64" };

export const bigintType: CellType = {
  family: "number",
  decoder: (_, how) => numberDecoder("bigint", how),
  draft: "z.bigint",
  tableSchema: "integer",
  storage: () => AS_BIGINT,
};
