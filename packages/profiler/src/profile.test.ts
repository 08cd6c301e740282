import { fromCsv, fromFile, listRecords } from "@intake/core";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/index.js";
import { profile } from "./profile.js";
import { columnFile, jsonlOf, profileCells, profileCsv, profileJsonl, times } from "./testing/samples.js";

const profileFiles = (files) => {
  const folder = folderWith(files);
  return profile(fromFile(Object.keys(files).map(folder.at)));
};
const codesOf = ({ issues }) => issues.map(({ code, column }) => [code, column].filter(Boolean).join(" "));

test.each([
  { text: "a,b\n", want: ["no_records"] },
  { text: "a,,a\n1,2,3\n", want: ["blank_header column2", "duplicate_header a_2"] },
  { text: `a,b,c\n1,2,\n${"1,,\n".repeat(20)}`, want: ["mostly_null b", "empty_column c"] },
  { text: "a,b,c\n1,2,x\n3,4\n5,6,y\n7,8\n9,1,z\n", want: ["short_records"] },
  { text: `a,b\n${"1,2\n".repeat(9)}1,x2\n`, want: ["mixed_types b"] },
])("reports $want", async ({ text, want }) => {
  expect(codesOf(await profileCsv(text))).toEqual(want);
});

test("footers and damaged records count as records, and sway no column", async () => {
  const result = await profileCsv("sku,name,qty\nA-1,Bolt,4\nA-2,Nut,hex,x\nA-3,Washer,60\nTotal,,64\n");
  expect(result).toMatchObject({ records: 4, damaged: 2 });
  expect(result.columns[1]).toMatchObject({ values: 2, nulls: 0, missing: 0 });
  expect(result.columns[2]).toMatchObject({ type: "integer", max: 60, outlierCount: 0 });
  expect(codesOf(result)).toEqual(["too_many_cells", "footer"]);
});

test("a file that is mostly not valid text fails, and names the option", async () => {
  const source = fromCsv(Buffer.from("name,qty\nCaf\xe9,4\nTea,2\nCr\xe8me,1\n", "latin1"));
  await expect(profile(source)).rejects.toThrow(/input:2: .*`encoding/);
});

test("a type that changes on the last line is seen, after the column has too many values to count", async () => {
  const column = await profileCells([...times(50_000, (i) => `${i}`), "0.5"]);
  expect(column).toMatchObject({ type: "number", estimated: true, top: [], min: 0, max: 49_999 });
  expect(Math.abs(column.distinct - 50_001)).toBeLessThan(2500);
  expect(column.histogram).toEqual(times(10, (i) => ({ from: i * 5000, to: (i + 1) * 5000, count: i ? 5000 : 5001 })));
});

test("top values and a histogram of days", async () => {
  expect(await profileCells(["2025-03-03", "2025-03-01", "2025-03-03"])).toMatchObject({
    top: [
      { value: "2025-03-03", count: 2 },
      { value: "2025-03-01", count: 1 },
    ],
    histogram: [{ from: "2025-03-01", to: "2025-03-02", count: 1 }, { count: 0 }, { from: "2025-03-03", count: 2 }],
  });
});

test("several files make one profile, and their headers pair up as in a run", async () => {
  const { columns, records } = await profileFiles({
    "a.csv": `Order ID,Qty\n${times(9, (i) => `${i},2\n`).join("")}`,
    "b.csv": "qty;order_id;Coupon\n3;7;SPRING\n4;x8;FALL\n",
  });
  expect(records).toBe(11);
  expect(columns).toMatchObject([
    { header: "Order ID", otherHeaders: ["order_id"], missing: 0 },
    { header: "Qty", type: "integer", max: 4 },
    { header: "Coupon", missing: 9 },
  ]);
});

test("files that each spell a column in their own way get no pin", async () => {
  const { columns } = await profileFiles({
    "us.csv": "day,price\n03/25/2025,1.5\n03/04/2025,1.234\n",
    "de.csv": "day;price\n25/03/2025;2,5\n01/03/2025;1.234\n",
  });
  expect(columns).toMatchObject([
    { type: "date", min: "2025-03-01", max: "2025-03-25", outlierCount: 0 },
    { type: "number", min: 1.234, max: 1234, outlierCount: 0 },
  ]);
  expect(columns.map(({ pins }) => pins)).toEqual([{}, {}]);
});

test("a workbook's typed cells need no spelling, and may stand beside text", async () => {
  const layout = { source: "book.xlsx", format: "xlsx", headers: ["price", "ok", "id", "day", "qty"] };
  const rows = [
    [1.234, true, 2n ** 60n, "2025-03-14", 4],
    [null, false, 7n, "2025-03-15", " 15 "],
  ];
  const source = {
    async *open() {
      yield listRecords(
        layout,
        rows.map((cells, i) => ({ line: i + 2, cells })),
      );
    },
  };
  expect((await profile(source)).columns).toMatchObject([
    { type: "number", max: 1.234, nulls: 1 },
    { type: "boolean" },
    { type: "text", whyText: { code: "unsafe_integer" } },
    { type: "date" },
    { type: "integer", max: 15 },
  ]);
});

test("__proto__ is a key like any other", async () => {
  const { columns } = await profileJsonl('{"__proto__":{"__proto__":1},"constructor":2}\n');
  expect(columns).toMatchObject([
    { header: "__proto__", columns: [{ header: "__proto__", type: "integer" }] },
    { key: "constructor" },
  ]);
});

test("past its memory limit it refuses, and a higher limit lets it through", async () => {
  const text = jsonlOf(times(2000, (i) => ({ [`key${i}`]: i })));
  await expect(profileJsonl(text, { maxMemory: 1 << 20 })).rejects.toMatchObject({ code: "profile_too_large" });
  expect((await profileJsonl(text)).columns).toHaveLength(2000);
});

test("it stops when its signal fires", async () => {
  const controller = new AbortController();
  const options = { signal: controller.signal, onProgress: () => controller.abort(new Error("enough")) };
  await expect(profileCells(times(50_000, "some text"), options)).rejects.toThrow("enough");
});

test.each([
  { code: "ambiguous_date", cells: ["", "01/02/2025", "03/04/2025"], count: 2, lines: [3, 4] },
  { code: "mixed_units", cells: ["12%", "5%", "12"], count: 1, lines: [4] },
  { code: "sentinel_dates", cells: ["2025-03-14", "9999-12-31", "9999-12-31"], count: 2, lines: [3] },
  { code: "mostly_null", cells: [...times(20, ""), "x"], count: 1, lines: [22] },
])("the issue $code has a count and lines", async ({ code, cells, count, lines }) => {
  const { issues } = await profileCsv(columnFile(cells));
  expect(issues).toMatchObject([{ code, count, sightings: lines.map((line) => ({ line })) }]);
});

test("a record's number is given where its line does not lead to it", async () => {
  const text = JSON.stringify([{ v: 1 }, { v: 2 }, { v: "x" }]);
  const { issues } = await profile(fromFile(Buffer.from(text), { name: "a.json" }));
  expect(issues[0].sightings).toEqual([{ line: 1, record: 3, cell: "x" }]);
});
