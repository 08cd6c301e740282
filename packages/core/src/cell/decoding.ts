import type { CountFormat } from "./date-count.js";
import type { ColumnOptions, OptionsLike } from "./options.js";
import type { Spelling } from "./spelling.js";
import type { Votes } from "./votes.js";

/** A cell that does not decode. It is returned, not thrown: one bad record must not stop the run. */
export class Failure {
  constructor(
    readonly code: string,
    /** The message after the cell, such as "is not a number." */
    readonly reason: string,
    /** Where inside a nested cell the value is, and that value. */
    readonly inner?: { path: (string | number)[]; value: unknown },
    /** The date orders, decimal marks or the like that would each give the cell a meaning. */
    readonly choices?: string[],
  ) {}

  /** The cell has several meanings, and nothing has settled which. */
  get open(): boolean {
    return this.code.startsWith("ambiguous");
  }
}

/** The Failure of a cell whose `subject` has several meanings. */
export const ambiguous = (subject: string, reason: string, choices: string[]): Failure =>
  new Failure(`ambiguous_${subject}`, reason, undefined, choices);

/** Turns a cell, which is text or already typed, into the value that its zod type takes, or into a Failure. */
export type Decoder = (cell: unknown) => unknown;

export type MatchNames = (
  wanted: { names: string[]; fromKey: boolean }[],
  names: string[],
) => { columns: number[]; rivals: Map<number, string[]> };

/** All that decides how a column's cells are read, from the Table and from the file. */
export interface Decoding extends Spelling, Pick<ColumnOptions, OptionsLike<{ on: "cell" | "nested" }>> {
  /** The cells come from JSON: they are not trimmed, and "" is not null. */
  typed?: boolean;
  /**
   * The cells come from XML, where nested values are text too, and a list of one looks like its item. This pairs the
   * fields of an object with its names, as headers are paired.
   */
  markup?: MatchNames;
  /** The cells come from a workbook, which gives a failed formula as text such as `#REF!`. */
  workbook?: boolean;
  /** Intake wrote the file, so no text in it stands for a null or an error. */
  verbatim?: boolean;
  /** The cells come from delimited text, where an apostrophe may guard text that looks like a formula. */
  guarded?: boolean;
  /** The file is separated by semicolons, where `1.234` is as often a thousand as a fraction. */
  semicolons?: boolean;
  /** The column may have whole numbers with no mark, such as `5`, beside which `12.000` may be thousands. */
  bare?: boolean;
  /** Another field takes each cell's unit, so any unit passes. */
  anyUnit?: boolean;
  /** Dates are written as a count. */
  count?: CountFormat;
  /** Where no date is in the future: this year, which settles the century of a two-digit one. */
  thisYear?: number;
  /** Where to count the evidence for and against the decimal mark or date order. */
  votes?: Votes;
}
