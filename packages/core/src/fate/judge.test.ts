import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { defineTable, fromFile, fromQuarantine, pipeline, rename, toArray } from "../index.js";
import { load } from "../testing/load.js";

const Loose = z.object({ name: z.string(), note: z.string().nullable(), qty: z.int().nullable() });
const TOP = "name,note,qty\n";
const BODY = "Bolt,hex,4\nNut,wing,15\n";
const skips = ({ report }) => report.skippedLines.map(({ from, to, reason }) => `${from}-${to} ${reason}`);

async function replay(entries, table, options) {
  const [rows, quarantine] = [toArray(), toArray()];
  const job = pipeline(fromQuarantine(entries, options)).validate(table).to(rows);
  const report = await job.run({ quarantine, maxInvalid: "100%" });
  return { report, values: rows.rows.map(Object.values), left: quarantine.rows.map(({ _line }) => _line) };
}

test.each(["Lincoln name,Kent note,", "(blank),,", "****,,", "-----,,", "name,note,7", "Dim Sum,,9", "Total Wine,,23"])(
  "%j passes the Table, and is a row wherever it stands",
  async (line) => {
    // A ruled line right under the header belongs to it.
    for (const at of /^[*-]/.test(line) ? [1, 2] : [0, 1, 2]) {
      const lines = BODY.trim().split("\n").toSpliced(at, 0, line);
      expect((await load(`${TOP}${lines.join("\n")}\n`, Loose)).report).toMatchObject({ accepted: 3, rejected: 0 });
    }
  },
);

test.each(["name,type,text", "name,type,"])("the record %j under a header of text is a row", async (line) => {
  const Field = z.object({ name: z.string(), type: z.string(), description: z.string().nullable() });
  expect((await load(`name,type,description\nid,int,The key\n${line}\nsize,int,Bytes\n`, Field)).rows).toHaveLength(3);
});

test("a ruled line is skipped where it fails the Table, or is the one that stands under the header", async () => {
  const Text = z.object({ a: z.string(), b: z.string() });
  expect(skips(await load("a,b\n----,----\nx,y\n----,----\n", Text))).toEqual(["2-2 rule", "4-4 rule"]);
  expect(skips(await load("a,b\nx,y\n=====\n", Text))).toEqual(["3-3 rule"]);
});

test("the Table decides through transforms too", async () => {
  const rows = toArray();
  await pipeline(fromFile(Buffer.from(`item,note,qty\n${BODY}\nMary,,\n`), { name: "in.csv" }))
    .transform(rename({ item: "name" }))
    .validate(Loose)
    .to(rows)
    .run();
  expect(rows.rows).toHaveLength(3);
});

test("a line of one cell that fails the Table is given both meanings, and a code among codes only one", async () => {
  const Part = z.object({ sku: z.string(), name: z.string(), qty: z.int() });
  const { rejected, entries } = await load("sku,name,qty\nA-1,Bolt,4\nTOOLS,,\nA-2,Saw,1\nA-3,,\n", Part);
  expect(rejected).toEqual(["3:doubtful_line", "5:required", "5:required"]);
  expect(entries[0]._errors[0]).toMatchObject({ column: "name", message: expect.stringMatching(/record.*heading/) });
  const relaxed = Part.extend({ name: z.string().nullable(), qty: z.int().nullable() });
  expect((await replay(entries, relaxed)).values).toHaveLength(2);
});

describe("a line that was held back", () => {
  const text = `Pin,flat,1\n${TOP}${BODY}Total,,19\nClip,bent,2\nTotal,,21\n`;

  test("says how to load it, and stays until a replay is told so", async () => {
    const { rejected, entries } = await load(text, Loose);
    expect(rejected).toEqual(["1:records_above_header", "5:footer", "7:footer"]);
    for (const { _errors } of entries) expect(_errors[0].message).toContain("`asRecords`");
    expect((await replay(entries, Loose)).left).toEqual([1, 5, 7]);
    expect(await replay(entries, Loose, { asRecords: [5] })).toMatchObject({
      values: [["Total", null, 19]],
      left: [1, 7],
    });
    expect((await replay(entries, Loose, { asRecords: true })).values).toHaveLength(3);
  });

  test("is a row with footers off, and is skipped once the Table names it", async () => {
    const { entries } = await load(text, Loose);
    expect((await load(text, defineTable(Loose, { footers: false }))).rows).toHaveLength(5);
    const named = defineTable(Loose, { ignoreLines: [/^Total$/g, /^Pin/] });
    expect(skips(await load(text, named))).toEqual(["1-1 ignored", "5-5 ignored", "7-7 ignored"]);
    expect((await replay(entries, named)).report).toMatchObject({ read: 0, skipped: 3 });
  });
});

