import fs from "node:fs";
import { Readable } from "node:stream";
import { gzipSync } from "node:zlib";
import { choiceOf, decimal, defineTable } from "@intake/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { folderWith, hasShared, shared } from "../../../../test/support/index.js";
import { fromFile } from "../index.js";
import { batchesOf, read, recordsOf } from "../testing/samples.js";
import { workbookOf, zipOf } from "../testing/workbook.js";
import { fromXlsx } from "./index.js";

const Order = z.object({ id: z.int(), item: z.string(), price: z.number() });
const HEADER = ["Id", "Item", "Price"];
const orders = (count, from = 1) => Array.from({ length: count }, (_, i) => [from + i, `item ${from + i}`, 2.5]);
const sheet = async (rows, options) => fromXlsx(await workbookOf({ Orders: rows }), options);
const faults = (entries) => entries.map(({ _line, _errors }) => [_line, _errors[0].code]);

test.each([
  { cell: { value: 45688, format: 14 }, want: "2025-01-31", why: "a built-in date" },
  { cell: { value: 44226, format: 14 }, date1904: true, want: "2025-01-31", why: "the 1904 epoch" },
  { cell: { value: 0, format: 22 }, date1904: true, want: "1904-01-01", why: "the first day of 1904" },
  { cell: { value: 45688, format: 31 }, want: "2025-01-31", why: "a Japanese built-in date" },
  { cell: { value: 45746.104166666664, format: "dd.mm.yy" }, want: "2025-03-30T02:30:00", why: "a hidden time" },
  { cell: { value: 45688.999999999, format: 22 }, want: "2025-02-01", why: "noise just before midnight" },
  { cell: { value: 45688, format: "[$-F800]dddd\\,\\ mmmm\\ dd\\,\\ yyyy" }, want: "2025-01-31", why: "a locale" },
  { cell: { value: 59, format: 14 }, want: "1900-02-28", why: "before Excel's false leap day" },
  { cell: { value: 60, format: 14 }, want: "1900-02-29", why: "the false leap day, which no date field takes" },
  { cell: { value: 61, format: 14 }, want: "1900-03-01", why: "after the false leap day" },
  { cell: { value: 20250131, format: 14 }, want: 20250131, why: "a number that is no serial" },
  { cell: { value: 0.75, format: "h:mm AM/PM" }, want: "18:00:00", why: "a time" },
  { cell: { value: 1.5 / 86400, format: "mm:ss.0" }, want: "00:00:01.500", why: "a fraction of a second" },
  { cell: { value: 1.5, format: "[h]:mm" }, want: "36:00:00", why: "a length of time" },
  { cell: { value: 0.75, format: '[=0]"-";h:mm' }, want: "18:00:00", why: "a time after a condition" },
  { cell: { value: 0, format: "[=0]0;h:mm" }, want: "00:00:00", why: "a time that a condition marks" },
  { cell: { value: 1.5, format: "[<1]h:mm;[h]:mm" }, want: "36:00:00", why: "a length of time after a condition" },
  { cell: { value: 0.5, format: '[<>0]h:mm;""' }, want: "12:00:00", why: "a time that is not zero" },
  { cell: { value: 7.5, format: "[<1]h:mm;0.00" }, want: 7.5, why: "a number after a time's condition" },
  { cell: { value: 5000, format: '[>999]0.0,"m";0' }, want: 5000, why: "conditions with no time" },
  { cell: { value: 2134, format: "00000" }, want: "02134", why: "a padded code" },
  { cell: { value: 123456, format: "00000" }, want: "123456", why: "a code that needs no padding" },
  { cell: { value: 12345678, format: "000\\-00\\-0000" }, want: "012-34-5678", why: "a code with dashes" },
  { cell: { value: 42, format: '"SKU-"0000' }, want: "SKU-0042", why: "a code with a prefix" },
  { cell: { value: 2134, format: "[$-409]00000" }, want: "02134", why: "a padded code with a language" },
  { cell: { value: 5, format: "[$€-407]00" }, want: 5, why: "a padded amount" },
  { cell: { value: 15, format: '"-"00' }, want: 15, why: "a literal that reads as a sign" },
  { cell: { value: 15, format: "\\(00\\)" }, want: 15, why: "literal brackets" },
  { cell: { value: 15, format: '00"%"' }, want: 15, why: "a literal percent sign" },
  { cell: { value: 15, format: '00" DR"' }, want: 15, why: "a literal debit mark" },
  { cell: { value: 123, format: '000"000"' }, want: 123, why: "literal digits" },
  { cell: { value: 1234, format: '00"."00' }, want: 1234, why: "a literal point" },
  { cell: { value: 123456, format: '000","000' }, want: 123456, why: "a literal that may be a decimal comma" },
  { cell: { value: 2134, format: "[<=99999]00000;00000\\-0000" }, want: "02134", why: "a short code by condition" },
  { cell: { value: 21341234, format: "[<=99999]00000;00000\\-0000" }, want: "02134-1234", why: "a long one" },
  { cell: { xml: "<v>0.10000000000000001</v>" }, want: 0.1, why: "a double printed in full" },
  { cell: { xml: "<v>5.0</v>" }, want: 5, why: "a whole number as Java prints it" },
  { cell: { type: "e", xml: "<v>Err:502</v>" }, want: "#ERROR! (Err:502)", why: "an error of any spelling" },
  { cell: { value: 2.5, format: "00" }, want: 2.5, why: "a fraction that padding would round" },
  { cell: { value: 5, format: '0.00 "days"' }, want: 5, why: "date letters in quotes" },
  { cell: { value: 5, format: "[Red]#,##0 [$USD];General" }, want: 5, why: "date letters in brackets" },
  { cell: { value: 5, format: "General\\ \\m" }, want: 5, why: "an escaped unit" },
  { cell: { value: 0.15, format: "0%" }, want: 0.15, why: "a percentage" },
  { cell: { xml: "<f>1+1</f><v>2</v>" }, want: 2, why: "a formula's cached number" },
  { cell: { type: "str", xml: '<f>""</f><v></v>' }, want: null, why: "a formula's empty text" },
  { cell: { xml: "<v>12345678901234567891</v>" }, want: "12345678901234567891", why: "more digits than a float holds" },
  { cell: { type: "d", xml: "<v>2025-01-31T00:00:00</v>" }, want: "2025-01-31", why: "a strict workbook's date" },
  { cell: { shared: "<r><t>bo</t></r>\n<r><t>ld</t></r>" }, want: "bold", why: "rich text" },
  { cell: { shared: "<t>東京</t><rPh><t>トウキョウ</t></rPh>" }, want: "東京", why: "a phonetic guide" },
  { cell: "a_x000D_\nb _x005F_x0041_", want: "a\r\nb _x0041_", why: "escapes" },
  { cell: false, want: false, why: "a boolean" },
])("a cell is read as $want: $why", async ({ cell, date1904, want }) => {
  const bytes = await workbookOf(
    {
      S: [
        ["k", "v"],
        [1, cell],
      ],
    },
    { date1904 },
  );
  const [batch] = await batchesOf(fromXlsx(bytes, { headerLine: 1 }));
  expect([batch.cell(0, 1), batch.damaged]).toEqual([want, []]);
});

