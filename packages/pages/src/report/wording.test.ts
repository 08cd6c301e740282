// The page picks its facts out of core's and zod's messages, so these run the real ones.
import { defineTable, fromCsv, fromFile, pipeline, toArray } from "@intake/core";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { RejectedLines } from "./rejected-lines.js";
import { reportPage } from "./report-page.js";

const FOR_PROGRAMMERS =
  /\bTable\b|\bz\.|zod|--[a-z]|JavaScript|quarantine|Invalid (?:input|string)|expected (?:number|string)/;

const textOf = (page) =>
  page
    .replace(/^.*<body>|<\/?(?:bdi|code|i|span)\b[^>]*>/gs, "")
    .replace(/<[^>]+>/g, " ")
    .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))
    .replace(/\s+/g, " ");

async function pageOf(job, options = {}) {
  const rejected = new RejectedLines();
  const page = await job.run({ quarantine: toArray(), onRejected: rejected.add, maxInvalid: "100%", ...options }).then(
    (report) => reportPage(report, { rejected }),
    (failure) => reportPage(failure.report, { rejected, failure }),
  );
  return textOf(page);
}

const jobOf = (table, content, name = "/srv/inbox/in.csv") =>
  pipeline(fromFile(Buffer.from(content), { name }))
    .validate(table)
    .to(toArray());

test.each([
  { type: z.int(), cell: "", says: "A value is missing once Fill in this column on every line. Line 2" },
  { type: z.int(), cell: "abc", says: "Not a number" },
  { type: z.int(), cell: "007", says: "A number starts with a zero" },
  { type: z.int(), cell: "12345678901234567890", says: "Too many digits" },
  { type: z.number(), options: {}, cell: "$5", says: "It is in $, but the column has no unit. Use" },
  { type: z.number(), options: { unit: "€" }, cell: "$5", says: "It is in $, but the column is in €." },
  { type: z.number().positive(), cell: "-1.5", says: "It must be more than 0." },
  { type: z.int().max(9), cell: "10", says: "It must be at most 9." },
  { type: z.int().multipleOf(5), cell: "7", says: "It must be a multiple of 5." },
  { type: z.string().length(2), cell: "abc", says: "It must have exactly 2 characters." },
  { type: z.string().max(1), cell: 'a": b', says: "It must have at most 1 character." },
  { type: z.string().regex(/^\d{5}$/), cell: "12", says: "It must be exactly 5 digits." },
  { type: z.string().startsWith("A"), cell: "B", says: 'It must start with "A".' },
  { type: z.url(), cell: "nowhere", says: "It must be a valid web address." },
  { type: z.enum(["a", "b"]), cell: "c", says: 'It must be one of "a", "b".' },
  { type: z.iso.date(), cell: "2025-01-02 10:30", says: "It has a time of day." },
  { type: z.iso.datetime(), cell: "2025-01-02 10:30", says: "It has no time zone." },
  { type: z.iso.date(), options: { notInFuture: true }, cell: "2999-01-01", says: "A date is in the future" },
  { type: z.string().refine(() => false, "Use a code from the price list"), cell: "x", says: "from the price list." },
  { type: z.string().refine(() => false), cell: "x", says: "Breaks a rule once Found" },
  { type: z.string().refine(() => false, { params: { code: "sold_out" } }), cell: "x", says: "Sold out" },
  {
    type: z.string().refine((it) => it.ledger.zod),
    cell: "x",
    says: "Could not be processed once The file may be right",
  },
])("$cell is explained as $says", async ({ type, options, cell, says }) => {
  const table = defineTable(z.object({ id: z.int(), value: type }), { columns: options && { value: options } });
  const text = await pageOf(jobOf(table, `id,value\n1,"${cell.replaceAll('"', '""')}"\n`));
  expect(text).toContain(says);
  expect(text).not.toMatch(FOR_PROGRAMMERS);
});

const Row = z.object({ id: z.int(), day: z.iso.date() });
const GOOD = "id,day\n1,2025-01-01\n2,2025-01-02\n";

