import { fromFile, toFile } from "@intake/connectors";
import { defineTable, pipeline, toArray } from "@intake/core";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { eachDatabase, postgresForTests } from "../../packages/connectors/src/testing/databases.js";
import { hasPostgres } from "../../packages/connectors/src/testing/postgres.js";
import { zipOf } from "../../packages/connectors/src/testing/workbook.js";
import { acme, berg, listOf, load, named, Price, prices, rejectedBy, replay } from "./feeds.js";

const [A, B, C] = [listOf("a,1", "a,1"), listOf("b,2", "b,3"), listOf("c,4")];
const COUNT = "SELECT count(*) FROM t";
const TABLE = "CREATE TABLE t (sku text, cents integer)";
const long = (day, count = 20_000) =>
  listOf(...Array.from({ length: count }, (_, i) => `s${i},${i === 1234 ? day : i}`));

describe.each(eachDatabase())("in $name", ({ name, setUp }) => {
  test("after a restore a file stops alone, is left out among others, and loads by force", async () => {
    const { sink, query, listed } = await setUp();
    for (const text of [A, B]) await load(text, sink());
    await query("DELETE FROM t WHERE sku = 'b'");
    await expect(load(B, sink())).rejects.toMatchObject({
      code: "rows_missing",
      message: expect.stringContaining("its rows are not there"),
    });
    const report = await load([named("a.csv", A), named("b.csv", B), named("c.csv", C)], sink());
    expect(report.inputs.map((it) => [!!it.alreadyLoaded, !!it.leftOut])).toEqual([
      [true, false],
      [false, true],
      [false, false],
    ]);
    await expect(load(B, sink(), { force: ["shrink"] })).rejects.toMatchObject({ code: "rows_missing" });
    for (const options of [{ force: ["repeat"] }, {}]) await load(B, sink(), options);
    expect(await listed("SELECT * FROM t ORDER BY 1, 2")).toEqual(["a:1", "a:1", "b:2", "b:3", "c:4"]);
  });

  test("the sample reaches the end of a long file, and counts equal rows", async () => {
    const { sink, query } = await setUp();
    for (const text of [long(1), A]) await load(text, sink());
    expect(await load(long(1), sink())).toMatchObject({ written: 0, warnings: [{ code: "already_loaded" }] });
    await query("DELETE FROM t WHERE sku IN ('s19999', 'a')");
    await query("INSERT INTO t VALUES ('a', 1)");
    for (const text of [long(1), A]) await expect(load(text, sink())).rejects.toThrow("1 row is changed or not there");
  });

  test("a row that the database refused is no sign of its file, and one that was edited is found by its key", async () => {
    const { sink, query } = await setUp("CREATE TABLE t (sku text PRIMARY KEY, cents integer)");
    await load(listOf("a,1"), sink());
    const overlapping = listOf("a,1", "b,2");
    await load(overlapping, sink(), { quarantine: toArray() });
    await query("UPDATE t SET cents = 9");
    expect(await load(overlapping, sink())).toMatchObject({ warnings: [{ code: "already_loaded" }] });
    await query("DELETE FROM t WHERE sku = 'b'");
    await expect(load(overlapping, sink())).rejects.toMatchObject({ code: "rows_missing" });
  });

  test("an emptied scope loads again, and so does a list that differs from the stored one in a single row", async () => {
    const { sink, query, listed } = await setUp();
    await load(C, sink(), berg);
    await load(long(1, 3000), sink(), acme);
    await query("DELETE FROM t WHERE supplier = 'acme'");
    for (const day of [2, 1, 1]) await load(long(day, 3000), sink(), acme);
    expect(await listed(COUNT)).toEqual(["6001"]);
  });

  test("a backup from before a replacement brings its files back", async () => {
    const { sink, query, listed } = await setUp();
    await load(A, sink());
    await query("CREATE TABLE backup AS SELECT * FROM t");
    await load(B, sink({ mode: "replace" }));
    for (const sql of ["DELETE FROM t", "INSERT INTO t SELECT * FROM backup"]) await query(sql);
    await load(A, sink());
    expect(await listed()).toEqual(["a:1", "a:1"]);
  });

  test("a renamed table keeps its loads", async () => {
    const { sink, query, listed } = await setUp();
    await load(A, sink());
    await query("ALTER TABLE t RENAME TO u");
    for (const table of ["u", "t", "u", "t"]) await load(A, sink({ table }));
    expect([await listed(COUNT), await listed("SELECT count(*) FROM u")]).toEqual([["2"], ["2"]]);
  });

  test.each(["ALTER TABLE t RENAME TO old", "DROP TABLE t"])(
    "after a swap by %s, each file is loaded once",
    async (sql) => {
      const { sink, query, listed } = await setUp();
      await load(A, sink());
      await load(B, sink({ table: "next" }));
      for (const step of [sql, "ALTER TABLE next RENAME TO t"]) await query(step);
      for (const text of [B, A, B, A]) await load(text, sink());
      expect(await listed("SELECT * FROM t ORDER BY 1, 2")).toEqual(["a:1", "a:1", "b:2", "b:3"]);
    },
  );

  test("a view and its table have the same loads", async () => {
    const trigger =
      "CREATE TRIGGER add_row INSTEAD OF INSERT ON v BEGIN INSERT INTO t VALUES (new.sku, new.cents); END";
    const { sink, listed, query } = await setUp(
      TABLE,
      "CREATE VIEW v AS SELECT * FROM t",
      ...(name === "SQLite" ? [trigger] : []),
    );
    for (const [text, table] of [
      [A, "t"],
      [A, "v"],
      [B, "v"],
      [B, "t"],
      [B, "v"],
    ])
      await load(text, sink({ table }));
    expect(await listed(COUNT)).toEqual(["4"]);
    await query("DELETE FROM t");
    expect(await load(A, sink({ table: "v" }))).toMatchObject({ written: 2 });
  });

  test("a member of an archive is known by its own content", async () => {
    const { sink, listed } = await setUp();
    const mon = named("mon.zip", await zipOf({ "a.csv": A }));
    const tue = named("tue.zip", await zipOf({ "again/a.csv": A, "b.csv": B }));
    for (const input of [mon, tue, B, [mon, tue]]) await load(input, sink());
    await load(C, sink());
    await load(await zipOf({ "c.csv": C }), sink());
    expect(await listed(COUNT)).toEqual(["5"]);
  });

  test("a file whose header comes again with another column is loaded whole, and once", async () => {
    const { sink, listed } = await setUp();
    const text = `${long(1)}sku,cents,note\nz,1,late\ny,2,late\n`;
    for (const _ of [1, 2]) await load(text, sink(), {}, Price.extend({ note: z.string().optional() }));
    expect(await listed(COUNT)).toEqual(["20002"]);
  });

  test("rows that stages have changed are found, and only a few records pass those stages again", async () => {
    const { sink } = await setUp();
    let seen = 0;
    const job = pipeline(fromFile(Buffer.from(long(1))))
      .validate(Price)
      .filter(({ cents }) => ++seen > 0 && cents % 1000 === 7)
      .map(({ sku, cents }) => ({ code: sku, euros: cents / 100, at: new Date().toISOString() }))
      .to(sink({ schema: z.object({ code: z.string(), euros: z.number(), at: z.iso.datetime() }) }));
    await job.run();
    seen = 0;
    expect(await job.run()).toMatchObject({ written: 0, warnings: [{ code: "already_loaded" }] });
    expect(seen).toBe(20);
  });

  test("a field that the schema has gained since does not hide a file's rows", async () => {
    const { sink } = await setUp(TABLE);
    await load(B, sink(), {}, defineTable(Price.pick({ sku: true }), { extraColumns: "ignore" }));
    expect(await load(B, sink())).toMatchObject({ written: 0, warnings: [{ code: "already_loaded" }] });
  });

  test("the record refuses a second replay, from a copy too, and lets the rest go on", async () => {
    const { sink, listed } = await setUp();
    const entries = await rejectedBy(listOf("a,1", "b,2x", "c,y"), sink());
    const first = await replay(entries, sink());
    await expect(replay(entries, sink())).rejects.toMatchObject({ code: "already_replayed" });
    const rest = JSON.parse(JSON.stringify(first.entries).replaceAll('"c,y"', '"c,3"'));
    await replay(rest, sink());
    await expect(replay(rest, sink())).rejects.toMatchObject({ code: "already_replayed" });
    expect(await listed()).toEqual(["a:1", "b:2", "c:3"]);
  });

  test("a quarantine from before the table was emptied and loaded afresh stays out, and the new one loads", async () => {
    const { sink, query, listed } = await setUp();
    const old = await rejectedBy(listOf("a,1", "b,2x"), sink());
    await query("DELETE FROM t");
    const fresh = await rejectedBy(listOf("a,1", "b,2", "c,3x"), sink());
    expect(await replay(old, sink())).toMatchObject({ errors: [{ code: "outdated" }] });
    await replay(fresh, sink());
    expect(await listed()).toEqual(["a:1", "b:2", "c:3"]);
  });

  test("a file that was forced in again has its records replayed only where their rows are gone", async () => {
    const { sink, query, listed } = await setUp();
    const text = listOf("a,1", "b,2x");
    await load(C, sink());
    await replay(await rejectedBy(text, sink()), sink());
    for (const [gone, rejected] of [
      ["'a'", 1],
      ["'a', 'b'", 0],
    ]) {
      await query(`DELETE FROM t WHERE sku IN (${gone})`);
      expect(await replay(await rejectedBy(text, sink(), { force: ["repeat"] }), sink())).toMatchObject({ rejected });
      expect(await listed()).toEqual(["a:1", "b:2", "c:4"]);
    }
  });

  test("an upsert of an older file says that it goes back", async () => {
    const { sink } = await setUp();
    const codes = [];
    for (const cents of [1, 1, 2, 1, 1])
      codes.push((await load(listOf(`a,${cents}`), sink({ mode: "upsert" }), {}, prices)).warnings[0]?.code);
    expect(codes).toEqual([undefined, undefined, undefined, "goes_back", undefined]);
  });

  test("the record can lie elsewhere, and one that lies beside the table still counts", async () => {
    const { sink, listed } = await setUp();
    const loadsTable = name === "SQLite" ? "my_loads" : "ingest.loads";
    await load(A, sink());
    for (const text of [A, B, B]) await load(text, sink({ loadsTable }));
    expect([await listed(COUNT), await listed(`SELECT written FROM ${loadsTable}`)]).toEqual([["4"], ["2"]]);
  });
});

