import { defineTable, fromFile, pivotLong } from "@intake/core";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { fileOf } from "../testing/modules.js";
import { checkDrift } from "./index.js";

const column = (cells) => `id,x\n${cells.map((cell, i) => `${i + 1},"${cell}"\n`).join("")}`;
const many = (make, length = 60) => Array.from({ length }, (_, i) => make(i));
const tableOf = (x, options) => defineTable(z.object({ id: z.int(), x }), { columns: options && { x: options } });
const outline = ({ drift }) => drift.map(({ kind, column }) => `${column} ${kind}`);
const firstEdit = ({ choices: [{ label: _, ...edit }] }) => edit;

describe("a column's cells", () => {
  test.each([
    ["fractions", z.int(), undefined, many((i) => `${i}.5`), "type", { zod: "z.number()" }],
    ["codes", z.int(), undefined, many((i) => `A-${i}`), "type", { zod: "z.string()" }],
    ["leading zeros", z.int(), undefined, many((i) => `0${i + 1000}`), "type", { zod: "z.string()" }],
    [
      "times",
      z.iso.date(),
      undefined,
      many(() => "2025-03-01 10:30:00"),
      "type",
      { zod: "z.iso.datetime({ local: true })" },
    ],
    [
      "the other order",
      z.iso.date(),
      { format: "DD/MM/YYYY" },
      many((i) => `03/${(i % 28) + 1}/2025`),
      "spelling",
      { options: { format: "MM/DD/YYYY" } },
    ],
    [
      "open dates",
      z.iso.date(),
      undefined,
      many(() => "01/02/2025"),
      "spelling",
      { options: { format: "DD/MM/YYYY" } },
    ],
    ["the other mark", z.number(), { decimal: "," }, many((i) => `${i}.25`), "spelling", { options: { decimal: "." } }],
    ["another currency", z.number(), { unit: "€" }, many((i) => `$${i}.25`), "spelling", { options: { unit: "$" } }],
    ["new members", z.enum(["a"]), undefined, ["a", "b", "None", "b"], "new_values", { zod: 'add "b", "None"' }],
    ["new numeric members", z.literal([1, 2]), undefined, ["1", "3"], "new_values", { zod: "add 3" }],
    ["endless members", z.enum(["a"]), undefined, many((i) => `v${i}`), "new_values", { zod: "z.string()" }],
    ["gaps", z.int(), undefined, ["1", "", "N/A"], "empty", { zod: ".nullable()" }],
    [
      "a new marker",
      z.int().nullable(),
      { nulls: ["?"] },
      ["1", "?", "#N/A"],
      "empty",
      { options: { nulls: ["?", "#N/A"] } },
    ],
    ["a passed bound", z.int().max(10).nullable(), undefined, ["1", "25", "12"], "rule", { zod: ".max(25)" }],
    ["no more addresses", z.email(), undefined, many((i) => `user ${i}`), "rule", { zod: "z.string()" }],
  ])("show %s", async (_, type, options, cells, kind, edit) => {
    const check = await checkDrift(fileOf(column(cells)), tableOf(type, options));
    expect(outline(check)).toEqual([`x ${kind}`]);
    expect(firstEdit(check.drift[0])).toMatchObject(edit);
    expect(check.ok).toBe(false);
  });

  test.each([
    ["a typo among numbers", z.int(), undefined, [...many(String), "x23"]],
    [
      "a typo among dates that the Table has settled",
      z.iso.date(),
      { format: "DD/MM/YYYY" },
      [...many(() => "01/02/2025"), "soon"],
    ],
    ["one bad address", z.email(), undefined, [...many((i) => `u${i}@example.com`), "nobody"]],
    ["a failed refinement", z.int().refine((n) => n !== 7), undefined, many(String)],
  ])("%s is a rejection and no drift", async (_, type, options, cells) => {
    const { ok, drift, report } = await checkDrift(fileOf(column(cells)), tableOf(type, options));
    expect({ ok, drift, rejected: report.rejected }).toEqual({ ok: false, drift: [], rejected: 1 });
  });

  test("are looked at to the end of a file that a run would refuse at its header", async () => {
    const table = defineTable(z.object({ id: z.int(), x: z.enum(["a"]), gone: z.string() }));
    const check = await checkDrift(fileOf(column([...many(() => "a", 150_000), "late"])), table);
    expect(check.failure.code).toBe("missing_column");
    expect(outline(check)).toEqual(["x new_values", "gone missing"]);
    expect(check.drift[0].examples).toEqual([{ source: "new.csv", line: 150_002, cell: "late" }]);
  });
});

