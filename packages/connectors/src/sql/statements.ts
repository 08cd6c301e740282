import { type Field, IntakeError } from "@intake/core";
import { quote, styleHeader } from "@intake/core/wording";
import { mayBeEmpty, type StoredType, storedType } from "../rows/stored-type.js";

/** A database whose SQL Intake writes. */
export type SqlDialect = "postgres" | "sqlite";

const TYPES: Record<StoredType, Record<SqlDialect, string>> = {
  text: { postgres: "text", sqlite: "TEXT" },
  uuid: { postgres: "uuid", sqlite: "TEXT" },
  integer: { postgres: "bigint", sqlite: "INTEGER" },
  bigint: { postgres: "numeric", sqlite: "INTEGER" },
  number: { postgres: "double precision", sqlite: "REAL" },
  boolean: { postgres: "boolean", sqlite: "INTEGER" },
  date: { postgres: "date", sqlite: "TEXT" },
  time: { postgres: "time", sqlite: "TEXT" },
  local: { postgres: "timestamp", sqlite: "TEXT" },
  zoned: { postgres: "timestamptz", sqlite: "TEXT" },
  json: { postgres: "jsonb", sqlite: "TEXT" },
};

const LONGEST_POSTGRES_NAME = 63;

export const quoteName = (name: string): string => `"${name.replaceAll('"', '""')}"`;
export const quoteNames = (names: readonly string[]): string => names.map(quoteName).join(", ");

/** In Postgres, a dot parts the schema from the table. */
export function quoteTable(dialect: SqlDialect, table: string): string {
  return (dialect === "postgres" ? table.split(/\.(.*)/s, 2) : [table]).map(quoteName).join(".");
}

/** A new column's name. Postgres cuts a long one, so it is cut here too, and the next run finds it. */
export function columnName(dialect: SqlDialect, key: string, columns: Record<string, string> = {}): string {
  const name = Object.hasOwn(columns, key) ? columns[key] : styleHeader(key, "snake") || key;
  if (dialect === "sqlite") return name;
  return name.slice(0, new TextEncoder().encodeInto(name, new Uint8Array(LONGEST_POSTGRES_NAME)).read);
}

/** The statement that creates a table for some fields. The first of `keys` is its primary key, unless it can be empty. */
export function createTableSql(
  dialect: SqlDialect,
  table: string,
  fields: readonly Field[],
  keys: readonly (readonly string[])[] = [],
  columns?: Record<string, string>,
): string {
  const nameOf = (key: string): string => columnName(dialect, key, columns);
  const owners = new Map<string, string>();
  const lines = fields.map((field) => {
    const name = nameOf(field.key);
    const owner = owners.get(name);
    if (owner !== undefined) {
      const message = `The fields ${quote(owner)} and ${quote(field.key)} would share the column ${quote(name)}. Rename one.`;
      throw new IntakeError("column_conflict", message);
    }
    owners.set(name, field.key);
    return `${quoteName(name)} ${TYPES[storedType(field)][dialect]}${mayBeEmpty(field) ? "" : " NOT NULL"}`;
  });
  const constraints = keys.map((key, index) => {
    const primary = index === 0 && !fields.some((field) => key.includes(field.key) && mayBeEmpty(field));
    return `${primary ? "PRIMARY KEY" : "UNIQUE"} (${quoteNames(key.map(nameOf))})`;
  });
  return `CREATE TABLE ${quoteTable(dialect, table)} (\n  ${[...lines, ...constraints].join(",\n  ")}\n)`;
}

/** The statement that adds a field's column. It allows null, as the table's rows have no value for it. */
export function addColumnSql(dialect: SqlDialect, quotedTable: string, name: string, field: Field): string {
  return `ALTER TABLE ${quotedTable} ADD COLUMN ${quoteName(name)} ${TYPES[storedType(field)][dialect]};`;
}

/** What follows an INSERT's values to make it an upsert. Both databases spell it alike. */
export function upsertClause(names: readonly string[], key: readonly string[] | undefined): string {
  if (!key) return "";
  const updates = names
    .filter((name) => !key.includes(name))
    .map((name) => `${quoteName(name)} = excluded.${quoteName(name)}`);
  return ` ON CONFLICT (${quoteNames(key)}) DO ${updates.length > 0 ? `UPDATE SET ${updates.join(", ")}` : "NOTHING"}`;
}

/** An upsert needs the database to know the key too. */
export function noUniqueIndex(quotedTable: string, key: readonly string[]): IntakeError {
  const index = quoteName(`${quotedTable.replace(/^.*"\."|"/g, "")}_${key.join("_")}_key`);
  return new IntakeError(
    "no_key",
    `An upsert needs a unique index on its key. Add one: CREATE UNIQUE INDEX ${index} ON ${quotedTable} (${quoteNames(key)});`,
  );
}
