import { decimal, defineTable, fromRecords, pipeline, pivotLong, toArray } from "@intake/core";
import { toJson } from "@intake/core/wording";
import Ajv from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { toJsonSchema } from "./json-schema.js";

const validatorOf = (table) =>
  addFormats(new Ajv({ strict: true, allowUnionTypes: true })).compile(toJsonSchema(table).schema);

async function writtenRows(table, records) {
  const rows = [];
  await pipeline(fromRecords(records)).validate(table).to(toArray(rows)).run();
  return JSON.parse(toJson(rows));
}

const orders = defineTable(
  z.object({
    id: z.int().positive(),
    email: z.email(),
    zip: z.string().regex(/^\d{5}$/),
    status: z.enum(["paid", "pending"]),
    discount: z.number().min(0).max(1).nullable(),
    day: z.iso.date(),
    at: z.iso.datetime({ local: true }),
    items: z.array(z.object({ sku: z.string().min(2) })).max(2),
  }),
);
/** For each field, values that the Table takes and then values that it refuses. All are spelt as rows are. */
const VALUES = {
  id: [
    [1, 9007199254740991],
    [0, -1, 1.5, null],
  ],
  email: [["a@example.com"], ["a@", null]],
  zip: [["02134"], ["2134", "021345"]],
  status: [
    ["paid", "pending"],
    ["lost", null],
  ],
  discount: [
    [0, 1, 0.25, null],
    [-0.1, 1.1],
  ],
  day: [["2024-02-29"], ["2025-02-29", "2025-13-01"]],
  at: [
    ["2025-03-30T02:30:00", "2025-03-30T02:30:00Z"],
    ["2025-03-30T25:00:00", "2025-03-30T02:30:00+02:00"],
  ],
  items: [
    [[], [{ sku: "ab" }]],
    [[{ sku: "a" }], [{}], [{ sku: "ab" }, { sku: "ab" }, { sku: "ab" }]],
  ],
};

test("Ajv and the Table agree on rows with no fault, and with any one", () => {
  const isValid = validatorOf(orders);
  const good = fc.record(
    Object.fromEntries(Object.entries(VALUES).map(([key, [it]]) => [key, fc.constantFrom(...it)])),
  );
  const faults = Object.entries(VALUES).flatMap(([key, [, bad]]) => bad.map((value) => ({ [key]: value })));
  const agree = fc.property(good, (row) => {
    expect([isValid(row), orders.safeParse(row).success]).toEqual([true, true]);
    for (const fault of faults) {
      const bad = { ...row, ...fault };
      expect([fault, isValid(bad), orders.safeParse(bad).success]).toEqual([fault, false, false]);
    }
  });
  fc.assert(agree, { seed: 2020, numRuns: 30 });
  expect(toJsonSchema(orders).leftOut).toEqual([]);
});

