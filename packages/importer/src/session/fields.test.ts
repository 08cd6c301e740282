import { inflateRawSync } from "node:zlib";
import { decimal, defineTable, pipeline, toArray } from "@intake/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { fromFile } from "../../../connectors/src/index.js";
import { workbookOf } from "../../../connectors/src/testing/workbook.js";
import { templateFor } from "../index.js";
import { fileOf, linesOf, opened, stored } from "../testing/contacts.js";

const table = defineTable(
  z.object({
    customer: z.string(),
    stage: z.enum(["won", "lost"]),
    worth: decimal({ scale: 2, min: "0" }).nullable().meta({ title: "Deal size", description: "Net" }),
  }),
  { columns: { worth: { unit: "€" } } },
);
const fields = {
  customer: { title: "Auftraggeber" },
  stage: { title: "Phase", values: { won: "Gewonnen", lost: "Verloren" } },
  worth: { title: "Volumen", description: "Netto" },
};
const GERMAN = { language: "de", messages: { fields } };

async function cellsOf(blob, sheet) {
  const rows = toArray();
  await pipeline(fromFile(blob, { name: "t.xlsx", sheet, header: false }))
    .to(rows)
    .run();
  return rows.rows.flatMap(Object.values);
}

/** A zip's first entry, which follows a header of 30 bytes and its name. */
async function firstPartOf(blob) {
  const bytes = Buffer.from(await blob.arrayBuffer());
  return inflateRawSync(bytes.subarray(30 + bytes.readUInt16LE(26) + bytes.readUInt16LE(28))).toString();
}

test("the template has the customer's titles, and a sheet that says what is required and allowed", async () => {
  const template = await templateFor(table, GERMAN);
  expect((await table.inspect(fromFile(template, { name: "t.xlsx", sheet: "Daten" }))).headers).toEqual([
    "Auftraggeber",
    "Phase",
    "Volumen",
  ]);
  const guide = await cellsOf(template, "Anleitung");
  expect(guide).toEqual([
    "Auftraggeber (Pflichtfeld)",
    expect.stringMatching(/^Phase \(Pflichtfeld\): .*Gewonnen, Verloren/),
    expect.stringMatching(/^Volumen \(Optional\): Netto\. Eine Zahl\. Die Einheit ist €\..* 2 .* 0 /),
  ]);

  const records = [
    ["Auftraggeber", "Phase", "Volumen"],
    ["Ulm AG", "Gewonnen", 5],
  ];
  const filled = await workbookOf({ Daten: records, Anleitung: guide.map((it) => [it]) });
  const session = await opened(fileOf(filled, "t.xlsx"), GERMAN, table);
  expect(session.state.step).toBe("confirm");
  expect(await stored(session, table)).toEqual([{ customer: "Ulm AG", stage: "won", worth: "5.00" }]);
});

test("the template states a field's limits, and offers the values of an enum and a boolean", async () => {
  const row = z.object({
    age: z.int().positive().optional(),
    code: z.string().max(5).transform(String),
    size: z.enum(["S", "<L>"]),
    paid: z.boolean(),
    town: z.enum(["Ulm", "Halle, Saale"]),
  });
  const template = await templateFor(defineTable(row));
  expect((await cellsOf(template, "Guide")).slice(0, 2)).toEqual([
    "Age (Optional): A whole number. It must be more than 0.",
    "Code (Required): It must have at most 5 characters.",
  ]);
  const sheet = await firstPartOf(template);
  expect([...sheet.matchAll(/sqref="(\w+):.*?<formula1>(.*?)</g)].map(([, at, list]) => `${at} ${list}`)).toEqual([
    'C2 "S,&lt;L&gt;"',
    'D2 "Yes,No"',
  ]);
});

test("a server that has no messages finds the same header as the page", async () => {
  const lines = [
    "Liste;vom;Mai",
    "erstellt;von;Ute",
    "Auftraggeber;Phase;Volumen",
    "Ulm AG;verloren;5",
    "Bonn KG;offen;7",
  ];
  const session = await opened(linesOf(...lines), GERMAN, table);
  expect(session.state.words).toMatchObject([{ word: "offen" }]);
  await session.next();
  const [bad] = session.records({ status: "invalid", field: "stage", code: "invalid_enum" });
  expect(session.row(bad).errors[0].fact).toContain('"Gewonnen", "Verloren"');
  await session.edit(bad, "stage", "Gewonnen");
  await session.leaveOut(session.records({ status: "invalid" }));
  expect(await stored(session, table)).toMatchObject([{ stage: "lost" }, { stage: "won" }]);
});

test("a title or a word that also names something else is not read as either", async () => {
  const messages = { fields: { customer: { title: "Stage" }, stage: { values: { won: "Lost", lost: "Gone" } } } };
  const { headers } = await table.inspect(
    fromFile(await templateFor(table, { messages }), { name: "t.xlsx", sheet: 1 }),
  );
  expect(headers).toEqual(["Customer", "Stage", "Deal size"]);
  const session = await opened(linesOf(headers.join(), "Ulm AG,Lost,5"), { messages }, table);
  expect(await stored(session, table)).toMatchObject([{ customer: "Ulm AG", stage: "lost" }]);
});
