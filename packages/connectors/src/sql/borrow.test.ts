import { fromRecords, pipeline } from "@intake/core";
import Sqlite from "better-sqlite3";
import pg from "pg";
import { describe, expect, onTestFinished, test } from "vitest";
import { toPostgres } from "../postgres/index.js";
import { toSqlite } from "../sqlite/index.js";
import { Order, order, orders } from "../testing/database-contract.js";
import { postgresForTests, sqliteWith } from "../testing/databases.js";
import { hasPostgres } from "../testing/postgres.js";
import { load } from "../testing/samples.js";

const TABLE = "CREATE TABLE t (order_id integer PRIMARY KEY CHECK (order_id != 13), item text)";
const COUNT = "SELECT count(*) FROM t";
const postgresWith = postgresForTests();

async function ownSqlite() {
  const database = sqliteWith(TABLE);
  const handle = new Sqlite(database.location).defaultSafeIntegers();
  onTestFinished(() => handle.close());
  return {
    ...database,
    run: (sql) => handle.exec(sql),
    sink: (options) => toSqlite(handle, { table: "t", ...options }),
  };
}

async function ownClient() {
  const database = await postgresWith(TABLE);
  const client = new pg.Client(database.location);
  await client.connect();
  onTestFinished(() => client.end());
  return {
    ...database,
    run: (sql) => client.query(sql),
    sink: (options) => toPostgres(client, { table: "t", ...options }),
  };
}

describe.each([{ name: "SQLite", setUp: ownSqlite }, ...(hasPostgres ? [{ name: "Postgres", setUp: ownClient }] : [])])(
  "with the application's own connection to $name",
  ({ setUp }) => {
    test("runs take turns on it, each commits or leaves nothing, and it stays open", async () => {
      const { sink, listed, run } = await setUp();
      const sync = () => load(orders(3000), Order, sink({ mode: "sync", key: ["orderId"] }));
      const failing = load([order(5000), order("x")], Order, sink(), { maxInvalid: 0 }).catch(({ code }) => code);
      const [first, code, second] = await Promise.all([sync(), failing, sync()]);
      expect([first.rejected, code, first.changes.inserted + second.changes.inserted]).toEqual([
        1,
        "too_many_invalid",
        2999,
      ]);
      await run("INSERT INTO t VALUES (0, 'mine')");
      expect(await listed(COUNT)).toEqual(["3000"]);
    });

    test.each([
      ["COMMIT", "3"],
      ["ROLLBACK", "0"],
    ])(
      "inside the caller's transaction, a failed run undoes only its own rows, and %s decides the rest",
      async (end, count) => {
        const { sink, listed, run } = await setUp();
        await run("BEGIN; INSERT INTO t VALUES (0, 'mine')");
        await expect(load([order(9), order(13)], Order, sink(), { maxInvalid: 0 })).rejects.toThrow("limit");
        await load([order(8)], Order, sink({ mode: "new" }), { dryRun: true });
        for (const _ of [1, 2]) await load(orders(2), Order, sink({ mode: "new" }));
        expect(await listed(COUNT)).toEqual(["0"]);
        await run(end);
        expect(await listed(COUNT)).toEqual([count]);
      },
    );

    test("a stopped run writes nothing after its rollback", async () => {
      const { sink, listed, run } = await setUp();
      const stop = new AbortController();
      const job = pipeline(fromRecords(orders(9000).slice(20)))
        .validate(Order)
        .filter(({ orderId }) => orderId !== 4000 || !!stop.abort())
        .to(sink());
      await expect(job.run({ signal: stop.signal })).rejects.toMatchObject({ code: "aborted" });
      await run("INSERT INTO t VALUES (0, 'mine')");
      expect(await listed(COUNT)).toEqual(["1"]);
    });
  },
);

test.skipIf(!hasPostgres)(
  "a Pool gets its client back, also from a run that was stopped while it waited for a lock",
  async () => {
    const { location, listed, query } = await postgresWith(TABLE);
    const pool = new pg.Pool({ connectionString: location, max: 1 });
    onTestFinished(() => pool.end());
    const sink = toPostgres(pool, { table: "t" });
    await query("BEGIN; LOCK TABLE t");
    await expect(load(orders(1), Order, sink, { signal: AbortSignal.timeout(300) })).rejects.toMatchObject({
      code: "aborted",
    });
    await query("ROLLBACK");
    await Promise.all([load(orders(20), Order, sink), load([order(50)], Order, sink)]);
    expect([await listed(COUNT), pool.idleCount]).toEqual([["20"], 1]);
  },
);

test("what is no open connection is refused with the cause", async () => {
  await expect(load([], Order, toPostgres(new pg.Client(), { table: "t" }))).rejects.toThrow(
    "a Client that has connected",
  );
  expect(() => toPostgres(undefined, { table: "t" })).toThrow("takes a postgres:// URL");
  expect(() => toSqlite({}, { table: "t" })).toThrow("an open database");
});
