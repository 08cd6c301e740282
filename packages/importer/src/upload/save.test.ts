import { defineTable, toArray, toJsonl } from "@intake/core";
import Database from "better-sqlite3";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { folderWith } from "../../../../test/support/index.js";
import { RowsRefused, receiveImport } from "../index.js";
import { fileOf, linesOf } from "../testing/contacts.js";

const Product = z.object({ sku: z.string(), price: z.number(), stock: z.int().default(0), note: z.string().nullish() });
const table = defineTable(Product, { unique: "sku" });
const uploadOf = (file, given) => ({
  file,
  choices: { version: 1, id: "one", reading: {}, answers: {}, changes: [], ...given },
});
const receive = (file, options, given) => receiveImport(uploadOf(file, given), { table, ...options });
const many = (last) =>
  fileOf(`sku,price\n${Array.from({ length: 19_999 }, (_, i) => `item-${i}-of-the-list,1\n`).join("")}${last}\n`);
const TWO = linesOf("sku,price", "a,1", "b,2");

describe("a Sink of the application's own", () => {
  /** It writes inside a transaction that is committed unless something is thrown, as an ORM's is. */
  async function inTransaction(file, options = {}, through = (rows, sink) => rows.to(sink)) {
    const database = new Database(":memory:").exec("CREATE TABLE t (sku); INSERT INTO t VALUES ('old'); BEGIN");
    const insert = database.prepare("INSERT INTO t VALUES (?)");
    const write = (rows) => void rows.map(({ sku }) => insert.run(sku));
    const open = () => database.exec("DELETE FROM t") && { write, commit() {}, abort() {} };
    const outcome = await receive(file, { load: (rows) => through(rows, { open }), ...options });
    return { outcome, stored: database.exec("COMMIT").prepare("SELECT sku FROM t").pluck().all() };
  }

  test.each([
    { why: "the last row is invalid", file: many("z,free"), status: "rejected" },
    {
      why: "the last row fails a check in a branch",
      file: many("z,2"),
      through: (rows, sink) =>
        rows.route(({ price }) => String(price), { 1: sink, 2: (it) => it.check("dear", () => false).to(sink) }),
      status: "rejected",
    },
    {
      why: "the file as a whole is refused",
      file: many("z,2"),
      options: { table: defineTable(Product, { expect: { records: { min: 30_000 } } }) },
      status: "refused",
    },
  ])("stores nothing where $why", async ({ file, options, through, status }) => {
    expect(await inTransaction(file, options, through)).toMatchObject({ outcome: { status }, stored: ["old"] });
  });

  test("gets every row of a sound upload, in order", async () => {
    const { outcome, stored } = await inTransaction(many("z,2"));
    expect(outcome).toMatchObject({ status: "imported", imported: 20_000 });
    expect([stored.length, stored[0], stored.at(-1)]).toEqual([20_000, "item-0-of-the-list", "z"]);
  });

  test("can still refuse a row, whose record gets the error, and is then aborted", async () => {
    const write = (rows) =>
      rows.flatMap(({ sku }, row) => (sku === "z" ? [{ row, code: "taken", field: "sku", message: "Taken" }] : []));
    const writer = { write, commit: vi.fn(), abort: vi.fn() };
    const load = (rows) => rows.filter(({ sku }) => !sku.includes("7")).to({ open: () => writer });
    expect(await receive(many("z,2"), { load })).toEqual({
      status: "rejected",
      errors: [{ record: 19_999, field: "sku", code: "taken", fact: { text: "Taken" } }],
    });
    expect([writer.commit.mock.calls.length, writer.abort.mock.calls.length]).toEqual([0, 1]);
  });
});

