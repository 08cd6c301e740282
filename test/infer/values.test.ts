import { describe, expect, test } from "vitest";
import { answersTo, columnFile, draftOf, load, times } from "./drafts.js";

const pad = (n) => String(n).padStart(2, "0");
const thousands = (count) => times(count, (i) => `2,${100 + i}`);
/** The first of each month, over so many months. */
const monthly = (count) => times(count, (i) => `${pad((i % 12) + 1)}/01/${1980 + Math.floor(i / 12)}`);

/** The values of the second column, or of all after the first where a draft adds one. */
async function valuesUnder(module, file) {
  const { rows, rejected } = await load(module, file);
  expect(rejected).toEqual([]);
  return rows.map(({ row: _, ...rest }) => Object.values(rest)).map((all) => (all.length > 1 ? all : all[0]));
}

describe("a draft asks, and each answer works", () => {
  // `drafted` and each of `answers` are the first values that load.
  test.each([
    { header: "ICCID", cells: ["8.96529E+19"], asks: /rounded/, drafted: ["8.96529E+19"], answers: [[8.96529e19]] },
    { cells: ["1.23457E+11", "98765432"], asks: /rounded/, drafted: [123457e6], answers: [["1.23457E+11"]] },
    {
      header: "ICD code",
      cells: ["250.10", "250.1"],
      asks: /zero at its end/,
      drafted: ["250.10"],
      answers: [[250.1]],
    },
    { cells: ["250.10", "250.1"], asks: /zero at its end/, drafted: [250.1], answers: [["250.10", "250.1"]] },
    { cells: ["1.000", "4.50", "12.25"], asks: /has three/, drafted: [1], answers: [["1.000"]] },
    { cells: ["$ 937.500", "$ 850"], asks: /thousands/, drafted: ["$ 937.500"], answers: [[937.5], [937500]] },
    { header: "Onset date", cells: ["45730"], asks: /spreadsheet counts/, drafted: [45730], answers: [["2025-03-14"]] },
    {
      header: "Date",
      cells: ["45730.5"],
      asks: /spreadsheet counts/,
      drafted: [45730.5],
      answers: [["2025-03-14T12:00:00"]],
    },
    {
      header: "created",
      cells: ["1741946400"],
      asks: /1970/,
      drafted: [1741946400],
      answers: [["2025-03-14T10:00:00Z"]],
    },
    { cells: ["20250314"], asks: /read as days/, drafted: [20250314], answers: [["2025-03-14"]] },
    {
      cells: ["9999-12-31", "1753-01-01", "?", "2025-03-14"],
      asks: /no date/,
      drafted: ["9999-12-31"],
      answers: [[null, null, null, "2025-03-14"]],
    },
    { cells: ["14/03/2568"], asks: /calendar/, drafted: ["2568-03-14"], answers: [["14/03/2568"]] },
    {
      header: "Date of birth",
      cells: ["14/03/57", "23/10/04"],
      asks: /two-digit/,
      drafted: ["1957-03-14", "2004-10-23"],
      answers: [["1957-03-14", "1904-10-23"]],
    },
    {
      cells: ["25/03/55", "26/11/99"],
      asks: /century/,
      drafted: ["25/03/55"],
      answers: [["1955-03-25"], ["2055-03-25"]],
    },
    {
      cells: ["2025-04-03", "13/03/2025", "2025-11-03"],
      asks: /swapped/,
      drafted: ["2025-04-03", "13/03/2025"],
      answers: [["2025-04-03", "2025-03-13"]],
    },
    {
      cells: ["0.123456789012345678", "-12.50"],
      asks: /would change 1 cell/,
      drafted: ["0.123456789012345678", "-12.50"],
      answers: [[0.12345678901234568, -12.5]],
    },
    {
      cells: ["2025-01-28 16:29:53 CST"],
      asks: /time zone/,
      drafted: ["2025-01-28 16:29:53 CST"],
      answers: [["2025-01-28T16:29:53-06:00"], ["2025-01-28T16:29:53+08:00"]],
    },
    {
      cells: ["5 listopada 2025"],
      asks: /languages/,
      drafted: ["5 listopada 2025"],
      answers: [["2025-11-05"], ["2025-10-05"]],
    },
    { cells: ["NO", "SI"], asks: /may be codes/, drafted: ["NO", "SI"], answers: [[false, true]] },
    { cells: ["A1", "A2", "1.23457E+11"], asks: /rounded/, drafted: ["A1", "A2", "1.23457E+11"], answers: [] },
    { cells: ["N", "N"], asks: /one letter/, drafted: [false], answers: [["N"]] },
    { cells: ["4.50 DR", "9.00 CR"], asks: /DR is taken/, drafted: [-4.5, 9], answers: [[4.5, -9]] },
    { cells: ["4.50", "9.00 CR"], asks: /CR is taken/, drafted: [4.5, -9], answers: [[4.5, 9]] },
  ])("$header $cells", async ({ header, cells, asks, drafted, answers }) => {
    const file = columnFile(cells, { header });
    const module = await draftOf(file);
    const firstOf = async (text, want) => (await valuesUnder(text, file)).slice(0, want?.length);
    expect(await firstOf(module, drafted)).toEqual(drafted);
    expect(await Promise.all(answersTo(module, asks).map((text, i) => firstOf(text, answers[i])))).toEqual(answers);
  });
});

