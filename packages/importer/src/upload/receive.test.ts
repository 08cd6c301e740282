import { gzipSync } from "node:zlib";
import { defineTable, IntakeError, toArray } from "@intake/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { sqliteWith } from "../../../connectors/src/testing/databases.js";
import { Contact, fileOf, linesOf, serverOf } from "../testing/contacts.js";

const FILE = linesOf("name,email,status,born", "Ann,a@x.co,active,", "Bo,nope,gone,");
const SOUND = linesOf("name,email,status,born", "Ann,a@x.co,active,");
const choicesOf = (given) => ({ version: 1, reading: {}, answers: {}, changes: [], ...given });
const edit = (cells, record = 1) => ({ changes: [{ record, cells }] });

function requestOf(file, choices) {
  const body = new FormData();
  body.set("file", file);
  body.set("choices", JSON.stringify(choices));
  return new Request("http://localhost/imports", { method: "POST", body });
}

test("a request with honest edits is imported", async () => {
  const { receive, rows } = serverOf();
  const outcome = await receive(requestOf(FILE, choicesOf(edit({ email: "b@x.co", status: "blocked" }))));
  expect(outcome).toMatchObject({ status: "imported", imported: 2, leftOut: 0 });
  expect(rows[1]).toEqual({ name: "Bo", email: "b@x.co", status: "blocked", born: null });
});

test.each([
  { why: "no fix at all", given: {}, want: "rejected" },
  { why: "an edit that is itself invalid", given: edit({ email: "still not", status: "active" }), want: "rejected" },
  { why: "an edit that makes a duplicate", given: edit({ email: "a@x.co", status: "active" }), want: "rejected" },
  { why: "a bad row used as shown", given: { changes: [{ record: 1, asShown: true }] }, want: "rejected" },
  { why: "an edit that is not text", given: edit({ email: { a: 1 } }), want: "invalid_upload" },
  { why: "an edit of no column", given: edit({ admin: "true" }), want: "invalid_upload" },
  { why: "an edit of no record", given: edit({ name: "X" }, 2), want: "invalid_upload" },
  {
    why: "a word mapped to no value",
    given: { answers: { values: { status: { gone: "admin" } } } },
    want: "invalid_upload",
  },
  {
    why: "a word mapped in a text field",
    given: { answers: { values: { email: { nope: "b@x.co" } } } },
    want: "invalid_upload",
  },
  { why: "a required field with no column", given: { answers: { headers: { email: null } } }, want: "missing_column" },
  { why: "a header that the file lacks", given: { answers: { headers: { credit: "Limit" } } }, want: "missing_column" },
  { why: "an unknown answer", given: { answers: { skipChecks: true } }, want: "invalid_upload" },
  { why: "a raised limit", given: { reading: { limits: { columns: 1e9 } } }, want: "invalid_upload" },
  { why: "an unknown encoding", given: { reading: { encoding: "klingon" } }, want: "invalid_upload" },
  { why: "a section that the file lacks", given: { reading: { section: 7 } }, want: "no_section" },
  {
    why: "one value for all that is invalid",
    given: {
      ...edit({ email: "b@x.co" }),
      made: [{ header: "s", text: "admin" }],
      answers: { headers: { status: "s" } },
    },
    want: "rejected",
  },
  {
    why: "a made column that the file has",
    given: { made: [{ header: "status", text: "active" }] },
    want: "invalid_upload",
  },
  {
    why: "more made columns than fields",
    given: { made: [..."abcdef"].map((header) => ({ header, text: "x" })) },
    want: "invalid_upload",
  },
  { why: "an id that is none", given: { id: "../x" }, want: "invalid_upload" },
  { why: "another version", given: { version: 2 }, want: "invalid_upload" },
])("$why stores nothing", async ({ given, want }) => {
  const { receive, rows, kept } = serverOf();
  const outcome = await receive(requestOf(FILE, choicesOf(given)));
  expect(outcome.reason?.code ?? outcome.status).toBe(want);
  expect([rows, kept]).toEqual([[], []]);
});

test.each([
  { why: "no form", init: { body: "{}" } },
  { why: "no body", init: {} },
  { why: "no file", init: { body: new URLSearchParams({ file: "/etc/hosts", choices: "{}" }) } },
])("a request with $why is refused", async ({ init }) => {
  const outcome = await serverOf().receive(new Request("http://localhost/", { method: "POST", ...init }));
  expect(outcome).toEqual({ status: "refused", reason: { code: "invalid_upload" } });
});

test("a file past the limit is refused with the limit, also where it only unpacks to too much", async () => {
  const { receive } = serverOf({ maxBytes: 100_000 });
  const text = (count) => `name,email,status,born\n${"Ann,a@x.co,active,\n".repeat(count)}`;
  const reason = { code: "file_too_large", fact: { values: { limit: "0.1 MB" } } };
  for (const file of [fileOf(text(6000)), fileOf(gzipSync(text(100_000)), "a.csv.gz")])
    expect(await receive(requestOf(file, choicesOf()))).toMatchObject({ reason });
});

