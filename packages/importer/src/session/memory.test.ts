import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { workbookOf } from "../../../connectors/src/testing/workbook.js";
import { fileOf, linesOf, opened, savedBy, stored } from "../testing/contacts.js";

const latin = (text) => fileOf(Buffer.from(text, "latin1"));
const offered = ({ state }) => state.question.choices.filter(({ earlier }) => earlier).map(({ value }) => value);

/** Accepts every suggestion, and answers each question from `answers`, by its option. It gives the options that were asked. */
async function through(session, answers) {
  const asked = [];
  while (session.state.step !== "confirm") {
    const { question, canGoOn, step } = session.state;
    if (question) asked.push(question.option);
    else if (!canGoOn) throw new Error(`It stands at ${step}.`);
    await (question ? session.answer(answers[question.option]) : session.next());
  }
  return asked;
}

async function savedAfter(file, answers, saved) {
  const session = await opened(file, { saved });
  await through(session, answers);
  return savedBy(session);
}

const RECORD = "Jörg Núñez;j@x.co;active;03/04/1990;2,500;x\n";
const GERMAN = `name;email;status;born;credit;Notiz\n${RECORD}`;
const ENGLISH = `name;email;status;born;credit;Remarks\n${RECORD}`;
const IN_GERMAN = { encoding: "windows-1252", dateOrder: "dmy", decimal: "," };
const IN_ENGLISH = { encoding: "windows-1250", dateOrder: "mdy", decimal: "." };

test("a file of another shape is asked everything, and the answers for both shapes are kept", async () => {
  const english = await opened(latin(ENGLISH), { saved: await savedAfter(latin(GERMAN), IN_GERMAN) });
  expect(offered(english)).toEqual([]);
  expect(await through(english, IN_ENGLISH)).toEqual(["encoding", "dateOrder", "decimal"]);
  expect(await stored(english)).toMatchObject([{ name: "Jörg Núńez", born: "1990-03-04", credit: 2500 }]);

  for (const [text, want] of [
    [GERMAN, { name: "Jörg Núñez", born: "1990-04-03", credit: 2.5 }],
    [ENGLISH, { name: "Jörg Núńez", born: "1990-03-04", credit: 2500 }],
  ]) {
    const again = await opened(latin(text), { saved: savedBy(english) });
    expect(again.state.summary.answers.map(({ reused }) => reused)).toEqual([true, true, true]);
    expect(await stored(again)).toMatchObject([want]);
  }
});

test("the same headers with another delimiter are another shape", async () => {
  const saved = await savedAfter(fileOf(GERMAN), IN_GERMAN);
  const session = await opened(fileOf(GERMAN.replaceAll(";", "\t")), { saved });
  expect(await through(session, IN_ENGLISH)).toEqual(["dateOrder", "decimal"]);
});

test("the template's own headers could be anybody's, so their answers are only offered", async () => {
  const file = latin(`Name;Email;Status;Born;Credit\n${RECORD.replace(";x", "")}`);
  const session = await opened(file, { saved: await savedAfter(file, IN_GERMAN) });
  for (const option of ["encoding", "dateOrder", "decimal"]) {
    expect(offered(session)).toEqual([IN_GERMAN[option]]);
    await session.answer(IN_ENGLISH[option]);
  }
  expect(await stored(session)).toMatchObject([{ born: "1990-03-04", credit: 2500 }]);
});

test("a header row is reused only where it gives the same headers", async () => {
  const fileWith = (...top) => linesOf(...top, "Ann;a@x.co;active", "Bo;b@x.co;active");
  const first = await opened(fileWith("Liste;vom;Mai", "Kunde;Post;Lage"));
  await first.answer(2);
  for (const [field, header] of Object.entries({ name: "Kunde", email: "Post", status: "Lage" }))
    first.matchColumn(field, header);
  await first.next();
  const saved = savedBy(first);
  expect(await stored(await opened(fileWith("Liste;vom;Juni", "Kunde;Post;Lage"), { saved }))).toHaveLength(2);
  expect((await opened(fileWith("Wer;Wohin;Wie"), { saved })).state.question.option).toBe("headerLine");
});

test("that a file had no header is only offered for the next", async () => {
  const file = linesOf("Ann,a@x.co,active", "Bo,b@x.co,blocked");
  expect(offered(await opened(file, { saved: await savedAfter(file, { headerLine: null }) }))).toEqual([null]);
});

