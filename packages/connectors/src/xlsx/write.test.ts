import fs from "node:fs";
import { buffer } from "node:stream/consumers";
import { decimal, defineTable, fromRecords, pipeline } from "@intake/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import yauzl from "yauzl";
import { z } from "zod";
import { folderWith } from "../../../../test/support/index.js";
import { isoFromSerial, serialFromIso } from "../grid/serial.js";
import { fromFile, fromQuarantine, toFile } from "../index.js";
import { load, read, recordsOf, SAMPLES, Sample } from "../testing/samples.js";
import { workbookOf } from "../testing/workbook.js";
import { fromXlsx, toXlsx } from "./index.js";
import { escapeText, unescapeText } from "./text.js";

async function sheetXml(file) {
  const zip = await yauzl.fromBufferPromise(fs.readFileSync(file));
  for await (const entry of zip.eachEntry())
    if (entry.fileName.endsWith("sheet1.xml")) return String(await buffer(await zip.openReadStreamPromise(entry)));
}

const schemaWith = (price) =>
  `import { z } from "zod"; export const Order = z.object({ id: z.int(), zip: z.string(), price: ${price} });`;

test("the same rows come back, in the same bytes each time", async () => {
  const folder = folderWith();
  for (const name of ["a.xlsx", "b.xlsx"]) await load(SAMPLES, Sample, toFile(folder.at(name)));
  const { rows } = await read(
    fromFile(folder.at("a.xlsx")),
    defineTable(Sample, { columns: { text: { trim: false } } }),
  );
  // A workbook is read as CSV is, where an empty cell is null. The cell itself is there.
  expect(rows).toEqual(SAMPLES.map((row) => ({ ...row, text: row.text || null })));
  expect(await sheetXml(folder.at("a.xlsx"))).toMatch(/<c r="B3"[^>]*><is><t[^>]*><\/t>/);
  expect(fs.readFileSync(folder.at("a.xlsx"))).toEqual(fs.readFileSync(folder.at("b.xlsx")));
});

test("cells are typed, and text is never a formula", async () => {
  const file = folderWith().at("a.xlsx");
  const Row = z.object({ n: z.number(), yes: z.boolean(), day: z.iso.date(), text: z.string() });
  await load([{ n: 1.5, yes: true, day: "2025-01-31", text: "=1+1" }], Row, toXlsx(file, { sheet: "R&D" }));
  expect(await sheetXml(file)).toMatch(
    /<v>1\.5<\/v>.*t="b"><v>1<\/v>.*<v>45688<\/v>.*t="inlineStr"><is><t[^>]*>=1\+1</,
  );
  expect(await recordsOf(fromXlsx(file, { sheet: "R&D" }))).toEqual([
    { n: 1.5, yes: true, day: "2025-01-31", text: "=1+1" },
  ]);
});

test("a row comes back though it is all nulls, or looks like a header, a total, a comment or an error", async () => {
  const file = folderWith().at("a.xlsx");
  const Row = z.object({ item: z.string().nullable(), note: z.string().nullable(), price: z.number().nullable() });
  const rows = [
    [null, null, null],
    ["a", "b", 1],
    ["item", "note", null],
    ["# x", null, null],
    ["#N/A", "\\N", null],
    ["Total", null, 1],
  ].map(([item, note, price]) => ({ item, note, price }));
  await load(rows, Row, toXlsx(file));
  expect((await read(fromXlsx(file), Row)).rows).toEqual(rows);
});

test("a time comes back as it was spelled", async () => {
  const file = folderWith().at("a.xlsx");
  const Row = z.object({ at: z.iso.datetime({ local: true }), clock: z.iso.time() });
  const rows = ["09:30", "09:30:00.5", "09:30:00.000", "00:00:00"].map((clock) => ({
    at: `2025-01-31T${clock}`,
    clock,
  }));
  const sent = (await read(fromRecords(rows, { typed: true }), Row)).rows;
  await load(rows, Row, toXlsx(file));
  expect((await read(fromXlsx(file), Row)).rows).toEqual(sent);
});

test("a decimal keeps its digits and places, and is a number where Excel can hold it", async () => {
  const file = folderWith().at("a.xlsx");
  const Row = z.object({ free: decimal(), cents: decimal({ scale: 2 }) });
  const rows = [
    ["1.500", "12.50"],
    ["1.234", "100.00"],
    ["100", "0.00"],
    ["-0.000000120", "99999999999999.99"],
    ["0.123456789012345678", "-0.01"],
  ].map(([free, cents]) => ({ free, cents }));
  await load(rows, Row, toXlsx(file));
  expect((await read(fromXlsx(file), Row)).rows).toEqual(rows);
  const texts = [...(await sheetXml(file)).matchAll(/<t>([^<]*)/g)].map(([, text]) => text);
  expect(texts).toEqual(["free", "cents", "99999999999999.99", "0.123456789012345678"]);
});

test("a web stream takes a workbook, which a Blob gives back", async () => {
  const parts = [];
  await load(
    [{ id: 1 }],
    z.object({ id: z.int() }),
    toXlsx(new WritableStream({ write: (bytes) => void parts.push(bytes) })),
  );
  expect(await recordsOf(fromFile(new Blob(parts)))).toEqual([{ id: 1 }]);
});

