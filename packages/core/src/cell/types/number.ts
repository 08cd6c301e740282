import type { CellType, Storage } from "../cell-type.js";
import { numberDecoder } from "../decode-number.js";
import { readNumber } from "../number.js";

export const AS_NUMBER: Storage = { type: "number", postgres: "double precision", sqlite: "REAL", parquet: "DOUBLE" };

export const numberType: CellType = {
  family: "number",
  recognises: (cell) => readNumber(cell) !== undefined,
  decoder: (_, how) => numberDecoder("number", how),
  draft: "z.number",
  tableSchema: "number",
  storage: () => AS_NUMBER,
};
