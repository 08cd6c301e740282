import { expect, test } from "vitest";
import { z } from "zod";
import { defineTable, fromRecords, IntakeError, pipeline } from "../index.js";
import { csv, trial } from "./testing/trial.js";

const numbers = () => pipeline(csv("n,name\n1,a\n2,b\n3,c\n")).validate(z.object({ n: z.int(), name: z.string() }));
const failOnTwo = (result) => (row) => {
  if (row.n === 2) throw new Error("not two");
  return result(row);
};
// biome-ignore lint/suspicious/noThenProperty: it stands for a query builder
const thenable = (value) => ({ then: (resolve) => resolve(value) });

test("callbacks get the row's source and line, after any number of stages", async () => {
  const { rows } = await trial(
    numbers()
      .filter(({ n }) => n > 1)
      .flatMap(({ n }) => [n, n])
      .map((n, { source, line }) => `${n} ${source}:${line}`),
  );
  expect(rows).toEqual(["2 in.csv:3", "2 in.csv:3", "3 in.csv:4", "3 in.csv:4"]);
});

test.each([
  { stage: "map", add: (rows) => rows.map(failOnTwo((row) => row)) },
  { stage: "map", add: (rows) => rows.map(async (row) => failOnTwo((it) => it)(row)) },
  { stage: "flatMap", add: (rows) => rows.flatMap(failOnTwo((row) => [row])) },
  { stage: "filter", add: (rows) => rows.filter(failOnTwo(() => true)) },
  { stage: "check:odd", add: (rows) => rows.check("odd", failOnTwo(Boolean)) },
  { stage: "enrich:x", add: (rows) => rows.enrich("x", { by: failOnTwo(() => "k"), from: { k: 1 } }) },
  { stage: "window", add: (rows) => rows.window({ size: 1 }, ([row]) => failOnTwo((it) => it)(row)) },
])("a throw in $stage rejects that row, with its line and text", async ({ stage, add }) => {
  const { rows, entries } = await trial(add(numbers()));
  expect(rows.map(({ n }) => n)).toEqual([1, 3]);
  expect(entries).toMatchObject([
    { _stage: stage, _line: 3, _raw: "2,b", _errors: [{ code: "stage_threw", message: "not two" }] },
  ]);
});

test("a named function names its stage, and an IntakeError keeps its code", async () => {
  function price(row) {
    if (row.n === 2) throw new IntakeError("no_price", "It has no price.");
    return row;
  }
  const { entries } = await trial(numbers().map(price));
  expect(entries).toMatchObject([{ _stage: "map:price", _errors: [{ code: "no_price" }] }]);
});

test("filtered, rejected and warned rows are each counted on their own", async () => {
  const { report, entries } = await trial(
    numbers()
      .warn("small", ({ n }) => n > 2)
      .filter(({ n }) => n !== 1)
      .check(
        "even",
        ({ n }) => n % 2 === 1,
        ({ name }) => `${name} is even.`,
      ),
  );
  expect(report).toMatchObject({ read: 3, accepted: 1, rejected: 1, filtered: 1, written: 1 });
  expect(report.warnings).toMatchObject([{ code: "small", count: 2, examples: [{ line: 2 }, { line: 3 }] }]);
  expect(entries[0]._errors).toEqual([{ code: "even", message: "b is even." }]);
});

test("a result that can be awaited is, though it is no Promise", async () => {
  const { rows } = await trial(
    numbers()
      .filter(({ n }) => thenable(n === 2))
      .map(({ name }) => thenable(name)),
  );
  expect(rows).toEqual(["b"]);
});

test("flatMap counts records, not rows, and a generator that throws leaves nothing behind", async () => {
  const { rows, report } = await trial(
    numbers().flatMap(function* ({ n }) {
      if (n === 1) return;
      yield* [n, n];
      if (n === 2) throw new Error("late");
    }),
  );
  expect(rows).toEqual([3, 3]);
  expect(report).toMatchObject({ filtered: 1, rejected: 1, accepted: 1, written: 2 });
});

test.each([
  { add: (rows) => rows.map(() => undefined), message: /map returned nothing/ },
  { add: (rows) => rows.flatMap(({ name }) => name), message: /must return a list/ },
  { add: (rows) => rows.window({ size: 2 }, () => {}), message: /returned nothing/ },
])("a callback's wrong result is named: $message", async ({ add, message }) => {
  await expect(trial(add(numbers()))).rejects.toThrow(message);
});

test("a stage that changes an unvalidated row does not change its quarantine entry", async () => {
  const rows = pipeline(fromRecords([{ n: 1 }, { n: 2 }])).map((row) => Object.assign(row, { n: row.n * 10 }));
  const { entries } = await trial(rows.check("small", ({ n }) => n < 20));
  expect(entries).toMatchObject([{ _raw: '{"n":2}', _record: { n: 2 } }]);
});

test("a sensitive cell is masked in what later stages say of it", async () => {
  const cards = defineTable(z.object({ card: z.string(), n: z.int() }), { columns: { card: { sensitive: true } } });
  const { report } = await trial(
    pipeline(csv("card,n\n4111-1111,1\n5500-0000,2\n"))
      .validate(cards)
      .enrich("bank", { by: ({ card }) => card, from: { "5500-0000": "B" } }),
  );
  expect(report.errors).toMatchObject([{ code: "lookup_miss" }]);
  expect(JSON.stringify(report)).not.toContain("4111");
});