test("characters that straddle two chunks stay whole", async () => {
  const names = Array.from({ length: 3000 }, (_, i) => `${i} 日本語のテキスト🙂`);
  const records = await recordsOf(await sheet([["n", "name"], ...names.map((name, i) => [i, name])]));
  expect(records.map(({ name }) => name)).toEqual(names);
});

test("a table away from A1 is found under its title, and a rejection names its cell", async () => {
  const moved = [HEADER, ...orders(2), [3, "pen", "free"], ["4", "ink", "1.25"]].map((cells) => [null, null, ...cells]);
  const source = fromXlsx(await workbookOf({ "Q1 orders": [["Acme price list"], [], [], ...moved] }));
  const { rows, entries, report } = await read(source, Order);
  expect(rows.at(-1)).toEqual({ id: 4, item: "ink", price: 1.25 });
  expect(entries).toMatchObject([{ _line: 7, _raw: '[3,"pen","free"]', _layout: { sheet: "Q1 orders" } }]);
  expect(entries[0]._errors[0].message).toMatch(/^'Q1 orders'!E7: /);
  expect(report).toMatchObject({ read: 4, accepted: 3, warnings: [] });
});

test.each([5, 2030, 2049, 2600])(
  "repeated headers are skipped, and totals and notes kept apart, after %i rows",
  async (count) => {
    const rows = [
      HEADER,
      ...orders(count),
      HEADER,
      ...orders(2, count + 1),
      ["Total", null, 99],
      [],
      ["Printed by Ann"],
    ];
    const { rows: got, entries } = await read(await sheet(rows), Order);
    expect(got.map(({ id }) => id)).toEqual(Array.from({ length: count + 2 }, (_, i) => i + 1));
    expect(faults(entries)).toEqual([
      [count + 5, "footer"],
      [count + 7, "footer"],
    ]);
  },
);

