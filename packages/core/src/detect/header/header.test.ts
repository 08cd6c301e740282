import { describe, expect, test } from "vitest";
import { z } from "zod";
import { defineTable, fromCsv } from "../../index.js";
import { load } from "../../testing/load.js";
import { explained } from "../explain.js";

const PARTS = "sku,name,qty\nA-1,Bolt,4\nA-2,Nut,15\nA-3,Washer,60\n";
const BODY = PARTS.slice(13);
const Part = z.object({ sku: z.string(), name: z.string(), qty: z.int() });
const head = async (text, options) =>
  (
    await fromCsv(Buffer.from(text), options)
      .open(explained({ signal: new AbortController().signal }))
      .next()
  ).value;
const skips = ({ report }) => report.skippedLines.map(({ from, to, reason }) => `${from}-${to} ${reason}`);

test.each([
  { why: "names above numbers", line: 1, rule: "types", text: PARTS },
  { why: "values", line: null, rule: "values", text: BODY },
  { why: "text with a header's word", line: 1, rule: "words", text: "name,home\nAda,Hull\nBo,Ayr\n" },
  { why: "text with none", line: 1, rule: "place", text: "who,home\nAda,Hull\nBo,Ayr\n" },
  {
    why: "a preamble longer than the table",
    line: 6,
    text: "Konto:;DE12;\nVon:;01.01.2025;\nBis:;31.01.2025;\nStand:;1,50 EUR;\n\nBuchung;Text;Betrag;\n02.01.2025;Miete;-800,00;\n",
  },
  { why: "a title as wide as a table of text", line: 3, text: "Staff list, March\n\nname,city\nAda,Hull\nBen,Leeds\n" },
  {
    why: "a title with a value in it",
    line: 2,
    text: "Stock,2025-03-01,Hull\npart,kind,left\nA-1,Bolt,4\nA-2,Nut,15\n",
  },
  { why: "a title with a value in it, above text", line: 2, text: "Staff,2025-03-01\nname,home\nAda,Hull\nBo,Ayr\n" },
  { why: "a label and its value", line: 2, text: "Owner:,Mill\npart,left\nA-1,4\nA-2,15\n" },
  {
    why: "a title that nearly fills its row",
    line: 3,
    text: "Stock,by,part,\n\npart,kind,left,sold\nA-1,Bolt,4,\nA-2,Nut,15,\n",
  },
  { why: "a title above one column", line: 3, text: "Readings\n\nheat\n4\n5\n6\n" },
  { why: "a full title, and more of a header's words below it", line: 2, text: `Mill,Dock,Yard\n${PARTS}` },
  { why: "a padded title above two columns", line: 2, text: "Staff,\nwho,home\nAda,Hull\nBo,Ayr\n" },
  { why: "a padded title of two cells", line: 2, text: "Staff,March,,,\nv,w,x,z,u\nAda,Hull,a,b,c\nBo,Ayr,d,e,g\n" },
  { why: "a comment with commas above records", line: null, text: "# one, two, \nA,4\nB,5\nC,6\n" },
  {
    why: "question texts with a header's words",
    line: 1,
    text: "StartDate,EndDate,Q1\nStart Date,End Date,Your name\n2025-03-14,2025-03-15,4\n2025-03-16,2025-03-17,5\n",
  },
  { why: "a fuller record of text", line: 1, text: "who,,,home\nAda,,,Hull\nBo,Jo,Lee,Ayr\nCy,,,York\n" },
  { why: "a fuller bad record", line: 1, text: "name,,,qty\nAda,Jo,Lee,many\nBo,,,4\nCy,,,5\nDi,,,6\n" },
  {
    why: "a short title above a header with no such words",
    line: 2,
    text: "Mill,Dock\nwho,left,sold\nAda,4,\nBo,5,\nCy,6,\n",
  },
  { why: "values above text", line: null, text: "4,5,Ada\nfew,many,Bo\nsome,all,Cy\n" },
  { why: "thin names above a blank line", line: null, text: ",,,,left\n\nA,x,w,z,4\nB,x,w,z,5\n" },
  { why: "a thin title above text", line: null, text: ",Stock,,,\nA,x,w,z,4\nB,x,w,z,5\n" },
  { why: "two names and blanks", line: 1, text: "who,,,,left\nA,x,w,z,4\nB,x,w,z,5\n" },
  { why: "more names than fractions", line: 1, text: "low,high,0.5\n1,2,0.25\n3,4,0.75\n" },
  { why: "a bad first record after a blank line", line: 1, text: "name,qty\n\nBolt,many\nNut,4\nPin,5\n" },
  {
    why: "a bad first record with a header's word",
    line: 1,
    text: "Kunde,Zahl,Wert\nProduct Co,tbd,tbd\nA,4,1.5\nB,5,2.5\n",
  },
  { why: "such a record among text", line: 1, text: "Supplier,Contact,Town\n\nCity Cars,Jo,Leeds\nMill,Al,York\n" },
  { why: "a later record with such words", line: 1, text: "a,b,c\nMill,4,5\nName,tbd,tbd\nDock,4,5\nYard,6,7\n" },
  { why: "order numbers that start with #", line: null, text: "#1001,Ann,3.5\n#1002,Bo,4.5\n#1003,Cy,5.5\n" },
  {
    why: "such a header, with fewer spare cells than its records",
    line: 1,
    text: "#day;#sum;\n2025-03-14;4;;\n2025-03-15;5;;\n",
  },
  { why: "a comment with more cells than the records", line: null, text: "#a,b,c,d\n1,2\n3,4\n5,6\n" },
  { why: "a header that starts with #", line: 1, text: "# who,home\nAda,Hull\nBo,Ayr\n" },
  { why: "a comment as wide as a table of text", line: 2, text: "# made here, by hand\nwho,home\nAda,Hull\nBo,Ayr\n" },
  { why: "such a comment above a header's words", line: 2, text: "#v2,draft\nname,home\nAda,Hull\nBo,Ayr\n" },
  { why: "such a comment above names", line: 2, text: "#v2,draft\nwho,left\nAda,4\nBo,5\n" },
  {
    why: "names above units, where both start with #",
    line: 1,
    text: "#depth,heat\n#m,K\n4,280\n5,281\n",
  },
  { why: "a thin record and then a bad one", line: 1, text: "a,b,c\nBolt,,\nRivet,tbd,later\nNut,4,a\nPin,5,b\n" },
  { why: "mostly long records", line: 1, text: "id,name\n1,Bolt, hex\n2,Nut, wing\n3,Pin\n" },
  { why: "a header with blanks", line: 1, text: ",,,,left\nA,x,y,z,4\nB,x,y,z,5\n" },
  { why: "a title right above records", line: null, text: "Stock,,,,\nA,1,y,z,4\nB,2,y,z,5\n" },
  { why: "a first record, a blank line and a bad one", line: 1, text: "a,b,c\nA,x,4\n\nB,w,many\nC,z,6\n" },
  { why: "blank and twin names", line: 1, text: ",v,,v\n1,a,1.5,x\n2,b,2.5,w\n" },
  { why: "a comment that names each column of numbers", line: 1, text: "# heat (K), flow (l)\n1.5, 2\n2.5, 3\n" },
  {
    why: "a report's groups, years and units",
    line: 3,
    text: "Table 1,,,,\n\nArea,Men,,Women,\n\n,2023.0,2024.0,2023.0,2024.0\nHull,4,5,6,7\nAyr,8,9,1,2\n",
  },
  {
    why: "a line about the station",
    line: 2,
    text: "TOA5,Creek,CR1,1234,OS\nTIME,Level,Heat\nTS,m,K\n2025-03-04,1,2\n2025-03-05,3,4\n",
  },
  { why: "sizes as names", line: 1, text: "sku,10,20,50\na,1.5,1.4,1.2\nb,2.5,2.25,2.1\n" },
  { why: "years as names", line: 1, text: "land,2023,2024\nPeru,14,15\nChad,9,8\n" },
  { why: "years as values", line: null, text: "Peru,2023,2024\nChad,2019,2020\nMali,2001,2004\n" },
  { why: "places as names", line: 1, text: "0,1,2,3\n5,9,2,7\n8,1,6,3\n" },
  { why: "as many names as numbers", line: 1, text: "week,7\n1,4\n2,9\n" },
  { why: "a fraction beside one bad cell", line: null, text: "none,7.5\n1,4.5\n2,9.5\n" },
  { why: "one line of values", line: null, text: "Bolt,4,hex\n" },
  { why: "quoted text between spaces", line: 1, text: '"first name" "city"\n"Ada B" "New York"\n"Ben C" "Hull"\n' },
  { why: "words that come again", line: null, text: "red,small\nred,large\nblue,small\nblue,large\n" },
])("with no Table, the header is on line $line: $why", async ({ text, line, rule }) => {
  const { dialect, findings } = (await head(text)).layout;
  expect(dialect.headerLine).toBe(line);
  expect(findings.guesses).toContainEqual(
    expect.objectContaining({ subject: "header", answer: line, ...(rule && { rule }) }),
  );
});