test.each([
  { file: `${GOOD}3,2025-01-03,x\n`, says: "It has 3 cells, and the header has 2." },
  { file: `${GOOD}3,"2025-01-03\n`, says: "A quotation mark is never closed" },
  { file: `${GOOD}1,2025-01-03\n`, options: { unique: "id" }, says: "It is already on line 2." },
  { file: "id,day,note\n1,2025-01-01,x\n", says: "No record was rejected for these. note An unexpected column" },
  { file: "id,when\n1,2025-01-01\n", says: 'A required column is missing Where: line 1. Not found: "day".' },
  { file: "id,day,ssn\n1,2025-01-01,x\n", options: { forbidden: ["ssn"] }, says: 'The column is "ssn".' },
  { file: "id,day,x\n1,2025-01-01,x\n", options: { extraColumns: "error" }, says: 'The column is "x".' },
  { file: "id,day\n1,01/02/2025\n", says: 'more than one way. For example: "01/02/2025" on line 2.' },
  {
    file: "id,day\n1,01/13/2025\n2,01/02/2025\n",
    options: { columns: { day: { format: "DD/MM/YYYY" } } },
    says: 'Column "day": dates must have the day first. For example: "01/13/2025"',
  },
  { file: "", says: "The file is empty" },
  { file: "%PDF-1.7\n", says: "It is a PDF, not a table." },
  { file: Buffer.from(`\ufeff${GOOD}`, "utf16le"), says: "Save the file as UTF-8" },
  { file: `${GOOD}x,2025-01-03\n`, run: { maxInvalid: "0.5%" }, says: "The most that is allowed is 0.5%." },
  { file: "id,day\nx,2025-01-03\n", run: { maxInvalid: undefined }, says: "Every record has a problem" },
])("a fault of a record or file is explained as $says", async ({ file, options, run, says }) => {
  const text = await pageOf(jobOf(defineTable(Row, options), file), run);
  expect(text).toContain(says);
  expect(text).toContain("Data check in.csv");
  expect(text).not.toMatch(FOR_PROGRAMMERS);
  expect(text).not.toContain("inbox");
});

test("a file's name is not cut where it reads like a message", async () => {
  const text = await pageOf(jobOf(Row, "id\n1\n", "this is it: v2.final.csv"));
  expect(text).toMatch(/Data check this is it: v2\.final\.csv The delivery .* Where: line 1\./);
});

test("a failure on the receiving side blames no file, and shows none of its message", async () => {
  const broken = { open: () => Promise.reject(new Error("db.internal refused the user etl")) };
  const text = await pageOf(
    pipeline(fromCsv(Buffer.from(GOOD)))
      .validate(Row)
      .to(broken),
  );
  expect(text).toContain("no sign of a fault in the file");
  expect(text).not.toMatch(/db\.internal|etl/);
});

test("lines are grouped by value, and a cause lists its first 1,000", async () => {
  const lines = Array.from({ length: 1200 }, (_, i) => `${i % 2 ? "odd" : "even"},2025-01-01\n`);
  const text = await pageOf(jobOf(Row, `${GOOD}${lines.join("")}3,never\n`));
  expect(text).toMatch(/even 4, 6, 8,.* 1000, 1002 odd 5, 7,.* 1003 200 more are not listed\./);
  expect(text).toContain("never 1204");
});

test("past 10,000 places in all, a cause still has the report's examples", async () => {
  const keys = [..."abcdefghijk"];
  const Wide = z.object(Object.fromEntries(keys.map((key) => [key, z.int()])));
  const early = `${"x,".repeat(10)}1\n`.repeat(1000);
  const text = await pageOf(jobOf(Wide, `${keys}\n${early}${`${"1,".repeat(10)}late\n`.repeat(5)}`));
  expect(text).toContain("late 1002, 1003, 1004 2 more are not listed.");
});

test("a workbook's lines are called its rows", async () => {
  const report = await jobOf(z.object({ n: z.int() }), "n\n1\n").run();
  const page = textOf(reportPage(report, { files: ["prices.xlsx"] }));
  expect(page).toContain("a line is the number of a row");
  expect(page).not.toContain("text editor");
});

const times = (length, make) => Array.from({ length }, (_, i) => make(i)).join("");

test.each([undefined, 10])(
  "misspelt columns are all named, and no record passes (maxInvalid %s)",
  async (maxInvalid) => {
    const dayFirst = { format: "DD/MM/YYYY" };
    const table = defineTable(z.object({ id: z.int(), sent: z.iso.date(), paid: z.iso.date() }), {
      columns: { sent: dayFirst, paid: dayFirst },
    });
    const lines = times(56, (i) => `${i === 5 ? "x" : i},03/${(i % 28) + 1}/2025,04/${(i % 28) + 1}/2025\n`);
    const text = await pageOf(jobOf(table, `id,sent,paid\n${lines}`), { maxInvalid });
    expect(text).toMatch(
      /"sent": dates must have the day first. For example: "03\/13\/2025".* "paid": .*"04\/13\/2025"/,
    );
    expect(text).toContain("Every cell of these columns must change");
    expect(text).toContain("Passed 0");
    expect(text).toContain("Other problems id Not a number");
    expect(text).not.toContain("03/14/2025");
  },
);