test("an error cell is never text, unless the Table takes it for null", async () => {
  const error = (text) => ({ type: "e", xml: `<f>X()</f><v>${text}</v>` });
  const source = await sheet([
    HEADER,
    ...orders(1),
    [2, error("#N/A"), 1],
    [3, error("#ERROR!"), 1],
    [4, error("#NV"), 1],
  ]);
  expect(faults((await read(source, Order)).entries)).toEqual([
    [3, "error_cell"],
    [4, "error_cell"],
    [5, "error_cell"],
  ]);
  const table = defineTable(Order.extend({ item: z.string().nullable() }), { columns: { item: { nulls: ["#N/A"] } } });
  expect((await read(source, table)).rows.map(({ item }) => item)).toEqual(["item 1", null]);
});

test("a formula with no result, and a value beside the table, are not dropped unseen", async () => {
  const rows = [HEADER, [1, "a", { xml: "<f>A2*2</f><v/>" }], ...orders(2100), [9, "b", 1, null, "call Bob"]];
  const { entries } = await read(await sheet(rows), Order.extend({ price: z.number().nullable() }));
  expect(faults(entries)).toEqual([
    [2, "formula_not_computed"],
    [2103, "outside_table"],
  ]);
  expect(entries[1]._raw).toContain("call Bob");
});

describe("where the writer left its formulas for Excel to compute", () => {
  const XLSXWRITER = 'calcId="124519" fullCalcOnLoad="1"';
  const formula = (result, attributes = "") => ({ xml: `<f${attributes}>A2*2</f><v>${result}</v>` });
  const source = async (prices, calc, item = "a") =>
    fromXlsx(await workbookOf({ S: [HEADER, [1, "a", 5], ...prices.map((price) => [2, item, price])] }, { calc }));

  test.each([
    { prices: [formula(0), formula(0)], calc: XLSXWRITER, kept: 1, why: "every 0 is a placeholder" },
    { prices: [formula(0, ' t="array" ref="C3:C4"'), 0], calc: XLSXWRITER, kept: 1, why: "in an array formula too" },
    { prices: [formula(0)], calc: 'calcId="124519" calcMode="manual" calcOnSave="0"', kept: 1, why: "in manual mode" },
    {
      prices: [formula(0)],
      calc: XLSXWRITER,
      item: formula(7),
      kept: 1,
      why: "beside a column that was given results",
    },
    { prices: [formula(0)], calc: 'fullCalcOnLoad="1"', item: formula(7), kept: 2, why: "another writer computes all" },
    { prices: [formula(0), formula(4)], calc: XLSXWRITER, kept: 3, why: "a 0 among real results is one" },
    { prices: [0, 0], calc: XLSXWRITER, kept: 3, why: "a typed 0 is one" },
    { prices: [formula(0)], calc: 'calcId="191029"', kept: 2, why: "Excel's own 0 is one" },
  ])("$why", async ({ prices, calc, item, kept }) => {
    const { rows, entries } = await read(await source(prices, calc, item), Order);
    expect(rows).toHaveLength(kept);
    expect(faults(entries).map(([, code]) => code)).toEqual(
      Array(1 + prices.length - kept).fill("formula_not_computed"),
    );
  });

  test("a column that no field takes costs no row", async () => {
    expect((await read(await source([formula(0)], XLSXWRITER), Order.omit({ price: true }))).rows).toHaveLength(2);
  });
});

