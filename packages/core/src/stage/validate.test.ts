import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { concat, defineTable, fromFile, fromRecords, pipeline, pivotLong } from "../index.js";
import { batched, csv, numbered, trial } from "./testing/trial.js";

const validated = (text, table, answers?) => pipeline(csv(text)).validate(table, answers);
const Stock = z.object({ sku: z.string(), site: z.string(), count: z.int() });

test("a rule across fields names the column that its path gives", async () => {
  const Stay = z
    .object({ from: z.iso.date(), to: z.iso.date() })
    .refine(({ from, to }) => from < to, { path: ["to"], error: "Must follow from", params: { code: "backwards" } });
  const { entries } = await trial(validated("From,To\n2025-01-01,2025-01-02\n2025-01-05,2025-01-02\n", Stay));
  expect(entries).toMatchObject([{ _line: 3, _errors: [{ code: "backwards", column: "To", value: "2025-01-02" }] }]);
});

test("a forbidden column stops the run", async () => {
  const run = trial(validated("sku,site,count,SSN\na,x,1,2\n", defineTable(Stock, { forbidden: ["ssn"] })));
  await expect(run).rejects.toMatchObject({ code: "forbidden_column" });
});

test("notInFuture follows the run's clock", async () => {
  const days = defineTable(z.object({ n: z.int(), day: z.iso.date() }), { columns: { day: { notInFuture: true } } });
  const clock = () => new Date("2020-06-01T08:00:00Z");
  const { faults } = await trial(validated("n,day\n1,2020-06-01\n2,2020-06-02\n", days), { clock });
  expect(faults).toEqual(["3 in_the_future"]);
});

test("a Table's warning is counted, and the row passes", async () => {
  const stock = defineTable(Stock, { warnings: [{ code: "none", test: ({ count }) => count > 0, message: "None." }] });
  const { report } = await trial(validated("sku,site,count\na,x,0\nb,x,1\n", stock));
  expect(report).toMatchObject({ accepted: 2, warnings: [{ code: "none", count: 1, examples: [{ line: 2 }] }] });
});

describe("unique", () => {
  test("the later record is rejected, and names the first good one", async () => {
    const text = "sku,site,count\na,x,bad\na,x,1\nb,x,1\na,y,2\n";
    const { entries, faults } = await trial(validated(text, defineTable(Stock, { unique: "sku" })));
    expect(faults).toEqual(["2 invalid_number", "5 duplicate"]);
    expect(entries[1]._errors[0].message).toBe('"a" is already on line 3.');
  });

  test("the parts of a composite key cannot run together", async () => {
    const text = 'sku,site,count\nab,c,1\na,bc,1\n"a,b",c,1\na,"b,c",1\nab,c,2\n';
    const { faults } = await trial(validated(text, defineTable(Stock, { unique: ["sku", "site"] })));
    expect(faults).toEqual(["6 duplicate"]);
  });

  test("under concat, keys are shared by one Table and not by two", async () => {
    const [ours, theirs] = [0, 1].map(() => defineTable(Stock, { unique: "sku" }));
    const file = (name, table) => pipeline(csv("sku,site,count\na,x,1\n", name)).validate(table);
    const { entries } = await trial(concat(file("1.csv", ours), file("2.csv", theirs), file("3.csv", ours)));
    expect(entries).toMatchObject([{ _source: "3.csv", _errors: [{ message: '"a" is already on line 2 of 1.csv.' }] }]);
  });
});

describe("references", () => {
  const text = "sku,site,count\na,x,1\nb,q,1\n";

  test.each([
    { kind: "a list", site: () => ["x", "y"] },
    { kind: "a Set", site: () => new Set(["x"]) },
    { kind: "an iterator", site: () => new Map([["x", 1]]).keys() },
    { kind: "another file", site: () => ({ source: csv("Code;City\nx;Oslo\ny;Rome\n"), column: "Code" }) },
  ])("to $kind hold on every run", async ({ site }) => {
    const stock = defineTable(Stock, { references: { site: site() } });
    expect((await trial(validated(text, stock))).faults).toEqual(["3 unknown_reference"]);
    expect((await trial(validated(text, stock))).faults).toEqual(["3 unknown_reference"]);
  });

  test("to a file that is not there fail the run", async () => {
    const stock = defineTable(Stock, { references: { site: { source: fromFile("absent.csv"), column: "Code" } } });
    await expect(trial(validated(text, stock))).rejects.toMatchObject({ code: "file_not_found" });
  });
});

describe.each([
  { kind: "an async function", wrap: (test) => async (n) => test(n) },
  { kind: "a function that returns a promise", wrap: (test) => (n) => test(n) },
])("a refinement that is $kind", ({ wrap }) => {
  test("keeps the order of rows and of keys, and a throw costs one record", async () => {
    const known = async (n) => {
      await sleep(5 - n);
      if (n === 3) throw new Error("down");
      return n !== 2;
    };
    const table = defineTable(z.object({ n: z.int().refine(wrap(known)), k: z.int() }), { unique: "k" });
    const records = numbered(5).map(({ n }) => ({ n, k: Math.min(n, 4) }));
    const { rows, faults } = await trial(pipeline(batched(records, 5)).validate(table));
    expect(rows.map(({ n }) => n)).toEqual([1, 4]);
    expect(faults).toEqual(["2 custom", "3 stage_threw", "5 duplicate"]);
  });
});

