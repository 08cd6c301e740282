import type { CellOptions } from "./options.js";
import type { Spelling } from "./spelling.js";

/** A cell that does not decode. It is returned, not thrown: one bad record must not stop the run. */
export class Failure {
  constructor(
    readonly code: string,
    /** The message after the cell, such as "is not a number." */
    readonly reason: string,
    /** Where inside a nested cell the value is, and that value. */
    readonly inner?: { path: (string | number)[]; value: unknown },
  ) {}

  /** The cell has several meanings, and nothing has settled which. */
  get open(): boolean {
    return this.code.startsWith("ambiguous");
  }
}

/** Turns a cell, which is text or already typed, into the value that its zod type takes, or into a Failure. */
export type Decoder = (cell: unknown) => unknown;

/** How many cells fit only the spelling in force, how many fit only another, and how many fit both with two meanings. */
export interface Votes {
  agree: number;
  object: number;
  open: number;
}

/** All that decides how a column's cells are read, from the Table and from the file. */
export interface Decoding extends Spelling, CellOptions {
  /** The cells come from JSON: they are not trimmed, and "" is not null. */
  typed?: boolean;
  /** The cells come from a workbook, which gives a failed formula as text such as `#REF!`. */
  workbook?: boolean;
  /** The file is separated by semicolons, where `1.234` is as often a thousand as a fraction. */
  semicolons?: boolean;
  /** Where to count the evidence for and against the decimal mark or date order. */
  votes?: Votes;
}
