import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { pipeline } from "../index.js";
import { batched, numbered, trial } from "./testing/trial.js";

const enriched = (keys, options, batchSize = 1000) => {
  const records = keys.map((key) => ({ key }));
  return pipeline(batched(records, batchSize)).enrich("found", { by: ({ key }) => key, ...options });
};
const foundIn = ({ rows }) => rows.map(({ found }) => found);
const keysAskedOf = (lookup) => lookup.mock.calls.map(([key]) => key);

test.each([{ from: { a: 0 } }, { from: new Map([["a", 0]]) }, { lookup: (key) => (key === "a" ? 0 : undefined) }])(
  "a miss rejects the row or gives null, with %o",
  async (values) => {
    const keys = ["a", "b", "constructor", null];
    const strict = await trial(enriched(keys, values));
    expect(foundIn(strict)).toEqual([0]);
    expect(strict.faults).toEqual(["2 lookup_miss", "3 lookup_miss", "4 lookup_miss"]);
    expect(foundIn(await trial(enriched(keys, { ...values, missing: "null" })))).toEqual([0, null, null, null]);
  },
);

test("lookups overlap up to the limit, and rows keep their order", async () => {
  const keys = numbered(30).map(({ n }) => n);
  let [running, most] = [0, 0];
  const lookup = async (key) => {
    most = Math.max(most, ++running);
    await sleep((key * 7) % 5);
    running--;
    return key;
  };
  expect(foundIn(await trial(enriched(keys, { lookup, concurrency: 4 })))).toEqual(keys);
  expect(most).toBe(4);
});

test("a key is fetched once, within a batch and across them, and a miss too", async () => {
  const lookup = vi.fn(async (key) => (key === "a" ? 1 : null));
  await trial(enriched([..."aababa", null], { lookup, missing: "null" }, 3));
  expect(keysAskedOf(lookup)).toEqual(["a", "b"]);
});

test("the cache forgets the key that has gone unused for longest", async () => {
  const lookup = vi.fn(async (key) => key);
  await trial(enriched([..."abacab"], { lookup, cache: { max: 2 } }, 1));
  expect(keysAskedOf(lookup)).toEqual([..."abcb"]);
});

test("an answer expires, however often it is used", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  const lookup = vi.fn(async () => lookup.mock.calls.length);
  const rows = enriched([..."aaaa"], { lookup, cache: { ttlMs: 1000 } }, 1).map((row) => {
    vi.setSystemTime(Date.now() + 600);
    return row;
  });
  expect(foundIn(await trial(rows))).toEqual([1, 1, 2, 2]);
});

test("lookupMany gets distinct keys, batchSize at a time", async () => {
  const lookupMany = vi.fn(async (keys) => new Map(keys.filter((key) => key !== "d").map((key) => [key, key])));
  const result = await trial(enriched([..."abacde"], { lookupMany, batchSize: 2 }));
  expect(keysAskedOf(lookupMany)).toEqual([["a", "b"], ["c", "d"], ["e"]]);
  expect(foundIn(result)).toEqual([..."abace"]);
  expect(result.faults).toEqual(["5 lookup_miss"]);
});

test("a failure is retried, then rejects the rows even where a miss would not, and is not remembered", async () => {
  let failures = 3;
  const lookup = vi.fn(async () => (failures-- > 0 ? Promise.reject(new Error("503")) : "ok"));
  const result = await trial(enriched([..."aa"], { lookup, missing: "null", retries: 1, retryDelayMs: 1 }, 1));
  expect(result.entries).toMatchObject([
    { _line: 1, _errors: [{ code: "lookup_failed", message: expect.stringContaining("503") }] },
  ]);
  expect(foundIn(result)).toEqual(["ok"]);
  expect(lookup).toHaveBeenCalledTimes(4);
});

test("an abort reaches the lookups under way, and no more start", async () => {
  const stop = new AbortController();
  const lookup = vi.fn((key, { signal }) => {
    if (key === "b") setImmediate(() => stop.abort());
    return sleep(600_000, key, { signal });
  });
  const run = trial(enriched([..."abcd"], { lookup, concurrency: 2 }), { signal: stop.signal });
  await expect(run).rejects.toMatchObject({ code: "aborted" });
  await sleep(10);
  expect(keysAskedOf(lookup)).toEqual(["a", "b"]);
  expect(lookup.mock.calls[0][1].signal.aborted).toBe(true);
});

test.each([{}, { from: {}, lookup() {} }, { lookup() {}, concurrency: 0 }, { from: {}, by: "key" }])(
  "%o is refused",
  (options) => {
    expect(() => enriched([], options)).toThrow(expect.objectContaining({ code: "invalid_option" }));
  },
);
