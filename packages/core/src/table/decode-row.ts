import { Failure } from "../cell/decoding.js";
import { inherits } from "../cell/nested.js";
import type { RawRecord, Records } from "../source/source.js";
import { type BoundColumn, cellOf } from "./binding.js";
import { isAbsent } from "./bound-column.js";

export interface CellFailure {
  column: BoundColumn;
  failure: Failure;
}

/** Decodes one record into the object that the zod type takes. A cell that fails is added to `failures`. */
export type RowDecoder = (records: Records, record: number, failures: CellFailure[]) => RawRecord;

/** A failed cell becomes NaN, which no type takes, so that zod skips the rules that would need its value. */
export function decodeCell(column: BoundColumn, cell: unknown, failures: CellFailure[]): unknown {
  const value = column.decode(cell);
  if (!(value instanceof Failure)) return value;
  failures.push({ column, failure: value });
  return Number.NaN;
}

/** The file lacks the column, and the rows may lack its field. */
export const isLeftOut = (column: BoundColumn): boolean => column.field.optional && isAbsent(column);

/** The plain lane. */
export function plainRowDecoder(columns: readonly BoundColumn[]): RowDecoder {
  const present = columns.filter((column) => !isLeftOut(column));
  const bare = inherits(columns.map(({ field }) => field));
  return (records, record, failures) => {
    const input: RawRecord = bare ? Object.create(null) : {};
    for (const column of present) {
      const value = decodeCell(column, cellOf(records, record, column), failures);
      if (value !== undefined) input[column.field.key] = value;
    }
    return input;
  };
}
