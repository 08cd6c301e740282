import { defineTable, fromFile, pipeline, toArray } from "@intake/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { Contact, fileOf, linesOf, opened, serverOf, stored, submitted } from "../testing/contacts.js";

const HEADER = "name,email,status,born,credit";
const people = (...emails) => linesOf(HEADER, ...emails.map((email, i) => `P${i},${email},active,,${i}`));
const errorsOf = (session) =>
  session.records().map((it) =>
    session
      .row(it)
      .errors.map(({ field, code }) => `${field} ${code}`)
      .join(),
  );

test("each error names its field, in the customer's language, and an edit gives the row's new verdict", async () => {
  const session = await opened(people("a@x.co", "nope"), { language: "de" });
  expect(session.row(1)).toMatchObject({
    line: 3,
    status: "invalid",
    errors: [{ field: "email", fact: "Muss eine gültige E-Mail-Adresse sein." }],
  });
  expect(session.state).toMatchObject({
    canGoOn: false,
    problems: [{ field: "email", code: "invalid_format", count: 1 }],
  });
  await session.edit(1, "email", "b@x.co");
  expect(session.row(1)).toMatchObject({ status: "valid", edited: ["email"] });
  expect(session.state).toMatchObject({ canGoOn: true, problems: [], counts: { valid: 2, edited: 1 } });
});

test("a duplicate follows edits to either row, and undo takes back one step at a time", async () => {
  const session = await opened(people("a@x.co", "b@x.co", "a@x.co"));
  expect(session.row(2).errors[0].fact).toBe("Row 2 has the same.");
  await session.edit(0, "email", "b@x.co");
  expect(errorsOf(session)).toEqual(["", "email duplicate", ""]);
  await session.leaveOut([0]);
  expect(session.state.counts).toMatchObject({ valid: 2, invalid: 0, leftOut: 1 });
  await session.undo();
  await session.undo();
  expect(errorsOf(session)).toEqual(["", "", "email duplicate"]);
  expect(session.state).toMatchObject({ canUndo: false, counts: { edited: 0 } });
});

test("an edit that spoils a row holds back a step that was asked for before its verdict", async () => {
  const session = await opened(people("a@x.co"));
  await session.back();
  await Promise.all([session.edit(0, "email", "nope"), session.next()]);
  expect(session.state).toMatchObject({ step: "rows", counts: { invalid: 1 } });
});

test("replace-all sets whole cells of one column, as one step", async () => {
  const session = await opened(
    linesOf(HEADER, "tbd,a@x.co,active,,tbd", "B,b@x.co,active,, tbd", "C,c@x.co,active,,tbd?"),
  );
  await session.replaceAll("credit", "tbd", "0");
  expect(session.records().map((it) => session.row(it).cells.credit)).toEqual(["0", "0", "tbd?"]);
  expect(session.row(0).cells.name).toBe("tbd");
  await session.undo();
  expect(session.state.counts.invalid).toBe(3);
});

test("replacing within cells takes the text as it is, and says how many cells it changed", async () => {
  const session = await opened(people("a(at)x.co", "b@x.co", "c(at)x.co"));
  expect(await session.replaceAll("email", "(at)", "@", { within: true })).toBe(2);
  expect(await session.replaceAll("name", ".", "$&", { within: true })).toBe(0);
  expect(await session.replaceAll("name", "", "x", { within: true })).toBe(0);
  expect(await session.replaceAll("name", "P", "$&", { within: true })).toBe(3);
  expect(await stored(session)).toMatchObject([{ name: "$&0", email: "a@x.co" }, {}, { email: "c@x.co" }]);
});

test("a block of cells is set as one step", async () => {
  const session = await opened(people("x", "y", "c@x.co"));
  expect(await session.editBlock([0, 1], ["name", "email"], [["Ann", "a@x.co"], ["P1"]])).toBe(2);
  expect(session.records().map((it) => session.row(it).cells.email)).toEqual(["a@x.co", "y", "c@x.co"]);
  await session.undo();
  expect(session.state).toMatchObject({ canUndo: false, counts: { edited: 0 } });
});

const amounts = (options) =>
  defineTable(z.object({ id: z.int(), amount: z.number() }), { columns: { amount: options } });
const amountLines = (cells) => linesOf("id;amount", ...cells.map((cell, i) => `${i};${cell}`));

test.each([
  { cells: ["1 234,50 €", "7,00 €"], want: { found: "€" } },
  { cells: ["$5", "$-7.50"], unit: "€", want: { found: "$", wanted: "€" } },
  { cells: ["5 kg", "7kg"], want: { found: "kg" } },
  { cells: ["5 €", "7 €", "8", "9"], want: undefined },
  { cells: ["5 €", "7 $"], want: undefined },
  { cells: ["A12", "A13"], want: undefined },
])("the unit of a whole column is said once: $cells", async ({ cells, unit, want }) => {
  const session = await opened(amountLines(cells), {}, amounts({ unit }));
  expect(session.state.problems.map(({ unit }) => unit)).toEqual([want]);
});

