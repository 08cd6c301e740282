import { describe, expect, test } from "vitest";
import { z } from "zod";
import { defineTable, fromCsv } from "../index.js";
import { load } from "../testing/load.js";

const Part = z.object({ sku: z.string(), name: z.string(), qty: z.int() });
const HEADER = "sku,name,qty\n";
const BODY = "A-1,Bolt,4\nA-2,Nut,15\nA-3,Washer,60\n";
const CLEAN = HEADER + BODY;
const ROWS = [
  ["A-1", "Bolt", 4],
  ["A-2", "Nut", 15],
  ["A-3", "Washer", 60],
];
const asText = (rows) => rows.map((row) => row.map(String));

describe.each([
  ...[";", "\t", "|", " ", ":", "^", "||", "\x01", ", "].map((it) => [
    `the delimiter ${JSON.stringify(it)}`,
    CLEAN.replaceAll(",", it),
    0,
  ]),
  ["lined-up columns", "sku   name     qty\nA-1   Bolt       4\nA-2   Nut       15\nA-3   Washer    60\n", 0],
  ["single quotes", CLEAN.replace(/[^,\n]+/g, "'$&'"), 0],
  ["a BOM before a quote", `\ufeff${CLEAN.replace("sku", '"sku"')}`, 0],
  ["sep=", `sep=;\r\n${CLEAN.replaceAll(",", ";")}`, 1],
  ["mixed line ends and none at the end", "sku,name,qty\r\nA-1,Bolt,4\rA-2,Nut,15\nA-3,Washer,60", 0],
  ["titles", `Stock report,,\nPrinted 2025-03-01,,\n,,\n${CLEAN}`, 3],
  ["a title with commas in it", `Stock, by part, for March\n\n${CLEAN}`, 2],
  ["lines of name and value", `Account:,4410,\nOwner:,Mill Works,\n${CLEAN}`, 2],
  ["a title that fills its row", `Stock,by,part\nfor,,March\n${CLEAN}`, 2],
  ["comments", `# from the warehouse\n# pieces, boxes, pallets\n${HEADER}# shelf 1\n${BODY}`, 3],
  ["ruled lines", `${HEADER}-----,----,---\n${BODY}==========\n`, 2],
  ["empty rows", `\n${HEADER}\n,,\n${BODY} , ,\n\n`, 5],
  ["delimiters after the records", HEADER + BODY.replaceAll("\n", ",\n"), 0],
  ["delimiters after every line", CLEAN.replaceAll("\n", ",,\n"), 0],
  ["the header again", `${HEADER}A-1,Bolt,4\n\ufeff"SKU",Name,Qty\nA-2,Nut,15\nA-3,Washer,60\n`, 1],
])("%s", (_, text, skipped) => {
  test("gives the clean file's rows with a Table", async () => {
    const { values, rejected, report } = await load(text, Part);
    expect({ values, rejected, skipped: report.skipped, warnings: report.warnings }).toEqual({
      values: ROWS,
      rejected: [],
      skipped,
      warnings: [],
    });
  });

  test("and without one", async () => {
    const { rows, values } = await load(text);
    expect(Object.keys(rows[0])).toEqual(["sku", "name", "qty"]);
    expect(values.map((row) => row.map((cell) => cell.trim()))).toEqual(asText(ROWS));
  });
});

test.each([
  { why: "no header", text: BODY, headers: ["column1", "column2", "column3"], count: 3 },
  {
    why: "blank and repeated names",
    text: ",name,Name,name\n0,a,b,c\n",
    headers: ["column1", "name", "Name", "name_2"],
    count: 1,
  },
  { why: "a name on two lines", text: '"unit\nprice",数量\n1.5,2\n', headers: ["unit\nprice", "数量"], count: 1 },
  {
    why: "years as names",
    text: "land,2023,2024\nPeru,14,15\nChad,9,8\n",
    headers: ["2023", "2024", "land"],
    count: 2,
  },
  { why: "a name that starts with #", text: "#,part\n1,Bolt\n2,Nut\n", headers: ["#", "part"], count: 2 },
  { why: "one column with spaces", text: "Port name\nLe Havre\nDen Helder\n", headers: ["Port name"], count: 2 },
  {
    why: "one column with commas",
    text: "firm\nBolts, Nuts and Co\nMill, Dock and Yard\n",
    headers: ["firm"],
    count: 2,
  },
  { why: "one column of decimal commas", text: "price\n1,5\n2,25\n", headers: ["price"], count: 2 },
  {
    why: "commas that outnumber the delimiter",
    text: "id;sizes\n1;3,4,5\n2;6,7,8\n",
    headers: ["id", "sizes"],
    count: 2,
  },
])("finds the columns: $why", async ({ text, headers, count }) => {
  const { rows } = await load(text);
  expect([Object.keys(rows[0]), rows.length]).toEqual([headers, count]);
});

