import { Readable } from "node:stream";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { fromFile } from "../index.js";
import { batchesOf, read, recordsOf } from "../testing/samples.js";
import { zipOf } from "../testing/workbook.js";
import * as X from "../testing/xls.js";
import { fromXlsx } from "../xlsx/index.js";
import { CompoundFile } from "./compound-file.js";

const { cell, cellsOf, double, label, long, number, record, shorts, wide, xlsOf } = X;
const source = (bytes, options) => fromFile(bytes, { name: "a.xls", headerLine: 1, footers: false, ...options });
const ORDERS = [
  ["id", "item"],
  [1, "nut"],
  [2, "bolt"],
];
const ROWS = ORDERS.slice(1).map(([id, item]) => ({ id, item }));
const orders = xlsOf([{ records: cellsOf(ORDERS) }]);

/** The values under the header `v`, of cells from A2 down. */
async function valuesOf(records, globals) {
  const all = await recordsOf(source(xlsOf([{ records: [label(0, 0, "v"), ...records] }], globals)));
  return all.map(({ v }) => v);
}

const xf = (format) => record(0xe0, shorts(0, format));
const COMPUTED = record(0x1c1, long(0), long(0));
const special = (kind, value = 0) => [kind, 0, value, 0, 0, 0, 0xff, 0xff];
const formula = (row, result, { flags = 0, tokens = [0x1e, 1, 0], column = 0, style = 0 } = {}) =>
  cell(6, row, column, style, result, shorts(flags), long(0), shorts(tokens.length), tokens);
const string = (text) => record(0x207, shorts(text.length), wide(text));
const rk = (bits, style = 0) => cell(0x27e, 1, 0, style, long(bits));

test.each([
  { records: [rk((-7 << 2) | 2)], want: -7, why: "a whole RK" },
  { records: [rk((12345 << 2) | 3)], want: 123.45, why: "an RK in hundredths" },
  { records: [rk(0x3ff80000)], want: 1.5, why: "an RK that is a double" },
  { records: [rk(0x405ec001)], want: 1.23, why: "that in hundredths" },
  { records: [rk((45688 << 2) | 2, 1)], globals: [xf(0), xf(14)], want: "2025-01-31", why: "a date" },
  { records: [number(1, 0, 44226)], globals: [xf(14), record(0x22, shorts(1))], want: "2025-01-31", why: "1904" },
  {
    records: [number(1, 0, 2134)],
    globals: [record(0x41e, shorts(164, 5), wide("00000")), xf(164)],
    want: "02134",
    why: "a format of its own",
  },
  { records: [cell(0x205, 1, 0, 0, [1, 0])], want: true, why: "true" },
  { records: [cell(0x205, 1, 0, 0, [42, 1])], want: "#N/A", why: "an error" },
  { records: [number(1, 0, Number.NaN)], want: "#NUM!", why: "no number" },
  { records: [formula(1, double(45688))], globals: [xf(14)], want: "2025-01-31", why: "a formula's date" },
  { records: [formula(1, special(1))], want: false, why: "a formula's false" },
  { records: [formula(1, special(2, 7))], want: "#DIV/0!", why: "a formula's error" },
  { records: [formula(1, special(0)), record(0x221, long(0)), string("é日")], want: "é日", why: "a formula's text" },
  { records: [formula(1, double(0))], want: 0, why: "a formula's 0" },
  {
    records: [number(1, 0, 5), X.bof(0x20), number(1, 0, 9), number(2, 0, 9), X.EOF],
    want: 5,
    why: "and not the copies in a chart",
  },
])("cells: $why", async ({ records, globals, want }) => {
  expect(await valuesOf(records, globals)).toEqual([want]);
});

test("a MULRK is a cell for each column, each with its style", async () => {
  const several = record(0xbd, shorts(1, 0, 0), long(22), shorts(1), long((45688 << 2) | 2), shorts(1));
  const bytes = xlsOf([{ records: [...cellsOf([["a", "b"]]), several] }], [xf(0), xf(14)]);
  expect(await recordsOf(source(bytes))).toEqual([{ a: 5, b: "2025-01-31" }]);
});

