import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import * as mini from "zod/mini";
import { decimal, defineTable, fromCsv, parse } from "../index.js";

const orUndefined = (cell) => (cell === "" ? undefined : cell);
const blank = z.literal("");
const withId = (type) => z.object({ id: z.int(), name: z.string(), it: type });

/** The value that a file gives the field, or the code of its error. */
async function outcomeOf(type, text) {
  const { rows, errors } = await parse(text, withId(type));
  return rows.length > 0 ? rows[0].it : { code: errors[0].code };
}
const REQUIRED = { code: "required" };

describe("an empty cell", () => {
  test.each([
    ["a literal", z.email().or(blank), ""],
    ["a literal beside a number", z.number().or(blank), ""],
    ["a literal after a transform", z.email().transform(String).or(blank), ""],
    ["a literal that is transformed", blank.transform(() => 0).or(z.coerce.number()), 0],
    ["a literal in a pipe", z.string().trim().pipe(z.url().or(blank)), ""],
    ["a member", z.enum(["", "a"]), ""],
    ["a length of 0", z.url().or(z.string().length(0)), ""],
    ["a literal that is optional too", z.email().or(blank).optional(), undefined],
    ["a preprocess", z.preprocess(orUndefined, z.string().optional()), undefined],
    ["a preprocess of a coerced number", z.preprocess(orUndefined, z.coerce.number().optional()), undefined],
    ["a preprocess with a default", z.preprocess(orUndefined, z.string().default("none")), "none"],
    ["a default around a preprocess", z.preprocess(Number, z.number()).default(1), 1],
    ["a preprocess that expects text", z.preprocess((it) => (it === "" ? null : Number(it)), z.int().nullable()), null],
    ["one that expects null", z.preprocess((it) => (it === null ? null : Number(it)), z.int().nullable()), null],
    ["one that throws on null", z.preprocess((it) => it.trim() || null, z.string().nullable()), null],
    ["one that awaits", z.preprocess(async (it) => it.trim() || null, z.string().nullable()), null],
    ["one that spells its input", z.preprocess(String, z.string()), ""],
    ["one that makes a date", z.preprocess((it) => new Date(it), z.date()), { code: "invalid_type" }],
    ["a transform to null", z.string().transform((it) => it || null), null],
    ["one in zod/mini", mini.pipe(mini.transform(orUndefined), mini.optional(mini.string())), undefined],
    ["plain text", z.string(), REQUIRED],
    ["text that is transformed", z.string().transform((it) => it.toUpperCase()), REQUIRED],
    ["a transform that would give 0", z.string().transform(Number), REQUIRED],
    ["a coercion that would give 0", z.coerce.number().or(blank), REQUIRED],
  ])("under %s", async (_, type, want) => {
    expect(await outcomeOf(type, "id,name,it\n1,Ann,\n")).toEqual(want);
    expect(await outcomeOf(type, "id,name,it\n1,Ann,\\N\n")).toEqual(want);
  });

  test("passes only the kind of row that names it", async () => {
    const kind = (name, note) => z.object({ kind: z.literal(name), id: z.int(), note });
    const Row = z.discriminatedUnion("kind", [kind("a", z.email().or(blank)), kind("b", z.string())]);
    expect((await parse("kind,id,note\nb,1,\n", Row)).errors).toMatchObject([REQUIRED]);
  });

  test("is not JSON's null or absent key, which reach a preprocess as they do in zod", async () => {
    const spelt = z.preprocess(String, z.string());
    expect(await outcomeOf(spelt, '{"id":1,"name":"Ann","it":null}')).toBe("null");
    expect(await outcomeOf(spelt, '{"id":1,"name":"Ann"}')).toBe("undefined");
    expect(await outcomeOf(z.email().or(blank), '{"id":1,"name":"Ann","it":null}')).toEqual(REQUIRED);
  });

  test("is the only reason to try a type's function on empty text", async () => {
    const seen = vi.fn((it) => it || null);
    await parse("id,name,it\n1,Ann,a\n", withId(z.string().transform(seen)));
    expect(new Set(seen.mock.calls.map(([it]) => it))).toEqual(new Set(["a"]));
  });
});

test("a preprocess of an optional type needs no column", async () => {
  expect(await outcomeOf(z.preprocess(orUndefined, z.string().optional()), "id,name\n1,Ann\n")).toBeUndefined();
});

test("text beside a literal may have a rule that awaits", async () => {
  const type = z
    .email()
    .refine(async (it) => it.startsWith("a"))
    .or(blank);
  const { rows, errors } = await parse("id,name,it\n1,Ann,a@b.co\n2,Bo,\n3,Cy,c@b.co\n", withId(type));
  expect([rows.map((row) => row.it), errors.map(({ line }) => line)]).toEqual([["a@b.co", ""], [4]]);
});

test("an intersection of objects is a row", async () => {
  const Row = z.object({ id: z.int() }).and(z.object({ price: z.number() }));
  expect((await parse("Price,ID\n1.5,7\n", Row)).rows).toEqual([{ id: 7, price: 1.5 }]);
});

