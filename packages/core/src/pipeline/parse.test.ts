import { readFileSync } from "node:fs";
import { Readable } from "node:stream";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { z } from "zod";
import { folderWith } from "../../../../test/support/index.js";
import { parse as parseAny, toFile } from "../../../../umbrella/index.js";
import { defineTable, fromRecords, parse, pipeline } from "../index.js";

const Item = z.object({ name: z.string(), count: z.int() });
const CSV = "Name,Count\nZoë,1\nBo,2\n";
const ROWS = [
  { name: "Zoë", count: 1 },
  { name: "Bo", count: 2 },
];
const XML = ROWS.map(({ name, count }) => `<item><name>${name}</name><count>${count}</count></item>`).join("");

test.each([
  ["CSV", CSV],
  ["JSON", JSON.stringify(ROWS)],
  ["JSONL", ROWS.map((row) => JSON.stringify(row)).join("\n")],
  ["XML that names the encoding it once had", `<?xml version="1.0" encoding="ISO-8859-1"?><all>${XML}</all>`],
  ["bytes", gzipSync(CSV)],
  ["an ArrayBuffer", new TextEncoder().encode(CSV).buffer],
  ["a File", new File([CSV], "items.csv")],
  ["a web stream", new Response(CSV).body],
  ["a Node stream", Readable.from([CSV])],
])("it reads %s", async (_, input) => {
  expect(await parseAny(input, Item)).toMatchObject({ rows: ROWS, errors: [], report: { read: 2 } });
});

test("each fault has its place, and all records may be bad", async () => {
  const { rows, errors } = await parse("Name,Count\nX,many\nBo,1.5\n", Item.extend({ name: z.string().min(2) }));
  expect(rows).toEqual([]);
  expect(errors).toEqual([
    { line: 2, column: "Name", field: "name", value: "X", code: "too_small", message: expect.any(String) },
    { line: 2, column: "Count", field: "count", value: "many", code: "invalid_number", message: expect.any(String) },
    expect.objectContaining({ line: 3, value: "1.5" }),
  ]);
});

test("a line that is held back is among the errors", async () => {
  const { rows, errors } = await parse("Al,5\nName,Count\nBo,10\nCy,20\nDi,30\nTotal,60\n", Item);
  expect(rows).toHaveLength(3);
  expect(errors.map(({ line, code }) => [line, code])).toEqual([
    [1, "records_above_header"],
    [6, "footer"],
  ]);
});

test("an error in a workbook names its sheet", async () => {
  const folder = folderWith();
  await pipeline(fromRecords([{ name: "Bo", count: "many" }]))
    .to(toFile(folder.at("items.xlsx")))
    .run();
  const { errors } = await parseAny(readFileSync(folder.at("items.xlsx")), Item);
  expect(errors).toMatchObject([{ line: 2, sheet: expect.any(String), value: "many" }]);
});

test("a sensitive key is in no error", async () => {
  const secret = defineTable(Item, { unique: "name", columns: { name: { sensitive: true } } });
  const { errors } = await parse("Name,Count\nsesame,1\nsesame,2\n", secret);
  expect(errors).toMatchObject([{ code: "duplicate" }]);
  expect(JSON.stringify(errors)).not.toContain("sesame");
});

test("it takes read options and answers, and throws where the whole input is unreadable", async () => {
  const Visit = z.object({ day: z.iso.date() });
  await expect(parse("01/02/2025\n", Visit, { header: false })).rejects.toMatchObject({ code: "ambiguous_date" });
  expect((await parse("01/02/2025\n", Visit, { header: false, dateOrder: "mdy" })).rows).toEqual([
    { day: "2025-01-02" },
  ]);
});

test("a Table's encoding is for bytes, and not for text", async () => {
  const latin = defineTable(Item, { encoding: "windows-1252" });
  expect((await parse(CSV, latin)).rows).toEqual(ROWS);
  expect((await parse(Buffer.from(CSV, "latin1"), latin)).rows).toEqual(ROWS);
});

test("no input names a file to read", async () => {
  const path = folderWith({ "items.csv": CSV }).at("items.csv");
  await expect(parse(path, Item)).rejects.toMatchObject({ code: "missing_column" });
  for (const input of [[path], new URL(`file://${path}`), { path }, undefined])
    await expect(parse(input, Item)).rejects.toMatchObject({ code: "invalid_option" });
});
