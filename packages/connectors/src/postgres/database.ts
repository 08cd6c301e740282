import { IntakeError } from "@intake/core";
import { messageOf } from "@intake/core/wording";
import { NESTED } from "../sql/borrow.js";
import type { Database, DatabaseTable } from "../sql/database.js";
import { describeTable, kinOf, type PostgresTable, RELATIONS } from "./catalog.js";
import { postgresComparer } from "./comparer.js";
import type { Connection } from "./connection.js";
import { dialect } from "./dialect.js";
import { isRowFault } from "./faults.js";
import { PostgresLoader } from "./loader.js";
import { advanceSequences } from "./sequences.js";
import { Session } from "./session.js";

/** It blocks nobody but another load that asks for the same name, and ends with the transaction. */
const TURN = "SELECT pg_advisory_xact_lock(hashtext('intake'), hashtext($1))";

function tableOf(session: Session, table: PostgresTable): DatabaseTable {
  const { id, name, schema, quoted, kind, columns, keys, tree, children } = table;
  const ids = tree.filter((it) => !it.heir).map((it) => it.id);
  const sharesWithHeirs = tree.some((it) => it.heir) && (kind === "v" || tree.some((it) => it.triggered));
  const own = kind === "r" ? `ONLY ${quoted}` : quoted;
  const holders = tree.filter(({ isView }) => !isView);
  const columnsAt = (places: readonly number[]) => places.map((place) => columns[place]);
  return {
    id,
    schema,
    name,
    quoted,
    own,
    // A view may show only some rows of its table, and the others are then no part of it.
    ids: kind === "v" ? [id] : ids,
    columns,
    keys,
    children,
    behind: kind === "v" ? holders.map((it) => it.quoted) : undefined,
    partial: tree.some((it) => it.partial),
    triggered: tree.some((it) => it.triggered || it.keeps),
    refersToItself: children.some((child) => ids.includes(child.id)),
    irreplaceable: sharesWithHeirs
      ? "its rows may lie in tables that inherit from it, whose rows are left alone. Load those, or use upsert."
      : undefined,
    kin: () => kinOf(session.query, table),
    // A load through a view or into a partition waits for the same turn.
    takeTurn: async () =>
      void (await Promise.all(
        (holders.length > 0 ? holders : tree)
          .map((it) => it.id)
          .sort()
          .map((it) => session.query(TURN, [it])),
      )),
    lock: async () => void (await session.query(`LOCK TABLE ${quoted} IN SHARE ROW EXCLUSIVE MODE`)),
    loader: (fields, places) => new PostgresLoader(session, table, fields, columnsAt(places)),
    comparer: (_, places) => postgresComparer(session, own, columnsAt(places)),
    advanceSequences: (places) => advanceSequences(session.query, table, places),
  };
}

/** Begins the run's transaction. */
export async function openPostgres(connection: Connection, name: string): Promise<Database> {
  const { nested } = connection;
  const session = new Session(connection);
  const { query, tryQuery } = session;
  // A load that has waited for its turn must see what the one before it did.
  await query(nested ? NESTED.begin : "BEGIN ISOLATION LEVEL READ COMMITTED").catch(async (error) => {
    await connection.close();
    throw error;
  });
  const temporaries: string[] = [];
  const find: Database["find"] = async (table) => {
    const found = await describeTable(query, table);
    return found && tableOf(session, found);
  };
  return {
    dialect,
    find,
    relations: () => query(RELATIONS),
    async temporary(definition) {
      const table = `pg_temp.intake_${temporaries.length}`;
      await query(`CREATE TABLE ${table} ${definition}`);
      temporaries.push(table);
      return table;
    },
    // With its figures the planner joins by a hash, which needs no index.
    analyse: async (table) => void (await query(`ANALYZE ${table}`)),
    async create(table, statement) {
      await query(TURN, [table.toLowerCase().split(".").at(-1)]);
      // Unlike a look at the catalog, this notices a table that was made during the wait.
      await query(statement.replace("CREATE TABLE", "$& IF NOT EXISTS"));
      return (await find(table)) as DatabaseTable;
    },
    query,
    tryQuery,
    async verify() {
      // The caller's own rows may not be whole yet, and its commit checks all.
      if (nested) return;
      await query("SET CONSTRAINTS ALL IMMEDIATE").catch((error) => {
        if (!isRowFault(error)) throw error;
        // The detail is left out: it quotes values, and no record is at hand to say which are sensitive.
        throw new IntakeError("deferred_constraint", `${name} was left as it was: ${messageOf(error)}.`);
      });
    },
    async commit() {
      if (temporaries.length > 0) await query(`DROP TABLE ${temporaries}`);
      await connection.query(nested ? NESTED.commit : "COMMIT").catch((error) => {
        if (error.severity === "ERROR") throw error;
        throw new IntakeError(
          "commit_unknown",
          `${name} gave no answer to the commit: ${messageOf(error)}. It has all of the rows or none, so look before you run again.`,
        );
      });
      await connection.close();
    },
    abandon: () => connection.close(nested ? NESTED.rollback : "ROLLBACK"),
  };
}

/** Begins a transaction that is nobody else's. An application's Client cannot be cut off, so the server keeps the time. */
export async function openApart(
  connection: Connection,
  name: string,
  patienceMs: number,
): Promise<Database | undefined> {
  if (connection.nested) return void (await connection.close());
  const database = await openPostgres(connection, name);
  await database.query(`SET LOCAL lock_timeout = ${patienceMs}`).catch(async (error) => {
    await database.abandon();
    throw error;
  });
  return database;
}
