import fs from "node:fs";
import { defineTable, fromFile, pipeline, toArray, toFile } from "@intake/core";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { z } from "zod";
import { folderWith } from "../../../../test/support/index.js";

const moduleWith = (most) => `import { z } from "zod";
export const Row = z.object({ id: z.int(), price: z.number().max(${most}) });`;
const Row = z.object({ id: z.int(), price: z.number().max(10) });

/** A folder after a first run, which kept the prices 20 and 30 out. */
async function afterRun({ quarantine = "q.jsonl", check = () => true } = {}) {
  const modules = Object.fromEntries([10, 20, 30].map((most) => [`${most}.mjs`, moduleWith(most)]));
  const folder = folderWith({ "in.csv": "id,price\n1,5\n2,20\n3,30\n4,1\n", "out.jsonl": "first", ...modules });
  await pipeline(fromFile(folder.at("in.csv")))
    .validate(defineTable(Row))
    .check("banned", check)
    .to(toArray())
    .run({ quarantine: toFile(folder.at(quarantine)) });
  const replay = (file, most, output, ...flags) =>
    folder.intake(["replay", file, "--schema", `${most}.mjs`, "-o", output, ...flags]);
  return { folder, replay, ids: (name) => folder.jsonl(name).map(({ id }) => id) };
}

test("each replay loads what now passes, and none loads a row twice", async () => {
  const { folder, replay, ids } = await afterRun();
  expect((await replay("q.jsonl", 20, "a.jsonl")).code).toBe(1);
  expect([ids("a.jsonl"), folder.jsonl("a.rejected.jsonl")[0]._line]).toEqual([[2], 4]);

  fs.copyFileSync(folder.at("q.jsonl"), folder.at("copy.jsonl"));
  const repeat = await replay("copy.jsonl", 30, "b.jsonl");
  expect(repeat.stderr).toMatch(/has been replayed.*Replay a.rejected.jsonl/);
  expect([repeat.code, folder.has("b.jsonl")]).toEqual([2, false]);

  expect((await replay("a.rejected.jsonl", 30, "b.jsonl")).code).toBe(0);
  expect([ids("b.jsonl"), folder.has("b.rejected.jsonl")]).toEqual([[3], false]);
  await replay("q.jsonl", 30, "b.jsonl", "--force");
  expect(ids("b.jsonl")).toEqual([2, 3]);
});

test("where every record still fails, the new errors are kept and the same command can be tried again", async () => {
  const { folder, replay } = await afterRun({ quarantine: "q.csv" });
  folder.write("q.csv", folder.read("q.csv").replace("2,20,", "2,twenty,"));
  expect((await replay("q.csv", 10, "a.csv")).code).toBe(1);
  expect(folder.jsonl("a.rejected.jsonl").map(({ _errors }) => _errors[0].code)).toEqual(["invalid_number", "too_big"]);
  fs.copyFileSync(folder.at("a.rejected.jsonl"), folder.at("twin.jsonl"));

  await replay("q.csv", 30, "a.csv");
  expect(folder.read("a.csv")).toBe("id,price\n3,30\n");
  expect((await replay("twin.jsonl", 30, "b.csv")).stderr).toContain("has been replayed");
});

test("a replay adds to a database, and its quarantine lies beside the one that it read", async () => {
  const { folder, replay } = await afterRun({ quarantine: "kept/shop.rejected.jsonl" });
  await replay("kept/shop.rejected.jsonl", 20, "shop.db", "--table", "orders");
  const { stderr } = await replay("kept/shop.replayed.rejected.jsonl", 30, "shop.db", "--table", "orders");
  expect(stderr).toContain("Wrote 1 row");
  const database = new Database(folder.at("shop.db"));
  expect(database.prepare("select id from orders").pluck().all()).toEqual([2, 3]);
  database.close();
});

test("a look at the rows on stdout does not use the quarantine up", async () => {
  const { replay, ids } = await afterRun();
  expect((await replay("q.jsonl", 30, "-")).stdout).toBe('{"id":2,"price":20}\n{"id":3,"price":30}\n');
  await replay("q.jsonl", 30, "a.jsonl");
  expect(ids("a.jsonl")).toEqual([2, 3]);
});

test.each([
  { why: "the first run's output", args: ["q.jsonl", 30, "out.jsonl"], says: "may hold the first run's rows" },
  { why: "it with --table", args: ["q.jsonl", 30, "out.jsonl", "--table", "t"], says: "are for a database" },
  { why: "it with no rows, by force", args: ["q.jsonl", 10, "out.jsonl", "--force"], says: "Every record was" },
  { why: "a whole table", args: ["q.jsonl", 30, "a.db", "--table", "t", "--mode", "replace"], says: "would drop" },
  { why: "its own quarantine", args: ["q.jsonl", 20, "a.jsonl", "-q", "q.jsonl"], says: "also uses it" },
])("a replay does not replace $why", async ({ args, says }) => {
  const { folder, replay } = await afterRun();
  const before = [folder.list(), folder.read("q.jsonl"), folder.read("out.jsonl")];
  expect(await replay(...args)).toMatchObject({ code: 2, stderr: expect.stringContaining(says) });
  expect([folder.list(), folder.read("q.jsonl"), folder.read("out.jsonl")]).toEqual(before);
});

test("a file that is no quarantine is refused", async () => {
  const { replay } = await afterRun();
  const refusal = { code: 2, stderr: expect.stringContaining("in.csv: this is not a quarantine") };
  expect(await replay("in.csv", 30, "a.jsonl")).toMatchObject(refusal);
});

test("a record that a program's stage rejected stays in quarantine, and points to fromQuarantine()", async () => {
  const { folder, replay, ids } = await afterRun({ check: ({ id }) => id !== 4 });
  expect((await replay("q.jsonl", 30, "a.jsonl")).stderr).toContain("fromQuarantine()");
  expect([ids("a.jsonl"), folder.jsonl("a.rejected.jsonl")[0]._raw]).toEqual([[2, 3], "4,1"]);
});
