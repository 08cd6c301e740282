import { defineTable, fromRecords, pipeline } from "@intake/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { load } from "./samples.js";

export const Order = z.object({ orderId: z.int(), item: z.string() });
export const order = (orderId, item = "pen") => ({ orderId, item });
export const orders = (count) => Array.from({ length: count }, (_, i) => order(i + 1));
const keyed = defineTable(Order, { unique: ["orderId"] });

/** What holds for every database. `setUp` is one of those in databases.ts. */
export function databaseContract(setUp) {
  const withTable = async (...statements) => {
    const database = await setUp(...statements);
    const listed = (sql = "SELECT * FROM orders ORDER BY 1") => database.listed(sql);
    return { ...database, listed, sink: (options) => database.sink({ table: "orders", ...options }) };
  };
  const ORDERS = [
    "CREATE TABLE orders (order_id integer PRIMARY KEY, item text)",
    "INSERT INTO orders VALUES (1, 'old')",
  ];

  test("a missing table is created with snake_case names, and a second run appends", async () => {
    const { sink, listed } = await withTable();
    for (const id of [1, 2]) await load([order(id)], Order, sink());
    expect(await listed("SELECT order_id, item FROM orders")).toEqual(["1:pen", "2:pen"]);
  });

  test("names are only ever names", async () => {
    const { sink, listed } = await withTable();
    const columns = { item: 'a"); DROP TABLE x; --' };
    for (const id of [1, 2]) await load([order(id)], Order, sink({ table: 'my "order"; --', columns }));
    expect(await listed('SELECT "a""); DROP TABLE x; --" FROM "my ""order""; --"')).toEqual(["pen", "pen"]);
  });

  test("columns are matched as headers are, or by option, and others keep their defaults", async () => {
    const { sink, listed } = await withTable(
      `CREATE TABLE orders (sku text, "Order ID" integer, note text NOT NULL DEFAULT '-')`,
    );
    await load([order(7)], Order, sink({ table: "Orders", columns: { item: "sku" } }));
    expect(await listed()).toEqual(["pen:7:-"]);
  });

  test("a field with no column stops the run early, with an ALTER TABLE that works", async () => {
    const { sink, listed, query } = await withTable("CREATE TABLE orders (item text)");
    const error = await load([order(7)], Order, sink()).catch((thrown) => thrown);
    expect(error).toMatchObject({ code: "no_column", report: { read: 0 } });
    await query(/ALTER TABLE.*/.exec(error.message)[0]);
    await load([order(7)], Order, sink());
    expect(await listed()).toEqual(["pen:7"]);
  });

  test("a required column with no field stops the run early", async () => {
    const { sink } = await withTable("CREATE TABLE orders (order_id integer, item text, buyer text NOT NULL)");
    await expect(load([order(7)], Order, sink())).rejects.toMatchObject({ code: "no_field" });
  });

  test("rows that a constraint refuses are quarantined with its reason, and all others load", async () => {
    const { sink, listed } = await withTable(
      "CREATE TABLE orders (order_id integer PRIMARY KEY CONSTRAINT lucky CHECK (order_id % 700 != 13), item text)",
      "INSERT INTO orders VALUES (1000, 'old')",
    );
    const report = await load([...orders(2500), order(5, "again")], Order, sink());
    expect(report.entries.map(({ _line }) => _line)).toEqual([13, 713, 1000, 1413, 2113, 2501]);
    expect(report.entries[0]).toMatchObject({ _stage: "write", _errors: [{ code: "database_refused" }] });
    expect(report.entries[0]._errors[0].message).toContain("lucky");
    expect(report).toMatchObject({ accepted: 2495, written: 2495 });
    expect(await listed("SELECT count(*), min(item) FROM orders")).toEqual(["2496:old"]);
  });

  test("a code does not lose its zero in a column of numbers, and a key is not lost for want of a column", async () => {
    const { sink, listed } = await withTable("CREATE TABLE orders (order_id text, item integer)");
    const rows = [order(1, "02134"), order(2, "2134"), { ...order(3, "1"), extra: 1 }];
    const { entries } = await load(rows, defineTable(Order, { extraColumns: "keep" }), sink({ schema: Order }));
    expect(entries.map(({ _errors }) => _errors[0].code)).toEqual(["unwritable_row", "unwritable_row"]);
    expect(await listed()).toEqual(["2:2134"]);
  });

  test("upsert updates by the Table's key, in a table that it created", async () => {
    const { sink, listed } = await withTable();
    await load(orders(2), keyed, sink({ mode: "upsert" }));
    await load([order(2, "ink"), order(3), order(3, "last")], Order, sink({ mode: "upsert", key: ["orderId"] }));
    expect(await listed()).toEqual(["1:pen", "2:ink", "3:last"]);
  });

  test("upsert says what key it lacks, in the Table or in the database", async () => {
    const { sink, query, listed } = await withTable("CREATE TABLE orders (order_id integer, item text)");
    await expect(load(orders(1), Order, sink({ mode: "upsert" }))).rejects.toThrow("needs a key");
    const error = await load(orders(1), keyed, sink({ mode: "upsert" })).catch((thrown) => thrown);
    await query(/CREATE UNIQUE INDEX.*/.exec(error.message)[0]);
    await load(orders(1), keyed, sink({ mode: "upsert" }));
    expect(await listed()).toEqual(["1:pen"]);
  });

  test("replace refuses no rows, and rejections that no budget allows", async () => {
    const { sink, listed } = await withTable(...ORDERS);
    const partly = [order(1), order("x")];
    for (const rows of [[], partly])
      await expect(load(rows, Order, sink({ mode: "replace" }))).rejects.toMatchObject({ code: "replace_refused" });
    expect(await listed()).toEqual(["1:old"]);
    await load(partly, Order, sink({ mode: "replace" }), { maxInvalid: 1 });
    expect(await listed()).toEqual(["1:pen"]);
  });

  test("replace does not cascade into other tables", async () => {
    const { sink } = await withTable(...ORDERS, "CREATE TABLE lines (id integer REFERENCES orders ON DELETE CASCADE)");
    await expect(load(orders(1), Order, sink({ mode: "replace" }))).rejects.toThrow(/rows of "lines"/);
  });

  test("a failed run changes nothing, and creates no table", async () => {
    const { sink, listed } = await withTable(...ORDERS);
    const rows = [...orders(2500), order("x")];
    for (const options of [{ mode: "replace" }, { table: "fresh" }])
      await expect(load(rows, Order, sink(options), { maxInvalid: 0 })).rejects.toMatchObject({
        report: { read: 2501 },
      });
    expect(await listed()).toEqual(["1:old"]);
    await expect(listed("SELECT * FROM fresh")).rejects.toThrow(/fresh/);
  });

  test("a deferred constraint fails before anything is published", async () => {
    const { sink, listed } = await withTable(
      "CREATE TABLE items (name text PRIMARY KEY)",
      "CREATE TABLE orders (order_id integer, item text REFERENCES items DEFERRABLE INITIALLY DEFERRED)",
    );
    let published = false;
    const quarantine = { open: () => ({ write() {}, abort() {}, commit: () => (published = true) }) };
    await expect(load(orders(1), Order, sink(), { quarantine })).rejects.toMatchObject({ code: "deferred_constraint" });
    expect([published, await listed()]).toEqual([false, []]);
  });

  test("two tables of one database share the run's transaction", async () => {
    const { sink, listed } = await withTable();
    const routed = (even) =>
      pipeline(fromRecords(orders(3000)))
        .validate(Order)
        .route(({ orderId }) => (orderId % 2 ? "odd" : "even"), { odd: sink(), even: sink({ table: even }) })
        .run();
    await expect(routed("orders")).rejects.toMatchObject({ code: "path_conflict" });
    await routed("evens");
    expect(await listed("SELECT count(*) FROM orders UNION ALL SELECT count(*) FROM evens")).toEqual(["1500", "1500"]);
  });
}
