import type { Database as Connection } from "better-sqlite3";
import type { Child, Column } from "../sql/database.js";
import { quoteName } from "../sql/statements.js";

/** What SQLite converts a column's values to. INTEGER and NUMERIC store alike. */
export type Affinity = "text" | "real" | "numeric" | "none";

export interface SqliteColumn extends Column {
  affinity: Affinity;
}

export interface SqliteTable {
  name: string;
  quoted: string;
  view: boolean;
  /** A trigger may see its new rows. */
  triggered: boolean;
  /** One of its constraints would settle a conflict by deleting a row, changing a value, or ending the transaction. */
  settlesConflicts: boolean;
  columns: SqliteColumn[];
  children: Child[];
}

const TABLE = `
  SELECT name, s.type = 'view' AS view, strict, wr AS withoutRowid, sql,
    EXISTS (SELECT 1 FROM sqlite_schema WHERE type = 'trigger' AND tbl_name = s.name COLLATE NOCASE) AS triggered
  FROM sqlite_schema s JOIN pragma_table_list USING (name)
  WHERE s.type IN ('table', 'view') AND schema = 'main' AND name = ? COLLATE NOCASE`;
const COLUMNS = `
  SELECT name, type, "notnull" AS "notNull", hidden > 1 AS computed, dflt_value IS NOT NULL AS hasDefault,
    pk AND upper(type) = 'INTEGER' AND sum(pk) OVER () = 1 AS isRowid
  FROM pragma_table_xinfo(?) WHERE hidden != 1 ORDER BY cid`;
const CHILDREN = `
  SELECT DISTINCT lower(child.name) AS id, child.name, link.on_delete IN ('CASCADE', 'SET NULL', 'SET DEFAULT') AS cascades
  FROM sqlite_schema child, pragma_foreign_key_list(child.name) link
  WHERE child.type = 'table' AND link."table" = ? COLLATE NOCASE`;

type Found = { name: string; sql: string } & Record<"view" | "strict" | "withoutRowid" | "triggered", number>;
type Described = { name: string; type: string } & Record<"notNull" | "computed" | "hasDefault" | "isRowid", number>;

/** By the rules of sqlite.org/datatype3.html, under which ANY is numeric outside a STRICT table. */
function affinityOf(type: string, strict: boolean): Affinity {
  if (/INT/i.test(type)) return "numeric";
  if (/CHAR|CLOB|TEXT/i.test(type)) return "text";
  if (/BLOB|^$/i.test(type) || (strict && /^ANY$/i.test(type))) return "none";
  return /REAL|FLOA|DOUB/i.test(type) ? "real" : "numeric";
}

/** SQLite keeps no list of the tables behind a view, but the program that reads it opens each. */
function tablesBehind(connection: Connection, view: string): string[] {
  const program = connection.prepare(`EXPLAIN SELECT * FROM ${view}`).all() as { opcode: string; p2: number }[];
  const owner = connection.prepare("SELECT tbl_name FROM sqlite_schema WHERE rootpage = ?").pluck();
  return program.filter(({ opcode }) => opcode === "OpenRead").flatMap(({ p2 }) => owner.all(p2) as string[]);
}

/** What loading needs to know of a table or view, or undefined if there is none of that name. */
export function describeTable(connection: Connection, table: string): SqliteTable | undefined {
  const found = connection.prepare(TABLE).get(table) as Found | undefined;
  if (!found) return undefined;
  const { name, view, strict, withoutRowid, triggered, sql } = found;
  const quoted = quoteName(name);
  const columns = (connection.prepare(COLUMNS).all(name) as Described[]).map(
    (it): SqliteColumn => ({
      name: it.name,
      affinity: affinityOf(it.type, !!strict),
      notNull: !!it.notNull,
      computed: !!it.computed,
      defaulted: !!(it.hasDefault || it.computed || (it.isRowid && !withoutRowid)),
    }),
  );
  const parents = view ? tablesBehind(connection, quoted) : [name];
  return {
    name,
    quoted,
    view: !!view,
    triggered: !!triggered,
    settlesConflicts: /\bON\s+CONFLICT\s+(?:REPLACE|ROLLBACK)\b/i.test(sql),
    columns,
    children: parents.flatMap((parent) => connection.prepare(CHILDREN).all(parent) as Child[]),
  };
}
