import { IntakeError, messageOf } from "../rejection/error.js";
import { detached, quote } from "../rejection/wording.js";
import { thrownProblem } from "../table/problems.js";
import { Batch } from "./batch.js";
import type { RowCallback } from "./row-stages.js";
import type { Stage } from "./stage.js";
import { forEachLimited, retry } from "./waiting.js";

/** What a row is looked up by. Join the parts of a composite key into one string. */
export type LookupKey = string | number | bigint | boolean;

/** Options for `enrich`. Give one of `from`, `lookup` and `lookupMany`. */
export interface EnrichOptions<Row, Key extends LookupKey, Value, Missing extends "reject" | "null"> {
  /** The row's key. A null key is a miss, and is not looked up. */
  by: RowCallback<Row, Key | null | undefined>;
  /** The values, where they are all at hand. */
  from?: ReadonlyMap<Key, Value> | Readonly<Record<string, Value>>;
  /** Fetches one value. Null or undefined is a miss. */
  lookup?(key: Key, context: { signal: AbortSignal }): Promise<Value | null | undefined>;
  /** Fetches several values in one call. A key that the map lacks is a miss. */
  lookupMany?(keys: Key[], context: { signal: AbortSignal }): Promise<ReadonlyMap<Key, Value>>;
  /** What a miss does: `reject` the row, which is the default, or give it `null`. */
  missing?: Missing;
  /** The most calls under way at once. 8 by default. */
  concurrency?: number;
  /** The most keys in one `lookupMany`. 100 by default. */
  batchSize?: number;
  /** How many answers to remember (10,000 by default), and for how long (five minutes). Misses count, and failures do not. */
  cache?: { max?: number; ttlMs?: number };
  /** Tries after a call throws. 2 by default. The rows are then rejected. */
  retries?: number;
  /** The wait before the first retry, which then doubles. 100 by default. */
  retryDelayMs?: number;
}

type Options<Row> = EnrichOptions<Row, LookupKey, unknown, "reject" | "null">;
type Answer = { value: unknown } | { failure: unknown };

/** Forgets the answer that has gone unused for longest. */
class Cache {
  private readonly entries = new Map<LookupKey, { value: unknown; expires: number }>();

  constructor(
    private readonly max: number,
    private readonly ttlMs: number,
  ) {}

  get(key: LookupKey): Answer | undefined {
    const entry = this.entries.get(key);
    this.entries.delete(key);
    if (!entry || entry.expires <= Date.now()) return undefined;
    this.entries.set(key, entry);
    return entry;
  }

  set(key: LookupKey, value: unknown): void {
    this.entries.set(key, { value, expires: Date.now() + this.ttlMs });
    if (this.entries.size > this.max) this.entries.delete(this.entries.keys().next().value as LookupKey);
  }
}

/** Answers each distinct key of a batch once. Batches come one at a time, so no key is ever fetched twice at once. */
function resolver<Row>(
  options: Options<Row>,
  signal: AbortSignal,
): (keys: Set<LookupKey>) => Promise<Map<LookupKey, Answer>> {
  const { from, lookup, lookupMany, concurrency = 8, batchSize = 100, retries = 2, retryDelayMs = 100 } = options;
  if (from) {
    const known = (key: LookupKey): unknown =>
      from instanceof Map
        ? from.get(key)
        : Object.hasOwn(from, String(key))
          ? (from as Record<string, unknown>)[String(key)]
          : undefined;
    return async (keys) => new Map([...keys].map((key) => [key, { value: known(key) }]));
  }
  const cache = new Cache(options.cache?.max ?? 10_000, options.cache?.ttlMs ?? 300_000);
  const fetch = lookupMany ?? (async ([key]: LookupKey[]) => new Map([[key, await lookup?.(key, { signal })]]));
  const size = lookupMany ? batchSize : 1;

  return async (keys) => {
    const answers = new Map<LookupKey, Answer>();
    const calls: LookupKey[][] = [];
    for (const seen of keys) {
      const key = typeof seen === "string" ? detached(seen) : seen;
      const remembered = cache.get(key);
      if (remembered) answers.set(key, remembered);
      else if ((calls.at(-1)?.length ?? size) < size) calls[calls.length - 1].push(key);
      else calls.push([key]);
    }
    await forEachLimited(calls, concurrency, signal, async (wanted) => {
      try {
        const found = await retry(() => fetch([...wanted], { signal }), { retries, delayMs: retryDelayMs, signal });
        for (const key of wanted) {
          answers.set(key, { value: found.get(key) });
          cache.set(key, found.get(key));
        }
      } catch (failure) {
        for (const key of wanted) answers.set(key, { failure });
      }
    });
    signal.throwIfAborted();
    return answers;
  };
}

export function enrichStage<Row>(field: string, options: Options<Row>): Stage<Row, object> {
  const { by, from, lookup, lookupMany, missing = "reject", concurrency = 1, batchSize = 1 } = options;
  if ([from, lookup, lookupMany].filter(Boolean).length !== 1 || !(concurrency >= 1 && batchSize >= 1)) {
    throw new IntakeError(
      "invalid_option",
      "enrich needs one of from, lookup and lookupMany, and a concurrency and batchSize of 1 or more.",
    );
  }
  const name = `enrich:${field}`;
  return {
    definition: [name, by, lookup, lookupMany, missing],
    reshapes: true,
    open(run, next) {
      const resolve = resolver(options, run.signal);
      return {
        async push(batch) {
          const keys = new Map<number, LookupKey | null | undefined>();
          for (const [i, row] of batch.rows.entries()) {
            try {
              keys.set(i, by(row, batch.origin(i)));
            } catch (thrown) {
              batch.reject(i, name, thrownProblem(thrown));
            }
          }
          const answers = await resolve(new Set([...keys.values()].filter((key) => key != null)));
          const out = new Batch<object>(batch.account);
          for (const [i, key] of keys) {
            const answer = (key != null && answers.get(key)) || { value: null };
            if ("failure" in answer) {
              batch.reject(i, name, {
                code: "lookup_failed",
                value: key,
                message: `The ${field} for ${quote(key)} could not be fetched: ${messageOf(answer.failure)}`,
              });
            } else if (answer.value == null && missing === "reject") {
              batch.reject(i, name, {
                code: "lookup_miss",
                value: key,
                message: `There is no ${field} for ${quote(key)}.`,
              });
            } else out.carry({ ...batch.rows[i], [field]: answer.value ?? null }, batch, i);
          }
          await next.push(out);
        },
        flush: () => next.flush(),
      };
    },
  };
}