test("shared texts are whole wherever CONTINUE records divide them, and whatever width each part has", async () => {
  const text = fc.record({
    text: fc.string({ unit: fc.constantFrom("a", "é", "\x80", "日", "🙂"), minLength: 1, maxLength: 30 }),
    runs: fc.nat(3),
    guide: fc.nat(20),
  });
  const holds = fc.asyncProperty(
    fc.array(text, { minLength: 1 }),
    fc.integer({ min: 11, max: 40 }),
    async (all, room) => {
      const bodies = [[...long(0), ...long(0)]];
      const free = () => room - bodies.at(-1).length;
      for (const { text, runs, guide } of all) {
        if (free() < 11) bodies.push([]);
        for (let at = 0; at < text.length; ) {
          if (at > 0) bodies.push([]);
          const isWide = /[^\0-\xff]/.test(text.slice(at));
          const start = [...shorts(text.length), +isWide | (runs && 8) | (guide && 4)];
          bodies
            .at(-1)
            .push(...(at > 0 ? [+isWide] : [...start, ...(runs ? shorts(runs) : []), ...(guide ? long(guide) : [])]));
          const part = text.slice(at, at + (free() >> +isWide));
          bodies.at(-1).push(...Buffer.from(part, isWide ? "utf16le" : "latin1"));
          at += part.length;
        }
        for (let extra = 4 * runs + guide; extra > 0; extra--) free() > 0 ? bodies.at(-1).push(1) : bodies.push([1]);
      }
      const table = bodies.map((body, i) => record(i === 0 ? 0xfc : 0x3c, body));
      const cells = all.map((_, i) => cell(0xfd, i + 1, 0, 0, long(i)));
      expect(await valuesOf(cells, table)).toEqual(all.map(({ text }) => text));
    },
  );
  await fc.assert(holds, { seed: 97, numRuns: 100 });
});

describe("a formula with no result rejects its record", () => {
  const codes = async (records, globals) => {
    const bytes = xlsOf(
      [{ records: [label(0, 0, "v"), label(0, 1, "id"), number(1, 1, 1), number(5, 0, 1), ...records] }],
      globals,
    );
    const { entries } = await read(source(bytes), z.object({ v: z.unknown() }));
    return entries.map(({ _errors }) => _errors[0].code);
  };
  const zero = (tokens) => formula(1, double(0), { tokens });
  const [A1, text] = [
    [0x44, 0, 0, 0, 0xc0],
    [0x17, 1, 0, 0x61],
  ];
  const either = (a, b) => [...A1, 0x19, 2, 8, 0, ...a, 0x19, 8, 9, 0, ...b, 0x19, 8, 3, 0, 0x42, 3, 1, 0];
  const shared = (tokens) => [zero([1, 1, 0, 0, 0]), record(0x4bc, Buffer.alloc(8), shorts(tokens.length), tokens)];

  test.each([
    { records: [formula(1, special(3))], why: "an empty text from a library" },
    { records: [formula(1, double(0), { flags: 3 })], why: "0, to be computed on loading" },
    { records: [formula(1, special(0))], why: "a text that does not follow" },
    { records: [zero([...A1, ...text, 0x08])], why: "0 for an &" },
    { records: [zero([...A1, 0x42, 1, 115, 0])], why: "0 for LEFT" },
    { records: [zero(either(text, text))], why: "0 for one of two texts" },
    { records: shared([...A1, ...text, 0x41, 48, 0]), why: "0 for a shared TEXT" },
  ])("$why", async ({ records }) => {
    expect(await codes(records)).toEqual(["formula_not_computed"]);
  });

  test.each([
    { records: [formula(1, special(3))], globals: [COMPUTED], why: "an empty text from a spreadsheet" },
    { records: [formula(1, double(0), { flags: 3 }), formula(2, double(4))], why: "0 beside a result" },
    { records: [zero([...text, 0x41, 32, 0])], why: "0 for LEN" },
    { records: [zero(either([0x1e, 0, 0], text))], why: "0 for a number or a text" },
    { records: shared(A1), why: "0 for a shared reference" },
  ])("but not $why", async ({ records, globals }) => {
    expect(await codes(records, globals)).toEqual([]);
  });
});

test("cells may come in any order, but one that comes twice with two values fails the run", async () => {
  expect(await recordsOf(source(xlsOf([{ records: cellsOf(ORDERS).reverse() }])))).toEqual(ROWS);
  const byColumn = cellsOf(ORDERS).sort((a, b) => a[6] - b[6]);
  expect(await recordsOf(source(xlsOf([{ records: byColumn }])))).toEqual(ROWS);
  await expect(valuesOf([number(1, 0, 1), number(2, 0, 2), number(1, 0, 3)])).rejects.toThrow(
    /row 2 has one cell twice/,
  );
});

test("a hidden sheet is read only by name, a chart never, and text that is merged down belongs to each row", async () => {
  const merged = [...cellsOf([ORDERS[0], [3, "hinge"], [4]]), record(0xe5, shorts(1, 1, 2, 1, 1))];
  const bytes = xlsOf([
    { name: "Old", state: 2, records: merged },
    { name: "Chart", kind: 2, records: cellsOf(ORDERS) },
    { name: "Größe", records: cellsOf(ORDERS) },
  ]);
  expect((await batchesOf(source(bytes))).map(({ layout }) => [layout.format, layout.sheet])).toEqual([
    ["xls", "Größe"],
  ]);
  expect((await recordsOf(source(bytes, { sheet: "old" }))).map(({ item }) => item)).toEqual(["hinge", "hinge"]);
});