describe("a header of two rows", () => {
  const records = "A-1,1.5,1.8,3.5,4.2\nA-2,2.25,2.7,5,6\n";
  const joined = ["SKU", "Cost Net", "Cost Gross", "Retail Net", "Retail Gross"];

  test.each([
    ["groups with blanks after them", ",Cost,,Retail,\nSKU,Net,Gross,Net,Gross\n", joined],
    ["groups said again", ",Cost,Cost,Retail,Retail\nSKU,Net,Gross,Net,Gross\n", joined],
    ["a name in the upper row", "SKU,Cost,,Retail,\n,Net,Gross,Net,Gross\n", joined],
    ["a name in both rows", "SKU,Cost,,Retail,\nSKU,Net,Gross,Net,Gross\n", joined],
    [
      "names in both rows, and one group",
      "SKU,Shop,Cost,,Fee\nSKU,Shop,Net,Gross,Fee\n",
      ["SKU", "Shop", "Cost Net", "Cost Gross", "Fee"],
    ],
    ["a title above", "Prices,,,,\n,Cost,,Retail,\nSKU,Net,Gross,Net,Gross\n", joined],
    ["years", ",2024,,2025,\nSKU,Net,Gross,Net,Gross\n", ["SKU", "2024 Net", "2024 Gross", "2025 Net", "2025 Gross"]],
    [
      "names that differ anyway",
      ",Cost,,Size,\nSKU,Net,Gross,Wide,High\n",
      ["SKU", "Cost Net", "Cost Gross", "Size Wide", "Size High"],
    ],
    [
      "three rows",
      ",Old,,New,\n,Cost,Retail,Cost,Retail\nSKU,Net,Net,Net,Net\n",
      ["SKU", "Old Cost Net", "Old Retail Net", "New Cost Net", "New Retail Net"],
    ],
    [
      "none: a title over twin names",
      "Prices,,,,\nSKU,Net,Gross,Net,Gross\n",
      ["SKU", "Net", "Gross", "Net_2", "Gross_2"],
    ],
    ["none: a title in the middle", ",,Prices,,\nSKU,A,B,C,D\n", ["SKU", "A", "B", "C", "D"]],
    [
      "none: a title with a date",
      ",Printed,,2025-03-01,\nSKU,Net,Gross,Net,Gross\n",
      ["SKU", "Net", "Gross", "Net_2", "Gross_2"],
    ],
    ["a blank line between", ",Cost,,Retail,\n\nSKU,Net,Gross,Net,Gross\n", joined],
  ])("%s", async (_, top, headers) => {
    const { layout, length } = await head(top + records);
    expect([layout.headers, length]).toEqual([headers, 2]);
  });

  test("the last group stops where the others do", async () => {
    const { layout } = await head(",Cost,,Retail,,\nSKU,Net,Gross,Net,Gross,Note\nA,1,2,3,4,x\nB,1,2,3,4,y\n");
    expect([layout.headers, layout.findings.pins]).toEqual([[...joined, "Note"], { headerRows: 2 }]);
  });

  test("a first record of text is no second row", async () => {
    expect((await head(",name,city\nx,Ada,\ny,Bo,Ayr\n")).length).toBe(2);
  });

  const text = `,Cost,,Retail,\nSKU,Net,Gross,Net,Gross\n${records}`;

  test("is matched by its joined names, and skipped where it comes again", async () => {
    const { values, rejected } = await load(text + text, z.object({ retailNet: z.number(), costNet: z.number() }));
    expect([values.slice(1, 3), rejected]).toEqual([
      [
        [5, 2.25],
        [3.5, 1.5],
      ],
      [],
    ]);
  });

  test("a Table that names its lower row still fits", async () => {
    const table = defineTable(z.object({ sku: z.string(), net: z.number(), net2: z.number() }), {
      columns: { net2: { header: "Net_2" } },
    });
    expect((await load(text, table)).values[0]).toEqual(["A-1", 1.5, 3.5]);
  });

  test("can be pinned, or turned off", async () => {
    expect((await head("Part,Unit\nname,price\nBolt,4\n", { headerRows: 2 })).layout.headers).toEqual([
      "Part name",
      "Unit price",
    ]);
    expect((await head(text, { headerRows: 1 })).layout.headers[3]).toBe("Net_2");
    expect((await head(PARTS, { headerRows: 0 })).length).toBe(4);
  });
});

