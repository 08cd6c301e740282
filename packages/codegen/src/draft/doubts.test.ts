import { fromFile } from "@intake/core";
import { profile } from "@intake/profiler";
import { describe, expect, test } from "vitest";
import { draftModule } from "./module.js";
import { parseReviews } from "./review.js";
import { runDraft } from "./testing/run-draft.js";

const sourceOf = (text, name) => fromFile(Buffer.from(text), { name });
const draft = async (text, name = "in.csv") => draftModule(await profile(sourceOf(text, name)));
const fileOf = (cells, header = "value") => `row,${header}\n${cells.map((cell, i) => `r${i},"${cell}"\n`).join("")}`;
const fieldOf = async (cells, header?) => (await draft(fileOf(cells, header))).fields[1];
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const numbers = (count) => times(count, (i) => `${i + 10}.5`);
const jsonReviews = async (records) => {
  const { text } = await draft(records.map((it) => `${JSON.stringify(it)}\n`).join(""), "in.jsonl");
  return parseReviews(text.split("\n"));
};

describe("what may mean no value", () => {
  test.each([
    { why: "a rare mark", cells: [...numbers(40), "(NA)", "(NA)", "7 p"], nulls: ["(NA)"], rejects: 1 },
    { why: "a common one", cells: [...numbers(9), ":", ":", "7 p", "8 p"], nulls: [":"], rejects: 2 },
    { why: "one in most cells", cells: [...numbers(3), ...times(40, () => "MM")], nulls: ["MM"], rejects: 0 },
    { why: "nines", cells: [...numbers(9), "9999", "9999", "99"], nulls: ["9999"], rejects: 0 },
    { why: "negative nines", cells: [...numbers(9), "5000", "-99.9"], nulls: ["-99.9"], rejects: 0 },
    { why: "nines past the count of values", cells: [...numbers(3000), "99999.0"], nulls: ["99999.0"], rejects: 0 },
  ])("$why is offered, with what the answer would reject", async ({ cells, nulls, rejects }) => {
    const { text, fields } = await draft(fileOf(cells));
    const [{ choices }] = fields[1].reviews;
    expect(choices[0]).toMatchObject({ zod: "z.number().nullable()", options: { nulls } });
    expect(choices[0].label).toContain(`(rejects ${rejects} record`);
    expect(choices.every(({ label }) => label.includes("rejects"))).toBe(true);
    const answered = text
      .replace(/^ {2}value: z.*/m, `value: ${choices[0].zod},`)
      .replace('header: "value"', `nulls: ${JSON.stringify(nulls)}`);
    expect((await runDraft(answered, sourceOf(fileOf(cells), "in.csv"))).rejected).toHaveLength(rejects);
  });

  test.each([
    { why: "nines within reach", cells: ["99", "99", "60", "12"] },
    { why: "one dear price", cells: ["999.99", "120.50", "15.25"] },
    { why: "sizes", cells: ["S", "M", "L", "S", "M", "L", "42"] },
    { why: "words alone", cells: ["MM", "MM", "XX"] },
  ])("$why are left alone", async ({ cells }) => {
    expect((await fieldOf(cells)).reviews).toEqual([]);
  });

  test("is offered in JSON too", async () => {
    for (const mark of ["MM", -9999]) {
      const [{ choices }] = await jsonReviews([4, 7, 12, mark, mark].map((wind) => ({ wind })));
      expect(choices[0]).toMatchObject({ zod: "z.int().nullable()", options: { nulls: [`${mark}`] } });
    }
  });
});

