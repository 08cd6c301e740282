import { type ExactNumber, type Format, type FormatInput, IntakeError, type Problem } from "@intake/core";
import { readers } from "../registry/on-demand.js";
import { SheetRow } from "./row.js";

/** One row of a file that a `gridFormat` reads. */
export interface GridRow {
  /** Its line or row number, from 1. Each is higher than the one before, and a number that is left out is a blank row. */
  line: number;
  /** From the first column on. An empty cell is `""`, `null` or `undefined`. Give a date as text. */
  cells: readonly (string | number | boolean | ExactNumber | null | undefined)[];
  /** What is wrong with it, if it must go to the quarantine. */
  damage?: Problem;
}

/** A Format that only cuts its files into rows of cells. */
export interface GridFormat extends Omit<Format, "read" | "rawReader" | "canSeek"> {
  /** Gives all of a file's rows in batches: titles, the header and totals too. */
  rows(file: FormatInput): AsyncIterable<readonly GridRow[]>;
}

async function* sheetRows(format: GridFormat, file: FormatInput): AsyncGenerator<SheetRow[]> {
  let last = 0;
  for await (const rows of format.rows(file)) {
    yield rows.map(({ line, cells, damage }) => {
      if (!Number.isInteger(line) || line <= last) {
        const message = `The format ${format.name} gave line ${line} of ${file.name} after line ${last}. Number its rows upwards from 1.`;
        throw new IntakeError("invalid_option", message);
      }
      last = line;
      const values = Array.from(cells, (cell) => (cell === "" ? undefined : (cell ?? undefined)));
      return Object.assign(new SheetRow(line), { values, damage });
    });
  }
}

/** Makes a Format of rows of cells. Intake finds the header, titles, totals and sections in them, as it does in a workbook. */
export const gridFormat = (format: GridFormat): Format => ({
  ...format,
  async *read(file, want) {
    yield* (await readers()).fileTable(sheetRows(format, file), format.name, file, want);
  },
});
