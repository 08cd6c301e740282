import { fromFile, fromQuarantine } from "@intake/connectors";
import { concat, defineTable, pipeline, toArray, together } from "@intake/core";
import { reportPage } from "@intake/pages";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { eachDatabase } from "../../packages/connectors/src/testing/databases.js";
import { acme, berg, changes, listOf, load, named, Price, prices, rejectedBy, replay } from "./feeds.js";

const ALL = "SELECT supplier, sku, cents FROM t ORDER BY 1, 2, 3";
const KEYED = "CREATE TABLE t (sku text, cents integer, supplier text, UNIQUE (supplier, sku))";
const setTo = (supplier) => ({ set: { supplier } });

describe.each(eachDatabase())("in $name", ({ setUp }) => {
  test("a new table's key includes the scope, and a replacement keeps to its own rows and its own size", async () => {
    const { sink, listed } = await setUp();
    await load(listOf("a,1"), sink(), acme, prices);
    await load(listOf("a,2", "b,2", "c,2", "d,2"), sink(), berg, prices);
    expect((await load(listOf("b,3"), sink({ mode: "replace" }), acme, prices)).changes).toEqual(changes(1, 0, 0, 1));
    await expect(load(listOf("a,4", "b,4"), sink({ mode: "replace" }), berg, prices)).rejects.toThrow(
      "from 4 rows to 2",
    );
    await load(listOf("b,5"), sink({ mode: "upsert" }), acme, prices);
    expect(await listed(ALL)).toEqual(["acme:b:5", "berg:a:2", "berg:b:2", "berg:c:2", "berg:d:2"]);
  });

  test("a sync spares a row whose key is a heading or stands alone, and removes the others", async () => {
    const { sink, listed } = await setUp(KEYED.replace("supplier text", "supplier text, aisle text"));
    await load(listOf("a,1", "b,1", "c,1", "d,1", "e,1", "f,1"), sink(), acme, prices);
    const Grouped = Price.extend({ aisle: z.string().nullable() });
    const table = defineTable(Grouped, { unique: "sku", columns: { aisle: { heading: true } } });
    const report = await load(
      listOf("a,2", "b,", "c,2", "d,2", "e,"),
      sink({ mode: "sync", key: ["sku"] }),
      { ...acme, quarantine: toArray() },
      table,
    );
    expect([report.headings.map(({ text }) => text), report.rejected]).toEqual([["b"], 1]);
    expect(await listed(ALL)).toEqual(["acme:a:2", "acme:b:1", "acme:c:2", "acme:d:2", "acme:e:1"]);
  });

  test("a field that has no column of its own is stored, and an upsert changes it", async () => {
    const { sink, listed } = await setUp(KEYED.replace("supplier text", "supplier text, aisle text, unit text"));
    const tableIn = (unit) =>
      defineTable(Price.extend({ aisle: z.string(), unit: z.string() }), {
        unique: "sku",
        columns: { aisle: { heading: true }, unit: { from: [], cell: () => unit } },
      });
    for (const [aisle, unit] of [
      ["Tools", "box"],
      ["Paint", "tin"],
    ]) {
      await load(listOf(`${aisle},`, "a,1", "b,2"), sink({ mode: "upsert" }), acme, tableIn(unit));
      expect(await listed("SELECT sku, aisle, unit FROM t ORDER BY 1")).toEqual([
        `a:${aisle}:${unit}`,
        `b:${aisle}:${unit}`,
      ]);
    }
  });

  test.each(["replace", "sync"])("with --set, a %s stops at another sender's rows until it is forced", async (mode) => {
    const { sink, listed } = await setUp(KEYED);
    for (const name of ["acme", "berg"]) await load(listOf("a,1"), sink(), setTo(name));
    const again = (options) => load(listOf("a,2", "b,2"), sink({ mode }), { ...setTo("acme"), ...options }, prices);
    for (const options of [{}, { history: false }, { force: ["shrink", "repeat"] }])
      await expect(again(options)).rejects.toThrow('`scope: {"supplier":"acme"}`');
    expect(await listed(ALL)).toEqual(["acme:a:1", "berg:a:1"]);
    await again({ force: ["others"] });
    expect(await listed(ALL)).toEqual(["acme:a:2", "acme:b:2"]);
  });

  test.each(["replace", "sync"])("with no scope, a %s stops where earlier loads had one", async (mode) => {
    const { sink, listed } = await setUp("CREATE TABLE t (sku text PRIMARY KEY, cents integer, supplier text)");
    await load(listOf("a,1"), sink(), acme);
    const whole = (options) => load(listOf("b,2"), sink({ mode }), options, prices);
    await expect(whole({})).rejects.toMatchObject({
      code: "other_scope",
      message: expect.stringContaining('`scope: {"supplier":"acme"}`'),
    });
    expect(await listed(ALL)).toEqual(["acme:a:1"]);
    for (const options of [{ force: ["others"] }, {}]) await whole(options);
    expect(await listed(ALL)).toEqual([":b:2"]);
  });

  test.each(["upsert", "sync"])("in %s, a row whose key is another scope's goes to the quarantine", async (mode) => {
    const { sink, listed } = await setUp("CREATE TABLE t (sku text PRIMARY KEY, cents integer, supplier text)");
    await load(listOf("a,1"), sink(), berg);
    const entries = await rejectedBy(listOf("a,2", "b,2"), sink({ mode }), acme, prices);
    expect(entries).toMatchObject([{ _line: 2, _errors: [{ code: "other_scope", column: "sku" }] }]);
    expect(await listed(ALL)).toEqual(["acme:b:2", "berg:a:1"]);
  });

  test("a stage can drop the scope's field, and cannot move a row out of the scope", async () => {
    const { sink, listed } = await setUp();
    const report = await pipeline(fromFile(Buffer.from(listOf("a,1", "b,2"))))
      .validate(Price)
      .map(({ sku, cents }) => (sku === "a" ? { sku, cents } : { sku, cents, supplier: "berg" }))
      .to(sink({ schema: Price }))
      .run({ ...acme, quarantine: toArray() });
    expect([report.rejected, await listed(ALL)]).toEqual([1, ["acme:a:1"]]);
  });

  test("one Sink takes one scope", async () => {
    const { sink } = await setUp();
    const [first, second] = [acme, berg].map((it) =>
      pipeline(fromFile(Buffer.from(listOf("a,1")))).validate(defineTable(Price, it)),
    );
    const shared = sink();
    for (const job of [concat(first, second).to(shared), together(first.to(shared), second.to(shared))])
      await expect(job.run()).rejects.toThrow("several scopes");
  });

  test("expect.change holds a file against its own scope, and a page shows no other sender's figures", async () => {
    const { sink } = await setUp();
    const table = defineTable(Price, { expect: { change: "25%" } });
    const send = (cents, options) => load(listOf(`a,${cents}`), sink(), options, table);
    await send(777, setTo("acme"));
    const { report, ...failure } = await send(5, setTo("berg")).catch((error) => ({
      ...error,
      message: error.message,
      report: error.report,
    }));
    expect(report.unmet).toMatchObject([{ rule: "change_size", found: "5" }]);
    const page = reportPage({ ...report, time: undefined, inputs: [] }, { failure });
    expect(page.replace(/<style.*?<\/style>/s, "") + failure.message).not.toContain("777");

    for (const [cents, options] of [
      [5, berg],
      [6, setTo("berg")],
      [780, setTo("acme")],
      [790, acme],
    ])
      await send(cents, options);
    await expect(send(785, berg)).rejects.toMatchObject({ report: { unmet: [{ expected: "5.5" }] } });
    await send(785, { ...berg, force: ["change"] });
  });

  test("a replay takes its feed from the entries, and refuses another", async () => {
    const { sink, listed } = await setUp();
    const feed = { ...acme, set: { batch: 7 } };
    const entries = await rejectedBy(listOf("a,1", "b,2x"), sink(), feed);
    for (const other of [berg, setTo("berg"), { set: { batch: 8 } }])
      await expect(replay(entries, sink(), other)).rejects.toMatchObject({ code: "other_scope" });
    const bergs = await rejectedBy(listOf("c,3x"), sink(), { ...berg, set: { batch: 7 } });
    await expect(replay([...entries, ...bergs], sink())).rejects.toMatchObject({ code: "other_scope" });
    await replay(entries, sink());
    await replay(bergs, sink(), { scope: { supplier: "carl" }, force: ["others"] });
    expect(await listed("SELECT supplier, sku, batch FROM t ORDER BY 2")).toEqual(["acme:a:7", "acme:b:7", "carl:c:7"]);
  });

  test.each([
    ["scope", acme, berg],
    ["set", setTo("acme"), setTo("berg")],
  ])("only a later load with the same %s outdates a replay", async (_, own, other) => {
    const { sink, listed } = await setUp(KEYED);
    const upsert = () => sink({ mode: "upsert" });
    await load(listOf("a,1", "b,1"), upsert(), own, prices);
    const first = await rejectedBy(listOf("a,2x"), upsert(), own, prices);
    await load(listOf("a,9"), upsert(), other, prices);
    expect(await replay(first, upsert(), {}, prices)).toMatchObject({ rejected: 0, changes: changes(0, 1, 0, 0) });
    const second = await rejectedBy(listOf("b,3x"), upsert(), own, prices);
    await load(listOf("b,4"), upsert(), own, prices);
    expect(await replay(second, upsert(), {}, prices)).toMatchObject({ errors: [{ code: "outdated" }] });
    expect(await listed(ALL)).toEqual(["acme:a:2", "acme:b:4", "berg:a:9"]);
  });

  test("a later load with another --set still outdates the rows that it has taken over", async () => {
    const { sink, listed } = await setUp();
    const entries = await rejectedBy(listOf("a,1x"), sink({ mode: "upsert" }), { set: { day: "mon" } }, prices);
    await load(listOf("a,2"), sink({ mode: "upsert" }), { set: { day: "tue" } }, prices);
    expect(await replay(entries, sink({ mode: "upsert" }), {}, prices)).toMatchObject({
      errors: [{ code: "outdated" }],
    });
    expect(await listed()).toEqual(["a:2:tue"]);
  });

  test("a feed that moves to a scope, from --set or from a column, doubles nothing", async () => {
    const { sink, listed } = await setUp();
    const [Offer, own] = [Price.extend({ supplier: z.string() }), "sku,cents,supplier\nb,2,acme\n"];
    await load(listOf("a,1"), sink(), setTo("acme"));
    await load(own, sink(), {}, Offer);
    await load(listOf("a,1"), sink(), acme);
    await load(own, sink(), acme, Offer);
    await load(listOf("a,1"), sink(), berg);
    expect(await listed(ALL)).toEqual(["acme:a:1", "acme:b:2", "berg:a:1"]);
  });

  test("a set of tables has one scope, and a parent of another scope is none", async () => {
    const { sink, listed } = await setUp();
    const Offer = Price.extend({ supplier: z.string() });
    const parents = defineTable(Offer, { unique: "sku" });
    const children = defineTable(Offer, { references: { sku: { table: parents, field: "sku" } } });
    const run = (sources, options) =>
      together(
        pipeline(sources[0]).validate(parents).to(sink()),
        pipeline(sources[1])
          .validate(children)
          .to(sink({ table: "sales" })),
      ).run(options);
    const files = (...texts) => texts.map((text, i) => fromFile(named(`${i}.csv`, text)));
    await run(files(listOf("z,1"), listOf("z,1")), berg);
    const quarantine = toArray();
    await run(files(listOf("a,1", "b,2x"), listOf("a,1", "a,2x", "z,3x")), { ...acme, quarantine });
    const entries = JSON.parse(JSON.stringify(quarantine.rows).replace(/(?<=\d)x/g, ""));
    const mended = ["0.csv", "1.csv"].map((name) => fromQuarantine(entries.filter((it) => it._source === name)));
    expect(await run(mended, { quarantine: toArray() })).toMatchObject({
      errors: [{ code: "unknown_reference", count: 1 }],
    });
    expect(await listed(ALL.replace("FROM t", "FROM sales"))).toEqual(["acme:a:1", "acme:a:2", "berg:z:1"]);
  });
});