test("a discriminated union reads each record by its own member", async () => {
  const Event = z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("sale"), amount: z.number() }),
    z.object({ kind: z.literal("note"), text: z.string() }),
  ]);
  const { rows, entries } = await trial(validated("kind,amount,text\nsale,1.5,\nnote,,007\nsale,,\nlost,,x\n", Event));
  expect(rows).toEqual([
    { kind: "sale", amount: 1.5 },
    { kind: "note", text: "007" },
  ]);
  expect(entries.map(({ _errors: [{ column }] }) => column)).toEqual(["amount", "kind"]);
});

describe("pivotLong", () => {
  const Wide = z.object({ shop: z.string().min(2), jan: z.int(), feb: z.int().nullable() });
  const long = pivotLong(Wide, { keep: ["shop"], namesTo: "month", valuesTo: "sold" });

  test("a bad cell costs that cell, and a bad identifier the record, once", async () => {
    const { rows, entries, report } = await trial(validated("shop,jan,feb\naa,1,\nbb,x,2\nc,3,4\n", long));
    expect(rows).toEqual([
      { shop: "aa", month: "jan", sold: 1 },
      { shop: "aa", month: "feb", sold: null },
      { shop: "bb", month: "feb", sold: 2 },
    ]);
    expect(entries.map(({ _line, _errors, _parts }) => [_line, _errors.length, _parts])).toEqual([
      [3, 1, ["jan"]],
      [4, 1, undefined],
    ]);
    expect(report).toMatchObject({ accepted: 1, rejected: 2, written: 3 });
  });

  test("a later stage can reject one of a record's rows", async () => {
    const rows = validated("shop,jan,feb\naa,1,200\n", long).check("large", ({ sold }) => sold < 100);
    expect((await trial(rows)).entries).toMatchObject([{ _stage: "check:large", _parts: ["feb"] }]);
  });
});

describe("other people's columns", () => {
  const Payment = z.object({ payee: z.string(), day: z.iso.date(), amount: z.number() });
  const payments = defineTable(Payment);
  const text = 'Payee name;Day;Amount\nAcme;03/04/2025;"1,250"\nBolt;05/06/2025;"2,500"\n';

  test("what has two meanings is refused, inspect asks about it, and the answers settle it", async () => {
    const headers = { payee: "Payee name" };
    await expect(trial(validated(text, payments))).rejects.toMatchObject({ code: "missing_column" });
    await expect(trial(validated(text, payments, { headers }))).rejects.toThrow(/03\/04\/2025/);

    const seen = await payments.inspect(csv(text));
    expect(JSON.parse(JSON.stringify(seen))).toEqual(seen);
    expect(seen.mapping[0]).toMatchObject({ field: "payee", header: null, suggestion: "Payee name" });
    expect(seen.ambiguities.map(({ option }) => option)).toEqual(["dateOrder", "decimal"]);

    const { rows } = await trial(validated(text, payments, { headers, dateOrder: "dmy", decimal: { amount: "," } }));
    expect(rows[0]).toEqual({ payee: "Acme", day: "2025-04-03", amount: 1.25 });
  });

  test("inspect reads only the head, and closes the Source", async () => {
    const source = batched("endless", 50);
    await defineTable(z.object({ n: z.int() })).inspect(source);
    expect(source).toMatchObject({ given: 50, closed: true });
  });

  test("a record gives the same result alone as in a pipeline", async () => {
    const [good, bad] = ["1.5", "x"].map((amount) => ({ Payee: " Acme ", Day: "2025-04-03", Amount: amount }));
    const { rows, entries } = await trial(pipeline(fromRecords([good, bad])).validate(payments));
    expect(payments.safeParse(good)).toEqual({ success: true, data: rows[0] });
    expect(payments.safeParse(bad)).toMatchObject({ success: false, errors: entries[0]._errors });
  });
});

test("a record that ends far short of a wide Table gets one error, and one a little short gets one for each cell", async () => {
  const keys = Array.from({ length: 300 }, (_, i) => `c${i}`);
  const Wide = z.object(Object.fromEntries(keys.map((key) => [key, z.int()])));
  const lines = [300, 3, 298, 300, 300].map((width, i) => Array(width).fill(i).join());
  const { rows, entries } = await trial(pipeline(csv(`${keys}\n${lines.join("\n")}\n`)).validate(Wide));
  expect(rows.map((row) => row.c299)).toEqual([0, 3, 4]);
  expect(entries.map((entry) => entry._errors)).toMatchObject([
    [{ code: "required", column: "c3", message: "The record ends before this column, and lacks 297 required cells." }],
    [{ column: "c298" }, { column: "c299" }],
  ]);
});
