import Sqlite from "better-sqlite3";
import { afterAll } from "vitest";
import { folderWith } from "../../../../test/support/index.js";
import { toFile } from "../index.js";
import { hasPostgres, startPostgres } from "./postgres.js";

/** `listed` gives each row as its values between colons. `sink` writes the table `t` unless it is told another. */
function databaseAt(location, folder, query) {
  return {
    location,
    folder,
    query,
    listed: async (sql = "SELECT * FROM t ORDER BY 1") => (await query(sql)).map((row) => Object.values(row).join(":")),
    sink: (options = {}) => toFile(location, { table: "t", ...options }),
  };
}

/** A new SQLite file in a folder of its own, after some SQL. */
export function sqliteWith(...statements) {
  const folder = folderWith();
  const using = (work) => {
    const connection = new Sqlite(folder.at("shop.db"));
    try {
      return work(connection);
    } finally {
      connection.close();
    }
  };
  for (const sql of statements) using((connection) => connection.exec(sql));
  return databaseAt(folder.at("shop.db"), folder, (sql) =>
    using((connection) => {
      const statement = connection.prepare(sql).safeIntegers();
      return statement.reader ? statement.all() : statement.run();
    }),
  );
}

/** Gives the same for Postgres. One server serves the whole test file, and is emptied for each test. */
export function postgresForTests() {
  let starting: ReturnType<typeof startPostgres> | undefined;
  afterAll(async () => (await starting)?.stop());
  return async (...statements) => {
    starting ??= startPostgres();
    const server = await starting;
    await server.query(["DROP SCHEMA public CASCADE; CREATE SCHEMA public", ...statements].join(";"));
    return { ...databaseAt(server.url, folderWith(), server.query), server };
  };
}

/** SQLite, and Postgres where it is installed. */
export function eachDatabase() {
  return [
    { name: "SQLite", setUp: sqliteWith },
    ...(hasPostgres ? [{ name: "Postgres", setUp: postgresForTests() }] : []),
  ];
}
