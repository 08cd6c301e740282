import { describe, expect, test } from "vitest";
import { z } from "zod";
import { explained } from "../detect/explain.js";
import { defineTable, fromFile, fromQuarantine, pipeline, toArray } from "../index.js";
import { load } from "../testing/load.js";

const Part = z.object({ sku: z.string(), name: z.string().nullable(), qty: z.int() });
const columns = { sku: { at: [1, 5] }, name: { at: [6, 17] }, qty: { at: [18, 21], padded: true } };
const parts = defineTable(Part, { columns });
const BODY = '00417Nuts, "hex" 0004\n00418Größe 🙂     0015\n00419            0060\n';
const ROWS = [
  ["00417", 'Nuts, "hex"', 4],
  ["00418", "Größe 🙂", 15],
  ["00419", null, 60],
];
const read = (text, table, options) => load(text, table, { name: "in.txt", ...options });
const head = async (text, options) =>
  (
    await fromFile(Buffer.from(text), { name: "in.txt", ...options })
      .open(explained({ signal: new AbortController().signal }))
      .next()
  ).value;

describe("with a Table", () => {
  test.each([
    ["plain lines", BODY, 0],
    ["a BOM, CRLF and no last line end", `\ufeff${BODY.trimEnd().replaceAll("\n", "\r\n")}`, 0],
    ["blank lines and an end mark", `\n${BODY}   \n\x1a`, 3],
    ["a header that names its columns", `Stock\nsku  name         qty\n----- ---------- ----\n${BODY}`, 2],
    ["a header record", `HDR20250314\n${BODY}`, 1],
  ])("%s", async (_, text, skipped) => {
    const { values, rejected, report } = await read(text, parts, { cuts: [3, 30] });
    expect([values, rejected, report.skipped]).toEqual([ROWS, [], skipped]);
  });

  test("a pinned header may have any names, and may be missing", async () => {
    const table = defineTable(Part, { columns, headerRows: 1 });
    expect((await read(`Teil Bezeichnung Zahl\n${BODY}`, table)).values).toEqual(ROWS);
    expect((await read(BODY, table)).values).toEqual(ROWS);
  });

  test("a header whose columns have moved stops the run", async () => {
    const table = defineTable(Part, { columns, headerRows: 1 });
    await expect(read(`name sku          qty\n${BODY}`, table)).rejects.toMatchObject({ code: "columns_moved" });
  });

  test.each([
    ["too long", "00420Hinges, brass0007", "others have 21"],
    ["too short", "00420Hinge      0007", "others have 21"],
    ["counted in bytes", "00420Größe     0007", "in bytes"],
  ])("a line that is %s would shift its cells", async (_, line, says) => {
    const { values, entries } = await read(`${BODY}${line}\n${BODY}`, parts);
    expect([values.length, entries]).toMatchObject([
      6,
      [{ _line: 4, _raw: line, _errors: [{ code: "wrong_length", message: expect.stringContaining(says) }] }],
    ]);
  });

  const names = defineTable(Part.omit({ qty: true }), { columns: { sku: columns.sku, name: columns.name } });

  test("lines may lack their trailing spaces, but may not pass the last column", async () => {
    const { values, rejected } = await read("00417Nut\n00418Washer\n00419\n00420Hinges of brass\n", names);
    expect([values.length, rejected]).toEqual([3, ["4:wrong_length"]]);
  });

  test("padded lines may not be shorter", async () => {
    expect((await read("00417Nut         \n00418Washer      \n0419Pin         \n", names)).rejected).toEqual([
      "3:wrong_length",
    ]);
  });

  test("it may take only the first columns", async () => {
    expect((await read(BODY, names)).values).toEqual(ROWS.map((row) => row.slice(0, 2)));
  });

  test("a record is replayed from its edited text", async () => {
    const { entries } = await read(
      `${BODY}00420Hinge       00x7\n00421Hinge      0008\n00422Pin        0009\n${BODY}`,
      parts,
    );
    const edited = entries.map((entry) => ({
      ...entry,
      _raw: entry._raw.replace("00x7", "0007").replace("e      0008", "e       0008"),
    }));
    const [rows, quarantine] = [toArray(), toArray()];
    await pipeline(fromQuarantine(edited)).validate(parts).to(rows).run({ quarantine });
    expect([rows.rows.map(({ qty }) => qty), quarantine.rows.map(({ _line }) => _line)]).toEqual([[7, 8], [6]]);
  });
});