describe("a draft has nothing to ask", () => {
  test.each([
    { why: "measurements", cells: ["1.5E+12", "2.25E-3"], want: [1.5e12, 0.00225] },
    { why: "amounts with a spare zero", cells: ["$250.10", "$250.1"], want: [250.1, 250.1] },
    { why: "weights to the gram", cells: ["1.000", "2.125", "4.50"], want: [1, 2.125, 4.5] },
    { why: "five digits under another header", header: "Salary", cells: ["45730"], want: [45730] },
    { why: "years under a date header", header: "Date", cells: ["2025"], want: [2025] },
    { why: "a real New Year", cells: ["1970-01-01", "1971-06-20"], want: ["1970-01-01", "1971-06-20"] },
    { why: "recent two-digit years", cells: ["25/03/14", "02/04/99"], want: ["2014-03-25", "1999-04-02"] },
    { why: "one date typed as text", cells: ["2025-03-20", "13/03/2025"], want: ["2025-03-20", "2025-03-13"] },
    { why: "a double printed in full", cells: ["0.30000000000000004"], want: [0.30000000000000004] },
    { why: "padded amounts with a comma", cells: ["0012,50"], want: [12.5] },
    {
      why: "a named account",
      header: "Konto",
      cells: [...times(9, "1234567"), "ISK"],
      want: [...times(9, "1234567"), "ISK"],
    },
    { why: "Spanish answers", cells: ["Sí", "No"], want: [true, false] },
    { why: "zero dates with dots", cells: ["14.03.2025", "00.00.0000"], want: ["2025-03-14", null] },
    {
      why: "one ISO date from another system",
      cells: [...times(9, "13/02/2024"), "2024-03-01"],
      want: [...times(9, "2024-02-13"), "2024-03-01"],
    },
    { why: "cars", cells: ["4DR", "2DR"], want: ["4DR", "2DR"] },
    {
      why: "several currencies",
      cells: ["$4.00", "3.50 EUR", "2", ""],
      want: [
        [4, "$"],
        [3.5, "EUR"],
        [2, null],
        [null, null],
      ],
    },
    { why: "the accountant's zero", cells: ["$1.50", "$ -"], want: [1.5, 0] },
    { why: "armoured codes", cells: ["'02134", "'94110"], want: ["02134", "94110"] },
    { why: "armoured amounts", cells: ["'-4.50", "12.00"], want: [-4.5, 12] },
    { why: "formulas for text", cells: ['="00123"', '=""'], want: ["00123", null] },
    { why: "apostrophes of the text", cells: ["'90s", "'tis", "rock"], want: ["'90s", "'tis", "rock"] },
    { why: "an article first", cells: ["den 3 mars 2025", "le 4 mai 2025"], want: ["2025-03-03", "2025-05-04"] },
    { why: "German months", cells: ["3. Mai 2025", "1. Mrz 2025"], want: ["2025-05-03", "2025-03-01"] },
    { why: "Polish months", cells: ["5 listopada 2025", "7 stycznia 2025"], want: ["2025-11-05", "2025-01-07"] },
    { why: "German answers", cells: ["WAHR", "FALSCH"], want: [true, false] },
    { why: "a word that is Danish for true", cells: ["Sand", "Sand"], want: ["Sand", "Sand"] },
    { why: "a zone with one meaning", cells: ["2025-03-28 16:29:53 CET"], want: ["2025-03-28T16:29:53+01:00"] },
    { why: "zero dates", cells: ["2025-03-14", "0000-00-00"], want: ["2025-03-14", null] },
    { why: "a dump's nulls in text", cells: ["Ada", "\\N"], want: ["Ada", null] },
    { why: "a slash for none", cells: ["4.5", "/"], want: [4.5, null] },
    { why: "a timetable", cells: [...times(60, "23:10:00"), "25:10:00"], want: [...times(60, "23:10:00"), "25:10:00"] },
    {
      why: "long references",
      cells: [...times(20, (i) => `${700100 + i}`), "TRF88812"],
      want: [...times(20, (i) => `${700100 + i}`), "TRF88812"],
    },
    {
      why: "eight digits over several months",
      cells: times(5, (i) => `20250${i + 1}14`),
      want: times(5, (i) => `2025-0${i + 1}-14`),
    },
  ])("$why", async ({ header, cells, want }) => {
    const file = columnFile(cells, { header });
    const module = await draftOf(file);
    expect(await valuesUnder(module, file)).toEqual(want);
    expect(module).not.toContain("REVIEW");
  });
});

