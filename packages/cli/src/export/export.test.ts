import Ajv from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import Database from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { folderWith } from "../../../../test/support/index.js";
import { hasPostgres, startPostgres } from "../../../connectors/src/testing/postgres.js";

const SCHEMA = `
import { defineTable, pivotLong } from "intake";
import { z } from "zod";
export default defineTable(
  z.object({
    orderId: z.int(),
    select: z.string().refine((text) => text !== "?"),
    unitPrice: z.number().nullable(),
    day: z.iso.date(),
    gift: z.boolean(),
  }),
  {
    unique: [["orderId"], ["select", "day"]],
    columns: {
      orderId: { header: "Order ID" },
      unitPrice: { header: "Unit Price", decimal: ",", unit: "€" },
      day: { format: "DD/MM/YYYY" },
    },
  },
);
const wide = defineTable(z.object({ city: z.string(), jan: z.int(), feb: z.int() }), { unique: "city" });
export const long = pivotLong(wide, { keep: ["city"], namesTo: "month", valuesTo: "sales" });
export const loose = z.looseObject({ id: z.int() });`;
const RECORDS = '1,a,"1,50 €",31/01/2025,yes\r\n2,b,,01/02/2025,no\r\n';
const ORDERS = `Order ID,select,Unit Price,day,gift\r\n${RECORDS}`;

function shop() {
  const folder = folderWith({ "orders.schema.ts": SCHEMA, "orders.csv": ORDERS });
  return {
    ...folder,
    exported: (...flags) => folder.intake(["export", "orders.schema.ts", ...flags]),
    run: (file, ...flags) => folder.intake(["run", file, "--schema", "orders.schema.ts", ...flags]),
  };
}

test("the rows that a run writes fit the JSON Schema, and what it lacks is said on stderr", async () => {
  const { exported, run, jsonl } = shop();
  const { stdout, stderr } = await exported("--as", "json-schema");
  const isValid = addFormats(new Ajv()).compile(JSON.parse(stdout));
  await run("orders.csv", "-o", "out.jsonl");
  expect(jsonl("out.jsonl").map((row) => isValid(row))).toEqual([true, true]);
  expect(stderr).toContain('a refinement of "select"; the unique key "orderId"');
});

test("a template that is filled in runs, and is not replaced by accident", async () => {
  const { exported, run, read, write } = shop();
  await exported("--as", "template", "-o", "blank.csv");
  write("blank.csv", read("blank.csv") + RECORDS);
  expect((await run("blank.csv")).stderr).toContain("2 accepted, 0 rejected");
  expect(await exported("--as", "template", "-o", "blank.csv")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("--force"),
  });
  expect(read("blank.csv")).toBe(ORDERS);
});

test("SQLite runs the SQL, takes a run's rows, and holds both unique keys", async () => {
  const { exported, run, at } = shop();
  const table = 'my "orders"; --';
  const db = new Database(at("shop.db"));
  onTestFinished(() => db.close());
  db.exec((await exported("--as", "sql", "--dialect", "sqlite", "--table", table)).stdout);
  expect((await run("orders.csv", "-o", "shop.db", "--table", table)).code).toBe(0);
  const quoted = '"my ""orders""; --"';
  expect(db.prepare(`SELECT * FROM ${quoted}`).raw().all()).toEqual([
    [1, "a", 1.5, "2025-01-31", 1],
    [2, "b", null, "2025-02-01", 0],
  ]);
  expect(() => db.exec(`INSERT INTO ${quoted} VALUES (1, 'c', 1, '2025-01-31', 0)`)).toThrow(/UNIQUE/);
  expect(() => db.exec(`INSERT INTO ${quoted} VALUES (3, 'a', 1, '2025-01-31', 0)`)).toThrow(/UNIQUE/);
});

test.skipIf(!hasPostgres)("Postgres runs the SQL, and takes a run's rows", async () => {
  const { exported, run } = shop();
  const { url, query, stop } = await startPostgres();
  onTestFinished(stop);
  await query((await exported("--as", "sql")).stdout);
  expect((await run("orders.csv", "-o", url, "--table", "orders")).code).toBe(0);
  expect(await query("SELECT * FROM orders ORDER BY 1")).toEqual([
    { order_id: "1", select: "a", unit_price: 1.5, day: "2025-01-31", gift: true },
    { order_id: "2", select: "b", unit_price: null, day: "2025-02-01", gift: false },
  ]);
});

test("a pivot's key includes the name of each row", async () => {
  const { stdout } = await shop().exported("--as", "sql", "--export", "long");
  expect(stdout).toContain('PRIMARY KEY ("city", "month")');
});

test.each([
  { flags: ["--as", "sql", "--export", "loose"], want: "keeps unknown columns" },
  { flags: ["--as", "template", "--dialect", "sqlite"], want: "--dialect is only for --as sql" },
  { flags: ["--as", "template", "--delimiter", '"'], want: "cannot be a template's delimiter" },
  { flags: ["--as", "table-schema", "-o", "orders.schema.ts"], want: "cannot be written" },
])("$flags is refused", async ({ flags, want }) => {
  const { exported, read } = shop();
  expect(await exported(...flags)).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining(want) });
  expect(read("orders.schema.ts")).toBe(SCHEMA);
});
