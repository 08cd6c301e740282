import type { Input, Output, ReadOptions, Sink, Source } from "@intake/core";
import type { RowSchema } from "@intake/core/writing";
import { fromFile, toFile } from "../index.js";
import type { ParquetOptions } from "./write/write.js";

export type { ParquetOptions };

/** Reads Parquet, whatever the file is called. A record's line is its position, from 1. */
export function fromParquet(input: Input | readonly Input[], options?: ReadOptions): Source {
  return fromFile(input, { ...options, format: "parquet" });
}

/** Writes Parquet, with column types from the schema. */
export function toParquet<Row>(output: Output, options?: ParquetOptions & RowSchema<Row>): Sink<NoInfer<Row> & object> {
  return toFile(output, { ...options, format: "parquet" });
}