test("numbers that have two meanings once their unit is gone are asked about", async () => {
  const session = await opened(amountLines(["1.250 kg", "2.500 kg"]), {}, amounts({}));
  await session.replaceAll("amount", "kg", "", { within: true });
  await session.answer(",");
  expect(await stored(session, amounts({}))).toMatchObject([{ amount: 1250 }, { amount: 2500 }]);
});

test("a Table's warnings follow the edits, and block nothing", async () => {
  const table = defineTable(Contact, {
    warnings: [{ code: "no_credit", test: ({ credit }) => credit > 0, message: "They cannot order" }],
  });
  const session = await opened(people("a@x.co", "b@x.co"), {}, table);
  expect(session.state).toMatchObject({
    step: "confirm",
    counts: { valid: 2, warned: 1 },
    warnings: [{ code: "no_credit", count: 1 }],
  });
  expect(session.row(0)).toMatchObject({
    status: "valid",
    warnings: [{ title: "No credit", fact: "They cannot order." }],
  });
  await session.back();
  await session.edit(1, "credit", "0");
  await session.leaveOut([0]);
  expect(session.records({ status: "warned", code: "no_credit" })).toEqual([1]);
  expect(session.state.counts.warned).toBe(1);
  expect(await stored(session, table)).toHaveLength(1);
  expect(session.state.outcome.warnings).toMatchObject([{ code: "no_credit", count: 1 }]);
});

test.each([
  { why: "the same", top: "Contacts" },
  { why: "one that no longer has a record above it", top: "Zed,z@x.co,active,,9" },
])("choosing a header row that is $why keeps the edits and their undo", async ({ top }) => {
  const session = await opened(linesOf(top, HEADER, "A,nope,active,,1", "B,b@x.co,active,,2"));
  const record = session.records().find((it) => session.row(it).line === 3);
  await session.edit(record, "email", "a@x.co");
  await session.edit(record + 1, "email", "oops");
  await session.back();
  await session.reconsider("headerLine");
  expect(session.state.unsaved).toBe(true);
  await session.answer(2);
  await session.next();
  await session.undo();
  expect(await stored(session)).toMatchObject([{ email: "a@x.co" }, { email: "b@x.co" }]);
  expect(session.state.unsaved).toBe(false);
});

test("a damaged record stays an error until it is used as shown, and a total is set aside", async () => {
  const lines = ["A,a@x.co,active,,1", "Lee, Bo,b@x.co,active,,2", "C,c@x.co,active,,3", "Total,,,,6"];
  const session = await opened(linesOf(HEADER, ...lines));
  expect(session.row(1)).toMatchObject({ raw: lines[1], errors: [{ code: "too_many_cells" }] });
  expect(session.row(3).status).toBe("leftOut");
  const cells = { name: "Lee, Bo", email: "b@x.co", status: "active", born: "", credit: "2" };
  for (const [field, text] of Object.entries(cells)) await session.edit(1, field, text);
  expect(session.row(1).status).toBe("invalid");
  await session.useAsShown(1);
  const { rows, kept } = await submitted(session);
  expect(rows[1]).toEqual({ ...cells, born: null, credit: 2 });
  expect(kept).toMatchObject([{ _raw: "Total,,,,6" }]);
});

test("rows that are left out are counted, kept, and offered as a workbook", async () => {
  const session = await opened(people("a@x.co", "=nope()"));
  await session.leaveOut(session.records({ status: "invalid" }));
  const sheet = toArray();
  await pipeline(fromFile(await session.rejectedRows(), { name: "r.xlsx" }))
    .to(sheet)
    .run();
  expect(sheet.rows).toMatchObject([
    { email: "=nope()", Row: 3, Problems: expect.stringContaining("valid email address") },
  ]);
  const { kept } = await submitted(session);
  expect(session.state.outcome).toMatchObject({ imported: 1, leftOut: 1 });
  expect(kept).toMatchObject([{ _line: 3, _raw: "P1,=nope(),active,,1", _errors: [{ code: "left_out" }] }]);
});