test("options override what would be found", async () => {
  expect((await load("a;b,c\n1;2,3\n", undefined, { delimiter: ";" })).rows).toEqual([{ a: "1", "b,c": "2,3" }]);
  expect((await load(`x,y,z\n${CLEAN}`, undefined, { headerLine: 2 })).values).toEqual(asText(ROWS));
  expect((await load(BODY, Part, { header: false })).values).toEqual(ROWS);
});

describe("damage costs one record", () => {
  test.each([
    { line: 'A-9,"Rivet,7', code: "broken_quote" },
    { line: "A-9,Rivet, split,7", code: "too_many_cells" },
    { line: "A-9,Rivet,7,", code: "too_many_cells" },
    { line: "A-9,Rivet 7", code: "required" },
    { line: 'A-7,"Rivet,7\nA-8,Clip,8\nA-9,Nail 2",9', code: "merged_records" },
    { line: "A-9,\xc9crou,7", code: "invalid_encoding" },
    { line: ",name,qty", code: ["required", "invalid_number"] },
    { line: "Subtotal,,4", code: "footer" },
  ])("$code: $line", async ({ line, code }) => {
    const { values, rejected, entries } = await load(Buffer.from(CLEAN.replace("A-2", `${line}\nA-2`), "latin1"), Part);
    expect({ values, rejected }).toEqual({ values: ROWS, rejected: [code].flat().map((it) => `3:${it}`) });
    const [{ _raw, _rawBase64, _byte }] = entries;
    expect([_rawBase64 ? Buffer.from(_rawBase64, "base64").toString("latin1") : _raw, _byte]).toEqual([line, 24]);
  });

  const Noted = Part.extend({ note: z.string().nullable() });

  test("a short record passes with a warning, unless the file ends in it", async () => {
    const { values, rejected, report } = await load(
      "sku,name,qty,note\nA-1,Bolt,4\nA-2,Nut,15,zinc\nA-3,Washer,6",
      Noted,
    );
    expect({ values, rejected }).toEqual({
      values: [
        ["A-1", "Bolt", 4, null],
        ["A-2", "Nut", 15, "zinc"],
      ],
      rejected: ["4:cut_short"],
    });
    expect(report.warnings).toMatchObject([{ code: "short_record", count: 1, examples: [{ line: 2 }] }]);
  });

  test("a cell of several lines is not taken for merged records, and a Table can say so", async () => {
    expect((await load('id,address\n1,"12 Mill Lane\nLeeds, UK"\n2,Hull\n')).rejected).toEqual([]);
    const table = defineTable(Part, { columns: { name: { multiline: true } } });
    expect((await load(`${CLEAN}A-7,"Rivet,7\nA-9,Nail",9\n`, table)).values.at(-1)).toEqual([
      "A-7",
      "Rivet,7\nA-9,Nail",
      9,
    ]);
  });
});