test("a decimal gets each digit that the workbook stores", async () => {
  const stored = ["99999999999999.99", "0.123456789012345678", "19.989999999999998", "1.234"];
  const source = await sheet([["Id", "Price"], ...stored.map((text, i) => [i, { xml: `<v>${text}</v>` }])]);
  const { rows } = await read(source, z.object({ id: z.int(), price: decimal() }));
  expect(rows.map(({ price }) => price)).toEqual(["99999999999999.99", "0.123456789012345678", "19.99", "1.234"]);
});

test("a formula's noise past Excel's 15 digits is no place of a decimal", async () => {
  const source = await sheet([
    ["Id", "Price"],
    [1, 0.1 + 0.2],
    [2, 0.305],
  ]);
  const { rows, entries } = await read(source, z.object({ id: z.int(), price: decimal({ scale: 2 }) }));
  expect([rows, faults(entries)]).toEqual([[{ id: 1, price: "0.30" }], [[3, "too_many_places"]]]);
});

test("a stray value in the last column does not widen the table", async () => {
  const [batch] = await batchesOf(await sheet([HEADER, ...orders(3), Object.assign([4, "a", 1], { 16383: "x" })]));
  expect(batch.layout.headers).toEqual(HEADER);
  expect(batch.damaged).toMatchObject([{ record: 3, errors: [{ message: expect.stringMatching(/^Orders!XFD5 /) }] }]);
});

describe("with several sheets", () => {
  const sheets = {
    Secret: [HEADER, ...orders(1, 900)],
    Cover: [["Monthly report"]],
    Blank: [],
    Rates: [
      ["Code", "Rate"],
      ["a", 1],
    ],
    Orders: [HEADER, ...orders(2)],
  };
  const source = async (options) => fromXlsx(await workbookOf(sheets, { hidden: ["Secret"] }), options);

  test("the one that fits the Table is read, and a warning says so", async () => {
    const { rows, report } = await read(await source(), Order);
    expect(rows).toHaveLength(2);
    expect(JSON.stringify(report.warnings)).toMatch(/several_sheets.*Orders.*Cover.*Rates/);
  });

  test.each([
    [undefined, "Rates"],
    ["orders ", "Orders"],
    ["5", "Orders"],
    [1, "Secret"],
  ])("sheet: %s reads %s", async (wanted, name) => {
    const [{ layout, warnings }] = await batchesOf(await source({ sheet: wanted }));
    expect([layout.sheet, !!warnings?.length]).toEqual([name, wanted === undefined]);
  });

  test("a wrong or empty one is named", async () => {
    await expect(batchesOf(await source({ sheet: "Sales" }))).rejects.toThrow(/no sheet "Sales".*"Rates", "Orders"/);
    await expect(batchesOf(await source({ sheet: "Blank" }))).rejects.toMatchObject({ code: "empty_file" });
  });
});

