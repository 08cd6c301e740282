import { expect, test } from "vitest";
import { sqliteWith } from "../../packages/connectors/src/testing/databases.js";
import { workbookOf } from "../../packages/connectors/src/testing/workbook.js";
import { folderWith } from "../support/index.js";

const IMPORTS = 'import { defineTable, register, toJsonl } from "intake"; import { z } from "zod";';
const SCHEMA = `${IMPORTS} export const Row = z.object({ id: z.int() });`;
const words = (command) => command.split(" ");

test("--set and --origin add fields, tell loads apart, and are in the replay that is advised", async () => {
  const { folder, listed } = sqliteWith();
  folder.write("s.mjs", SCHEMA);
  folder.write("in.csv", "id\n1\nx\n");
  const run = (store) => folder.intake(words(`run in.csv -s s.mjs -o shop.db --table t --origin --set store=${store}`));
  const [, second, third] = [await run("a=b"), await run("c"), await run("c")];
  expect([third.code, third.stderr]).toEqual([0, expect.stringContaining("in.csv was passed over")]);
  folder.write("shop.t.rejected.jsonl", folder.read("shop.t.rejected.jsonl").replaceAll('"x"', '"2"'));
  await folder.intake(words(/intake (replay .*)/.exec(second.stderr)[1]));
  const rows = await listed(
    "SELECT t.id, store, source_file, source_line FROM t JOIN intake_loads ON time = loaded_at",
  );
  expect(rows).toEqual(["1:a=b:in.csv:2", "1:c:in.csv:2", "2:c:in.csv:3"]);
});

test.each([
  ["--set id=1", 'already have "id"'],
  ["--set store=", "Give a field and its value"],
  ["--history in.csv", "also uses it"],
  ["--history notes.txt", "notes.txt:1 is not a record of loads"],
  ["--history shop.db", "takes a JSONL file"],
])("%s is refused", async (flags, says) => {
  const folder = folderWith({ "s.mjs": SCHEMA, "in.csv": "id\n1\n", "notes.txt": "my notes\n" });
  const { code, stderr } = await folder.intake(words(`run in.csv -s s.mjs -o out.jsonl ${flags}`));
  expect([code, stderr, folder.list()]).toEqual([2, expect.stringContaining(says), ["in.csv", "notes.txt", "s.mjs"]]);
});

test("the summary lists skipped lines, and a schema that does not load replaces the last report", async () => {
  const folder = folderWith({
    "s.mjs": SCHEMA.replace("id:", "n: z.int(), id:"),
    "in.csv": "My list\n\nid,n\n1,1\n\n\n2,2\n",
  });
  const run = () => folder.intake(words("run in.csv -s s.mjs -o out.jsonl --report r.json"));
  expect((await run()).stderr).toMatch(/in\.csv {2}title: line 1\n.*blank: lines 2, 5-6\n/);
  expect(JSON.parse(folder.read("r.json")).inputs).toEqual([
    { name: "in.csv", sha256: expect.stringMatching(/^\w{64}$/) },
  ]);
  folder.write("s.mjs", "export {");
  await run();
  expect(JSON.parse(folder.read("r.json")).failed.code).toBe("schema_not_loaded");
});

test("a schema module's own Place serves the input and the output, in run and in replay", async () => {
  const place = `register({
    name: "memo",
    matches: (location) => location.startsWith("memo:"),
    bytes: (name) => ({ name, open: async () => ({ chunks: [Buffer.from("id\\n1\\nx\\n")] }) }),
    sink: (location) => toJsonl(location.slice(5) + ".jsonl"),
  });`;
  const folder = folderWith({ "s.mjs": SCHEMA + place });
  expect((await folder.intake(words("run memo://in/list.csv -s s.mjs -o memo:first"))).code).toBe(1);
  folder.write("list.rejected.jsonl", folder.read("list.rejected.jsonl").replaceAll('"x"', '"2"'));
  expect((await folder.intake(words("replay list.rejected.jsonl -s s.mjs -o memo:second"))).code).toBe(0);
  expect([folder.jsonl("first.jsonl"), folder.jsonl("second.jsonl")]).toEqual([[{ id: 1 }], [{ id: 2 }]]);
});

test("each file goes to the Table that it is named after, parents first, and so does each replayed record", async () => {
  const { folder, listed } = sqliteWith(
    "CREATE TABLE trips (trip INTEGER PRIMARY KEY, seats); CREATE TABLE stop_times (trip REFERENCES trips, stop)",
  );
  folder.write(
    "feed.mjs",
    `${IMPORTS}
    export const trips = defineTable(z.object({ trip: z.int(), seats: z.int() }));
    export const stopTimes = defineTable(z.object({ trip: z.int(), stop: z.string() }), { references: { trip: { table: trips, field: "trip" } } });`,
  );
  folder.write("feed/trips_2025.txt", "trip,seats\n1,40\n2,forty\n");
  folder.write("feed/stop_times.txt", "trip,stop\n1,a\n2,b\n");
  const { code, stderr } = await folder.intake(words("run feed/*.txt -s feed.mjs -o shop.db"));
  expect([code, await listed("SELECT * FROM stop_times")]).toEqual([1, ["1:a"]]);
  folder.write("shop.rejected.jsonl", folder.read("shop.rejected.jsonl").replaceAll("forty", "41"));
  expect((await folder.intake(words(/intake (replay .*)/.exec(stderr)[1]))).code).toBe(0);
  expect(await listed("SELECT * FROM stop_times JOIN trips USING (trip)")).toEqual(["1:a:40", "2:b:41"]);
  folder.write("feed/routes.txt", "route\n1\n");
  expect((await folder.intake(words("run feed/*.txt -s feed.mjs -o shop.db"))).stderr).toContain(
    "routes.txt is named after none",
  );
});

test("a replayed record goes to the Table that pins its sheet, and to none by a guess", async () => {
  const { folder, listed } = sqliteWith("CREATE TABLE customers (id); CREATE TABLE suppliers (id)");
  const write = (most, first, second) =>
    folder.write(
      "s.mjs",
      `${IMPORTS} const Row = z.object({ id: z.int().max(${most}) });
      export const customers = defineTable(Row, { sheet: ${first} });
      export const suppliers = defineTable(Row, { sheet: ${second} });`,
    );
  folder.write("d.xlsx", await workbookOf({ Kunden: [["id"], [1]], Lieferanten: [["id"], [2], [50]] }));
  write(10, 1, 2);
  await folder.intake(words("run d.xlsx -s s.mjs -o shop.db"));
  const replay = () => folder.intake(words("replay shop.rejected.jsonl -s s.mjs -o shop.db"));
  write(100, 1, 2);
  expect((await replay()).stderr).toContain("It is not clear which");
  write(100, '"Kunden"', '"Lieferanten"');
  expect((await replay()).code).toBe(0);
  expect([await listed("SELECT * FROM customers"), await listed("SELECT * FROM suppliers")]).toEqual([
    ["1"],
    ["2", "50"],
  ]);
});
