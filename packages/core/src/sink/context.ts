import type { Field } from "../cell/field.js";
import type { Problem } from "../rejection/rejection.js";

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
