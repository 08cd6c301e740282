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

test.each([
  {
    why: "a preamble longer than the table",
    line: 6,
    text: "Konto:;DE12;\nVon:;01.01.2025;\nBis:;31.01.2025;\nStand:;1,50 EUR;\n\nBuchung;Text;Betrag;\n02.01.2025;Miete;-800,00;\n",
  },
  { why: "a title as wide as a table of text", line: 3, text: "Staff list, March\n\nname,city\nAda,Hull\nBen,Leeds\n" },
  {
    why: "a row of groups above the names",
    line: 1,
    text: ",Q1,,Q2,\nregion,units,sum,units,sum\nN,1,2.5,3,4.5\nS,5,6.5,7,8.5\n",
  },
  { why: "a bad first record after a blank line", line: 1, text: "name,qty\n\nBolt,many\nNut,4\nPin,5\n" },
  {
    why: "a bad first record with a header's word",
    line: 1,
    text: "Kunde,Menge,Preis\nProduct Co,tbd,tbd\nA,4,1.5\nB,5,2.5\n",
  },
  { why: "such a record among text", line: 1, text: "Supplier,Contact,Town\n\nCity Cars,Jo,Leeds\nMill,Al,York\n" },
  { why: "order numbers that start with #", line: null, text: "#1001,Ann,3.5\n#1002,Bo,4.5\n#1003,Cy,5.5\n" },
  { why: "a thin record and then a bad one", line: 1, text: "a,b,c\nBolt,,\nRivet,tbd,later\nNut,4,a\nPin,5,b\n" },
  { why: "mostly long records", line: 1, text: "id,name\n1,Bolt, hex\n2,Nut, wing\n3,Pin\n" },
  { why: "sizes as names", line: 1, text: "sku,10,20,50\na,1.5,1.4,1.2\nb,2.5,2.25,2.1\n" },
  { why: "quoted text between spaces", line: 1, text: '"first name" "city"\n"Ada B" "New York"\n"Ben C" "Hull"\n' },
  { why: "words that come again", line: null, text: "red,small\nred,large\nblue,small\nblue,large\n" },
])("with no Table, the header is on line $line: $why", async ({ text, line }) => {
  const { value } = await fromCsv(Buffer.from(text)).open({ signal: new AbortController().signal }).next();
  expect(value.layout.dialect.headerLine).toBe(line);
});

test("a disclaimer with more lines than the table does not hide its delimiter", async () => {
  const { values } = await load(`${CLEAN}\n${"We answer for none of these figures.\n".repeat(9)}`);
  expect(values).toEqual(asText(ROWS));
});

test("a short record is no comment where every record starts with #", async () => {
  expect((await load("ticket,title,note\n# 1,Leak,roof\n# 2,Lock\n# 3,Lamp,hall\n")).rows).toHaveLength(3);
});

describe("records above the line that best fits the Table are not skipped as titles", () => {
  test("where two exports were joined, and the later has one more column", async () => {
    const text = `${CLEAN}sku,name,qty,note\nA-4,Pin,9,zinc\n`;
    const { values, rejected } = await load(text, Part.extend({ note: z.string().optional() }));
    expect({ values, rejected }).toEqual({ values: [...ROWS, ["A-4", "Pin", 9, "zinc"]], rejected: [] });
  });

  test.each([`${BODY}${HEADER}`, `${BODY}${HEADER}z-4,Pin,9\n`])("where a sort has moved the header", async (text) => {
    await expect(load(text, Part)).rejects.toMatchObject({ code: "records_above_header" });
    expect((await load(text, Part, { headerLine: 4 })).report.skipped).toBe(3);
  });

  test("but names and values are a preamble", async () => {
    const text = "SKU,All\nDepot,4\nYear,2025\nWeek,9\nsku,qty\nA-1,4\n";
    expect((await load(text, Part.omit({ name: true }))).values).toEqual([["A-1", 4]]);
  });
});

