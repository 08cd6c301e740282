import { fromFile, toFile } from "@intake/connectors";
import { decimal, defineTable, pipeline, toArray, together } from "@intake/core";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { eachDatabase } from "../../packages/connectors/src/testing/databases.js";
import { load as loadRows, SAMPLES, Sample } from "../../packages/connectors/src/testing/samples.js";
import { acme, berg, changes, listOf, load, named, Price, prices, rejectedBy, replay } from "./feeds.js";

const STORED = ["a,1", "b,2", "c,3", "d,4", "e,5"];
const SKUS = "SELECT sku FROM t ORDER BY 1";

describe.each(eachDatabase())("in $name", ({ name, setUp }) => {
  async function synced(options = {}, table = prices, ...statements) {
    const database = await setUp(...statements);
    const sink = () => database.sink({ mode: "sync", ...options });
    const sync = (input, more = {}) => load(input, sink(), { quarantine: toArray(), ...more }, table);
    await sync(listOf(...STORED));
    return { ...database, sink, sync, skus: async () => (await database.listed(SKUS)).join("") };
  }

  test("a sync removes its scope's rows that the file lacks, and writes no unchanged row", async () => {
    const { sink, listed, query } = await setUp();
    for (const scope of [acme, berg]) await load(listOf(...STORED), sink({ mode: "sync" }), scope, prices);
    const log = "INSERT INTO log VALUES (new.sku)";
    await query("CREATE TABLE log (sku text)");
    await query(
      name === "SQLite"
        ? `CREATE TRIGGER logged AFTER UPDATE ON t BEGIN ${log}; END`
        : `CREATE FUNCTION logged() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN ${log}; RETURN new; END';
           CREATE TRIGGER logged AFTER UPDATE ON t FOR EACH ROW EXECUTE FUNCTION logged()`,
    );
    const report = await load(listOf("a,1", "b,20", "c,3", "f,6"), sink({ mode: "sync" }), acme, prices);
    expect([report.changes, await listed("SELECT * FROM log")]).toEqual([changes(1, 1, 2, 2), ["b"]]);
    expect(await listed("SELECT supplier, count(*), sum(cents) FROM t GROUP BY 1 ORDER BY 1")).toEqual([
      "acme:4:30",
      "berg:5:15",
    ]);
  });

  test.each(["sync", "new"])("%s sees every kind of value as unchanged, and any change of one", async (mode) => {
    const { sink } = await setUp();
    const send = async (rows) =>
      (await loadRows(rows, Sample, sink({ mode, key: mode === "sync" ? ["rowId"] : undefined }))).changes;
    await send(SAMPLES);
    expect(await send(SAMPLES)).toEqual(changes(0, 0, SAMPLES.length, 0));
    const edits = [
      { text: "" },
      { text: "a" },
      { text: "A" },
      { text: "A " },
      { amount: 0.3 },
      { amount: 0.1 + 0.2 },
      { tags: [] },
    ];
    for (const edit of [
      ...edits,
      { big: 2n ** 53n },
      { big: 2n ** 53n + 1n },
      { moment: "2025-03-30T01:30:00.000001Z" },
    ])
      expect((await send(SAMPLES.with(0, { ...SAMPLES[0], ...edit }))).unchanged).toBe(SAMPLES.length - 1);
  });

  test("a value that its column would change does not pass for the stored one", async () => {
    const { sink, listed } = await setUp(
      "CREATE TABLE t (sku integer PRIMARY KEY, cents integer)",
      "INSERT INTO t VALUES (7, 1), (8, 1)",
    );
    const report = await load(
      listOf("007,1", "8,1"),
      sink({ mode: "sync" }),
      { quarantine: toArray(), force: true },
      prices,
    );
    expect(report).toMatchObject({ errors: [{ code: "unwritable_row" }], changes: changes(0, 0, 1, 0) });
    expect(await listed()).toEqual(["7:1", "8:1"]);
  });

  test("the last row with a key wins, also where it equals the stored one", async () => {
    const { sink, listed } = await setUp();
    const upsert = (...lines) => load(listOf(...lines), sink({ mode: "upsert", key: ["sku"] }));
    expect((await upsert("a,1", "A,1", "a,1")).changes).toEqual(changes(2, 0, 1, 0));
    expect((await upsert("a,2", "a,1")).changes).toEqual(changes(0, 2, 0, 0));
    expect(await listed("SELECT cents FROM t")).toEqual(["1", "1"]);
  });

  test("an upsert that has met only new rows still finds the stored ones after them", async () => {
    const { sink, listed } = await setUp();
    await load(listOf(...STORED), sink(), {}, prices);
    const lines = [...Array.from({ length: 30_000 }, (_, i) => `s${i},0`), "a,1", "b,20", "z,0"];
    expect((await load(listOf(...lines), sink({ mode: "upsert" }), {}, prices)).changes).toEqual(
      changes(30_001, 1, 1, 0),
    );
    expect(await listed("SELECT count(*), sum(cents) FROM t")).toEqual(["30006:33"]);
  });

  test("a row has more fields than a function takes arguments", async () => {
    const keys = Array.from({ length: 300 }, (_, i) => `f${i}`);
    const [Wide, row] = [
      z.object(Object.fromEntries(keys.map((key) => [key, z.int()]))),
      Object.fromEntries(keys.map((key) => [key, 1])),
    ];
    const { sink } = await setUp();
    for (const options of [{ mode: "sync", key: ["f0"] }, { mode: "new" }]) await loadRows([row], Wide, sink(options));
    expect((await loadRows([row], Wide, sink({ mode: "sync", key: ["f0"] }))).changes).toEqual(changes(0, 0, 1, 0));
  });

  test.each([
    ["a bad cell spares its row", ["d,4x"], "abcd", undefined],
    ["a refused row spares its own", ["d,-4"], "abcd", undefined],
    ["a total does not block removal", ["d,4", "Total,10"], "abcd", undefined],
    ["an empty key blocks it", [",4"], "abcde", "nothing_removed"],
    ["a record with too many cells blocks it", ["d,4,e,5"], "abcde", "nothing_removed"],
    ["a broken quote blocks it", ['d,"4'], "abcde", "nothing_removed"],
  ])("in a sync %s", async (_, last, left, warning) => {
    const { sync, skus } = await synced(
      {},
      prices,
      "CREATE TABLE t (sku text PRIMARY KEY, cents integer CHECK (cents > 0))",
    );
    const report = await sync(listOf("a,1", "b,2", "c,3", ...last));
    expect([report.rejected, await skus(), report.warnings[0]?.code]).toEqual([1, left, warning]);
  });

  test("a rejected record's key is read as its field reads it, and one that a stage makes is not guessed", async () => {
    const lower = defineTable(Price.extend({ sku: z.string().toLowerCase() }), { unique: "sku" });
    const { sync, skus, sink } = await synced({ key: ["sku"] }, lower);
    await sync(listOf("A,1", "B,2", "C,3", "D,4x"));
    const report = await pipeline(fromFile(Buffer.from(listOf("A,1", "B,2", "C,3", "D,4x"))))
      .validate(Price)
      .derive("sku", z.string(), ({ sku }) => sku.toLowerCase())
      .to(sink())
      .run({ quarantine: toArray() });
    expect([await skus(), report.warnings[0].code]).toEqual(["abcd", "nothing_removed"]);
  });

  test("a row whose key is among the run's spared texts stays", async () => {
    const { sink, skus } = await synced();
    const sparing = {
      ...sink(),
      async open(context) {
        const writer = await sink().open(context);
        return { ...writer, prepare: (outcome) => writer.prepare({ ...outcome, spared: ["d", "Tools"] }) };
      },
    };
    await load(listOf("a,1", "b,2", "c,3"), sparing, {}, prices);
    expect(await skus()).toBe("abcd");
  });

  test("a sync has the shrink guard, takes several files only as parts of one list, and its replay removes nothing", async () => {
    const { sync, sink, skus } = await synced();
    for (const text of [listOf("a,1", "b,2", "c,3"), "sku,cents\n"])
      await expect(sync(text)).rejects.toMatchObject({ code: "table_would_shrink" });
    const nights = [named("mon.csv", listOf(...STORED)), named("tue.csv", listOf("e,6", "f,6"))];
    await expect(sync(nights)).rejects.toThrow(/mon.csv and tue.csv have a key in common.*one by one/);
    const parts = [named("1.csv", listOf("a,1", "b,7x")), named("2.csv", listOf("c,3", "d,4"))];
    const entries = await rejectedBy(parts, sink(), {}, prices);
    expect((await replay(entries, sink(), {}, prices)).changes).toEqual(changes(0, 1, 0, 0));
    expect(await skus()).toBe("abcd");
  });

  test("a replay does not bring back a row that a later sync has removed", async () => {
    const { sync, sink, skus } = await synced();
    const entries = await rejectedBy(listOf(...STORED.with(4, "e,5x")), sink(), {}, prices);
    await sync(listOf(...STORED.slice(0, 4)));
    expect([(await replay(entries, sink(), {}, prices)).errors[0].code, await skus()]).toEqual(["outdated", "abcd"]);
  });

  test.each([
    ["a field with a default", Price.extend({ state: z.string().default("live") }), "state text", "live"],
    ["a column with a default", Price, "state text NOT NULL DEFAULT 'live'", "live"],
    ["a column that Intake makes", Price, undefined, ""],
  ])("a row is marked once in %s, and unmarked when it comes back", async (_, schema, column, live) => {
    const tables = column ? [`CREATE TABLE t (sku text PRIMARY KEY, cents integer, ${column})`] : [];
    const { sync, listed, query } = await synced({ missing: { state: "gone" }, key: ["sku"] }, schema, ...tables);
    await query("UPDATE t SET state = 'featured' WHERE sku = 'a'");
    const states = () => listed("SELECT state FROM t WHERE sku IN ('a', 'e') ORDER BY sku");
    for (const removed of [1, 0])
      expect((await sync(listOf(...STORED.slice(0, 4)))).changes).toEqual(changes(0, 0, 4, removed));
    expect(await states()).toEqual(["featured", "gone"]);
    expect((await sync(listOf(...STORED))).changes).toEqual(changes(0, 1, 4, 0));
    expect(await states()).toEqual(["featured", live]);
  });

  test("a date as the mark keeps the day when the row went missing", async () => {
    const { sink, listed } = await setUp();
    const Dated = Price.extend({ goneOn: z.iso.date().nullish() });
    const sync = (lines, goneOn) =>
      load(listOf(...lines), sink({ mode: "sync", key: ["sku"], missing: { goneOn } }), {}, Dated);
    const marked = () => listed("SELECT sku, gone_on FROM t WHERE gone_on IS NOT NULL");
    await sync(STORED, "2025-03-01");
    for (const day of ["2025-03-02", "2025-03-03"]) await sync(STORED.slice(1), day);
    expect(await marked()).toEqual(["a:2025-03-02"]);
    await sync(STORED, "2025-03-04");
    expect(await marked()).toEqual([]);
  });

  test("a sync removes children before parents, and reaches no other table unasked", async () => {
    const { sink, listed } = await setUp(
      "CREATE TABLE t (sku text PRIMARY KEY, cents integer); CREATE TABLE sales (sku text PRIMARY KEY REFERENCES t, cents integer)",
      "CREATE TABLE notes (sku text REFERENCES t ON DELETE CASCADE)",
    );
    const job = (lines, table) =>
      pipeline(fromFile(Buffer.from(listOf(...lines))))
        .validate(Price)
        .to(sink({ mode: "sync", table, key: ["sku"] }));
    const both = (lines, options) => together(job(lines, "t"), job(lines, "sales")).run(options);
    await both(STORED);
    await expect(both(STORED.slice(1))).rejects.toThrow('rows of "notes"');
    await expect(job(STORED.slice(1), "t").run({ force: ["others"] })).rejects.toMatchObject({ code: "sync_refused" });
    expect((await both(STORED.slice(1), { force: ["others"] })).changes).toEqual(changes(0, 0, 8, 2));
    expect(await listed(SKUS)).toEqual(["b", "c", "d", "e"]);
  });

  test("an upsert never changes a primary key that is not its own key", async () => {
    const { sink, listed } = await setUp(
      "CREATE TABLE t (id integer PRIMARY KEY, sku text UNIQUE, cents integer)",
      "INSERT INTO t VALUES (1, 'a', 1), (2, 'b', 2)",
    );
    const entries = await rejectedBy(
      "ID,sku,cents\n901,a,5\n2,b,6\n",
      sink({ mode: "upsert", key: ["sku"] }),
      {},
      Price.extend({ id: z.int() }),
    );
    expect(entries).toMatchObject([{ _errors: [{ code: "key_would_change", column: "ID" }] }]);
    expect(await listed()).toEqual(["1:a:1", "2:b:6"]);
  });

  const FARES = "SELECT sku, count(*) FROM t GROUP BY 1 ORDER BY 1";

  test("new adds what the table lacks, keeps equal rows, and meets each file with what the ones before left", async () => {
    const { sink, listed } = await setUp();
    const files = [
      named("1.csv", listOf("bus,2", "bus,2", "tea,3")),
      named("2.csv", listOf("bus,2", "bus,2", "bus,2", "ink,9")),
    ];
    expect((await load(files, sink({ mode: "new" }), acme)).changes).toEqual(changes(5, 0, 2, 0));
    expect((await load(files, sink({ mode: "new" }), acme)).changes).toEqual(changes(0, 0, 7, 0));
    await load(listOf("tea,3"), sink({ mode: "new" }), berg);
    await load(listOf("ink,1", "ink,2"), sink({ mode: "new", key: ["sku"] }), acme);
    expect(await listed(FARES)).toEqual(["bus:3", "ink:2", "tea:2"]);
  });

  test("new counts equal rows across batches, and overlooks a decimal's last zeros and what a stage adds", async () => {
    const { sink } = await setUp();
    const Fare = z.object({ sku: z.string(), cents: decimal() });
    const add = (count, cents) =>
      pipeline(fromFile(Buffer.from(listOf(...Array(count).fill(`bus,${cents}`)))))
        .validate(Fare)
        .derive("run", z.int(), () => count)
        .to(sink({ mode: "new" }))
        .run();
    await add(20_000, "2.50");
    expect((await add(20_001, "2.5")).changes).toEqual(changes(1, 0, 20_000, 0));
  });

  test.each([
    ["its twin was in the same file", [], ["bus,2", "bus,2x"], [], 2],
    ["an earlier file had it", ["bus,2"], ["bus,2x", "tea,3"], [], 1],
    ["a later file had both", [], ["bus,2", "bus,2x"], ["bus,2", "bus,2"], 2],
    ["both were rejected", ["bus,2"], ["bus,2x", "bus,2x"], [], 2],
  ])("a replayed fare is there as often as it was paid, where %s", async (_, before, own, after, count) => {
    const { sink, listed } = await setUp();
    await load(listOf("ink,9", ...before), sink({ mode: "new" }));
    const entries = await rejectedBy(listOf(...own), sink({ mode: "new" }));
    await load(listOf("ink,9", ...after), sink({ mode: "new" }));
    expect((await replay(entries, sink({ mode: "new" }))).rejected).toBe(0);
    expect((await listed(FARES))[0]).toBe(`bus:${count}`);
  });

  test("with no record, a replayed fare that has an equal stays in quarantine until it is forced", async () => {
    const { sink, listed } = await setUp();
    const entries = await rejectedBy(listOf("bus,2", "bus,2x"), sink({ mode: "new" }), { history: false });
    expect((await replay(entries, sink({ mode: "new" }), { history: false })).errors).toMatchObject([
      { code: "outdated" },
    ]);
    await replay(entries, sink({ mode: "new" }), { history: false, force: ["outdated"] });
    expect(await listed(FARES)).toEqual(["bus:2"]);
  });

  test("new tells JSON records apart by a key that one of them lacks", async () => {
    const { sink } = await setUp();
    const add = (...rows) => loadRows(rows, Price.extend({ memo: z.string().optional() }), sink({ mode: "new" }));
    await add({ sku: "bus", cents: 2, memo: "late" });
    expect((await add({ sku: "bus", cents: 2 }, { sku: "bus", cents: 2, memo: "late" })).changes).toEqual(
      changes(1, 0, 1, 0),
    );
  });

  test.each(["append", "upsert", "replace", "sync", "new"])(
    "a dry run of %s reports what the real one does, and leaves no trace",
    async (mode) => {
      const { sink, listed, folder } = await setUp();
      await load(listOf(...STORED), sink(), {}, prices);
      const copy = toArray();
      const run = (dryRun) =>
        pipeline(fromFile(Buffer.from(listOf("a,1", "b,20", "c,3", "f,6", "g,7x"))))
          .validate(prices)
          .to(sink({ mode }), toFile(folder.at("out.jsonl")), copy)
          .run({ quarantine: toFile(folder.at("q.jsonl")), maxInvalid: 9, history: folder.at("loads.jsonl"), dryRun });
      const state = async () => [
        await listed(),
        await listed("SELECT count(*) FROM intake_loads"),
        folder.list(),
        copy.rows.length,
      ];
      const before = await state();
      const { dryRun, time: _, seconds: __, ...dry } = await run(true);
      expect([dryRun, await state()]).toEqual([true, before]);
      expect(await run(false)).toMatchObject(dry);
      expect(dry.changes.inserted).toBeGreaterThan(0);
    },
  );
});
