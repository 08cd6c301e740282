import { expect, test } from "vitest";
import { z } from "zod";
import { fromFile } from "../index.js";
import { batchesOf, read, recordsOf } from "../testing/samples.js";
import { zipOf } from "../testing/workbook.js";

const text = (content, attributes = "") =>
  `<t:table-cell o:value-type="string" ${attributes}><x:p>${content}</x:p></t:table-cell>`;
const typed = (type, value, rest = "/>") =>
  `<t:table-cell o:value-type="${type}" o:${/date|time|bool/.test(type) ? `${type}-` : ""}value="${value}" ${rest}`;
const row = (cells, times = 1) => `<t:table-row t:number-rows-repeated="${times}">${cells}</t:table-row>`;
const table = (rows, name = "S", style = "") => `<t:table t:name="${name}" t:style-name="${style}">${rows}</t:table>`;

async function source(tables, { styles = "", manifest = "", kind = "spreadsheet", ...options } = {}) {
  const body = `<o:automatic-styles>${styles}</o:automatic-styles><o:body><o:${kind}>${tables}</o:${kind}></o:body>`;
  const parts = {
    "META-INF/manifest.xml": `<m>${manifest}</m>`,
    "content.xml": `<o:document-content>${body}</o:document-content>`,
  };
  return fromFile(await zipOf(parts), { name: "a.ods", headerLine: 1, footers: false, ...options });
}

test.each([
  { cell: text('a<x:s x:c="2"/><x:span>b</x:span><x:tab/>c</x:p><x:p>d<x:line-break/>e'), want: "a  b\tc\nd\ne" },
  { cell: text("a").replace("<x:p>", "<o:annotation><x:p>no</x:p></o:annotation><x:p>"), want: "a" },
  { cell: text("<x:ruby><x:ruby-base>日</x:ruby-base><x:ruby-text>ひ</x:ruby-text></x:ruby>"), want: "日" },
  { cell: typed("percentage", "0.15", "><x:p>15%</x:p></t:table-cell>"), want: 0.15 },
  { cell: typed("float", "12345678901234567890"), want: "12345678901234567890" },
  { cell: typed("boolean", "false"), want: false },
  { cell: typed("float", "1", 't:formula="of:=TRUE()"/>'), want: true },
  { cell: typed("float", "1", 't:formula="of:=2-1"><x:p>1</x:p></t:table-cell>'), want: 1 },
  { cell: typed("date", "2025-01-31T00:00:00"), want: "2025-01-31" },
  { cell: typed("date", "2025-01-31T11:29:59.9999997"), want: "2025-01-31T11:30:00" },
  { cell: typed("time", "PT36H05M01.5S"), want: "36:05:01.500" },
  { cell: typed("float", "0", 't:formula="of:=1/0"><x:p>#DIV/0!</x:p></t:table-cell>'), want: "#DIV/0!" },
  { cell: text("Err:502", 't:formula="of:=f()" o:string-value=""'), want: "#ERROR! (Err:502)" },
])("a cell gives $want", async ({ cell, want }) => {
  expect(await recordsOf(await source(table(row(text("v")) + row(cell))))).toEqual([{ v: want }]);
});

test("a formula with no result rejects its record, and one whose result is empty does not", async () => {
  const formula = (content) => row(`${text("a")}<t:table-cell t:formula="of:=1">${content}</t:table-cell>`);
  const tables = table(row(text("id") + text("v")) + formula("") + formula("<x:p/>"));
  const { rows, entries } = await read(await source(tables), z.object({ v: z.int().nullable() }));
  expect([rows, entries[0]._errors[0].message]).toEqual([[{ v: null }], expect.stringMatching(/S!B2 has a formula/)]);
});

test("repeated rows and cells are written out, each with its own line and its column's style, in groups too", async () => {
  const styles =
    '<n:number-style s:name="N"><n:number n:min-integer-digits="3"/></n:number-style>' +
    '<s:style s:name="code" s:family="table-cell" s:data-style-name="N"/>';
  const columns = '<t:table-column/><t:table-column t:default-cell-style-name="code"/>';
  const sevens = typed("float", 7, 't:number-columns-repeated="2"/>');
  const blank = '<t:table-cell t:number-columns-repeated="16384"/>';
  const group = `<t:table-row-group>${row(sevens, 2)}${row(blank, 3)}${row(sevens)}</t:table-row-group>`;
  const [batch] = await batchesOf(
    await source(table(columns + row(text("a") + text("b")) + group + row(blank, 1e6)), { styles }),
  );
  const records = Array.from({ length: batch.length }, (_, i) => [batch.line(i), batch.object(i)]);
  expect(records).toEqual([2, 3, 7].map((line) => [line, { a: 7, b: "007" }]));
});

test("sheets are read in any order and at any length, and a hidden one only by name", async () => {
  const styles = '<s:style s:name="hid" s:family="table"><s:table-properties t:display="false"/></s:style>';
  const sheet = (name, count, style) =>
    table(row(text("v") + text("n")) + row(text(name) + typed("float", 1)).repeat(count), name, style);
  const tables = sheet("a", 2000) + sheet("b", 1, "hid") + sheet("c", 2);
  const names = async (sheet) => (await recordsOf(await source(tables, { styles, sheet }))).map(({ v }) => v).join("");
  expect(await names("*")).toBe(`${"a".repeat(2000)}cc`);
  expect(await names(["c", "b"])).toBe("ccb");
});

test("the limit on a record is about a row, and not its group", async () => {
  const group = `<t:table-row-group><t:table-row-group>${row(text("a")).repeat(5000)}</t:table-row-group></t:table-row-group>`;
  expect(
    await recordsOf(await source(table(row(text("v")) + group), { limits: { recordBytes: 100_000 } })),
  ).toHaveLength(5000);
});

test.each([
  { tables: "", manifest: "<m:encryption-data/>", code: "wrong_format", message: /is encrypted/ },
  { tables: table(row(text("a"))), kind: "text", code: "wrong_format", message: /no workbook/ },
  { tables: table(row(text("a"), "x")), code: "damaged_file" },
  { tables: table(row(text("a", 't:number-columns-repeated="16000"'), 1e6)), code: "workbook_too_large" },
  { tables: table(row(text("a", 't:number-columns-repeated="1000000000"'))), code: "too_many_columns" },
  { tables: table(row(text('<x:s x:c="2000000000"/>'))), code: "record_too_large" },
])("a file is refused with $code", async ({ tables, code, message = /a\.ods/, ...options }) => {
  await expect(recordsOf(await source(tables, options))).rejects.toMatchObject({
    code,
    message: expect.stringMatching(message),
  });
});
