import { inspect } from "node:util";
import { defineTable, fromCsv, pipeline, toArray } from "@intake/core";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { folderWith } from "../../../../test/support/index.js";
import { databaseContract, Order, order, orders } from "../testing/database-contract.js";
import { postgresForTests } from "../testing/databases.js";
import { hasPostgres } from "../testing/postgres.js";
import { droppingProxy } from "../testing/proxy.js";
import { load, SAMPLES, Sample } from "../testing/samples.js";
import { toPostgres } from "./index.js";

test.each([
  ["postgres://ann:hunter2@db:5432/shop?sslpassword=hunter2", "postgres://db:5432/shop"],
  ["postgresql://ann:a@hunter2@[::1]:5432/shop", "postgresql://[::1]:5432/shop"],
  ["postgres:///shop?host=/tmp&password=a@hunter2", "postgres:///shop"],
  ["postgres://ann:hunter2/x@db/shop", undefined],
  ["postgres://ann:hunter2?x=y@db/shop", undefined],
  ["postgres://ann:hunter2#x@db/shop", undefined],
])("the name of %s holds no password", (url, name) => {
  if (name) expect(toPostgres(url, { table: "t" }).name).toBe(`${name} (table t)`);
  else expect(() => toPostgres(url, { table: "t" })).toThrow(/^(?!.*hunter2).*%2F/);
});

describe.skipIf(!hasPostgres)("with a Postgres server", () => {
  const setUp = postgresForTests();

  databaseContract(setUp);

  test.each(["append", "upsert"])("the same rows come back after %s", async (mode) => {
    const { sink, query } = await setUp();
    await load(SAMPLES, defineTable(Sample, { unique: ["rowId"] }), sink({ mode }));
    const rows = (await query("SELECT * FROM t ORDER BY 1")).map(({ row_id, local_time, big, moment, ...rest }) => ({
      ...rest,
      rowId: Number(row_id),
      big: big && BigInt(big),
      localTime: local_time?.replace(" ", "T") ?? null,
      moment: moment?.replace(" ", "T").replace("+00", "Z") ?? null,
    }));
    expect(rows).toEqual(SAMPLES);
  });

  test("a file that goes straight to COPY text loads what its rows would, and the same records are refused", async () => {
    const texts = [
      "plain",
      '"a ""b"", c"',
      "back\\slash",
      "\\N",
      "\\.",
      '"two\r\nlines"',
      "tab\there",
      "日本 🙂",
      "bell\x07",
      "nul\0",
      "",
    ];
    const lines = Array.from(
      { length: 660 },
      (_, i) =>
        `${i % 650},${texts[i % 11]},${["1.50", "", "-2e3"][i % 3]},${i % 2 ? "true" : "N"},2024-02-${28 + (i % 3)},`,
    );
    const Row = z.object({
      id: z.int(),
      text: z.string().nullable(),
      n: z.number().optional(),
      on: z.boolean(),
      day: z.iso.date(),
      blank: z.string().default(""),
    });
    const rows = pipeline(fromCsv(Buffer.from(`id,text,n,on,day,blank\n${lines.join("\n")}\n`))).validate(Row);
    const outcome = async (flow) => {
      const { sink, query } = await setUp(
        'CREATE TABLE t (id int UNIQUE, text text, n float8, "on" bool, day date, blank text)',
      );
      const quarantine = toArray();
      await flow.to(sink()).run({ quarantine, clock: () => new Date(0) });
      return { loaded: await query("SELECT * FROM t ORDER BY id"), entries: quarantine.rows };
    };
    const direct = await outcome(rows);
    expect(direct).toEqual(await outcome(rows.filter(() => true)));
    expect(new Set(direct.entries.map(({ _stage }) => _stage))).toEqual(new Set(["validate", "write"]));
    expect(direct.loaded.length).toBeGreaterThan(350);
  });

  test("an upsert of more values than one statement takes keeps each refusal with its row", async () => {
    const keys = Array.from({ length: 100 }, (_, i) => `c${i}`);
    const { sink, query } = await setUp(
      `CREATE TABLE t (${keys.map((key) => `${key} int`)}, UNIQUE (c0), CHECK (c1 != 900))`,
    );
    const rowOf = (value) => Object.fromEntries(keys.map((key) => [key, value]));
    const rows = Array.from({ length: 1000 }, (_, i) => rowOf(i + 1));
    const report = await load(rows, z.object(rowOf(z.int())), sink({ mode: "upsert", key: ["c0"] }));
    expect(report.entries).toMatchObject([{ _line: 900 }]);
    expect(await query("SELECT count(*) FROM t")).toEqual([{ count: "999" }]);
  });

  test("a schema's table, an identity column and a view are all filled", async () => {
    const { sink, query } = await setUp(`CREATE SCHEMA "Sales";
      CREATE TABLE "Sales".t (order_id int GENERATED ALWAYS AS IDENTITY, item text);
      CREATE VIEW pens AS SELECT * FROM "Sales".t WHERE item = 'pen' WITH CHECK OPTION`);
    await load([order(7)], Order, sink({ table: "Sales.t" }));
    expect(await load([order(8), order(9, "ink")], Order, sink({ table: "pens" }))).toMatchObject({ rejected: 1 });
    expect(await query('SELECT order_id FROM "Sales".t')).toEqual([{ order_id: 7 }, { order_id: 8 }]);
  });

  test("a connection that drops halfway leaves the table as it was", async () => {
    const { query, server } = await setUp("CREATE TABLE t AS SELECT 0 AS order_id, 'old' AS item");
    const proxy = await droppingProxy(server.port, { up: 100_000 });
    const sink = toPostgres(server.urlAt(proxy.port), { table: "t", mode: "replace" });
    const error = await load(orders(20_000), Order, sink).catch((thrown) => thrown);
    expect(error.code).toBe("write_failed");
    expect(error.report.read).toBeGreaterThan(5000);
    expect(await query("SELECT * FROM t")).toEqual([{ order_id: 0, item: "old" }]);
  });

  test("an abort ends a run that waits for a lock", async () => {
    const { sink, query } = await setUp("CREATE TABLE t (order_id int, item text)");
    await query("BEGIN; LOCK TABLE t");
    const run = load(orders(1), Order, sink({ mode: "replace" }), { signal: AbortSignal.timeout(300) });
    await expect(run).rejects.toMatchObject({ code: "aborted" });
    await query("ROLLBACK");
  });

  test("the password reaches no message, report or quarantine", async () => {
    const { query, server } = await setUp("CREATE TABLE t (id int CHECK (id > 0))");
    const folder = folderWith({
      "in.csv": "id\n1\n-2\n",
      "s.ts": 'import { z } from "zod"; export const Row = z.object({ id: z.int() });',
    });
    const flags = ["--schema", "s.ts", "--table", "t", "--report", "r.json", "-q", "q.jsonl"];
    const { code, stderr } = await folder.intake(["run", "in.csv", "-o", server.url, ...flags]);
    expect([code, await query("SELECT id FROM t")]).toEqual([1, [{ id: 1 }]]);
    const wrong = toPostgres(server.url.replace("hunter2", "hunter22"), { table: "t" });
    const error = inspect(await load(orders(1), Order, wrong).catch((thrown) => thrown), { depth: 9 });
    expect(error).toContain("password authentication failed");
    expect(error + stderr + folder.read("r.json") + folder.read("q.jsonl")).not.toContain("hunter2");
  });
});
