import {
  decimal,
  defineTable,
  fromCsv,
  fromFile,
  fromRecords,
  pipeline,
  toArray,
  toJsonl,
  toNowhere,
} from "@intake/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { folderWith } from "../support/index.js";

const Payment = z.object({ id: z.int(), who: z.string(), amount: z.number().max(1000) });
const tableWith = (rules, options = {}, schema = Payment) => defineTable(schema, { expect: rules, ...options });
const fileOf = (amounts, ...closing) =>
  ["id,who,amount", ...amounts.map((amount, i) => `${i + 1},ann,${amount}`), ...closing, ""].join("\n");

/** The report, of a failed run too. */
function dryRun(source, table, options = {}) {
  const from = typeof source === "string" ? fromCsv(Buffer.from(source)) : source;
  const job = pipeline(from).validate(table).to(toNowhere());
  return job.run({ quarantine: toNowhere(), ...options }).catch((error) => ({ ...error.report, error }));
}
const rulesOf = ({ unmet = [], error }) =>
  error && unmet.length === 0 ? error.message : unmet.map(({ rule }) => rule);

test.each([
  [2, ["min"]],
  [3, []],
  [4, []],
  [5, ["max"]],
  [0, ["min"]],
])("%i records, where 3 to 4 are expected, break %j", async (count, rules) => {
  const report = await dryRun(fileOf(Array(count).fill("1.50")), tableWith({ records: { min: 3, max: 4 } }));
  expect(rulesOf(report)).toEqual(rules);
});

test("rejected records count, a Source with no batch has none, and each file is judged by itself", async () => {
  const table = tableWith({ records: { min: 2, max: 2 } });
  expect(rulesOf(await dryRun(fileOf([1, "x"]), table))).toEqual([]);
  expect(rulesOf(await dryRun(fromRecords([]), table))).toEqual(["min"]);
  const { at } = folderWith({ "a.csv": fileOf([1, 2]), "b.csv": fileOf([1]), "c.csv": fileOf([1, 2]) });
  expect((await dryRun(fromFile(at("*.csv")), table)).unmet).toMatchObject([
    { source: at("b.csv"), expected: "2", found: "1" },
  ]);
});

const FIVE = ["0.10", "0.20", "10.00", "-3.25", "7"];
test.each([
  ["a total that agrees", fileOf(FIVE, "Total,,14.05"), []],
  ["one with a note below it", fileOf(FIVE, "Total,,14.05", "", "End of report"), []],
  ["subtotals above it", fileOf(FIVE, "Subtotal,,14.05", "6,bo,1", "7,bo,2", "Subtotal,,3", "Total,,17.05"), []],
  ["a spreadsheet's noise", fileOf(FIVE, "Total,,14.050000000000002"), []],
  ["a total that is a cent off", fileOf(FIVE, "Total,,14.06"), ["total"]],
  ["no total", fileOf(FIVE), ["no_total"]],
  ["only a subtotal, far above the end", fileOf(FIVE, "Subtotal,,14.05", "6,bo,0"), ["no_total"]],
])("%s", async (_, text, rules) => {
  const report = await dryRun(text, tableWith({ totals: ["amount"] }));
  expect(rulesOf(report)).toEqual(rules);
  if (rules.length === 0) expect(report).toMatchObject({ rejected: 0, read: report.accepted });
});

test("a total that agrees is listed as skipped, and without expect it stays a rejection", async () => {
  const text = fileOf(FIVE, "Total,,14.05");
  const { skipped, skippedLines } = await dryRun(text, tableWith({ totals: ["amount"] }));
  expect([skipped, skippedLines]).toEqual([1, [{ source: "input", from: 7, to: 7, reason: "total" }]]);
  expect(await dryRun(text, Payment)).toMatchObject({ rejected: 1 });
});

