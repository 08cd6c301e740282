import { createHash } from "node:crypto";
import { Readable } from "node:stream";
import { gzipSync } from "node:zlib";
import { fromFile, fromQuarantine, toFile } from "@intake/connectors";
import { defineTable, pipeline, toArray, together, toNowhere } from "@intake/core";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { eachDatabase } from "../../packages/connectors/src/testing/databases.js";
import { workbookOf } from "../../packages/connectors/src/testing/workbook.js";
import { listOf, load, named, Price, prices } from "./feeds.js";

const [MONDAY, TUESDAY] = [listOf("a,1", "b,2"), listOf("a,10", "c,30")];

describe.each(eachDatabase())("in $name", ({ setUp }) => {
  test("the same content is appended once: under another name, from a stream, packed, or twice in a run", async () => {
    const { sink, listed, folder } = await setUp();
    folder.write("copy.csv", MONDAY);
    const first = await load([named("mon.csv", MONDAY), named("twin.csv", MONDAY)], sink());
    expect(first).toMatchObject({
      written: 2,
      inputs: [{ sha256: createHash("sha256").update(MONDAY).digest("hex") }, {}],
    });
    for (const again of [[folder.at("copy.csv")], Readable.from([MONDAY]), gzipSync(MONDAY)]) {
      const report = await load(again, sink());
      expect(report).toMatchObject({
        read: 0,
        inputs: [{ alreadyLoaded: first.time }],
        warnings: [{ code: "already_loaded" }],
      });
    }
    expect(await load([named("mon.csv", MONDAY), named("tue.csv", TUESDAY)], sink())).toMatchObject({ written: 2 });
    expect(await listed("SELECT count(*) FROM t UNION ALL SELECT count(*) FROM intake_loads")).toEqual(["4", "2"]);
  });

  test("force, another variant, another table and no history each load it again", async () => {
    const { sink } = await setUp();
    await load(MONDAY, sink());
    for (const options of [{ force: true }, { variant: "store=2" }, { history: false }])
      expect(await load(MONDAY, sink(), options)).toMatchObject({ written: 2 });
    expect(await load(MONDAY, sink(), { variant: "store=2" })).toMatchObject({ written: 0 });
    expect(await load(MONDAY, sink({ table: "u" }))).toMatchObject({ written: 2 });
  });

  test("each sheet of a workbook is a load of its own, however it is named", async () => {
    const { sink, listed } = await setUp();
    const book = await workbookOf({
      Jan: [
        ["sku", "cents"],
        ["a", 1],
      ],
      Feb: [
        ["sku", "cents"],
        ["b", 2],
      ],
    });
    const written = [];
    for (const sheet of ["Jan", 1, "*", "Feb"])
      written.push((await pipeline(fromFile(book, { sheet })).validate(Price).to(sink()).run()).written);
    expect([written, await listed()]).toEqual([
      [1, 0, 1, 0],
      ["a:1", "b:2"],
    ]);
  });

  test("what was replaced or deleted since can be loaded again", async () => {
    const { sink, query } = await setUp();
    for (const text of [MONDAY, TUESDAY]) await load(text, sink());
    await query("DELETE FROM t");
    for (const text of [MONDAY, TUESDAY]) expect(await load(text, sink())).toMatchObject({ written: 2 });
    await load(MONDAY, sink({ mode: "replace" }), { force: true });
    expect([(await load(MONDAY, sink())).written, (await load(TUESDAY, sink())).written]).toEqual([0, 2]);
  });

  test("of two runs that race, one loads", async () => {
    const { sink, listed } = await setUp();
    for (const text of [MONDAY, TUESDAY]) {
      const reports = await Promise.all([load(text, sink()), load(text, sink())]);
      expect(reports.map(({ written }) => written).sort()).toEqual([0, 2]);
    }
    expect(await listed("SELECT count(*) FROM t")).toEqual(["4"]);
  });

  test("a run that is passed over leaves the first run's quarantine, and a second Sink still gets the rows", async () => {
    const { sink, folder, listed } = await setUp();
    const options = () => ({ quarantine: toFile(folder.at("q.jsonl")) });
    for (const _ of [1, 2]) await load(listOf("a,1", "b,x"), sink(), options());
    expect(folder.list().filter((name) => name.startsWith("q."))).toEqual(["q.jsonl"]);
    const copy = toArray();
    await load(listOf("a,1", "b,x"), (rows) => rows.to(sink(), copy), options());
    expect([copy.rows.length, await listed()]).toEqual([1, ["a:1"]]);
  });

  test("replace shrinks a table by a quarter, and by more only with force", async () => {
    const { sink, listed } = await setUp();
    const replace = (count, options = {}) =>
      load(listOf(...Array.from({ length: count }, (_, i) => `s${i},1`)), sink({ mode: "replace" }), options);
    for (const count of [200, 150]) await replace(count);
    await expect(replace(112)).rejects.toThrow("from 150 rows to 112 rows");
    expect(await listed("SELECT count(*) FROM t")).toEqual(["150"]);
    expect(await replace(112, { force: true })).toMatchObject({ written: 112 });
  });

  test("an upsert always runs, the later file wins, and unique holds within each file", async () => {
    const { sink, listed } = await setUp();
    const quarantine = toArray();
    const files = [named("mon.csv", MONDAY), named("tue.csv", `${TUESDAY}a,11\n`)];
    await load(files, sink({ mode: "upsert" }), { quarantine }, prices);
    expect(await listed()).toEqual(["a:10", "b:2", "c:30"]);
    expect(quarantine.rows).toMatchObject([{ _source: "tue.csv", _line: 4, _errors: [{ code: "duplicate" }] }]);
    await load(MONDAY, sink({ mode: "upsert" }), {}, prices);
    expect(await listed()).toEqual(["a:1", "b:2", "c:30"]);
  });

  async function withQuarantine(...runs) {
    const database = await setUp();
    const { at, read, write } = database.folder;
    const upsert = () => database.sink({ mode: "upsert" });
    await load(listOf("a,0", "b,0"), upsert(), {}, prices);
    for (const [i, files] of runs.entries())
      await load(files, upsert(), { quarantine: toFile(at(`q${i}.jsonl`)) }, prices);
    write("q0.jsonl", read("q0.jsonl").replaceAll("7x", "7"));
    const replay = (from, to, options = {}) =>
      pipeline(fromQuarantine(at(from), options))
        .validate(prices)
        .to(upsert())
        .run({ quarantine: toFile(at(to)) });
    return { ...database, replay };
  }
  const faulty = named("mon.csv", listOf("a,7x", "b,2", "n,7x"));

  test("a replay updates rows while its load is the latest", async () => {
    const { replay, listed } = await withQuarantine([faulty]);
    await replay("q0.jsonl", "r.jsonl");
    expect(await listed()).toEqual(["a:7", "b:2", "n:7"]);
  });

  test.each([
    ["a later load", [[faulty], [named("tue.csv", TUESDAY)]]],
    ["a later file of its own load", [[faulty, named("tue.csv", TUESDAY)]]],
  ])("after %s it only adds rows, however often what is left is replayed, unless it is forced", async (_, runs) => {
    const { replay, listed, folder } = await withQuarantine(...runs);
    await replay("q0.jsonl", "r1.jsonl");
    await replay("r1.jsonl", "r2.jsonl");
    expect(await listed()).toEqual(["a:10", "b:2", "c:30", "n:7"]);
    expect(folder.jsonl("r2.jsonl")).toMatchObject([{ _line: 2, _errors: [{ code: "outdated" }] }]);
    await replay("r2.jsonl", "r3.jsonl", { force: true });
    expect((await listed())[0]).toBe("a:7");
  });

  test.each([[[]], [[MONDAY]]])("a file whose rows all came by a replay is not appended again", async (earlier) => {
    const { sink, folder } = await setUp();
    for (const text of earlier) await load(text, sink());
    const strict = Price.extend({ cents: z.int().max(5) });
    await load(TUESDAY, sink(), { quarantine: toFile(folder.at("q.jsonl")), maxInvalid: "100%" }, strict);
    await pipeline(fromQuarantine(folder.at("q.jsonl")))
      .validate(Price)
      .to(sink())
      .run();
    expect(await load(TUESDAY, sink())).toMatchObject({ written: 0, warnings: [{ code: "already_loaded" }] });
  });

  test("expect.change says so where it has nothing to compare with", async () => {
    const { sink } = await setUp();
    const table = defineTable(Price, { expect: { change: "25%" } });
    const warnings = [{ code: "no_history" }];
    expect(await load(MONDAY, sink(), {}, table)).toMatchObject({ warnings: [] });
    expect(await load(TUESDAY, sink(), { history: false }, table)).toMatchObject({ warnings });
    expect(await load(TUESDAY, toNowhere(), { compareWith: sink({ table: "typo" }) }, table)).toMatchObject({
      warnings,
    });
  });

  test("a sensitive key does not show as the database spells it", async () => {
    const { sink } = await setUp("CREATE TABLE t (sku text, cents int); CREATE UNIQUE INDEX once ON t (lower(sku))");
    const table = defineTable(Price, { columns: { sku: { sensitive: true } } });
    const report = await load(listOf("Hunter,1", "Hunter,2"), sink(), { quarantine: toArray() }, table);
    expect(report.rejected).toBe(1);
    expect(JSON.stringify(report)).not.toMatch(/hunter/i);
  });

  test("a replay does not append to a table that was replaced after its load", async () => {
    const { sink, listed, folder } = await setUp();
    const options = { quarantine: toFile(folder.at("q.jsonl")), maxInvalid: 1, clock: () => new Date(0) };
    await load(listOf("a,1", "b,2x"), sink({ mode: "replace" }), options);
    await load(MONDAY, sink({ mode: "replace" }));
    folder.write("q.jsonl", folder.read("q.jsonl").replaceAll("2x", "2"));
    const replay = pipeline(fromQuarantine(folder.at("q.jsonl")))
      .validate(Price)
      .to(sink());
    expect(await replay.run({ quarantine: toNowhere() })).toMatchObject({ errors: [{ code: "outdated" }] });
    expect(await listed("SELECT * FROM t ORDER BY sku")).toEqual(["a:1", "b:2"]);
  });

  test("an upsert keeps the required columns that its file lacks, over more rows than one statement takes", async () => {
    const { sink, listed } = await setUp(
      "CREATE TABLE t (sku text PRIMARY KEY, cents int, a text NOT NULL, b text NOT NULL)",
    );
    const skus = Array.from({ length: 1000 }, (_, i) => `s${i}`);
    const table = defineTable(Price.extend({ a: z.string().optional(), b: z.string().optional() }), { unique: "sku" });
    await load(`sku,cents,a,b\n${skus.map((sku) => `${sku},1,x,y\n`).join("")}`, sink({ mode: "upsert" }), {}, table);
    await load(listOf(...skus.map((sku) => `${sku},2`)), sink({ mode: "upsert" }), {}, table);
    expect(await listed("SELECT cents, a, b, count(*) FROM t GROUP BY 1, 2, 3")).toEqual(["2:x:y:1000"]);
  });

  test("a parent that the database refuses is none, and in a replay a parent that it holds is one", async () => {
    const { sink, listed, folder } = await setUp("CREATE TABLE t (sku text, cents int CHECK (cents < 10))");
    const sales = defineTable(Price, { references: { sku: { table: prices, field: "sku" } } });
    const run = (parents, children, quarantine) =>
      together(
        pipeline(parents).validate(prices).to(sink()),
        pipeline(children)
          .validate(sales)
          .to(sink({ table: "sales" })),
      ).run({ quarantine: toFile(folder.at(quarantine)) });
    const children = named("sales.csv", listOf("a,1", "b,2", "a,3x", "z,3x"));
    await run(fromFile(named("prices.csv", listOf("a,1", "b,20"))), fromFile(children), "q.jsonl");
    expect(await listed("SELECT * FROM sales")).toEqual(["a:1"]);

    const entries = folder.read("q.jsonl").replaceAll("3x", "3").split("\n");
    const mended = (name) => {
      folder.write(`${name}.jsonl`, entries.filter((it) => it.includes(`"_source":"${name}.csv"`)).join("\n"));
      return fromQuarantine(folder.at(`${name}.jsonl`));
    };
    await run(mended("prices"), mended("sales"), "r.jsonl");
    expect(await listed("SELECT * FROM sales ORDER BY cents")).toEqual(["a:1", "a:3"]);
  });

  test("a dry run compares with a table's loads, and adds none", async () => {
    const { sink, listed } = await setUp();
    const table = defineTable(Price, { expect: { change: "25%" } });
    const compare = (text) => load(text, toNowhere(), { compareWith: sink() }, table);
    await compare(TUESDAY);
    await load(MONDAY, sink(), {}, table);
    await compare(MONDAY);
    await expect(compare(TUESDAY)).rejects.toMatchObject({
      report: { unmet: [{ rule: "change_size", column: "cents" }] },
    });
    expect(await listed("SELECT count(*) FROM intake_loads")).toEqual(["1"]);
  });

  test("another table called intake_loads stops an append and not an upsert, and history: false leaves no table", async () => {
    const { sink, listed } = await setUp();
    await load(MONDAY, sink(), { history: false });
    await listed("CREATE TABLE intake_loads (note text)").catch(() => {});
    await expect(load(MONDAY, sink())).rejects.toMatchObject({ code: "no_history" });
    const upsert = sink({ table: "u", mode: "upsert" });
    expect(await load(MONDAY, upsert, {}, prices)).toMatchObject({ written: 2, warnings: [{ code: "no_history" }] });
  });

  test.each(["CASCADE", "RESTRICT"])(
    "a parent and its child, ON DELETE %s, are replaced together and not apart",
    async (action) => {
      const { sink, listed } = await setUp(
        "CREATE TABLE t (sku text PRIMARY KEY, cents integer)",
        `CREATE TABLE sales (sku text REFERENCES t ON DELETE ${action})`,
        "INSERT INTO t VALUES ('old', 1); INSERT INTO sales VALUES ('old')",
      );
      const sales = defineTable(z.object({ sku: z.string() }), {
        references: { sku: { table: prices, field: "sku" } },
      });
      const job = (text, table, name) =>
        pipeline(fromFile(Buffer.from(text)))
          .validate(table)
          .to(sink({ table: name, mode: "replace" }));
      const parent = job(listOf("a,1", "b,x"), prices, "t");
      const options = { quarantine: toArray(), maxInvalid: 2 };
      await expect(parent.run(options)).rejects.toMatchObject({ code: "replace_refused" });
      await together(parent, job("sku\na\nb\na\n", sales, "sales")).run(options);
      expect([await listed(), await listed("SELECT * FROM sales")]).toEqual([["a:1"], ["a", "a"]]);
      expect(await listed("SELECT target, written FROM intake_loads ORDER BY id")).toEqual(["t:1", "sales:2"]);
    },
  );
});
