import Sqlite from "better-sqlite3";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { folderWith } from "../../../../test/support/index.js";
import { hasPostgres, startPostgres } from "../../../connectors/src/testing/postgres.js";

/** The draft, on one line. */
async function infer(folder, ...args) {
  const { code, stderr } = await folder.intake(["infer", ...args, "-o", "s.ts", "--force"]);
  expect(code, stderr).toBe(0);
  return folder
    .read("s.ts")
    .replace(/\n\s*\/\/ {3}/g, " ")
    .replace(/\s+(?=\.)/g, "")
    .replace(/\s+/g, " ");
}

const rejectedLines = (folder) => folder.jsonl("q.jsonl").map(({ _line }) => _line);
const SAMPLE = [
  "SKU;Unit Price;Status;Valid From;Colour",
  "00417;1.234,50;new;24.03.2025;red",
  "00418;0,35;paid;01.04.2025;red",
  "00418;2,00;paid;02.04.2025;red",
  "00419;-1,00;paid;02.04.2025;red",
  "004200;1,00;paid;02.04.2025;red",
  "00421;1,00;lost;02.04.2025;red",
  "",
].join("\n");
const run = (folder, input, ...output) =>
  folder.intake(["run", input, "--schema", "s.ts", "-q", "q.jsonl", "--max-invalid", "9", "-o", ...output]);
const load = (folder, database) => run(folder, "in.csv", database, "--table", "prices");

describe.skipIf(!hasPostgres)("from Postgres", () => {
  let postgres: Awaited<ReturnType<typeof startPostgres>>;
  beforeAll(async () => {
    postgres = await startPostgres();
    await postgres.query(`
      CREATE TYPE state AS ENUM ('new', 'paid');
      CREATE DOMAIN code AS varchar(5) NOT NULL CHECK (length(VALUE) >= 2);
      CREATE DOMAIN sku AS code CHECK (VALUE ~ '^[0-9]+$');
      CREATE TABLE shops (id int PRIMARY KEY);
      CREATE TABLE prices (
        id bigserial PRIMARY KEY,
        sku sku UNIQUE,
        unit_price numeric(10,2) NOT NULL CHECK (unit_price > 0),
        status state NOT NULL DEFAULT 'new',
        valid_from date,
        shop smallint REFERENCES shops CHECK (shop BETWEEN -5 AND 99),
        size varchar(2) CHECK (size IN ('S', 'M''')),
        active boolean NOT NULL DEFAULT true,
        tags varchar(9)[],
        seen timestamptz NOT NULL DEFAULT now(),
        host inet,
        gross numeric GENERATED ALWAYS AS (unit_price * 1.19) STORED,
        CHECK (shop > 0 OR size IS NULL)
      );
      COMMENT ON COLUMN prices.sku IS 'The article */ number';`);
  });
  afterAll(() => postgres.stop());

  test("the table gives types, lengths, scales, enums, nullability, defaults and keys, and the rest is asked", async () => {
    const draft = await infer(folderWith(), "--from", postgres.url, "--table", "public.prices");
    for (const part of [
      "If files do hold this table's own keys, add id: z.int64().optional().",
      "sku: z.string().min(2).max(5),",
      'unitPrice: decimal({ precision: 10, scale: 2, min: "0.01" }),',
      'status: z.enum(["new", "paid"]).default("new"),',
      "validFrom: z.iso.date().nullable(),",
      "shop: z.int().min(-5).max(99).nullable(),",
      `size: z.enum(["S", "M'"]).nullable(),`,
      "active: z.boolean().default(true),",
      "tags: z.array(z.string().max(9)).nullable(),",
      "seen: z.iso.datetime({ offset: true }).optional(),",
      'unique: "sku",',
      'unitPrice: { header: "unit_price" },',
    ])
      expect(draft).toContain(part);
    expect(draft.match(/(?<=Not carried over from the contract: ).{16}/g)).toEqual([
      "CHECK ((VALUE) ~",
      'the type "inet".',
      'the column "gros',
      "CHECK ((shop > 0",
      "FOREIGN KEY (sho",
    ]);
    expect(draft).not.toContain("hunter2");
  });

  test("with a sample, the unedited draft loads its good rows exactly", async () => {
    const folder = folderWith({ "in.csv": SAMPLE });
    const draft = await infer(folder, "in.csv", "--from", postgres.url, "--table", "prices");
    expect(draft).toContain('no field for the sample\'s "Colour"');
    expect(draft).toContain('The sample has "lost", which the contract lacks');
    await load(folder, postgres.url);
    expect(rejectedLines(folder)).toEqual([4, 5, 6, 7]);
    expect(await postgres.query("SELECT sku, unit_price, valid_from, active FROM prices ORDER BY id")).toEqual([
      { sku: "00417", unit_price: "1234.50", valid_from: "2025-03-24", active: true },
      { sku: "00418", unit_price: "0.35", valid_from: "2025-04-01", active: true },
    ]);
  });
});

