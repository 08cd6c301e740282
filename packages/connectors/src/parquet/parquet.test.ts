import fs from "node:fs";
import { DuckDBInstance } from "@duckdb/node-api";
import { fromRecords, pipeline } from "@intake/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { folderWith } from "../../../../test/support/index.js";
import { fromFile, fromQuarantine, toFile } from "../index.js";
import { load, read, recordsOf, SAMPLES, Sample } from "../testing/samples.js";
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
  ["'-12345678901234567890.0123456789'::DECIMAL(38,10)", "-12345678901234567890.0123456789"],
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
