import { describe, expect, test } from "vitest";
import { eachDatabase, sqliteWith } from "../../packages/connectors/src/testing/databases.js";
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
  ["--scope id=1 --scope id=2", "has a value already"],
  ["--force=shrunk", "The guards are repeat, shrink"],
  ["--missing id=1", "are for a database"],
  ["--history in.csv", "also uses it"],
  ["--history notes.txt", "notes.txt:1 is not a record of loads"],
  ["--history shop.db", "takes a JSONL file"],
])("%s is refused", async (flags, says) => {
  const folder = folderWith({ "s.mjs": SCHEMA, "in.csv": "id\n1\n", "notes.txt": "my notes\n" });
  const { code, stderr } = await folder.intake(words(`run in.csv -s s.mjs -o out.jsonl ${flags}`));
  expect([code, stderr, folder.list()]).toEqual([2, expect.stringContaining(says), ["in.csv", "notes.txt", "s.mjs"]]);
});

test("a file that is left out gives 1 and its own command, and --force takes no file for its value", async () => {
  const { folder, listed, query } = sqliteWith();
  for (const [name, text] of Object.entries({
    "s.mjs": SCHEMA,
    "a.csv": "id\n1\n",
    "b.csv": "id\n2\n",
    "c.csv": "id\n3\n",
  }))
    folder.write(name, text);
  const run = (more) =>
    folder.intake(words(`run ${more} -s s.mjs -o shop.db --table t --scope shop=a --max-invalid 5`));
  await run("a.csv b.csv");
  query("DELETE FROM t WHERE id = 2");
  const [alone, among] = [await run("b.csv"), await run("*.csv")];
  expect([alone.code, among.code, await listed("SELECT id FROM t")]).toEqual([2, 1, ["1", "3"]]);
  expect((await folder.intake(words(/intake (run b.csv .*)/.exec(among.stderr)[1]))).code).toBe(0);
  await run("--force c.csv");
  expect(await listed()).toEqual(["1:a", "2:a", "3:a", "3:a"]);
});

test("a sync with --origin leaves unchanged rows alone, and its scope has a quarantine whose replay needs no flag for it", async () => {
  const { folder, listed } = sqliteWith(
    "CREATE TABLE t (id, shop, live DEFAULT 1, source_file, source_line, loaded_at, UNIQUE (id, shop))",
  );
  folder.write("s.mjs", SCHEMA);
  const into = "-s s.mjs -o shop.db --table t --key id --mode sync --missing live=false --origin";
  const sync = (name, text, more = "") => {
    folder.write(name, text);
    return folder.intake(words(`run ${name} ${into} --scope shop=a/b${more}`));
  };
  await sync("mon.csv", "id\n1\n2\n3\n4\n");
  const dry = await sync("tue.csv", "id\n1\n2\n3\n5\n", " --dry-run");
  expect(dry.stderr).toMatch(/Would write 1 row .*\n {2}1 inserted, 0 updated, 3 unchanged, 1 removed\n/);
  await sync("tue.csv", "id\n1\n2\n3\n5\n");
  expect((await sync("wed.csv", "id\n1\n2\n3\n6x\n")).stderr).toContain("Nothing was removed");
  folder.write("q.jsonl", folder.read("shop.t.a%2fb.rejected.jsonl").replaceAll("6x", "6"));
  expect((await folder.intake(words(`replay q.jsonl ${into}`))).code).toBe(0);
  expect(await listed("SELECT id, live, source_file FROM t WHERE id > 2 AND shop = 'a/b' ORDER BY 1")).toEqual([
    "3:1:mon.csv",
    "4:0:mon.csv",
    "5:1:tue.csv",
    "6:1:wed.csv",
  ]);
});

test("check and export know that a scope's field needs no column, and is part of the key", async () => {
  const table =
    'export default defineTable(Row.extend({ shop: z.int() }), { unique: "id", scope: { shop: 3, land: "de" } });';
  const folder = folderWith({ "s.mjs": SCHEMA + table, "in.csv": "id\n1\n" });
  expect((await folder.intake(words("check in.csv -s s.mjs"))).code).toBe(0);
  expect((await folder.intake(words("export s.mjs --as sql"))).stdout).toContain('PRIMARY KEY ("shop", "land", "id")');
});

test("threads give rows and entries the run's scope, as one thread does", async () => {
  const lines = Array.from({ length: 60_000 }, (_, i) => (i % 9000 === 8999 ? "x" : i));
  const folder = folderWith({ "s.mjs": SCHEMA, "in.csv": `id\n${lines.join("\n")}\n` });
  const outputs = [];
  for (const threads of [1, 2]) {
    const command = `run in.csv -s s.mjs -o ${threads}.jsonl --scope shop=a --set day=mon --threads ${threads}`;
    await folder.intake(words(command), { env: { INTAKE_SHARD_BYTES: "20000" } });
    outputs.push([
      folder.read(`${threads}.jsonl`),
      folder.jsonl(`${threads}.rejected.jsonl`).map(({ _layout }) => _layout),
    ]);
  }
  expect(outputs[1]).toEqual(outputs[0]);
  expect([folder.jsonl("2.jsonl").at(-1), outputs[1][1].at(-1)]).toMatchObject([
    { shop: "a", day: "mon" },
    { scope: { shop: "a" } },
  ]);
});

describe.each(eachDatabase())("in $name", ({ name, setUp }) => {
  test("a draft from a table leaves out the key that the database makes, so a sender's ID changes none", async () => {
    const { folder, location, listed } = await setUp(
      `CREATE TABLE t (id ${name === "SQLite" ? "integer" : "serial"} PRIMARY KEY, sku text NOT NULL UNIQUE, cents integer)`,
      "INSERT INTO t (sku, cents) VALUES ('a', 1)",
    );
    folder.write("a.csv", "ID,sku,cents\n901,a,5\n902,b,6\n");
    await folder.intake([...words("infer a.csv --table t -o s.ts --from"), location]);
    expect(folder.read("s.ts")).toContain('REVIEW: The database makes its key "id"');
    await folder.intake([...words("run a.csv -s s.ts --table t --mode upsert -o"), location]);
    expect(await listed("SELECT sku, cents FROM t WHERE id < 9 ORDER BY id")).toEqual(["a:5", "b:6"]);
  });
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
