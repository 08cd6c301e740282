import type { Feed } from "../load/feed.js";
import type { QuarantineEntry } from "../quarantine/entry.js";
import type { Counts } from "../run/tally.js";
import type { Position } from "../source/source.js";
import type { Clash } from "../table/unique.js";
import type { ColumnVotes } from "../table/votes.js";
import type { Stretch } from "./stretch.js";

/** One stretch of one file to run by itself. It is JSON, and small. */
export interface Shard extends Stretch {
  /** The run's clock. */
  now: string;
  /** The run's `scope` and `set`. */
  feed?: Feed;
  /** Each Sink's encoder state where the shard begins, as far as it is known. */
  states: unknown[];
  /** The quarantine's entries are wanted as JSONL, which costs far less to hand over than objects do. */
  encodeEntries: boolean;
  /** By line: the records whose `unique` keys were found to be taken. */
  clashes?: [line: number, clash: Clash][];
}

/** The failure of a shard whose records are far shorter than the header. What they become would not fit in memory. */
export const SWOLLEN = "shard_swollen";

/** What running a shard gave. Apart from bytes, and values in `entries` that may be bigints, it is JSON. */
export interface ShardResult {
  /** Where it began and ended. Lines count from `start.line`, which is 1 where the true one was not known. */
  start: Position;
  end: Position;
  counts: Counts;
  ballots: ColumnVotes[];
  /** For each Sink: the encoded rows, and the encoder's state after them. */
  parts: { bytes: Uint8Array; state?: unknown }[];
  entries: QuarantineEntry[] | Uint8Array;
  /** The `unique` keys that each good record wants, in order. */
  claims: { lines: number[]; keys: (readonly string[])[] };
  /** Why it stopped. This fails the run only if the shard began in the right place. */
  failure?: { code: string; message: string };
}

/** Runs shards somewhere: on threads, or on other machines. */
export interface ShardPool {
  /** How many shards to keep under way. It is asked again as the run goes on. */
  readonly capacity: number;
  /** How many bytes of input each shard should have. */
  readonly shardBytes: number;
  /** A shard with `start` holds up the merge, so it should go before those that wait. */
  run(shard: Shard, signal: AbortSignal): Promise<ShardResult>;
  /** Told when a result has been merged or discarded, and its bytes may be reused. */
  release?(result: ShardResult): void;
}
