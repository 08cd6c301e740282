import type { Field } from "../cell/field.js";
import { IntakeError } from "../rejection/error.js";
import type { Source } from "../source/source.js";
import type { Answers } from "../table/options.js";
import type { WatchStored } from "../table/references.js";
import type { TableSpec } from "../table/spec.js";
import type { KeyJudge } from "../table/unique.js";
import type { SpellingVotes } from "../table/votes.js";
import type { Batch } from "./batch.js";

/** What the stages of one run share. */
export interface RunContext {
  signal: AbortSignal;
  /** The run's clock, read once. */
  now: Date;
  votes: SpellingVotes;
  judge: KeyJudge;
  /** The number of each Table's first `unique` rule. Pipelines that `concat` joins share their keys where they share a Table. */
  firstRules: Map<TableSpec, number>;
  /** The Source that this run gives to a Table as it is, for a reference that names only the Table. */
  sourceOf?(table: TableSpec): { source: Source; answers?: Answers } | undefined;
  watchStored?: WatchStored;
}

/** Takes batches. `push` settles once the rows have gone all the way, which is what holds the reader back. */
export interface Outlet<Row> {
  push(batch: Batch<Row>): Promise<void>;
  /** No more batches will come. */
  flush(): Promise<void>;
}

/** One step between validation and the Sinks. It only describes the work: `open` makes the state for one run. */
export interface Stage<In = never, Out = unknown> {
  /** What a change to the stage would show in, for a checkpoint's fingerprint. */
  definition: readonly unknown[];
  /** The rows that come out are not those of the Table. */
  reshapes?: boolean;
  /** The rows that come out have this field too, or in the place of one with its key. */
  adds?: Field;
  /** It holds rows from one batch to the next, so its input cannot be cut into shards or resumed. */
  holdsRows?: boolean;
  open(run: RunContext, next: Outlet<Out>): Outlet<In>;
}

/** A mistake in how a pipeline is put together, which is thrown before anything is read. */
export const invalidOption = (message: string): IntakeError => new IntakeError("invalid_option", message);
