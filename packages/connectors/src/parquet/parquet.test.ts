import fs from "node:fs";
import { DuckDBInstance } from "@duckdb/node-api";
import { decimal, ExactNumber, fromRecords, pipeline } from "@intake/core";
import fc from "fast-check";
import { parquetMetadata } from "hyparquet";
import { parquetWriteBuffer } from "hyparquet-writer";
import { expect, test } from "vitest";
import { z } from "zod";
import { folderWith } from "../../../../test/support/index.js";
import { fromFile, fromQuarantine, toFile, toFolder } from "../index.js";
import { batchesOf, load, read, recordsOf, SAMPLES, Sample } from "../testing/samples.js";
import { fromParquet, toParquet } from "./index.js";

const settings = { autoinstall_known_extensions: "false", threads: "1" };
const duckdb = await (await DuckDBInstance.create(":memory:", settings)).connect();
const query = async (sql) => (await duckdb.runAndReadAll(sql)).getRowsJson();

async function writtenByDuckDb(select, options = "") {
  const file = folderWith().at("in.parquet");
  await duckdb.run(`COPY (${select}) TO '${file}' (FORMAT parquet ${options})`);
  return file;
}

test("the same rows come back, and DuckDB sees the right types and values", async () => {
  const file = folderWith().at("a.parquet");
  await load(SAMPLES, Sample, toFile(file));
  expect((await read(fromFile(file), Sample)).rows).toEqual(SAMPLES);
  expect((await query(`DESCRIBE FROM '${file}'`)).map(([, type]) => type).join()).toBe(
    "BIGINT,VARCHAR,DOUBLE,BIGINT,BOOLEAN,DATE,TIMESTAMP,TIMESTAMP WITH TIME ZONE,TIME,VARCHAR,UUID,JSON",
  );
  expect((await query(`SELECT text FROM '${file}'`)).flat()).toEqual(SAMPLES.map(({ text }) => text));
  const latest = 'max(big), min(day), max("localTime"), epoch_us(max(moment)), max(clock), max(uuid), max(tags::text)';
  expect(await query(`SELECT ${latest} FROM '${file}' WHERE rowId > 0`)).toEqual([
    [
      "9007199254740993",
      "1899-12-31",
      "2025-03-30 02:30:00",
      "1743298200123456",
      "23:59:59.999",
      SAMPLES.at(-3).uuid,
      "[]",
    ],
  ]);
});

test("row groups are bounded, and a file with no rows keeps its columns", async () => {
  const { at } = folderWith();
  const Row = z.object({ "a.b": z.int() });
  const rows = Array.from({ length: 2500 }, (_, i) => ({ "a.b": i }));
  await load(rows, Row, toParquet(at("a.parquet"), { rowGroupRows: 1200 }));
  expect((await query(`SELECT row_group_num_rows FROM parquet_metadata('${at("a.parquet")}')`)).join()).toBe(
    "1200,1200,100",
  );
  expect(await recordsOf(fromFile(at("a.parquet")))).toEqual(rows);
  await load([], Row, toFile(at("none.parquet")));
  expect(await query(`SELECT count("a.b") FROM '${at("none.parquet")}'`)).toEqual([["0"]]);
  expect((await read(fromFile(at("none.parquet")), Row)).rows).toEqual([]);
});

test("a value that its column cannot hold costs its row", async () => {
  const file = folderWith().at("a.parquet");
  const fine = { big: 1n, at: "2025-01-01T00:00:00Z" };
  const rows = [{ ...fine, big: 2n ** 63n }, fine, { ...fine, at: "2025-01-01T00:00:00.0000001Z" }];
  const { entries } = await load(rows, z.object({ big: z.bigint(), at: z.iso.datetime() }), toFile(file));
  expect(entries.map(({ _line }) => _line)).toEqual([1, 3]);
  expect(await recordsOf(fromFile(file))).toEqual([{ ...fine, big: 1 }]);
});

