import { gzipSync } from "node:zlib";
import { toFile } from "@intake/connectors";
import { expect, test } from "vitest";
import { folderWith } from "../../../../test/support/index.js";
import { fileOf, linesOf, serverOf } from "../testing/contacts.js";

const FILE = linesOf("name,email,status,born", "Ann,a@x.co,active,", "Bo,nope,gone,");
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

test("the server's own failures are thrown, and its messages never reach the page", async () => {
  const sound = { file: linesOf("name,email,status,born", "Ann,a@x.co,active,"), choices: choicesOf() };
  const down = { open: () => Promise.reject(new Error("db.internal is down")) };
  await expect(serverOf({ load: (rows) => rows.to(down) }).receive(sound)).rejects.toThrow("db.internal");
  const throwing = (rows) =>
    rows
      .map(() => Promise.reject(new Error("db.internal")))
      .to({ open: () => ({ write() {}, commit() {}, abort() {} }) });
  expect(await serverOf({ load: throwing }).receive(sound)).toEqual({
    status: "rejected",
    errors: [{ record: 0, code: "receiver" }],
  });
});

test("an upload that is sent twice loads once, and the same file with another edit is no repeat", async () => {
  const { at } = folderWith();
  const { receive } = serverOf({ load: (rows) => rows.to(toFile(at("a.sqlite"), { table: "people" })) });
  const sent = (email) => receive({ file: FILE, choices: choicesOf(edit({ email, status: "active" })) });
  expect(await sent("b@x.co")).toMatchObject({ imported: 2, repeated: undefined });
  expect(await sent("b@x.co")).toMatchObject({ imported: 0, repeated: true });
  expect((await sent("c@x.co")).repeated).toBeUndefined();
});
