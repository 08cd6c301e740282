import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { crc32, gzipSync } from "node:zlib";
import { defineTable, fromCsv } from "@intake/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import yauzl from "yauzl";
import { z } from "zod";
import { folderWith } from "../../../../test/support/index.js";
import { fromFile } from "../index.js";
import { batchesOf, read } from "../testing/samples.js";
import { workbookOf, zipOf } from "../testing/workbook.js";
import { ZipArchive } from "./archive.js";
import { ZipWriter } from "./writer.js";

const Row = z.object({ id: z.int(), item: z.string() });
const csv = (...ids) => `id,item\n${ids.map((id) => `${id},nut\n`).join("")}`;
const source = async (files, options) => fromFile(await zipOf(files), { name: "a.zip", ...options });
const ids = async (from, table = Row) => (await read(await from, table)).rows.map(({ id }) => id);
const swapped = (bytes, from, to) => Buffer.from(bytes.toString("latin1").replaceAll(from, to), "latin1");

test("what yazl packs comes out the same, stored or deflated, with Zip64 or not", async () => {
  const content = fc
    .tuple(fc.uint8Array(), fc.nat(9000))
    .map(([part, times]) => Buffer.concat(Array(times).fill(part)));
  const options = fc.record({ compress: fc.boolean(), forceZip64Format: fc.boolean() });
  const same = fc.asyncProperty(content, content, options, async (a, b, how) => {
    const bytes = await zipOf({ "a/é": a, b }, how);
    const access = { size: bytes.length, readAt: (into, at) => bytes.copy(into, 0, at) };
    const zip = await ZipArchive.open({ name: "a.zip", randomAccess: () => access }, new AbortController().signal);
    expect(zip.entries.map(({ name }) => name)).toEqual(["a/é", "b"]);
    for (const [i, sent] of [a, b].entries()) expect((await buffer(zip.bytes(zip.entries[i]))).equals(sent)).toBe(true);
  });
  await fc.assert(same, { seed: 17, numRuns: 40 });
});

test("what is written, yauzl reads, with each CRC", async () => {
  const parts = [];
  const writer = new ZipWriter({ write: (bytes) => void parts.push(Buffer.from(bytes)) }, {});
  const files = { "é.txt": Array.from({ length: 100_000 }, (_, i) => i * i).join(), empty: "" };
  for (const [name, text] of Object.entries(files)) {
    await writer.startEntry(name);
    await writer.write(text);
    await writer.endEntry();
  }
  await writer.end();
  const zip = await yauzl.fromBufferPromise(Buffer.concat(parts));
  const found = {};
  for await (const entry of zip.eachEntry()) {
    const bytes = await buffer(await zip.openReadStreamPromise(entry));
    expect(entry.crc32).toBe(gzipSync(bytes).subarray(-8).readUInt32LE());
    found[entry.fileName] = String(bytes);
  }
  expect(found).toEqual(files);
});

test("part-10 follows part-2", async () => {
  expect(await ids(source({ "part-10.csv": csv(10), "part-2.csv": csv(2) }))).toEqual([2, 10]);
});

test("an empty member is left out with a warning, unless all are empty", async () => {
  for (const member of [undefined, "*.csv"]) {
    const { rows, report } = await read(await source({ "a.csv": "", "b.csv": csv(1) }, { member }), Row);
    expect([rows.length, report.warnings]).toMatchObject([1, [{ code: "members_left_out" }]]);
  }
  await expect(ids(source({ "a.csv": "", "README.md": "Hello" }))).rejects.toMatchObject({ code: "empty_file" });
});

test.each([
  { summed: "??.csv", want: "да.csv" },
  { summed: "old.csv", want: "??.csv" },
])("the Unicode path field names a member, unless it is stale: $want", async ({ summed, want }) => {
  const field = Buffer.concat([Buffer.from([0x75, 0x70, 13, 0, 1, 0, 0, 0, 0]), Buffer.from("да.csv")]);
  field.writeUInt32LE(crc32(summed), 5);
  // The end of a longer name becomes the field.
  const bytes = await zipOf({ [`??.csv${"x".repeat(field.length)}`]: csv(1) });
  const entry = bytes.indexOf("PK\x01\x02");
  bytes.writeUInt16LE(6, entry + 28);
  bytes.writeUInt16LE(bytes.readUInt16LE(entry + 30) + field.length, entry + 30);
  field.copy(bytes, entry + 46 + 6);
  expect((await batchesOf(fromFile(bytes)))[0].layout.member).toBe(want);
});