describe("a file that cannot be read", () => {
  test.each([
    { text: "", code: "empty_file", says: "is empty" },
    { text: ",,\n,,\n", code: "empty_file", says: "blank rows" },
    { text: "PK\x03\x04zip", code: "wrong_format", says: "zip" },
    { text: "<!DOCTYPE html>\n<html>", code: "wrong_format", says: "HTML" },
    { text: Buffer.from(`\ufeff${CLEAN}`, "utf16le"), code: "invalid_encoding", says: '`encoding: "utf-16' },
    { text: `${CLEAN}name,sku,qty\nPin,A-4,9\n`, code: "header_changed", says: "in.csv:5" },
    { text: `${CLEAN}sku,name,price\nA-4,Pin,9\n`, code: "header_changed", says: "other columns" },
    { text: `${CLEAN}sku,qty\nA-4,9\n`, code: "header_changed", says: "other columns" },
    {
      text: `${CLEAN}A-4,${"x".repeat(200)},1\n`,
      limits: { recordBytes: 100 },
      code: "record_too_large",
      says: "in.csv:5",
    },
    { text: `${"x".repeat(200)},${CLEAN}`, limits: { recordBytes: 100 }, code: "record_too_large", says: "in.csv:1" },
    { text: CLEAN, limits: { columns: 2 }, code: "too_many_columns", says: "`limits.columns`" },
    { text: Buffer.from(CLEAN, "utf16le").swap16(), code: "invalid_encoding", says: 'Add `encoding: "utf-16be"`' },
    {
      text: Buffer.from(CLEAN, "utf16le"),
      encoding: "latin1",
      code: "invalid_encoding",
      says: '`encoding: "utf-16le"` instead',
    },
    { text: Buffer.from([255, 254, 0, 0, 97, 0, 0, 0]), code: "invalid_encoding", says: '`encoding: "utf-32' },
    { text: CLEAN, encoding: "utf-16", code: "invalid_encoding", says: "is not utf-16 text" },
    { text: CLEAN, section: 0, code: "invalid_option", says: "from 1" },
    { text: CLEAN, headerRows: -1, code: "invalid_option", says: "rows" },
    { text: CLEAN, encoding: "klingon", code: "invalid_option", says: "klingon" },
  ])("$code: $says", async ({ text, code, says, ...options }) => {
    await expect(load(text, undefined, options)).rejects.toMatchObject({
      code,
      message: expect.stringContaining(says),
    });
  });

  test("past the record limit, a stray quote still costs one line, and a huge cell is refused rather than split", async () => {
    const limits = { recordBytes: 300_000 };
    const { rejected, report } = await load(`${CLEAN}A-9,"Rivet,7\n${BODY.repeat(20_000)}`, Part, { limits });
    expect([rejected, report.accepted]).toEqual([["5:broken_quote"], 60_003]);
    await expect(load(`${CLEAN}A-9,"${"some words\n".repeat(60_000)}",7\n`, Part, { limits })).rejects.toMatchObject({
      code: "record_too_large",
    });
  });
});

test("a header with no records is a good run", async () => {
  expect((await load(HEADER, Part)).report).toMatchObject({ read: 0, rejected: 0 });
});

test("records that are far shorter than the header come in small batches, and the footer is still found", async () => {
  const names = Array.from({ length: 2000 }, (_, i) => `c${i}`);
  const text = `${names}\n${`${names.map(() => 10)}\n`.repeat(40)}${"1,2\n\n".repeat(500)}Generated by hand\n`;
  const [sizes, lines, damaged] = [[], [], []];
  for await (const records of fromCsv(Buffer.from(text)).open({ signal: new AbortController().signal })) {
    sizes.push(records.length);
    lines.push(...Array.from({ length: records.length }, (_, i) => records.line(i)));
    damaged.push(...records.damaged.map(({ record, errors }) => [records.line(record), errors[0].code]));
    expect(text.slice(0, records.end.byte).split("\n")).toHaveLength(records.end.line);
  }
  expect(Math.max(...sizes)).toBeLessThan(200);
  expect(lines.slice(40)).toEqual(Array.from({ length: 501 }, (_, i) => 42 + 2 * i));
  expect(damaged).toEqual([[1042, "footer"]]);
});

test("a line of a million commas is one damaged record", async () => {
  const { values, entries } = await load(`${HEADER}A-9${",".repeat(1_000_000)}x\n${BODY}`, Part);
  expect([values, entries[0]._raw.length]).toEqual([ROWS, 1_000_004]);
  expect(entries[0]._errors).toMatchObject([{ code: "too_many_cells", message: expect.stringContaining("at least") }]);
});
