import fs from "node:fs";
import { defineTable, fromFile } from "@intake/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { workbookOf } from "../../../connectors/src/testing/workbook.js";
import { templateFor } from "../index.js";
import { Contact, contacts, fileOf, linesOf, opened, serverOf, stored, submitted } from "../testing/contacts.js";

const HEADER = "name,email,status,born,credit";
const PICTURE = fs.readFileSync(new URL("../../../../docs/images/importer.png", import.meta.url));
const latin = (text) => fileOf(Buffer.from(text, "latin1"));
const matches = ({ state }) =>
  Object.fromEntries(state.columns.map(({ field, header, by }) => [field, `${header} ${by}`]));

test("a clean file asks nothing", async () => {
  const session = await opened(linesOf(HEADER, "Ann,a@x.co,active,1990-01-02,5"));
  expect(session.state).toMatchObject({ step: "confirm", counts: { records: 1, valid: 1 } });
  expect((await submitted(session)).rows).toEqual([
    { name: "Ann", email: "a@x.co", status: "active", born: "1990-01-02", credit: 5 },
  ]);
});

test("an encoding is asked for, with previews that differ", async () => {
  const names = ["Müller", "Schäfer", "Größl", "Björn", "Zoë", "René", "Núñez"];
  const session = await opened(latin(`${HEADER}\n${names.map((it, i) => `${it},${i}@x.co,active,,\n`).join("")}`));
  const { option, choices } = session.state.question;
  expect([option, choices[0].value]).toEqual(["encoding", "windows-1252"]);
  expect(choices[0].preview).toContain("Núñez");
  expect(new Set(choices.map(({ preview }) => String(preview))).size).toBe(choices.length);
  await session.answer("windows-1252");
  expect((await submitted(session)).rows.map(({ name }) => name)).toEqual(names);
});

test("UTF-16 says what it is, and is not asked about", async () => {
  const session = await opened(fileOf(Buffer.from(`\ufeff${HEADER}\nZoë,a@x.co,active,,\n`, "utf16le")));
  expect((await submitted(session)).rows).toMatchObject([{ name: "Zoë" }]);
});

const SHEET = [HEADER.split(","), ["Ann", "a@x.co", "active", null, 1.234]];

test("a sheet is asked for only where the workbook leaves it open", async () => {
  const cover = [
    ["Export", "May"],
    ["By", "the shop"],
  ];
  const plain = await opened(fileOf(await workbookOf({ Cover: cover, People: SHEET }), "a.xlsx"));
  expect((await submitted(plain)).rows).toMatchObject([{ credit: 1.234 }]);

  const june = [SHEET[0], ["Bo", "b@x.co", "active"]];
  const twins = fileOf(await workbookOf({ May: SHEET, June: june }), "a.xlsx");
  for (const [answer, names] of [
    ["June", ["Bo"]],
    ["*", ["Ann", "Bo"]],
  ]) {
    const session = await opened(twins);
    expect(session.state.question.choices.map(({ value }) => value)).toEqual(["May", "June", "*"]);
    await session.answer(answer);
    expect((await submitted(session)).rows.map(({ name }) => name)).toEqual(names);
  }
});

test.each([
  {
    why: "records under other headers",
    sheets: {
      People: SHEET,
      Leads: [
        ["Kunde", "Post", "Lage"],
        ["Bo", "b@x.co", "active"],
      ],
    },
  },
  {
    why: "an example on the sheet of instructions",
    sheets: {
      Instructions: [["Fill in the next sheet"], [], ...SHEET],
      Leads: [
        ["Kunde", "Post", "Lage"],
        ["Bo", "b@x.co", "active"],
      ],
    },
  },
  {
    why: "a third sheet beside two that fit",
    sheets: {
      May: SHEET,
      June: SHEET,
      Leads: [
        ["Kunde", "Post", "Lage"],
        ["Bo", "b@x.co", "active"],
      ],
    },
  },
])("a sheet is asked for wherever another holds a table: $why", async ({ sheets }) => {
  const session = await opened(fileOf(await workbookOf(sheets), "a.xlsx"));
  expect(session.state.question.choices.map(({ value }) => value)).toEqual(expect.arrayContaining(Object.keys(sheets)));
  await session.answer("Leads");
  await session.answer(1);
  for (const [field, header] of Object.entries({ name: "Kunde", email: "Post", status: "Lage" }))
    session.matchColumn(field, header);
  await session.next();
  expect(session.state.summary.parts[0].unread.map(({ value }) => value)).toEqual(Object.keys(sheets).slice(0, -1));
  expect(await stored(session)).toMatchObject([{ name: "Bo" }]);
});