describe("a catchall", () => {
  const Sales = z.object({ shop: z.string() }).catchall(z.number());

  test("reads each other column as its type, and names the cell that fails", async () => {
    const { rows, errors } = await parse("Shop;Jan;Feb\nA;1,5;x\n", Sales);
    expect(rows).toEqual([]);
    expect(errors[0]).toMatchObject({ line: 2, column: "Feb", value: "x", code: "invalid_number" });
    expect((await parse("Shop;Jan;Feb\nA;1,5;1.234,5\n", Sales)).rows).toEqual([{ shop: "A", Jan: 1.5, Feb: 1234.5 }]);
  });

  test("refuses a column with two meanings", async () => {
    await expect(parse("Shop;Jan\nA;1,234\n", Sales)).rejects.toMatchObject({ code: "ambiguous_number" });
  });

  test("loses no column to a field's key or to the prototype", async () => {
    const table = defineTable(Sales, { columns: { shop: { header: "Store" } } });
    const { rows } = await parse("Store,shop,__proto__,constructor\nA,1,2,3\n", table);
    expect(rows).toEqual([{ shop: "A", shop_2: 1, __proto___2: 2, constructor: 3 }]);
  });

  test("keeps every digit of a decimal in JSON", async () => {
    const { rows } = await parse('{"a":0.12345678901234567891}', z.object({}).catchall(decimal()));
    expect(rows).toEqual([{ a: "0.12345678901234567891" }]);
  });
});

describe("a title", () => {
  const titled = (title) => z.string().meta({ title }).optional();
  const rowOf = async (shape, text) => (await parse(text, z.object(shape))).rows[0];

  test("finds its column in a run, in safeParse and in inspect", async () => {
    const table = defineTable(z.object({ a: titled("Net weight"), b: z.preprocess(orUndefined, titled("Colour")) }));
    const text = "Stock list\nNET WEIGHT,Colour\nlight,red\n";
    expect((await parse(text, table)).rows).toEqual([{ a: "light", b: "red" }]);
    expect(table.safeParse({ "Net weight": "light" }).data).toEqual({ a: "light" });
    expect((await table.inspect(fromCsv(Buffer.from(text)))).mapping[1]).toMatchObject({ header: "Colour" });
  });

  test("comes after the field's own name, however loosely that matches", async () => {
    expect(await rowOf({ fullName: titled("Title") }, "Title,FULL NAME\nDr,Ann\n")).toEqual({ fullName: "Ann" });
  });

  test("takes no column that another field could mean", async () => {
    const id = z.int();
    expect(await rowOf({ id, a: titled("Name"), name: z.string() }, "id,Name\n1,x\n")).toEqual({ id: 1, name: "x" });
    expect(await rowOf({ id, a: titled("Sum"), b: titled("Sum") }, "id,Sum\n1,x\n")).toEqual({ id: 1 });
  });
});

const TEXT_TYPES = [
  z.string(),
  z.string().min(2).max(6),
  z.string().regex(/^\d+$/),
  z.string().toLowerCase(),
  z.string().refine((text) => text.length % 2 === 0),
  z.email(),
  z.url(),
  z.uuid(),
  z.ipv4(),
  z.iso.duration(),
  z.templateLiteral(["A-", z.int()]),
  z.stringbool(),
  z.coerce.string(),
  z.string().and(z.string().min(3)),
  z.custom((it) => String(it).includes("a")),
];
const WRAPPERS = [
  (it) => it,
  (it) => it.optional(),
  (it) => it.nullable(),
  (it) => it.default("none"),
  (it) => it.catch("bad"),
  (it) => it.readonly(),
  (it) => it.or(blank),
  (it) => it.or(z.email()),
  (it) => it.transform((value) => [value]),
  (it) => z.lazy(() => it),
  (it) => z.preprocess(orUndefined, it),
  (it) => z.string().toUpperCase().pipe(it),
];
const SAMPLES = [
  "007",
  "1,234",
  "1e3",
  "A-7",
  "yes",
  "P1D",
  "10.0.0.1",
  "01/02/2025",
  "ann@example.com",
  '="7"',
  "[1]",
];

test("a Table and its zod object give the same verdict on text that is filled, trimmed and no null mark", async () => {
  const type = fc
    .tuple(fc.constantFrom(...TEXT_TYPES), fc.array(fc.constantFrom(...WRAPPERS), { maxLength: 2 }))
    .map(([inner, wrappers]) => wrappers.reduce((it, wrap) => wrap(it), inner));
  const cell = fc
    .oneof(fc.constantFrom(...SAMPLES, "NA", "null", "https://example.com/a"), fc.string({ unit: "grapheme" }))
    .filter((text) => text !== "" && text === text.trim() && text !== "\\N");
  const verdicts = { true: 0, false: 0 };
  const agree = fc.asyncProperty(type, type, cell, cell, async (a, rest, first, second) => {
    const schema = z.object({ a }).catchall(rest);
    const record = { a: first, b: second };
    const { success, data } = schema.safeParse(record);
    verdicts[success]++;
    const own = defineTable(schema).safeParse(record);
    expect([own.success, own.data]).toEqual([success, data]);
    // In delimited text an apostrophe may guard a formula, and then comes off.
    if (first.startsWith("'") || second.startsWith("'")) return;
    const line = [first, second].map((text) => `"${text.replaceAll('"', '""')}"`);
    const { rows } = await parse(`a,b\n${line}\n`, schema, { delimiter: ",", quote: '"', escape: '"', footers: false });
    expect(rows).toEqual(success ? [data] : []);
  });
  await fc.assert(agree, { seed: 4180, numRuns: 600 });
  expect(Math.min(verdicts.true, verdicts.false)).toBeGreaterThan(60);
});