test("after map, it asks for a schema", async () => {
  const file = folderWith().at("a.parquet");
  const mapped = pipeline(fromRecords([{ id: "1" }]))
    .validate(z.object({ id: z.int() }))
    .map(({ id }) => ({ half: id / 2 }));
  await expect(mapped.to(toParquet(file)).run()).rejects.toMatchObject({ code: "schema_needed" });
  await mapped.to(toParquet(file, { schema: z.object({ half: z.number() }) })).run();
  expect(await query(`FROM '${file}'`)).toEqual([[0.5]]);
});

test.each([
  ["-12.30::DECIMAL(9,2)", -12.3],
  ["100::DECIMAL(18,0)", 100],
  ["0::DECIMAL(38,10)", 0],
  ["'-12345678901234567890.0123456789'::DECIMAL(38,10)", new ExactNumber("-12345678901234567890.0123456789")],
  ["18446744073709551615::UBIGINT", 18446744073709551615n],
  ["0.1::FLOAT", 0.1],
  ["'inf'::DOUBLE", "Infinity"],
  ["DATE '0987-01-31'", "0987-01-31"],
  ["TIMESTAMP_NS '1969-12-31 23:59:59.123456789'", "1969-12-31T23:59:59.123456789"],
  ["TIMESTAMP_MS '2025-03-30 02:30:00'", "2025-03-30T02:30:00"],
  ["TIMESTAMPTZ '2025-03-30 02:30:00+02'", "2025-03-30T00:30:00Z"],
  ["TIME '12:00:00.25'", "12:00:00.25"],
  ["'\\xFF\\x00'::BLOB", "\\xff00"],
  ["[[1.5::DECIMAL(4,1), NULL], []]", [[1.5, null], []]],
  ["[{'day': DATE '2025-01-31'}]", [{ day: "2025-01-31" }]],
  ["{'n': 5::BIGINT, 'm': MAP {'k': TIME '01:02:03'}}", { n: 5, m: { k: "01:02:03" } }],
  ["MAP {DATE '2025-01-31': 1.5::DECIMAL(4,1)}", { "2025-01-31": 1.5 }],
  ["MAP {1.25::DECIMAL(4,2): 'a'}", { 1.25: "a" }],
  ["MAP {{'x': 1}: 'a', {'x': 2}: 'b'}", { '{"x":1}': "a", '{"x":2}': "b" }],
  ["MAP {'__proto__': 1}", JSON.parse('{"__proto__":1}')],
  ["MAP {'\\xFF'::BLOB: 1, '\\x5Cxff'::BLOB: 2}", { "\\xff": 1, "\\x5c786666": 2 }],
  ["4294967295::UINTEGER", 4294967295],
  ["'[1, {\"a\": null}]'::JSON", [1, { a: null }]],
  ["{'a': 1, 'b': ['x']}::VARIANT", { a: 1, b: ["x"] }],
])("DuckDB's %s is read exactly", async (value, want) => {
  const file = await writtenByDuckDb(`SELECT ${value} AS v UNION ALL SELECT NULL`);
  expect(await recordsOf(fromParquet(file))).toEqual([{ v: want }, { v: null }]);
});

test.each(["zstd", "gzip", "brotli", "lz4"])(
  "%s row groups are read in order, and a rejection replays",
  async (codec) => {
    const file = await writtenByDuckDb(
      "SELECT range AS id FROM range(5000)",
      `, COMPRESSION ${codec}, ROW_GROUP_SIZE 2048`,
    );
    const Row = z.object({ id: z.int() });
    await pipeline(fromFile(file))
      .validate(Row.refine(({ id }) => id !== 4321))
      .to(toFile(`${file}.csv`))
      .run({ quarantine: toFile(`${file}.jsonl`) });
    expect(JSON.parse(fs.readFileSync(`${file}.jsonl`, "utf8"))._line).toBe(4322);
    expect((await read(fromQuarantine(`${file}.jsonl`), Row)).rows).toEqual([{ id: 4321 }]);
  },
);

test("a file that is cut short, or no Parquet, gets a clear error", async () => {
  const bytes = fs.readFileSync(await writtenByDuckDb("SELECT 1 AS id"));
  await expect(recordsOf(fromParquet(bytes.subarray(0, -9)))).rejects.toMatchObject({ code: "damaged_file" });
  await expect(recordsOf(fromParquet(Buffer.from("id\n1\n")))).rejects.toMatchObject({ code: "wrong_format" });
});

