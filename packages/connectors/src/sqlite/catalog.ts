import type { Statement } from "better-sqlite3";
import type { Child, Column, DatabaseTable, Relation } from "../sql/database.js";
import { quoteName } from "../sql/dialect.js";

/** What is used of an open database. */
export interface Connection {
  prepare(sql: string): Statement;
  readonly inTransaction: boolean;
}

/** What SQLite converts a column's values to. INTEGER and NUMERIC store alike. */
export type Affinity = "text" | "real" | "numeric" | "none";

export interface SqliteColumn extends Column {
  affinity: Affinity;
  /** How a unique index compares its text, if one does. */
  collation: string | null;
}

export interface SqliteTable {
  name: string;
  quoted: string;
  view: boolean;
  /** The tables that hold its rows. */
  holders: string[];
  keys: DatabaseTable["keys"];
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
    pk AND upper(type) = 'INTEGER' AND sum(pk) OVER () = 1 AS isRowid,
    (SELECT min(coll) FROM pragma_index_list(:name) list, pragma_index_xinfo(list.name) part
      WHERE "unique" AND part.key AND part.name = own.name) AS collation
  FROM pragma_table_xinfo(:name) own WHERE hidden != 1 ORDER BY cid`;
const CHILDREN = `
  SELECT DISTINCT lower(child.name) AS id, child.name, link.on_delete IN ('CASCADE', 'SET NULL', 'SET DEFAULT') AS cascades
  FROM sqlite_schema child, pragma_foreign_key_list(child.name) link
  WHERE child.type = 'table' AND link."table" = ? COLLATE NOCASE`;
const KEYS = `
  SELECT 1 AS "primary", json_group_array(name) AS columns FROM pragma_table_info(:name) WHERE pk > 0 HAVING count(*) > 0
  UNION ALL
  SELECT 0, json_group_array(info.name) FROM pragma_index_list(:name) list, pragma_index_info(list.name) info
  WHERE "unique" AND NOT partial GROUP BY list.name HAVING count(info.name) = count(*)`;
/** A table that is made after another was dropped gets the same page, and is told from it by its columns. */
const RELATIONS = `
  SELECT name, type = 'view' AS view,
    CASE WHEN rootpage > 0 THEN rootpage || '.' || (SELECT sum(length(name)) FROM pragma_table_info(s.name)) ELSE name END AS id
  FROM sqlite_schema s WHERE type IN ('table', 'view')`;

type Found = { name: string; sql: string } & Record<"view" | "strict" | "withoutRowid" | "triggered", number>;
type Described = { name: string; type: string; collation: string | null } & Record<
  "notNull" | "computed" | "hasDefault" | "isRowid",
  number
>;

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

export const relationsIn = (connection: Connection) =>
  connection.prepare(RELATIONS).all() as (Relation & { view: number })[];

/** What holds a table's rows, and the views that show those. */
export function kinOf(connection: Connection, { name: own, holders }: SqliteTable): Relation[] {
  const shows = (view: string): boolean => {
    try {
      return tablesBehind(connection, quoteName(view)).some((it) => holders.includes(it));
    } catch {
      // A view outlives the table that it reads.
      return false;
    }
  };
  return relationsIn(connection).filter(
    ({ name, view }) => name === own || (view ? shows(name) : holders.includes(name)),
  );
}

/** What loading needs to know of a table or view, or undefined if there is none of that name. */
export function describeTable(connection: Connection, table: string): SqliteTable | undefined {
  const found = connection.prepare(TABLE).get(table) as Found | undefined;
  if (!found) return undefined;
  const { name, view, strict, withoutRowid, triggered, sql } = found;
  const quoted = quoteName(name);
  const columns = (connection.prepare(COLUMNS).all({ name }) as Described[]).map(
    (it): SqliteColumn => ({
      name: it.name,
      affinity: affinityOf(it.type, !!strict),
      collation: it.collation,
      notNull: !!it.notNull,
      computed: !!it.computed,
      defaulted: !!(it.hasDefault || it.computed || (it.isRowid && !withoutRowid)),
    }),
  );
  const holders = view ? [...new Set(tablesBehind(connection, quoted))] : [name];
  const keys = connection.prepare(KEYS).all({ name }) as { primary: number; columns: string }[];
  return {
    name,
    quoted,
    view: !!view,
    holders,
    keys: keys.map((it) => ({ primary: !!it.primary, columns: JSON.parse(it.columns) })),
    triggered: !!triggered,
    settlesConflicts: /\bON\s+CONFLICT\s+(?:REPLACE|ROLLBACK)\b/i.test(sql),
    columns,
    children: holders.flatMap((parent) => connection.prepare(CHILDREN).all(parent) as Child[]),
  };
}
