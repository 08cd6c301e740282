/** How often one kind of problem occurred in one column, with the first few places. */
export interface ProblemCount {
  code: string;
  column?: string;
  count: number;
  examples: ProblemExample[];
}

/** One place where a problem occurred. A Sink's own warning has no source or line. */
export interface ProblemExample {
  source?: string;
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

/** What a run did. `read = accepted + rejected + filtered`, each counted on its own. */
export interface Report {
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
  skippedLines: (SkippedLines & { source: string })[];
  errors: ProblemCount[];
  /** Problems that let the record pass. */
  warnings: ProblemCount[];
  seconds: number;
}
