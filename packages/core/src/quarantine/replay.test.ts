import fs from "node:fs";
import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { folderWith } from "../../../../test/support/index.js";
import { decimal } from "../cell/decimal.js";
import { defineTable, fromFile, fromQuarantine, fromRecords, pipeline, toArray, toFile } from "../index.js";

const Order = z.object({ id: z.int(), name: z.string(), price: z.number().max(100), day: z.iso.date() });
const Loose = Order.extend({ price: z.number() });
const HEADER = "id,name,price,day\n";

/** Runs some files into a quarantine, and gives the means to edit and replay it. */
async function quarantined(files, { schema = Order, name = "q.jsonl" } = {}) {
  const folder = folderWith(files);
  async function run(source, table, quarantine) {
    const [rows, entries] = [[], []];
    const onRejected = (batch) => entries.push(...batch);
    const report = await pipeline(source)
      .validate(table)
      .to(toArray(rows))
      .run({ quarantine: toFile(folder.at(quarantine)), maxInvalid: "100%", onRejected });
    return { report, rows, entries, codes: entries.flatMap(({ _errors }) => _errors.map(({ code }) => code)) };
  }
  const first = await run(fromFile(Object.keys(files).map(folder.at)), schema, name);
  const sheet = () => parse(folder.read(name), { columns: true, bom: true });
  return {
    folder,
    first,
    sheet,
    replay: ({ table = schema, from = name, to = "again.jsonl", ...options } = {}) =>
      run(fromQuarantine(folder.at(from), options), table, to),
    edit(change) {
      const entries = folder.jsonl(name);
      entries.forEach(change);
      folder.write(name, entries.map((entry) => `${JSON.stringify(entry)}\n`).join(""));
    },
    /** Saves the sheet with other cells, as a spreadsheet does: no BOM, CRLF, and perhaps another delimiter. */
    save(changes, delimiter = ",") {
      const rows = sheet().map((row, i) => ({ ...row, ...changes[i] }));
      const cell = (text) => (/[",;\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
      const lines = [Object.keys(rows[0]), ...rows.map(Object.values)];
      folder.write(name, lines.map((cells) => `${cells.map(cell).join(delimiter)}\r\n`).join(""));
    },
  };
}

describe("a replay", () => {
  test("reads with the first file's dialect and spellings, and keeps source and line for what still fails", async () => {
    const text = "id;name;price;day\n1;a;2,5;25/03/2025\n2;b;1.234;01/02/2025\n3;c;x;01/02/2025\n";
    const { replay, first } = await quarantined({ "in.csv": text });
    const { rows, entries } = await replay({ table: Loose });
    expect(rows).toEqual([{ id: 2, name: "b", price: 1234, day: "2025-02-01" }]);
    expect(entries).toEqual([{ ...first.entries[1], _timestamp: expect.any(String) }]);
  });

  test("takes an edit of _record or of _raw, and keeps one that still fails", async () => {
    const text = `${HEADER}1,a,x,2025-01-01\n2,"b,2,2025-01-01\n3,c,x,2025-01-01\n`;
    const { replay, edit } = await quarantined({ "in.csv": text });
    edit((entry, i) => {
      if (i === 1) entry._raw = "2,b,2,2025-01-01";
      else Object.assign(entry._record, { name: 'say "hi", $&', price: i === 0 ? 1 : 300 });
    });
    expect((await replay()).rows.map(({ name }) => name)).toEqual(['say "hi", $&', "b"]);
    const second = await replay({ table: Loose, from: "again.jsonl", to: "third.jsonl" });
    expect(second.rows).toMatchObject([{ id: 3, name: 'say "hi", $&', price: 300 }]);
  });

  test("reads invalid bytes once their encoding is named, and never loads U+FFFD for them", async () => {
    const bytes = Buffer.from(`${HEADER}${"1,a,1,2025-01-01\n".repeat(9)}2,Zoë,2,2025-01-01\n`, "latin1");
    const { replay, edit } = await quarantined({ "in.csv": bytes });
    expect((await replay({ encoding: "windows-1252", preview: true })).rows).toMatchObject([{ name: "Zoë" }]);
    edit((entry) => {
      entry._raw = entry._raw.replace("2,", "3,");
    });
    expect(await replay()).toMatchObject({ rows: [], codes: ["invalid_encoding"] });
  });

  test("treats __proto__ as data, and keeps a number that JSON cannot hold", async () => {
    const line = '{"id":1,"name":"a","price":1e999,"day":"2025-01-01","__proto__":{"admin":true}}';
    const { replay, edit, first } = await quarantined({ "in.jsonl": `${line}\n` });
    expect((await replay()).entries[0]._raw).toBe(line);
    edit((entry) => {
      entry._record.price = 1;
    });
    const [row] = (await replay()).rows;
    expect([first.rows, row.price, row.admin, {}.admin]).toEqual([[], 1, undefined, undefined]);
  });

  test("reads a record that was too deep once the limit is raised", async () => {
    const line = `{"id":1,"name":"a","price":1,"day":"2025-01-01","more":${"[".repeat(299)}${"]".repeat(299)}}\n`;
    const { replay } = await quarantined({ "in.jsonl": line });
    expect((await replay({ limits: { jsonDepth: 299 } })).codes).toEqual(["too_deep"]);
    expect((await replay({ limits: { jsonDepth: 300 } })).rows).toHaveLength(1);
  });

  test("gives only the rows of a record that did not arrive", async () => {
    const folder = folderWith();
    const [rows, quarantine] = [[], toFile(folder.at("q.jsonl"))];
    const job = (source, most) =>
      pipeline(source)
        .flatMap(({ items }) => items)
        .check("too_big", (item) => item <= most)
        .to(toArray(rows));
    await job(fromRecords([{ items: [1, 20, 3] }]), 10).run({ quarantine });
    await job(fromQuarantine(folder.at("q.jsonl")), 100).run();
    expect(rows).toEqual([1, 3, 20]);
  });

  test("with only the Table keeps what a later stage rejected, edits included", async () => {
    const { folder, replay, edit } = await quarantined({ "in.csv": `${HEADER}1,a,0,2025-01-01\n` });
    await pipeline(fromFile(folder.at("in.csv")))
      .validate(Order)
      .check("free", ({ price }) => price > 0)
      .to(toArray([]))
      .run({ quarantine: toFile(folder.at("q.jsonl")), maxInvalid: "100%" });
    edit((entry) => {
      entry._raw = "1,a,5,2025-01-01";
    });
    expect(await replay({ tableOnly: true })).toMatchObject({ rows: [], codes: ["free", "needs_program"] });
    expect((await replay({ from: "again.jsonl", to: "third.jsonl" })).rows).toMatchObject([{ price: 5 }]);
  });

  test.each([
    ["a newer format", (entry) => Object.assign(entry, { _version: 2 }), "q.jsonl:1: a newer Intake"],
    ["a line that is no entry", (entry) => delete entry._layout, "q.jsonl:1: this is not a quarantine entry"],
  ])("refuses %s", async (_, change, message) => {
    const { replay, edit } = await quarantined({ "in.csv": `${HEADER}1,a,x,2025-01-01\n` });
    edit(change);
    await expect(replay()).rejects.toThrow(message);
  });
});

describe("unique", () => {
  const [schema, table] = [Order, Loose].map((it) => defineTable(it, { unique: ["id"] }));
  const files = {
    "in.csv": `${HEADER}1,dear,500,2025-01-01\n1,resent,5,2025-01-01\n2,b,500,2025-01-01\n3,c,x,2025-01-01\n`,
  };

  test("holds against the first run's rows, for a record that was rejected for another reason", async () => {
    const { folder, replay } = await quarantined(files, { schema });
    fs.renameSync(folder.at("q.jsonl"), folder.at("saved as.jsonl"));
    const { rows, entries } = await replay({ table, from: "saved as.jsonl" });
    expect(rows).toMatchObject([{ id: 2 }]);
    expect(entries[0]._errors).toMatchObject([{ code: "duplicate", message: '"1" is already on line 3.' }]);
    expect(fs.statSync(folder.at("q.jsonl.keys")).mode & 0o777).toBe(0o600);
  });

  test("holds against every earlier replay", async () => {
    const { folder, replay } = await quarantined(files, { schema });
    await replay({ table });
    folder.write("again.jsonl", folder.read("again.jsonl").replace('"_raw":"3,c,x', '"_raw":"2,c,3'));
    expect(await replay({ table, from: "again.jsonl", to: "third.jsonl" })).toMatchObject({
      rows: [],
      codes: ["duplicate", "duplicate"],
    });
  });

  test("follows a rule that has moved, and forgets one that is gone", async () => {
    const { replay } = await quarantined(files, { schema });
    expect(
      (await replay({ table: defineTable(Loose, { unique: [["name"], ["id"]] }), preview: true })).rows,
    ).toHaveLength(1);
    expect((await replay({ table: defineTable(Loose, { unique: ["name"] }) })).rows).toHaveLength(2);
  });

  test("does not take a record for a duplicate of itself", async () => {
    const folder = folderWith(files);
    const rows = [];
    const job = (source, allowed) =>
      pipeline(source)
        .validate(schema)
        .check("closed", () => allowed)
        .to(toArray(rows));
    await job(fromFile(folder.at("in.csv")), false).run({
      quarantine: toFile(folder.at("q.jsonl")),
      maxInvalid: "100%",
    });
    await job(fromQuarantine(folder.at("q.jsonl")), true).run({ quarantine: toArray([]) });
    expect(rows).toMatchObject([{ name: "resent" }]);
  });

  test("warns where the keys are gone", async () => {
    const { folder, replay } = await quarantined(files, { schema });
    fs.rmSync(folder.at("q.jsonl.keys"));
    expect((await replay({ table })).report.warnings).toMatchObject([{ code: "keys_unknown" }]);
  });
});

describe("a sheet", () => {
  const name = "q.csv";
  const US = { _probe_number: "7", _probe_date: "12/31/1999" };
  const GERMAN = { _probe_number: "7", _probe_date: "31.12.1999" };

  test("has the original columns, then line and reasons, and replay undoes its guard exactly", async () => {
    const names = ["=1+1", "'=1+1", "@cmd", "+44 20 7946 0958"];
    const text = HEADER + names.map((it, i) => `${i},${it},500,2025-01-01\n`).join("");
    const { sheet, save, replay } = await quarantined({ "in.csv": text }, { name });
    expect(Object.keys(sheet()[0]).slice(0, 6)).toEqual(["id", "name", "price", "day", "_line", "_errors"]);
    expect(sheet().map((row) => row.name)).toEqual(["'=1+1", "''=1+1", "'@cmd", "+44 20 7946 0958"]);
    save(names.map(() => ({ price: "5" })));
    expect((await replay()).rows.map((row) => row.name)).toEqual(names.with(1, "=1+1"));
  });

  test.each([
    { was: "02134", saved: "2134" },
    { was: "1234567890123456789", saved: "1.23457E+18" },
    { was: "1234567890123456789", saved: "1234567890123450000" },
    { was: "12E3", saved: "1.20E+04" },
    { was: "+4420794609", saved: "4420794609" },
    { was: "1.50", saved: "1,5" },
    { was: "true", saved: "TRUE" },
    { was: "2025-03-01", saved: "3/1/2025" },
    { was: "01/02/2025", saved: "1/2/25" },
    { was: "2025-03-01 14:30:15", saved: "01.03.2025 14:30" },
    { was: "09:05", saved: "9:05:00 AM" },
    { was: "MARCH1", saved: "1-Mar" },
    { was: "1.5", saved: "01. Mai" },
  ])("that respells $was as $saved has not edited it", async ({ was, saved }) => {
    const { save, replay } = await quarantined({ "in.csv": `${HEADER}1,${was},x,2025-01-01\n` }, { name });
    save([{ ...GERMAN, name: saved, price: "5" }], ";");
    expect(await replay()).toMatchObject({ rows: [{ name: was, price: 5 }], report: { warnings: [] } });
  });

  test.each([
    { was: "2134", saved: "02134" },
    { was: "01/02/2025", saved: "02/01/2025" },
    { was: "100", saved: "101" },
    { was: "ada", saved: "Ada" },
  ])("in which $was became $saved was edited, and the report says so", async ({ was, saved }) => {
    const { save, replay } = await quarantined({ "in.csv": `${HEADER}1,${was},x,2025-01-01\n` }, { name });
    save([{ name: saved, price: "5" }]);
    const warnings = [{ code: "cell_edited", column: "name" }];
    expect(await replay()).toMatchObject({ rows: [{ name: saved }], report: { warnings } });
  });

  test.each([
    { by: "a person", probes: {}, ids: [2134] },
    { by: "a spreadsheet", probes: US, ids: [] },
  ])("whose rejected 02134 lost its zero to $by gives $ids", async ({ probes, ids }) => {
    const { save, replay } = await quarantined({ "in.csv": `${HEADER}02134,a,1,2025-01-01\n` }, { name });
    save([{ ...probes, id: "2134" }]);
    expect((await replay()).rows.map(({ id }) => id)).toEqual(ids);
  });

  test.each([
    { file: "2025-01-25", probes: US, saved: "3/1/2025", want: "2025-03-01" },
    { file: "2025-01-25", probes: GERMAN, saved: "01.03.2025", want: "2025-03-01" },
    { file: "25/01/2025", probes: {}, saved: "01/03/2025", want: "2025-03-01" },
    { file: "25/01/2025", probes: US, saved: "3/25/2025", want: "2025-03-25" },
    { file: "25/01/2025", probes: US, saved: "3/1/2025", want: "ambiguous_date" },
  ])("with dates like $file, a fix saved as $saved is $want", async ({ file, probes, saved, want }) => {
    const { save, replay } = await quarantined({ "in.csv": `${HEADER}1,a,1,${file}\n2,b,2,soon\n` }, { name });
    save([{ ...probes, day: saved }]);
    const { rows, codes } = await replay();
    expect([...rows.map(({ day }) => day), ...codes]).toEqual([want]);
  });

  test("shows the cells past the last column, so that a fix loses none unseen", async () => {
    const text = `${HEADER}1,a,1,2025-01-01\n2,Doe, Jo,2,2025-01-01\n3,c,3,2025-01-01\n`;
    const { sheet, save, replay } = await quarantined({ "in.csv": text }, { name });
    expect(sheet()[0].day).toBe("2,2025-01-01");
    save([{ name: "Doe, Jo", price: "2", day: "2025-01-01" }]);
    expect((await replay()).rows).toEqual([{ id: 2, name: "Doe, Jo", price: 2, day: "2025-01-01" }]);
  });

  test("of several files shows a record whole where the columns are another file's", async () => {
    const files = {
      "a.csv": `${HEADER}1,a,x,2025-01-01\n`,
      "b.csv": "day;price;name;id\n2025-01-02;x;b;2\n",
      "c.csv": "ID|Name|Price|Day\n3|c|x|2025-01-03\n",
      "d.jsonl": '{"id":4,"name":"d","price":"x","day":"2025-01-04"}\n{"id":5,\n',
    };
    const { sheet, save, replay } = await quarantined(files, { name });
    expect(sheet().map(({ id }) => id)).toEqual(["1", "2", "3|c|x|2025-01-03", "4", '{"id":5,']);
    const fifth = '{"id":5,"name":"e","price":5,"day":"2025-01-05"}';
    save([{ price: "1" }, { price: "2" }, { id: "3|c|3|2025-01-03" }, { price: "4" }, { id: fifth }]);
    expect((await replay()).rows.map(({ id, price }) => id * 10 + price)).toEqual([11, 22, 33, 44, 55]);
  });

  test("whose _entry was cut short is refused, with the row", async () => {
    const { save, replay } = await quarantined({ "in.csv": `${HEADER}1,a,x,2025-01-01\n` }, { name });
    save([{ _entry: '{"_version":1' }]);
    await expect(replay()).rejects.toThrow(/q.csv:2: .*_entry cell is missing or changed/);
  });
});

// The fixtures are never written anew: a new format gets a folder of its own. In each, line 4 was edited afterwards.
test.each(["rejected.jsonl", "rejected.csv"])("%s of format 1 is replayed", async (name) => {
  const [rows, entries] = [[], []];
  await pipeline(
    fromQuarantine(new URL(`fixtures/v1/${name}`, import.meta.url), { encoding: "windows-1252", preview: true }),
  )
    .validate(defineTable(Loose, { unique: ["id"] }))
    .to(toArray(rows))
    .run({ quarantine: toArray(entries) });
  expect(rows).toEqual([
    { id: 2, name: "=two", price: 1234, day: "2025-02-01" },
    { id: 3, name: "three", price: 3.5, day: "2025-02-01" },
    { id: 5, name: "Zoë", price: 5, day: "2025-02-01" },
  ]);
  expect(entries.map(({ _source, _line, _errors }) => [_source, _line, _errors[0].code])).toEqual([
    ["orders.csv", 5, "broken_quote"],
    ["orders.csv", 7, "duplicate"],
  ]);
});

test.each(["q.jsonl", "q.csv"])("a replay from %s gives a JSON record's numbers as they were written", async (name) => {
  const Row = (least) => z.object({ id: z.int().min(least), amount: decimal(), other: z.unknown() });
  const text = '{"id":1,"amount":12.50,"other":2.50}\n{"id":0,"amount":0.123456789012345678901,"other":2.50}\n';
  const { at, read, write } = folderWith();
  const first = pipeline(fromFile(Buffer.from(text))).validate(Row(2));
  await first.to(toArray()).run({ quarantine: toFile(at(name)), maxInvalid: "100%" });
  write(name, read(name).replace('"_record":{"id":0', '"_record":{"id":1').replace(/^0,/m, "1,"));
  const rows = toArray();
  await pipeline(fromQuarantine(at(name)))
    .validate(Row(1))
    .to(rows)
    .run();
  expect(rows.rows).toEqual(["12.50", "0.123456789012345678901"].map((amount) => ({ id: 1, amount, other: 2.5 })));
});