test("a SQLite table and a sample give a draft that loads the good rows", async () => {
  const folder = folderWith({ "in.csv": SAMPLE });
  const shop = new Sqlite(folder.at("shop.db")).exec(`
    CREATE TABLE prices (
      id INTEGER PRIMARY KEY,
      "SKU" VARCHAR(5) NOT NULL UNIQUE CHECK (sku <> ''), -- no check (here)
      unit_price DECIMAL(10,2) NOT NULL,
      status TEXT NOT NULL DEFAULT 'new' CHECK (status IN ('new', 'paid')),
      valid_from DATE,
      active BOOLEAN NOT NULL DEFAULT 1,
      note TEXT,
      CHECK (unit_price >= 0 AND length(note) < 10 AND note LIKE 'a%')
    );
    CREATE UNIQUE INDEX later ON prices (note) WHERE active;`);
  const draft = await infer(folder, "in.csv", "--from", "shop.db", "--table", "prices");
  for (const part of [
    "sku: z.string().min(1).max(5),",
    'unitPrice: decimal({ precision: 10, scale: 2, min: "0" }),',
    "active: z.boolean().default(true),",
    "note: z.string().max(9).nullish(),",
    'unique: "sku",',
    "CHECK (note LIKE 'a%')",
    'the unique index "later"',
  ])
    expect(draft).toContain(part);
  await load(folder, "shop.db");
  expect(rejectedLines(folder)).toEqual([4, 5, 6, 7]);
  expect(shop.prepare("SELECT id, sku, unit_price, valid_from FROM prices").raw().all()).toEqual([
    [1, "00417", 1234.5, "2025-03-24"],
    [2, "00418", 0.35, "2025-04-01"],
  ]);
});

test("a JSON Schema's draft takes and refuses what the schema does", async () => {
  const schema = {
    $defs: { zip: { type: "string", pattern: "^\\d{5}/?$" }, node: { properties: { next: { $ref: "#/$defs/node" } } } },
    allOf: [{ properties: { order_id: { type: "integer", exclusiveMinimum: 0 } }, required: ["order_id"] }],
    properties: {
      to: { type: "object", properties: { zip: { $ref: "#/$defs/zip" } }, required: ["zip"] },
      state: { enum: ["new", 'p"aid', null], default: "new" },
      day: { anyOf: [{ type: "string", format: "date" }, { type: "null" }] },
      ref: { type: ["string", "integer"] },
      tags: { type: "array", items: { type: "string", minLength: 1 }, maxItems: 2, uniqueItems: true },
      chain: { $ref: "#/$defs/node" },
    },
    dependentRequired: { day: ["to"] },
  };
  const good = { order_id: 1, to: { zip: "02134" }, state: null, day: "2025-03-24", ref: 7, tags: ["a"] };
  const faults = [
    { order_id: 0 },
    { to: { zip: "2134" } },
    { to: {} },
    { state: "lost" },
    { day: "x" },
    { tags: ["a", "b", "c"] },
  ];
  const lines = [good, { order_id: 2 }, ...faults.map((fault) => ({ ...good, ...fault }))];
  const folder = folderWith({
    "order.json": JSON.stringify(schema),
    "in.jsonl": lines.map((it) => JSON.stringify(it)).join("\n"),
  });
  const draft = await infer(folder, "--from", "order.json");
  expect(draft.match(/(?<=Not carried over from the contract: )\w+ ?\w*/g)).toEqual([
    "uniqueItems",
    "a schema",
    "dependentRequired",
  ]);
  await run(folder, "in.jsonl", "out.jsonl");
  expect([folder.jsonl("out.jsonl"), rejectedLines(folder)]).toEqual([
    [good, { order_id: 2, state: "new" }],
    [3, 4, 5, 6, 7, 8],
  ]);
});