test("no flipped bit in our own file changes a row unseen", async () => {
  const file = folderWith().at("a.parquet");
  const Row = z.object({ id: z.int(), word: z.string().nullable(), sum: decimal({ scale: 2, precision: 9 }) });
  const rows = Array.from({ length: 9 }, (_, id) => ({ id, word: [null, "a", "b"][id % 3], sum: `${id}.25` }));
  await load(rows, Row, toFile(file));
  const bytes = fs.readFileSync(file);
  const want = JSON.stringify(await recordsOf(fromParquet(bytes)));
  let failed = 0;
  for (let bit = 0; bit < 8 * bytes.length; bit++) {
    const flipped = Buffer.from(bytes);
    flipped[bit >> 3] ^= 1 << (bit & 7);
    const got = await recordsOf(fromParquet(flipped)).then(JSON.stringify, (error) => {
      expect(error.code).toMatch(/damaged_file|wrong_format|invalid_encoding/);
      failed++;
      return want;
    });
    expect(got, `bit ${bit}`).toBe(want);
  }
  expect(failed).toBeGreaterThan(6 * bytes.length);
});

/** A file by another writer, with one of its footer's counts of 7 rows changed. */
function miscounted(nth, count) {
  const columnData = [{ name: "id", data: [100, 200, 300, 400, 500, 600, 700], type: "INT32" }];
  const bytes = Buffer.from(parquetWriteBuffer({ columnData, statistics: false }));
  const start = bytes.length - 8 - parquetMetadata(bytes).metadata_length;
  const places = [...bytes.keys()].filter((at) => at > start && bytes[at - 1] === 0x16 && bytes[at] === 2 * 7);
  for (const i of nth) bytes[places[i]] = 2 * count;
  return bytes;
}

test("a footer that leaves the file's count at 0 is not damaged", async () => {
  expect(await recordsOf(fromParquet(miscounted([0], 0)))).toHaveLength(7);
});

test("a column of bytes has one spelling, however late its first cell comes that is no text", async () => {
  const select =
    "SELECT CASE WHEN range = 4999 THEN '\\xFF' ELSE 'a' END::BLOB AS bytes, encode('é') AS word FROM range(5000)";
  const records = await recordsOf(fromParquet(await writtenByDuckDb(select, ", ROW_GROUP_SIZE 2048")));
  expect([records[0], records[4999]]).toEqual([
    { bytes: "\\x61", word: "é" },
    { bytes: "\\xff", word: "é" },
  ]);
});

test("an INT96 is a moment in UTC", async () => {
  const value = Buffer.alloc(12);
  value.writeBigUInt64LE(3_600_000_000_001n);
  value.writeUInt32LE(2_440_589, 8);
  const schema = [
    { name: "root", num_children: 1 },
    { name: "at", type: "FIXED_LEN_BYTE_ARRAY", type_length: 12, repetition_type: "REQUIRED" },
  ];
  const columnData = [{ name: "at", data: [value], encoding: "PLAIN" }];
  const bytes = Buffer.from(parquetWriteBuffer({ schema, columnData, statistics: false }));
  // The writer has no INT96, but lays out twelve bytes in the same way. So the footer's two types are changed.
  const start = bytes.length - 8 - parquetMetadata(bytes).metadata_length;
  for (let at = start; at < bytes.length; at++) if (bytes[at - 1] === 0x15 && bytes[at] === 2 * 7) bytes[at] = 2 * 3;
  expect(await recordsOf(fromParquet(bytes))).toEqual([{ at: "1970-01-02T01:00:00.000000001Z" }]);
});

test.each([
  ["the file", [0], 6],
  ["a column", [1], 6],
  ["a row group", [2], 0],
  ["the file and its row group", [0, 2], 0],
  ["the file and its row group", [0, 2], 6],
  ["the file and its row group", [0, 2], 8],
])("a footer that miscounts %s (%j as %i) is damaged", async (_, nth, count) => {
  expect(await recordsOf(fromParquet(miscounted(nth, 7)))).toHaveLength(7);
  await expect(recordsOf(fromParquet(miscounted(nth, count)))).rejects.toMatchObject({ code: "damaged_file" });
});

