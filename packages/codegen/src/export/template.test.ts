import { defineTable, fromCsv, pipeline, toArray } from "@intake/core";
import { parse } from "csv-parse/sync";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { z } from "zod";
import { toTemplate } from "./template.js";

function tableWith(headers, options = {}) {
  const each = (value) => Object.fromEntries(headers.map((header, i) => [`field${i}`, value(header)]));
  return defineTable(z.object(each(() => z.int())), { columns: each((header) => ({ header })), ...options });
}

async function read(table, bytes) {
  const rows = [];
  const { warnings } = await pipeline(fromCsv(bytes)).validate(table).to(toArray(rows)).run();
  expect(warnings).toEqual([]);
  return rows.map(Object.values);
}

test.each([
  { headers: ["Order ID", "Unit Price"] },
  { headers: ["only"] },
  { headers: ["ID", "2024", "2025"] },
  { headers: ["a,b", "c;d", 'the "e"', "two\nlines"] },
  { headers: ["a;b;c"] },
  { headers: ["# of items", "Total"] },
  { headers: ["注文番号", "金額"] },
  { headers: ["=1+1", "+tax", "-rebate", "@handle", "tax"] },
  { headers: ["Größe", "Preis €"], encoding: "windows-1252", delimiter: ";" },
  { headers: ["Größe", "Preis €"], encoding: "utf-16", delimiter: "\t" },
])("the Table reads its template of $headers, empty and filled in", async ({ headers, encoding, delimiter = "," }) => {
  const table = tableWith(headers, { encoding });
  const template = await toTemplate(table, { delimiter });
  expect(await read(table, template)).toEqual([]);

  const values = headers.map((_, i) => i + 7);
  const line = iconv.encode(`${values.join(delimiter)}\r\n`, encoding ?? "utf8", { addBOM: false });
  expect(await read(table, Buffer.concat([template, line]))).toEqual([values]);
});

test("no header starts as a formula does", async () => {
  const template = await toTemplate(tableWith(['=HYPERLINK("x")', "+tax", "-rebate", "@handle", "plain"]));
  expect(parse(template)).toEqual([[`'=HYPERLINK("x")`, "'+tax", "'-rebate", "'@handle", "plain"]]);
});

test("it has a byte-order mark only where Excel needs one", async () => {
  const textOf = async (header) => Buffer.from(await toTemplate(tableWith([header]))).toString();
  expect([await textOf("Size"), await textOf("Größe")]).toEqual(["Size\r\n", "\ufeffGröße\r\n"]);
});

test.each([
  { headers: ["-a", "@a"], want: /"-a" would run as/ },
  { headers: ["金額"], encoding: "windows-1252", want: /cannot be written in windows-1252/ },
])("a template of $headers that the Table could not read is refused", async ({ headers, encoding, want }) => {
  await expect(toTemplate(tableWith(headers, { encoding }))).rejects.toMatchObject({
    code: "not_exportable",
    message: expect.stringMatching(want),
  });
});

test("a field that takes another's unit has no column, and fixed width has no template", async () => {
  const Row = z.object({ fee: z.number(), currency: z.string() });
  const template = await toTemplate(defineTable(Row, { columns: { currency: { unitOf: "fee" } } }));
  expect(String(template)).toBe("fee\r\n");
  const fixed = defineTable(Row, { columns: { fee: { at: [1, 5] }, currency: { at: [6, 8] } } });
  await expect(toTemplate(fixed)).rejects.toMatchObject({ code: "not_exportable" });
});
