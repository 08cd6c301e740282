import fs from "node:fs";
import { fromFile, toFile } from "@intake/connectors";
import { defineTable, pipeline, toArray, together, toJsonl } from "@intake/core";
import { describe, expect, test } from "vitest";
import { eachDatabase, postgresForTests, sqliteWith } from "../../packages/connectors/src/testing/databases.js";
import { hasPostgres } from "../../packages/connectors/src/testing/postgres.js";
import { blocksOf } from "../docs/blocks.js";
import { acme, berg, changes, listOf, load, named, Price, prices, replay } from "./feeds.js";

const SCHEMA = `import { defineTable } from "intake"; import { z } from "zod";
  export const acme = defineTable(z.object({ sku: z.string(), cents: z.int() }), { unique: "sku", scope: { supplier: "acme" } });`;
const hoursAgo = (hours) => ({ clock: () => new Date(Date.now() - hours * 3_600_000) });
const broken = (name = "broken.csv") => named(name, "sku,price\na,1\n");
const failing = (...given) => expect(load(...given)).rejects.toMatchObject({ code: "missing_column" });

async function statusOf({ folder, location }, ...flags) {
  const { code, stdout, stderr } = await folder.intake(["status", location, "--json", ...flags]);
  return { code, stderr, feeds: stdout && JSON.parse(stdout) };
}