describe("rows between the header and the records", () => {
  const [top, records] = ["Site,StartDate,Depth,Progress\n", "A,2025-03-14,4,100\nB,2025-03-15,5,90\n"];

  test.each([
    { row: "Site,Start Date,How deep is it?,Progress", skipped: 1, rejected: [] },
    { row: ",(day),[m],(%)", skipped: 1, rejected: [] },
    { row: "text,day,m,%", skipped: 0, rejected: ["2:doubtful_line"] },
    { row: ",,m,m", skipped: 0, rejected: ["2:doubtful_line"] },
    { row: "C,tbd,tbd,tbd", skipped: 0, rejected: [] },
  ])("$row", async ({ row, skipped, rejected }) => {
    const result = await load(`${top}${row}\n${records}`);
    expect([Object.keys(result.rows[0])[1], result.report.skipped, result.rejected]).toEqual([
      "StartDate",
      skipped,
      rejected,
    ]);
  });

  test("a first record that the Table accepts stays one", async () => {
    const codes = z.object({ a: z.string(), b: z.string() });
    expect((await load("a,b\nAB,CD\n1,2\n3,4\n", codes)).rows).toHaveLength(3);
  });
});

describe("a header that is one cell short", () => {
  test.each([
    '"city"\t"visits"\n"Leeds"\t"north"\t10\n"York"\t"east"\t12\n',
    '"city","visits"\n"1","north",10\n"2","east",12\n',
    "# city visits\nnorth 10\neast 12\nwest 9\n",
  ])("is read: %j", async (text) => {
    expect((await load(text, z.object({ city: z.string(), visits: z.int() }))).values.slice(0, 2)).toEqual([
      ["north", 10],
      ["east", 12],
    ]);
  });

  test.each([
    ["decimal commas", '"part","price"\n"Bolt",1,50\n"Nut",2,25\n'],
    ["every cell quoted", '"id";"name"\n"1";"Ann";"p"\n"2";"Bo";"q"\n'],
    ["a first cell that comes again", '"id";"name"\n"a";"Ann";4\n"a";"Bo";5\n'],
    ["no quotes", "city;visits\n1;north;10\n2;east;12\n"],
  ])("is named as the cause: %s", async (_, text) => {
    const { rows, entries } = await load(text);
    expect([rows, entries[0]._errors[0].message]).toEqual([[], expect.stringContaining("one cell short")]);
  });
});

