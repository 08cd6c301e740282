import type { Code } from "./codes.js";

/** How often one kind of problem occurred in one column, with the first few places. */
export interface ProblemCount<Own extends string = string> {
  code: Code | Own;
  column?: string;
  count: number;
  examples: ProblemExample[];
}

/** One place where a problem occurred. A Sink's own warning has no source or line. */
export interface ProblemExample {
  source?: string;
  /** In a workbook. */
  sheet?: string;
  line?: number;
  value?: unknown;
  message: string;
}

/** Lines that hold no record, from one to another, both included. */
export interface SkippedLines {
  from: number;
  to: number;
  /** One word, such as `title`, `blank`, `comment` or `header`. */
  reason: string;
}

/** A line that heads the records below it, and gave them a field. */
export interface Heading {
  line: number;
  text: string;
}

/** One file that a run was given. */
export interface InputFile {
  name: string;
  /** Of its bytes as they came, in hex. Absent in a browser, and where the file was not read to its end. */
  sha256?: string;
  /** The time of the earlier load that has these rows, if the file was passed over for that reason. */
  alreadyLoaded?: string;
  /** Its tables that were loaded before and were not loaded now, though their rows were not found. */
  leftOut?: { member?: string; sheet?: string }[];
}

/** What a load did to the rows of a database. */
export interface Changes {
  inserted: number;
  updated: number;
  /** Rows that were there already, just as they came. */
  unchanged: number;
  /** Rows that were deleted, or marked as missing. */
  removed: number;
}

/** A rule of a Table's `expect` that a file breaks. It has no figures of a sensitive column. */
export interface Unmet {
  rule: "min" | "max" | "total" | "no_total" | "count" | "no_count" | "change_records" | "change_size";
  source: string;
  /** The column's header, for a total or a size. */
  column?: string;
  /** The line of the file's own total or count. */
  line?: number;
  /** The limit, the file's own figure, or what the recent loads had. */
  expected?: string;
  /** What the records come to. */
  found?: string;
  /** How many cells of a total's column are no numbers, and so are not in `found`. */
  unread?: number;
  message: string;
}

/** What a run did. `read = accepted + rejected + filtered`, each counted on its own. */
export interface Report<Own extends string = string> {
  /** Records read, good or bad. */
  read: number;
  /** Records from which a row arrived, and of which no part was rejected. */
  accepted: number;
  /** Records of which any part went to the quarantine. */
  rejected: number;
  /** Records whose rows a stage left out on purpose. */
  filtered: number;
  /** Rows that the sinks took. A row sent to two sinks counts twice. */
  written: number;
  /** Lines that hold no record: titles, comments, empty rows and repeated headers. */
  skipped: number;
  /** The first 100 stretches of those lines. */
  skippedLines: (SkippedLines & { source: string; sheet?: string })[];
  /** The first 1,000 different headings, where a field of the Table takes them. */
  headings?: (Heading & { source: string; sheet?: string })[];
  errors: ProblemCount<Own>[];
  /** Problems that let the record pass. */
  warnings: ProblemCount[];
  /** The files that were given, in order. */
  inputs?: InputFile[];
  /** What happened in the databases that it loaded, added up. */
  changes?: Changes;
  /** Nothing was published, and the rest says what a real run would have done. */
  dryRun?: boolean;
  /** The rules of `expect` that failed the run. */
  unmet?: Unmet[];
  /** When the run began, as ISO text. Its quarantine and its record of loads have the same time. */
  time?: string;
  seconds: number;
}

/** The report of a run that failed before it began. */
export function noReport(): Report {
  const counts = { read: 0, accepted: 0, rejected: 0, filtered: 0, written: 0, skipped: 0, seconds: 0 };
  return { ...counts, skippedLines: [], errors: [], warnings: [] };
}
