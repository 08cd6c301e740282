import type { CharacterRange } from "../cell/options.js";
import type { Choice } from "./choice.js";

export type { CharacterRange };

/** A workbook's sheet by name or by number from 1, a list of those, or `"*"` for every sheet. */
export type SheetChoice = string | number | readonly (string | number)[];

/** What a Table can pin of a file's layout. Each key is the name of the Table's option. */
export interface LayoutPins {
  /** What stands between the cells of delimited text. By default it is the one that gives the most regular table. */
  delimiter?: string;
  /** One character, or "" where nothing is quoted. By default it is `"`, or `'` where that encloses whole columns. */
  quote?: string;
  /**
   * The line that the header starts on, from 1. All above it is skipped. By default it is the line among the first 200
   * that names most of the Table's columns.
   */
  headerLine?: number;
  /** Which table to read, from 1, in a file that has several. */
  section?: number;
  /**
   * Where the records are in JSON or XML, as a path such as `data.items`. In JSON, `.` makes the whole file one record,
   * a last step `*` takes each value of an object that is keyed by id, and `*[i]` takes an object's lists as columns.
   * In XML the first steps may be left out.
   */
  records?: string;
  /** A workbook's sheet by name or by number from 1, a list of those, or `"*"` for every visible sheet. */
  sheet?: SheetChoice;
  /**
   * A pattern for the members of an archive that are to be read, such as `*.csv`. Case does not matter, and one with no
   * slash matches in any folder.
   */
  member?: string;
  /** How many rows the header has, with any of units. 2 joins `Cost` above `Net` into `Cost Net`, and 0 means none. */
  headerRows?: number;
  /** False to read totals and footer lines as ordinary records. */
  footers?: boolean;
}

/** What a Table can pin of the cells in a workbook or in XML. */
export interface CellPins {
  /** Where a number that is merged down over several rows belongs: in each of them, or only in the first. */
  mergedNumbers?: "repeat" | "first";
  /** The paths in XML that are lists even where they have one item. */
  lists?: readonly string[];
}

/** One thing that was decided from the file's own evidence. It quotes no cell of a record, so it is safe to show. */
export interface Guess {
  /** Such as `delimiter`, `quote`, `header`, `section` or `footer`. */
  subject: string;
  /** The delimiter, the header's line, and so on. Null stands for "none". */
  answer: string | number | null;
  /** The rule that decided, for programs. */
  rule: string;
  /** The evidence, as a sentence for a person. */
  because: string;
  /** The lines that show it, from one to another, both included. */
  lines?: readonly [from: number, to: number];
}

/** One answer to a Doubt, as an edit of the Table. Leaving the Table as it is needs no answer. */
export interface DoubtAnswer {
  /** When it is right, such as "If line 1 is a record". It holds no colon. */
  label: string;
  /** The Table's options to set. */
  table?: LayoutPins & Record<string, unknown>;
  /** The options to set for the Doubt's column. */
  column?: Record<string, unknown>;
}

/** Something that a Format could not be sure of. A draft shows it as a REVIEW, and a profile as an issue. */
export interface Doubt {
  /** Stable, for programs. */
  code: string;
  /** The doubt and its evidence. */
  text: string;
  /** The header of the column that it is about, where it is not about the whole file. */
  column?: string;
  lines?: readonly [from: number, to: number];
  answers: DoubtAnswer[];
}

/** What a Format tells of how it read a file, for the profile, the draft and `inspect`. It is JSON. */
export interface Findings {
  guesses?: Guess[];
  doubts?: Doubt[];
  /** What was picked or named, and a drafted Table should pin so that the next file is read the same way. */
  pins?: LayoutPins & CellPins;
  /** The parts of the file, where the Format picked one by itself. */
  choice?: Choice;
  /** The same as `pins` for single columns, by header: options such as `at`. */
  columnPins?: Record<string, Record<string, unknown>>;
}

/** What a line that was held back seems to be. Its cells can still be read by column. */
export interface Footer {
  /**
   * A `total` closes the table, and a `subtotal` closes a group of its records. A `trailer` counts the records, a
   * `heading` opens a group, and a `note` is anything else, such as small print, a balance or a tax line.
   */
  kind: "total" | "subtotal" | "trailer" | "heading" | "note";
  /** The rule that told it from a record. */
  rule: string;
  /** The number of records that the line states. A total may state one too, as in `Total (6 items)`. */
  count?: number;
  /** The numbers on a line whose figures do not stand in their columns, as on a fixed-width trailer. */
  figures?: string[];
  /** With no Table: the headers of the columns whose cell here is the exact sum of the records, and not by chance. */
  addsUp?: string[];
  /** With no Table: whether `count` is the number of records, and not by chance. */
  countAgrees?: boolean;
}

/** Two findings as one. */
export function mergeFindings(first: Findings | undefined, second: Findings): Findings {
  const { guesses, doubts, pins } = second;
  return {
    ...first,
    ...second,
    ...(guesses && { guesses: [...(first?.guesses ?? []), ...guesses] }),
    ...(doubts && { doubts: [...(first?.doubts ?? []), ...doubts] }),
    ...(pins && { pins: { ...first?.pins, ...pins } }),
  };
}
