import type { Problem } from "../rejection/rejection.js";
import type { Footer } from "../source/findings.js";
import type { Layout, RecordShape, Records } from "../source/source.js";
import { type Cells, isBlank } from "./cells.js";

/** One record of a file, or one row of a sheet, as text. */
export interface TextRow {
  line: number;
  /** The line after it, where it spans several. */
  endLine?: number;
  cells: string[];
}

export type TableLayout = Layout & { headers: string[]; body: RecordShape };

/** What the rules know of the table that a line is in. */
export interface Table {
  layout: TableLayout;
  /** False where no line is a total or a footer. */
  footers: boolean;
  /** The Table expects a closing total or a trailer. */
  totals: boolean;
  /** Whether the Table would take a line as a record. Undefined where there is no Table. */
  accepts(cells: Cells): boolean | undefined;
}

/**
 * The line that is judged, at 0, and those above and below it. A rule sees no further than `REACH` lines, so that its
 * answer is the same wherever a batch or a thread's share of the file begins.
 */
export type Near = (offset: number) => Cells | undefined;

export const REACH = 100;

/** What a line is, if it is no record of its table. */
export interface Verdict {
  /** It is skipped, for this reason. */
  skip?: "blank" | "title" | "comment" | "rule" | "header" | "summary";
  /** It is the header again, with this many columns. */
  width?: number;
  /** It goes to the quarantine. */
  damage?: Problem;
  footer?: Footer;
  /** It is the header of another table, whose columns are this one's in another order, partly the same, or others. */
  opens?: "moved" | "changed" | "other";
}

export const lastLineOf = ({ line, endLine = line + 1 }: Omit<TextRow, "cells">): number => endLine - 1;

/** The start of a file's first lines, for a person to pick the header from. */
export function firstLinesOf(rows: readonly TextRow[]): Records["firstLines"] {
  const first = rows
    .slice(0, 200)
    .filter(({ cells }) => !isBlank(cells))
    .slice(0, 10);
  return first.map(({ line, cells }) => ({ line, cells: cells.slice(0, 12).map((cell) => cell.slice(0, 60)) }));
}
