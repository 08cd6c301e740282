import fs from "node:fs";
import path from "node:path";
import { IntakeError } from "@intake/core";
import { counted } from "@intake/core/wording";
import type { Database as Connection } from "better-sqlite3";
import { loadDriver } from "../driver/load-driver.js";
import type { Database, DatabaseTable } from "../sql/database.js";
import { quoteName } from "../sql/statements.js";
import { type SqliteColumn, sqliteLoader } from "./loader.js";

const BUSY_MS = 30_000;

const COLUMNS = `
  SELECT name, type,
    "notnull" AND dflt_value IS NULL AND NOT (pk AND upper(type) = 'INTEGER' AND sum(pk) OVER () = 1) AS required
  FROM pragma_table_info(?) ORDER BY cid`;
const DEPENDANTS = `
  SELECT DISTINCT child.name FROM sqlite_schema child, pragma_foreign_key_list(child.name) link
  WHERE child.type = 'table' AND link."table" = @name COLLATE NOCASE AND child.name != @name COLLATE NOCASE
    AND link.on_delete IN ('CASCADE', 'SET NULL', 'SET DEFAULT')`;
const TRIGGERS = "SELECT 1 FROM sqlite_schema WHERE type = 'trigger' AND tbl_name = ? COLLATE NOCASE";
const DEFERRED_BREACHES = `
  SELECT count(*) FROM sqlite_schema child, pragma_foreign_key_check(child.name)
  WHERE child.type = 'table' AND child.sql LIKE '%DEFERRED%'`;

function findTable(connection: Connection, name: string): DatabaseTable | undefined {
  const columns = connection.prepare(COLUMNS).all(name) as SqliteColumn[];
  if (columns.length === 0) return undefined;
  const quoted = quoteName(name);
  const triggered = !!connection.prepare(TRIGGERS).get(name);
  return {
    quoted,
    columns,
    dependants: async () => connection.prepare(DEPENDANTS).pluck().all({ name }) as string[],
    empty: async () => void connection.exec(`DELETE FROM ${quoted}`),
    loader: (mapping) => sqliteLoader(connection, { quoted, columns, triggered }, mapping),
  };
}

/** Opens or creates a file, and takes its write lock. A failed run removes a file that it created. */
export async function openSqlite(file: string): Promise<Database> {
  const { default: Sqlite } = await loadDriver<{ default: typeof import("better-sqlite3") }>(
    "SQLite",
    "better-sqlite3",
    "better-sqlite3@12",
  );
  const isNew = !fs.existsSync(file);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  // A whole path is never taken for ":memory:", where the rows would vanish.
  const connection = new Sqlite(path.resolve(file), { timeout: BUSY_MS });
  const abandon = async (): Promise<void> => {
    connection.close();
    if (isNew && fs.statSync(file, { throwIfNoEntry: false })?.size === 0) fs.rmSync(file);
  };
  // The driver cannot ask whether the commit will pass, so breaches are counted before and after.
  const breaches = (): number => connection.prepare(DEFERRED_BREACHES).pluck().get() as number;
  try {
    connection.exec("PRAGMA foreign_keys = ON; BEGIN IMMEDIATE");
    const before = breaches();
    return {
      find: async (table) => findTable(connection, table),
      execute: async (sql) => void connection.exec(sql),
      async verify() {
        const added = breaches() - before;
        if (added <= 0) return;
        const message = `${file} was left as it was: ${counted(added, "row")} would break a deferred foreign key.`;
        throw new IntakeError("deferred_constraint", message);
      },
      commit: async () => void connection.exec("COMMIT").close(),
      abandon,
    };
  } catch (error) {
    await abandon();
    throw error;
  }
}