test.each([
  ["element", ["price", "day"], [{ price: 1999, day: "1975-06-23" }]],
  ["array", ["price"], [{ price: 1999 }]],
  ["v_tuple", ["price"], [{ price: 1999 }]],
  ["list", ["price"], [1999]],
])("a list whose repeated group is called %s and has %j", async (group, members, want) => {
  const leaves = {
    price: { type: "INT32", converted_type: "DECIMAL", scale: 2, precision: 9 },
    day: { type: "INT32", converted_type: "DATE" },
  };
  // The writer knows only the newer layout, so it is handed plain groups, and the footer gets its mark afterwards.
  // It gives each member the same number.
  const schema = [
    { name: "root", num_children: 1 },
    { name: "v", repetition_type: "REQUIRED", num_children: 1, scale: 3 },
    { name: group, repetition_type: "REPEATED", num_children: members.length },
    ...members.map((name) => ({ name, repetition_type: "REQUIRED", ...leaves[name] })),
  ];
  const data = [{ [group]: [1999] }];
  const bytes = Buffer.from(parquetWriteBuffer({ schema, columnData: [{ name: "v", data }] }));
  bytes[bytes.lastIndexOf("v\x15\x02\x25\x06", undefined, "latin1") + 3] = 0x15;
  expect(parquetMetadata(bytes).schema[1].converted_type).toBe("LIST");
  expect(await recordsOf(fromParquet(bytes))).toEqual([{ v: want }]);
});

test.each(["V1", "V2"])(
  "nested and flat columns with many nulls are read as DuckDB reads them (%s)",
  async (version) => {
    const columns = `range::INT AS id, nullif(range % 5, 0) * 0.5::DOUBLE AS half, 'é' || range AS word, range % 3 = 0 AS flag,
    CASE WHEN range % 7 > 0 THEN [{'n': nullif(x, 2)::INT, 'w': [x::TEXT]} FOR x IN range(range % 4)] END AS items`;
    const file = await writtenByDuckDb(`SELECT ${columns} FROM range(9000)`, `, PARQUET_VERSION ${version}`);
    const want = (await duckdb.runAndReadAll(`FROM '${file}'`)).getRowObjectsJson();
    expect(await recordsOf(fromFile(file))).toEqual(want);
  },
);

test("a row group is read as its pages are needed", async () => {
  const data = Array.from({ length: 60_000 }, (_, i) => [`${i}`.repeat(9), "b"]);
  const item = { name: "element", type: "BYTE_ARRAY", converted_type: "UTF8", repetition_type: "REQUIRED" };
  const schema = [
    { name: "root", num_children: 1 },
    { name: "v", repetition_type: "REQUIRED", converted_type: "LIST", num_children: 1 },
    { name: "list", repetition_type: "REPEATED", num_children: 1 },
    item,
  ];
  const options = { schema, codec: "UNCOMPRESSED", rowGroupSize: data.length, pageSize: 20_000 };
  const bytes = Buffer.from(parquetWriteBuffer({ ...options, columnData: [{ name: "v", data, encoding: "PLAIN" }] }));
  let fetched = 0;
  const readAt = (into, at) => {
    fetched += into.length;
    return bytes.copy(into, 0, at);
  };
  const source = fromParquet({
    name: "big.parquet",
    open: async () => ({ chunks: [bytes] }),
    randomAccess: async () => ({ size: bytes.length, readAt, close() {} }),
  });
  for await (const _ of source.open({ signal: new AbortController().signal })) break;
  expect(fetched).toBeLessThan(bytes.length / 8);
  expect((await batchesOf(source)).flatMap((it) => Array.from(it, (_, i) => it.cell(i, 0)))).toEqual(data);
});

