import { draftModule } from "@intake/codegen";
import { fromFile } from "@intake/connectors";
import { profile } from "@intake/profiler";
import { expect, test } from "vitest";
import { answersTo, draftOf, fileOf, load } from "./drafts.js";

const HELD = /reads? as (?:a heading|headings)/;
const LIST = "Product,Pack,Price\nFRUIT,,\nFig,1,1.25\nPear,2,2.37\nVEG,,\nLeek,3,4.10\nSource: our shop,,\n";

test("headings leave the fields required, and the draft offers to skip them or to keep them", async () => {
  const draft = await draftOf(LIST);
  expect([draft.includes("nullable()\n"), (await load(draft, LIST)).rejected]).toEqual([false, [2, 5, 7]]);
  const [skipping, keeping] = await Promise.all(answersTo(draft, HELD).map((it) => load(it, LIST)));
  expect([skipping.rows.length, skipping.rejected, keeping.rejected]).toEqual([3, [], []]);
  expect(keeping.rows.map(({ heading }) => heading)).toEqual(["FRUIT", "FRUIT", "VEG"]);
});

test.each(["COAST (ALL)", `a/b "c" it's {d} \\ [e] $1 */:`, "KÜSTE\u00a0 🙂"])(
  "the heading %j is skipped where the drafted fields would take it",
  async (heading) => {
    const text = `Output\n\narea,a,b\nLeeds,1,\n"${heading.replaceAll('"', '""')}",,\nHull,,4\nAyr,5,6\n`;
    const draft = await draftOf(text);
    expect(await load(draft, text)).toMatchObject({ rows: { length: 3 }, rejected: [] });
    const [keeping, asRecords] = await Promise.all(answersTo(draft, HELD).map((it) => load(it, text)));
    expect([keeping.rows[1].heading, asRecords.rows[1].area]).toEqual([heading, heading]);
  },
);

test.each(["HULL", "York"])("%s alone could be a record, and is not skipped unasked", async (name) => {
  const text = `Output\n\narea,a,b\nLeeds,1,\n${name},,\nHULL,,4\nAyr,5,6\n`;
  expect((await load(await draftOf(text), text)).rows).toHaveLength(4);
});

test("a row of units is pinned as part of the header, and a file without it loses no record", async () => {
  const [names, units, records] = ["site,depth,heat\n", "(name),(m),(K)\n", "A,,\nB,3,280\nC,4,281\n"];
  const draft = await draftOf(names + units + records);
  expect(draft).toContain("headerRows: 2");
  for (const text of [names + units + records, names + records])
    expect(await load(draft, text)).toMatchObject({ rows: [{ site: "A" }, { depth: 3 }, { heat: 281 }], rejected: [] });
});

test("a row that may be units is asked about", async () => {
  const text = "site,depth,heat\ntext,m,K\nB,3,280\nC,4,281\n";
  const draft = await draftOf(text);
  expect((await load(draft, text)).rejected).toEqual([2]);
  expect(await load(answersTo(draft, /more of it/)[0], text)).toMatchObject({ rows: { length: 2 }, rejected: [] });
});

test("a draft and a run give the tables of a file the same numbers", async () => {
  const text =
    "Stock\n,2023,2024\nBolt,14,15\nNut,9,8\n\nday,item,qty,price\n2025-03-14,Pin,4,1.5\n2025-03-15,Clip,5,2.5\n";
  const { text: draft } = draftModule(await profile(fromFile(Buffer.from(text), { name: "a.csv", section: 2 })));
  expect((await load(draft, text)).rows.map(({ item }) => item)).toEqual(["Pin", "Clip"]);
});

test.each([
  ["a.csv", "id,city\n1,Zürich\n2,ZÃ¼rich\n", [3]],
  ["a.jsonl", '{"at":{"city":"MÃ¡laga"}}\n', [1]],
  ["a.csv", "id,city\n1,Zürich\n2,SÃO PAULO\n3,« café »\n", undefined],
])("the profile of %s names text that was saved garbled: %j", async (name, text, lines) => {
  const { issues } = await profile(fileOf(text, name));
  expect(issues.find(({ code }) => code === "garbled_text")?.sightings.map(({ line }) => line)).toEqual(lines);
});
