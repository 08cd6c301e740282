import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { decimal, defineTable, fromFile, fromQuarantine, parse, pipeline, toArray } from "../index.js";
import { load } from "../testing/load.js";

const Item = z.object({ id: z.int(), name: z.string() });
const ITEMS = [
  { id: 1, name: "a" },
  { id: 2, name: "b" },
  { id: 3, name: "c" },
];
const COLUMNS = { id: [1, 2, 3], name: ["a", "b", "c"] };
const LISTS = ITEMS.map(Object.values);
const textOf = (document) => (typeof document === "string" ? document : JSON.stringify(document));
const read = (document, table?, options?) => load(textOf(document), table, { name: "in.json", ...options });
const linesOf = (values) => values.map((value) => `${JSON.stringify(value)}\n`).join("");
/** With this, a file past the head counts as too large to be one record. */
const small = { limits: { recordBytes: 1000 } };

async function findingsOf(document) {
  const source = fromFile(Buffer.from(textOf(document)), { name: "in.json" });
  const { value } = await source.open({ signal: new AbortController().signal })[Symbol.asyncIterator]().next();
  return { ...value.layout.findings?.pins, doubts: value.layout.findings?.doubts?.map(({ code }) => code) ?? [] };
}

test.each([
  { why: "columns", document: COLUMNS },
  { why: "wrapped columns", document: { city: "x", hourly: COLUMNS } },
  { why: "lists", document: [["id", "name"], ...LISTS] },
  { why: "wrapped lists", document: { range: "A1", values: [["id", "name"], ...LISTS] } },
  { why: "lists beside their names", document: { columns: ["id", "name"], index: [0, 1, 2], data: LISTS } },
  { why: "lists beside described columns", document: { cols: [{ name: "id" }, { name: "name" }], rows: LISTS } },
  { why: "lines of lists", document: linesOf([["id", "name"], ...LISTS]) },
  { why: "lines of lists as JSONL", document: linesOf([["id", "name"], ...LISTS]), name: "in.jsonl" },
])("$why are a table, with a Table and without, and with no name", async ({ document, name = "in.json" }) => {
  for (const table of [Item, undefined]) expect((await read(document, table, { name })).rows).toEqual(ITEMS);
  expect((await parse(textOf(document), Item)).rows).toEqual(ITEMS);
});

test.each([
  { why: "ids", document: '{"9": {"id": 1, "name": "a"}, "4": {"id": 2, "name": "b"}}', keys: ["9", "4"] },
  { why: "words in a wrapper", document: { users: { 'a"': ITEMS[0], é: ITEMS[1] } }, keys: ['a"', "é"] },
  { why: "a data frame's index", document: { id: { 0: 1, 1: 2 }, name: { 0: "a", 1: "b" } }, keys: ["0", "1"] },
])("records under $why keep their key", async ({ document, keys }) => {
  for (const table of [Item.extend({ _key: z.string() }), undefined])
    expect((await read(document, table)).rows).toEqual(keys.map((_key, i) => ({ _key, ...ITEMS[i] })));
});

test.each([
  { document: COLUMNS, table: z.object({ id: z.array(z.int()), name: z.array(z.string()) }) },
  { document: { id: [1], name: ["a", "b"] }, table: z.object({ id: z.array(z.int()), name: z.unknown() }) },
  { document: { billing: ITEMS[0], shipping: ITEMS[1] }, table: z.object({ billing: Item, shipping: Item }) },
  { document: { id: 7, to: { billing: ITEMS[0], shipping: ITEMS[1] } } },
  { document: { user: ITEMS[0], place: { zip: "1", city: "x" } } },
  { document: { id: 7, tags: ["a", "b"], sizes: [1, 2] } },
  {
    document: {
      type: "Polygon",
      coordinates: [
        [
          [1, 2],
          [3, 4],
        ],
      ],
    },
  },
])("$document stays one record", async ({ document, table }) => {
  expect((await read(document, table)).rows).toEqual([document]);
});