describe("save", () => {
  test("is called once with all rows, the scope and the upload's id, and never for an invalid upload", async () => {
    const save = vi.fn();
    expect(await receive(many("z,free"), { save })).toMatchObject({ status: "rejected" });
    expect(save).not.toHaveBeenCalled();
    expect(await receive(many("z,2"), { save, scope: { tenant: "acme" } })).toMatchObject({ imported: 20_000 });
    const [[rows, { id }], ...more] = save.mock.calls;
    expect([rows.length, rows.at(-1), id, more]).toEqual([
      20_000,
      { sku: "z", price: 2, stock: 0, tenant: "acme" },
      "one",
      [],
    ]);
  });

  test.each([
    { why: "a default is not given", file: TWO, want: ["sku", "price"] },
    { why: "a column is, though empty", file: linesOf("sku,price,note", "a,1,"), want: ["sku", "price", "note"] },
    {
      why: "a column that the customer turned down is not",
      file: linesOf("sku,price,stock", "a,1,5"),
      choices: { answers: { headers: { stock: null } } },
      want: ["sku", "price"],
    },
    {
      why: "one value for all rows is",
      file: TWO,
      choices: { made: [{ header: "S", text: "5" }], answers: { headers: { stock: "S" } } },
      want: ["sku", "price", "stock"],
    },
    { why: "a field of the scope is", file: TWO, options: { scope: { note: "x" } }, want: ["sku", "price", "note"] },
    {
      why: "a heading is",
      file: linesOf("sku,price", "Tools,", "a,1", "b,2"),
      options: { table: defineTable(Product, { columns: { note: { heading: true } } }) },
      want: ["sku", "price", "note"],
    },
    {
      why: "a kept column is",
      file: linesOf("sku,price,colour", "a,1,red"),
      options: { table: defineTable(Product.loose()) },
      want: ["sku", "price", "colour"],
    },
  ])("given: $why", async ({ file, choices, options, want }) => {
    const save = vi.fn((_, { given }) => given);
    expect(await receive(file, { save, ...options }, choices)).toMatchObject({ status: "imported" });
    expect(save.mock.results[0].value).toEqual(want);
  });

  test("where records have other keys, no one list is given for them all", async () => {
    const file = fileOf('[{"sku":"a","price":1,"stock":5},{"sku":"b","price":2}]', "a.json");
    expect(await receive(file, { save: (_, { given }) => given })).toMatchObject({
      status: "rejected",
      errors: [{ record: 1, field: "stock", code: "required" }],
    });
    const save = vi.fn((rows, { givenIn }) => rows.map((_, i) => givenIn(i).join()));
    expect(await receive(file, { save })).toMatchObject({ imported: 2 });
    expect(save.mock.results[0].value).toEqual(["sku,price,stock", "sku,price"]);
  });

  test("rows that it refuses are shown at their records, and no quarantine is left", async () => {
    const folder = folderWith();
    const message = "Ask the Table desk about `z`";
    const save = (rows) => Promise.reject(new RowsRefused([{ index: rows.length - 1, field: "price", message }]));
    const quarantine = toJsonl(folder.at("kept.jsonl"));
    expect(await receive(many("z,2"), { save, quarantine }, { changes: [{ record: 3, leftOut: true }] })).toEqual({
      status: "rejected",
      errors: [{ record: 19_999, field: "price", code: "custom", fact: { text: message } }],
    });
    expect(folder.list()).toEqual([]);
  });

  test.each([
    new Error("db.internal is down"),
    new RowsRefused([]),
    new RowsRefused([{ index: 2, message: "There is no such row." }]),
  ])("what else it throws is thrown: %s", async (error) => {
    await expect(receive(TWO, { save: () => Promise.reject(error) })).rejects.toBe(error);
  });

  test("it can say that an earlier try has stored the rows", async () => {
    expect(await receive(TWO, { save: async () => ({ repeated: true }) })).toMatchObject({
      imported: 0,
      repeated: true,
    });
  });

  test("left-out records are counted with no quarantine, and kept with one", async () => {
    const [save, quarantine, given] = [vi.fn(), toArray(), { changes: [{ record: 0, leftOut: true }] }];
    for (const options of [{ save }, { save, quarantine }])
      expect(await receive(TWO, options, given)).toMatchObject({ imported: 1, leftOut: 1 });
    expect(quarantine.rows).toMatchObject([{ _line: 2 }]);
  });

  test.each([{}, { save() {}, load() {} }, { load() {}, preview() {} }])("%o is a mistake", async (options) => {
    await expect(receive(TWO, options)).rejects.toMatchObject({ code: "invalid_option" });
  });
});

test.each([
  { why: "a scope among the choices", choices: { scope: { note: "berg" } }, want: "refused" },
  { why: "a column", file: linesOf("sku,price,note", "a,1,berg"), want: "rejected" },
  { why: "one value for all rows", choices: { made: [{ header: "note", text: "berg" }] }, want: "rejected" },
])("the page cannot pick another tenant by $why", async ({ file = TWO, choices, want }) => {
  const save = vi.fn();
  expect(await receive(file, { save, scope: { note: "acme" } }, choices)).toMatchObject({ status: want });
  expect(save).not.toHaveBeenCalled();
});

test("nor by a column that the Table keeps", async () => {
  const save = vi.fn();
  await receive(linesOf("sku,price,tenant", "a,1,berg"), {
    table: defineTable(Product.loose()),
    save,
    scope: { tenant: "acme" },
  });
  expect(save.mock.calls[0][0]).toMatchObject([{ tenant: "acme" }]);
});