test.each([
  { cells: ["CAD-101", "CAD-215"], zod: "z.string()" },
  { cells: ["SEK001", "SEK002"], zod: "z.string()" },
  { cells: ["CAD101", "CAD215"], zod: "z.string()", offers: { unit: "CAD" } },
  { cells: ["TOP 10", "TOP 40"], zod: "z.string()", offers: { unit: "TOP" } },
  { cells: ["PHP 54.50", "PHP 120"], zod: "z.number()" },
  { cells: ["JPY 1,500,000", "JPY 120"], zod: "z.number()" },
  { cells: ["$5", "$120"], zod: "z.number()" },
  { cells: ["1.000", "5", "12.000"], zod: "z.string()", offers: { decimal: "." } },
  { cells: ["1.000", "12.000"], zod: "z.number()" },
  { cells: ["202503030805", "202504112359"], zod: "z.int()", offers: { format: "YYYYMMDDHHmm" } },
  { cells: ["202503030805", "202504112399"], zod: "z.int()" },
  { cells: ["/Date(1740989109000)/", "/Date(1741179580250)/"], zod: "z.iso.datetime()" },
  { cells: ["2025-03-05-05:00", "2025-07-05-04:00"], zod: "z.iso.date()" },
  { cells: ["2025-03-05-09:00", "2025-03-05-10:00", "2025-03-05-11:30"], zod: "z.string()", offers: {} },
])("$cells are $zod, and the draft offers $offers", async ({ cells, zod, offers }) => {
  const field = await fieldOf(cells);
  expect(field.zod).toBe(zod);
  expect(field.reviews.map(({ choices }) => choices[0].options ?? {})).toMatchObject(offers ? [offers] : []);
});

test.each([
  { cells: ["令和元年7月3日", "令和7年3月12日"], asks: true },
  { cells: ["114.03.03", "114.12.30"], asks: true },
  { cells: ["3 Μαρτίου 2025", "14 Απριλίου 2025"], asks: true },
  { cells: ["2025*063", "2025*120"], header: "Ship date", asks: true },
  { cells: ["2025*063", "2025*120"], asks: false },
  { cells: ["114.03.03", "114.12.30"], header: "Account", asks: false },
  { cells: ["114.03.03", "114.13.30"], asks: false },
  { cells: ["114.03.03", "soon 5"], header: "Ship date", asks: false },
])("a draft asks whether $cells under $header are dates: $asks", async ({ cells, header, asks }) => {
  expect((await fieldOf(cells, header)).reviews.some(({ text }) => text.includes("like dates"))).toBe(asks);
});

test.each([
  { key: "sent", values: ["01/02/2025", "03/04/2025"], needs: 'format "DD/MM/YYYY"' },
  { key: "sent", values: ["2025-03-03 08:05:09", "2025-03-04 08:05:09"] },
  { key: "createdAt", values: [1740989109, 1741179580], needs: 'format "epoch-seconds"' },
  { key: "wind", values: [4, 9999, 9999] },
  { key: "note", values: ["fine", "N/A"] },
])("a nested $key with $values gets the question that it gets at the top", async ({ key, values, needs }) => {
  const [top] = await jsonReviews(values.map((value) => ({ [key]: value })));
  for (const around of [(inner) => inner, (inner) => [inner]]) {
    const [nested] = await jsonReviews(values.map((value) => ({ order: around({ [key]: value }) })));
    expect(nested.text).toBe(top.text);
    if (needs) expect(nested.choices[0]).toEqual({ label: expect.stringContaining(needs), zod: top.choices[0].zod });
  }
});

test("a line of units that starts with # as its header does is a row of the header", async () => {
  const text = `#YY WSPD PRES\n#yr m/s hPa\n${times(9, (i) => `2025 4.${i} 1012.${i}\n`).join("")}`;
  const { report } = await runDraft((await draft(text, "in.txt")).text, sourceOf(text, "in.txt"));
  expect(report).toMatchObject({ accepted: 9, rejected: 0 });
  expect((await draft(text.slice(1), "in.txt")).text).not.toContain("headerRows: 2,");
});

test("a draft keeps the key of keyed records, and reads a later file with one of them", async () => {
  const { text } = await draft('{"billing": {"zip": "a"}, "shipping": {"zip": "b"}}', "in.json");
  expect(text).toContain("REVIEW: each key");
  const { rows } = await runDraft(text, sourceOf('{"home": {"zip": "c"}}', "in.json"));
  expect(rows.map(Object.values)).toEqual([["home", "c"]]);
});