describe("text of one byte, as Excel 95 and scripts write it", () => {
  const text = (row, bytes, type = 0x204) => cell(type, row, 0, 0, shorts(bytes.length), bytes);
  const book = (bytes, page) =>
    X.compoundOf({
      Book: X.streamOf(
        [{ records: [text(0, "v"), text(1, bytes, 0xd6)] }],
        page && [record(0x42, shorts(page))],
        0x500,
      ),
    });

  test.each([
    [1252, [0x80, 0xe9], "€é"],
    [1251, [0xc4, 0xe0], "Да"],
    [932, [0x93, 0xfa], "日"],
    [10000, [0x8e], "é"],
  ])("is in the code page %i", async (page, bytes, v) => {
    expect(await recordsOf(source(book(bytes, page)))).toEqual([{ v }]);
  });

  test("needs an encoding where none is named and it is not UTF-8, in a bare sheet too", async () => {
    const bare = Buffer.concat([X.bof(0x10, 0), text(0, "v"), text(1, [0xe9]), X.EOF]);
    await expect(recordsOf(source(bare))).rejects.toMatchObject({ code: "invalid_encoding" });
    expect(await recordsOf(source(bare, { encoding: "windows-1252" }))).toEqual([{ v: "é" }]);
  });
});

test("it is read whatever it is called, from a stream or an archive, and beside an embedded workbook", async () => {
  const embedded = X.streamOf([{ records: cellsOf([["other"], [1]]) }]);
  const outer = X.compoundOf({ "MBD1/Workbook": embedded, WORKBOOK: X.streamOf([{ records: cellsOf(ORDERS) }]) });
  const sources = [
    fromXlsx(orders),
    fromFile(Readable.from([orders]), { name: "a.csv" }),
    fromFile(await zipOf({ "a.xls": orders })),
    fromFile(outer),
  ];
  for (const it of sources) expect(await recordsOf(it)).toEqual(ROWS);
  expect(await recordsOf(source(Buffer.from("id,item\n1,nut\n")))).toEqual([{ id: "1", item: "nut" }]);
});

test.each([
  { bytes: xlsOf([{ records: [] }], [record(0x2f, shorts(1))]), message: /is encrypted/ },
  { bytes: X.compoundOf({ EncryptedPackage: Buffer.of(1) }), message: /is encrypted/ },
  { bytes: X.compoundOf({ WordDocument: Buffer.of(1) }), message: /no workbook/ },
  { bytes: Buffer.concat([record(0x209, shorts(0, 0x10, 0)), X.EOF]), message: /Excel 4 or older/ },
  { bytes: xlsOf([{ records: [record(3, Buffer.alloc(15))] }]), message: /Excel 4 or older/ },
  { bytes: X.streamOf([{ records: cellsOf(ORDERS) }]).subarray(0, -4), message: /damaged or cut short/ },
  { bytes: xlsOf([{ records: [cell(0xfd, 0, 0, 0, long(3))] }]), message: /text that is missing/ },
  { bytes: orders, limits: { unzippedBytes: 1000 }, message: /limits\.unzippedBytes/ },
  { bytes: orders, limits: { recordBytes: 4 }, message: /limits\.recordBytes/ },
  { bytes: orders, limits: { columns: 1 }, message: /limits\.columns/ },
])("a file is refused: $message", async ({ bytes, limits, message }) => {
  await expect(recordsOf(source(bytes, { limits }))).rejects.toThrow(message);
});

test("a file that is cut short never gives fewer rows, and a changed word ends in rows or a message", async () => {
  const rows = Array.from({ length: 150 }, (_, i) => [i, "nut"]);
  const sound = xlsOf([{ records: cellsOf([ORDERS[0], ...rows]) }]);
  const outcome = (bytes) =>
    recordsOf(source(bytes)).then(
      ({ length }) => length,
      ({ name }) => name,
    );
  for (let end = 100; end < sound.length; end += 250)
    expect([150, "IntakeError"]).toContain(await outcome(sound.subarray(0, end)));
  const word = fc.oneof(fc.integer({ min: -2, max: 20 }), fc.integer());
  const holds = fc.asyncProperty(fc.integer({ min: 2, max: 700 }), word, async (at, to) => {
    const bytes = Buffer.from(sound);
    bytes.writeInt32LE(to, 4 * at);
    expect(String(await outcome(bytes))).toMatch(/^(?:\d+|IntakeError)$/);
  });
  await fc.assert(holds, { seed: 5, numRuns: 300 });
});

test("a compound file gives the streams that another program put in it, in mini sectors and past the header's table", async () => {
  const sizes = [1, 64, 65, 4095, 4096, 4097, 7_500_000];
  const pattern = Buffer.from(Array.from({ length: 251 }, (_, i) => i));
  const streams = Object.fromEntries(sizes.map((size) => [`s${size}`, Buffer.alloc(size, pattern)]));
  const bytes = X.compoundOf(streams);
  const file = await CompoundFile.open({ size: bytes.length, readAt: async (into, at) => bytes.copy(into, 0, at) });
  for (const [name, want] of Object.entries(streams))
    expect(want.equals(await file.read(file.streams.get(name))), name).toBe(true);
});
