import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { IntakeError } from "@intake/core";
import { counted, systemCode } from "@intake/core/wording";
import type Sqlite from "better-sqlite3";
import { loadDriver } from "../driver/load-driver.js";
import type { Plain } from "../rows/values.js";
import { borrow, NESTED } from "../sql/borrow.js";
import type { Database, DatabaseTable } from "../sql/database.js";
import { quoteName } from "../sql/dialect.js";
import { type Connection, describeTable, kinOf, relationsIn } from "./catalog.js";
import { sqliteComparer } from "./comparer.js";
import { dialect } from "./dialect.js";
import { SqliteLoader } from "./loader.js";

const BUSY_MS = 30_000;
const POLL_MS = 25;

const DEFERRED_BREACHES = `
  SELECT count(*) FROM sqlite_schema child, pragma_foreign_key_check(child.name)
  WHERE child.type = 'table' AND child.sql LIKE '%DEFERRED%'`;

function findTable(connection: Connection, given: string): DatabaseTable | undefined {
  const table = describeTable(connection, given);
  if (!table) return undefined;
  const { name, quoted, columns, keys, children, view, holders, triggered } = table;
  // The transaction has the whole file to itself, and SQLite moves its own row ids on.
  return {
    id: relationsIn(connection).find((it) => it.name === name)?.id ?? name,
    name,
    quoted,
    own: quoted,
    ids: [name.replace(/[A-Z]/g, (letter) => letter.toLowerCase())],
    columns,
    keys,
    children,
    behind: view ? holders.map(quoteName) : undefined,
    partial: false,
    triggered,
    refersToItself: children.some((child) => child.name === name),
    kin: async () => kinOf(connection, table),
    takeTurn: async () => {},
    lock: async () => {},
    loader: (fields, places) => new SqliteLoader(connection, table, fields, places),
    comparer: (fields, places) =>
      sqliteComparer(
        connection,
        quoted,
        fields,
        places.map((place) => columns[place]),
      ),
    advanceSequences: async () => [],
  };
}

function databaseOf(handle: Sqlite.Database, ending: Pick<Database, "verify" | "commit" | "abandon">): Database {
  const connection: Connection = {
    // An application may have asked for every integer as a bigint.
    prepare: (sql) => handle.prepare(sql).safeIntegers(false),
    get inTransaction() {
      return handle.inTransaction;
    },
  };
  const query = async <Row>(sql: string, values: Plain[] = []): Promise<Row[]> => {
    const statement = connection.prepare(sql);
    const named = Object.fromEntries(values.map((value, i) => [i + 1, value]));
    if (statement.reader) return statement.all(named) as Row[];
    statement.run(named);
    return [];
  };
  const temporaries: string[] = [];
  return {
    dialect,
    find: async (table) => findTable(connection, table),
    relations: async () => relationsIn(connection),
    async temporary(definition) {
      const table = `intake_temporary_${temporaries.length}`;
      handle.exec(`CREATE TEMP TABLE ${table} ${definition}`);
      temporaries.push(table);
      return table;
    },
    analyse: async () => {},
    async create(table, statement) {
      handle.exec(statement);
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
    ...ending,
    async commit() {
      for (const table of temporaries) handle.exec(`DROP TABLE temp.${table}`);
      await ending.commit();
    },
  };
}

async function connect(file: string, options: Sqlite.Options): Promise<Sqlite.Database> {
  const driver = await loadDriver<{ default: typeof Sqlite }>("SQLite", "better-sqlite3", "better-sqlite3@12");
  // A whole path is never taken for ":memory:", where the rows would vanish.
  return new driver.default(path.resolve(file), options);
}

/** The driver's own wait would block the thread, and with it a run in this process that holds the lock. */
async function beginWriting(handle: Sqlite.Database, signal: AbortSignal): Promise<void> {
  for (const deadline = Date.now() + BUSY_MS; ; await sleep(POLL_MS, undefined, { signal })) {
    try {
      return void handle.exec("BEGIN IMMEDIATE");
    } catch (error) {
      if (!systemCode(error)?.startsWith("SQLITE_BUSY") || Date.now() > deadline) throw error;
    }
  }
}

/** The driver cannot ask whether the commit will pass, so breaches are counted before and after. */
function verifier(handle: Sqlite.Database, name: string): Database["verify"] {
  const breaches = (): number => Number(handle.prepare(DEFERRED_BREACHES).pluck().get());
  const before = breaches();
  return async () => {
    const added = breaches() - before;
    if (added <= 0 || !handle.pragma("foreign_keys", { simple: true })) return;
    const message = `${name} was left as it was: ${counted(added, "row")} would break a deferred foreign key.`;
    throw new IntakeError("deferred_constraint", message);
  };
}

/** Opens or creates a file, and takes its write lock. A failed run removes a file that it created. */
export async function openSqlite(file: string, signal: AbortSignal, busyMs = BUSY_MS): Promise<Database> {
  const isNew = !fs.existsSync(file);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  const handle = await connect(file, { timeout: 0 });
  const abandon = async (): Promise<void> => {
    handle.close();
    if (isNew && fs.statSync(file, { throwIfNoEntry: false })?.size === 0) fs.rmSync(file);
  };
  try {
    await beginWriting(handle.exec("PRAGMA foreign_keys = ON"), signal);
    handle.pragma(`busy_timeout = ${busyMs}`);
    const commit = async (): Promise<void> => void handle.exec("COMMIT").close();
    return databaseOf(handle, { verify: verifier(handle, file), commit, abandon });
  } catch (error) {
    await abandon();
    throw error;
  }
}

/** Begins a run's work in an application's database, which stays open and keeps its settings. */
export async function borrowSqlite(handle: Sqlite.Database, signal: AbortSignal): Promise<Database> {
  const giveBack = await borrow(handle, signal);
  const nested = handle.inTransaction;
  let ended = false;
  const end = (sql: string): void => {
    if (!ended && handle.inTransaction) handle.exec(sql);
    ended = true;
    giveBack();
  };
  try {
    if (nested) handle.exec(NESTED.begin);
    else await beginWriting(handle, signal);
    return databaseOf(handle, {
      // The caller's own rows may not be whole yet, and its commit checks all.
      verify: nested ? async () => {} : verifier(handle, handle.name),
      async commit() {
        if (!handle.inTransaction) throw new Error("its transaction was ended while the run was under way");
        end(nested ? NESTED.commit : "COMMIT");
      },
      abandon: async () => end(nested ? NESTED.rollback : "ROLLBACK"),
    });
  } catch (error) {
    ended = nested;
    end("ROLLBACK");
    throw error;
  }
}

/** The same, unless the work would be part of the application's own transaction. */
export async function borrowApart(handle: Sqlite.Database, signal: AbortSignal): Promise<Database | undefined> {
  // Until it is this one's turn, an open transaction may be another run's.
  const giveBack = await borrow(handle, signal);
  const nested = handle.inTransaction;
  giveBack();
  return nested ? undefined : borrowSqlite(handle, signal);
}

/** Opens a file only to read it, if it is there. */
export async function lookAtSqlite(file: string): Promise<Database | undefined> {
  if (!fs.existsSync(file)) return undefined;
  const handle = (await connect(file, { timeout: BUSY_MS, fileMustExist: true })).exec("BEGIN");
  const close = async (): Promise<void> => void handle.close();
  return databaseOf(handle, { verify: async () => {}, commit: close, abandon: close });
}
