import type { Confidence } from "@intake/core/checking";
import type { Explanation, Stop } from "@intake/pages/messages";
import type { Reading } from "../upload/choices.js";
import type { ImportOutcome } from "../upload/outcome.js";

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
}

/** Something that the file leaves open. */
export interface Question<Key extends string = string> {
  option: Exclude<keyof Reading, "header"> | "dateOrder" | "decimal";
  choices: QuestionChoice[];
  /** For a date order or a decimal mark: the column, and a cell of it. */
  field?: Key;
  header?: string;
  example?: string;
}

/** One field of the Table, and the column that fills it. */
export interface ColumnMatch<Key extends string = string> {
  field: Key;
  /** The `title` of its `.meta()`, or else its header or key in words. */
  label: string;
  description?: string;
  required: boolean;
  header: string | null;
  /** How the column was picked: by its very name, by a suggestion, or by a person. Null where it has none. */
  by: "name" | Exclude<Confidence, "possible"> | "choice" | null;
  /** A header that may be the one, but is not taken until a person picks it. */
  hint?: string;
  /** The values that an enum or a boolean allows. */
  values?: unknown[];
}

/** One column of the file. */
export interface FileColumn {
  header: string;
  examples: string[];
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
  /** Its text in the file, where it is damaged or looks like a total. `useAsShown` takes its cells as they stand. */
  raw?: string;
}

/** How many records have one kind of error in one field. */
export interface ProblemGroup<Key extends string = string> {
  field?: Key;
  code: string;
  count: number;
}

/** All that a screen needs, apart from the rows. Each change makes a new one. */
export interface ImportState<Key extends string = string> {
  step: Step;
  /** What is under way, and the share of it that is done where that is known. */
  busy: { doing: "reading" | "checking" | "sending"; share?: number } | null;
  question: Question<Key> | null;
  /** The sheet, table or header line can be picked again, with `reconsider`. */
  reconsiderable: Question["option"][];
  fileColumns: FileColumn[];
  columns: ColumnMatch<Key>[];
  words: UnmatchedWord<Key>[];
  counts: Record<RowStatus | "records" | "edited", number>;
  problems: ProblemGroup<Key>[];
  canGoOn: boolean;
  canGoBack: boolean;
  canUndo: boolean;
  /** Why the file cannot be read, or why the last step did not go through. */
  notice: Stop | null;
  /** What was thrown, where the notice has the code `receiver` or `not_sent`. It is for your logs. */
  error?: unknown;
  outcome: Extract<ImportOutcome, { status: "imported" }> | null;
}

/** What a customer answered, to keep for their next file. It is JSON, and holds no cell but the mapped words. */
export interface SavedAnswers {
  version: 1;
  /** By option, and for a spelling by option and field. One is used only where a file leaves that very question open. */
  questions: Record<string, QuestionChoice["value"]>;
  /** By header: its field, or null for a column that is not imported. */
  columns: Record<string, string | null>;
  values: Record<string, Record<string, unknown>>;
}