test.each([
  { file: "id,day\n", says: "There are no records The file has column names, and nothing below them" },
  { file: "1,2025-01-01\n2,2025-01-02\n3,2025-01-03\n", says: "Start the file with one line that names the columns" },
  { file: "id,day\nTotal,\n", says: "The file has a totals line, and no records above it" },
  { file: `${GOOD}Total,\n`, says: "Nothing needs correcting. Records read 3" },
  { file: `Orders of May\n\n${GOOD}`, says: "Lines Why 1 A title above the table 2 Empty" },
])("$says", async ({ file, says }) => {
  expect(await pageOf(jobOf(Row, file), { maxInvalid: undefined })).toContain(says);
});

test("each rule of expect that fails is explained", async () => {
  const Sale = z.object({ item: z.string(), amount: z.number() });
  const table = defineTable(Sale, { expect: { records: { min: 9 }, totals: ["amount"] } });
  const sales = `item,amount\n${times(5, (i) => `item ${i},10.50\n`)}`;
  const text = await pageOf(jobOf(table, `${sales}Total,60.00\n`));
  expect(text).toContain("It has 5 records, and at least 9 are expected.");
  expect(text).toMatch(/Its total for "amount" says 60(\.00)?, but the records add up to 52\.50?\./);
  expect(text).not.toMatch(FOR_PROGRAMMERS);
  expect(await pageOf(jobOf(table, sales))).toContain('does not end with its total for "amount"');
  const unread = await pageOf(jobOf(table, `${sales}item 6,7.5o\nTotal,60.00\n`));
  expect(unread).toContain('1 cell of "amount" could not be read as a number, and is not in that sum.');
});

describe("lines that are no records", () => {
  const Part = z.object({ name: z.string(), pack: z.int(), price: z.number() });
  const parts = "name,pack,price\nBolt,1,2.50\nNut,2,1.25\n";

  test("are counted as the command counts them, and need no correction", async () => {
    const text = await pageOf(jobOf(Part, `${parts}Total,,3.75\n`));
    expect(text).toContain("1 line was left out as a total or a note. Nothing needs correcting.");
    expect(text).toMatch(/Records read 3 .*Rejected 1|3 Records read .*1 Rejected/);
  });

  test.each([`${parts}TOOLS,,\nSaw,1,9.00\n`, `${parts}\nLarge blue garden hose with brass fittings,,\n`])(
    "are not told from an incomplete one: %j",
    async (file) => {
      const text = await pageOf(jobOf(Part, file));
      expect(text).toContain("If it is a record, complete it. If it is a heading or a note");
      expect(text).not.toMatch(/Fill in|not a record/i);
    },
  );

  test.each([{ maxInvalid: 0 }, { quarantine: undefined }])(
    "are no reason to refuse a file, under %j",
    async (options) => {
      const text = await pageOf(jobOf(Part, `${parts}Total,,3.75\n`), options);
      expect(text).toContain("This is no sign of a fault in the file.");
      expect(text).not.toMatch(/not accepted|send .* again/i);
    },
  );
});

test("every column that has a contradicted pin is named", async () => {
  const day = { format: "DD/MM/YYYY" };
  const table = defineTable(z.object({ from: z.iso.date(), to: z.iso.date() }), { columns: { from: day, to: day } });
  expect(await pageOf(jobOf(table, "from,to\n03/25/2025,04/01/2025\n03/26/2025,04/02/2025\n"))).toMatch(/"from".*"to"/);
});

test("a schema's own message is shown, and Intake's advice to the programmer is not", async () => {
  const table = z.object({ id: z.int(), size: z.number({ error: "Give the size in litres" }) });
  expect(await pageOf(jobOf(table, "id,size\n1,big\n"))).toContain("Give the size in litres.");
});

test("the page speaks another language, or a team's own words", async () => {
  const report = await jobOf(Row, `${GOOD}x,2025-01-03\n`).run({ quarantine: toArray() });
  const german = reportPage(report, { language: "de" });
  expect(german).toContain('<html lang="de">');
  expect(textOf(german)).toContain("1 von 3 Datensätzen wurde abgelehnt");
  const dutch = { language: "nl", messages: { causes: { invalid_number: ["Geen getal"] } } };
  expect(textOf(reportPage(report, dutch))).toMatch(/was rejected.* Geen getal/);
});
