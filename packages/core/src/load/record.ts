import { IntakeError } from "../rejection/error.js";
import type { TableChoice } from "./measures.js";

export const LOADS_VERSION = 1;

/** What a database does with the rows that a table already has. */
export type Mode = "append" | "upsert" | "replace";

/** One file of a load, or one member of an archive. */
export interface LoadedFile {
  name: string;
  /** Of the file as it came. */
  sha256?: string;
  /** Of what a gzip file holds, since packing the same content again gives other bytes. */
  unpacked?: string;
  /** Which of the file's tables were read: for each, its member, sheet, section and records, as far as it has those. */
  tables: TableChoice[];
  records: number;
  /** By field: the typical size of its numbers, for `expect.change`. */
  sizes?: Record<string, number>;
}

/** One entry in the record of loads. docs/loads.md describes it. */
export interface Load {
  version: number;
  target: string;
  /** The run's clock, which is also the `_timestamp` of its quarantine. */
  time: string;
  mode: Mode;
  files: LoadedFile[];
  /** A hash of the run's `variant`. */
  variant: string | null;
  /** No earlier row was left in the target: it was empty, or was replaced. */
  fresh: boolean;
  forced: boolean;
  /** For a replay: the time of the load whose records it had. */
  replayOf: string | null;
  read: number;
  accepted: number;
  rejected: number;
  written: number;
}

/** Where the loads of one target are noted. */
export interface History {
  target: string;
  /** The earlier loads, oldest first. */
  loads: readonly Load[];
  /** The target holds no rows from before this run. */
  fresh: boolean;
  /** The entry counts only once the target's rows are published. */
  add(load: Load): Promise<void>;
}

/** A newer entry may mean something else, and a guard that misread it would lose or double rows. */
export function refuseNewer(loads: readonly Load[], place: string): void {
  if (loads.some(({ version }) => version > LOADS_VERSION))
    throw new IntakeError("bad_history", `A newer Intake wrote ${place}. Upgrade to go on loading there.`);
}
