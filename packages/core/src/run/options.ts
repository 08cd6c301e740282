import type { Constants } from "../load/feed.js";
import type { Force } from "../load/force.js";
import type { QuarantineEntry } from "../quarantine/entry.js";
import type { Report } from "../rejection/report.js";
import type { Sink } from "../sink/sink.js";
import type { MaxInvalid } from "./budget.js";

/** The report so far, and how far the current file has been read. */
export interface Progress extends Report {
  source: string;
  /** 0 for a Source that has no bytes. */
  bytes: number;
  /** The file's size, where it is known. */
  size: number | undefined;
}

/** Options for `rows`, and the most of those for `run`. */
export interface RowsOptions {
  /** Takes one entry for each rejected record. With none, the first rejection throws. */
  quarantine?: Sink<QuarantineEntry>;
  /** The run fails past this many rejected records, or this share of them, such as `"5%"`. */
  maxInvalid?: MaxInvalid;
  /** Stops the run. It then rejects with the code `aborted`, and nothing is published. */
  signal?: AbortSignal;
  /** Called about ten times a second, and once more at the end. */
  onProgress?(progress: Progress): void;
  /** Called with the entries that go to the quarantine, a batch at a time and in order. */
  onRejected?(entries: readonly QuarantineEntry[]): void;
  /** The time for `notInFuture` and for the quarantine's timestamps. It is read once. */
  clock?(): Date;
  /** Fields with one value in every row, which mark the rows that this run owns. It adds to the Table's `scope`. */
  scope?: Constants;
  /** Fields to add to every row. */
  set?: Constants;
}

/** Where a run notes how far it has come. */
export interface CheckpointOptions {
  /** The file that holds the checkpoint. */
  path: string;
  /** Continues from the checkpoint if there is one. Otherwise it is cleared, and the run starts afresh. */
  resume?: boolean;
  /** Text that changes when your code does, for what the Table and the callbacks' own text do not show. */
  version?: string;
  /** How many bytes of input lie between two checkpoints. 16 MiB by default. */
  everyBytes?: number;
  /** Called if the run does continue another, with the place where it goes on and the records read before that. */
  onResume?(from: { source: string; line: number; read: number }): void;
}

export interface DriverOptions extends RowsOptions {
  /** Lets a killed or aborted run be continued. It needs local files in, CSV or JSON files out, and no `window`. */
  checkpoint?: CheckpointOptions;
  /** A JSONL file for the record of loads, where the output is no database. False keeps none, in a database either. */
  history?: string | false;
  /** Only reads the record of loads of this JSONL file or database Sink, for `expect.change`. Nothing is added to it. */
  compareWith?: string | Sink<never>;
  /** Lifts these guards or, with true, all of them. */
  force?: Force;
  /** Does the load and reports it, but publishes nothing. */
  dryRun?: boolean;
  /** What sets this load apart from another of the same file, such as a constant that `derive` adds. Only its hash is kept. */
  variant?: string;
  /** False leaves the inputs' hashes out of the report, where no record of loads needs them. */
  hashes?: boolean;
  /** A file for the report, which a failed run writes too: a page for the supplier where it ends in `.html`, and else JSON. */
  report?: string;
  /** The language of that page: `en`, `de`, `fr` or `es`. */
  reportLanguage?: string;
}

/** How to use several cores. */
export interface ThreadOptions {
  /** A JavaScript module whose default export is this Job. Each worker loads it, so it must not call `run` itself. */
  module: string | URL;
  /** The threads in all, the calling one included. One for each core by default. */
  count?: number;
  /** How many bytes of input a thread takes at a time. 2 MiB by default. */
  shardBytes?: number;
}