describe.each(eachDatabase())("the status of $name", ({ name, setUp }) => {
  test("has each scope's last load, the failures since, and what waits, and only reads", async () => {
    const database = await setUp();
    const { folder, location, sink, listed } = database;
    const [sync, quarantine] = [sink({ mode: "sync" }), toJsonl(folder.at("acme.rejected.jsonl"))];
    await load(named("mon.csv", listOf("a,1", "b,2")), sync, acme, prices);
    await failing(broken("early.csv"), sync, acme, prices);
    const { time } = await load(named("tue.csv", listOf("a,5", "b,2x", "c,3")), sync, { ...acme, quarantine }, prices);
    await failing(broken("wed\x1b[2J.csv"), sync, acme, prices);
    await load(named("berg.csv", listOf("a,1")), sync, berg, prices);

    const everything = async () => [
      await listed("SELECT * FROM intake_loads"),
      await listed("SELECT * FROM intake_failures"),
      folder.list().map((it) => [it, fs.statSync(folder.at(it)).mtimeMs]),
    ];
    const before = await everything();
    const counts = { read: 3, accepted: 2, rejected: 1, written: 2, changes: changes(1, 1, 0, 0) };
    expect((await statusOf(database)).feeds).toEqual([
      {
        table: "t",
        ...acme,
        lastLoad: { time, mode: "sync", files: ["tue.csv"], ...counts },
        failures: [{ time: expect.any(String), file: "wed\x1b[2J.csv", code: "missing_column" }],
        waiting: [{ time, records: 1, quarantine: folder.at("acme.rejected.jsonl"), found: true }],
        quiet: false,
      },
      expect.objectContaining({ ...berg, failures: [], waiting: [] }),
    ]);
    const { code, stdout } = await folder.intake(["status", location, "--scope", "supplier=acme"]);
    expect([code, stdout.replace(/\d{4}-\S+Z/g, "TIME").split("\n")]).toEqual([
      0,
      [
        "t supplier=acme",
        "  last load  TIME  sync of tue.csv",
        "             1 inserted, 1 updated, 0 unchanged, 0 removed, 1 rejected",
        expect.stringMatching(/^ {2}failed {5}TIME {2}missing_column: wed\\\w+\[2J\.csv$/),
        "  waiting    TIME  1 record in acme.rejected.jsonl",
        "",
      ],
    ]);
    expect(await everything()).toEqual(before);
  });

  test("a feed is quiet without a recent load, whatever has failed or been replayed", async () => {
    const database = await setUp();
    const [sink, quarantine] = [database.sink(), toArray()];
    await load(listOf("a,1", "b,x"), sink, { ...acme, ...hoursAgo(30), quarantine });
    await replay(quarantine.rows, sink);
    await failing(broken(), sink, acme);
    await load(listOf("a,1"), sink, { ...berg, ...hoursAgo(2) });
    await failing(broken(), database.sink({ table: "never" }));
    const { code, feeds, stderr } = await statusOf(database, "--older-than", "26h");
    expect([code, feeds.map(({ quiet }) => quiet)]).toEqual([1, [true, true, false]]);
    expect(stderr).toBe("No load in the last 26h: never, t supplier=acme.\n");
    const spelt = name === "SQLite" ? "T" : "public.t";
    expect(await statusOf(database, "--older-than", "2d", "--table", spelt)).toMatchObject({
      code: 0,
      feeds: [{}, {}],
    });
    expect(await statusOf(database, "--older-than", "2d", "--table", "typo")).toMatchObject({ code: 1, feeds: [] });
  });

  test("can be read from what 0.2.0 stored, whose loads had no scope", async () => {
    const dump = fs.readFileSync(new URL(`fixtures/0.2.0/${name.toLowerCase()}.sql`, import.meta.url), "utf8");
    const database = await setUp(dump);
    const { code, feeds } = await statusOf(database);
    const targets = await database.listed("SELECT DISTINCT target FROM intake_loads ORDER BY 1");
    expect([code, feeds.map(({ table }) => table)]).toEqual([0, targets]);
    for (const feed of feeds) expect(feed).toMatchObject({ scope: {}, lastLoad: { changes: null }, failures: [] });
    expect(feeds.flatMap(({ waiting }) => waiting)).toContainEqual(
      expect.objectContaining({ records: 1, quarantine: null, found: null }),
    );
  });

  test("follows `loadsTable`, and knows a failed first load for the same feed's", async () => {
    const database = await setUp("CREATE TABLE other (a text)");
    const loadsTable = name === "SQLite" ? "Record" : "meta.loads";
    const status = async () => (await statusOf(database, "--loads-table", loadsTable)).feeds;
    await failing(broken(), database.sink({ loadsTable }));
    expect(await status()).toMatchObject([{ table: "t", lastLoad: null, failures: [{ file: "broken.csv" }] }]);
    await load(listOf("a,1"), database.sink({ loadsTable }));
    expect(await status()).toMatchObject([{ table: "t", lastLoad: { written: 1 }, failures: [] }]);
    expect((await statusOf(database)).feeds).toEqual([]);
  });

  test("a table's old name and a feed's wider scope are not quiet, unless they went on beside the new", async () => {
    const database = await setUp();
    const { sink, query } = database;
    const quietOnes = async () =>
      (await statusOf(database, "--older-than", "5h")).feeds.map((it) => [it.table, it.scope, it.quiet]);
    await load(listOf("a,1"), sink({ table: "old" }), { set: acme.scope, ...hoursAgo(40) });
    await query("ALTER TABLE old RENAME TO t");
    await load(listOf("b,1"), sink(), { set: acme.scope, ...hoursAgo(30) });
    expect(await quietOnes()).toEqual([["t", {}, true]]);
    await load(listOf("c,1"), sink(), { ...acme, ...hoursAgo(20) });
    await load(listOf("d,1"), sink(), acme);
    expect(await quietOnes()).toEqual([["t", acme.scope, false]]);
    await load(listOf("e,1"), sink(), { set: berg.scope, ...hoursAgo(10) });
    expect(await quietOnes()).toContainEqual(["t", {}, true]);
  });
});

describe("records wait", () => {
  const waitingIn = async (database) =>
    (await statusOf(database)).feeds.flatMap(({ waiting }) =>
      waiting.map(({ records, quarantine, found }) => [records, quarantine.split("/").at(-1), found]),
    );

  test.each(["jsonl", "csv"])("where a later run has moved their .%s, until they are replayed", async (extension) => {
    const database = sqliteWith();
    const { folder } = database;
    folder.write("s.ts", SCHEMA);
    const intake = (command) => folder.intake(`${command} -s s.ts -o shop.db --table t`.split(" "));
    for (const [day, lines] of Object.entries({ mon: ["a,1", "b,2x", "c,?"], tue: ["d,1", "e,?"] })) {
      folder.write(`${day}.csv`, listOf(...lines));
      await intake(`run ${day}.csv -q q.${extension}`);
    }
    const aside = folder.list().find((it) => /^q\.\d.*Z\.\w+$/.test(it));
    const tuesday = [1, `q.${extension}`, true];
    expect(await waitingIn(database)).toEqual([[2, aside, true], tuesday]);
    folder.write(
      aside,
      folder.read(aside).replace(/"cents":"2x"(?=})|(?<=^b,)2x/m, (it) => it.replace("x", "")),
    );
    await intake(`replay ${aside} -q rest.jsonl`);
    expect(await waitingIn(database)).toEqual([tuesday, [1, "rest.jsonl", true]]);
    folder.write("rest.jsonl", folder.read("rest.jsonl").replaceAll('"?"', '"3"'));
    await intake("replay rest.jsonl");
    fs.rmSync(folder.at(`q.${extension}`));
    expect(await waitingIn(database)).toEqual([[1, `q.${extension}`, false]]);
  });

  test.each([
    ["sync", 0],
    ["upsert", 1],
  ])("after a later %s of their scope: %i", async (mode, count) => {
    const database = sqliteWith();
    const quarantine = toJsonl(database.folder.at("q.jsonl"));
    await load(listOf("a,1", "b,x"), database.sink({ mode }), { ...acme, quarantine }, prices);
    await load(listOf("a,1"), database.sink({ mode }), berg, prices);
    expect(await waitingIn(database)).toHaveLength(1);
    await load(listOf("a,1", "b,2"), database.sink({ mode }), acme, prices);
    expect(await waitingIn(database)).toHaveLength(count);
  });

  test("for each table of a set, in the quarantine of its last replay", async () => {
    const database = sqliteWith();
    const { folder } = database;
    folder.write("s.ts", `${SCHEMA} export const berg = defineTable(z.object({ id: z.int() }));`);
    folder.write("acme.csv", listOf("a,1", "b,x"));
    folder.write("berg.csv", "id\n1\ny\n");
    await folder.intake("run acme.csv berg.csv -s s.ts -o shop.db -q q.jsonl".split(" "));
    await folder.intake("replay q.jsonl -s s.ts -o shop.db -q rest.jsonl".split(" "));
    expect(await waitingIn(database)).toEqual(Array(2).fill([2, "rest.jsonl", true]));
  });
});

