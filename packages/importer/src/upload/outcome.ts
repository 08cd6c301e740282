import type { Cause, Stop } from "@intake/pages/messages";

/** An error that the server found, in the words that a customer may see. */
export interface RecordFault<Key extends string = string> extends Cause {
  /** The record's position in the file, from 0. */
  record: number;
  field?: Key;
}

/** How an import ended. It is JSON. Unless it is `imported`, nothing was stored. */
export type ImportOutcome<Key extends string = string> =
  | {
      status: "imported";
      /** The records that were stored, those that were left out, and those that your own stages filtered. */
      imported: number;
      leftOut: number;
      filtered: number;
      /** The very same upload had been loaded before, and was passed over. */
      repeated?: true;
    }
  | { status: "rejected"; errors: RecordFault<Key>[] }
  | { status: "refused"; reason: Stop };
