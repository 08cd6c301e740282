import fs from "node:fs";
import path from "node:path";
import { fromCsv, fromFile, fromJsonl } from "@intake/core";
import { profile } from "@intake/profiler";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { folderWith, hasShared, root, shared, start } from "../../../../test/support/index.js";
import { columnFile, csvOf, jsonlOf, messyCsv, times } from "../../../profiler/src/testing/samples.js";
import { draftModule } from "./module.js";
import { parseReviews } from "./review.js";
import { runDraft } from "./testing/run-draft.js";

const csv = (text, options?) => fromCsv(Buffer.from(text), { name: "/data/orders.csv", headerLine: 1, ...options });
const jsonl = (text) => fromJsonl(Buffer.from(text), { name: "events.jsonl" });
const draft = async (source, options?) => draftModule(await profile(source, options));

/** Checks that drafts compile under `tsc --strict`, and that Biome, as it comes, would leave them alone. */
async function expectClean(texts) {
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    module: "nodenext",
    target: "es2023",
    types: [],
  };
  const paths = { intake: [path.join(root, "packages/core/dist/index.d.ts")] };
  const folder = folderWith({
    ...Object.fromEntries(texts.map((text, i) => [`drafts/${i}.ts`, text])),
    "package.json": '{ "type": "module" }',
    "tsconfig.json": JSON.stringify({ compilerOptions: { ...compilerOptions, paths }, include: ["drafts"] }),
  });
  fs.symlinkSync(path.join(root, "node_modules"), folder.at("node_modules"));
  const tool = (name, ...args) => start(path.join(root, "node_modules/.bin", name), args, { cwd: folder.dir }).done;
  expect(await tool("tsc")).toMatchObject({ code: 0, stdout: "" });
  expect(await tool("biome", "format", "--indent-style=space", "--write", "drafts")).toMatchObject({ code: 0 });
  for (const [i, text] of texts.entries()) expect(text).toBe(folder.read(`drafts/${i}.ts`));
}

test("a draft shows its evidence and its doubts", async () => {
  const rows = times(40, (i) => [
    `${100001 + i}`,
    i ? "73301" : "02134",
    i % 2 ? "paid" : "pending",
    i === 4 ? "x23" : `${i},50 €`,
    i % 4 ? "" : "?",
    `${(i % 28) + 1}/03/2025`,
    "01-02-2025",
    `kim${i}@example.com`,
  ]);
  rows[1][4] = "5";
  const header = ["Order ID", "Zip", "Status", "Unit Price", "Discount", "Order Date", "Due", "Email"];
  expect((await draft(csv(csvOf([header, ...rows], ";")))).text).toMatchInlineSnapshot(`
    "// Drafted by \`intake infer\` from orders.csv (40 records). Review it, edit it and commit it.
    import { defineTable } from "intake";
    import { z } from "zod";

    export const Order = z.object({
      /** 100001 to 100040, all distinct. */
      orderId: z.int(),
      /** Text, because 1 cell starts with a zero, such as "02134". */
      zip: z.string(),
      // REVIEW: only these 2 values were seen.
      //   - If others can appear: z.string()
      status: z.enum(["paid", "pending"]),
      /** 0.5 to 39.5, all distinct. The decimal mark shows in 39 cells. */
      // REVIEW: 1 cell is not a number in € and will be quarantined: "x23" (line 6).
      //   - To keep every cell, as text: z.string() with { decimal: undefined, unit: undefined }
      unitPrice: z.number(),
      /** Only 5 was seen. Empty in 98% of records. */
      discount: z.int().nullable(),
      /** 2025-03-01 to 2025-03-28, 28 distinct. The order shows in 16 cells. */
      orderDate: z.iso.date(),
      // REVIEW: this stays text, because 40 dates can be read in more than one order, such as "01-02-2025"
      //   (line 2).
      //   - If they are day-first: z.iso.date() with { format: "DD-MM-YYYY" }
      //   - If they are month-first: z.iso.date() with { format: "MM-DD-YYYY" }
      due: z.string(),
      /** Looks like email addresses, so no value is quoted here. */
      email: z.email(),
    });
    export type Order = z.infer<typeof Order>;

    /** In the sample: ";" splits 41 of the first 41 lines into 8 cells. */
    export const orders = defineTable(Order, {
      columns: {
        orderId: { header: "Order ID" },
        zip: { header: "Zip" },
        status: { header: "Status" },
        unitPrice: { header: "Unit Price", decimal: ",", unit: "€" },
        discount: { header: "Discount", nulls: ["?"] },
        orderDate: { header: "Order Date", format: "DD/MM/YYYY" },
        due: { header: "Due" },
        email: { header: "Email", sensitive: true },
      },
    });
    "
  `);
});

