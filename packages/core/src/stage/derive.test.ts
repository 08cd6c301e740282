import { expect, test } from "vitest";
import { z } from "zod";
import { defineTable, pipeline, toArray } from "../index.js";
import { batched, csv, runJob, trial } from "./testing/trial.js";

const Line = z.object({ id: z.int(), price: z.number() });
const lines = (table = Line) => pipeline(csv("id,price\n1,2.5\n2,-1\n3,4\n")).validate(table);

test("derive adds a field, and rejects the row whose value does not fit its type", async () => {
  const { rows, entries } = await trial(lines().derive("twice", z.number().positive(), (row) => 2 * row.price));
  expect(rows).toEqual([
    { id: 1, price: 2.5, twice: 5 },
    { id: 3, price: 4, twice: 8 },
  ]);
  expect(entries).toMatchObject([
    { _line: 3, _stage: "derive:twice", _errors: [{ code: "too_small", column: "twice" }] },
  ]);
});

test.each([
  { why: "a transform", type: z.int().transform(String), compute: (row) => row.id },
  { why: "an async function", type: z.string(), compute: async (row) => String(row.id) },
  { why: "an async type", type: z.int().transform(async (id) => String(id)), compute: (row) => row.id },
  { why: "a hidden promise", type: z.int().transform((id) => Promise.resolve(`${id}`)), compute: (row) => row.id },
])("the field is what its type gives, with $why", async ({ type, compute }) => {
  const { rows } = await trial(lines().derive("code", type, compute));
  expect(rows.map((row) => row.code)).toEqual(["1", "2", "3"]);
});

test("a field that is derived in one branch is not in the rows of another", async () => {
  const [left, right] = [toArray(), toArray()];
  await runJob(lines().to((rows) => rows.derive("a", z.int(), () => 1).to(left), right));
  expect(left.rows.map((row) => Object.keys(row).join())).toEqual(Array(3).fill("id,price,a"));
  expect(right.rows.map((row) => Object.keys(row).join())).toEqual(Array(3).fill("id,price"));
});

test("rows of several shapes each keep their own keys, in order", async () => {
  const records = [{ a: 1 }, { a: 1, b: 2 }, { b: 2, a: 1 }, { n: 0, a: 1 }];
  const { rows } = await trial(pipeline(batched([...records, ...records], 3)).derive("n", z.int(), () => 7));
  expect(JSON.stringify(rows)).toBe(JSON.stringify([...records, ...records].map((it) => ({ ...it, n: 7 }))));
});

test.each([
  { field: "tax", kinds: ["id integer", "price number", "tax string"], key: ["id"] },
  { field: "price", kinds: ["id integer", "price string"], key: ["id"] },
  { field: "id", kinds: ["id string", "price number"], key: undefined },
])("a Sink is told of the fields after $field is derived", async ({ field, kinds, key }) => {
  const sink = toArray();
  const contexts = [];
  const open = (context) => contexts.push(context) && sink.open(context);
  const derived = lines(defineTable(Line, { unique: "id" })).derive(field, z.string(), () => "x");
  await runJob(derived.to({ open }));
  expect(contexts[0].fields.map((it) => `${it.key} ${it.kind}`)).toEqual(kinds);
  expect(contexts[0].key).toEqual(key);
});

test("a row's origin names its archive member and its sheet", async () => {
  const source = batched([{ a: 1 }], 1);
  async function* open() {
    for await (const it of source.open()) yield { ...it, layout: { ...it.layout, member: "q1.xlsx", sheet: "May" } };
  }
  const clock = () => new Date("2025-03-05T10:00Z");
  const { rows } = await trial(
    pipeline({ open }).map((_, origin) => origin),
    { clock },
  );
  expect(rows).toEqual([
    { source: "batches", member: "q1.xlsx", sheet: "May", line: 1, load: "2025-03-05T10:00:00.000Z" },
  ]);
});

test("derive without a type is refused before anything is read", () => {
  expect(() => lines().derive("net", (row) => row.price)).toThrow(/a field, a zod type and a function/);
});
