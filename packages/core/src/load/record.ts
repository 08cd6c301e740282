import { IntakeError } from "../rejection/error.js";
import type { Changes } from "../rejection/report.js";
import type { Layout } from "../source/source.js";
import type { Feed } from "./feed.js";
import type { TableChoice } from "./measures.js";

export const LOADS_VERSION = 1;

export const MODES = ["append", "upsert", "replace", "sync", "new"] as const;

/** What a database does with the rows that a table already has. */
export type Mode = (typeof MODES)[number];

/** What a later run needs to make some of a table's rows again, and so to look for them. */
export interface Trace {
  /** Some lines whose rows were stored. */
  lines: number[];
  spellings?: Layout["spellings"];
}

/** One file of a load, or one member of an archive. */
export interface LoadedFile {
  name: string;
  /** Of the file as it came. */
  sha256?: string;
  /** Of what a gzip file or an archive's member holds, since packing the same content again gives other bytes. */
  unpacked?: string;
  /** Which of the file's tables were read: for each, its member, sheet, section and records, as far as it has those. */
  tables: TableChoice[];
  records: number;
  /** By field: the typical size of its numbers, for `expect.change`. */
  sizes?: Record<string, number>;
  /** For each of `tables`, where it went to a database. */
  traces?: Trace[];
}

/** The rows that one file had in a load of new rows, by which its replay tells a repeat from one more of the same. */
export interface Counted {
  /** The fields that were compared. */
  fields: string[];
  /** A short hash for each row, in base64. */
  hashes: string;
}

/** One entry in the record of loads. docs/reference/stored-formats.md describes it. */
export interface Load extends Feed {
  version: number;
  target: string;
  /** The run's clock, which is also the `_timestamp` of its quarantine. */
  time: string;
  mode: Mode;
  files: LoadedFile[];
  /** A hash of the run's scope, `set` and `variant`. */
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
  changes?: Changes;
  /** No earlier row of its scope was left. */
  cleared?: boolean;
  /** For a replay: each file whose records it had, with the time of that file's load. */
  replays?: { name: string; time: string }[];
  /** What the database knew the table by, which a new name does not change. */
  table?: string;
  /** The fields that came from the files. */
  fields?: string[];
  /** By file. */
  counted?: Record<string, Counted>;
  /** Where its rejected records were written: a whole path, or a remote file's name. */
  quarantine?: string;
}

/** Some rows of a file, to be looked for in a table. */
export interface Sample {
  rows: readonly object[];
  /** The fields that come from the file. */
  fields: readonly string[];
  /** A row with the same key will do, though it has been changed since. */
  byKey: boolean;
}

/** Where the loads of one target are noted. */
export interface History {
  target: string;
  /** The earlier loads, oldest first, under any name that the table has or had. */
  loads: readonly Load[];
  /** Those of them that may have been another table's, as after two tables were swapped. */
  doubtful: ReadonlySet<Load>;
  /** The loads of tables that are gone, of which this one may be the heir. */
  strays: readonly Load[];
  /** The target holds no rows from before this run. */
  fresh: boolean;
  /** It holds none of this run's scope. */
  cleared: boolean;
  /** Row-level security may hide rows from this user. */
  partial: boolean;
  /** For each row of each sample: whether the target holds it. An error says why that cannot be seen. */
  holds(samples: readonly Sample[]): Promise<boolean[][] | Error>;
  /** The entry counts only once the target's rows are published. */
  add(load: Load): Promise<void>;
}

/** A newer entry may mean something else, and a guard that misread it would lose or double rows. */
export function refuseNewer(entries: readonly { version: number }[], place: string, known = LOADS_VERSION): void {
  if (entries.some(({ version }) => version > known))
    throw new IntakeError("bad_history", `A newer Intake wrote ${place}. Upgrade to go on loading there.`);
}
