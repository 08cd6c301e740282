import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { choiceOf, defineTable, fromFile } from "../index.js";
import { load } from "../testing/load.js";

const Item = z.object({ id: z.int(), name: z.string().optional() });
const ITEMS = [
  { id: 1, name: "a" },
  { id: 2, name: "b" },
];
const read = (document, table, options) =>
  load(typeof document === "string" ? document : JSON.stringify(document), table, { name: "in.json", ...options });
const PADDING = Array(9000).fill({ note: "x".repeat(40) });
/** With this, a file past the head counts as too large to be one record. */
const small = { limits: { recordBytes: 1000 } };

test.each([
  { why: "the one list", document: { count: 2, data: ITEMS, next: null } },
  { why: "a list deeper down", document: { meta: { tags: ["x"] }, result: { page: { items: ITEMS } } } },
  { why: "beside an empty list", document: { errors: [], data: ITEMS } },
  { why: "on one line with a line end", document: `${JSON.stringify({ data: ITEMS })}\r\n` },
  { why: "under odd keys", document: `{"a\\"]" : "}[" ,\n"d\\u0061ta"\n:\n${JSON.stringify(ITEMS)}}` },
])("the records are $why, with a Table and without", async ({ document }) => {
  for (const table of [Item, undefined]) expect((await read(document, table)).rows).toEqual(ITEMS);
});

test.each([
  { why: "has none of its columns", other: [{ href: "x" }] },
  { why: "has only half as many", other: [{ id: 9, href: "x" }] },
])("a Table passes over a list that $why", async ({ other }) => {
  expect((await read({ links: other, data: ITEMS, more: other }, Item)).rows).toEqual(ITEMS);
});

test("several lists stop the run and are listed, and a path picks one", async () => {
  const document = { added: ITEMS.slice(0, 1), old: { items: ITEMS } };
  for (const table of [Item, undefined]) {
    const error = await read(document, table).catch((it) => it);
    expect(error.message).toContain('"old.items" (line 1, 2 items with "id", "name")');
    expect([error.code, choiceOf(error).among.map(({ value }) => value)]).toEqual([
      "several_lists",
      ["added", "old.items"],
    ]);
  }
  for (const records of ["old.items", "$.old.items[*]", ".old.items[]", "/old/items"])
    expect((await read(document, Item, { records })).rows).toEqual(ITEMS);
  expect((await read(document, defineTable(Item, { records: "added" }))).rows).toEqual([ITEMS[0]]);
  expect((await read({ data: { user: ITEMS[0] } }, Item, { records: "data.user" })).rows).toEqual([ITEMS[0]]);
  expect((await read(document, undefined, { records: "." })).rows).toEqual([document]);
});

test("an object that has a field of the Table is one record, wherever that field stands", async () => {
  for (const document of [
    { id: 7, data: ITEMS },
    { data: ITEMS, id: 7 },
  ]) {
    const { rows, report } = await read(document, Item);
    expect(rows).toEqual([{ id: 7 }]);
    expect(report.warnings.map(({ code }) => code)).toContain("records_assumed");
  }
  const plain = { id: 7, tags: ["a"], none: [] };
  expect((await read(plain)).rows).toEqual([plain]);
});

test.each([
  ["in.jsonl", 1, undefined],
  ["in.json", 2, undefined],
  ["in.json", 2, 1],
])("lines and runs of objects are never unwrapped: %s with %i", async (name, count, indent) => {
  const text = `${JSON.stringify({ data: ITEMS }, null, indent)}\n`.repeat(count);
  expect((await read(text, undefined, { name })).rows).toEqual(Array(count).fill({ data: ITEMS }));
  await expect(read(text, undefined, { name, records: "data" })).rejects.toThrow("leave out `records`");
});

test("a Table's path leaves a bare array alone, and fails a reply that lacks it", async () => {
  const pinned = defineTable(Item, { records: "data" });
  expect((await read(ITEMS, pinned)).rows).toEqual(ITEMS);
  for (const reply of [{ error: "expired" }, { data: null }, { deleted: ITEMS }])
    await expect(read(reply, pinned)).rejects.toMatchObject({ code: "records_not_found" });
  await expect(read({ data: [], errors: [{ message: "x" }] }, Item)).rejects.toMatchObject({
    code: "records_not_found",
  });
});

