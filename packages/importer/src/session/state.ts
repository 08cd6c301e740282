import type { Confidence } from "@intake/core";
import type { Cause, Explanation, Stop } from "@intake/pages/messages";
import type { Filling, ReadChoices } from "../upload/choices.js";
import type { ImportOutcome, Preview } from "../upload/outcome.js";

/** Where an import stands. A step that has nothing to ask is passed over. */
export type Step = "reading" | "question" | "columns" | "values" | "rows" | "confirm" | "done" | "failed";

/** One answer to a Question. */
export interface QuestionChoice {
  /** What to give `answer`. For the header line, null means that the file has no header. */
  value: string | number | null;
  /** A sheet's or a table's name. */
  label?: string;
  /** What the file looks like with this answer: its headers, some words, or the example as a day or a number. */
  preview: string[];
  /** It was the answer before, for this file or for an earlier one. */
  earlier?: true;
  /** The sheet seems to hold no table. */
  noTable?: true;
}

/** Something that the file leaves open. */
export interface Question<Key extends string = string> {
  option: Exclude<keyof ReadChoices, "header"> | "dateOrder" | "decimal";
  choices: QuestionChoice[];
  /** For a date order or a decimal mark: the column, and a cell of it. */
  field?: Key;
  header?: string;
  example?: string;
}

/** One field of the Table, and the column that fills it. */
export interface ColumnMatch<Key extends string = string> {
  field: Key;
  /** Its title in `messages` or in its `.meta()`, or else its header or key in words. */
  label: string;
  description?: string;
  required: boolean;
  header: string | null;
  /** What fills the column, where the customer made it. Its header is then none of the file's. */
  made?: Filling;
  /** The columns that the Table makes it from. It then has no `header`, cannot be matched, and is edited as their cells with ` | ` between. */
  from?: readonly string[];
  /** It is the answer for an earlier file. */
  reused?: true;
  /** How the column was picked: by its very name, by a suggestion, or by a person. Null where it has none. */
  by: "name" | Exclude<Confidence, "possible"> | "choice" | null;
  /** A header that may be the one, but is not taken until a person picks it. */
  hint?: string;
  /** The values that an enum or a boolean allows. */
  values?: unknown[];
  /** Those values in the customer's words. */
  valueLabels?: string[];
}

/** One column of the file. */
export interface FileColumn {
  header: string;
  examples: string[];
}

/** How one cell would be split. */
export interface SplitExample {
  cell: string;
  parts: [first: string, second: string];
}

/** A word of the file that is none of its field's values. */
export interface UnmatchedWord<Key extends string = string> {
  field: Key;
  word: string;
  count: number;
  /** The value that it is read as. Null is an empty cell, and undefined leaves its rows to be fixed one by one. */
  value: unknown;
  /** `value` is only suggested so far. */
  suggested: boolean;
  /** `value` is the answer for an earlier file. */
  reused?: true;
}

export type RowStatus = "valid" | "invalid" | "leftOut";

/** One error of a row, in the customer's language. One with no field is about the whole row. */
export interface RowError<Key extends string = string> extends Explanation {
  field?: Key;
  code: string;
}

/** One record, as it stands after any edits. */
export interface RowView<Key extends string = string> {
  record: number;
  /** Its line in a text file, or its row in a sheet. */
  line: number;
  status: RowStatus;
  /** The text of each field that has a column. */
  cells: { [Field in Key]?: string };
  edited: Key[];
  errors: RowError<Key>[];
  /** What is worth a look in a valid row. It blocks nothing. */
  warnings: RowError<Key>[];
  /** Its text in the file, where it is damaged or looks like a total. `useAsShown` takes its cells as they stand. */
  raw?: string;
}

/** How many records have one kind of error, or of warning, in one field. */
export interface ProblemGroup<Key extends string = string> {
  field?: Key;
  code: string;
  count: number;
  /** The whole column is in a unit that the field does not take. Say so once, and not in each cell. */
  unit?: { found: string; wanted?: string };
}

/** What will be stored, and what will not. The records that are left out are those of `records({ status: "leftOut" })`. */
export interface Summary<Key extends string = string> {
  /** The first few rows, as the Table gives them. */
  rows: { record: number; values: Record<string, unknown> }[];
  /** The sheets, or other parts of the file, that are read and that are not. */
  parts: { option: Question["option"]; read: QuestionChoice[]; unread: QuestionChoice[]; reused: boolean }[];
  unreadColumns: string[];
  /** The other questions, with their answers. One that is `reused` was given for an earlier file. */
  answers: { question: Question<Key>; choice: QuestionChoice; reused: boolean }[];
  /** The lines that hold no record, apart from blank ones. Those at the top of the file have their first one's cells. */
  skipped: { from: number; to: number; reason: string; sheet?: string; cells?: string[] }[];
  /** What else the reader noticed, and how often. */
  notes: (Cause & { count: number })[];
  /** With the option `preview`: what the import would change, or null where the server did not say. */
  changes?: Preview | null;
}

/** All that a screen needs, apart from the rows. Each change makes a new one. */
export interface ImportState<Key extends string = string> {
  step: Step;
  /** What is under way, and the share of it that is done where that is known. */
  busy: { doing: "reading" | "checking" | "previewing" | "sending"; share?: number } | null;
  question: Question<Key> | null;
  /** The encoding, sheet, table or header line can be picked again, with `reconsider`. */
  reconsiderable: Question["option"][];
  fileColumns: FileColumn[];
  columns: ColumnMatch<Key>[];
  words: UnmatchedWord<Key>[];
  counts: Record<RowStatus | "records" | "edited" | "warned", number>;
  problems: ProblemGroup<Key>[];
  warnings: ProblemGroup<Key>[];
  /** At the step `confirm`. */
  summary: Summary<Key> | null;
  /** Leaving now would lose edits, or the outcome of an upload. */
  unsaved: boolean;
  canGoOn: boolean;
  canGoBack: boolean;
  canUndo: boolean;
  /** Why the file cannot be read, or why the last step did not go through. */
  notice: Stop | null;
  /** What was thrown, where there is a notice. It is for your logs. */
  error?: unknown;
  outcome: Extract<ImportOutcome, { status: "imported" }> | null;
}

/** What a customer answered for files of one shape. */
export interface SavedFile {
  /** The delimiter and the headers. With none, the answers are never more than offered. */
  shape: string | null;
  /** By option, and for a spelling by option and field. One is used only where a file leaves that very question open. */
  questions: Record<string, QuestionChoice["value"]>;
  /** By option: the sheets or tables among which one was picked. */
  parts: Record<string, string>;
  /** By header: its field, or null for a column that is not imported whole. */
  columns: Record<string, string | null>;
  /** By field. */
  made: Record<string, Filling>;
  values: Record<string, Record<string, unknown>>;
}

/** What a customer answered, to keep for their next files. It is JSON, and holds no cell but headers and mapped words. */
export interface SavedAnswers {
  version: 2;
  /** The latest first. */
  files: SavedFile[];
}
