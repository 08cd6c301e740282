import { decimal, defineTable } from "@intake/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { toTableSchema } from "./table-schema.js";

const exportOf = (type, options) =>
  toTableSchema(defineTable(z.object({ value: type }), { columns: { value: options } }));
const required = true;

test.each([
  { given: z.int(), want: { type: "integer", constraints: { required } } },
  { given: z.int().positive().lt(10), want: { type: "integer", constraints: { required, minimum: 1, maximum: 9 } } },
  { given: z.bigint(), want: { type: "integer", constraints: { required } } },
  {
    given: z.number().min(0).max(9).nullable(),
    options: { decimal: ",", unit: "€", nulls: ["?"] },
    want: {
      type: "number",
      decimalChar: ",",
      bareNumber: false,
      missingValues: ["", "?", "NA", "N/A", "null", "NULL", "-"],
      constraints: { minimum: 0, maximum: 9 },
    },
  },
  { given: z.string().nullable().describe("Free text"), want: { type: "string", description: "Free text" } },
  { given: z.string().length(2).nullable(), want: { type: "string", constraints: { minLength: 2, maxLength: 2 } } },
  {
    given: z.number().max(0.07),
    options: { unit: "%" },
    want: { type: "number", bareNumber: false, constraints: { required, maximum: 7 } },
  },
  {
    given: z.int().min(1).nullable(),
    want: { type: "integer", missingValues: expect.any(Array), constraints: { minimum: 1 } },
  },
  { given: z.email(), want: { type: "string", format: "email", constraints: { required } } },
  { given: z.enum(["NA", "EU"]).optional(), want: { type: "string", constraints: { enum: ["NA", "EU"] } } },
  { given: z.literal([1, 2]), want: { type: "integer", constraints: { required, enum: [1, 2] } } },
  {
    given: z.iso.date(),
    options: { format: "DD.MM.YY" },
    want: { type: "date", format: "%d.%m.%y", constraints: { required } },
  },
  {
    given: z.iso.datetime({ local: true }),
    options: { format: "M/D/YYYY" },
    want: { type: "datetime", format: "%m/%d/%Y %H:%M:%S", constraints: { required } },
  },
  {
    given: z.iso.datetime({ local: true }),
    options: { format: "YYYYMMDDHHmm" },
    want: { type: "datetime", format: "any", constraints: { required } },
  },
  { given: z.array(z.int()).min(1), want: { type: "array", constraints: { required, minLength: 1 } } },
])("a field becomes $want", ({ given, options, want }) => {
  const { schema, leftOut } = exportOf(given, options);
  expect([schema.fields, leftOut]).toStrictEqual([[{ name: "value", ...want }], []]);
});

test.each([
  { given: /^\d{5}$/, want: "\\d{5}" },
  { given: /^(?:A|B)-[\w$^]+$/, want: "(A|B)-[\\w$^]+" },
  { given: /\d{5}/, want: undefined },
  { given: /^a|b$/, want: undefined },
  { given: /^(?!0)\d+$/, want: undefined },
  { given: /^a+?$/, want: undefined },
  { given: /^a\$/, want: undefined },
  { given: /^[a-z]+$/i, want: undefined },
])("the pattern $given is $want in XML Schema's syntax", ({ given, want }) => {
  const { schema, leftOut } = exportOf(z.string().regex(given));
  expect(schema.fields[0].constraints.pattern).toBe(want);
  expect(leftOut).toEqual(want ? [] : ['a pattern of "value"']);
});

test("a strict bound on a fraction becomes an inclusive one, and says so", () => {
  const { schema, leftOut } = exportOf(z.number().positive());
  expect(schema.fields[0].constraints).toEqual({ required, minimum: 0 });
  expect(leftOut).toEqual(['the strictness of a bound of "value"']);
});

test("fields and keys go by the file's headers", () => {
  const table = defineTable(z.object({ id: z.int(), shop: z.string(), till: z.int() }), {
    columns: { id: { header: ["Order ID", "Order No"] }, shop: { header: "Shop" } },
    unique: [["id"], ["shop", "till"]],
  });
  const { fields, uniqueKeys } = toTableSchema(table).schema;
  expect(fields.map(({ name, constraints }) => [name, constraints.unique])).toEqual([
    ["Order ID", true],
    ["Shop", undefined],
    ["till", undefined],
  ]);
  expect(uniqueKeys).toEqual([["Shop", "till"]]);
});

test.each([
  { b: z.int(), extraColumns: "error", want: "equal" },
  { b: z.int(), extraColumns: "warn", want: "subset" },
  { b: z.int().optional(), extraColumns: "error", want: "superset" },
  { b: z.int().optional(), extraColumns: "warn", want: "partial" },
])("fieldsMatch is $want", ({ b, extraColumns, want }) => {
  expect(toTableSchema(defineTable(z.object({ a: z.int(), b }), { extraColumns })).schema.fieldsMatch).toBe(want);
});

test("decimals, units and a file's own words are stated, and the other options are named", () => {
  const Row = z.object({
    sum: decimal({ scale: 2, min: "0.01", max: "12345678901234567890.5" }),
    currency: z.string(),
    state: z.enum(["on", "off"]),
    paid: z.boolean(),
    at: z.iso.datetime(),
  });
  const columns = {
    sum: { negative: "DR", decimal: "," },
    currency: { unitOf: "sum" },
    state: { values: { An: "on" } },
    paid: { values: { bezahlt: true } },
    at: { format: "epoch-seconds" },
  };
  const { schema, leftOut } = toTableSchema(defineTable(Row, { columns, timeZone: "Europe/Berlin" }));
  expect(schema.fields).toMatchObject([
    {
      name: "sum",
      type: "number",
      bareNumber: false,
      constraints: { minimum: 0.01, maximum: "12345678901234567890,5" },
    },
    { name: "state", constraints: { enum: ["on", "off", "An"] } },
    { name: "paid", trueValues: expect.arrayContaining(["true", "bezahlt"]) },
    { name: "at", type: "number" },
  ]);
  expect(leftOut.toSorted()).toEqual([
    'negative of "sum"',
    'the format of "at"',
    'the scale of "sum"',
    "timeZone of the Table",
    'unitOf of "currency"',
  ]);
});
