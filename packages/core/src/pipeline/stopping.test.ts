import { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { folderWith } from "../../../../test/support/index.js";
import { fromCsv, pipeline, toArray, toJsonl } from "../index.js";
import { batched, numbered, runJob, watchedSink } from "../stage/testing/trial.js";

const fail = () => Promise.reject(new Error("gone"));

test("a slow Sink holds the reader back", async () => {
  const source = batched(numbered(100), 10);
  const readByThen = [];
  const write = () => sleep(2).then(() => void readByThen.push(source.given));
  await runJob(pipeline(source).to(watchedSink({ write })));
  expect(readByThen).toEqual(numbered(10).map(({ n }) => n * 10));
});

test.each(["write", "prepare", "commit"])(
  "a Sink that fails in %s fails the run, and closes the rest",
  async (call) => {
    const folder = folderWith();
    const source = batched(numbered(100), 10);
    const sink = watchedSink({ [call]: fail });
    const run = runJob(pipeline(source).to(sink, toJsonl(folder.at("out.jsonl"))));
    await expect(run).rejects.toMatchObject({ code: "write_failed", message: expect.stringMatching(/watched.*gone/) });
    expect([sink.calls.at(-1), source.closed, folder.list()]).toEqual(["abort", true, []]);
  },
);

test("a row that a Sink refuses goes to the quarantine", async () => {
  const write = (rows) => rows.flatMap(({ n }, row) => (n === 4 ? [{ row, code: "taken", message: "Taken." }] : []));
  const { faults, report } = await runJob(pipeline(batched(numbered(5), 2)).to(watchedSink({ write })));
  expect([faults, report.written]).toEqual([["4 taken"], 4]);
});

describe.each([
  { place: "a map", add: (rows, wait) => rows.map(wait) },
  { place: "a refinement", add: (rows, wait) => rows.validate(z.object({ n: z.int().refine(async (n) => wait(n)) })) },
  { place: "a lookup", add: (rows, wait) => rows.enrich("x", { by: ({ n }) => n, lookup: wait }) },
  { place: "a window", add: (rows, wait) => rows.window({ size: 2 }, wait) },
])("an abort during $place", ({ add }) => {
  test("does not wait for it, closes everything, and lets no row through afterwards", async () => {
    const stop = new AbortController();
    const [source, sink] = [batched("endless", 10), watchedSink()];
    const waiting = [];
    const wait = (value) => {
      setImmediate(() => stop.abort());
      return new Promise((resolve) => waiting.push(() => resolve(value)));
    };
    const run = runJob(add(pipeline(source), wait).to(sink), { signal: stop.signal });
    await expect(run).rejects.toMatchObject({ code: "aborted" });
    const calls = waiting.length;
    for (const release of waiting) release();
    await sleep(5);
    expect([source.closed, sink.calls, waiting.length]).toEqual([true, ["abort"], calls]);
  });
});

test("a timer can stop a run in which nothing ever waits", async () => {
  const job = pipeline(batched("endless", 100)).to(watchedSink());
  await expect(job.run({ signal: AbortSignal.timeout(10) })).rejects.toMatchObject({ code: "aborted" });
});

describe("rows()", () => {
  test("reads no further than the loop, and leaving it keeps the quarantine so far", async () => {
    const [source, quarantine] = [batched("endless", 10), toArray()];
    const rows = pipeline(source).check("two", ({ n }) => n !== 2);
    for await (const { n } of rows.rows({ quarantine })) if (n === 15) break;
    expect(source).toMatchObject({ given: 20, closed: true });
    expect(quarantine.rows).toMatchObject([{ _line: 2 }]);
  });

  test("leaving it keeps the rejections of a batch that a window still holds", async () => {
    const quarantine = toArray();
    const rows = pipeline(batched("endless", 10)).check("two", ({ n }) => n !== 2);
    for await (const _ of rows.window({ size: 4 }, (all) => all.length).rows({ quarantine })) break;
    expect(quarantine.rows).toMatchObject([{ _line: 2 }]);
  });

  test("a throw in the loop passes through, and ends a stream", async () => {
    const stream = Readable.from(
      (function* () {
        for (yield "a,b\n"; ; ) yield "1,2\n".repeat(10_000);
      })(),
    );
    const loop = async () => {
      for await (const _ of pipeline(fromCsv(stream)).rows()) await fail();
    };
    await expect(loop()).rejects.toThrow(/^gone$/);
    expect(stream.destroyed).toBe(true);
  });

  test("with no quarantine, a rejection throws", async () => {
    const rows = pipeline(batched(numbered(3), 10)).check("two", ({ n }) => n !== 2);
    await expect(rows.rows().next()).rejects.toMatchObject({ code: "two" });
  });

  test("gives rows that are arrays whole, and then the report", async () => {
    const rows = pipeline(batched(numbered(1), 10))
      .map(({ n }) => [n, n])
      .rows();
    expect(await rows.next()).toEqual({ done: false, value: [1, 1] });
    expect(await rows.next()).toMatchObject({ done: true, value: { accepted: 1 } });
  });
});