test.each([
  {
    why: "two narrow records",
    rows: [
      ["Artikel", "Zahl"],
      ["Stift", 1],
      ["Block", 2],
    ],
    asked: true,
  },
  {
    why: "one narrow record under a field's name",
    rows: [
      ["Kunde", "Mail"],
      ["Bo", "b@x.co"],
    ],
    asked: true,
  },
  { why: "lines of text", rows: [["Read me"], ["Fill in the sheet."], ["Send it back."]], asked: false },
  { why: "a cover", rows: [["Export"], ["By", "the shop"], ["For", "May"], ["Rows", 1]], asked: false },
  { why: "an empty form", rows: [["Artikel", "Zahl", "Preis"]], asked: false },
])("another sheet with $why: asked is $asked", async ({ rows, asked }) => {
  const session = await opened(fileOf(await workbookOf({ People: SHEET, Other: rows }), "a.xlsx"));
  expect(session.state.step).toBe(asked ? "question" : "confirm");
});

test("Back leads from a question to the one before, and a sheet that cannot be read can be chosen again", async () => {
  const book = await workbookOf({
    People: SHEET,
    Other: [
      ["a", "b", "c"],
      [1, 2, 3],
    ],
    Form: [SHEET[0]],
  });
  const session = await opened(fileOf(book, "a.xlsx"));
  expect(session.state.canGoBack).toBe(false);
  await session.answer("Form");
  expect(session.state).toMatchObject({ question: { option: "sheet" }, notice: { code: "no_records" } });
  await session.answer("Other");
  expect(session.state).toMatchObject({ question: { option: "headerLine" }, canGoBack: true });
  await session.back();
  await session.answer("People");
  expect(await stored(session)).toMatchObject([{ name: "Ann" }]);
});

test.each([
  { type: z.iso.date(), cell: "'03/04/1990", answer: "mdy", want: "1990-03-04" },
  { type: z.number(), cell: '="1.250"', answer: ",", want: 1250 },
  { type: z.number(), cell: "1.250 kg", unit: "kg", answer: ",", want: 1250 },
])("the question about $cell has choices, each with its meaning", async ({ type, cell, unit, answer, want }) => {
  const table = defineTable(z.object({ id: z.int(), it: type }), { columns: { it: { unit } } });
  const session = await opened(linesOf("id;it", `1;${cell}`), {}, table);
  expect(session.state.question.choices).toHaveLength(2);
  expect(session.state.question.choices).toContainEqual({ value: answer, preview: [String(want)] });
  await session.answer(answer);
  expect(await stored(session, table)).toMatchObject([{ it: want }]);
});

test("inspect lists a workbook's sheets, and names the one that it read", async () => {
  const book = await workbookOf({
    Cover: [
      ["Export", "May"],
      ["By", "the shop"],
    ],
    People: SHEET,
  });
  expect(await contacts.inspect(fromFile(book))).toMatchObject({ sheet: "People", sheets: ["Cover", "People"] });
});

test("one of a file's several tables is asked for", async () => {
  const people = [HEADER, "Ann,a@x.co,active,,1", "Bo,b@x.co,active,,2", "Cy,c@x.co,active,,3"];
  const session = await opened(linesOf("item,price", "pen,1.5", "ink,2.5", "pad,3.5", "", ...people));
  if (session.state.question) await session.answer(2);
  expect((await submitted(session)).rows).toHaveLength(3);
});

test("a file with no header is asked about, and its columns are shown before they are trusted", async () => {
  const session = await opened(linesOf("Ann,a@x.co,active", "Bo,b@x.co,blocked", "Cy,c@x.co,active"));
  expect(session.state.question.option).toBe("headerLine");
  await session.answer(null);
  expect(session.state.step).toBe("columns");
  await session.next();
  expect((await submitted(session)).rows.map(({ name }) => name)).toEqual(["Ann", "Bo", "Cy"]);
});

test("a date order and a decimal mark are asked for with their meanings, also of a sensitive column", async () => {
  const session = await opened(linesOf(HEADER.replaceAll(",", ";"), "Ann;a@x.co;active;03/04/1990;1.250"));
  expect(session.state.question).toMatchObject({
    field: "born",
    example: "03/04/1990",
    choices: [
      { value: "dmy", preview: ["1990-04-03"] },
      { value: "mdy", preview: ["1990-03-04"] },
    ],
  });
  await session.answer("mdy");
  expect(session.state.question.choices).toEqual([
    { value: ".", preview: ["1.250"] },
    { value: ",", preview: ["1250"] },
  ]);
  await session.answer(",");
  expect((await submitted(session)).rows).toMatchObject([{ born: "1990-03-04", credit: 1250 }]);
});

test("a file that contradicts the Table's date order is asked about, so that no date loads swapped", async () => {
  const table = defineTable(Contact, { columns: { born: { format: "DD/MM/YYYY" } } });
  const lines = ["03/04/1990", "03/25/1990", "04/26/1990"].map((day, i) => `A,${i}@x.co,active,${day},`);
  const session = await opened(linesOf(HEADER, ...lines), {}, table);
  await session.answer("mdy");
  expect((await submitted(session, serverOf({ table }))).rows[0].born).toBe("1990-03-04");
});