test("the command notes what fails before a run begins, under as much of the scope as it knows", async () => {
  const database = sqliteWith();
  const { folder, sink } = database;
  for (const feed of [acme, berg]) await load(listOf("a,1"), sink(), feed);
  const run = (...words) => folder.intake(["run", ...words, "-s", "s.ts", "-o", "shop.db", "--table", "t"]);
  const failures = async () => {
    const { code, feeds } = await statusOf(database, "--older-than", "1h");
    expect(code).toBe(0);
    return feeds.flatMap(({ scope, failures }) => failures.map(({ file, code }) => [scope.supplier, file, code]));
  };
  await run("https://ann:hunter2@127.0.0.1:1/a.csv?token=hunter2");
  folder.write("s.ts", SCHEMA);
  expect(await run("in/*.csv")).toMatchObject({ code: 2, stderr: expect.stringMatching(/^error: No file matches/) });
  await run("in/*.csv", "--dry-run");
  await run("in/*.csv", "--no-history");
  await run("gone.csv");
  const unknown = [undefined, "https://127.0.0.1:1/a.csv", "schema_not_loaded"];
  expect((await failures()).sort()).toEqual([
    unknown,
    ["acme", "gone.csv", "file_not_found"],
    ["acme", "in/*.csv", "file_not_found"],
  ]);
  await load(listOf("b,1"), sink(), acme);
  expect(await failures()).toEqual([unknown]);
  await load(listOf("b,1"), sink(), berg);
  expect(await failures()).toEqual([]);
});

test.each([
  [["absent.db"], "absent.db does not exist"],
  [["text.db"], "text.db could not be read: file is not a database"],
  [["mysql://ann:hunter2@127.0.0.1/shop"], "Name a database"],
  [["shop.db", "--older-than", "26"], "with its unit"],
  [["shop.db"], "A newer Intake wrote the table intake_failures"],
])("status %j is refused", async (args, message) => {
  const { folder, sink, query } = sqliteWith("CREATE TABLE other (a)");
  folder.write(
    "text.db",
    "These are no pages of a database, though they are long enough to have its header.".repeat(3),
  );
  await failing(broken(), sink());
  query("UPDATE intake_failures SET version = 2");
  const { code, stderr } = await folder.intake(["status", ...args]);
  expect([code, stderr, folder.list()]).toEqual([2, expect.stringContaining(message), ["shop.db", "text.db"]]);
  expect(stderr).not.toContain("hunter2");
});

