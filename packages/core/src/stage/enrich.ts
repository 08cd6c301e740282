import { messageOf } from "../rejection/error.js";
import { withCause } from "../rejection/rejection.js";
import { detached, quote } from "../rejection/wording.js";
import { thrownProblem } from "../table/problems.js";
import { Batch } from "./batch.js";
import { extender } from "./extend-row.js";
import type { RowCallback } from "./row-stages.js";
import { invalidOption, type Stage } from "./stage.js";
import { forEachLimited, retry } from "./waiting.js";

/** What a row is looked up by. Join the parts of a composite key into one string. */
export type LookupKey = string | number | bigint | boolean;

type Awaitable<Value> = Value | PromiseLike<Value>;

/** Options for `enrich`. Give one of `from`, `lookup` and `lookupMany`. */
export interface EnrichOptions<Row, Key extends LookupKey, Value, Missing extends "reject" | "null"> {
  /** The row's key. A null key is a miss, and is not looked up. */
  by: RowCallback<Row, Key | null | undefined>;
  /** The values, where they are all at hand. */
  from?: ReadonlyMap<Key, Value> | Readonly<Record<string, Value>>;
  /** Fetches one value. Null or undefined is a miss. */
  lookup?(key: Key, context: { signal: AbortSignal }): Awaitable<Value | null | undefined>;
  /** Fetches several values in one call. A key that the map lacks is a miss. */
  lookupMany?(keys: Key[], context: { signal: AbortSignal }): Awaitable<ReadonlyMap<Key, Value>>;
  /** What a miss does: `reject` the row, which is the default, or give it `null`. */
  missing?: Missing;
  /** The most calls under way at once. 8 by default. */
  concurrency?: number;
  /** The most keys in one `lookupMany`. 100 by default. */
  batchSize?: number;
  /**
   * How many answers to remember (`max`, 10,000 by default), and for how long (`ttlMs`, five minutes). Misses count,
   * and failures do not.
   */
  cache?: { max?: number; ttlMs?: number };
  /** Tries after a call throws. 2 by default. The rows are then rejected. */
  retries?: number;
  /**
   * The wait before the first retry, 100 ms by default. It doubles each time, and up to half is taken off at random.
   */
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
  }

  /** Once for each batch, because finding a Map's first key means stepping over all that were deleted before it. */
  trim(): void {
    for (const key of this.entries.keys()) {
      if (this.entries.size <= this.max) return;
      this.entries.delete(key);
    }
  }
}

type Resolver = (keys: Set<LookupKey>) => Promise<Map<LookupKey, Answer>>;

function listedValues(from: NonNullable<Options<unknown>["from"]>): Resolver {
  const isMap = (it: typeof from): it is ReadonlyMap<LookupKey, unknown> => typeof it.get === "function";
  const known = (key: LookupKey): unknown => {
    if (isMap(from)) return from.get(key);
    return Object.hasOwn(from, String(key)) ? from[String(key)] : undefined;
  };
  return async (keys) => new Map([...keys].map((key) => [key, { value: known(key) }]));
}

/** Answers each distinct key of a batch once. Batches come one at a time, so no key is ever fetched twice at once. */
function fetchedValues<Row>(options: Options<Row>, signal: AbortSignal): Resolver {
  const { lookup, lookupMany, concurrency = 8, batchSize = 100, retries = 2, retryDelayMs = 100 } = options;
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
    cache.trim();
    return answers;
  };
}

function checkOptions<Row>({ by, from, lookup, lookupMany, concurrency, batchSize }: Options<Row>): void {
  if (typeof by !== "function") throw invalidOption("enrich needs by, a function that gives a row's key.");
  if ([from, lookup, lookupMany].filter(Boolean).length !== 1)
    throw invalidOption("enrich needs exactly one of from, lookup and lookupMany.");
  for (const [name, count = 1] of Object.entries({ concurrency, batchSize })) {
    if (!(count >= 1)) throw invalidOption(`enrich's ${name} must be 1 or more.`);
  }
}

export function enrichStage<Row>(field: string, options: Options<Row>): Stage<Row, object> {
  checkOptions(options);
  const { by, from, lookup, lookupMany, missing = "reject" } = options;
  const name = `enrich:${field}`;
  const extend = extender(field);
  return {
    definition: [name, by, from, lookup, lookupMany, missing],
    reshapes: true,
    open(run, next) {
      const resolve = from ? listedValues(from) : fetchedValues(options, run.signal);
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
              const message = `The ${field} for ${quote(key)} could not be fetched: ${messageOf(answer.failure)}`;
              batch.reject(i, name, withCause({ code: "lookup_failed", value: key, message }, answer.failure));
            } else if (answer.value == null && missing === "reject") {
              batch.reject(i, name, {
                code: "lookup_miss",
                value: key,
                message: `There is no ${field} for ${quote(key)}.`,
              });
            } else out.carry(extend(batch.rows[i] as object, answer.value ?? null), batch, i);
          }
          await next.push(out);
        },
        flush: () => next.flush(),
      };
    },
  };
}
