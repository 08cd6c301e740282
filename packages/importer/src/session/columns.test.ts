import { defineTable, fromQuarantine, pipeline, toArray, toJsonl } from "@intake/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { folderWith } from "../../../../test/support/index.js";
import { workbookOf } from "../../../connectors/src/testing/workbook.js";
import { likelySplit } from "../element/split.js";
import { fileOf, linesOf, opened, savedBy, serverOf, stored, submitted } from "../testing/contacts.js";
import { splitCell } from "../upload/made-columns.js";

const shape = { firstName: z.string(), lastName: z.string(), status: z.enum(["active", "lead"]) };
const people = defineTable(z.strictObject(shape));
const NAMES = ["Ann Lee", "Mary Ann  Kim", "Cher"];

test.each([
  { cell: " Mary Ann  Kim ", at: "firstSpace", want: ["Mary", "Ann  Kim", 2] },
  { cell: "Mary Ann\u00a0Kim", at: "lastSpace", want: ["Mary Ann", "Kim", 2] },
  { cell: "van Dam , Jo, Dr", at: "comma", want: ["van Dam", "Jo, Dr", 2] },
  { cell: "Cher", at: "lastSpace", want: ["Cher", "", 0] },
  { cell: null, at: "comma", want: ["", "", 0] },
])("$cell is split at $at", ({ cell, at, want }) => {
  expect(splitCell(cell, at)).toEqual(want);
});

test.each([
  { kind: "CSV", make: () => linesOf("Full name", ...NAMES) },
  { kind: "JSON", make: () => fileOf(JSON.stringify(NAMES.map((it) => ({ "Full name": it }))), "a.json") },
  {
    kind: "a workbook",
    make: async () => fileOf(await workbookOf({ A: [["Full name"], ...NAMES.map((it) => [it])] }), "a.xlsx"),
  },
])("in $kind, the server splits a column, fills another, and takes the fixes of single rows", async ({ make }) => {
  const session = await opened(await make(), {}, people);
  if (session.state.question) await session.answer(1);
  expect(session.previewSplit("Full name", "lastSpace")[1]).toEqual({ cell: NAMES[1], parts: ["Mary Ann", "Kim"] });
  session.splitColumn("Full name", "firstSpace", ["firstName", "lastName"]);
  session.fillColumn("status", " ");
  expect(session.state.canGoOn).toBe(false);
  session.fillColumn("status", "lead");
  await session.next();
  expect([session.records({ status: "warned" }), session.records({ status: "invalid" })]).toEqual([[1], [2]]);
  await session.editBlock([1], ["firstName", "lastName"], [["Mary Ann", "Kim"]]);
  await session.editBlock([2], ["lastName", "status"], [["Sarkis", "active"]]);
  expect(session.state.counts.warned).toBe(0);
  expect(await stored(session, people)).toEqual([
    { first_name: "Ann", last_name: "Lee", status: "lead" },
    { first_name: "Mary Ann", last_name: "Kim", status: "lead" },
    { first_name: "Cher", last_name: "Sarkis", status: "active" },
  ]);
});

const loose = defineTable(z.object({ ...shape, city: z.string() }));
const FILE = linesOf("Full name,city", "Ann Lee,Ulm", "Cher,Bonn");

async function halves(options) {
  const session = await opened(FILE, options, loose);
  session.splitColumn("Full name", "lastSpace", ["firstName", "lastName"]);
  session.fillColumn("status", "lead");
  await session.next();
  return session;
}

test("next month the column is split again, and the one value is only suggested", async () => {
  const session = await opened(FILE, { saved: savedBy(await halves()) }, loose);
  expect(session.state.step).toBe("columns");
  expect(session.state.columns).toMatchObject([
    { made: { part: 0 }, reused: true },
    { made: { part: 1 }, reused: true },
    { made: { text: "lead" }, by: "likely" },
    { by: "name" },
  ]);
});

test("another column for one half takes the split away, with the edits in it and no others", async () => {
  const session = await halves();
  await session.editBlock([1], ["lastName", "status", "city"], [["Sarkis", "active", "Köln"]]);
  await session.back();
  session.matchColumn("firstName", "Full name");
  expect(session.state.columns[1]).toMatchObject({ header: null, by: null });
  session.matchColumn("lastName", "city");
  session.fillColumn("city", "-");
  await session.next();
  expect((await stored(session, loose))[1]).toEqual({
    first_name: "Cher",
    last_name: "Köln",
    status: "active",
    city: "-",
  });
});

test("a record that is left out can be replayed with the columns that were made", async () => {
  const session = await halves();
  await session.edit(1, "lastName", "Sarkis");
  await session.leaveOut([1]);
  const path = folderWith().at("left-out.jsonl");
  await submitted(session, serverOf({ table: loose, quarantine: toJsonl(path) }));
  const rows = toArray();
  await pipeline(fromQuarantine(path)).validate(loose).to(rows).run();
  expect(rows.rows).toEqual([{ firstName: "Cher", lastName: "Sarkis", status: "lead", city: "Bonn" }]);
});

test("a split's preview also has the odd cells far down", async () => {
  const names = [...Array.from({ length: 50 }, (_, i) => `Ann Lee${i}`), "Cher", "Jo van Dam"];
  const session = await opened(linesOf("Full name,city", ...names.map((it) => `${it},Ulm`)), {}, loose);
  expect(session.previewSplit("Full name", "lastSpace").map(({ cell }) => cell)).toEqual([
    ...names.slice(0, 3),
    ...names.slice(-2),
  ]);
});

test.each([
  { cell: "Ann Lee", want: { at: "lastSpace", fields: ["firstName", "lastName"] } },
  { cell: '"Lee, Ann"', want: { at: "comma", fields: ["lastName", "firstName"] } },
])("the form for a split opens on what suits $cell", async ({ cell, want }) => {
  const { state } = await opened(linesOf("id,Full name,status,city", `7,${cell},lead,Ulm`), {}, loose);
  expect(likelySplit(state)).toEqual({ header: "Full name", ...want });
});