describe.each(eachDatabase())("a failure in $name", ({ setUp }) => {
  const NOTED = "SELECT target, file, code FROM intake_failures ORDER BY id";

  test("is noted after the rollback, with no cell, and is no load to a guard", async () => {
    const { sink, listed, query } = await setUp();
    await load(listOf("a,1"), sink(), acme);
    const file = named("tue.csv", listOf("b,2", "c,secret"));
    const error = await load(file, sink(), acme).catch((thrown) => thrown);
    expect([error.code, await listed("SELECT sku FROM t")]).toEqual(["invalid_number", ["a"]]);
    const [stored, ...more] = await query("SELECT * FROM intake_failures");
    expect([Object.keys(stored), more]).toEqual([["id", "version", "target", "time", "scope", "file", "code"], []]);
    expect(new Date(stored.time).toISOString()).toBe(error.report.time);
    expect(await listed(NOTED)).toEqual(["t:tue.csv:invalid_number"]);
    expect(await load(file, sink(), { ...acme, quarantine: toArray() })).toMatchObject({ written: 1, warnings: [] });
  });

  test("names the file that is to blame, for each table of the run", async () => {
    const { sink, listed } = await setUp("CREATE TABLE other (a text)");
    const [one, two] = [named("one.csv", listOf("a,1")), named("two.csv", listOf("b,1", "c,1"))];
    await failing([one, broken(), two], sink());
    await load([two, one, two], sink(), {}, defineTable(Price, { expect: { records: { min: 2 } } })).catch(() => {});
    const job = (input, table) => pipeline(fromFile(input)).validate(Price).to(sink({ table }));
    await expect(together(job(one, "t"), job(broken(), "u")).run()).rejects.toThrow();
    await expect(load([one, two], sink(), { signal: AbortSignal.abort() })).rejects.toThrow("stopped");
    expect(await listed(NOTED)).toEqual([
      "t:broken.csv:missing_column",
      "t:one.csv:unexpected_delivery",
      "t:broken.csv:missing_column",
      "u:broken.csv:missing_column",
      "t::aborted",
    ]);
  });

  test.each([{ dryRun: true }, { history: false }])("is not noted with %j", async (options) => {
    const { sink, query } = await setUp("CREATE TABLE other (a text)");
    await failing(broken(), sink(), options);
    await expect(async () => query(NOTED)).rejects.toThrow(/no such table|does not exist/);
  });

  test("that cannot be noted is still the error, and no later load minds", async () => {
    const { folder, location, sink } = await setUp("CREATE TABLE intake_failures (mine text)");
    folder.write("s.ts", SCHEMA);
    folder.write("a.csv", "sku,price\na,1\n");
    expect(await folder.intake(["run", "a.csv", "-s", "s.ts", "-o", location, "--table", "t"])).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/^This failure is not on record in .*\nerror: a\.csv:1: .*\n$/),
    });
    const error = await load(broken(), sink()).catch((thrown) => thrown);
    expect(error).toMatchObject({ code: "missing_column", report: { warnings: [{ code: "no_history" }] } });
    expect(await load(listOf("a,1"), sink())).toMatchObject({ written: 1, warnings: [] });
  });
});

describe.skipIf(!hasPostgres)("in Postgres", () => {
  const setUp = postgresForTests();

  test("a role that only loads notes its failures in the table that the reference gives, in each schema", async () => {
    const page = fs.readFileSync(new URL("../../docs/reference/stored-formats.md", import.meta.url), "utf8");
    const { text: creation } = blocksOf(page).find(({ text }) => text.includes("intake_failures"));
    const database = await setUp("CREATE ROLE loader LOGIN PASSWORD 'loads'; CREATE SCHEMA sales", creation);
    const { location, query, sink } = database;
    await load(listOf("a,1"), sink());
    await load(listOf("a,1"), sink({ table: "sales.t" }));
    await query("GRANT USAGE ON SCHEMA public TO loader; GRANT SELECT, INSERT ON t, intake_loads TO loader");
    const asLoader = location.replace(/\/\/.*@/, "//loader:loads@");
    await failing(broken(), toFile(asLoader, { table: "t" }));
    expect((await statusOf(database)).feeds).toMatchObject([
      { table: "sales.t", failures: [] },
      { table: "t", failures: [{ code: "missing_column" }] },
    ]);
    // A record that cannot be read may hide a quiet feed.
    expect(await statusOf({ ...database, location: asLoader })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("GRANT SELECT"),
    });
  });
});
