import { PassThrough } from "node:stream";
import { text } from "node:stream/consumers";
import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { guard, unguard } from "../cell/formula.js";
import { fromRecords, pipeline, toArray, toCsv } from "../index.js";

async function written(rows, options) {
  const stream = new PassThrough();
  const quarantine = toArray();
  const [report, csv] = await Promise.all([
    pipeline(fromRecords(rows)).to(toCsv(stream, options)).run({ quarantine }),
    text(stream),
  ]);
  return { report, csv, errors: quarantine.rows.flatMap((entry) => entry._errors) };
}

const texts = fc.string({ unit: fc.constantFrom(..."a1 ,;\t\"'=+-@\r\né(", "🙂"), maxLength: 6 });

test("csv-parse reads back what was written, and the guard comes off exactly", async () => {
  const roundTrip = fc.asyncProperty(
    fc.array(fc.record({ a: texts, b: texts }), { minLength: 1 }),
    fc.constantFrom(",", ";", "|"),
    async (rows, delimiter) => {
      const read = parse((await written(rows, { delimiter })).csv, { delimiter, from: 2 });
      expect(read.map((cells) => cells.map(unguard))).toEqual(rows.map(({ a, b }) => [a, b]));
    },
  );
  await fc.assert(roundTrip, { seed: 1, numRuns: 300 });
});

test.each(["=1+1", "@SUM(A1)", "+cmd|' /C calc'!A0", "-2+3+A1", "\t=1", " =1", "'=1"])("%j is guarded", (cell) => {
  expect(guard(cell)).toBe(`'${cell}`);
});

test.each(["-12.5", "+44 113 496 0001", "+1 (555) 010-0000", "-", "-1,200.50", "a=b", "'tis"])(
  "%j is left alone",
  (cell) => {
    expect(guard(cell)).toBe(cell);
  },
);

test("guarded cells are counted, and an option turns the guard off", async () => {
  const rows = [{ "=h": "=1", n: -3 }];
  const guarded = await written(rows);
  expect(guarded.csv).toBe("'=h,n\n'=1,-3\n");
  expect(guarded.report.warnings).toMatchObject([{ code: "formula_guarded", count: 2 }]);
  expect((await written(rows, { guardFormulas: false })).csv).toBe("=h,n\n=1,-3\n");
});

test("each kind of value has one spelling, whatever the order of the keys", async () => {
  const row = { a: null, b: "", c: true, d: 2n ** 60n, e: new Date(0), f: { x: [1] } };
  const line = ',"",true,1152921504606846976,1970-01-01T00:00:00.000Z,"{""x"":[1]}"\n';
  expect((await written([row, Object.fromEntries(Object.entries(row).reverse())])).csv).toBe(
    `a,b,c,d,e,f\n${line}${line}`,
  );
});

test("a row that the file cannot hold goes to the quarantine", async () => {
  const { csv, errors } = await written([{ a: 1 }, { a: 2, late: 3 }, { a: Number.NaN }, { a: null }]);
  expect(csv).toBe('a\n1\n""\n');
  expect(errors.map(({ code }) => code)).toEqual(["unwritable_row", "unwritable_row"]);
});

test("a row of nothing but empty values is written as no padding is, and half a surrogate pair is refused", async () => {
  const { csv, errors } = await written([
    { a: null, b: "" },
    { a: "x\ud800", b: 1 },
    { a: "🙂", b: null },
  ]);
  expect([csv, errors]).toMatchObject(['a,b\n"",\n🙂,\n', [{ code: "unwritable_row" }]]);
});
