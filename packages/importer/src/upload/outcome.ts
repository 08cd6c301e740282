import type { Cause, Stop } from "@intake/pages/messages";

/** An error that the server found, in the words that a customer may see. */
export interface RecordFault<Key extends string = string> extends Cause {
  /** The record's position in the file, from 0. */
  record: number;
  field?: Key;
}

/** One of the Table's `warnings`, or of the `warn` stages in `load`, and how many rows it is about. */
export interface ImportWarning {
  code: string;
  count: number;
  /** The first few rows, each with its line in the file. */
  examples: (Pick<Cause, "fact"> & { line: number })[];
}

/** What an import would do to the stored rows. */
export interface Preview {
  inserted: number;
  updated: number;
  unchanged: number;
  removed?: number;
}

/** How an import ended. It is JSON. Unless it is `imported`, nothing was stored. */
export type ImportOutcome<Key extends string = string> =
  | {
      status: "imported";
      /** The records that were stored, those that were left out, and those that your own stages filtered. */
      imported: number;
      leftOut: number;
      filtered: number;
      /** An earlier try of this upload had been loaded, so this one was passed over. */
      repeated?: true;
      warnings?: ImportWarning[];
    }
  | { status: "previewed"; changes?: Preview }
  | { status: "rejected"; errors: RecordFault<Key>[] }
  | { status: "refused"; reason: Stop };
