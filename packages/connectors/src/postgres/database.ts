import { IntakeError } from "@intake/core";
import { messageOf } from "@intake/core/wording";
import type { Database, DatabaseTable } from "../sql/database.js";
import { quoteName, quoteTable } from "../sql/statements.js";
import { type Connection, connect } from "./connection.js";
import type { PostgresColumn } from "./fit.js";
import { postgresLoader } from "./loader.js";
import { isRowFault } from "./sift.js";

/** As in psql, `Orders` also finds `orders`. COPY cannot fill a view, and would pass by rules and row security. */
const TABLE = `
  SELECT c.oid, n.nspname AS schema, c.relname AS name, pg_table_is_visible(c.oid) AS visible,
    c.relkind IN ('r', 'p') AND NOT c.relhasrules AND NOT row_security_active(c.oid) AS copies,
    current_setting('TimeZone') AS zone
  FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
  WHERE c.oid = coalesce(to_regclass($1), to_regclass(lower($1)))`;
/** A domain is described by its base type. */
const COLUMNS = `
  SELECT a.attname AS name, base.typname AS type, base.typcategory AS category,
    greatest(a.atttypmod, t.typtypmod) AS modifier,
    a.attnotnull AND NOT a.atthasdef AND a.attidentity = '' AND t.typdefault IS NULL
      AND NOT EXISTS (SELECT FROM pg_trigger WHERE tgrelid = a.attrelid AND NOT tgisinternal) AS required
  FROM pg_attribute a JOIN pg_type t ON t.oid = a.atttypid
    JOIN pg_type base ON base.oid = coalesce(nullif(t.typbasetype, 0), t.oid)
  WHERE a.attrelid = $1 AND a.attnum > 0 AND NOT a.attisdropped AND a.attgenerated = '' ORDER BY a.attnum`;
const DEPENDANTS = `
  SELECT DISTINCT conrelid::regclass::text AS name FROM pg_constraint
  WHERE contype = 'f' AND confrelid = $1 AND conrelid != $1 AND confdeltype IN ('c', 'n', 'd')`;

interface TableRow {
  oid: number;
  schema: string;
  name: string;
  visible: boolean;
  copies: boolean;
  zone: string;
}

async function findTable(connection: Connection, table: string): Promise<DatabaseTable | undefined> {
  const [found] = await connection.query<TableRow>(TABLE, [quoteTable("postgres", table)]);
  if (!found) return undefined;
  const quoted = (found.visible ? [found.name] : [found.schema, found.name]).map(quoteName).join(".");
  const columns = await connection.query<PostgresColumn>(COLUMNS, [found.oid]);
  return {
    quoted,
    columns,
    dependants: async () => (await connection.query<{ name: string }>(DEPENDANTS, [found.oid])).map(({ name }) => name),
    // Unlike TRUNCATE, this lets others read the old rows until the commit. The lock keeps two replacements from adding up.
    empty: async () =>
      void (await connection.query(`LOCK TABLE ${quoted} IN SHARE ROW EXCLUSIVE MODE; DELETE FROM ${quoted}`)),
    loader: (mapping, warn) => postgresLoader(connection, { ...found, quoted, columns }, mapping, warn),
  };
}

/** Connects, and begins the run's transaction. */
export async function openPostgres(url: string, name: string, signal: AbortSignal): Promise<Database> {
  const connection = await connect(url, signal);
  await connection.query("BEGIN");
  return {
    find: (table) => findTable(connection, table),
    execute: async (sql) => void (await connection.query(sql)),
    async verify() {
      await connection.query("SET CONSTRAINTS ALL IMMEDIATE").catch((error) => {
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
