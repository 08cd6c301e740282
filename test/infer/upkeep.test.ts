import { expect, test } from "vitest";
import { IMPORTS, updated } from "../../packages/codegen/src/update/testing/modules.js";
import { folderWith } from "../support/index.js";
import { answersTo, columnFile, load, times } from "./drafts.js";

const moduleOf = (type, options = "{}") =>
  `${IMPORTS}export const t = defineTable(z.object({\n  row: z.int(),\n  value: ${type},\n}), { columns: { value: ${options} } });\n`;

test.each([
  {
    why: "a like word",
    type: 'z.enum(["active", "blocked"])',
    cells: ["Aktiv", "blocked"],
    answer: 1,
    want: ["active", "blocked"],
  },
  {
    why: "the word that is left",
    type: 'z.enum(["active", "blocked"])',
    cells: ["Aktiv", "Gesperrt"],
    answer: 1,
    want: ["active", "blocked"],
  },
  { why: "a boolean's words", type: "z.boolean()", cells: ["on", "off"], answer: 0, want: [true, false] },
  { why: "DR and CR", type: "z.number()", cells: ["4.50 DR"], answer: 0, want: [-4.5] },
  { why: "a century", type: "z.iso.date()", cells: ["25/03/55"], answer: 0, want: ["1955-03-25"] },
  { why: "more digits", type: "z.number()", cells: ["99999999999999.99"], answer: 0, want: ["99999999999999.99"] },
  {
    why: "text for amounts",
    type: "z.number()",
    options: '{ decimal: "," }',
    cells: ["low", "high"],
    answer: 0,
    want: ["low", "high"],
  },
])("an update offers an edit that works: $why", async ({ type, options, cells, answer, want }) => {
  const file = columnFile(cells);
  const answered = answersTo(await updated(moduleOf(type, options), file), /"value"/)[answer];
  expect((await load(answered, file)).rows.map(({ value }) => value)).toEqual(want);
});

test("a new column of exact amounts in two currencies brings its import and its unit", async () => {
  const file = "row,value,fee\n1,a,$0.123456789012345678\n2,b,€2\n";
  const { rows } = await load(await updated(moduleOf("z.string()"), file), file);
  expect(rows[0]).toEqual({ row: 1, value: "a", fee: "0.123456789012345678", feeCurrency: "$" });
});

test("check holds prices in cents against the recent loads, and records nothing", async () => {
  const prices = (scale) => `sku,price\n${times(20, (i) => `A-${i},${(i + 1.5) * scale}\n`).join("")}`;
  const schema = `${IMPORTS}export default defineTable(z.object({ sku: z.string(), price: z.number() }), { expect: { change: "25%" } });`;
  const folder = folderWith({ "s.ts": schema, "mon.csv": prices(1), "tue.csv": prices(100) });
  await folder.intake(["run", "mon.csv", "-s", "s.ts", "-o", "out.jsonl", "--history", "loads.jsonl"]);
  const before = folder.read("loads.jsonl");
  const check = (file) => folder.intake(["check", file, "-s", "s.ts", "--history", "loads.jsonl"]);
  expect(await check("tue.csv")).toMatchObject({ code: 1, stderr: expect.stringMatching(/A run would fail: .*price/) });
  expect(await check("mon.csv")).toMatchObject({ code: 0, stderr: expect.stringContaining("No drift") });
  expect(folder.read("loads.jsonl")).toBe(before);
});
