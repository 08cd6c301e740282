import fc from "fast-check";
import { expect, test } from "vitest";
import { fromQuarantine, pipeline, toArray } from "../index.js";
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
  ...["Zürich", "MÜNCHEN", "Ölberg", "à", "Łódź", "4 €", "£5", "it’s", "Київ", "日本", "🙂"].map((cell) => ({
    encoding: "windows-1252",
    cell,
  })),
  { encoding: "latin1", cell: "Köln" },
  { encoding: "iso-8859-15", cell: "Málaga" },
  { encoding: "windows-1250", cell: "Plzeň" },
  { encoding: "windows-1251", cell: "Київ" },
])("$cell in UTF-8 is rejected under $encoding, and loads in a replay as UTF-8", async ({ encoding, cell }) => {
  const { values, entries } = await load(`id,city\n1,Leeds\n2,${cell}\n`, undefined, { encoding, cuts: [2, 19] });
  expect([values, entries[0]._errors[0].message]).toEqual([[["1", "Leeds"]], expect.stringContaining("UTF-8")]);
  const rows = toArray();
  await pipeline(fromQuarantine(entries, { encoding: "utf-8" }))
    .to(rows)
    .run();
  expect(rows.rows).toEqual([{ id: "2", city: cell }]);
});

test.each([
  { encoding: "windows-1251", bytes: "\xc2\xb3", cell: "Ві" },
  { encoding: "gbk", bytes: "\xc2\xa5", cell: "楼" },
  { encoding: "tis-620", bytes: "\xc2\xa1\xc3\xb6\xc5\xa7", cell: "ยกรถลง" },
  { encoding: "windows-1250", bytes: "P\xc3\xaaUNE P\xc4\x8d", cell: "PĂŞUNE PÄŤ" },
  { encoding: "windows-1252", bytes: "\x84IRM\xc3\x93 S\xc3O", cell: "„IRMÃ“ SÃO" },
  { encoding: "windows-1252", bytes: "\xab\xa0caf\xe9\xa0\xbb Fu\xdf\x93", cell: "«\xa0café\xa0» Fuß“" },
])("$cell in $encoding stays that, though its bytes could be UTF-8", async ({ encoding, bytes, cell }) => {
  expect((await load(latin1(`id,word\n1,${bytes}\n`), undefined, { encoding })).rows[0].word).toBe(cell);
});

test("a file with the mark of UTF-8 is refused under another encoding", async () => {
  await expect(load("\ufeffid,city\n1,Leeds\n", undefined, { encoding: "windows-1252" })).rejects.toThrow(/UTF-8/);
});
