import type { Field } from "../cell/field.js";
import type { Feed } from "../load/feed.js";
import type { Guard } from "../load/force.js";
import type { Problem } from "../rejection/rejection.js";
import type { Changes } from "../rejection/report.js";

/** The key of a record that was rejected. */
export interface RejectedKey {
  /** Undefined where it cannot be read. */
  key: Record<string, unknown> | undefined;
  /** The record's file and line. A total or a note has none, since it stands for no row. */
  place: string | undefined;
}

/** A feed, with each of its fields' values as the rows have it. */
export interface RowFeed extends Feed {
  values: Record<string, unknown>;
}

/** What a Sink is told of the run. */
export interface SinkContext {
  /** The rows' fields, while they are still those of the Table. `map` clears them. */
  fields?: Field[];
  /** The keys of the Table's first `unique` rule, while `fields` holds. */
  key?: string[];
  /** The Sink takes quarantine entries, not rows. */
  quarantine?: boolean;
  signal: AbortSignal;
  /** Counts a warning in the report. */
  warn(problem: Problem, times?: number): void;
  /** Reserves a local file for this Sink. It throws if the run also reads that file, or another Sink writes it. */
  claim(path: string): Promise<void>;
  /** Present in a replay. A Sink that would replace earlier rows calls it as it opens, and it throws unless that is safe. */
  replacing?(name: string): void;
  /** Where an encoded file stood when the run that this one continues was stopped. */
  resume?: FileMark;
  /** @internal Whose rows they are. It is null where they are those of several feeds. */
  feed?: RowFeed | null;
  /** @internal The keys of the Table's fields that come from the file. A `map` may have changed their values. */
  own?: string[];
  /** @internal Some of the records come from a quarantine. */
  replays?: boolean;
  /** @internal The guards that the run's `force` lifts. */
  lifted?: ReadonlySet<Guard>;
  /** @internal Tells the report what the Sink has done to its stored rows. */
  changed?(changes: Changes): void;
  /** @internal Asks for these fields of each record that is rejected before it reaches the Sink. */
  watchRejected?(fields: readonly string[], take: (keys: RejectedKey[]) => Promise<void>): void;
  /** @internal The run keeps a record of loads. */
  recorded?: boolean;
  /** @internal Asked on an abort: true leaves the staged bytes for a run that resumes this one. */
  suspended?(): boolean;
}

/** How far an encoded file has come. It is JSON. */
export interface FileMark {
  /** The staged file, and how many of its bytes count. Absent for a Target that cannot be continued. */
  staged?: { path: string; length: number };
  /** What the encoder must remember, such as a CSV file's columns. */
  state?: unknown;
}
