import fs from "node:fs";
import { expect, test } from "vitest";
import { z } from "zod";
import { folderWith } from "../../../../../test/support/index.js";
import { defineTable, fromFile, fromQuarantine, pipeline, toArray, toFile, toFolder } from "../../index.js";

/** A folder after a first run, which loaded the price 5 and kept 20 and 30 out. */
async function afterRun(clock?) {
  const folder = folderWith({ "in.csv": "price\n5\n20\n30\n", "other.csv": "price\n5\n25\n" });
  const rows = (source, most) => pipeline(source).validate(z.object({ price: z.number().max(most) }));
  const load = (source, most, name, sink = toFile(folder.at(`${name}.jsonl`))) =>
    rows(source, most)
      .to(sink)
      .run({ quarantine: toFile(folder.at(`${name}.bad.jsonl`)), clock });
  await load(fromFile(folder.at("in.csv")), 10, "first");
  const kept = (name, options?) => fromQuarantine(folder.at(`${name}.bad.jsonl`), options);
  return { folder, rows, load, kept };
}

const repeat = { code: "already_replayed" };

test.each([
  { why: "that runs", clock: undefined },
  { why: "that stands still", clock: () => new Date(0) },
])("under a clock $why, a program replays each quarantine once", async ({ clock }) => {
  const { folder, load, kept } = await afterRun(clock);
  await load(fromFile(folder.at("other.csv")), 10, "other");
  expect(await load(kept("first"), 20, "second")).toMatchObject({ written: 1, rejected: 1 });
  expect(await load(kept("second"), 30, "third")).toMatchObject({ written: 1 });
  expect(await load(kept("other"), 30, "fourth")).toMatchObject({ written: 1 });
  for (const name of ["first", "second", "other"]) {
    await expect(load(kept(name), 30, "again", toArray())).rejects.toMatchObject(repeat);
  }
  expect(await load(kept("first", { force: true }), 30, "again")).toMatchObject({ written: 2 });
});

test("a program that replays into its first output is refused, and the rows stay", async () => {
  const { folder, load, kept } = await afterRun();
  folder.write("by/20.jsonl", "first");
  for (const sink of [toFile(folder.at("first.jsonl")), toFolder(folder.at("by"), { by: "price" })]) {
    await expect(load(kept("first"), 30, "second", sink)).rejects.toMatchObject({ code: "output_exists" });
  }
  expect([folder.jsonl("first.jsonl"), folder.read("by/20.jsonl")]).toEqual([[{ price: 5 }], "first"]);
  expect(await load(kept("first"), 30, "second")).toMatchObject({ written: 2 });
});

test("a preview, and a loop that is left early, do not use a quarantine up, but a whole loop does", async () => {
  const { rows, load, kept } = await afterRun();
  await load(kept("first", { preview: true }), 30, "look", toArray());
  for await (const _ of rows(kept("first"), 30).rows()) break;
  for await (const _ of rows(kept("first"), 30).rows());
  await expect(load(kept("first"), 30, "again")).rejects.toMatchObject(repeat);
});

test("a receipt that cannot be written is a warning", async () => {
  const { folder, load, kept } = await afterRun();
  fs.symlinkSync("absent/receipts", folder.at(".intake-replays.jsonl"));
  expect(await load(kept("first"), 30, "second")).toMatchObject({ written: 2, warnings: [{ code: "no_receipt" }] });
});

test("of two replays of one quarantine at the same time, one is refused", async () => {
  const { folder, load, kept } = await afterRun();
  const sinks = [toArray(), toArray()];
  const ends = await Promise.allSettled(sinks.map((sink, i) => load(kept("first"), 30, `try${i}`, sink)));
  expect(ends.map((end) => end.reason?.code).sort()).toEqual(["already_replayed", undefined]);
  expect(sinks.flatMap(({ rows }) => rows)).toEqual([{ price: 20 }, { price: 30 }]);
  expect(folder.list().filter((name) => name.includes("replay-"))).toEqual([]);
});

test.each([
  { from: "bytes", input: (folder) => fs.readFileSync(folder.at("first.bad.jsonl")) },
  { from: "entries in memory", input: (folder) => folder.jsonl("first.bad.jsonl") },
])("a replay from $from gives the rows, and warns that unique did not know the first run's", async ({ input }) => {
  const { folder } = await afterRun();
  const rows = toArray();
  const table = defineTable(z.object({ price: z.number() }), { unique: "price" });
  const report = await pipeline(fromQuarantine(input(folder)))
    .validate(table)
    .to(rows)
    .run();
  expect([rows.rows, report.warnings]).toMatchObject([[{ price: 20 }, { price: 30 }], [{ code: "keys_unknown" }]]);
});