test("members are read in order of name, each in its own format, and a rejection names its member", async () => {
  const files = {
    "d/e.zip": await zipOf({ "f.csv": csv(5, "x") }),
    "c.xlsx": await workbookOf({
      S: [
        ["id", "item"],
        [4, "nut"],
      ],
    }),
    "b.txt": "item;id\nnut;2\nnut;3\n",
    "a.jsonl.gz": gzipSync('{"id":1,"item":"nut"}\n'),
  };
  const { rows, entries, report } = await read(await source(files), Row);
  expect([rows.map(({ id }) => id), report.warnings]).toEqual([[1, 2, 3, 4, 5], []]);
  expect(entries).toMatchObject([
    { _source: "a.zip/d/e.zip/f.csv", _line: 3, _raw: "x,nut", _layout: { member: "d/e.zip/f.csv" } },
  ]);
});

test("litter is passed over, and papers are named as left out", async () => {
  const litter = { "__MACOSX/._a.csv": "\0\x05", ".DS_Store": "\0", "~$a.xlsx": "\0" };
  const papers = { "README.txt": "a,b\nc,d\n", "logo.png": "\0", "notes.txt": "Prices are net, as ever.\nCall Ann.\n" };
  const { rows, report } = await read(await source({ ...litter, ...papers, "a.csv": csv(1) }), Row);
  expect(rows).toHaveLength(1);
  expect(report.warnings[0].examples[0].message).toMatch(/^[^_]*"README.txt", "logo.png", "notes.txt"/);
  expect(await ids(source({ "README.txt": "Hello", "stops.txt": "id\n7\n" }), Row.pick({ id: true }))).toEqual([7]);
});

test.each([
  ["*.CSV", [1, 2, 3]],
  ["old/*", [3]],
  ["{a,c}.csv", [1, 3]],
  ["b [1].csv", [2]],
])("member: %s picks", async (member, want) => {
  const files = { "a.csv": csv(1), "b [1].csv": csv(2), "old/c.csv": csv(3), "z.json": "[{}]" };
  expect([await ids(source(files, { member })), await ids(source(files), defineTable(Row, { member }))]).toEqual([
    want,
    want,
  ]);
});

test("a stream, a wrong name and a given format all reach the member, and nothing is unpacked", async () => {
  const bytes = swapped(await zipOf({ "up/up/a.csv": csv(1) }), "up/", "../");
  const folder = folderWith({ "in/in/a.csv": bytes });
  for (const from of [fromFile(Readable.from([bytes])), fromFile(folder.at("in/in/a.csv")), fromCsv(bytes)])
    expect(await ids(from)).toEqual([1]);
  expect(folder.list()).toEqual(["in"]);
});

test("a name in code page 437 is read as Windows meant it", async () => {
  const [{ layout }] = await batchesOf(fromFile(swapped(await zipOf({ "M?rz.csv": csv(1) }), "M?rz", "M\x84rz")));
  expect(layout.member).toBe("März.csv");
});

test("a bad archive gets a message that names the cause", async () => {
  const stored = await zipOf({ "a.csv": csv(777) }, { compress: false });
  const patched = (offset, value) =>
    Object.assign(Buffer.from(stored), { [stored.indexOf("PK\x01\x02") + offset]: value });
  const cases = [
    [swapped(stored, "777", "778"), /a\.csv fails its checksum/],
    [stored.subarray(0, -10), /damaged or cut short/],
    [patched(24, 3), /damaged or cut short/],
    [patched(8, 1), /encrypted/],
    [patched(10, 9), /other than Deflate/],
    [await zipOf({}), /empty archive/],
    [await zipOf({ "a.pdf": "%PDF-" }), /holds no table, only "a.pdf"/],
    [stored, /no member that matches "b.csv". It has "a.csv"/, "b.csv"],
  ];
  for (const [bytes, message, member] of cases)
    await expect(batchesOf(fromFile(bytes, { member }))).rejects.toThrow(message);
});

test("the limit on unzipped bytes is on all members together, at any depth", async () => {
  const text = csv(...Array(10_000).fill(1));
  const inner = await zipOf({ "a.csv": text });
  const limits = { unzippedBytes: 1.5 * text.length };
  expect(await ids(source({ "a.zip": inner }, { limits }))).toHaveLength(10_000);
  for (const [name, bytes] of Object.entries({ csv: text, zip: inner, "csv.gz": gzipSync(text) })) {
    const twice = source({ [`a.${name}`]: bytes, [`b.${name}`]: bytes }, { limits });
    await expect(ids(twice), name).rejects.toMatchObject({ code: "archive_too_large" });
  }
});