test("an error that only the server can find comes back into its cell, also in JSON on one line", async () => {
  const json = JSON.stringify(
    ["a@x.co", "taken@x.co"].map((email) => ({ name: "A", email, status: "active", born: null })),
  );
  const session = await opened(fileOf(json, "a.json"));
  const rows = toArray();
  const load = (valid) => valid.check("taken", ({ email }) => !email.startsWith("taken"), "Has an account").to(rows);
  const server = serverOf({ load, fields: { taken: "email" } });
  await session.submit(server.send);
  expect(rows.rows).toEqual([]);
  expect(session.row(1).errors).toMatchObject([{ field: "email", title: "Taken", fact: "Has an account." }]);
  await session.edit(1, "name", "B");
  expect(session.row(1).status).toBe("invalid");
  await session.edit(1, "email", "new@x.co");
  await submitted(session, server);
  expect(rows.rows.map(({ email }) => email)).toEqual(["a@x.co", "new@x.co"]);
});

test("a failed send loses nothing, and can be tried again", async () => {
  const session = await opened(people("a@x.co"));
  await session.submit(() => Promise.reject(new TypeError("offline")));
  expect(session.state).toMatchObject({ step: "confirm", notice: { code: "not_sent" } });
  await submitted(session);
  expect(session.state).toMatchObject({ step: "done", notice: null });
});

test("expect is judged in the page, with the edits and the rows that are left out", async () => {
  const table = defineTable(Contact, { expect: { totals: ["credit"] } });
  const lines = [
    "A,a@x.co,active,,10",
    "B,nope,active,,20",
    "C,c@x.co,active,,3",
    "D,d@x.co,active,,40",
    "Total,,,,100",
  ];
  const session = await opened(linesOf(HEADER, ...lines), {}, table);
  await session.leaveOut([1]);
  await session.next();
  expect(session.explanation.details).toEqual(['Its total for "credit" says 100, but the records add up to 73.']);
  await session.edit(2, "credit", "30");
  expect((await submitted(session, serverOf({ table }))).rows).toHaveLength(3);
});

test("an asynchronous rule, and an object with several columns, are checked and edited", async () => {
  const address = z.object({ city: z.string(), zip: z.string().length(5) });
  const table = defineTable(z.object({ id: z.int().refine(async (id) => id > 0), address }));
  const session = await opened(linesOf("id,address.city,address.zip", "0,Ulm,123"), {}, table);
  expect(session.row(0)).toMatchObject({
    cells: { address: "Ulm | 123" },
    errors: [{ field: "id" }, { field: "address" }],
  });
  await session.edit(0, "id", "1");
  await session.edit(0, "address", "Ulm | 89073");
  expect((await submitted(session, serverOf({ table }))).rows).toEqual([
    { id: 1, address: { city: "Ulm", zip: "89073" } },
  ]);
});

test("going back to the columns keeps the edits", async () => {
  const session = await opened(people("nope", "b@x.co"));
  await session.edit(0, "email", "a@x.co");
  await session.back();
  session.matchColumn("credit", null);
  await session.next();
  expect((await submitted(session)).rows[0]).toEqual({ name: "P0", email: "a@x.co", status: "active", born: null });
});

test("after any changes, the page's verdict on each record is the server's", async () => {
  const table = defineTable(z.object({ a: z.int(), b: z.int(), note: z.string() }), { unique: [["a"], ["b"]] });
  // The sound records below these make the file long enough for a run's fast lane.
  const rest = Array.from({ length: 300 }, (_, i) => `${i + 10},${i + 10},n`);
  const cell = fc.constantFrom("1", "2", "3", "4", "x");
  const record = fc.nat(5);
  const action = fc.oneof(
    fc.tuple(fc.constant("edit"), record, fc.constantFrom("a", "b"), cell),
    fc.tuple(fc.constant("replaceAll"), fc.constantFrom("a", "b"), cell, cell),
    fc.tuple(fc.constantFrom("leaveOut", "putBack"), fc.array(record, { maxLength: 2 })),
    fc.tuple(fc.constant("undo")),
  );
  const lines = fc.array(fc.tuple(cell, cell), { minLength: 6, maxLength: 6 });
  const agrees = fc.asyncProperty(lines, fc.array(action, { maxLength: 8 }), async (cells, actions) => {
    const session = await opened(linesOf("a,b,note", ...cells.map((it) => `${it},n`), ...rest), {}, table);
    for (const [name, ...given] of actions) await session[name](...given);
    const { file, choices } = session.upload;
    const { errors = [] } = await serverOf({ table }).send({ file, choices });
    const inPage = session
      .records({ status: "invalid" })
      .flatMap((it) => session.row(it).errors.map(({ field, code }) => [it, field, code]));
    expect(errors.map((it) => [it.record, it.field, it.code])).toEqual(inPage);
    expect(session.state.problems.reduce((sum, { count }) => sum + count, 0)).toBe(inPage.length);
  });
  await fc.assert(agrees, { seed: 1905, numRuns: 150 });
});
