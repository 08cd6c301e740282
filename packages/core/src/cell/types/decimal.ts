import type { CellType } from "../cell-type.js";
import { decimalDecoder } from "../decode-number.js";

/** The most digits that readers of Parquet take in a DECIMAL. */
const PARQUET_DIGITS = 38;

/** What `decimal()` makes: an exact number as plain text. */
export const decimalType: CellType = {
  family: "number",
  decoder: ({ scale }, how) => decimalDecoder(scale, how),
  draft: "decimal",
  tableSchema: "number",
  storage: ({ scale, precision }) => ({
    type: "decimal",
    // `numeric(p)` alone would round to whole numbers.
    postgres: precision === undefined || scale === undefined ? "numeric" : `numeric(${precision},${scale})`,
    // Any other affinity would turn it into a double.
    sqlite: "TEXT",
    parquet: scale === undefined || (precision ?? scale) > PARQUET_DIGITS ? "STRING" : "DECIMAL",
  }),
};
