import { expect, test } from "vitest";
import { zipOf } from "../../../connectors/src/testing/workbook.js";
import { fileOf, linesOf, opened, stored } from "../testing/contacts.js";

const LINES = [
  "Kundenliste Mai",
  "",
  "name;email;status;born;credit;Notiz",
  "Ann;a@x.co;active;03/04/1990;5;x",
  "Bo;b@x.co;active",
];

test("the summary has typed rows, and all that is not read", async () => {
  const session = await opened(linesOf(...LINES));
  await session.answer("dmy");
  expect(session.state.summary).toMatchObject({
    rows: [{ record: 0, values: { born: "1990-04-03", credit: 5 } }, { values: { born: null } }],
    unreadColumns: ["Notiz"],
    answers: [{ question: { field: "born" }, choice: { value: "dmy" }, reused: false }],
    skipped: [{ from: 1, to: 1, reason: "title", cells: ["Kundenliste Mai"] }],
    notes: [{ code: "short_record", count: 1 }],
  });
});

test("an answer is changed from the summary, and nothing else is asked again or lost", async () => {
  const session = await opened(linesOf(...LINES));
  await session.answer("dmy");
  await session.revisit("rows");
  await session.edit(1, "name", "Bob");
  await session.next();
  await session.reconsider("headerLine");
  await session.back();
  await session.reconsider("dateOrder", "born");
  await session.answer("mdy");
  await session.revisit("columns");
  session.matchColumn("credit", null);
  await session.next();
  expect(await stored(session)).toMatchObject([{ born: "1990-03-04", credit: null }, { name: "Bob" }]);
});

test("another column for a field does not inherit the answer for the first", async () => {
  const session = await opened(
    linesOf("name,email,status,born,credit,Since", "Ann,a@x.co,active,03/04/1990,5,05/06/2001"),
  );
  await session.answer("dmy");
  await session.revisit("columns");
  session.matchColumn("born", "Since");
  await session.next();
  expect(session.state.question).toMatchObject({ example: "05/06/2001" });
});

test("a key that only a late record of a JSON file has is among the columns that are not read", async () => {
  const people = Array.from({ length: 5000 }, (_, i) => ({
    name: "A",
    email: `${i}@x.co`,
    status: "active",
    born: null,
    credit: 1,
  }));
  const session = await opened(
    fileOf(JSON.stringify([...people, { ...people[0], email: "z@x.co", phone: "1" }]), "a.json"),
  );
  expect(session.state.summary.unreadColumns).toEqual(["phone"]);
});

test("the files of an archive that are read are named", async () => {
  const text = (name) => `name,email,status,born,credit\n${name},${name}@x.co,active,,\n`;
  const session = await opened(fileOf(await zipOf({ "a.csv": text("a"), "b.csv": text("b") }), "all.zip"));
  expect(session.state.summary.parts).toMatchObject([{ read: [{ value: "a.csv" }, { value: "b.csv" }], unread: [] }]);
});