test("a rejected record is in the sum if its cell can be read, and the message says when one cannot", async () => {
  const table = tableWith({ totals: ["amount"] });
  expect(await dryRun(fileOf([1, 2, 3, '"5,000.50"'], "Total,,5006.50"), table)).toMatchObject({
    rejected: 1,
    accepted: 3,
  });
  const { error } = await dryRun(fileOf([1, 2, 3, "4o"], "Total,,46"), table);
  expect(error.message).toContain('the total of "amount" on line 6 is 46, but the records add up to 6. 1 cell');
});

test("a trailer's count must be there and agree", async () => {
  const table = tableWith({ totals: "count" });
  expect(await dryRun(fileOf(FIVE, "Records: 5"), table)).toMatchObject({ read: 5, rejected: 0 });
  expect((await dryRun(fileOf(FIVE, "Records: 6"), table)).unmet).toMatchObject([
    { rule: "count", line: 7, expected: "6" },
  ]);
  expect(rulesOf(await dryRun(fileOf(FIVE), table))).toEqual(["no_count"]);
});

test("a sensitive column's sums are in no message or report", async () => {
  const table = tableWith({ totals: ["amount"] }, { columns: { amount: { sensitive: true } } });
  const { error, ...report } = await dryRun(fileOf(["123.45"], "Total,,123.46"), table);
  expect(rulesOf(report)).toEqual(["total"]);
  expect(error.message + JSON.stringify(report)).not.toMatch(/123\.4/);
});

test("sums are exact in every spelling, from the bytes as from the decoder", async () => {
  const amounts = fc.array(fc.tuple(fc.bigInt({ min: -(10n ** 20n), max: 10n ** 20n }), fc.nat(19), fc.nat(6)), {
    minLength: 4,
  });
  const exact = fc.asyncProperty(amounts, fc.boolean(), async (parts, comma) => {
    const spell = (units, places) => {
      const digits = String(units < 0 ? -units : units).padStart(places + 1, "0");
      const cut = digits.length - places;
      return `"${units < 0 ? "-" : ""}${digits.slice(0, cut)}${places ? (comma ? "," : ".") + digits.slice(cut) : ""}"`;
    };
    const values = parts.map(([units, drop, places]) => [units / 10n ** BigInt(drop), places]);
    const sum = values.reduce((all, [units, places]) => all + units * 10n ** BigInt(18 - places), 0n);
    const columns = { amount: { decimal: comma ? "," : "." } };
    const table = tableWith({ totals: ["amount"] }, { columns }, Payment.extend({ amount: decimal() }));
    const run = (total) =>
      dryRun(
        fileOf(
          values.map(([units, places]) => spell(units, places)),
          `Total,,${spell(total, 18)}`,
        ),
        table,
      );
    expect([rulesOf(await run(sum)), rulesOf(await run(sum + 1n))]).toEqual([[], ["total"]]);
  });
  await fc.assert(exact, { seed: 16, numRuns: 60 });
});

const LONG = Array.from({ length: 30_000 }, (_, i) => ((i % 977) + 0.25).toFixed(2));
const LONG_TOTAL = LONG.reduce((sum, it) => sum + Number(it), 0);

test("threads come to the same verdict, and the same record of loads", async () => {
  const schema = `import { defineTable } from "intake"; import { z } from "zod";
    export default defineTable(z.object({ id: z.int(), who: z.string(), amount: z.number() }), { expect: { totals: ["amount"], change: "9%" } });`;
  const folder = folderWith({
    "s.mjs": schema,
    "good.csv": fileOf(LONG, `Total,,${LONG_TOTAL}`),
    "bad.csv": fileOf(LONG, "Total,,1"),
  });
  const run = (file, threads) =>
    folder.intake(["run", file, "-s", "s.mjs", "-o", "out.jsonl", "--threads", threads, "--history", "loads.jsonl"], {
      env: { INTAKE_SHARD_BYTES: "40000" },
    });
  for (const threads of ["1", "2"]) expect((await run("good.csv", threads)).code).toBe(0);
  const [one, two] = folder.jsonl("loads.jsonl").map(({ time: _, ...load }) => load);
  expect([two, one.files[0].records, one.files[0].sha256.length]).toEqual([one, 30_000, 64]);
  expect((await run("bad.csv", "2")).stderr).toContain(`on line 30002 is 1, but the records add up to ${LONG_TOTAL}.`);
});