test("nested JSON becomes nested zod, and every value comes out as it went in", async () => {
  const records = [
    {
      ref: "1042",
      to: { zip: "73301", floor: 2 },
      items: [{ sku: "A", at: "2025-03-14T10:00:00+00:00" }],
      size: 1,
      meta: {},
    },
    { ref: "1043", to: { zip: "", floor: null, note: "NA" }, items: [], size: "XL", meta: {}, grid: [[1.5], []] },
  ];
  const { text, fields } = await draft(jsonl(jsonlOf(records)));
  expect(fields.map(({ zod }) => zod)).toEqual([
    "z.string()",
    "z.object({ zip: z.string(), floor: z.int().nullable(), note: z.string().optional() })",
    "z.array(z.object({ sku: z.string(), at: z.iso.datetime({ offset: true }) }))",
    "z.union([z.string(), z.int()])",
    "z.record(z.string(), z.unknown())",
    "z.array(z.array(z.number())).optional()",
  ]);
  expect((await runDraft(text, jsonl(jsonlOf(records)))).rows).toEqual(records);
});

test("any JSON passes through its own draft unchanged, and the draft is clean", async () => {
  const key = fc.constantFrom(
    "a",
    "b",
    "two words",
    "7",

    "商品",
    "aRatherLongKeyThatPushesItsTypeTowardsTheEdgeOfTheLine",
  );
  const leaf = fc.constantFrom(
    null,
    true,
    0,
    7,
    1.5,
    1e21,
    "",
    " x ",
    "NA",
    "12",
    "2025-03-14",
    "3/14/2025",
    "2025-03-14T10:00:00",
    "https://example.com",
  );
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      leaf,
      fc.array(tie("value"), { maxLength: 3 }),
      fc.dictionary(key, tie("value"), { maxKeys: 3, noNullPrototype: true }),
    ),
  }));
  const texts = [];
  const file = fc.array(fc.dictionary(key, value, { minKeys: 1, noNullPrototype: true }), {
    minLength: 1,
    maxLength: 4,
  });
  const property = fc.asyncProperty(file, async (records) => {
    const { text } = await draft(jsonl(jsonlOf(records)), { keys: "original" });
    expect((await runDraft(text, jsonl(jsonlOf(records)))).rows).toEqual(records);
    texts.push(text);
  });
  await fc.assert(property, { seed: 4180, numRuns: 100 });
  await expectClean(texts);
});

test("a run rejects exactly the cells that the profile calls outliers", async () => {
  const property = fc.asyncProperty(messyCsv(200), async (file) => {
    const found = await profile(csv(file));
    const { rejected } = await runDraft(draftModule(found).text, csv(file));
    const errors = rejected.flatMap((entry) => entry._errors);
    const rejectedIn = (header) => errors.filter(({ column }) => column === header).length;
    expect(found.columns.map(({ header }) => rejectedIn(header))).toEqual(
      found.columns.map(({ outlierCount }) => outlierCount),
    );
  });
  await fc.assert(property, { seed: 4180, numRuns: 120 });
});

test("headers and cells of any length and content stay text", async () => {
  const odd = [
    "*/ process.exit(1) /*",
    '"quoted"',
    "it's",
    "a\nb",
    "\u2028",
    "\x1b[2J",
    "\\",
    "`${",
    "__proto__",
    "2nd",
    "class",
    "名前",
    "x²",
  ];
  const headers = [
    ...odd.map((text) => (text.trim() ? text : `a${text}b`)),
    ...times(30, (i) => `${"long header ".repeat(9).slice(0, 20 + 2 * i)}x`),
  ];
  const cellsOf = (row) =>
    headers.map(
      (header, i) =>
        [
          `${header}${row % 2}!`.slice(-20),
          row ? `${row}` : "*/",
          row ? "2025-03-14 10:00" : "",
          `w${row}`,
          row % 2 ? `w${row}` : "",
          row % 2 ? `${"$€"[(row % 4) >> 1]}0.12345678901234567891` : "",
        ][i % 6],
    );
  const file = csvOf([headers, ...times(40, cellsOf)]);
  const texts = [];
  for (const keys of ["camel", "snake", "original"]) {
    const { text } = await draft(csv(file, { name: "a\n*/.csv" }), { keys });
    const { rows, report } = await runDraft(text, csv(file));
    expect(text).not.toContain("\x1b");
    expect(report.accepted).toBe(39);
    expect(Object.keys(rows[0])).toHaveLength(headers.length + Math.floor(headers.length / 6));
    texts.push(text);
  }
  await expectClean(texts);
});