describe("a short record", () => {
  const Shop = z.object({
    name: z.string(),
    staff: z.int().nullable(),
    city: z.string().nullable(),
    note: z.string().nullable(),
  });
  const shops = (count, short) =>
    `name,staff,city,note\n${"Mill,4,Leeds,open\n".repeat(count)}${short}Dock,5,Hull,shut\n`;

  test.each([
    { why: "among whole ones", text: shops(12, "Yard,4,open\n"), rejected: ["14:short_record"] },
    { why: "among too few", text: shops(7, "Yard,4,open\n"), rejected: [] },
    { why: "among other short ones", text: shops(12, "Yard,4,York\n".repeat(2)), rejected: [] },
    { why: "that ends in a number", text: shops(12, "Yard,4\n"), rejected: [] },
    { why: "that fails the Table", text: shops(12, "Yard,York,open\n"), rejected: ["14:invalid_number"] },
  ])("$why", async ({ text, rejected }) => {
    for (const section of [undefined, 1]) expect((await load(text, Shop, { section })).rejected).toEqual(rejected);
  });

  test("can be loaded as it is", async () => {
    const { entries } = await load(shops(12, "Yard,4,York\n"), Shop);
    expect((await replay(entries, Shop, { asRecords: true })).values).toEqual([["Yard", 4, "York", null]]);
  });
});

describe.each([undefined, 1])("a heading, with the section %j", (section) => {
  const Item = z.object({ kind: z.string(), item: z.string(), qty: z.int() });
  const table = (kind = z.string()) =>
    defineTable(Item.extend({ kind }), { columns: { kind: { heading: true } }, section });
  const text = "item,qty\nFRUIT,\nFig,1\nPear,two\n\nEMPTY,\nVEG,\n\nLeek,3\nPage 1 of 2,\nBean,4\nLAST,\n";

  test("fills its field, and is listed", async () => {
    const { values, rejected, report } = await load(text, table());
    expect(values).toEqual([
      ["FRUIT", "Fig", 1],
      ["VEG", "Leek", 3],
      ["VEG", "Bean", 4],
    ]);
    expect(rejected).toEqual(["4:invalid_number", "6:doubtful_line", "10:footer", "12:doubtful_line"]);
    expect(report.headings).toEqual([
      { source: "in.csv", line: 2, text: "FRUIT" },
      { source: "in.csv", line: 7, text: "VEG" },
    ]);
  });

  test("goes with a record into its replay", async () => {
    const [entry] = (await load(text, table())).entries;
    const fixed = { ...entry, _record: { ...entry._record, qty: "2" } };
    expect((await replay([fixed], table())).values).toEqual([["FRUIT", "Pear", 2]]);
  });

  test("that breaks its rule takes its records along, and so does a line that cannot be split", async () => {
    const bad = await load("item,qty\nFRUIT,\nFig,1\nVGE,\nLeek,3\n", table(z.enum(["FRUIT", "VEG"])));
    expect([bad.values, bad.rejected]).toEqual([[["FRUIT", "Fig", 1]], ["4:doubtful_line", "5:invalid_enum"]]);
    const broken = await load('item,qty\nFRUIT,\nFig,1\n"VEG,\nLeek,3\n', table());
    expect(broken.rejected).toEqual(["4:broken_quote", "5:required"]);
  });

  test("of two levels fills two fields", async () => {
    const Deep = z.object({ aisle: z.string(), kind: z.string(), item: z.string(), qty: z.int() });
    const deep = defineTable(Deep, { columns: { aisle: { heading: true }, kind: { heading: true } }, section });
    expect((await load("item,qty\nFood,\nFruit,\nFig,1\nVeg,\nLeek,2\nTools,\nSaws,\nBow,3\n", deep)).values).toEqual([
      ["Food", "Fruit", "Fig", 1],
      ["Food", "Veg", "Leek", 2],
      ["Tools", "Saws", "Bow", 3],
    ]);
  });

  test("reaches past the head", async () => {
    const { values } = await load(`item,qty\nFRUIT,\n${"Fig,1\n".repeat(60_000)}VEG,\nLeek,3\n`, table());
    expect(values.slice(-2)).toEqual([
      ["FRUIT", "Fig", 1],
      ["VEG", "Leek", 3],
    ]);
  });
});

