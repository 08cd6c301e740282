import type { CellType, Storage } from "../cell-type.js";
import { numberDecoder } from "../decode-number.js";

export const AS_INTEGER: Storage = { type: "integer", postgres: "bigint", sqlite: "INTEGER", parquet: "INT64" };

export const integerType: CellType = {
  family: "number",
  decoder: (_, how) => numberDecoder("integer", how),
  draft: "z.int",
  tableSchema: "integer",
  storage: () => AS_INTEGER,
};
