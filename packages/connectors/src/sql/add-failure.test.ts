import net from "node:net";
import Sqlite from "better-sqlite3";
import pg from "pg";
import { describe, expect, onTestFinished, test } from "vitest";
import { toPostgres } from "../postgres/index.js";
import { toSqlite } from "../sqlite/index.js";
import { Order, order } from "../testing/database-contract.js";
import { eachDatabase, sqliteWith } from "../testing/databases.js";
import { load } from "../testing/samples.js";

const FAILURE = { time: "2026-03-01T02:00:00.000Z", file: null, code: "aborted" };
const fail = (sink) => expect(load([order("x")], Order, sink, { maxInvalid: 0 })).rejects.toThrow("rejected");

async function connectTo(name, location) {
  if (name === "SQLite") {
    const handle = new Sqlite(location);
    onTestFinished(() => void handle.close());
    return { run: async (sql) => void handle.exec(sql), sink: toSqlite(handle, { table: "t" }) };
  }
  const client = new pg.Client(location);
  await client.connect();
  onTestFinished(() => client.end());
  return { run: (sql) => client.query(sql), sink: toPostgres(client, { table: "t" }) };
}

describe.each(eachDatabase())("in $name", ({ name, setUp }) => {
  test("a failure is noted through the application's connection, but never in its transaction", async () => {
    const { location, listed } = await setUp();
    const { run, sink } = await connectTo(name, location);
    await fail(sink);
    await run("BEGIN; CREATE TABLE mine (a text); INSERT INTO mine VALUES ('kept')");
    await fail(sink);
    await run("COMMIT");
    expect(await listed("SELECT code FROM intake_failures")).toEqual(["too_many_invalid"]);
    expect(await listed("SELECT a FROM mine")).toEqual(["kept"]);
  });

  test("a note gives up on a lock, and leaves the connection fit for use", async () => {
    const { location, listed, sink } = await setUp("CREATE TABLE other (a text)");
    await fail(sink());
    const [holder, own] = [await connectTo(name, location), await connectTo(name, location)];
    await holder.run(name === "SQLite" ? "BEGIN IMMEDIATE" : "BEGIN; LOCK intake_failures");
    for (const it of [sink(), own.sink]) await expect(it.addFailure(FAILURE, 200)).rejects.toThrow("busy or silent");
    await holder.run("ROLLBACK");
    await fail(own.sink);
    expect(await listed("SELECT count(*) FROM intake_failures")).toEqual(["2"]);
  });
});

test("a note makes no SQLite file", async () => {
  const { folder, sink } = sqliteWith();
  await fail(sink());
  expect(folder.list()).toEqual([]);
});

test("a note gives up on a server that says nothing, and on a pool with no client to spare", async () => {
  const server = net.createServer((socket) => socket.resume());
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close());
  const pool = { totalCount: 1, query() {}, connect: () => new Promise(() => {}) };
  for (const given of [`postgres://ann@127.0.0.1:${server.address().port}/shop`, pool])
    await expect(toPostgres(given, { table: "t" }).addFailure(FAILURE, 100)).rejects.toThrow("busy or silent");
});