test("a Table pins the delimiter, the quote and the header's line, and the Source overrules it", async () => {
  const table = defineTable(z.object({ a: z.string(), b: z.string() }), { delimiter: "|", quote: "'", headerLine: 2 });
  expect((await load("x|y\na|b\n'1|2'|3,4\n", table)).values).toEqual([["1|2", "3,4"]]);
  expect((await load("\na;b\n1|2;3\n", table, { delimiter: ";" })).values).toEqual([["1|2", "3"]]);
});

describe("a file that is longer than its head", () => {
  const Town = z.object({ town: z.string(), people: z.number() });
  const towns = (count) =>
    Array.from({ length: count }, (_, i) => `${["Hull", "Ayr", "York"][i % 3]},${i % 10}.50\n`).join("");
  const long = `Towns\ntown,people\n${towns(40_000)}`;

  test.each([
    { why: "its sum", text: `${long}Kopā,200000.00\n`, rejected: ["40003:footer"] },
    { why: "a cent more", text: `${long}London,200000.01\n`, rejected: [] },
    {
      why: "its sum under a cell that is no number",
      text: `${long}Ely,many\nKopā,200000.00\n`,
      rejected: ["40003:invalid_number"],
    },
    { why: "its count", text: `${long}TRAILER,40000\n`, rejected: ["40003:footer"] },
    {
      why: "subtotals",
      text: `${long}Total north,200000\n${towns(30_000)}Total south,150000\n${towns(10)}Total Wine,150000\nEly,1\n`,
      rejected: ["40003:footer", "70004:footer"],
    },
  ])("has the same rows from a stream and from a file: $why", async ({ text, rejected }) => {
    const quarantine = toArray();
    await pipeline(fromFile(Buffer.from(text), { name: "in.csv" }))
      .validate(Town)
      .to(toArray())
      .run({ quarantine });
    expect(quarantine.rows.map(({ _line, _errors }) => `${_line}:${_errors[0].code}`)).toEqual(rejected);
    for (const section of [undefined, 1]) expect((await load(text, Town, { section })).rejected).toEqual(rejected);
  });
});

test("no record that passes the Table is skipped, or held back without a proof", async () => {
  const names = ["Ann", "Bo Li", "A-1", "(blank)", "name", "note", "Name of note", "FRUIT", "Dim Sum", "Total Wine"];
  const wordy = [
    "End of year accounts",
    "Printed shirt",
    "We may at any time change all of this.",
    "Summary",
    "****",
    "Tax",
  ];
  const record = fc.tuple(
    fc.constantFrom(...names, ...wordy),
    fc.constantFrom("", "", "qty", "note", "[m]", "hot", "Kent note"),
    fc.oneof(fc.constant(""), fc.nat(5).map(String), fc.constantFrom("25", "50", "100", "2024", "8900000")),
  );
  const sum = (records) => records.reduce((all, [, , qty]) => all + Number(qty), 0);
  /** The proofs that these records can have: a label and an exact sum, or the long and exact sum of four or more. */
  const isProved = (records, at) =>
    records.slice(0, at).some((_, from) => {
      const [[name, , qty], above] = [records[at], records.slice(from, at)];
      return (
        qty !== "" && Number(qty) === sum(above) && (/Sum$|Total/.test(name) || (above.length > 3 && qty.length > 2))
      );
    });
  let held = 0;
  const holds = fc.asyncProperty(
    fc.array(record, { minLength: 1, maxLength: 14 }),
    fc.boolean(),
    async (all, plain) => {
      // These are the header again, or in another order, and a rule under it.
      const isHeader = (it) => it[0] === "name" && it[1] === "note" && it[2] === "";
      const records = all.filter((it) => !isHeader(it));
      fc.pre(records.length > 0 && records[0].join() !== "****,,");
      const text = `${TOP}${records.map((it) => `${it.join()}\n`).join("")}`;
      const { report, entries } = await load(text, Loose, plain ? { section: 1 } : {});
      expect([report.read, report.skipped]).toEqual([records.length, 0]);
      const loaded = (at) => records.filter((_, i) => i >= at || !entries.some(({ _line }) => _line === i + 2));
      for (const [n, { _line, _errors }] of entries.entries())
        expect(isProved(loaded(_line - 2), _line - 2 - n), `${text}${_line}: ${_errors[0].message}`).toBe(true);
      held += entries.length;
    },
  );
  await fc.assert(holds, { seed: 5, numRuns: 1500, includeErrorInReport: true });
  expect(held).toBeGreaterThan(0);
});
