import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { z } from "zod";
import { fromFile, fromQuarantine, listRecords, pipeline, register, toArray, toFile } from "../index.js";
import { chunked } from "../testing/load.js";

const entryOf = ({ line, raw, damage }) => ({
  line,
  raw,
  damage,
  cells: Object.fromEntries(raw.split(" ").map((pair) => pair.split("="))),
});

const files = new Map();

register(
  {
    name: "pairs",
    extensions: ["kv"],
    signature: (start) => start.startsWith("%PAIRS"),
    async *read(file) {
      const layout = { source: file.name, format: "pairs" };
      for await (const lines of file.lines()) {
        yield listRecords(layout, lines.filter(({ raw }) => raw !== "%PAIRS").map(entryOf));
      }
    },
    rawReader: () => (raw, line) => [entryOf({ raw, line })],
  },
  {
    name: "memory",
    matches: (location) => location.startsWith("mem://"),
    bytes: (name) => ({ name, remote: true, open: async () => ({ chunks: [files.get(name)] }) }),
    target: (name) => ({
      name,
      remote: true,
      async open() {
        const chunks = [];
        return {
          write: (bytes) => void chunks.push(Buffer.from(bytes)),
          commit: async () => void files.set(name, Buffer.concat(chunks)),
          abort: async () => {},
        };
      },
    }),
  },
);

const Row = z.object({ name: z.string(), size: z.int() });
const TEXT = "%PAIRS\r\nname=Größe size=4\r\nname=Nut size=big\r\n";

async function load(source) {
  const [rows, quarantine] = [toArray(), toArray()];
  await pipeline(source).validate(Row).to(rows).run({ quarantine });
  return { rows: rows.rows, entries: quarantine.rows };
}

test.each([
  { why: "its extension", input: () => Buffer.from(TEXT.replace("%PAIRS", "name=A size=1")), name: "a.kv", rows: 2 },
  { why: "its signature under another name", input: () => chunked(TEXT, [2, 5]), name: "a.csv" },
  { why: "gzip that the name does not show", input: () => new Blob([gzipSync(TEXT)]), name: "a.kv" },
  { why: "an encoding", input: () => Buffer.from(`\ufeff${TEXT}`, "utf16le"), name: "a", encoding: "utf-16" },
])("a user's Format is read through $why", async ({ input, rows = 1, why: _, ...options }) => {
  const loaded = await load(fromFile(input(), options));
  expect(loaded.rows).toHaveLength(rows);
  expect(loaded.rows.at(-1)).toEqual({ name: "Größe", size: 4 });
  expect(loaded.entries).toMatchObject([{ _line: 3, _raw: "name=Nut size=big" }]);
});

test("a replay reads an edit of the raw text through the Format", async () => {
  const [entry] = (await load(fromFile(Buffer.from(TEXT)))).entries;
  expect((await load(fromQuarantine([entry, { ...entry, _raw: "name=Nut size=9" }]))).rows).toEqual([
    { name: "Nut", size: 9 },
  ]);
});

test("a user's Place gives and takes bytes in any Format, and a run does not write over its own input there", async () => {
  files.set("mem://in.csv", Buffer.from("name,size\nBolt,2\n"));
  const rows = pipeline(fromFile("mem://in.csv")).validate(Row);
  await rows.to(toFile("mem://out.jsonl.gz")).run();
  expect((await load(fromFile("mem://out.jsonl.gz"))).rows).toEqual([{ name: "Bolt", size: 2 }]);
  await expect(rows.to(toFile("mem://in.csv")).run()).rejects.toMatchObject({ code: "path_conflict" });
});

test("a file that is packed again and again is refused", async () => {
  const packed = [1, 2, 3, 4, 5].reduce((bytes) => gzipSync(bytes), Buffer.from(TEXT));
  await expect(load(fromFile(packed))).rejects.toMatchObject({ code: "too_deep" });
});

test("what is neither a Format nor a Place is refused", () => {
  expect(() => register({ name: "x" })).toThrow("register() takes Formats");
});
