import { expect, test } from "vitest";
import { z } from "zod";
import { defineTable, pipeline, toArray } from "../index.js";
import { csv, trial } from "../stage/testing/trial.js";

test("a sensitive cell is hidden in its decoded spelling too", async () => {
  const people = defineTable(z.object({ born: z.iso.date() }), { columns: { born: { sensitive: true } } });
  const rows = pipeline(csv("born\n24/03/1980\n25/03/1980\n")).validate(people);
  const { report } = await trial(rows.enrich("age", { by: ({ born }) => born, from: { "1980-03-25": 45 } }));
  expect(report.errors[0].examples).toMatchObject([{ value: "***", message: 'There is no age for "***".' }]);
});

test("a sensitive number is hidden however many places a message gives it, and other numbers stay", async () => {
  const staff = defineTable(z.object({ pay: z.number() }), { columns: { pay: { sensitive: true } } });
  const rows = pipeline(csv("pay\n950.5\n20\n")).validate(staff);
  const refuse = ({ pay }) => {
    if (pay > 900) throw new Error(`${pay.toFixed(2)} is over 900.00`);
    return { pay };
  };
  const { report } = await trial(rows.map(refuse));
  expect(report.errors[0].examples[0].message).toContain("*** is over 900.00");
});

const HEADERS = ["id", "status", "age", "secret", "city"];

function errorsOf(secret, line, refine = (type) => type) {
  const shape = { id: z.int(), status: z.enum(["open", "paid", "void"]), age: z.int().min(100, "Give 100 or more") };
  const table = defineTable(refine(z.object({ ...shape, secret, city: z.string().nullable() })), {
    columns: { secret: { sensitive: true } },
  });
  const cells = line.split(",");
  const { errors } = table.safeParse(Object.fromEntries(HEADERS.map((header, i) => [header, cells[i]])));
  return errors.map(({ message }) => message);
}

test.each([
  { line: "1,opn,120,void,Rome", want: 'is not one of "open", "paid", "void".' },
  { line: "1,open,7,100,Rome", want: "Give 100 or more." },
  { line: "1,open,old,number,Rome", want: '"old" is not a number.' },
])("the instructions for another cell stay whole: $want", ({ line, want }) => {
  expect(errorsOf(z.string(), line)[0]).toContain(want.slice(0, -1));
});

test("a rule for the whole row that quotes a secret is masked", () => {
  const quoting = (type) =>
    type.superRefine((row, { addIssue }) => addIssue({ code: "custom", path: ["city"], message: `No ${row.secret}` }));
  expect(errorsOf(z.string(), "1,open,120,hunter2,Rome", quoting)).toEqual(['"Rome": No ***.']);
});

test.each([
  { why: "swapped", secret: z.email(), line: "1,open,ann@b.co,120,Rome" },
  { why: "swapped with plain text", secret: z.string(), line: "1,open,Ann Lee,120,Rome" },
  { why: "moved out of an empty cell", secret: z.email().nullable(), line: "1,ann@b.co,120,,Rome" },
  { why: "another person's", secret: z.string(), line: "1,078-05-1120,120,219-09-9999,Rome" },
])("a private cell in another column is masked there: $why", ({ secret, line }) => {
  expect(errorsOf(secret, line).join()).not.toMatch(/ann|078/i);
});

test("a Sink's refusal that names one column and quotes another's secret is masked", async () => {
  const table = defineTable(z.object({ id: z.int(), card: z.string() }), { columns: { card: { sensitive: true } } });
  const refusal = { row: 0, code: "taken", column: "id", message: "Key (1, hunter2) exists." };
  const sink = { open: () => ({ write: () => [refusal], commit() {}, abort() {} }) };
  const job = pipeline(csv("id,card\n1,hunter2\n")).validate(table).to(sink);
  const { errors } = await job.run({ quarantine: toArray(), maxInvalid: "100%" });
  expect(errors[0].examples[0].message).toBe("Key (1, ***) exists.");
});