describe("with several sheets that fit", () => {
  const sheets = {
    Cover: [["Price list"], ["Printed by Ann"]],
    Jan: [HEADER, ...orders(2)],
    Feb: [["February"], [], HEADER.toReversed(), ...orders(2, 3).map((cells) => cells.toReversed()), ["free", "x", 9]],
    Form: [HEADER],
    Old: [HEADER, ...orders(1, 900)],
    Summary: [
      ["Item", "Sold"],
      ["a", 1],
    ],
  };
  const source = async (sheet, more) =>
    fromXlsx(await workbookOf({ ...sheets, ...more }, { hidden: ["Old"] }), { sheet });
  const ids = ({ rows }) => rows.map(({ id }) => id);

  test("none is picked unasked, and the error lists them", async () => {
    const error = await read(await source(), Order).catch((it) => it);
    expect(error.code).toBe("several_sheets");
    expect(choiceOf(error).among).toEqual([
      { value: "Jan", headers: HEADER },
      { value: "Feb", headers: HEADER.toReversed() },
    ]);
  });

  test("* reads each by its own header, and names those that it leaves out", async () => {
    const result = await read(await source("*"), Order);
    expect(ids(result)).toEqual([1, 2, 3, 4]);
    expect(result.entries).toMatchObject([{ _line: 6, _layout: { sheet: "Feb" } }]);
    expect(JSON.stringify(result.report.warnings)).toMatch(/sheets_left_out.*Cover.*Form.*Summary/);
  });

  test("* does not leave out a sheet that goes on with no header", async () => {
    await expect(read(await source("*", { More: orders(3, 50) }), Order)).rejects.toMatchObject({
      code: "missing_column",
    });
  });

  test.each([[["Old", 2, "jan"]], ["Old,Jan"]])("%j reads those, in that order, and each once", async (list) => {
    expect(ids(await read(await source(list), Order))).toEqual([900, 1, 2]);
  });

  test("the Table can pin them", async () => {
    expect(ids(await read(await source(), defineTable(Order, { sheet: "*" })))).toEqual([1, 2, 3, 4]);
  });

  test("with no Table the first is read, and a draft is told to ask", async () => {
    const [{ layout }] = await batchesOf(await source());
    expect(layout).toMatchObject({ sheet: "Jan", findings: { doubts: [{ code: "several_sheets" }] } });
  });

  test("with no Table, a cover of labels and values is no table, unless there is no other", async () => {
    const Cover = [["Report"], [], ["By", "Ann"], ["Ref", "X1"], ["Pages", 3]];
    const first = async (all) => (await batchesOf(fromXlsx(await workbookOf(all))))[0].layout.sheet;
    expect([await first({ Cover, Jan: sheets.Jan }), await first({ Title: [["Report"]], Cover })]).toEqual([
      "Jan",
      "Cover",
    ]);
  });

  test("a sheet with most of the columns is a rival only if it has all that are required", async () => {
    const both = fromXlsx(
      await workbookOf({
        Jan: sheets.Jan,
        Items: [
          ["Id", "Item"],
          [1, "a"],
        ],
      }),
    );
    expect(ids(await read(both, Order))).toEqual([1, 2]);
    await expect(read(both, Order.partial({ price: true }))).rejects.toMatchObject({ code: "several_sheets" });
  });

  test("* leaves out another table of the same width", async () => {
    const Notes = [
      ["Who", "When", "What"],
      ["Ann", "May", "Called"],
    ];
    expect(ids(await read(await source("*", { Notes }), Order))).toEqual([1, 2, 3, 4]);
  });

  test("an empty form is no rival", async () => {
    expect(ids(await read(fromXlsx(await workbookOf({ Form: [HEADER], Jan: sheets.Jan })), Order))).toEqual([1, 2]);
  });
});

