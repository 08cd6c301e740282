import { isPlainJsonObject } from "../json/encoder.js";
import { ByteBuilder } from "../sink/byte-builder.js";
import { EncodedLines, type LineFormat } from "../sink/encoded-lines.js";
import type { RawRecord, Records } from "../source/source.js";
import { type Columns, type RowMaker, rowMaker } from "./row-maker.js";
import type { Step } from "./step.js";
import { LISTED, type Workspace } from "./workspace.js";

/** The cells of the batch that a lane has last read, from which it makes rows, or lines with no rows in between. */
export class LaneCells {
  private readonly keys: string[];
  private readonly makers = new Map<readonly string[], RowMaker>();
  /** The text of each value that has no piece, and of each line's tail. */
  private readonly extras = new ByteBuilder();
  private batch!: Records;
  private columns: unknown[][] = [];

  constructor(
    private readonly steps: readonly Step[],
    private readonly space: Workspace,
  ) {
    this.keys = steps.map(({ column }) => column.field.key);
  }

  reset(batch: Records): void {
    this.batch = batch;
    this.columns = [];
  }

  /** A field's values are made only once something needs them. */
  private column(number: number): unknown[] {
    this.columns[number] ??= this.steps[number].values(this.batch);
    return this.columns[number];
  }

  /** New rows for some records, with all of their fields or only those in `keys`. */
  rows(records: readonly number[], keys: readonly string[] = this.keys): RawRecord[] {
    const numbers = keys === this.keys ? [...keys.keys()] : keys.map((key) => this.keys.indexOf(key));
    const make = this.makers.get(keys) ?? rowMaker(numbers.map((number) => this.steps[number].column.field));
    this.makers.set(keys, make);
    return make(
      numbers.map((number) => this.column(number)),
      records,
    );
  }

  /**
   * A line for each of some records or, where rows have been made of them, for each of those rows as it is now. It is
   * undefined where the Sink must be given rows after all, as when it may refuse one.
   */
  lines(format: LineFormat, records: readonly unknown[], rows?: readonly unknown[]): EncodedLines | undefined {
    if (rows && !format.writeMember) return undefined;
    const list = new Int32Array(LISTED * records.length);
    const wanted = new Uint8Array(this.batch.length);
    for (let i = 0; i < records.length; i++) {
      const record = records[i];
      // A window's row has no one record, and the rows that flatMap makes of one could outgrow the kernel's memory.
      if (typeof record !== "number" || wanted[record]) return undefined;
      wanted[record] = 1;
      list[LISTED * i] = record;
      list[LISTED * i + 1] = this.keys.length;
    }
    this.extras.length = 0;
    try {
      if (rows && !this.writeTails(format, rows, list)) return undefined;
      this.writeLeftValues(format, wanted);
    } catch {
      return undefined;
    }
    return new EncodedLines(this.space.lines(list, this.extras.take(), format), records.length);
  }

  /** Gives a piece to each value that the kernel did not take. */
  private writeLeftValues(format: LineFormat, wanted: Uint8Array): void {
    const { extras, steps, keys } = this;
    const { extrasAt } = this.space;
    const pieces = this.space.pieces();
    for (let number = 0; number < steps.length; number++) {
      const { left, leftValues } = steps[number];
      for (let i = 0; i < left.length; i++) {
        if (!wanted[left[i]]) continue;
        const piece = 2 * (left[i] * steps.length + number);
        const start = extras.length;
        const written = format.write(keys[number], leftValues[i], extras);
        pieces[piece] = extrasAt + start;
        // Outside JSON empty text has no bytes, and the unused mark for quotes keeps it a piece.
        pieces[piece + 1] = written ? 2 * (extras.length - start) || 1 : 0;
      }
    }
  }

  /**
   * A row's line keeps the pieces of its first fields, as far as those are still what the cells gave, whatever has been
   * done to the row or whichever copy of it this is. The rest of the row is written as the line's tail.
   */
  private writeTails(format: LineFormat, rows: readonly unknown[], list: Int32Array): boolean {
    const { keys, extras } = this;
    const columns: Columns = keys.map((_, number) => this.column(number));
    for (let i = 0, at = 0; i < rows.length; i++, at += LISTED) {
      const row = rows[i];
      if (!isPlainJsonObject(row)) return false;
      const start = extras.length;
      const kept = writeTail(row, list[at], keys, columns, format, extras);
      list[at + 1] = kept;
      list[at + 2] = start;
      list[at + 3] = extras.length - start;
    }
    return true;
  }
}

/** Writes a row's fields from the first that differs from its record's cells. Returns how many cells come before that. */
function writeTail(
  row: RawRecord,
  record: number,
  keys: readonly string[],
  columns: Columns,
  format: LineFormat,
  out: ByteBuilder,
): number {
  const { length } = keys;
  let kept = 0;
  let written = 0;
  for (const key in row) {
    const value = row[key];
    if (written === 0 && kept < length) {
      // A field that is absent has no key.
      while (key !== keys[kept] && kept < length - 1 && columns[kept][record] === undefined) kept++;
      // A Date can be changed and still be the same object.
      if (key === keys[kept] && value === columns[kept][record] && (typeof value !== "object" || value === null)) {
        kept++;
        continue;
      }
    }
    format.writeMember?.(written++, key, value, out);
  }
  return kept;
}