test("backslashes escape quotes only where that makes the better table", async () => {
  expect((await load('"a","b"\n"2\\" long, hex","1"\n')).values).toEqual([['2" long, hex', "1"]]);
  expect((await load('"a","b"\n"C:\\data\\","1"\n')).values).toEqual([["C:\\data\\", "1"]]);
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

describe("footers", () => {
  test.each([
    ["Total,,79\n", [5]],
    [",Grand total:,79\n", [5]],
    ["Total for March,,79\n", [5]],
    ["\nSumme,,79\n\nGenerated by the stock system\n", [6, 8]],
    ["3 rows", [5]],
    ["*** TOTAL ***,,79\n", [5]],
    ["Total amount:,EUR,79\n", [5]],
    [",,79\n", [5]],
    ["A,Total,79\n", [5]],
    ["2025-03-31,Closing balance,120\n", [5]],
    ["Endsaldo,,79\n", [5]],
    ["Subtotal,,79\nVAT 20%,,16\nTotal,,95\nAverage,,26\n", [5, 6, 7, 8]],
    ["\nSummary\nShelf,Parts\nTop,2\n", [6, 7, 8]],
    ["\nPrices exclude tax,,\n", [6]],
  ])("%j is quarantined", async (footer, lines) => {
    const { values, rejected } = await load(CLEAN + footer, Part.partial());
    expect({ values, rejected }).toEqual({ values: ROWS, rejected: lines.map((line) => `${line}:footer`) });
  });

  test.each([
    { why: "a firm called Total", text: "firm,city,staff\nMill,Hull,4\nTotal,Paris,90\nTotal Wine,Reno,\n" },
    {
      why: "a category called Total",
      text: "sex,year,count\nTotal,2023,9\nMale,2023,4\nTotal,2024,8\nMale,2024,3\nTotal,2025,7\n",
    },
    { why: "a list of balances", text: "day,item,sum\n2025-02-28,Closing balance,4\n2025-03-31,Closing balance,9\n" },
    { why: "a last number that is no sum", text: "sku,qty\nA-1,4\nA-2,15\nA-3,6\n,7\n" },
    { why: "a charge with no total above it", text: "item,price\nBolt,4\nNut,15\nShipping,5\n" },
    { why: "a whole record that opens like a note", text: "item,colour,a,b\nBlue shirt,red,,\nPrinted shirt,red,,\n" },
    { why: "a last record with little in it", text: "sku,qty\nA-1,4\nA-2,15\nA-3,\n" },
    { why: "a last name that reads like a note", text: "title,year\nLong Road Home,1999\nEnd of the Line,2004\n" },
  ])("$why is data", async ({ text }) => {
    expect((await load(text)).rejected).toEqual([]);
  });

  test("a page number is one wherever it stands", async () => {
    expect((await load("name,city\nAda,Hull\nPage 1 of 2,\nBen,Leeds\n")).rejected).toEqual(["3:footer"]);
  });

  test.each(["Staff list", "Staff list,"])("the title %j is one where a new page repeats it", async (title) => {
    const page = `${title}\nname,city\nAda,Hull\nBen,Leeds\n`;
    const { values, rejected } = await load(page + page);
    expect([values.map(([name]) => name), rejected]).toEqual([["Ada", "Ben", "Ada", "Ben"], ["5:footer"]]);
  });

  test("a Table can turn them off", async () => {
    expect(
      (await load("sku,qty\nA,4\nTotal,4\n", defineTable(Part.omit({ name: true }), { footers: false }))).rejected,
    ).toEqual([]);
  });
});

describe("a file that cannot be read", () => {
  test.each([
    { text: "", code: "empty_file", says: "is empty" },
    { text: ",,\n,,\n", code: "empty_file", says: "blank rows" },
    { text: "PK\x03\x04zip", code: "wrong_format", says: "zip" },
    { text: "<!DOCTYPE html>\n<html>", code: "wrong_format", says: "HTML" },
    { text: Buffer.from(`\ufeff${CLEAN}`, "utf16le"), code: "invalid_encoding", says: "--encoding utf-16" },
    { text: `${CLEAN}name,sku,qty\nPin,A-4,9\n`, code: "header_changed", says: "in.csv:5" },
    { text: `${CLEAN}sku,name,price\nA-4,Pin,9\n`, code: "header_changed", says: "other columns" },
    { text: `${CLEAN}sku,qty\nA-4,9\n`, code: "header_changed", says: "other columns" },
    {
      text: `${CLEAN}A-4,${"x".repeat(200)},1\n`,
      limits: { recordBytes: 100 },
      code: "record_too_large",
      says: "in.csv:5",
    },
    { text: CLEAN, limits: { columns: 2 }, code: "too_many_columns", says: "--max-columns" },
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

test("a named encoding is decoded, and a byte that it lacks costs its record", async () => {
  const { values, rejected } = await load(Buffer.from("a;b\n\xe1 \x80;1\n\xaa;2\n", "latin1"), undefined, {
    encoding: "windows-1253",
  });
  expect({ values, rejected }).toEqual({ values: [["α €", "1"]], rejected: ["3:invalid_encoding"] });
  expect((await load(Buffer.from(`\ufeff${CLEAN}`, "utf16le"), Part, { encoding: "utf-16" })).values).toEqual(ROWS);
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