test("the files of one folder share one allowance of memory, so their groups are smaller", async () => {
  const { at } = folderWith();
  const rows = Array.from({ length: 200 }, (_, i) => ({ part: i, text: "" }));
  for (let i = 0; i < 50; i++) rows.push({ part: 199, text: "x".repeat(10_000) });
  await load(
    rows,
    z.object({ part: z.int(), text: z.string() }),
    toFolder(at("out"), { by: "part", format: "parquet" }),
  );
  const lone = at("lone.parquet");
  await load(rows, z.object({ part: z.int(), text: z.string() }), toFile(lone));
  const groups = (file) => parquetMetadata(fs.readFileSync(file)).row_groups.length;
  expect([groups(lone), groups(at("out/199.parquet")) > 1]).toEqual([1, true]);
});

test("a decimal is DECIMAL, or text where it has no scale", async () => {
  const file = folderWith().at("a.parquet");
  const Row = z.object({ a: decimal({ scale: 2, precision: 9 }), b: decimal({ scale: 18 }), c: decimal() });
  const fine = { a: "-1234567.80", b: "-12345678901234567890.000000000000000001", c: "1.50" };
  const { entries } = await load([fine, { ...fine, b: "1".repeat(21) }], Row, toFile(file));
  expect(entries.map(({ _line }) => _line)).toEqual([2]);
  expect(await query(`SELECT typeof(COLUMNS(*)), COLUMNS(*)::TEXT FROM '${file}'`)).toEqual([
    ["DECIMAL(9,2)", "DECIMAL(38,18)", "VARCHAR", ...Object.values(fine)],
  ]);
  expect((await read(fromFile(file), Row)).rows).toEqual([fine]);
});

test("DuckDB finds every value that was written, also where it passes over row groups by their bounds", async () => {
  const file = folderWith().at("a.parquet");
  const Row = z.object({
    n: z.int().nullable(),
    x: z.number().nullable(),
    t: z.string().nullable(),
    b: z.boolean().nullable(),
    d: z.iso.date().nullable(),
    m: decimal({ scale: 1 }).nullable(),
  });
  const row = fc.record({
    n: fc.option(fc.maxSafeInteger()),
    x: fc.option(fc.integer().map((it) => it / 8)),
    t: fc.option(fc.string({ unit: fc.constantFrom("a", "z", "é", "\uffee", "🙂"), maxLength: 60, size: "max" })),
    b: fc.option(fc.boolean()),
    d: fc.option(fc.constantFrom("0001-01-01", "0099-12-31", "1969-12-31", "2024-02-29", "9999-12-31")),
    m: fc.option(fc.bigInt(-(10n ** 30n), 10n ** 30n).map((it) => `${it}.5`)),
  });
  const holds = fc.asyncProperty(
    fc.array(row, { minLength: 1 }),
    fc.integer({ min: 1, max: 40 }),
    async (some, times) => {
      const rows = Array(times).fill(some).flat();
      await load(rows, Row, toParquet(file, { rowGroupRows: 50 }));
      const all = await query(`SELECT n, x, t, b, d, m FROM '${file}'`);
      expect(all).toEqual(rows.map(({ n, ...rest }) => [n === null ? null : String(n), ...Object.values(rest)]));
      for (const [key, value] of Object.entries(some.at(-1))) {
        const test = value === null ? "IS NULL" : `= '${value}'`;
        const count = rows.filter((it) => it[key] === value).length;
        expect(await query(`SELECT count(*)::INT FROM '${file}' WHERE ${key} ${test}`)).toEqual([[count]]);
      }
    },
  );
  await duckdb.run("SET enable_external_file_cache = false");
  await fc.assert(holds, { seed: 2013, numRuns: 30 });
});

test("a decimal() keeps the places of a DECIMAL column, beside fields of other types", async () => {
  const file = await writtenByDuckDb("SELECT 12.30::DECIMAL(9,2) AS a, a AS b, 5::DECIMAL(9,2) AS c, [a] AS d");
  const Row = z.object({ a: decimal(), b: z.number(), c: z.int(), d: z.unknown() });
  expect((await read(fromFile(file), Row)).rows).toEqual([{ a: "12.30", b: 12.3, c: 5, d: [12.3] }]);
});
