import { draftModule, draftTables } from "@intake/codegen";
import { fromFile } from "@intake/connectors";
import { profile, profileTables } from "@intake/profiler";
import { describe, expect, test } from "vitest";
import { updated } from "../../packages/codegen/src/update/testing/modules.js";
import { workbookOf, zipOf } from "../../packages/connectors/src/testing/workbook.js";
import { folderWith } from "../support/index.js";
import { answersTo, draftOf, fileOf, load, times } from "./drafts.js";

const FEED = {
  "stop_times.txt": "trip_id,arrival_time,stop_sequence\n1,23:50:00,1\n1,25:10:00,2\n2,06:00:00,1\n",
  "trips.txt": "route_id,service_id,trip_id\nA,W,1\nA,W,2\nB,E,T3\n",
  "routes.txt": "route_id,route_name\nA,Airport\nB,Beach\n",
};

const tablesOf = (files) => profileTables(fromFile(Object.keys(files).map(folderWith(files).at)));

describe("sets of tables", () => {
  test("a zip gives a Table for each member, and the references that it offers hold in a run", async () => {
    const folder = folderWith({ "feed.zip": await zipOf(FEED) });
    const { stderr } = await folder.intake(["infer", "feed.zip", "-o", "feed.ts"]);
    const [linked] = answersTo(folder.read("feed.ts"), /tripId holds the tripId of trips/);
    folder.write("feed.ts", linked);
    folder.write("feed.zip", await zipOf({ ...FEED, "stop_times.txt": `${FEED["stop_times.txt"]}9,07:00:00,1\n` }));
    const run = await folder.intake(/intake (run .*)/.exec(stderr)[1].split(" "));
    expect(run.stderr).toContain("8 accepted, 1 rejected");
  });

  test("parents come first, and a child takes its parent's type", async () => {
    const { tables } = draftTables(await tablesOf(FEED));
    expect(tables.map((table) => table.export)).toEqual(["routes", "trips", "stopTimes"]);
    expect(tables[2].fields[0].zod).toBe("z.string()");
  });

  test.each([
    {
      why: "customer_id finds customers' id",
      child: "id,customer_id,qty\n1,7,2\n2,7,1\n3,8,5\n",
      want: ["customer_id"],
    },
    { why: "values that the parent lacks", child: "id,customer_id,qty\n7,1,2\n8,2,1\n9,3,5\n", want: [] },
  ])("references: $why", async ({ child, want }) => {
    const [, orders] = await tablesOf({ "customers.csv": "id,name\n7,Ada\n8,Bo\n9,Cy\n", "orders.csv": child });
    expect(orders.columns.filter(({ refersTo }) => refersTo).map(({ header }) => header)).toEqual(want);
  });

  test("keys that are too many to count each are still linked", async () => {
    const [, orders] = await tablesOf({
      "customers.csv": `id,name\n${times(9000, (i) => `${i + 1},Ada\n`).join("")}`,
      "orders.csv": `customer_id,qty,note\n${times(9000, (i) => `${(i % 4000) + 1},2,x\n`).join("")}`,
    });
    expect(orders.columns[0].refersTo).toEqual({ table: 0, key: "id" });
  });

  test.each([
    { why: "one new column", files: { "a.csv": "sku,qty\nA,1\n", "b.csv": "sku,qty,note\nA,1,x\n" } },
    { why: "a series", files: { "stock-03.csv": "sku,qty\nA,1\n", "stock-04.csv": "sku,cost,price\nA,1,2\n" } },
  ])("files of one kind stay one Table: $why", async ({ files }) => {
    expect(await tablesOf(files)).toHaveLength(1);
  });

  test("sheets of two shapes each pin their own", async () => {
    const stock = [
      ["sku", "qty"],
      ["A", 1],
    ];
    const book = await workbookOf({
      North: stock,
      Staff: [
        ["name", "age"],
        ["Ada", 36],
      ],
      South: stock,
    });
    const { text } = draftTables(await profileTables(fromFile(book, { name: "a.xlsx", sheet: "*" })));
    expect(text.match(/sheet: .*/g)).toEqual(['sheet: ["North", "South"],', 'sheet: "Staff",']);
  });
});