describe.skipIf(!hasPostgres)("in Postgres", () => {
  const setUp = postgresForTests();

  test("a partition and its parent have the same loads, in whichever schema each is", async () => {
    const { sink, listed } = await setUp(
      `${TABLE} PARTITION BY LIST (sku)`,
      "CREATE SCHEMA parts; CREATE TABLE parts.a PARTITION OF t FOR VALUES IN ('a')",
      "CREATE TABLE b PARTITION OF t DEFAULT",
    );
    for (const [text, table] of [
      [A, "parts.a"],
      [A, "t"],
      [B, "t"],
      [B, "b"],
    ])
      await load(text, sink({ table }));
    expect(await listed(COUNT)).toEqual(["4"]);
  });

  test("under row-level security a file is loaded once, and a policy refuses only its row", async () => {
    const { server, listed } = await setUp(
      "CREATE TABLE t (sku text, cents integer, owner text DEFAULT current_user); ALTER TABLE t ENABLE ROW LEVEL SECURITY",
      "CREATE POLICY own ON t USING (owner = current_user) WITH CHECK (cents < 100)",
      "CREATE ROLE ann LOGIN PASSWORD 'x'; CREATE ROLE bob LOGIN PASSWORD 'x'",
      "GRANT ALL ON SCHEMA public TO ann; GRANT USAGE ON SCHEMA public TO bob; GRANT ALL ON t TO ann, bob",
      "ALTER DEFAULT PRIVILEGES FOR ROLE ann GRANT SELECT, INSERT ON TABLES TO bob",
    );
    const [ann, bob] = ["ann", "bob"].map((role) =>
      toFile(server.url.replace(/intake:.*@/, `${role}:x@`), { table: "t" }),
    );
    await load(A, ann);
    expect(await rejectedBy(listOf("b,2", "b,200"), bob)).toMatchObject([
      { _line: 3, _errors: [{ code: "database_refused" }] },
    ]);
    expect(await load(A, ann)).toMatchObject({ warnings: [{ code: "already_loaded" }] });
    await expect(load(A, bob)).rejects.toThrow("row-level security hides them");
    expect(await listed("SELECT owner, count(*) FROM t GROUP BY 1 ORDER BY 1")).toEqual(["ann:2", "bob:1"]);
  });

  test("a role that may not read the record is stopped, and one that may not read the rows is told so", async () => {
    const { server, sink, query, listed } = await setUp(
      TABLE,
      "CREATE ROLE clerk LOGIN PASSWORD 'x'; GRANT USAGE ON SCHEMA public TO clerk; GRANT INSERT ON t TO clerk",
    );
    const clerk = toFile(server.url.replace(/intake:.*@/, "clerk:x@"), { table: "t" });
    await load(A, sink());
    const { code, message } = await load(B, clerk).catch((error) => error);
    expect([code, message]).toEqual(["no_history", expect.stringContaining("`history: false`")]);
    await query(`${/GRANT SELECT.*? TO/.exec(message)[0]} clerk`);
    await load(B, clerk);
    await expect(load(B, clerk)).rejects.toThrow(/cannot be looked for \(permission denied/);
    expect(await listed(COUNT)).toEqual(["4"]);
  });
});
