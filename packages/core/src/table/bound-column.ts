import type { Decoder, Decoding } from "../cell/decoding.js";
import type { Carried, Records } from "../source/source.js";
import type { ColumnSpec } from "./spec.js";

/** A field, paired with a column of one file. */
export interface BoundColumn extends ColumnSpec {
  /** The column's place among the headers, or -1 where the file lacks it. */
  index: number;
  /** The header as the file has it or, where it lacks it, as the Table does. */
  header: string;
  how: Decoding;
  decode: Decoder;
  /** The header that an answer gave for it, or null where the answer is that the file has none. */
  answer?: string | null;
  /** An object's fields, where each has a column such as `address.city`. `index` is then the first of those. */
  parts?: BoundColumn[];
}

/** The columns that hold cells: an object with dotted headers gives its parts, each under the object's key. */
export function leavesOf(columns: readonly BoundColumn[]): BoundColumn[] {
  return columns.flatMap((column) =>
    column.parts
      ? leavesOf(column.parts).map((part) => ({ ...part, field: { ...part.field, key: column.field.key } }))
      : column,
  );
}

/** A field with no column has its key for a header. */
const carriedCell = (carried: Carried = {}, key: string): string => (Object.hasOwn(carried, key) ? carried[key] : "");

/** A record's cell in a column, as it was read. */
export function cellOf(
  records: Pick<Records, "layout" | "cell" | "object" | "carried">,
  record: number,
  { index, header, parts, options }: Pick<BoundColumn, "index" | "header" | "parts"> & Partial<ColumnSpec>,
): unknown {
  if (index < 0) return options?.heading ? carriedCell(records.carried?.(record), header) : undefined;
  if (parts) return Object.fromEntries(parts.map((part) => [part.field.key, cellOf(records, record, part)]));
  return records.layout.headers ? records.cell(record, index) : records.object(record)[header];
}