test("a resumed run has the sum of the records before its checkpoint", async () => {
  const { at, has } = folderWith({ "in.csv": fileOf([...LONG, ...LONG], `Total,,${2 * LONG_TOTAL}`) });
  const stop = new AbortController();
  const job = pipeline(fromFile(at("in.csv")))
    .validate(tableWith({ totals: ["amount"] }))
    .filter(async ({ id }) => {
      if (id === 55_000 && !stop.signal.aborted) {
        await expect.poll(() => has("mark")).toBe(true);
        stop.abort();
      }
      return true;
    })
    .to(toJsonl(at("out.jsonl")));
  const checkpoint = { path: at("mark"), everyBytes: 1 };
  await expect(job.run({ checkpoint, signal: stop.signal })).rejects.toMatchObject({ code: "aborted" });
  let before = 0;
  const report = await job.run({
    checkpoint: { ...checkpoint, resume: true, onResume: ({ read }) => (before = read) },
  });
  expect([before > 0, report.written, report.inputs[0].sha256.length]).toEqual([true, 60_000, 64]);
});

test("change lets the first load pass, and then holds the count and each quantity near the recent loads", async () => {
  const { at, jsonl } = folderWith();
  const table = tableWith({ change: "25%" });
  const day = (count, amount, firstId = 1) =>
    `id,who,amount\n${Array.from({ length: count }, (_, i) => `${firstId + i},ann,${amount}\n`).join("")}`;
  const load = async (text, options = {}) =>
    rulesOf(await dryRun(text, table, { history: at("loads.jsonl"), ...options }));
  expect(await load(day(100, 5))).toEqual([]);
  expect(await load(day(110, 6, 90_000))).toEqual([]);
  expect(await load(day(60, 5))).toEqual(["change_records"]);
  expect(await load(day(100, 500))).toEqual(["change_size"]);
  expect(await load(day(100, 0))).toEqual(["change_size"]);
  expect(await load(day(100, 500), { force: true })).toEqual([]);
  expect([await load(day(100, 510)), await load(day(100, 50))]).toEqual([[], ["change_size"]]);
  expect(await load(day(9, 5), { history: undefined, compareWith: at("loads.jsonl") })).toContain("change_records");
  expect(jsonl("loads.jsonl").map(({ files }) => files[0].sizes)).toEqual(
    [5, 6, 500, 510].map((amount) => ({ amount: expect.closeTo(amount, 0) })),
  );
});

test("change by field looks at nothing else, keeps nothing of a sensitive column, and warns where it has no history", async () => {
  const { at, read } = folderWith();
  const history = at("loads.jsonl");
  const onlyAmount = tableWith({ change: { amount: "10%" } });
  await dryRun(fileOf([5]), onlyAmount, { history });
  expect(rulesOf(await dryRun(fileOf([5, 5, 5]), onlyAmount, { history }))).toEqual([]);
  await dryRun(fileOf([777.7]), tableWith({ change: "900%" }, { columns: { amount: { sensitive: true } } }), {
    history,
  });
  expect(JSON.parse(read("loads.jsonl").trim().split("\n")[2]).files[0].sizes).toEqual({});
  expect((await dryRun(fileOf([5]), onlyAmount)).warnings).toMatchObject([{ code: "no_history" }]);
});

test("a failed expectation publishes nothing", async () => {
  const [rows, quarantine] = [toArray(), toArray()];
  const job = pipeline(fromCsv(Buffer.from(fileOf([1, "x"]))))
    .validate(tableWith({ records: { min: 9 } }))
    .to(rows);
  await expect(job.run({ quarantine })).rejects.toMatchObject({ code: "unexpected_delivery" });
  expect([rows.rows, quarantine.rows]).toEqual([[], []]);
});