test("an exported JSON Schema is drafted back to the same types", async () => {
  const types = [
    "z.int().min(1)",
    "z.email()",
    "z.iso.datetime({ local: true })",
    "decimal({ precision: 9, scale: 2 }).nullable()",
    "decimal()",
    "z.uuid()",
    "z.iso.time()",
  ];
  const fields = types.map((type, i) => `f${i}: ${type},`);
  const folder = folderWith({
    "first.ts": `import { decimal } from "intake"; import { z } from "zod"; export const Row = z.object({ ${fields.join("")} });`,
  });
  await folder.intake(["export", "first.ts", "--as", "json-schema", "-o", "row.json"]);
  expect(await infer(folder, "--from", "row.json")).toContain(fields.join(" "));
});

test("a Table Schema gives the spellings too", async () => {
  const schema = {
    fields: [
      { name: "Nr", type: "string", constraints: { pattern: "A\\d|B\\d" } },
      { name: "Preis", type: "number", decimalChar: ",", constraints: { required: true, minimum: 0 } },
      { name: "Tag", type: "date", format: "%d.%m.%Y" },
      { name: "Aktiv", type: "boolean", trueValues: ["an"], falseValues: ["aus"] },
      { name: "Ort", type: "geopoint" },
    ],
    missingValues: ["", "k.A."],
    primaryKey: "Nr",
  };
  const folder = folderWith({
    "datapackage.json": JSON.stringify({
      resources: [
        { name: "preise", schema },
        { name: "orte", schema },
      ],
    }),
    "in.csv": "Nr;Preis;Tag;Aktiv;Ort\nA1;1,250;01.02.2025;an;k.A.\nA1x;1;;;\nA1;1;;;\nB2;-1;;;\n",
  });
  for (const sample of [[], ["in.csv"]]) {
    const draft = await infer(folder, ...sample, "--from", "datapackage.json", "--table", "preise");
    expect(draft.match(/REVIEW/g), draft).toHaveLength(1);
    await run(folder, "in.csv", "out.jsonl");
    expect(folder.jsonl("out.jsonl")).toEqual([{ nr: "A1", preis: 1.25, tag: "2025-02-01", aktiv: true, ort: null }]);
    expect(rejectedLines(folder)).toEqual([3, 4, 5]);
  }
});

test("a doubt about a spelling is still asked, and one about a type is not", async () => {
  const properties = { day: { type: "string", format: "date" }, zip: { type: "string" } };
  const folder = folderWith({
    "c.json": JSON.stringify({ properties }),
    "in.csv": "day,zip\n01/02/2025,10115\n03/04/2025,80331\n",
  });
  const draft = await infer(folder, "in.csv", "--from", "c.json");
  expect([draft.match(/REVIEW/g).length, /first: with \{ format:/.test(draft)]).toEqual([1, true]);
});

test("nothing in a contract becomes code", async () => {
  const attack = '"*/\n/\u2028`); process.exit(7); //';
  const field = {
    type: "string",
    description: attack,
    default: attack,
    pattern: "/\n);process.exit(7);(/|",
    [attack]: attack,
  };
  const properties = {
    [attack]: field,
    a: { enum: [attack] },
    b: { type: "integer", minimum: attack, multipleOf: attack, default: attack },
  };
  const folder = folderWith({ "c.json": JSON.stringify({ properties }), "in.jsonl": "{}\n" });
  await infer(folder, "--from", "c.json");
  expect((await folder.intake(["run", "in.jsonl", "--schema", "s.ts", "-o", "out.jsonl"])).code).toBe(0);
  expect(folder.jsonl("out.jsonl")).toEqual([{ [attack]: attack }]);
});

test.each([
  { args: ["in.csv"], says: "in.csv is not JSON" },
  { args: ["none.json"], says: "none.json does not exist" },
  { args: ["plain.json"], says: 'has neither the "properties"' },
  { args: ["fields.json"], says: "not a valid Table Schema at fields[0].name" },
  { args: ["none.db", "--table", "t"], says: "none.db does not exist" },
  { args: ["shop.db"], says: "Name its table with --table" },
  { args: ["shop.db", "--table", "t"], says: 'has no table "t"' },
])("--from $args is refused with the cause", async ({ args, says }) => {
  const folder = folderWith({
    "in.csv": "a\n1\n",
    "plain.json": '{"a":1}',
    "fields.json": '{"fields":[{}]}',
    "shop.db": "",
  });
  expect(await folder.intake(["infer", "--from", ...args])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(says),
  });
});

