/** How often to try again, and how long to wait. */
export interface RetryPolicy {
  /** Tries after the first. */
  retries: number;
  /** The wait before the first retry. It doubles each time, and a random half of it is taken off at most. */
  delayMs: number;
  maxDelayMs?: number;
  signal?: AbortSignal;
  /** Decides on a failure: false gives up at once, and a number is the wait that the other side asked for. */
  decide?(error: unknown, attempt: number): boolean | number;
}

/** Waits, or fails at once on an abort. */
export async function sleep(milliseconds: number, signal: AbortSignal = new AbortController().signal): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const due = new Promise((resolve) => {
    timer = setTimeout(resolve, milliseconds);
  });
  await unlessAborted(due, signal).finally(() => clearTimeout(timer));
}

/** Runs `work` until it succeeds, with exponential back-off and jitter. Attempts count from 1. */
export async function retry<Result>(
  work: (attempt: number) => Result | PromiseLike<Result>,
  policy: RetryPolicy,
): Promise<Result> {
  const { retries, delayMs, maxDelayMs = 30_000, signal, decide } = policy;
  for (let attempt = 1; ; attempt++) {
    try {
      return await work(attempt);
    } catch (error) {
      const decision = attempt <= retries && !signal?.aborted && (decide?.(error, attempt) ?? true);
      if (decision === false) throw error;
      const backOff = Math.min(maxDelayMs, delayMs * 2 ** (attempt - 1)) * (0.5 + Math.random() / 2);
      await sleep(decision === true ? backOff : decision, signal);
    }
  }
}

/** Runs `work` on each item, at most `limit` at a time. It starts no more once one has thrown or the signal has fired. */
export async function forEachLimited<Item>(
  items: Iterable<Item>,
  limit: number,
  signal: AbortSignal,
  work: (item: Item) => Promise<void>,
): Promise<void> {
  const queue = [...items];
  let next = 0;
  const lane = async (): Promise<void> => {
    try {
      while (next < queue.length) {
        signal.throwIfAborted();
        await work(queue[next++]);
      }
    } finally {
      next = queue.length;
    }
  };
  await Promise.all(Array.from({ length: Math.min(limit, queue.length) }, lane));
}

/** What is waiting on each signal. Adding and removing a listener for every wait would cost more than a batch's own work. */
const waiting = /* @__PURE__ */ new WeakMap<AbortSignal, Set<(reason: unknown) => void>>();

function waitersOn(signal: AbortSignal): Set<(reason: unknown) => void> {
  const known = waiting.get(signal);
  if (known) return known;
  const waiters = new Set<(reason: unknown) => void>();
  waiting.set(signal, waiters);
  signal.addEventListener("abort", () => {
    for (const reject of waiters) reject(signal.reason);
  });
  return waiters;
}

/** Settles as `promise` does, or at once on an abort. Unlike `Promise.race`, it does not pile up on the signal. */
export function unlessAborted<Value>(promise: Value | Promise<Value>, signal: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    if (signal.aborted) reject(signal.reason);
    const waiters = waitersOn(signal).add(reject);
    Promise.resolve(promise)
      .then(resolve, reject)
      .then(() => waiters.delete(reject));
  });
}

/** Query builders such as Prisma's and Knex's can be awaited, though they are no Promises. */
export function isThenable(value: unknown): value is PromiseLike<unknown> {
  if (typeof value !== "object" || value === null) return false;
  // In Node 20 each `{ ...row, more }` has a shape of its own, on which a property lookup is slow and these two are not.
  if (Object.getPrototypeOf(value) === Object.prototype && !Object.hasOwn(value, "then")) return false;
  return typeof (value as PromiseLike<unknown>).then === "function";
}