describe("headers", () => {
  test.each([
    ["Quantity", "Qty", true],
    ["Zip", "Zip Code", true],
    ["Order Date", "Date of Order", true],
    ["Net Price", "Gross Price", false],
    ["Order ID", "Order Date", false],
    ["Change", "Change %", false],
    ["Amount", "Total", false],
    ["Sales 2024", "Sales 2025", undefined],
  ])("%s to %s is likely: %s", async (header, next, likely) => {
    const { drift } = await checkDrift(fileOf(`id,${next}\n1,5\n2,6\n`), tableOf(z.int(), { header }));
    expect(drift.map((it) => it.kind)).toEqual(likely === undefined ? ["missing", "added"] : ["renamed"]);
    expect(drift[0].likely).toBe(likely);
  });

  test("a column of another type in the same place is no rename", async () => {
    expect(outline(await checkDrift(fileOf("id,note\n1,hello\n"), tableOf(z.int())))).toEqual([
      "x missing",
      "note added",
    ]);
  });

  test("another case or order is no drift, and what the Table allows is a note", async () => {
    const table = z.object({ orderId: z.int(), memo: z.string().nullable(), extra: z.string().optional() });
    const { ok, notes } = await checkDrift(fileOf("MEMO,Order ID\n,1\n,2\n"), table);
    expect([ok, outline({ drift: notes })]).toEqual([true, ["memo empty", "extra missing"]]);
  });

  test.each(["ignore", "keep"])("extraColumns: %s makes a new column no drift", async (extraColumns) => {
    const table = defineTable(z.object({ id: z.int() }), { extraColumns });
    expect((await checkDrift(fileOf(column(["a"])), table)).ok).toBe(true);
  });

  test("typos on both sides of a rename are no change of type", async () => {
    const data = column([...many(String), "1x"]);
    const files = [Buffer.from(data), Buffer.from(data.replace("id,x", "id,x code"))];
    expect(outline(await checkDrift(fromFile(files), tableOf(z.int())))).toEqual(["x renamed"]);
  });

  test("several files are told apart, and a key must be unique across them", async () => {
    const files = [fileOf("id,x\n1,5\n", "a.csv"), fileOf("id,x\n1,6\n", "b.csv"), fileOf("id\n3\n", "c.csv")];
    const source = {
      async *open(want) {
        for (const file of files) yield* file.open(want);
      },
    };
    const { drift, report } = await checkDrift(
      source,
      defineTable(z.object({ id: z.int(), x: z.int() }), { unique: "id" }),
    );
    expect(drift.map(({ message }) => message)).toEqual(["is missing from c.csv."]);
    expect(report.errors.map(({ code }) => code)).toEqual(["duplicate"]);
  });
});

test("nested keys drift as columns do", async () => {
  const table = z.object({
    id: z.int(),
    address: z.object({ zip: z.string(), city: z.string() }),
    items: z.array(z.object({ qty: z.int() })),
  });
  const record = (id) => ({
    id,
    address: { zipCode: "1", city: id ? "Ulm" : null },
    items: [{ qty: id + 0.5, sku: "a" }],
    vip: true,
  });
  const check = await checkDrift(fileOf(many((id) => JSON.stringify(record(id))).join("\n")), table);
  expect(outline(check)).toEqual([
    "address.zip renamed",
    "address.zip missing",
    "address.city empty",
    "address.zipCode added",
    "items[].qty type",
    "items[].sku added",
    "vip added",
  ]);
});

test("a pivot is checked by its wide columns", async () => {
  const table = pivotLong(z.object({ id: z.int(), jan: z.int() }), { keep: ["id"], namesTo: "month", valuesTo: "n" });
  const check = await checkDrift(fileOf("id,jan,feb\n1,2,3\n2,,4\n"), table);
  expect([outline(check), check.report.rejected]).toEqual([["jan empty", "feb added"], 1]);
});

test.each([
  ["a changed type", z.int(), "id,x\n1,hush-1\n2,hush-2\n"],
  ["new members", z.enum(["a"]), "id,x\n1,hush-1\n"],
  ["a broken bound", z.int().max(5), "id,x\n1,987654\n"],
  ["a renamed column", z.int(), "id,x code\n1,hush-1\n"],
  ["a cell that slipped into another column", z.string().nullable(), "x,id\na,1\nb,2\nhush-1\n"],
  ["a nested value", z.object({ n: z.int() }), '{"id":1,"x":{"n":"hush-1"}}\n'],
])("a sensitive value is not shown in %s", async (_, type, data) => {
  const { profile: _profile, ...shown } = await checkDrift(fileOf(data), tableOf(type, { sensitive: true }));
  expect(shown.ok).toBe(false);
  expect(JSON.stringify(shown)).not.toMatch(/hush|987654/);
});

test("a file that cannot be read is an error, and not a result", async () => {
  await expect(checkDrift(fromFile("/no/such/file.csv"), tableOf(z.int()))).rejects.toThrow(/file\.csv/);
});
