import type { Problem } from "../rejection/rejection.js";
import type { Footer } from "../source/findings.js";
import type { Carried, Layout, RecordShape, Records, Want } from "../source/source.js";
import { type Cells, isBlank, labelOf } from "./cells.js";

/** One record of a file, or one row of a sheet, as text. */
export interface TextRow {
  line: number;
  /** The line after it, where it spans several. */
  endLine?: number;
  cells: string[];
}

export type TableLayout = Layout & { headers: string[]; body: RecordShape };

/** What the lines of one table are judged by: its layout, and what the Table and the options say. */
export interface LineRules extends Pick<Want, "ignoreLines" | "totals"> {
  /** @internal */
  headings?: Want["headings"];
  layout: TableLayout;
  /** False where no line is held back as a total or a note. */
  footers: boolean;
  /** Whether the Table would take a line as a record. Undefined where there is no Table. */
  accepts(cells: Cells): boolean | undefined;
  /** Whether a column is one of text, which would take any other column's cell too. */
  isText(column: number): boolean;
}

export const isIgnored = (cells: Cells, { ignoreLines }: Pick<Want, "ignoreLines">): boolean =>
  !!ignoreLines?.some((pattern) => !isBlank(cells) && labelOf(cells).search(pattern) >= 0);

/**
 * The line that is judged, at 0, and those above and below it. A rule sees no further than `REACH` lines, so that its
 * answer is the same wherever a batch or a thread's share of the file begins.
 */
export type Near = (offset: number) => Cells | undefined;

export const REACH = 100;
/** The blank line that stands after a file's last. */
export const END: Cells = [];

export const shifted =
  (near: Near, by: number): Near =>
  (offset) =>
    near(offset + by);

/** What becomes of a line that is no sound record of its table. */
export interface Fate {
  /** It is skipped, for this reason. */
  skip?: "blank" | "title" | "comment" | "rule" | "header" | "summary" | "ignored" | "heading";
  /** It is the header again, with this many columns. */
  width?: number;
  /** It goes to the quarantine. */
  damage?: Problem;
  footer?: Footer;
  /** The records below it take these cells from above. */
  carried?: Carried;
  /** The text of a heading. */
  heading?: string;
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
