import fc from "fast-check";
import { expect, test } from "vitest";
import { load } from "../testing/load.js";

const latin1 = (text) => Buffer.from(text, "latin1");
const cuts = fc.array(fc.nat(), { maxLength: 8 });

test("a named encoding is decoded", async () => {
  expect((await load(latin1("a;b\n\xe1 \x80;1\n"), undefined, { encoding: "windows-1253" })).values).toEqual([
    ["α €", "1"],
  ]);
  const wide = Buffer.from("\ufeffa;b\nü;1\n", "utf16le");
  expect((await load(wide, undefined, { encoding: "utf-16" })).values).toEqual([["ü", "1"]]);
});

test.each([
  { encoding: "windows-1253", good: "\xe1", bad: '\xe1\xaa;"\xe2\r\n\xd2"' },
  { encoding: "shift_jis", good: "\x93\xfa", bad: "\x93\xfa\xff;2" },
])("the quarantine has the very bytes that $encoding lacks, from any chunks", async ({ encoding, good, bad }) => {
  const keeps = fc.asyncProperty(cuts, fc.constantFrom(`\r\n${good};3\r\n`, ""), async (at, rest) => {
    const { entries } = await load(latin1(`a;b\r\n${good};1\r\n${bad}${rest}`), undefined, { encoding, cuts: at });
    expect(entries.map(({ _rawBase64 }) => Buffer.from(_rawBase64, "base64").toString("latin1"))).toEqual([bad]);
  });
  await fc.assert(keeps, { seed: 1253, numRuns: 40 });
});

test("and far into a long file", async () => {
  const body = "\xe1 x;1\n".repeat(60_000);
  const { entries } = await load(latin1(`a;b\n${body}\xe2\xaa;2\n${body}`), undefined, {
    encoding: "windows-1253",
    cuts: [7, 90_001, 360_005],
  });
  expect(entries.map(({ _rawBase64 }) => atob(_rawBase64))).toEqual(["\xe2\xaa;2"]);
});

test.each([
  { why: "one letter", encoding: "windows-1252", cell: "Köln" },
  { why: "a sign", encoding: "latin1", cell: "4 €" },
  { why: "Cyrillic", encoding: "windows-1251", cell: "Київ" },
  { why: "a mark", encoding: "shift_jis", cell: "日", start: "\ufeff" },
  { why: "text that starts after the head", encoding: "windows-1252", cell: "Köln", filler: 40_000 },
])("UTF-8 is not garbled under $encoding: $why", async ({ encoding, cell, start = "", filler = 1 }) => {
  const { rows } = await load(`${start}id,city\n${"1,Leeds\n".repeat(filler)}2,${cell}\n`, undefined, {
    encoding,
    cuts: [2, 19],
  });
  expect(rows.at(-1)).toEqual({ id: "2", city: cell });
});

test.each([
  { encoding: "windows-1251", bytes: "\xcd\xb3", cell: "Ні" },
  { encoding: "gbk", bytes: "\xc2\xa5", cell: "楼" },
  { encoding: "windows-1252", bytes: "\xc3\xa9 \xe9", cell: "Ã© é" },
])("$cell in $encoding stays that, though it starts as UTF-8 could", async ({ encoding, bytes, cell }) => {
  expect((await load(latin1(`id,word\n1,${bytes}\n`), undefined, { encoding })).rows[0].word).toBe(cell);
});

test("a late line in the named encoding, in a file that is UTF-8, is quarantined", async () => {
  const file = Buffer.concat([Buffer.from(`id,city\n${"1,Köln\n".repeat(9000)}`), latin1("2,K\xf6ln\n")]);
  expect((await load(file, undefined, { encoding: "windows-1252" })).rejected).toEqual(["9002:invalid_encoding"]);
});