test("the contract settles what a sample alone would leave as text or as a number", async () => {
  const properties = { day: { type: "string", format: "date" }, n: { type: "integer" }, zip: { type: "string" } };
  const folder = folderWith({
    "c.json": JSON.stringify({ properties }),
    "in.csv": "day,n,zip\n20250324,0042,10115\n20250401,0043,80331\n",
  });
  expect(await infer(folder, "in.csv", "--from", "c.json")).not.toContain("REVIEW");
  await folder.intake(["run", "in.csv", "--schema", "s.ts", "-o", "out.jsonl"]);
  expect(folder.jsonl("out.jsonl")[0]).toEqual({ day: "2025-03-24", n: 42, zip: "10115" });
});

/** The draft for one field of a Table Schema, and the values that it loads from some cells. */
async function loaded(field, cells) {
  const folder = folderWith({
    "c.json": JSON.stringify({ fields: [{ name: "id" }, { name: "v", ...field }] }),
    "in.csv": `id,v\n${cells.map((cell) => `a,"${cell}"\n`).join("")}`,
  });
  const draft = await infer(folder, "--from", "c.json");
  await run(folder, "in.csv", "out.jsonl");
  return { asks: draft.includes("REVIEW"), values: folder.jsonl("out.jsonl").map(({ v }) => v) };
}

test.each([
  { field: { type: "integer", groupChar: "." }, cells: ["2.000", "5"], values: [2000, 5] },
  {
    field: { type: "number", groupChar: ".", constraints: { minimum: "1.000" } },
    cells: ["2.000", "5"],
    values: [2000],
  },
  { field: { type: "number", groupChar: ".", decimalChar: "." }, cells: ["2.000"], values: ["2.000"], asks: true },
  { field: { type: "date", format: "%Y-%d-%m" }, cells: ["2025-03-04"], values: ["2025-03-04"], asks: true },
  { field: { type: "date", format: "%d %B %Y" }, cells: ["03 April 2025"], values: ["2025-04-03"] },
  {
    field: { type: "datetime", format: "%m/%d/%Y %I:%M %p" },
    cells: ["03/04/2025 02:30 PM"],
    values: ["2025-03-04T14:30:00"],
  },
  { field: { type: "time", format: "%M:%S" }, cells: ["12:30"], values: ["12:30"], asks: true },
  { field: { type: "any", constraints: { required: true } }, cells: ["x", "", "0"], values: ["x", "0"] },
  {
    field: { format: "uuid" },
    cells: ["11111111-1111-1111-1111-111111111111"],
    values: ["11111111-1111-1111-1111-111111111111"],
  },
])("a Table Schema's $field is carried over, or stays text and is asked about", async ({ field, cells, ...want }) => {
  expect(await loaded(field, cells)).toEqual({ asks: false, ...want });
});

test("a year before a month's name is never read as the day", async () => {
  const { asks, values } = await loaded({ type: "date", format: "%y-%b-%d" }, ["25-Mar-14"]);
  expect(values).toEqual([asks ? "25-Mar-14" : "2025-03-14"]);
});

test("a JSON Schema's time may have a zone", async () => {
  const times = ["08:30:00+02:00", "08:30:00Z", "08:30:00", "soon"];
  const folder = folderWith({
    "c.json": JSON.stringify({ properties: { at: { type: "string", format: "time" } } }),
    "in.jsonl": times.map((at) => `${JSON.stringify({ at })}\n`).join(""),
  });
  await infer(folder, "--from", "c.json");
  await run(folder, "in.jsonl", "out.jsonl");
  expect(folder.jsonl("out.jsonl").map(({ at }) => at)).toEqual(times.slice(0, 3));
});

test("a package's schemas may be files in its folder, and no others", async () => {
  const schemas = { prices: "schemas/a.json", up: "../secret.json", far: "https://example.com/a.json", lost: "b.json" };
  const fields = JSON.stringify({ fields: [{ name: "qty", type: "integer" }] });
  const folder = folderWith({
    "pack/datapackage.json": JSON.stringify({
      resources: Object.entries(schemas).map(([name, schema]) => ({ name, schema })),
    }),
    "pack/schemas/a.json": fields,
    "secret.json": fields,
  });
  const from = ["--from", "pack/datapackage.json", "--table"];
  expect(await infer(folder, ...from, "prices")).toContain("Price = z.object({ qty: z.int().nullable(),");
  for (const [table, says] of Object.entries({
    up: "not a file in its folder",
    far: "not a file in its folder",
    lost: "b.json does not exist",
  }))
    expect(await folder.intake(["infer", ...from, table])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(says),
    });
});
