import Sqlite from "better-sqlite3";
import { afterAll, beforeAll } from "vitest";
import { fromFile, toFile } from "../../packages/connectors/src/index.js";
import { hasPostgres, startPostgres } from "../../packages/connectors/src/testing/postgres.js";
import { read } from "../../packages/connectors/src/testing/samples.js";
import { folderWith } from "../support/index.js";

const fileStore = (extension) => ({
  name: extension,
  open(Row) {
    const file = folderWith().at(`out.${extension}`);
    const back = async () => {
      const { rows, entries } = await read(fromFile(file), Row);
      // A record that was written and cannot be read shows as a row that nobody sent.
      return [...rows, ...entries];
    };
    return { sink: toFile(file), back };
  },
});

/** A database is read with its own driver, and each value is put as the row had it, by the type that `kinds` names. */
const AS_SENT = {
  integer: Number,
  bigint: BigInt,
  boolean: (value) => value === true || value === 1n,
  json: (value) => (typeof value === "string" ? JSON.parse(value) : value),
  instant: (text) => text.replace(" ", "T").replace(/\+00$/, "Z"),
  local: (text) => text.replace(" ", "T"),
};

const asSent = (rows, kinds) =>
  rows.map((row) =>
    Object.fromEntries(
      Object.entries(row).map(([key, value]) => [key, value === null ? null : (AS_SENT[kinds[key]]?.(value) ?? value)]),
    ),
  );

/** Every Sink, each with a way to get back what it holds, in the order of the field `id`. */
export function everyStore() {
  let postgres: Awaited<ReturnType<typeof startPostgres>>;
  let tables = 0;
  beforeAll(async () => {
    if (hasPostgres) postgres = await startPostgres();
  });
  afterAll(() => postgres?.stop());
  const sqlite = {
    name: "SQLite",
    open(_, kinds) {
      const file = folderWith().at("out.db");
      const back = async () => {
        const database = new Sqlite(file).defaultSafeIntegers();
        const rows = database.prepare("SELECT * FROM t ORDER BY id").all();
        database.close();
        return asSent(rows, kinds);
      };
      return { sink: toFile(file, { table: "t" }), back };
    },
  };
  const server = {
    name: "Postgres",
    skip: !hasPostgres,
    open(_, kinds) {
      const table = `t${++tables}`;
      const back = async () => asSent(await postgres.query(`SELECT * FROM ${table} ORDER BY id`), kinds);
      return { sink: toFile(postgres.url, { table }), back };
    },
  };
  return [...["csv", "jsonl", "xlsx", "parquet"].map(fileStore), sqlite, server];
}