describe("merged cells", () => {
  const Sale = z.object({
    region: z.string().nullable(),
    day: z.iso.date(),
    shop: z.string(),
    fee: z.number().nullable(),
  });
  const rows = [
    ["Region", "Day", "Shop", "Fee"],
    ["North", { value: 45688, format: 14 }, "Leeds", 10],
    [null, null, "York"],
    [],
    [null, { value: 45689, format: 14 }, "Bath", 9],
  ];
  const source = async () => fromXlsx(await workbookOf({ S: rows }, { merged: ["D2:D3", "A2:A4", "B2:B4"] }));

  test("text and dates belong to each row, and a number is asked about", async () => {
    const { rows: got, report } = await read(await source(), Sale);
    expect(got.map(Object.values)).toEqual([
      ["North", "2025-01-31", "Leeds", 10],
      ["North", "2025-01-31", "York", null],
      [null, "2025-02-01", "Bath", 9],
    ]);
    expect(report.warnings).toMatchObject([{ code: "merged_number", column: "Fee", count: 1 }]);
    const [{ layout }] = await batchesOf(await source());
    expect(layout.findings.doubts).toMatchObject([{ code: "merged_number", column: "Fee" }]);
  });

  test.each([
    ["repeat", 10],
    ["first", null],
  ])("mergedNumbers: %s answers that", async (mergedNumbers, fee) => {
    const { rows: got, report } = await read(await source(), defineTable(Sale, { mergedNumbers }));
    expect([got[1].fee, report.warnings]).toEqual([fee, []]);
  });

  test("a merged number that no field takes is not warned of", async () => {
    const table = defineTable(Sale.omit({ fee: true }), { extraColumns: "ignore" });
    expect((await read(await source(), table)).report.warnings).toEqual([]);
  });

  test("a merge far down a long sheet counts, however many there are", async () => {
    const long = orders(6000).map(([id, item, price]) => [id, id % 2 ? item : null, price]);
    const merged = Array.from({ length: 3000 }, (_, i) => `B${2 * i + 2}:B${2 * i + 3}`);
    const { rows: got } = await read(fromXlsx(await workbookOf({ S: [HEADER, ...long] }, { merged })), Order);
    expect(got.map(({ item }) => item)).toEqual(orders(6000).map(([id]) => `item ${id % 2 ? id : id - 1}`));
  });

  test("a header of two rows gives joined names", async () => {
    const table = [
      ["Sku", "Cost", null, "Retail"],
      [null, "Net", "Gross", "Net", "Gross"],
      ["a", 1, 2, 3, 4],
      ["b", 5, 6, 7, 8],
    ];
    const bytes = await workbookOf({ S: table }, { merged: ["A1:A2", "B1:C1", "D1:E1"] });
    const [{ layout, length }] = await batchesOf(fromXlsx(bytes));
    expect([layout.headers, length]).toEqual([["Sku", "Cost Net", "Cost Gross", "Retail Net", "Retail Gross"], 2]);
  });
});

test("a sheet with two tables lists them, and section picks one", async () => {
  const rows = [HEADER, ...orders(4), [], ["Code", "Rate"], ["a", 1], ["b", 2], ["c", 3]];
  await expect(batchesOf(await sheet(rows))).rejects.toMatchObject({ code: "several_tables" });
  expect(await recordsOf(await sheet(rows, { section: 2 }))).toEqual(
    ["a", "b", "c"].map((Code, i) => ({ Code, Rate: i + 1 })),
  );
});

test("records above the header are not skipped", async () => {
  const { report } = await read(await sheet([...orders(1), HEADER, ...orders(4, 5)]), Order);
  expect(report).toMatchObject({ read: 5, skipped: 0 });
  const sorted = await sheet([...orders(4), HEADER, ...orders(4, 5)]);
  await expect(read(sorted, Order)).rejects.toMatchObject({ code: "records_above_header" });
});

test("a path, a stream and a gzip file give the same rows", async () => {
  const bytes = await workbookOf({ Orders: [HEADER, ...orders(3)] });
  const folder = folderWith({ "a.XLSX": bytes, "b.xlsx.gz": gzipSync(bytes) });
  const inputs = [fromFile(folder.at("a.XLSX")), fromFile(folder.at("b.xlsx.gz")), fromXlsx(Readable.from([bytes]))];
  for (const source of inputs) expect((await read(source, Order)).rows).toHaveLength(3);
});