test("a very deep record with two kinds of value at every level is typed to 24 levels, and passes whole", async () => {
  const records = times(190, (depth) => JSON.parse(`${'{"nested":'.repeat(depth + 1)}1${"}".repeat(depth + 1)}`));
  const { text } = await draft(jsonl(jsonlOf(records)));
  expect(text.match(/z\.union/g)).toHaveLength(25);
  expect((await runDraft(text, jsonl(jsonlOf(records)))).rows).toEqual(records);
});

test("a nested __proto__ is kept as data", async () => {
  const line = '{"a":{"__proto__":{"admin":true},"b":1}}';
  const { rows } = await runDraft((await draft(jsonl(`${line}\n`))).text, jsonl(`${line}\n`));
  expect(JSON.stringify(rows[0])).toBe(line);
});

test("a private key nested in a column makes the column sensitive", async () => {
  const { text, fields } = await draft(jsonl(jsonlOf([{ user: { contact: "kim@example.com", password: 4821 } }])));
  expect(fields[0].options.sensitive).toBe(true);
  expect(text).not.toMatch(/kim|4821/);
});

describe("REVIEW marks", () => {
  test.each([
    {
      why: "open dates",
      cells: ["01/02/2025", "N/A"],
      want: [
        ["z.iso.date().nullable()", { format: "DD/MM/YYYY" }],
        ["z.iso.date().nullable()", { format: "MM/DD/YYYY" }],
      ],
    },
    {
      why: "open numbers",
      cells: ["1.234"],
      want: [
        ["z.number()", { decimal: "." }],
        ["z.int()", { decimal: "," }],
      ],
    },
    {
      why: "a stand-in",
      cells: [...times(9, "$5"), "tbd"],
      want: [
        ["z.number().nullable()", { nulls: ["tbd"] }],
        ["z.string()", { unit: undefined }],
      ],
    },
    { why: "a postcode", header: "Zip", cells: ["73301"], want: [["z.string()", undefined]] },
  ])("$why", async ({ cells, header, want }) => {
    const { fields } = await draft(csv(columnFile(cells, { header, delimiter: ";" })));
    expect(fields[1].reviews.at(-1).choices.map(({ zod, options }) => [zod, options])).toStrictEqual(want);
  });

  test("recurring short records get one", async () => {
    const { text } = await draft(
      csv("day,what,sum\n2025-03-14,Rent,5\n2025-03-14,more\n2025-03-15,Food,6\n2025-03-15,more\n"),
    );
    expect(text).toContain("// REVIEW: 2 records have fewer cells than the header, the first on line 3.");
  });
});

test("a header with no records is nothing to infer from", async () => {
  await expect(draft(csv("a,b\n"))).rejects.toMatchObject({ code: "nothing_to_infer" });
});

test.skipIf(!hasShared)(
  "every file of the types corpus gives a clean draft that reads all of its records",
  async () => {
    const folder = path.join(shared, "corpus/types");
    const texts = [];
    for (const { file, rows } of JSON.parse(fs.readFileSync(path.join(folder, "truth.json"), "utf8"))) {
      const source = fromFile(path.join(folder, file));
      const { text } = await draft(source);
      expect({ file, read: (await runDraft(text, source)).report.read }).toEqual({ file, read: rows });
      texts.push(text);
    }
    await expectClean(texts);
  },
);

test.each([
  { file: "Ada,Hull\nBen,Leeds\nKim,York\n", marks: ["--no-header"] },
  { file: "name,town\nBen,Leeds\nKim,York\n", marks: [] },
  { file: "area,shop,sold\nS,Hull,1\nS,Total,1\nN,York,2\nN,Leeds,3\n", marks: ['1 record says "Total"'] },
])("a row that may be misread is marked: $file", async ({ file, marks }) => {
  const reviews = parseReviews((await draft(fromCsv(Buffer.from(file)))).text.split("\n"));
  expect(reviews.map(({ text }) => text)).toEqual(marks.map((text) => expect.stringContaining(text)));
});