test.each([
  { document: { 1: ITEMS[0], 2: ITEMS[1] }, want: { records: "*", doubts: [] } },
  { document: { billing: ITEMS[0], shipping: ITEMS[1] }, want: { records: "*", doubts: ["doubtful_shape"] } },
  { document: { a: [1, 2, 3, 4], b: [1, 2, 3, 4] }, want: { records: "*[i]", doubts: [] } },
  { document: { a: [1, 2], b: [1, 2] }, want: { records: "*[i]", doubts: ["doubtful_shape"] } },
  { document: { city: "x", hourly: COLUMNS }, want: { records: "hourly.*[i]", doubts: ["keys_left_out"] } },
  { document: { count: 3, ...COLUMNS }, want: { doubts: ["doubtful_shape"] } },
  {
    document: [
      [7, "unknown"],
      [8, 5],
    ],
    want: { headerRows: 0, doubts: [] },
  },
  {
    document: [
      ["land", 2024],
      ["Peru", 5],
      ["Chad", null],
    ],
    want: { headerRows: 0, doubts: [] },
  },
  {
    document: [
      ["rank", 2024],
      [1, 5],
    ],
    want: { headerRows: 1, doubts: [] },
  },
  { document: LISTS, want: { headerRows: 0, doubts: [] } },
])("$document pins and asks $want", async ({ document, want }) => {
  expect(await findingsOf(document)).toEqual(want);
});

test("a pin reads a file that is too small to show its shape", async () => {
  const rows = async (document, options) => (await read(document, defineTable(Item, options))).rows;
  expect(await rows({ x: ITEMS[0] }, { records: "*" })).toEqual([ITEMS[0]]);
  expect(await rows({}, { records: "*" })).toEqual([]);
  expect(await rows({ id: [], name: [] }, { records: "*[i]" })).toEqual([]);
  expect(await rows(LISTS, { headerRows: 0 })).toEqual(ITEMS);
  await expect(rows({ error: "expired" }, { records: "*[i]" })).rejects.toMatchObject({ code: "records_not_found" });
});

describe("columns", () => {
  test.each([
    ["of unequal length", { ...COLUMNS, name: ["a", "b"] }, '"name" has 2 items and "id" has 3'],
    ["of one name", '{"id": [1, 3], "name": ["a", "b"], "id": [2, 4]}', "is there twice"],
  ])("%s fail the run", async (_, document, message) => {
    for (const table of [Item, undefined]) await expect(read(document, table)).rejects.toThrow(message);
  });

  test("fail the run where they are cut short, or too large to hold", async () => {
    const pinned = defineTable(Item, { records: "*[i]" });
    await expect(read('{"id": [1], "name": ["a"', pinned)).rejects.toMatchObject({ code: "cut_short" });
    const large = { id: Array(200_000).fill(1), name: Array(200_000).fill("a") };
    for (const table of [pinned, undefined]) await expect(read(large, table, small)).rejects.toThrow("read whole");
    expect((await read(large, pinned)).rows).toHaveLength(200_000);
  });

  test("keep each digit", async () => {
    const Row = z.object({ id: z.bigint(), price: decimal() });
    expect((await read('{"id": [9007199254740993], "price": [12.50]}', Row, { records: "*[i]" })).values).toEqual([
      [9007199254740993n, "12.50"],
    ]);
  });
});

test("a bad record costs only itself", async () => {
  const keyed = '{"1": {"id": 1, "name": "a"},\n"2": null,\n"3": {"id": 3, "_key": "4"},\n"4": {"id": 4, "name": x}}';
  expect((await read(keyed)).rejected).toEqual(["2:not_an_object", "3:ambiguous_column", "4:invalid_json"]);
  const lists = linesOf([["id", "name"], ...LISTS, [4], [5, "e", 6], { id: 6 }, [7, "g", null]]);
  const { rows, rejected } = await read(lists, Item);
  expect([rows.length, ...rejected]).toEqual([4, "5:short_record", "6:too_many_cells", "7:not_an_object"]);
});

test("lists that often leave out their last cells are padded", async () => {
  const { values, report } = await read(
    [["id", "name"], [1], [2], [3, "c"]],
    Item.extend({ name: z.string().nullable() }),
  );
  expect([values, report.warnings[0].code]).toEqual([
    [
      [1, null],
      [2, null],
      [3, "c"],
    ],
    "short_record",
  ]);
});

