import type { Input, Output, ReadOptions, Sink, Source } from "@intake/core";
import type { RowSchema } from "@intake/core/writing";
import { fromFile, toFile } from "../index.js";
import type { XlsxOptions } from "./write.js";

/** @internal With the Format itself, a page that writes only workbooks bundles no other writer. */
export { xlsx } from "./format.js";
export type { XlsxOptions };

/** Reads a workbook, whatever the file is called. `sheet` is a name, a number from 1, a list of those, or `"*"` for all. */
export function fromXlsx(input: Input | readonly Input[], options?: ReadOptions): Source {
  return fromFile(input, { ...options, format: "xlsx" });
}

/** Writes a workbook with typed cells, in which text is never a formula. As a quarantine, it marks the bad cells. */
export function toXlsx<Row>(output: Output, options?: XlsxOptions & RowSchema<Row>): Sink<NoInfer<Row> & object> {
  return toFile(output, { ...options, format: "xlsx" });
}
