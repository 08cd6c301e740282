import Sqlite from "better-sqlite3";
import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { cli, start } from "../../../../test/support/index.js";
import { Order, order, orders } from "../testing/database-contract.js";
import { sqliteWith } from "../testing/databases.js";
import { load } from "../testing/samples.js";
import { storedFor } from "./fit.js";

const ORDERS = "CREATE TABLE t (order_id INTEGER PRIMARY KEY, item TEXT)";

test("what a column of numbers is taken to make of text is what SQLite makes of it", () => {
  const connection = new Sqlite(":memory:").exec("CREATE TABLE t (numeric NUMERIC, real REAL)");
  const insert = connection.prepare("INSERT INTO t VALUES (@text, @text)");
  const last = connection.prepare("SELECT * FROM t WHERE rowid = last_insert_rowid()").safeIntegers();
  const pieces = fc.constantFrom("0", "1", "25", ".", "e", "E", "+", "-", " ", "\t", "x", ",");
  const agrees = fc.property(fc.string({ unit: pieces, maxLength: 5 }), (text) => {
    insert.run({ text });
    for (const [affinity, stored] of Object.entries(last.get())) {
      const predicted = storedFor(text, affinity);
      // SQLite's own reading of a double may be off in the last place, which is why the number is bound and not the text.
      const roughly = (value) => (typeof value === "string" ? value : Number(value).toPrecision(14));
      expect([typeof predicted, roughly(predicted)]).toEqual([typeof stored, roughly(stored)]);
    }
  });
  fc.assert(agrees, { seed: 13, numRuns: 5000 });
});

test.each(["NUMERIC", "INTEGER", "REAL", "ANY", "DATE"])("a %s column changes no text", async (type) => {
  const { sink, listed } = sqliteWith(`CREATE TABLE t (v ${type})`);
  const [changed, kept] = [
    ["12E3", "007E1", "+4915112345", " 12", "1.", "-0", "0.12345678901234567890"],
    ["12", "1.5", "12E", "0x1F"],
  ];
  const report = await load(
    [...changed, ...kept].map((v) => ({ v })),
    z.object({ v: z.string() }),
    sink(),
  );
  expect(report.entries.map(({ _record }) => _record.v)).toEqual(changed);
  expect(await listed("SELECT v FROM t")).toEqual(kept);
});

test("ANY in a STRICT table keeps text as it is", async () => {
  const { sink, listed } = sqliteWith("CREATE TABLE t (v ANY) STRICT");
  await load([{ v: "12E3" }], z.object({ v: z.string() }), sink());
  expect(await listed()).toEqual(["12E3"]);
});

test.each([
  ["BEFORE", "IGNORE", "database_dropped"],
  ["AFTER", "FAIL, 'no'", "database_refused"],
])(
  "a row that a trigger %s it stops with RAISE(%s) is in the quarantine, and not in the table",
  async (when, raise, code) => {
    const trigger = `CREATE TRIGGER no ${when} INSERT ON t WHEN new.order_id = 2 BEGIN SELECT RAISE(${raise}); END`;
    const { sink, listed } = sqliteWith(ORDERS, trigger);
    expect(await load(orders(3), Order, sink())).toMatchObject({
      written: 2,
      entries: [{ _line: 2, _errors: [{ code }] }],
    });
    expect(await listed()).toEqual(["1:pen", "3:pen"]);
    const replacing = load([order(2)], Order, sink({ mode: "replace" }), { maxInvalid: "100%", force: true });
    await expect(replacing).rejects.toMatchObject({ code: "replace_refused" });
  },
);

test.each(["", "ON CONFLICT REPLACE", "ON CONFLICT IGNORE"])(
  "a trigger's own OR IGNORE holds, beside a key %s",
  async (clause) => {
    const { sink, listed } = sqliteWith(
      `CREATE TABLE t (order_id INTEGER PRIMARY KEY ${clause}, item TEXT); CREATE TABLE items (name TEXT UNIQUE)`,
      "CREATE TRIGGER note AFTER INSERT ON t BEGIN INSERT OR IGNORE INTO items VALUES (new.item); END",
    );
    expect(await load([...orders(2), order(2, "ink")], Order, sink())).toMatchObject({ entries: [{ _line: 3 }] });
    expect([await listed(), await listed("SELECT * FROM items")]).toEqual([["1:pen", "2:pen"], ["pen"]]);
  },
);

test("a view is filled through its trigger, and replacing it does not cascade", async () => {
  const { sink, listed } = sqliteWith(
    `${ORDERS}; CREATE VIEW v AS SELECT * FROM t; CREATE TABLE lines (id REFERENCES t ON DELETE CASCADE)`,
    "CREATE TRIGGER i INSTEAD OF INSERT ON v WHEN new.order_id != 2 BEGIN INSERT INTO t VALUES (new.order_id, new.item); END",
    "CREATE TRIGGER d INSTEAD OF DELETE ON v BEGIN DELETE FROM t WHERE order_id = old.order_id; END",
  );
  expect(await load(orders(2), Order, sink({ table: "v" }))).toMatchObject({ written: 1, rejected: 1 });
  await expect(load(orders(1), Order, sink({ table: "v", mode: "replace" }))).rejects.toThrow(/rows of "lines"/);
  expect(await listed()).toEqual(["1:pen"]);
});

test("a run whose commit finds no room publishes no quarantine, and the earlier one stays", async () => {
  const { folder, listed } = sqliteWith(ORDERS);
  const lines = orders(9000).map(({ orderId }) => `${orderId},${"x".repeat(100)}\n`);
  folder.write("in.csv", `orderId,item\nbad,pen\n${lines.join("")}`);
  folder.write(
    "s.mjs",
    'import { z } from "zod"; export const Row = z.object({ orderId: z.int(), item: z.string() });',
  );
  folder.write("q.jsonl", "earlier\n");
  const command = [process.execPath, cli, ..."run in.csv -s s.mjs -o shop.db --table t -q q.jsonl".split(" ")];
  const { code, stderr } = await start("sh", ["-c", 'trap "" XFSZ; ulimit -f 200; exec "$@"', "sh", ...command], {
    cwd: folder.dir,
  }).done;
  expect([code, stderr]).toEqual([2, expect.stringContaining("could not be written")]);
  expect([await listed(), folder.list(), folder.read("q.jsonl")]).toEqual([
    [],
    ["in.csv", "q.jsonl", "s.mjs", "shop.db"],
    "earlier\n",
  ]);
});
