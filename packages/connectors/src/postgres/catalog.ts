import type { Child, Column, DatabaseTable, Relation } from "../sql/database.js";
import { quoteTable } from "../sql/statements.js";
import type { Connection } from "./connection.js";
import { dialect } from "./dialect.js";

/** A column, described by the type that is left once domains and arrays are looked through. */
export interface PostgresColumn extends Column {
  /** Its own type, as SQL. */
  declared: string;
  /** It is an array of `type`. */
  listed: boolean;
  /** Such as `int8` or `timestamptz`. */
  type: string;
  /** `N` for numbers, `S` for text, and so on. */
  category: string;
  /** The length, scale or precision, as `atttypmod` packs it. It is -1 where there is none. */
  modifier: number;
  /** `type` as SQL, with its modifier and without. */
  narrow: string;
  wide: string;
}

/** The table itself, or one that holds its rows: a partition, a view's table, or a child by INHERITS. */
interface Holder {
  id: string;
  quoted: string;
  isView: boolean;
  /** Row-level security applies to this user. */
  partial: boolean;
  /** It is reached through INHERITS, so it has rows of its own. */
  heir: boolean;
  /** A trigger or rule sees its new rows. */
  triggered: boolean;
  /** A trigger sees those that are deleted. */
  keeps: boolean;
}

export interface PostgresTable {
  id: string;
  schema: string;
  name: string;
  quoted: string;
  /** `r` for a plain table, `v` for a view, and so on. */
  kind: string;
  /** COPY can fill it. */
  copies: boolean;
  columns: PostgresColumn[];
  keys: DatabaseTable["keys"];
  tree: Holder[];
  children: Child[];
}

/** As in psql, `Orders` also finds `orders`. COPY cannot fill a view, and would pass by rules and row security. */
const TABLE = `
  SELECT c.oid::text AS id, n.nspname AS schema, c.relname AS name, pg_table_is_visible(c.oid) AS visible,
    c.relkind AS kind, c.relkind IN ('r', 'p') AND NOT c.relhasrules AND NOT row_security_active(c.oid) AS copies
  FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
  WHERE c.oid = coalesce(to_regclass($1), to_regclass(lower($1)))`;

/** `$2` is true where something else may fill a column. */
const COLUMNS = `
  SELECT a.attname AS name, a.attnotnull AS "notNull", a.attgenerated != '' AS computed, a.attidentity = 'a' AS fixed,
    CASE WHEN a.atthasdef OR a.attidentity != '' OR own.typdefault IS NOT NULL THEN true WHEN NOT $2 THEN false END AS defaulted,
    format_type(a.atttypid, a.atttypmod) AS declared, base.listed, t.typname AS type, t.typcategory AS category,
    base.modifier, format_type(t.oid, base.modifier) AS narrow, format_type(t.oid, -1) AS wide
  FROM pg_attribute a JOIN pg_type own ON own.oid = a.atttypid, LATERAL (
    WITH RECURSIVE chain (oid, modifier, listed, depth) AS (
      SELECT a.atttypid, a.atttypmod, false, 0
      UNION ALL
      SELECT CASE typtype WHEN 'd' THEN typbasetype ELSE typelem END, greatest(modifier, typtypmod),
        listed OR typtype != 'd', depth + 1
      FROM chain JOIN pg_type USING (oid) WHERE typtype = 'd' OR typcategory = 'A' AND typelem != 0
    ) SELECT * FROM chain ORDER BY depth DESC LIMIT 1
  ) base JOIN pg_type t ON t.oid = base.oid
  WHERE a.attrelid = $1 AND a.attnum > 0 AND NOT a.attisdropped ORDER BY a.attnum`;

