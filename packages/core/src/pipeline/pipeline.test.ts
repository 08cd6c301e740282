import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { concat, defineTable, pipeline, toArray } from "../index.js";
import { batched, csv, numbered, runJob, trial } from "../stage/testing/trial.js";

const Numbered = z.object({ n: z.int() });

test("a pipeline reads nothing until it runs, is never changed, and can run again", async () => {
  const source = batched(numbered(3), 2);
  const base = pipeline(source).validate(defineTable(Numbered, { unique: "n" }));
  const pairs = base.window({ size: 2 }, (rows) => rows.length);
  expect(source.given).toBe(0);
  expect((await trial(pairs)).rows).toEqual([2, 1]);
  expect((await trial(pairs)).rows).toEqual([2, 1]);
  expect((await trial(base)).rows).toEqual(numbered(3));
});

test("the schema decides: the same cells are text or numbers as it says", async () => {
  const read = (type) => trial(pipeline(csv("id,n\na,1\nb,007\n")).validate(z.object({ id: z.string(), n: type })));
  expect((await read(z.string())).rows.map(({ n }) => n)).toEqual(["1", "007"]);
  expect((await read(z.int())).entries).toMatchObject([{ _raw: "b,007" }]);
});

test("with no quarantine, the first rejection throws and nothing is published", async () => {
  const sink = toArray();
  const job = pipeline(csv("id,n\na,1\nb,x\n")).validate(Numbered).to(sink);
  await expect(job.run()).rejects.toMatchObject({ code: "invalid_number", message: expect.stringMatching(/in.csv:3/) });
  expect(sink.rows).toEqual([]);
});

test("concat reads each file by its own Table into one list", async () => {
  const Entry = z.object({ day: z.iso.date(), amount: z.number() });
  const german = defineTable(Entry, {
    columns: { day: { header: "Tag" }, amount: { header: "Betrag", decimal: "," } },
  });
  const american = defineTable(Entry, { columns: { day: { format: "MM/DD/YYYY" } } });
  const banks = [
    pipeline(csv("Tag;Betrag\n03.04.2025;1.250\n", "de.csv")).validate(german),
    pipeline(csv("Day,Amount\n03/04/2025,1.250\n03/05/2025,x\n", "us.csv")).validate(american),
  ];
  const { rows, entries } = await trial(concat(banks).map((entry, { source }) => ({ ...entry, source })));
  expect(rows).toEqual([
    { day: "2025-04-03", amount: 1250, source: "de.csv" },
    { day: "2025-03-04", amount: 1.25, source: "us.csv" },
  ]);
  expect(entries).toMatchObject([{ _source: "us.csv", _line: 3 }]);
});

test("what is no Source or pipeline is refused at once", () => {
  expect(() => pipeline("orders.csv")).toThrow(/takes a Source/);
  expect(() => concat([])).toThrow(/one or more pipelines/);
  expect(() => concat(csv("a\n"))).toThrow(/one or more pipelines/);
});

const STAGES = {
  map: (rows, k) => rows.map(({ n }) => (n % 7 === k ? JSON.parse("{") : { n: n + k })),
  flatMap: (rows, k) => rows.flatMap(({ n }) => numbered(n % k, n)),
  filter: (rows, k) => rows.filter(async ({ n }) => n % k !== 0),
  check: (rows, k) => rows.check("multiple", ({ n }) => n % k !== 0),
  warn: (rows, k) => rows.warn("odd", ({ n }) => n % k !== 1),
  enrich: (rows, k) => rows.enrich("n", { by: ({ n }) => n, lookup: async (n) => n % (k + 3) || null }),
  count: (rows, size) => rows.window({ size }, (all) => ({ n: all.reduce((sum, { n }) => sum + n, 0) })),
  time: (rows, every) => rows.window({ every, time: ({ n }) => n }, (all) => ({ n: all.length })),
};

test("any stages account for every record, and give one result whatever the batch size", async () => {
  const steps = fc.array(fc.tuple(fc.constantFrom(...Object.values(STAGES)), fc.integer({ min: 2, max: 4 })), {
    maxLength: 3,
  });
  const through = (rows, list) => list.reduce((it, [add, k]) => add(it, k), rows);
  const records = fc.array(fc.record({ n: fc.oneof({ arbitrary: fc.nat(40), weight: 8 }, fc.constant("x")) }), {
    maxLength: 30,
    size: "max",
  });
  const sizes = fc.integer({ min: 1, max: 7 });
  const holds = fc.asyncProperty(records, steps, steps, steps, sizes, async (input, trunk, left, right, size) => {
    const resultAt = async (batchSize) => {
      const sinks = [toArray(), toArray()];
      const job = through(pipeline(batched(input, batchSize)).validate(Numbered), trunk).to(
        (rows) => through(rows, left).to(sinks[0]),
        (rows) => through(rows, right).to(sinks[1]),
      );
      const { report, entries } = await runJob(job, { maxInvalid: "100%", clock: () => new Date(0) });
      expect(report.read).toBe(input.length);
      return { report: { ...report, seconds: 0 }, entries, rows: sinks.map(({ rows }) => rows) };
    };
    expect(await resultAt(size)).toEqual(await resultAt(100));
  });
  await fc.assert(holds, { seed: 4, numRuns: 500 });
});