describe("nothing that could be a record is skipped", () => {
  const Loose = z.object({ sku: z.string(), name: z.string().nullable(), qty: z.int().nullable() });
  const dated = (count) => Array.from({ length: count }, (_, i) => `2025-03-${10 + (i % 19)},${i}.50\n`).join("");

  test.each([
    { why: "a record", above: "A-0,Pin,9\n", lines: [1] },
    { why: "one under a title", above: "Stock\nA-0,Pin,9\n", lines: [2] },
    { why: "one with a gap that the Table allows", above: "A-0,,9\n", lines: [1] },
    { why: "one that starts with #", above: "# 1042,Pin,7\n", lines: [1] },
    { why: "dated rows of another width", above: `${dated(2)}\n`, lines: [1, 2] },
    { why: "rows of text and a number", above: `${"Mill,Hull,UK,4,x\n".repeat(3)}\n`, lines: [1, 2, 3] },
    { why: "many names with a number", above: `${"Mill,4\n".repeat(8)}\n`, lines: [1, 2, 3, 4, 5, 6, 7, 8] },
    { why: "none: a title", above: "Stock report,,\n", lines: [] },
    { why: "none: a label and its value", above: "Account:,Main,4410\n", lines: [] },
    { why: "none: a comment with commas", above: "# pieces, boxes, 4\n", lines: [] },
    {
      why: "none: labels and values in turn",
      above: "Account,44,Branch,12\nYear,2025,Week,9\nPage,1,Of,2\n",
      lines: [],
    },
    { why: "none: balances", above: "Opening balance,100,EUR\nTotal in,5,EUR\nClosing balance,105,EUR\n", lines: [] },
  ])("above the header: $why", async ({ above, lines }) => {
    const { values, rejected } = await load(above + PARTS, Loose);
    expect([values.length, rejected]).toEqual([3, lines.map((line) => `${line}:records_above_header`)]);
  });

  test("with no Table too", async () => {
    expect((await load(`Stock:,,\nA-0,Pin,9\n\n${PARTS}`)).rejected).toEqual(["2:records_above_header"]);
  });

  test("forty dated rows above a wider table", async () => {
    const { report } = await load(`${dated(40)}\n${PARTS}`, Part);
    expect(report).toMatchObject({ accepted: 3, rejected: 40, skipped: 1 });
  });

  test("a line of text that the Table accepts", async () => {
    const Person = z.object({ name: z.string(), city: z.string() });
    expect((await load("Ada,Hull\nname,city\nBo,Ayr\n", Person)).rejected).toEqual(["1:records_above_header"]);
    expect((await load("Staff, in March\nname,city\nBo,Ayr\n", Person)).rejected).toEqual([]);
  });

  test.each([BODY + PARTS.slice(0, 13), `${BODY}${PARTS}`])(
    "a file that was sorted with its header stops",
    async (text) => {
      await expect(load(text, Part)).rejects.toMatchObject({ code: "records_above_header" });
      expect((await load(text, Part, { headerLine: 4 })).report.skipped).toBe(3);
    },
  );

  test("but names and values do not stop it", async () => {
    const text = "SKU,All\nDepot,4\nYear,2025\nWeek,9\nsku,qty\nA-1,4\n";
    expect((await load(text, Part.omit({ name: true }))).values).toEqual([["A-1", 4]]);
  });

  test.each(["# 1042,7", "# 1042", "# Smith,Leeds", "#A-9", "# A-9, 7"])(
    "%j below the header is no comment",
    async (line) => {
      expect((await load(`${PARTS}${line}\n${BODY}`, Part)).report).toMatchObject({ read: 7, skipped: 0 });
    },
  );

  test("nor is a short record, where every record starts with #", async () => {
    expect((await load("ticket,title,note\n#a,Leak,roof\n# new lock\n#c,Lamp,hall\n#d,Tap,bath\n")).rows).toHaveLength(
      4,
    );
  });

  test("the report lists what is", async () => {
    const text = `sep=,\n"Stock\nreport"\n# by hand\n\n${PARTS}-----\n\n\n# shelf 2, top\n${PARTS}`;
    expect(skips(await load(text, Part))).toEqual([
      "1-3 title",
      "4-4 comment",
      "5-5 blank",
      "10-10 rule",
      "11-12 blank",
      "13-13 comment",
      "14-14 header",
    ]);
  });

  test("a row of empty values as Intake writes it is a record, and padding is not", async () => {
    const { report } = await load(`${PARTS}"",,\n,,\n"","",""\n""\n${BODY}`);
    expect(report).toMatchObject({ accepted: 7, skipped: 3 });
  });
});