test("an answer that the rest of the file contradicts is asked for again, also a saved one", async () => {
  const lines = Array.from({ length: 9000 }, (_, i) => `Ann Lee,${i}@x.co,active,03/${i < 8900 ? "04" : "25"}/1990,`);
  const first = await opened(linesOf(`${HEADER},Notiz`, lines[0]));
  await first.answer("dmy");
  const session = await opened(linesOf(`${HEADER},Notiz`, ...lines), { saved: first.saved() });
  expect(session.state.question).toMatchObject({ field: "born", example: "03/25/1990" });
  await session.answer("dmy");
  expect(session.state).toMatchObject({ step: "rows", counts: { invalid: 100 } });
});

const GERMAN =
  "Kundenliste\n\nFull name;Mail;Status;DOB;Notiz\nJörg;j@x.co;Aktiv;03/04/1990;x\nUte;u@x.co;Gesperrt;05/06/1991;y\n";

async function answeredOnce() {
  const session = await opened(latin(GERMAN));
  await session.answer("windows-1252");
  expect(matches(session)).toEqual({
    name: "Full name sure",
    email: "Mail sure",
    status: "Status name",
    born: "DOB sure",
    credit: "null null",
  });
  await session.next();
  expect(session.state.words).toEqual([
    { field: "status", word: "Aktiv", count: 1, value: "active", suggested: true },
    { field: "status", word: "Gesperrt", count: 1, value: undefined, suggested: false },
  ]);
  session.mapValue("status", "Gesperrt", "blocked");
  await session.next();
  await session.answer("dmy");
  return JSON.parse(JSON.stringify(session.saved()));
}

test("with the saved answers, next month's file asks nothing", async () => {
  const session = await opened(latin(GERMAN.replace("Ute", "Uwe")), { saved: await answeredOnce() });
  expect(session.state.step).toBe("confirm");
  expect((await submitted(session)).rows[1]).toEqual({
    name: "Uwe",
    email: "u@x.co",
    status: "blocked",
    born: "1991-06-05",
  });
});

test("a saved answer never overrules what a file shows, and what is new is asked", async () => {
  const saved = await answeredOnce();
  const utf8 = await opened(fileOf(GERMAN.replace("05/06", "05/26")), { saved });
  expect((await submitted(utf8)).rows[0]).toMatchObject({ name: "Jörg", born: "1990-03-04" });
  expect((await opened(fileOf(GERMAN.replace("Notiz", "Limit")), { saved })).state.step).toBe("columns");
  expect((await opened(fileOf(GERMAN.replace("Aktiv", "Neu")), { saved })).state.step).toBe("values");
  expect((await opened(fileOf(GERMAN), { saved: { version: 9 } })).state.step).toBe("columns");
});

test("a required field needs a column, and a column fills one field", async () => {
  const session = await opened(linesOf("name,contact,status", "Ann,a@x.co,active"));
  expect(session.state).toMatchObject({ step: "columns", canGoOn: false });
  expect(session.state.columns[1]).toMatchObject({ header: null, hint: "contact" });
  session.matchColumn("email", "name");
  expect(matches(session)).toMatchObject({ name: "null null", email: "name choice" });
  session.matchColumn("email", "contact");
  session.matchColumn("name", "name");
  // The second click of two must not accept the next step too.
  await Promise.all([session.next(), session.next()]);
  expect((await submitted(session)).rows).toEqual([{ name: "Ann", email: "a@x.co", status: "active", born: null }]);
});

test.each([
  { file: fileOf(""), code: "empty_file" },
  { file: linesOf(HEADER), code: "no_records" },
  { file: fileOf("%PDF-1.7\n", "a.pdf"), code: "wrong_format" },
  { file: fileOf(PICTURE, "a.png"), code: "wrong_format" },
  { file: fileOf(PICTURE, "a.csv"), code: "wrong_format" },
  { file: linesOf(HEADER, "a", "b"), options: { maxBytes: 10 }, code: "file_too_large" },
  {
    file: linesOf(HEADER, "A,a@x.co,active,,", "B,b@x.co,active,,"),
    options: { maxRecords: 1 },
    code: "too_many_records",
  },
])("a file is refused as $code", async ({ file, options, code }) => {
  const session = await opened(file, options);
  expect(session.state).toMatchObject({ step: "failed", notice: { code } });
  expect(session.explanation.advice).toBeTruthy();
});

test("a forbidden column stops the check, with the column's name", async () => {
  const table = defineTable(Contact, { forbidden: ["ssn"] });
  const session = await opened(linesOf(`${HEADER},SSN`, "Ann,a@x.co,active,,,1"), {}, table);
  expect(session.state.step).toBe("columns");
  expect(session.explanation.fact).toBe('The column is "SSN".');
});

test("the template's headers are ones that the Table matches", async () => {
  const table = defineTable(z.object({ firstName: z.string(), vat: z.string() }), {
    columns: { vat: { header: "=VAT no." } },
  });
  const { headers, missing } = await table.inspect(fromFile(await templateFor(table), { name: "t.xlsx" }));
  expect({ headers, missing }).toEqual({ headers: ["First name", "=VAT no."], missing: [] });
});