test.each([2, 3000])(
  "a scope fills its field where a file of %i records has no value, and rejects another",
  async (count) => {
    const Offer = Price.extend({ shop: z.int().nullable() });
    const lines = Array.from({ length: count }, (_, i) => `s${i},1`);
    const [rows, quarantine] = [toArray(), toArray()];
    await load(listOf(...lines), rows, { scope: { shop: "7" } }, Offer);
    // The other shop's record comes first, and must not take the key.
    const text = `sku,cents,shop\ns0,1,8\n${lines.map((line, i) => `${line},${i % 2 ? 7 : ""}\n`).join("")}`;
    await load(text, rows, { quarantine }, defineTable(Offer, { scope: { shop: 7 }, unique: "sku" }));
    expect([rows.rows.length, new Set(rows.rows.map(({ shop }) => shop))]).toEqual([2 * count, new Set([7])]);
    expect(quarantine.rows).toMatchObject([{ _line: 2, _errors: [{ code: "other_scope", column: "shop" }] }]);
  },
);

test.each([
  [{ scope: { supplier: undefined } }, "needs text, a number or a boolean"],
  [{ scope: { supplier: "" } }, "needs text, a number or a boolean"],
  [{ scope: { cents: "many" } }, "is not a number"],
  [{ ...berg }, 'do not agree on "supplier"'],
  [{ force: ["all"] }, "is not a guard"],
])("%j is refused", async (options, says) => {
  const run = async () => load(listOf("a,1"), toArray(), options, defineTable(Price, acme));
  await expect(run()).rejects.toThrow(says);
});
