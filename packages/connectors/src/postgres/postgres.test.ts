import { inspect } from "node:util";
import { defineTable, fromCsv, pipeline, toArray } from "@intake/core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { z } from "zod";
import { folderWith } from "../../../../test/support/index.js";
import { databaseContract, Order, order, orders } from "../testing/database-contract.js";
import { hasPostgres, startPostgres } from "../testing/postgres.js";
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
  let server: Awaited<ReturnType<typeof startPostgres>>;
  beforeAll(async () => {
    server = await startPostgres();
  });
  afterAll(() => server.stop());

  async function setUp(sql = "") {
    await server.query(`DROP SCHEMA public CASCADE; CREATE SCHEMA public; ${sql}`);
    return { query: server.query, sink: (options) => toPostgres(server.url, { table: "t", ...options }) };
  }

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

  const local = z.iso.datetime({ local: true });
  test.each([
    ["numeric(6,2)", z.number(), 0.1 + 0.2, "0.30", 1.005],
    ["numeric(6,2)", z.string(), "1.500", "1.50", "1e-3"],
    ["numeric(6,-2)", z.int(), 1200, "1200", 1250],
    ["integer", z.number(), 2, "2", 2.5],
    ["varchar(3)", z.string(), "abc", "abc", "abcd"],
    ["text", z.string(), "a", "a", "a\0b"],
    ["text", z.string(), "a", "a", "\ud800"],
    ["date", z.string(), "2025-02-01", "2025-02-01", "01/02/2025"],
    ["date", local, "2025-02-01T00:00:00", "2025-02-01", "2025-02-01T10:00:00"],
    ["timestamp(0)", local, "2025-02-01T10:00:00", "2025-02-01 10:00:00", "2025-02-01T10:00:00.6"],
    [
      "timestamp",
      z.iso.datetime({ offset: true }),
      "2025-02-01T10:00:00Z",
      "2025-02-01 10:00:00",
      "2025-02-01T10:00:00+02:00",
    ],
    ["text[]", z.array(z.string().nullable()), ['a,"b\\', null], '{"a,\\"b\\\\",NULL}', ["\0"]],
  ])("a %s column takes what it can hold unchanged, and nothing else", async (type, schema, fine, stored, unfit) => {
    const { sink, query } = await setUp(`CREATE TABLE t (id int UNIQUE, v ${type})`);
    const rows = [unfit, fine].map((v, id) => ({ id, v }));
    for (const mode of ["append", "upsert"]) {
      const report = await load(rows, z.object({ id: z.int(), v: schema }), sink({ mode, key: ["id"] }));
      expect(report.entries).toMatchObject([{ _line: 1, _stage: "write" }]);
      expect(await query("SELECT v::text FROM t")).toEqual([{ v: stored }]);
    }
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
    const { query } = await setUp("CREATE TABLE t AS SELECT 0 AS order_id, 'old' AS item");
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
    const { query } = await setUp("CREATE TABLE t (id int CHECK (id > 0))");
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