test("bad files get a message that names the cause", async () => {
  const good = await workbookOf({ Orders: [HEADER, [1, "a", 777]] }, { compress: false });
  const ole = Buffer.from("d0cf11e0a1b11ae100000000", "hex");
  const xlsb = '<Relationships><Relationship Type="/officeDocument" Target="xl/workbook.bin"/></Relationships>';
  const cases = [
    ["old.xls", ole, /damaged or cut short/],
    ["binary.xlsb", await zipOf({ "_rels/.rels": xlsb, "xl/workbook.bin": "" }), /\.xlsb.*save it as \.xlsx/],
    ["page.xlsx", "<!doctype html><html>", /HTML page/],
    ["empty.xlsx", "", /is empty/],
    ["other.xlsx", await zipOf({ "META-INF/manifest.xml": "<a/>", "content.xml": "<a/>" }), /no workbook/],
    ["cut.xlsx", good.subarray(0, -40), /damaged or cut short/],
    ["changed.xlsx", Buffer.from(good.toString("latin1").replace("777", "778"), "latin1"), /checksum/],
  ];
  for (const [name, bytes, message] of cases)
    await expect(batchesOf(fromFile(Buffer.from(bytes), { name })), name).rejects.toThrow(message);
});

test("a changed byte anywhere in a workbook changes no row, or fails the run with a message", async () => {
  const sound = await workbookOf({ Orders: [HEADER, ...orders(5)] });
  const { rows } = await read(fromXlsx(sound), Order);
  const holds = fc.asyncProperty(fc.nat(sound.length - 1), fc.nat(7), async (at, bit) => {
    const changed = Object.assign(Buffer.from(sound), { [at]: sound[at] ^ (1 << bit) });
    const result = await read(fromXlsx(changed), Order).catch((error) => error);
    if (result instanceof Error) expect(result.name).toBe("IntakeError");
    else expect(result.rows).toEqual(rows);
  });
  await fc.assert(holds, { seed: 13, numRuns: 300 });
});

test("content wins over the name, unless the format is given", async () => {
  const bytes = await workbookOf({ Orders: [HEADER, ...orders(1)] });
  const text = Buffer.from("Id,Item,Price\n1,item 1,2.5\n");
  const files = {
    "a.xls": bytes,
    "a.zip": bytes,
    "a.csv": bytes,
    "text.xlsx": text,
    "zip.xlsx": await zipOf({ "a.csv": text }),
  };
  for (const [name, file] of Object.entries(files))
    expect((await read(fromFile(file, { name }), Order)).rows, name).toEqual([{ id: 1, item: "item 1", price: 2.5 }]);
  await expect(batchesOf(fromXlsx(text))).rejects.toThrow(/not a workbook.*`format: "csv"`/);
});

test("limits bound the unzipped size and the size of a row", async () => {
  const rows = [HEADER, [1, "x".repeat(400_000), 1]];
  await expect(batchesOf(await sheet(rows, { limits: { unzippedBytes: 300_000 } }))).rejects.toMatchObject({
    code: "workbook_too_large",
  });
  await expect(batchesOf(await sheet(rows, { limits: { recordBytes: 200_000 } }))).rejects.toMatchObject({
    code: "record_too_large",
  });
  expect(await recordsOf(await sheet([HEADER, ...orders(5000)], { limits: { recordBytes: 200 } }))).toHaveLength(5000);
});

test.skipIf(!hasShared)("a workbook that Excel saved, with titles and notes around its table", async () => {
  const Person = z.object({ name: z.string(), age: z.int(), hasKids: z.boolean(), dateOfBirth: z.iso.date() });
  const bytes = fs.readFileSync(`${shared}/corpus/workbooks/deaths.xlsx`);
  const { rows, entries } = await read(fromXlsx(bytes, { sheet: "arts" }), Person);
  expect([rows.length, rows[0]]).toEqual([
    10,
    { name: "David Bowie", age: 69, hasKids: true, dateOfBirth: "1947-01-08" },
  ]);
  expect(entries.map(({ _line }) => _line)).toEqual([16, 17, 18, 19]);
});

test("titles and blank rows count as skipped, and the header does not", async () => {
  const skipped = async (rows) => (await read(await sheet(rows), Order)).report.skipped;
  expect(await skipped([HEADER, ...orders(3)])).toBe(0);
  expect(await skipped([["Orders"], [], HEADER, ...orders(3)])).toBe(2);
});
