// What `cell` and `fillDown` need of workbooks, several files, threads and checkpoints.
import { gzipSync } from "node:zlib";
import { fromFile, fromQuarantine, parse, toFile } from "@intake/connectors";
import { defineTable, pipeline, toArray } from "@intake/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { workbookOf } from "../packages/connectors/src/testing/workbook.js";
import { folderWith } from "./support/index.js";

const Line = z.object({ order: z.int().nullable(), sku: z.string() });
const filled = defineTable(Line, { columns: { order: { fillDown: true } } });
const ordersOf = ({ rows }) => rows.map(({ order }) => order);

test("a workbook's numbers and dates come in the column's own spelling, and unchanged they change no row", async () => {
  const Sale = z.object({ day: z.iso.date(), price: z.number(), paid: z.boolean() });
  const book = await workbookOf({
    A: [
      ["day", "price", "paid"],
      ["2025-02-01", 1.234, true],
      ["25/02/2025", "2,5", "no"],
    ],
  });
  const seen = new Set();
  const tableWith = (own) =>
    defineTable(Sale, {
      columns: { day: { format: "DD/MM/YYYY", ...own }, price: { decimal: ",", ...own }, paid: own },
    });
  const { rows } = await parse(book, tableWith({ cell: (text) => seen.add(text) && text }));
  expect([rows.length, rows]).toEqual([2, (await parse(book, tableWith({}))).rows]);
  expect([...seen]).toEqual(expect.arrayContaining(["01/02/2025", "1,234", "true"]));
});

test("nothing carries into another file, sheet or section", async () => {
  const { at } = folderWith({ "a.csv": "order,sku\n1,A\n,B\n", "b.csv": "order,sku\n,C\n2,D\n" });
  const rows = toArray();
  await pipeline(fromFile([at("a.csv"), at("b.csv")]))
    .validate(filled)
    .to(rows)
    .run();
  expect(ordersOf(rows)).toEqual([1, 1, null, 2]);
  const sheet = (...records) => [["order", "sku"], ...records];
  const book = await workbookOf({ A: sheet([1, "A"], [null, "B"]), B: sheet([null, "C"], [2, "D"]) });
  expect(ordersOf(await parse(book, filled, { sheet: "*" }))).toEqual([1, 1, null, 2]);
  const sections = "order,sku\n1,A\n2,B\n\nsku,order\nC,\nD,3\nE,\n";
  expect(ordersOf(await parse(sections, filled, { section: 2 }))).toEqual([null, 3, 3]);
});

test.each(["jsonl", "csv", "xlsx"])(
  "a quarantine in a .%s file keeps what its records took from above",
  async (kind) => {
    const { at } = folderWith({ "a.csv": "order,sku,qty\nTools,,\n7,A,1\n,B,200\n8,C,2\n" });
    const tableOf = (most) =>
      defineTable(Line.extend({ qty: z.int().max(most), aisle: z.string() }), {
        columns: { order: { fillDown: true }, aisle: { heading: true } },
      });
    const [quarantine, rows] = [at(`bad.${kind}`), toArray()];
    await pipeline(fromFile(at("a.csv")))
      .validate(tableOf(9))
      .to(toArray())
      .run({ quarantine: toFile(quarantine) });
    await pipeline(fromQuarantine(quarantine)).validate(tableOf(999)).to(rows).run();
    expect(rows.rows).toEqual([{ order: 7, sku: "B", qty: 200, aisle: "Tools" }]);
  },
);

const GROUP = 7000;
const long = `order,sku\n${Array.from({ length: 4 * GROUP }, (_, i) => `${i % GROUP ? "" : i},${"s".repeat(90)}${i}\n`).join("")}`;
const ordersIn = (text) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line).order);
const expected = Array.from({ length: 4 * GROUP }, (_, i) => i - (i % GROUP));

test.each([
  ["a.csv", long],
  ["a.csv.gz", gzipSync(long)],
])("a checkpoint in %s keeps the carried cell", async (name, content) => {
  const { at, read, has } = folderWith({ [name]: content });
  const stop = new AbortController();
  let resumedAt = 0;
  const run = (resume) =>
    pipeline(fromFile(at(name)))
      .validate(filled)
      .filter(async () => {
        if (resume) return true;
        // A checkpoint is written in the background.
        await new Promise(setImmediate);
        if (has("checkpoint")) stop.abort();
        return true;
      })
      .to(toFile(at("out.jsonl")))
      .run({
        signal: resume ? undefined : stop.signal,
        checkpoint: {
          path: at("checkpoint"),
          everyBytes: 1,
          resume,
          onResume: ({ read }) => {
            resumedAt = read;
          },
        },
      });
  await expect(run(false)).rejects.toMatchObject({ code: "aborted" });
  await run(true);
  expect(resumedAt % GROUP).toBeGreaterThan(0);
  expect(ordersIn(read("out.jsonl"))).toEqual(expected);
});

test("the command gives the same rows when it is asked for threads", async () => {
  const schema = `import { defineTable } from "intake";
    import { z } from "zod";
    export const lines = defineTable(z.object({ order: z.int().nullable(), sku: z.string() }), { columns: { order: { fillDown: true } } });`;
  const { intake, read } = folderWith({ "a.csv": long, "s.ts": schema });
  const args = ["run", "a.csv", "-s", "s.ts", "-o", "out.jsonl", "--threads", "2"];
  expect(await intake(args, { env: { INTAKE_SHARD_BYTES: "100000" } })).toMatchObject({
    code: 0,
  });
  expect(ordersIn(read("out.jsonl"))).toEqual(expected);
});