/** In `tgtype`, 4 is INSERT, 8 is DELETE and 16 is UPDATE. */
const TREE = `
  WITH RECURSIVE tree (oid, heir) AS (
    SELECT $1::oid, false
    UNION
    SELECT next.oid, tree.heir OR next.heir FROM tree, LATERAL (
      SELECT inhrelid AS oid, NOT relispartition AS heir FROM pg_inherits JOIN pg_class c ON c.oid = inhrelid
      WHERE inhparent = tree.oid
      UNION ALL
      SELECT d.refobjid, false FROM pg_rewrite r JOIN pg_depend d ON d.classid = 'pg_rewrite'::regclass AND d.objid = r.oid
      WHERE r.ev_class = tree.oid AND r.ev_type = '1' AND d.refclassid = 'pg_class'::regclass
    ) next
  )
  SELECT oid::text AS id, heir, oid::regclass::text AS quoted, relkind = 'v' AS "isView", row_security_active(oid) AS partial,
    EXISTS (SELECT FROM pg_trigger WHERE tgrelid = tree.oid AND NOT tgisinternal AND tgtype & 20 != 0)
      OR EXISTS (SELECT FROM pg_rewrite WHERE ev_class = tree.oid AND ev_type != '1') AS triggered,
    EXISTS (SELECT FROM pg_trigger WHERE tgrelid = tree.oid AND NOT tgisinternal AND tgtype & 8 != 0) AS keeps
  FROM tree JOIN pg_class USING (oid)`;

/** A key to a partitioned table is listed again for each partition. */
const CHILDREN = `
  SELECT DISTINCT conrelid::text AS id, conrelid::regclass::text AS name, confdeltype IN ('c', 'n', 'd') AS cascades
  FROM pg_constraint WHERE contype = 'f' AND confrelid = ANY ($1::oid[])`;

const KEYS = `
  SELECT indisprimary AS primary, ARRAY(
    SELECT attname::text FROM pg_attribute WHERE attrelid = indrelid AND attnum = ANY (indkey[:indnkeyatts - 1])
  ) AS columns
  FROM pg_index WHERE indrelid = ANY ($1::oid[]) AND indisunique AND indisvalid AND indexprs IS NULL AND indpred IS NULL`;

export const RELATIONS = `
  SELECT c.oid::text AS id, nspname AS schema, relname AS name FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
  WHERE relkind IN ('r', 'p', 'v', 'f') AND nspname NOT IN ('pg_catalog', 'information_schema')`;

const KIN = `
  WITH RECURSIVE above (oid) AS (
    SELECT unnest($1::oid[])
    UNION
    SELECT next.oid FROM above, LATERAL (
      SELECT inhparent AS oid FROM pg_inherits WHERE inhrelid = above.oid
      UNION ALL
      SELECT r.ev_class FROM pg_depend d JOIN pg_rewrite r ON d.classid = 'pg_rewrite'::regclass AND d.objid = r.oid
      WHERE d.refclassid = 'pg_class'::regclass AND d.refobjid = above.oid AND r.ev_type = '1'
    ) next
  )
  ${RELATIONS} AND c.oid IN (SELECT oid FROM above)`;

/** What holds a table's rows, and all that shows those. */
export const kinOf = (query: Connection["query"], { tree }: PostgresTable): Promise<Relation[]> =>
  query<Relation>(KIN, [tree.map(({ id }) => id)]);

type Found = Pick<PostgresTable, "id" | "schema" | "name" | "kind" | "copies"> & { visible: boolean };

/** What loading needs to know of a table or view, or undefined if there is none of that name. */
export async function describeTable(query: Connection["query"], table: string): Promise<PostgresTable | undefined> {
  const [found] = await query<Found>(TABLE, [quoteTable(dialect, table)]);
  if (!found) return undefined;
  const quoted = (found.visible ? [found.name] : [found.schema, found.name]).map(dialect.quote).join(".");
  const tree = await query<Holder>(TREE, [found.id]);
  const [columns, children, keys] = await Promise.all([
    query<PostgresColumn>(COLUMNS, [found.id, found.kind === "v" || tree.some((it) => it.triggered)]),
    query<Child>(CHILDREN, [tree.filter((it) => !it.heir).map(({ id }) => id)]),
    query<PostgresTable["keys"][number]>(KEYS, [found.kind === "v" ? tree.map(({ id }) => id) : [found.id]]),
  ]);
  return { ...found, quoted, columns, keys, tree, children };
}