describe("header and trailer records", () => {
  const checked = defineTable(Part, { columns, expect: { totals: ["count", "qty"] } });
  const typed = BODY.replace(/^0/gm, "1");

  test.each([
    `HDR20250314ACME\n${BODY}TRL000003 00000079\n`,
    `H20250314\n${BODY}T00000300000079\n`,
    `020250314            \n${typed}900000300000079      \n`,
    `${BODY}TRAILER 3 79`,
  ])("%j agrees, and so nothing is rejected", async (text) => {
    expect((await read(text, checked)).report).toMatchObject({ accepted: 3, rejected: 0 });
  });

  test.each([`${BODY}TRL000004 00000079\n`, `${BODY}TRL000003 00000080\n`, BODY])("%j fails", async (text) => {
    await expect(read(text, checked)).rejects.toThrow(/says 4 records|total/);
  });

  test("after a long file too", async () => {
    const text = `HDR20250314\n${BODY.repeat(6000)}T018000${String(79 * 6000).padStart(9, "0")}\n`;
    expect((await read(text, checked)).report).toMatchObject({ accepted: 18_000, rejected: 0 });
  });

  test("with no expect, a trailer is a footer", async () => {
    expect((await read(`${BODY}T000003\n`, parts)).rejected).toEqual(["4:footer"]);
  });

  test("a first or last record that starts unlike the others is a row", async () => {
    const digits = defineTable(z.object({ id: z.string(), n: z.string() }), {
      columns: { id: { at: [1, 3] }, n: { at: [4, 6] } },
    });
    expect((await read("099100\n100200\n101300\n102400\n", digits)).rows).toHaveLength(4);
    expect((await read("897100\n898200\n899300\n900400\n", digits)).rows).toHaveLength(4);
  });
});

describe("with no Table", () => {
  const report = [
    "sku    name            qty  sold",
    "A-1    Hex bolt          4  2025-03-14",
    "A-22   Nut              15  2025-03-15",
    "A-3                    160  2025-03-16",
  ];
  const cells = [
    ["A-1", "Hex bolt", "4", "2025-03-14"],
    ["A-22", "Nut", "15", "2025-03-15"],
    ["A-3", "", "160", "2025-03-16"],
  ];

  test.each([
    ["under a header", report, []],
    ["with none", report.slice(1), []],
    ["under a ruled line", report.toSpliced(1, 0, "------ --------------- ---  ----------"), []],
    [
      "between a title and a note",
      ["Stock of the Hull depot, as counted in March", "", ...report, "", "Generated by the stock system on Friday"],
      ["8:footer"],
    ],
    ["above a count", [...report, "", "(3 rows affected)"], ["6:footer"]],
    ["above a total", [...report, "Total for all parts    179"], ["5:footer"]],
    [
      "one space apart",
      ["A-1  Hex bolt   4 2025-03-14", "A-22 Nut       15 2025-03-15", "A-3           160 2025-03-16"],
      [],
    ],
  ])("columns are found %s", async (_, lines, rejected) => {
    expect(await read(`${lines.join("\n")}\n`)).toMatchObject({ values: cells, rejected });
  });

  test("words that happen to line up are one column, and decimal commas are no delimiter", async () => {
    const { values } = await read("Ada Byron    1,50\nBob Stone   12,25\nCyd Lee      3,00\n");
    expect(values[0]).toEqual(["Ada Byron", "1,50"]);
  });

  test("the places are pinned, with room to grow", async () => {
    const { findings } = (await head("sku   qty   name\nA-1     4   Hex bolt\nA-22   15   Nut\n")).layout;
    expect(findings).toMatchObject({
      pins: { headerRows: 1 },
      columnPins: { sku: { at: [1, 5] }, qty: { at: [6, 12] }, name: { at: [13, 60] } },
      doubts: [{ code: "fixed_columns" }],
    });
  });

  test.each([
    [
      "columns with no space in a cell",
      "sku   name     qty\nA-1   Bolt       4\nA-2   Nut       15\nA-3   Washer    60\n",
      3,
    ],
    ["padded cells between commas", "sku,  name,      qty\nA-1,  Hex bolt,    4\nA-2,  Nut,        15\n", 3],
    [
      "a log",
      "2025-03-14 Bought some milk\n2025-03-15 Sold it\n2025-03-16 Slept all day long\n2025-03-17 Woke up\n",
      1,
    ],
    [
      "sentences with two spaces",
      "It rained.  We left.\nThe sun shone.  We came back.\nAll was well.  The end.\nNobody remembered.  Not one.\nEverything passes.  Amen.\n",
      1,
    ],
    ["two sentences in each line", "note\nIt rained.  We left.\nIt snowed.  We stayed.\nIt cleared.  We ran.\n", 1],
    ["addresses", "address\n12 High St  Leeds\n34 Long Rd  York\n56 Mill Ln  Hull\n", 1],
    ["identifiers", `id\n${"123e4567-e89b-12d3-a456-426614174000\n".repeat(3)}`, 1],
  ])("%s read as delimited text", async (_, text, width) => {
    const { format, headers, findings } = (await head(text)).layout;
    expect([format, headers.length, findings.doubts]).toEqual(["csv", width, undefined]);
  });

  test("columns that touch are one, and are asked about", async () => {
    const { headers, findings } = (
      await head("00417Nutsbolts000420250314\n00418Washersxx001520250317\n10020Hingesxxx000020250401\n")
    ).layout;
    expect([headers.length, findings.doubts[0].code]).toEqual([1, "fixed_width"]);
  });

  test("a Table with no places reads lined-up columns by their names, and one column as one", async () => {
    const text = `${report.join("\n")}\n`;
    expect((await read(text, Part)).values[0]).toEqual(["A-1", "Hex bolt", 4]);
    const lines = defineTable(z.object({ line: z.string() }), { headerRows: 0 });
    expect((await read("Ada Byron    Hull\nBo           New York\nCy Lee Jr    Ayr\n", lines)).values[0]).toEqual([
      "Ada Byron    Hull",
    ]);
  });
});