test("a Table of column1 and column2 reads text with no header, and an option gives values one", async () => {
  const byPlace = z.object({ column1: z.string(), column2: z.string() });
  expect((await load("Ada,Hull\nBo,Ayr\n", byPlace)).rows).toHaveLength(2);
  expect((await head(BODY, { header: true })).length).toBe(2);
  expect((await head(`${"note\n".repeat(300)}a,b\n${PARTS}`, { headerLine: 301 })).layout.headers).toEqual(["a", "b"]);
});

test.each([
  { why: "a rule", above: "-----\n", reason: "rule" },
  { why: "a title that is a date", above: "2025-03-01\n2025-03-31\n", reason: "title" },
  { why: "labels with two values", above: "From:,2025-03-01,4\nTo:,2025-03-31,5\nOn:,2025-04-01,6\n", reason: "title" },
  { why: "comments with values", above: "#a,1,2,3\n#b,4,5,6\n#c,7,8,9\n", reason: "comment" },
])("$why above the header is skipped", async ({ above, reason }) => {
  const { report } = await load(above + PARTS, Part.partial());
  expect([report.rejected, report.skippedLines[0].reason]).toEqual([0, reason]);
});

test("rows of four values above the header are not", async () => {
  expect((await load(`2025-03-01,4,5,6\n2025-03-02,4,5,6\n\n${PARTS}`, Part)).report.rejected).toBe(2);
});