test("any text survives its escaping, and any moment its serial", () => {
  const unit = fc.constantFrom("_", "x", "_x000D", "005F", "\r", "\0", "\ud800", "🙂", "a");
  fc.assert(
    fc.property(fc.string({ unit }), (text) => unescapeText(escapeText(text)) === text),
    { seed: 8, numRuns: 2000 },
  );
  const moments = fc.date({ min: new Date("1900-03-01"), max: new Date("9999-12-31"), noInvalidDate: true });
  const same = fc.property(moments, (date) => {
    const iso = isoFromSerial(serialFromIso(date.toISOString().slice(0, -1)), 1900);
    expect(new Date(iso.includes("T") ? `${iso}Z` : iso)).toEqual(date);
  });
  fc.assert(same, { seed: 8, numRuns: 2000 });
});

test("text that is too long for a cell costs its row", async () => {
  const file = folderWith().at("a.xlsx");
  const rows = [32_767, 32_768, 1].map((length, id) => ({ id, text: "x".repeat(length) }));
  const { entries } = await load(rows, z.object({ id: z.int(), text: z.string() }), toXlsx(file));
  expect(entries).toMatchObject([{ _line: 2, _errors: [{ code: "unwritable_row" }] }]);
  expect((await recordsOf(fromXlsx(file))).map(({ id }) => id)).toEqual([0, 2]);
});

test("a sheet that is full fails the run, and leaves no file", async () => {
  const folder = folderWith();
  const context = { signal: new AbortController().signal, warn() {}, claim: async () => {} };
  const writer = await toXlsx(folder.at("a.xlsx")).open(context);
  await writer.write(Array(1_048_575).fill({ n: null }));
  await expect(writer.write([{ n: null }])).rejects.toMatchObject({ code: "sheet_full" });
  await writer.abort();
  expect(folder.list()).toEqual([]);
});

test("a target that fails midway fails the run", async () => {
  let writes = 0;
  const stream = new WritableStream({ write: () => (++writes > 1 ? Promise.reject(new Error("no room")) : undefined) });
  const rows = Array.from({ length: 20_000 }, (_, id) => ({ id }));
  await expect(load(rows, z.object({ id: z.int() }), toXlsx(stream))).rejects.toThrow(/no room/);
});

test("after map, the first row gives the columns", async () => {
  const file = folderWith().at("a.xlsx");
  await pipeline(fromRecords([{ id: "1" }]))
    .validate(z.object({ id: z.int() }))
    .map(({ id }) => ({ id, twice: 2 * id }))
    .to(toFile(file))
    .run();
  expect(await recordsOf(fromXlsx(file))).toEqual([{ id: 1, twice: 2 }]);
});

test("a workbook quarantine marks the bad cell, replays, and is not written when empty", async () => {
  const folder = folderWith({
    "in.csv": "id,zip,price\n1,02134,5\n2,00501,-1\n",
    "strict.ts": schemaWith("z.number().positive()"),
    "loose.ts": schemaWith("z.number()"),
  });
  expect((await folder.intake(["run", "in.csv", "--schema", "strict.ts", "-o", "a.jsonl", "-q", "q.xlsx"])).code).toBe(
    1,
  );
  const styles = [...(await sheetXml(folder.at("q.xlsx"))).matchAll(/<c r="[A-C]2" s="(\d+)"/g)].map((it) => it[1]);
  expect(styles).toEqual(["1", "1", "7"]);

  const replay = await folder.intake(["replay", "q.xlsx", "--schema", "loose.ts", "-o", "b.jsonl", "-q", "rest.xlsx"]);
  expect([replay.code, folder.jsonl("b.jsonl")]).toEqual([0, [{ id: 2, zip: "00501", price: -1 }]]);
  expect(folder.has("rest.xlsx")).toBe(false);
});

test("a cell that a person fixed is replayed, with the other cells of its workbook as they were", async () => {
  const file = folderWith().at("q.xlsx");
  const Row = z.object({ day: z.iso.date(), zip: z.string(), price: z.number() });
  const day = { value: 45688, format: 14 };
  const rows = [
    ["day", "zip", "price"],
    [day, "a", 1],
    [day, { value: 501, format: "00000" }, { type: "e", xml: "<v>#DIV/0!</v>" }],
  ];
  await pipeline(fromXlsx(await workbookOf({ S: rows })))
    .validate(Row)
    .to(toFile(`${file}.jsonl`))
    .run({ quarantine: toXlsx(file) });
  const [entry] = await recordsOf(fromXlsx(file, { headerLine: 1 }));
  fs.writeFileSync(file, await workbookOf({ Rejected: [Object.keys(entry), Object.values({ ...entry, price: 2.5 })] }));
  expect((await read(fromQuarantine(file), Row)).rows).toEqual([{ day: "2025-01-31", zip: "00501", price: 2.5 }]);
});

test("a quarantined record that is too long for a cell replays whole", async () => {
  const file = folderWith().at("q.xlsx");
  const rows = [
    { id: 1, text: "a" },
    { id: -2, text: "é🙂_x0041_".repeat(9000) },
  ];
  const Row = z.object({ id: z.int(), text: z.string() });
  await load(rows, Row.extend({ id: z.int().positive() }), toFile(`${file}.jsonl`), { quarantine: toXlsx(file) });
  const texts = [...(await sheetXml(file)).matchAll(/<t\b[^>]*>([^<]*)/g)].map(([, xml]) =>
    unescapeText(xml.replaceAll("&quot;", '"')),
  );
  expect(Math.max(...texts.map(({ length }) => length))).toBeLessThanOrEqual(32_767);
  expect((await read(fromQuarantine(file), Row)).rows).toEqual([rows[1]]);
});