test("a body that never ends is read only as far as the limit", async () => {
  let sent = 0;
  const body = new ReadableStream({
    pull(next) {
      sent += 65_536;
      next.enqueue(new Uint8Array(65_536));
    },
  });
  const headers = { "content-type": "multipart/form-data; boundary=x" };
  const request = new Request("http://localhost/", { method: "POST", body, headers, duplex: "half" });
  expect(await serverOf({ maxBytes: 1000 }).receive(request)).toMatchObject({ reason: { code: "file_too_large" } });
  expect(sent).toBeLessThan(2e6);
});

test("the server's own failures are thrown", async () => {
  const sound = { file: SOUND, choices: choicesOf() };
  const down = { open: () => Promise.reject(new Error("db.internal is down")) };
  await expect(serverOf({ load: (rows) => rows.to(down) }).receive(sound)).rejects.toThrow("db.internal");
});

const DOWN = new Error("db.internal is down");
const fails = () => Promise.reject(DOWN);

test.each([
  { stage: "map", add: (rows) => rows.map(fails) },
  { stage: "check", add: (rows) => rows.check("known", fails) },
  { stage: "derive", add: (rows) => rows.derive("account", z.string(), fails) },
  { stage: "a lookup", add: (rows) => rows.enrich("account", { by: (it) => it.email, lookup: fails, retries: 0 }) },
])("what $stage throws is thrown, and nothing is stored", async ({ add }) => {
  const database = sqliteWith("CREATE TABLE t (name, email, status, born, credit, account)");
  const { receive, kept } = serverOf({ load: (rows) => add(rows).to(database.sink({ schema: Contact })) });
  await expect(receive({ file: SOUND, choices: choicesOf() })).rejects.toBe(DOWN);
  expect([await database.listed(), kept]).toEqual([[], []]);
});

test("an IntakeError that a stage throws is that row's error", async () => {
  const refuse = () => Promise.reject(new IntakeError("no_seat", "The plan has no seat left."));
  const { receive } = serverOf({ load: (rows) => rows.map(refuse).to(toArray()) });
  expect(await receive({ file: SOUND, choices: choicesOf() })).toMatchObject({
    status: "rejected",
    errors: [{ record: 0, code: "no_seat" }],
  });
});

test("the outcome has the warnings of the Table and of load, and none of Intake's own", async () => {
  const warnings = [
    { code: "no_birthday", test: ({ born }) => born !== null, message: "Nobody will congratulate them." },
  ];
  const load = (rows) =>
    rows
      .warn(
        "short_name",
        ({ name }) => name.length > 3,
        ({ name }) => `${name} is short`,
      )
      .to(toArray());
  const file = linesOf("name,email,status,born,extra", "Ann,a@x.co,active,,1", "Anna,b@x.co,active,,2");
  const outcome = await serverOf({ table: defineTable(Contact, { warnings }), load }).receive({
    file,
    choices: choicesOf(),
  });
  expect(outcome).toMatchObject({
    imported: 2,
    warnings: [
      { code: "no_birthday", count: 2, examples: [{ line: 2 }, { line: 3 }] },
      { code: "short_name", count: 1, examples: [{ line: 2, fact: { text: "Ann is short" } }] },
    ],
  });
});

test("a column that the Table forbids is refused, also where it is split", async () => {
  const made = [0, 1].map((part) => ({ header: `part ${part}`, from: "SSN", at: "comma", part }));
  const file = linesOf("name,email,status,born,SSN", "Ann,a@x.co,active,,1");
  const { receive } = serverOf({ table: defineTable(Contact, { forbidden: ["ssn"] }) });
  expect(await receive({ file, choices: choicesOf({ made }) })).toMatchObject({ reason: { code: "forbidden_column" } });
});

test("under a scope, an upload changes only its own customer's rows", async () => {
  const database = sqliteWith();
  const load = (rows) => rows.to(database.sink({ mode: "upsert" }));
  const upload = (tenant, name) =>
    serverOf({ load, scope: { tenant } }).receive(
      requestOf(linesOf("name,email,status,born", `${name},a@x.co,active,`), choicesOf()),
    );
  for (const [tenant, name] of [
    ["a", "Ann"],
    ["b", "Bo"],
    ["a", "Anna"],
  ])
    expect(await upload(tenant, name)).toMatchObject({ status: "imported", imported: 1 });
  expect(await database.query("SELECT tenant, name FROM t ORDER BY tenant")).toEqual([
    { tenant: "a", name: "Anna" },
    { tenant: "b", name: "Bo" },
  ]);
});