test("an end mark is skipped, and a full line that starts with # or a rule in one column is not", async () => {
  expect((await load(`${PARTS}# new, Pin, many\n\x1a`)).report).toMatchObject({ read: 4, skipped: 1 });
  expect((await load("mark\nA\n-----\nB\n")).rows).toHaveLength(3);
});

test("with footers off, a row of units is a record", async () => {
  expect((await load("site,depth,heat\nx,m,K\nA,1,2\nB,3,4\n", undefined, { footers: false })).rows).toHaveLength(3);
});

test("a header of years is skipped where it comes again", async () => {
  const text = "land,2023,2024\nPeru,14,15\nChad,9,8\nMali,1,2\n";
  expect((await load(text + text)).rows).toHaveLength(6);
});

test("a group ends where a name has none below it", async () => {
  const { layout } = await head("SKU,Cost,,,Tax\n,Net,Gross,,\nA,1,2,3,4\nB,1,2,3,4\n");
  expect(layout.headers).toEqual(["SKU", "Cost Net", "Cost Gross", "column4", "Tax"]);
});

test("a survey's choices below its questions are joined, though the answers are text", async () => {
  const { layout } = await head("id,Which?,,Why?\n,Red,Blue,\n101,Red,,cheap\n102,,Blue,near\n");
  expect(layout.headers).toEqual(["id", "Which? Red", "Which? Blue", "Why?"]);
});

test("a number after # above the header could be a record", async () => {
  expect((await load("# 1042,7\nid,qty\n1,2\n3,4\n")).rejected).toEqual(["1:records_above_header"]);
});