describe("a closing total", () => {
  const stock = (count, total) => `sku,qty,price\n${times(count, (i) => `A-${i},2,0.10\n`).join("")}Total,${total}\n`;

  test.each([
    { why: "that adds up is pinned", file: stock(5, "10,0.50"), want: '["qty", "price"]' },
    { why: "is pinned past the head of a file", file: stock(60_000, "120000,6000.00"), want: '["qty", "price"]' },
    { why: "is pinned only where it adds up", file: stock(60_000, "120000,6000.01"), want: '["qty"]' },
    { why: "that is wrong is not pinned", file: stock(5, "11,0.60") },
  ])("$why", async ({ file, want }) => {
    const module = await draftOf(file);
    expect(/totals: (.*) }/.exec(module)?.[1]).toBe(want);
    expect((await load(module, file)).rejected).toHaveLength(want ? 0 : 1);
  });

  test("can be declined", async () => {
    const [declined] = answersTo(await draftOf(stock(5, "10,0.50")), /totals differ/);
    expect((await load(declined, "sku,qty,price\nA-1,2,0.10\n")).rows).toHaveLength(1);
  });
});

describe("other shapes", () => {
  test.each([
    {
      name: "a.json",
      sample: '{"count":2,"data":[{"id":1},{"id":2}]}',
      pin: 'records: "data"',
      next: '{"errors":[{"id":9}],"data":[{"id":3,"note":"x"}]}',
      want: { id: 3, note: "x" },
    },
    {
      name: "a.xml",
      sample: "<l><i><id>1</id><size><w>2</w></size></i><i><id>2</id><size><w>3</w></size></i></l>",
      pin: 'records: "l.i"',
      next: "<l><i><id>3</id><size><w>4</w></size><note>x</note></i></l>",
      want: { id: 3, size: { w: 4 }, note: "x" },
    },
  ])("$name is pinned, and can be updated", async ({ name, sample, pin, next, want }) => {
    const module = await draftOf(sample, name);
    expect(module).toContain(pin);
    expect((await load(await updated(module, next, {}, name), next, name)).rows).toEqual([want]);
  });

  test("fixed width is pinned by at", async () => {
    const file = "SKU   Name        Price\n----- ----------- -----\nA-1   Hex bolt     1.50\nA-22  Nut         12.25\n";
    const module = await draftOf(file, "a.txt");
    expect(module).toContain("at: [1, ");
    expect((await load(module, file, "a.txt")).rows[0]).toEqual({ sku: "A-1", name: "Hex bolt", price: 1.5 });
    expect(await updated(module, file, {}, "a.txt")).toBe(module);
  });

  test("a merged number is asked about", async () => {
    const rows = [
      ["order", "fee", "sku"],
      ["A", 5, "x"],
      [null, null, "y"],
    ];
    const book = await workbookOf({ Orders: rows }, { merged: ["A2:A3", "B2:B3"] });
    const module = draftModule(await profile(fileOf(book, "a.xlsx"))).text;
    const answers = await Promise.all(answersTo(module, /merged/).map((text) => load(text, book, "a.xlsx")));
    expect(answers.map(({ rows }) => rows.map(({ fee }) => fee))).toContainEqual([5, 5]);
  });

  test("a file of two tables can be profiled, and says that a run must choose", async () => {
    const file = "Date,Cash\n2025-03-14,5\n2025-03-15,6\n\nSymbol,Qty,Price\nA,1,2.5\nB,2,3.5\nC,3,4.5\n";
    const { stdout } = await folderWith({ "a.csv": file }).intake(["profile", "a.csv", "--json"]);
    expect(JSON.parse(stdout)).toMatchObject({ records: 3, issues: [{ code: "several_tables", count: 2 }] });
  });
});
