import type { Decoder, Decoding } from "../cell/decoding.js";
import { isPlainObject } from "../cell/parse-json.js";
import type { Records } from "../source/source.js";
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
  /** The columns that `from` names. `index` is then the first of those that the file has. */
  inputs?: Placed[];
  /** Gives a record's cell, or a Failure, where that is not simply what stands in the column. */
  read?(records: CellSource, record: number): unknown;
}

/** Where a record's cell is found. */
export type Placed = Pick<BoundColumn, "index" | "header" | "parts" | "read">;
export type CellSource = Pick<Records, "layout" | "cell" | "object" | "carried">;

/** The columns that hold cells: an object with dotted headers gives its parts, each under the object's key. */
export function leavesOf(columns: readonly BoundColumn[]): BoundColumn[] {
  return columns.flatMap((column) =>
    column.parts
      ? leavesOf(column.parts).map((part) => ({ ...part, field: { ...part.field, key: column.field.key } }))
      : column,
  );
}

/** A record's cell in a column, as it was read. */
export function cellOf(records: CellSource, record: number, { index, header, parts, read }: Placed): unknown {
  if (read) return read(records, record);
  if (index < 0) return undefined;
  if (parts) return Object.fromEntries(parts.map((part) => [part.field.key, cellOf(records, record, part)]));
  return records.layout.headers ? records.cell(record, index) : records.object(record)[header];
}

/** The record's own cell, before anything is carried into it or made of it. */
export const ownCell = (records: CellSource, record: number, column: Placed): unknown =>
  cellOf(records, record, { ...column, read: undefined });

export const isBlank = (cell: unknown): boolean =>
  cell == null ||
  (isPlainObject(cell) ? Object.values(cell).every(isBlank) : typeof cell === "string" && cell.trim() === "");

/** Nothing in the file or the Table gives the field a cell. */
export const isAbsent = ({ index, scoped, read }: BoundColumn): boolean => index < 0 && !scoped && !read;
