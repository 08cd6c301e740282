import type { ExactNumber, Footer, Problem, RecordEntry } from "@intake/core";
import { isErrorCell } from "@intake/core/cells";

/** Dates, times, padded codes and errors are text. */
export type Cell = string | number | boolean | ExactNumber;

/** Text that no field takes for a value. As text it is still an error after a stay in the quarantine. */
export const errorCell = (text: string): string => (isErrorCell(text) ? text : `#ERROR! (${text})`);

/**
 * A row that holds something. Nothing in it is made by a literal: V8 sees the rows of the head outlive a collection, and
 * would put all that those literals make later into its old space, at a third more time.
 */
export class SheetRow {
  /** From column A on, with holes where cells are empty. */
  values = Array.of<Cell | undefined>();
  /** The columns of the formulas that were saved without a result. */
  uncomputed: number[] | undefined;
  /** For each cell that is merged down from here: its column, and then its last row. */
  mergedDown: number[] | undefined;
  /** The columns that are empty beneath a merged number. */
  withheld: number[] | undefined;
  /** Why it must go to the quarantine, if it is a record. */
  damage: Problem | undefined;
  /** The cells as a CSV export would have them, once they are filled in for the rules that find headers and footers. */
  cells = Array.of<string>();

  constructor(
    /** Its number, from 1. */
    public line: number,
  ) {}
}

/** A row as a record. It is no literal, for the same reason. */
export class SheetEntry implements RecordEntry {
  constructor(
    readonly line: number,
    readonly cells: unknown[],
    readonly damage?: Problem,
    readonly footer?: Footer,
    readonly carried?: RecordEntry["carried"],
  ) {}
}
