import { IntakeError } from "@intake/core";
import { messageOf } from "@intake/core/wording";
import type { Database, DatabaseTable } from "../sql/database.js";
import { quoteName } from "../sql/statements.js";
import { describeTable, type PostgresTable } from "./catalog.js";
import { connect } from "./connection.js";
import { isRowFault } from "./faults.js";
import { postgresLoader } from "./loader.js";
import { advanceSequences } from "./sequences.js";
import { Session } from "./session.js";

/** It blocks nobody but another load that asks for the same name, and ends with the transaction. */
const TURN = "SELECT pg_advisory_xact_lock(hashtext('intake'), hashtext($1))";

function tableOf(session: Session, table: PostgresTable): DatabaseTable {
  const { id, name, schema, quoted, kind, columns, tree, children } = table;
  const ids = tree.filter((it) => !it.heir).map((it) => it.id);
  const sharesWithHeirs = tree.some((it) => it.heir) && (kind === "v" || tree.some((it) => it.triggered));
  return {
    name,
    quoted,
    own: kind === "r" ? `ONLY ${quoted}` : quoted,
    // A view may show only some rows of its table, and the others are then no part of it.
    ids: kind === "v" ? [id] : ids,
    columns,
    children,
    refersToItself: children.some((child) => ids.includes(child.id)),
    irreplaceable: sharesWithHeirs
      ? "its rows may lie in tables that inherit from it, which a replacement leaves alone. Replace those, or use upsert."
      : undefined,
    beside: (other) => `${quoteName(schema)}.${quoteName(other)}`,
    takeTurn: async () => void (await session.query(TURN, [id])),
    lock: async () => void (await session.query(`LOCK TABLE ${quoted} IN SHARE ROW EXCLUSIVE MODE`)),
    loader: (fields, places) => postgresLoader(session, table, fields, places),
    advanceSequences: (places) => advanceSequences(session.query, table, places),
  };
}

/** Connects, and begins the run's transaction. */
export async function openPostgres(url: string, name: string, signal: AbortSignal): Promise<Database> {
  const connection = await connect(url, signal);
  const session = new Session(connection);
  const { query, tryQuery } = session;
  // A load that has waited for its turn must see what the one before it did.
  await query("BEGIN ISOLATION LEVEL READ COMMITTED");
  const find: Database["find"] = async (table) => {
    const found = await describeTable(query, table);
    return found && tableOf(session, found);
  };
  return {
    dialect: "postgres",
    find,
    async create(table, statement) {
      await query(TURN, [table.toLowerCase().split(".").at(-1)]);
      // Unlike a look at the catalog, this notices a table that was made during the wait.
      await query(statement.replace("CREATE TABLE", "$& IF NOT EXISTS"));
      return (await find(table)) as DatabaseTable;
    },
    query,
    tryQuery,
    async verify() {
      await query("SET CONSTRAINTS ALL IMMEDIATE").catch((error) => {
        if (!isRowFault(error)) throw error;
        // The detail is left out: it quotes values, and no record is at hand to say which are sensitive.
        throw new IntakeError("deferred_constraint", `${name} was left as it was: ${messageOf(error)}.`);
      });
    },
    async commit() {
      await connection.query("COMMIT").catch((error) => {
        if (error.severity === "ERROR") throw error;
        throw new IntakeError(
          "commit_unknown",
          `${name} gave no answer to the commit: ${messageOf(error)}. It has all of the rows or none, so look before you run again.`,
        );
      });
      await connection.close();
    },
    abandon: () => connection.close(),
  };
}