describe("evidence in proportion", () => {
  test("one cell settles a hundred numbers, and no more", async () => {
    const few = columnFile(["1,25", ...thousands(100)]);
    expect((await valuesUnder(await draftOf(few), few))[1]).toBe(2.1);
    const many = columnFile(["1,25", ...thousands(101)]);
    const module = await draftOf(many);
    expect((await valuesUnder(module, many))[1]).toBe("2,100");
    const [point] = answersTo(module, /too few cells.*"1,25" \(line 2\)/);
    expect((await valuesUnder(point, columnFile(thousands(101))))[0]).toBe(2100);
  });

  test("one day-first typo does not flip monthly dates", async () => {
    const file = columnFile(["25/01/1979", ...monthly(240)]);
    const [, monthFirst] = answersTo(await draftOf(file), /too few cells/);
    expect((await valuesUnder(monthFirst, columnFile(monthly(240))))[1]).toBe("1980-02-01");
  });

  test("a lent order is said, with the other one as its answer", async () => {
    const file = "Sent,Due\n01/02/2025,25/02/2025\n";
    const module = await draftOf(file);
    expect((await load(module, file)).rows[0].sent).toBe("2025-02-01");
    expect((await load(answersTo(module, /taken from "Due"/)[0], file)).rows[0].sent).toBe("2025-01-02");
  });

  test.each([
    { file: 'Rate,Fee,Net\n1.234,"0,5",2.5\n', field: "rate" },
    { file: "Sent,Due,Paid\n01.02.2025,03.25.2025,25.03.2025\n", field: "sent" },
  ])("the usual spelling is asked for where the file shows both: $field", async ({ file, field }) => {
    const module = await draftOf(file);
    expect(module).toContain(`${field}: z.string()`);
    expect((await load(module, file)).rejected).toEqual([]);
    for (const answered of answersTo(module, /stays text/)) expect((await load(answered, file)).rejected).toEqual([]);
  });
});

test("a long number in JSON is drafted exact", async () => {
  const file = '{"amount":0.123456789012345678901}\n{"amount":2}\n';
  const module = await draftOf(file, "a.jsonl");
  expect(module).toContain('"0.123456789012345678901" (line 1)');
  const { rows } = await load(module, file, "a.jsonl");
  expect(rows).toEqual([{ amount: "0.123456789012345678901" }, { amount: "2" }]);
});

test("a few amounts with the other decimal mark are quarantined, and the rest stay amounts", async () => {
  const file = columnFile([...times(6, "1,50"), "2.25", "3.75"]);
  expect(await load(await draftOf(file), file)).toMatchObject({ rows: { 0: { value: 1.5 } }, rejected: [8, 9] });
});