describe("a sheet", () => {
  const HEADERS = ["name", "email", "status", "Notiz"];
  const sheetOf = (name) => [HEADERS, [name, `${name}@x.co`, "active", "x"]];
  const stock = [
    ["Artikel", "Zahl", "Preis"],
    ["Stift", 1, 2],
  ];
  const bookOf = async (sheets) => fileOf(await workbookOf(sheets), "a.xlsx");

  test("is asked for again when the workbook has one more, or two that are alike", async () => {
    const months = { January: sheetOf("jan"), February: sheetOf("feb") };
    const saved = await savedAfter(await bookOf(months), { sheet: "February" });
    expect(offered(await opened(await bookOf(months), { saved }))).toEqual(["February"]);
    const session = await opened(await bookOf({ ...months, March: sheetOf("mar") }), { saved });
    expect(await through(session, { sheet: "March" })).toEqual(["sheet"]);
    expect(await stored(session)).toMatchObject([{ name: "mar" }]);
  });

  test("is reused among the same sheets, and the customer is told", async () => {
    const saved = await savedAfter(await bookOf({ People: sheetOf("ann"), Stock: stock }), { sheet: "People" });
    const session = await opened(await bookOf({ People: sheetOf("bo"), Stock: stock }), { saved });
    expect(session.state.summary.parts).toMatchObject([
      { read: [{ value: "People" }], unread: [{ value: "Stock" }], reused: true },
    ]);
    for (const sheets of [
      { People: sheetOf("bo"), Stock: stock, Orders: stock },
      { People: sheetOf("bo").with(0, HEADERS.with(3, "Remarks")), Stock: stock },
    ])
      expect((await opened(await bookOf(sheets), { saved })).state.question.option).toBe("sheet");
  });
});

test("a field's own name wins over Not in my file, in sight where it overrules that very answer", async () => {
  const file = linesOf("name,email,status,born,credit", "Ann,a@x.co,active,1990-01-02,5");
  const first = await opened(file);
  await first.revisit("columns");
  first.matchColumn("born", null);
  await first.next();
  expect(await stored(first)).toMatchObject([{ born: null }]);

  const same = await opened(file, { saved: savedBy(first) });
  expect(same.state).toMatchObject({ step: "columns", columns: { 3: { header: "born", by: "likely" } } });
  await same.next();
  const other = await opened(linesOf("born,name,email,status,credit", "1990-01-02,Ann,a@x.co,active,5"), {
    saved: savedBy(first),
  });
  for (const session of [same, other]) expect(await stored(session)).toMatchObject([{ born: "1990-01-02" }]);
});

test("a column that was picked over the one with the field's name is offered beside it", async () => {
  const file = linesOf("name,email,status,Private", "Ann,a@x.co,active,home@x.co");
  const first = await opened(file);
  first.matchColumn("email", "Private");
  await first.next();
  const { state } = await opened(file, { saved: savedBy(first) });
  expect(state).toMatchObject({ step: "columns", columns: { 1: { header: "email", hint: "Private" } } });
});

test("the answers that version 0.2.0 saved are all offered, and none is applied unasked", async () => {
  const saved = JSON.parse(fs.readFileSync(new URL("fixtures/saved-v1.json", import.meta.url), "utf8"));
  const file = latin("Kunde;Mail;Status;DOB;Limit;Notiz\nJörg Núñez;j@x.co;Gesperrt;03/04/1990;2,500;x\n");
  const session = await opened(file, { saved });
  expect(offered(session)).toEqual(["windows-1252"]);
  await session.answer("windows-1252");
  expect(session.state).toMatchObject({
    step: "columns",
    columns: { 0: { header: "Kunde", by: "likely" }, 4: { header: "Limit" } },
  });
  await session.next();
  expect(session.state.words).toMatchObject([{ word: "Gesperrt", value: "blocked", suggested: true }]);
  await session.next();
  expect(offered(session)).toEqual(["dmy"]);
  await session.answer("dmy");
  expect(offered(session)).toEqual([","]);
  await session.answer(",");
  expect(await stored(await opened(file, { saved: savedBy(session) }))).toMatchObject([
    { status: "blocked", credit: 2.5 },
  ]);
});

test("a suggestion that nobody has accepted is not saved", async () => {
  const file = linesOf("Full name,Mail,status", "Ann,a@x.co,Aktiv");
  const first = await opened(file);
  expect((await opened(file, { saved: savedBy(first) })).state.step).toBe("columns");
  await first.next();
  expect((await opened(file, { saved: savedBy(first) })).state.step).toBe("values");
  await first.next();
  expect((await opened(file, { saved: savedBy(first) })).state.step).toBe("confirm");
});

test("the twenty latest shapes are kept", async () => {
  let saved: unknown;
  for (let i = 0; i <= 20; i++)
    saved = await savedAfter(linesOf(`name,email,status,extra${i}`, "Ann,a@x.co,active,x"), {}, saved);
  expect(saved.files.map(({ shape }) => /extra(\d+)/.exec(shape)[1])).toEqual(
    Array.from({ length: 20 }, (_, i) => `${20 - i}`),
  );
});
