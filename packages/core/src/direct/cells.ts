import { ByteBuilder } from "../sink/byte-builder.js";
import { EncodedLines, type LineFormat } from "../sink/encoded-lines.js";
import type { RawRecord, Records } from "../source/source.js";
import { type RowMaker, rowMaker } from "./row-maker.js";
import type { Step } from "./step.js";
import { type TailWriter, tailWriter } from "./tails.js";
import { LISTED, type Workspace } from "./workspace.js";

/** The cells of the batch that a lane has last read, from which it makes rows, or lines with no rows in between. */
export class LaneCells {
  private readonly keys: string[];
  private readonly makers = new Map<readonly string[], RowMaker>();
  /** The text of each value that has no piece, and of each line's tail. */
  private readonly extras = new ByteBuilder();
  private writeTails: TailWriter | undefined;
  /** Whether the batch's text that starts with a sign has been left. */
  private guarded = false;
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
    this.guarded = false;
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
    const { keys, steps, extras } = this;
    const { columns = keys } = format;
    if (rows ? !format.writeMember && !format.columns : columns.length > keys.length) return undefined;
    if (keys.some((key, i) => key !== columns[i])) return undefined;
    const list = new Int32Array(LISTED * records.length);
    const wanted = new Uint8Array(this.batch.length);
    for (let i = 0; i < records.length; i++) {
      const record = records[i];
      // A window's row has no one record, and the rows that flatMap makes of one could outgrow the kernel's memory.
      if (typeof record !== "number" || wanted[record]) return undefined;
      wanted[record] = 1;
      list[LISTED * i] = record;
      list[LISTED * i + 1] = keys.length;
    }
    if (format.delimiter && !this.guarded) {
      for (const [number, step] of steps.entries()) step.leaveSigned(() => this.column(number));
      this.guarded = true;
    }
    extras.length = 0;
    try {
      if (rows) {
        this.writeTails ??= tailWriter(steps);
        const values = keys.map((_, number) => this.column(number));
        this.writeTails(rows, list, values, format, extras);
      }
      this.writeLeftValues(format, wanted);
    } catch {
      return undefined;
    }
    const bytes = this.space.lines(list, extras.take(), format);
    return bytes && new EncodedLines(bytes, records.length);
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
}
