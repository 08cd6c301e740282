import { decimal, defineTable, fromCsv, pipeline, toArray } from "@intake/core";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { eachDatabase } from "../testing/databases.js";
import { load } from "../testing/samples.js";

const Item = z.object({
  id: z.int(),
  name: z.string().optional(),
  active: z.int().optional(),
  unit: z.string().default("piece"),
});
const items = defineTable(Item, { unique: "id" });
const ITEMS =
  "CREATE TABLE t (id integer PRIMARY KEY, name text, active integer NOT NULL DEFAULT 1, unit text NOT NULL)";
const STORED = "INSERT INTO t VALUES (1, 'pen', 0, 'box')";
const csv = (text, table = items) => pipeline(fromCsv(Buffer.from(text))).validate(table);

describe.each(eachDatabase())("in $name", ({ setUp }) => {
  test("a column that the file lacks keeps its value, and in a new row gets the database's default or the field's", async () => {
    const { sink, listed } = await setUp(ITEMS, STORED);
    await csv("id,name\n1,ink\n2,nib\n")
      .to(sink({ mode: "upsert" }))
      .run();
    expect(await listed()).toEqual(["1:ink:0:box", "2:nib:1:piece"]);
    expect(
      await csv("id\n1\n3\n")
        .to(sink({ mode: "upsert" }))
        .run(),
    ).toMatchObject({ written: 2 });
    expect(await listed()).toEqual(["1:ink:0:box", "2:nib:1:piece", "3::1:piece"]);
  });

  test("an empty cell in a column that the file has still clears the stored value", async () => {
    const { sink, listed } = await setUp(ITEMS, STORED);
    await csv("id,name,unit\n1,,\n")
      .to(sink({ mode: "upsert" }))
      .run();
    expect(await listed()).toEqual(["1::0:piece"]);
  });

  test("a large append leaves a lacking column to its default", async () => {
    const { sink, listed } = await setUp(ITEMS);
    const lines = Array.from({ length: 3000 }, (_, i) => `${i},"a\\b\t${i}"\n`);
    await csv(`id,name\n${lines.join("")}`, Item)
      .to(sink())
      .run();
    expect(await listed("SELECT count(*), min(active) AS a, min(name) AS b FROM t")).toEqual(["3000:1:a\\b\t0"]);
  });

  test("each JSON record lacks its own keys, and the last with a key wins", async () => {
    const { sink, listed } = await setUp(ITEMS, STORED);
    const records = [
      { id: 1, name: "a" },
      { id: 2, active: 5 },
      { id: 1, name: "b", active: 7 },
      { id: 1, name: "c" },
    ];
    await load(records, Item, sink({ mode: "upsert", key: ["id"] }));
    expect(await listed()).toEqual(["1:c:7:box", "2::5:piece"]);
  });

  test("a lacking NOT NULL column with no default stops only new rows", async () => {
    const { sink, listed } = await setUp(ITEMS.replace("name text", "$& NOT NULL"), STORED);
    const quarantine = toArray();
    await csv("id,active\n1,9\n2,9\n")
      .to(sink({ mode: "upsert" }))
      .run({ quarantine });
    expect(await listed()).toEqual(["1:pen:9:box"]);
    expect(quarantine.rows).toMatchObject([{ _line: 3, _errors: [{ constraint: "required", field: "name" }] }]);
  });

  test("a value that a stage puts in a lacking field is stored", async () => {
    const { sink, listed } = await setUp(ITEMS, STORED);
    const named = csv("id\n1\n").map((row) => ({ ...row, name: "made" }));
    await named.to(sink({ mode: "upsert", key: ["id"], schema: Item })).run();
    expect(await listed()).toEqual(["1:made:0:box"]);
  });

  test("a record with no key at all gets every default", async () => {
    const { sink, listed } = await setUp("CREATE TABLE t (n integer DEFAULT 4)");
    await load([{}, { n: 5 }, {}], z.object({ n: z.int().optional() }), sink());
    expect(await listed()).toEqual(["4", "4", "5"]);
  });

  test("a refusal names the file's column and the kind of constraint", async () => {
    const { sink } = await setUp(ITEMS, STORED);
    const quarantine = toArray();
    await csv("ID\n1\n2\n").to(sink()).run({ quarantine });
    expect(quarantine.rows[0]._errors).toMatchObject([{ column: "ID", field: "id", constraint: "unique" }]);
  });

  test("rows that refer to later ones load, beside a bad row and an orphan", async () => {
    const { sink, listed } = await setUp(
      "CREATE TABLE t (id integer PRIMARY KEY CHECK (id > 0), boss integer REFERENCES t)",
    );
    const chain = Array.from({ length: 700 }, (_, i) => ({ id: i + 1, boss: i < 699 ? i + 2 : null }));
    const Row = z.object({ id: z.int(), boss: z.int().nullable() });
    const first = await load([...chain, { id: -1, boss: null }, { id: 800, boss: 9999 }], Row, sink());
    expect(first.entries.map(({ _line }) => _line)).toEqual([701, 702]);
    const pair = await load(
      [
        { id: 901, boss: 902 },
        { id: -2, boss: null },
        { id: 902, boss: 901 },
      ],
      Row,
      sink(),
    );
    expect([pair.rejected, await listed("SELECT count(*) FROM t")]).toEqual([1, ["702"]]);
  });

  test("a decimal is stored with every digit, and refused by a column of doubles that would round it", async () => {
    const { sink, listed } = await setUp("CREATE TABLE narrow (v double precision)");
    const rows = [{ v: "12345678901234567890.123456789012345678" }, { v: "0.10" }];
    const Row = z.object({ v: decimal() });
    await load(rows, Row, sink());
    expect((await listed()).sort()).toEqual(rows.map(({ v }) => v).sort());
    expect(await load(rows, Row, sink({ table: "narrow" }))).toMatchObject({ written: 1, entries: [{ _line: 1 }] });
  });

  test("no refusal shows a sensitive value, as it was sent or as it would be stored", async () => {
    const { sink } = await setUp("CREATE TABLE t (id integer, phone bigint)");
    const table = defineTable(z.object({ id: z.int(), phone: z.string() }), {
      columns: { phone: { sensitive: true } },
    });
    const { errors } = await load(
      [
        { id: 1, phone: "004915112345" },
        { id: 2, phone: "1" },
      ],
      table,
      sink(),
    );
    expect(errors).toMatchObject([{ code: "unwritable_row", column: "phone" }]);
    expect(JSON.stringify(errors)).not.toContain("15112345");
  });

  test("a field for a computed column stops the run with advice that fits", async () => {
    const { sink, listed } = await setUp(
      "CREATE TABLE t (id integer PRIMARY KEY, twice integer GENERATED ALWAYS AS (id * 2) STORED)",
    );
    await expect(load([], z.object({ id: z.int(), twice: z.int() }), sink())).rejects.toThrow(
      'Remove the field "twice"',
    );
    await load([{ id: 2 }, { id: 2 }], z.object({ id: z.int() }), sink({ mode: "upsert", key: ["id"] }));
    expect(await listed()).toEqual(["2:4"]);
  });
});