test.each([{ document: COLUMNS }, { document: { ...[...ITEMS] } }, { document: [["id", "name"], ...LISTS] }])(
  "a rejected record of $document can be replayed",
  async ({ document }) => {
    const Row = Item.extend({ _key: z.string().optional() });
    const { entries } = await read(document, Row.extend({ id: z.int().max(2) }));
    const rows = [];
    await pipeline(fromQuarantine(entries)).validate(Row).to(toArray(rows)).run();
    expect(rows).toEqual((await read(document, Row)).rows.slice(2));
    expect(rows).toMatchObject([ITEMS[2]]);
  },
);

test("keyed records and lists are streamed, and a rival that comes late fails the run", async () => {
  const many = Array.from({ length: 40_000 }, (_, id) => ({ id, name: "a" }));
  for (const data of [{ ...many }, [["id", "name"], ...many.map(Object.values)]]) {
    expect((await read({ data, end: true }, Item, small)).rows).toEqual(many);
    await expect(read({ data, more: ITEMS }, Item, small)).rejects.toMatchObject({ code: "several_lists" });
  }
});

test.each([
  '{"count": two, "data": [{"id": 1, "name": "a"}]}',
  '{count: 1, "data": [{"id": 1, "name": "a"}]}',
  '{"count": 1\n"data": [{"id": 1, "name": "a"}]}',
  '{"data" [{"id": 1, "name": "a"}]}',
  '{"data": [{"id": 1, "name": "a"}],}',
  '{"data": [{"id": 1, "name": "a"}], "tags": [x]}',
  '{"data": [{"id": 1, "name": "a"}]}}',
  '{"id": [1, 2] "name": ["a", "b"]}',
])("the wrapper %s fails the run", async (text) => {
  for (const table of [Item, undefined])
    await expect(read(text, table)).rejects.toMatchObject({ code: "invalid_json" });
});

test("every shape of any table gives its rows, wherever a batch ends", async () => {
  const cell = fc.oneof(
    fc.string(),
    fc.integer(),
    fc.constant(null),
    fc.array(fc.string()),
    fc.record({ a: fc.nat() }),
  );
  const records = fc.array(fc.record({ a: cell, 'b"': cell }), { minLength: 1 });
  const agrees = fc.asyncProperty(records, fc.nat(2), fc.nat(200), async (items, indent, shift) => {
    const rows = async (data, records) => {
      const text = JSON.stringify({ pad: "x".repeat(262_100 - shift), data }, null, indent);
      return (await read(text, undefined, { records, header: true })).rows;
    };
    const column = (key) => items.map((item) => item[key]);
    expect(await rows({ a: column("a"), 'b"': column('b"') }, "data.*[i]")).toEqual(items);
    expect(await rows([["a", 'b"'], ...items.map(Object.values)], "data")).toEqual(items);
    expect(await rows({ ...items }, "data.*")).toEqual(items.map((item, i) => ({ _key: `${i}`, ...item })));
  });
  await fc.assert(agrees, { seed: 29, numRuns: 40 });
});

describe("what only looks like a table, with no pin", () => {
  test.each([
    { errors: { id: [7], name: ["is taken"] } },
    { id: [7], name: ["is taken"] },
    { data: ITEMS[0], meta: ITEMS[1] },
    { data: [], links: { self: ITEMS[0], next: ITEMS[1] } },
    { data: [], facets: { id: [1, 2, 3, 4], name: [..."abcd"] } },
  ])("%j gives no row, and the message names the option", async (document) => {
    await expect(read(document, Item)).rejects.toThrow("records");
  });

  test("does not stand in the way of an array of records", async () => {
    expect((await read({ data: ITEMS, included: { a: ITEMS[0], b: ITEMS[1] } }, Item)).rows).toEqual(ITEMS);
  });

  test("is read once it is pinned, and a small table that is the whole file needs no pin", async () => {
    const two = ITEMS.slice(0, 2);
    expect((await read({ data: two[0], meta: two[1] }, Item, { records: "*" })).rows).toEqual(two);
    for (const document of [
      { A1: two[0], B2: two[1] },
      { id: [1, 2], name: ["a", "b"] },
    ])
      expect((await read(document, Item)).rows).toEqual(two);
  });

  test("a column's cell function does not make one record of its list", async () => {
    const table = defineTable(Item.pick({ name: true }), { columns: { name: { cell: (text) => text.toUpperCase() } } });
    expect((await read({ name: ["a", "b"] }, table)).values).toEqual([["A"], ["B"]]);
  });
});