test("an empty list is a run with no records, which warns unless the path is pinned", async () => {
  const codes = async (table) => {
    const { report } = await read({ count: 0, data: [] }, table);
    return [report.read, ...report.warnings.map(({ code }) => code)];
  };
  expect([await codes(Item), await codes(defineTable(Item, { records: "data" }))]).toEqual([
    [0, "records_assumed"],
    [0],
  ]);
});

test.each([
  ["no object", "null", "not_an_object"],
  ["a wrong value", '{"id": "x"}', "invalid_number"],
  ["a lost quote", '{"id": 5, "name": "a}', "invalid_json"],
  ["a lost brace", '{"id": 5, "name": "a"', "invalid_json"],
  ["a lost inner brace", '{"id": 5, "to": {"zip": 1}', "invalid_json"],
  ["a lost inner bracket", '{"id": 5, "to": {"id": 8}, {"id": 9}]', "invalid_json"],
])("an item with %s costs only itself", async (_, item, code) => {
  const { values, rejected } = await read(`{"data": [\n  ${item},\n  {"id": 1},\n  ${item},\n  {"id": 2}\n]}`, Item);
  expect([values, rejected]).toEqual([
    [[1], [2]],
    [`2:${code}`, `4:${code}`],
  ]);
});

test("a wrapper that is cut short or broken fails the run", async () => {
  await expect(read('{"data": [{"id": 1}, {"id"', Item)).rejects.toMatchObject({ code: "cut_short" });
  await expect(read('{"data": [{"id": 1}], "next": ', Item)).rejects.toMatchObject({ code: "cut_short" });
  await expect(read('{"data": [{"id": 1}],\n{"id": 2}]}', Item)).rejects.toThrow("in.json:2: the object around");
});

test("a reply that is larger than any record is streamed, and what comes late still counts", async () => {
  const many = Array.from({ length: 40_000 }, (_, id) => ({ id }));
  expect((await read({ data: many, end: true }, Item, small)).rows).toEqual(many);
  expect((await read({ log: PADDING, data: many }, Item, small)).rows).toEqual(many);
  expect((await read({ log: PADDING, data: many }, undefined, { ...small, records: "data" })).rows).toEqual(many);
  for (const late of [{ more: ITEMS }, { more: [{ id: 1 }] }, { id: 7 }])
    await expect(read({ data: many, ...late }, Item, small)).rejects.toMatchObject({ code: "several_lists" });
});

test("the layout pins the path, and names the keys that are left out", async () => {
  const document = { status: "ok", result: { total: 2, items: ITEMS }, meta: { page: 1 } };
  const source = fromFile(Buffer.from(JSON.stringify(document)), { name: "in.json" });
  const { layout } = (await source.open({ signal: new AbortController().signal })[Symbol.asyncIterator]().next()).value;
  expect(layout.findings).toMatchObject({
    pins: { records: "result.items" },
    doubts: [{ text: expect.stringContaining('left out: "status", "meta", "result.total".') }],
  });
});

test("any wrapper gives its items with their lines, wherever a batch ends", async () => {
  const scalars = fc.dictionary(fc.string(), fc.oneof(fc.string(), fc.nat(), fc.array(fc.string())));
  const agrees = fc.asyncProperty(
    scalars,
    fc.array(scalars, { minLength: 1 }),
    fc.nat(2),
    fc.nat(300),
    async (beside, items, indent, shift) => {
      const document = { pad: ["x".repeat(262_100 - shift)], before: beside, data: [...items, 7], after: beside };
      const text = JSON.stringify(document, null, indent);
      const { rows, rejected } = await read(text);
      expect(rows).toEqual(JSON.parse(JSON.stringify(items)));
      const line = text.slice(0, text.search(/7\s*\],\s*"after"/)).split("\n").length;
      expect(rejected).toEqual([`${line}:not_an_object`]);
    },
  );
  await fc.assert(agrees, { seed: 8259, numRuns: 150 });
});
