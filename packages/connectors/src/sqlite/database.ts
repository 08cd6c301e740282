import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { IntakeError } from "@intake/core";
import { counted, systemCode } from "@intake/core/wording";
import type Sqlite from "better-sqlite3";
import { loadDriver } from "../driver/load-driver.js";
import type { Plain } from "../rows/values.js";
import type { Database, DatabaseTable } from "../sql/database.js";
import { quoteName } from "../sql/statements.js";
import { describeTable } from "./catalog.js";
import { SqliteLoader } from "./loader.js";

const BUSY_MS = 30_000;
const POLL_MS = 25;

const DEFERRED_BREACHES = `
  SELECT count(*) FROM sqlite_schema child, pragma_foreign_key_check(child.name)
  WHERE child.type = 'table' AND child.sql LIKE '%DEFERRED%'`;

function findTable(connection: Sqlite.Database, given: string): DatabaseTable | undefined {
  const table = describeTable(connection, given);
  if (!table) return undefined;
  const { name, quoted, columns, children } = table;
  // The transaction has the whole file to itself, and SQLite moves its own row ids on.
  return {
    name,
    quoted,
    own: quoted,
    ids: [name.replace(/[A-Z]/g, (letter) => letter.toLowerCase())],
    columns,
    children,
    refersToItself: children.some((child) => child.name === name),
    beside: quoteName,
    takeTurn: async () => {},
    lock: async () => {},
    loader: (fields, places) => new SqliteLoader(connection, table, fields, places),
    advanceSequences: async () => [],
  };
}

function databaseOf(connection: Sqlite.Database, ending: Pick<Database, "verify" | "abandon">): Database {
  const query = async <Row>(sql: string, values: Plain[] = []): Promise<Row[]> => {
    const statement = connection.prepare(sql);
    const named = Object.fromEntries(values.map((value, i) => [i + 1, value]));
    if (statement.reader) return statement.all(named) as Row[];
    statement.run(named);
    return [];
  };
  return {
    dialect: "sqlite",
    find: async (table) => findTable(connection, table),
    async create(table, statement) {
      connection.exec(statement);
      return findTable(connection, table) as DatabaseTable;
    },
    query,
    // A full disk may have rolled the transaction back, and whatever followed would then be committed at once.
    tryQuery: <Row>(sql: string, values?: Plain[]) =>
      query<Row>(sql, values).catch((error: Error) =>
        connection.inTransaction && !/^SQLITE_(?:FULL|IOERR)/.test(systemCode(error) ?? "")
          ? error
          : Promise.reject(error),
      ),
    commit: async () => void connection.exec("COMMIT").close(),
    ...ending,
  };
}

async function connect(file: string, options: Sqlite.Options): Promise<Sqlite.Database> {
  const driver = await loadDriver<{ default: typeof Sqlite }>("SQLite", "better-sqlite3", "better-sqlite3@12");
  // A whole path is never taken for ":memory:", where the rows would vanish.
  return new driver.default(path.resolve(file), options);
}

/** The driver's own wait would block the thread, and with it a run in this process that holds the lock. */
async function beginWriting(connection: Sqlite.Database, signal: AbortSignal): Promise<void> {
  for (const deadline = Date.now() + BUSY_MS; ; await sleep(POLL_MS, undefined, { signal })) {
    try {
      return void connection.exec("PRAGMA foreign_keys = ON; BEGIN IMMEDIATE").pragma(`busy_timeout = ${BUSY_MS}`);
    } catch (error) {
      if (!systemCode(error)?.startsWith("SQLITE_BUSY") || Date.now() > deadline) throw error;
    }
  }
}

/** Opens or creates a file, and takes its write lock. A failed run removes a file that it created. */
export async function openSqlite(file: string, signal: AbortSignal): Promise<Database> {
  const isNew = !fs.existsSync(file);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  const connection = await connect(file, { timeout: 0 });
  const abandon = async (): Promise<void> => {
    connection.close();
    if (isNew && fs.statSync(file, { throwIfNoEntry: false })?.size === 0) fs.rmSync(file);
  };
  // The driver cannot ask whether the commit will pass, so breaches are counted before and after.
  const breaches = (): number => connection.prepare(DEFERRED_BREACHES).pluck().get() as number;
  try {
    await beginWriting(connection, signal);
    const before = breaches();
    const verify = async (): Promise<void> => {
      const added = breaches() - before;
      if (added <= 0) return;
      const message = `${file} was left as it was: ${counted(added, "row")} would break a deferred foreign key.`;
      throw new IntakeError("deferred_constraint", message);
    };
    return databaseOf(connection, { verify, abandon });
  } catch (error) {
    await abandon();
    throw error;
  }
}

/** Opens a file only to read it, if it is there. */
export async function lookAtSqlite(file: string): Promise<Database | undefined> {
  if (!fs.existsSync(file)) return undefined;
  const connection = (await connect(file, { timeout: BUSY_MS, fileMustExist: true })).exec("BEGIN");
  return databaseOf(connection, { verify: async () => {}, abandon: async () => void connection.close() });
}
