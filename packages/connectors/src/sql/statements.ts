import { type Field, IntakeError } from "@intake/core";
import { storageOf } from "@intake/core/cells";
import { quote, styleHeader } from "@intake/core/wording";
import { mayBeEmpty } from "../rows/values.js";
import type { Column, Insertion, SqlDialect } from "./database.js";

const LONGEST_POSTGRES_NAME = 63;

export const quoteName = (name: string): string => `"${name.replaceAll('"', '""')}"`;
const quoteNames = (names: readonly string[]): string => names.map(quoteName).join(", ");

/** In Postgres, a dot parts the schema from the table. */
export const splitTable = (dialect: SqlDialect, table: string): string[] =>
  dialect === "postgres" ? table.split(/\.(.*)/s, 2) : [table];

export const quoteTable = (dialect: SqlDialect, table: string): string =>
  splitTable(dialect, table).map(quoteName).join(".");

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
    return `${quoteName(name)} ${storageOf(field)[dialect]}${mayBeEmpty(field) ? "" : " NOT NULL"}`;
  });
  const constraints = keys.map((key, index) => {
    const primary = index === 0 && !fields.some((field) => key.includes(field.key) && mayBeEmpty(field));
    return `${primary ? "PRIMARY KEY" : "UNIQUE"} (${quoteNames(key.map(nameOf))})`;
  });
  return `CREATE TABLE ${quoteTable(dialect, table)} (\n  ${[...lines, ...constraints].join(",\n  ")}\n)`;
}

/** The statement that adds a field's column. It allows null, as the table's rows have no value for it. */
export function addColumnSql(dialect: SqlDialect, quotedTable: string, name: string, field: Field): string {
  return `ALTER TABLE ${quotedTable} ADD COLUMN ${quoteName(name)} ${storageOf(field)[dialect]};`;
}

/** How many parameters each row of an insertion has. */
export const widthOf = ({ sent, upsert }: Insertion): number =>
  sent.length + (upsert ? upsert.carried.length * upsert.key.length : 0);

/**
 * What follows `INSERT INTO` for some rows. Both databases spell it alike. `columns` has each field's, and `parameter`
 * gives the next placeholder.
 */
export function insertionSql(
  quoted: string,
  columns: readonly Column[],
  { sent, upsert }: Insertion,
  count: number,
  { parameter, beforeValues = "" }: { parameter(): string; beforeValues?: string },
): string {
  if (sent.length === 0) return `${quoted} DEFAULT VALUES`;
  const name = (field: number): string => quoteName(columns[field].name);
  const { key = [], updated = [], scope = [], carried = [] } = upsert ?? {};
  const stored = (field: number): string =>
    `(SELECT ${name(field)} FROM ${quoted} WHERE ${key.map((it) => `${name(it)} = ${parameter()}`).join(" AND ")})`;
  const tuples = Array.from({ length: count }, () => `(${[...sent.map(parameter), ...carried.map(stored)]})`);
  const values = `(${[...sent, ...carried].map(name)}) ${beforeValues} VALUES ${tuples}`;
  if (!upsert) return `${quoted} ${values}`;
  const sets = updated.map((it) => `${name(it)} = excluded.${name(it)}`);
  // Another writer may have added a row of its own scope since this key was looked up.
  const same = scope.map((it) => `stored.${name(it)} = excluded.${name(it)}`);
  const action =
    sets.length > 0 ? `UPDATE SET ${sets}${same.length > 0 ? ` WHERE ${same.join(" AND ")}` : ""}` : "NOTHING";
  return `${quoted} AS stored ${values} ON CONFLICT (${key.map(name)}) DO ${action}`;
}

/** An upsert needs the database to know the key too. */
export function noUniqueIndex(quotedTable: string, key: readonly string[]): IntakeError {
  const index = quoteName(`${quotedTable.replace(/^.*"\."|"/g, "")}_${key.join("_")}_key`);
  return new IntakeError(
    "no_key",
    `An upsert or a sync needs a unique index on its key. Add one: CREATE UNIQUE INDEX ${index} ON ${quotedTable} (${quoteNames(key)});`,
  );
}