test.each([
  { type: z.bigint(), cell: "12345678901234567890", wrong: "12.5" },
  { type: z.date(), cell: "2025-03-30", wrong: "soon" },
  { type: z.int().default(3), cell: "", wrong: undefined },
  { type: z.iso.time(), cell: "9:30", wrong: "25:00:00" },
  { type: z.iso.datetime({ offset: true }), cell: "2025-03-30 02:30+02:00", wrong: "2025-03-30" },
  { type: z.string().startsWith("A-"), cell: "A-1", wrong: "B-1" },
  { type: z.e164(), cell: "+4930123456", wrong: "030" },
  { type: z.url(), cell: "https://example.com/straße?q=a b", wrong: "example.com" },
  {
    type: z
      .string()
      .regex(/^[a-z]+$/i)
      .max(3)
      .nullable(),
    cell: "ABC",
    wrong: "ABCD",
  },
  { type: z.string().regex(/^a{b$/).regex(/^a/), cell: "a{b", wrong: "b" },
  { type: z.string().transform(Number).pipe(z.int()), cell: "7", wrong: "7" },
  { type: z.number().positive().multipleOf(0.01), cell: "19.99", wrong: -1 },
  { type: z.int().multipleOf(5), cell: "15", wrong: 7 },
  { type: z.int().min(1).catch(0), cell: "x", wrong: -1 },
  { type: z.int().min(1).default(0).describe("n"), cell: "", wrong: -1 },
  { type: z.enum(["a"]).catch(null), cell: "x", wrong: "b" },
  { type: z.bigint().default(5n), cell: "", wrong: 5 },
  { type: z.bigint().catch(5n), cell: "x", wrong: 5 },
  { type: z.email().default("").nullable(), cell: undefined, wrong: "x" },
  {
    type: z
      .string()
      .regex(/^[a-z]+$/)
      .toUpperCase()
      .max(3)
      .optional(),
    cell: "abc",
    wrong: "ABCD",
  },
  { type: z.string().length(1).toUpperCase(), cell: "ß", wrong: 1 },
  {
    type: z
      .string()
      .trim()
      .toUpperCase()
      .regex(/^[A-Z]+$/),
    cell: "abc",
    wrong: "abc",
  },
  { type: z.string().length(1).or(z.string().length(2)), cell: "🙂", wrong: "abc" },
  { type: z.email({ pattern: z.regexes.unicodeEmail }), cell: "jürgen@münchen.de", wrong: "x" },
  { type: z.email(), cell: "a@b-.de", wrong: "x" },
  { type: z.iso.duration(), cell: "PT0.5S", wrong: "x" },
  { type: z.ipv6(), cell: "::ffff:1.2.3.4", wrong: "x" },
  { type: z.stringFormat("uuid", (it) => it === "x"), cell: "x", wrong: 1 },
  { type: decimal(), cell: "1,234.500", wrong: 1234.5 },
  { type: decimal({ scale: 2 }).nullable(), cell: "1,234.5", wrong: "1.5" },
  { type: decimal({ scale: 2, precision: 4 }), cell: "-99.99", wrong: "100.00" },
  { type: decimal({ scale: 2, precision: 2 }), cell: "0.5", wrong: "1.00" },
  { type: decimal({ scale: 0, precision: 1 }), cell: "9", wrong: "10" },
])("the row that is written for $cell is valid, and $wrong is not", async ({ type, cell, wrong }) => {
  const table = defineTable(z.object({ value: type }));
  const isValid = validatorOf(table);
  const [row] = await writtenRows(table, [{ value: cell }]);
  expect([isValid(row), isValid({ value: wrong })]).toEqual([true, false]);
});

test("a value that could be anything, or absent, is allowed", async () => {
  const Row = z.object({
    id: z.int().catch(({ input }) => `bad ${typeof input}`),
    gone: z.string().transform(() => {}),
  });
  const [row] = await writtenRows(Row, [{ id: "x", gone: "x" }]);
  expect(validatorOf(Row)(row)).toBe(true);
});

test("a length counts characters as zod does", () => {
  const Row = z.object({ mark: z.string().min(2) });
  expect(validatorOf(Row)({ mark: "🙂" })).toBe(Row.safeParse({ mark: "🙂" }).success);
});

test("kept columns are allowed, and only then", async () => {
  const Row = z.object({ id: z.int() });
  const keeping = defineTable(Row, { extraColumns: "keep" });
  const [row] = await writtenRows(keeping, [{ id: "1", note: "new" }]);
  expect([validatorOf(keeping)(row), validatorOf(Row)(row)]).toEqual([true, false]);
});

test("a pivot is described by its long rows", async () => {
  const wide = z.object({ city: z.string(), jan: z.int(), feb: z.int().nullable() });
  const long = pivotLong(wide, { keep: ["city"], namesTo: "month", valuesTo: "sales" });
  const isValid = validatorOf(long);
  const rows = await writtenRows(long, [{ city: "Oslo", jan: "1", feb: "" }]);
  expect([...rows, { city: "Oslo", month: "mar", sales: 1 }].map((row) => isValid(row))).toEqual([true, true, false]);
});

test("every rule that is left out is named", () => {
  const Row = z
    .object({
      id: z.bigint().positive(),
      code: z.string().regex(/^a$/i),
      price: z.number().multipleOf(0.01),
      sum: decimal({ min: 1 }),
      word: z.string().min(2).trim(),
      plain: z.string().trim().min(2).default("ab"),
      day: z.iso.date(),
      size: z.string().transform(Number),
      box: z.object({ depth: z.number().refine((depth) => depth !== 13) }),
    })
    .refine(() => true);
  const table = defineTable(Row, {
    unique: "id",
    expect: { records: { min: 1 } },
    references: { code: ["a"] },
    columns: { day: { notInFuture: true } },
  });
  expect(toJsonSchema(table).leftOut.toSorted()).toEqual([
    'a pattern of "code"',
    'a refinement of "box.depth"',
    "a refinement of the row",
    'a transform of "size"',
    "expect.records",
    'multipleOf of "price"',
    'notInFuture of "day"',
    'the bounds of "id"',
    'the bounds of "sum"',
    'the reference of "code"',
    'the rules before a change of "word"',
    'the unique key "id"',
  ]);
});

test("a transform of the whole row is refused, where it would give a schema that allows anything", () => {
  const Row = z.object({ a: z.int() }).transform(({ a }) => ({ b: a }));
  expect(() => toJsonSchema(Row)).toThrow(expect.objectContaining({ code: "not_exportable" }));
});
