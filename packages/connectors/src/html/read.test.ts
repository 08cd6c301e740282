import { expect, test } from "vitest";
import { z } from "zod";
import { fromFile, fromQuarantine } from "../index.js";
import { read, recordsOf } from "../testing/samples.js";
import { htmlRefused } from "./signs.js";

const Payment = z.object({ payee: z.string(), amount: z.number() });
const row = (...cells) => `<tr>${cells.map((cell) => `<td>${cell}</td>`).join("")}</tr>\n`;
const table = (rows) => `<table><tr><th>Payee</th><th>Amount</th></tr>\n${rows}</table>`;
const page = (body, head = "") => `<html><head>${head}</head><body>${body}</body></html>`;
const source = (html, name = "a.xls") => fromFile(Buffer.from(html), { name });
const BODY = row("Bakery", "-4.5") + row("Rent", "12");
const ROWS = [
  { payee: "Bakery", amount: -4.5 },
  { payee: "Rent", amount: 12 },
];

test.each([
  { html: page(table(BODY)), why: "a whole page" },
  { html: `\n${table(BODY)}`, why: "a bare table" },
  { html: `<style>.t{}</style><div>${table(BODY)}</div>`, why: "a fragment" },
  { html: `<?xml version="1.0"?><!DOCTYPE html>${page(table(BODY))}`, why: "XHTML" },
  {
    html: "<TABLE border=1><TR><TD>Payee<TD>Amount<TR><TD>Bakery<TD>-4.5<TR><TD>Rent<TD>12</TABLE>",
    why: "no closing tags",
  },
  { html: page(`<table>${row("Statement")}${row(table(BODY))}</table>`), why: "a table that lays the page out" },
  {
    html: page(table(BODY.replace("Rent", "<b>Re</b>nt&nbsp;<script>x</script>")), "<style>td{}</style>"),
    why: "markup in a cell",
  },
  { html: Buffer.from(`\ufeff${page(table(BODY))}`, "utf16le"), why: "UTF-16" },
])("a table is read: $why", async ({ html }) => {
  const { rows, entries } = await read(source(html), Payment);
  expect([rows, entries]).toEqual([ROWS, []]);
});

test("a cell's text is what a browser shows, in the declared encoding", async () => {
  const html = page(table(row("M\xfcller  &amp;\n S&ouml;hne<br> Bonn", "1") + BODY), '<meta charset="windows-1252">');
  expect((await read(source(Buffer.from(html, "latin1")), Payment)).rows[0].payee).toBe("Müller & Söhne\nBonn");
  await expect(
    read(source(Buffer.from(html.replace("1252", "").replace("windows-", "utf-8"), "latin1")), Payment),
  ).rejects.toMatchObject({ code: "invalid_encoding" });
});

test("spans keep the columns in place, and text belongs to each row that it spans", async () => {
  const rows = `<tr><td rowspan=2>North<td>Leeds<td rowspan=2>10<td>a${row("York", "b")}<tr><td colspan=2>South<td>9<td>c`;
  const records = await recordsOf(source(`<table>${row("Region", "Shop", "Fee", "Code")}${rows}</table>`));
  expect(records.map(Object.values)).toEqual([
    ["North", "Leeds", "10", "a"],
    ["North", "York", null, "b"],
    ["South", null, "9", "c"],
  ]);
});

test("a long table streams, and a bad row has its place and replays", async () => {
  const { rows, entries } = await read(
    source(table(row("Größe 🙂", 1).repeat(9000) + row("Rent", "x1") + BODY)),
    Payment,
  );
  expect([rows.length, new Set(rows.map(({ payee }) => payee)).size]).toEqual([9002, 3]);
  expect(entries).toMatchObject([
    { _line: 9002, _raw: '["Rent","x1"]', _errors: [{ message: expect.stringMatching(/^B9002: /) }] },
  ]);
  expect((await read(fromQuarantine([{ ...entries[0], _raw: '["Rent","12"]' }]), Payment)).rows).toEqual([ROWS[1]]);
});

test.each([
  page("<h1>502 Bad Gateway</h1>"),
  page(`<table>${row("Home", "Help")}${row("Sorry, this has moved.")}</table>`),
  page(`<table>${row("Payee", "Required")}${row("Password", "<input type=password> Forgot it?")}</table>`),
])("a page with no table of data is called what it is: %#", async (html) => {
  await expect(recordsOf(source(html, "a.csv"))).rejects.toThrow(/is an HTML page, not a table/);
  await expect(read(source(html), Payment)).rejects.toThrow(/is an HTML page/);
});

test("a table that is cut short fails", async () => {
  await expect(read(source(table(BODY).slice(0, -20)), Payment)).rejects.toMatchObject({ code: "cut_short" });
});

test("a CSV file with HTML in its cells stays one", async () => {
  expect(await recordsOf(source("<p> tag,id\n<table><tr><td>a,1\n<b>b</b>,2\n", "a.csv"))).toHaveLength(2);
});

test("outside Node, a table and a page are each called what they are", () => {
  const refusal = (name, html) => () => htmlRefused.read({ name, first: Buffer.from(html) });
  expect(refusal("a.csv", page(table(BODY)))).toThrow(/is an HTML table.*save it as \.xlsx/);
  expect(refusal("a.csv", page("<h1>502</h1>"))).toThrow(/is an HTML page/);
});
