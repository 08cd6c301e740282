import { expect, test } from "vitest";
import { z } from "zod";
import { toFile } from "../index.js";
import { databaseContract, Order, order, orders } from "../testing/database-contract.js";
import { sqliteWith } from "../testing/databases.js";
import { load, SAMPLES, Sample } from "../testing/samples.js";

databaseContract(sqliteWith);

test("the same rows come back", async () => {
  const { sink, query } = sqliteWith();
  await load(SAMPLES, Sample, sink({ table: "t" }));
  const rows = query("SELECT * FROM t").map(({ row_id, local_time, flag, tags, ...rest }) => ({
    ...rest,
    rowId: Number(row_id),
    localTime: local_time,
    flag: flag === null ? null : flag === 1n,
    tags: JSON.parse(tags),
  }));
  expect(rows).toEqual(SAMPLES);
});

test("a column's affinity changes no value", async () => {
  const { sink, query } = sqliteWith();
  query("CREATE TABLE t (n TEXT, bare, big INTEGER, id NUMERIC)");
  const Row = z.object({ n: z.int(), bare: z.int(), big: z.bigint(), id: z.string() });
  const fine = { n: 5, bare: 5, big: 1n, id: "9007199254740993" };
  const rows = [fine, { ...fine, big: 2n ** 63n + 1n }, { ...fine, id: "123456789012345678901" }];
  expect(await load(rows, Row, sink({ table: "t" }))).toMatchObject({ rejected: 2 });
  expect(query("SELECT * FROM t")).toEqual([{ n: "5", bare: 5n, big: 1n, id: 9007199254740993n }]);
});

test.each([
  ["CREATE TABLE t (order_id, item UNIQUE ON CONFLICT IGNORE)", "SELECT 1"],
  [
    "CREATE TABLE t (order_id, item)",
    "CREATE TRIGGER no BEFORE INSERT ON t WHEN new.item = 'bad' BEGIN SELECT RAISE(FAIL, 'no'); END",
  ],
])("a refused row is neither dropped unseen nor loaded twice: %s", async (table, extra) => {
  const { sink, query } = sqliteWith();
  for (const sql of [table, "INSERT INTO t VALUES (0, 'bad')", extra]) query(sql);
  const rows = orders(700).map(({ orderId }) => order(orderId, orderId === 50 ? "bad" : `item ${orderId}`));
  expect(await load(rows, Order, sink({ table: "t" }))).toMatchObject({ entries: [{ _line: 50 }] });
  expect(query("SELECT count(*) AS n FROM t")).toEqual([{ n: 700n }]);
});

test("a failed run leaves no new file, and a file that is no database stays as it is", async () => {
  const { sink, folder } = sqliteWith();
  await expect(load([order(1), order("x")], Order, sink({ table: "t" }), { maxInvalid: 0 })).rejects.toThrow();
  expect(folder.list()).toEqual([]);
  folder.write("shop.db", "my notes, which are no database");
  await expect(load(orders(1), Order, sink({ table: "t" }))).rejects.toThrow("not a database");
  expect(folder.read("shop.db")).toBe("my notes, which are no database");
  expect(() => toFile("shop.sqlite")).toThrow("`table`");
});

test("the command loads a table, and replays into it", async () => {
  const { folder, query } = sqliteWith();
  const schema = (id) => `import { z } from "zod"; export const Row = z.object({ id: ${id} });`;
  for (const [name, text] of [
    ["in.csv", "id\n1\n-2\n"],
    ["a.ts", schema("z.int().min(0)")],
    ["b.ts", schema("z.int()")],
  ])
    folder.write(name, text);
  const into = ["-o", "shop.db", "--table", "t"];
  expect((await folder.intake(["run", "in.csv", "--schema", "a.ts", "-q", "q.jsonl", ...into])).code).toBe(1);
  expect((await folder.intake(["replay", "q.jsonl", "--schema", "b.ts", ...into])).code).toBe(0);
  expect(query("SELECT id FROM t")).toEqual([{ id: 1n }, { id: -2n }]);
});
