import { type Field, IntakeError } from "@intake/core";
import { storageOf } from "@intake/core/cells";
import { quote, styleHeader } from "@intake/core/wording";
import { mayBeEmpty } from "../rows/values.js";
import type { Column, Insertion } from "./database.js";
import type { Dialect } from "./dialect.js";

export const quoteTable = (dialect: Dialect, table: string): string =>
  dialect.splitTable(table).map(dialect.quote).join(".");

/** A new column's name. Where the database cuts a long one, it is cut here too, so that the next run finds it. */
export function columnName({ longestName }: Dialect, key: string, columns: Record<string, string> = {}): string {
  const name = Object.hasOwn(columns, key) ? columns[key] : styleHeader(key, "snake") || key;
  return longestName ? name.slice(0, new TextEncoder().encodeInto(name, new Uint8Array(longestName)).read) : name;
}

function columnSql({ quote, types }: Dialect, name: string, field: Field): string {
  const type = types[storageOf(field)];
  return `${quote(name)} ${typeof type === "string" ? type : type(field)}`;
}

export function creationSql(
  dialect: Dialect,
  table: string,
  fields: readonly Field[],
  keys: readonly (readonly string[])[],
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
    return `${columnSql(dialect, name, field)}${mayBeEmpty(field) ? "" : " NOT NULL"}`;
  });
  const constraints = keys.map((key, index) => {
    const primary = index === 0 && !fields.some((field) => key.includes(field.key) && mayBeEmpty(field));
    return `${primary ? "PRIMARY KEY" : "UNIQUE"} (${key.map(nameOf).map(dialect.quote).join(", ")})`;
  });
  return `CREATE TABLE ${quoteTable(dialect, table)} (\n  ${[...lines, ...constraints].join(",\n  ")}\n)`;
}

/** The statement that adds a field's column. It allows null, as the table's rows have no value for it. */
export function addColumnSql(dialect: Dialect, quotedTable: string, name: string, field: Field): string {
  return `ALTER TABLE ${quotedTable} ADD COLUMN ${columnSql(dialect, name, field)};`;
}

/** How many parameters each row of an insertion has. */
export const widthOf = ({ sent, upsert }: Insertion): number =>
  sent.length + (upsert ? upsert.carried.length * upsert.key.length : 0);

/** What follows `INSERT INTO` for some rows. `columns` has each field's. */
export function insertionSql(
  dialect: Dialect,
  quoted: string,
  columns: readonly Column[],
  { sent, upsert }: Insertion,
  count: number,
): string {
  if (sent.length === 0) return `${quoted} DEFAULT VALUES`;
  let parameters = 0;
  const parameter = (): string => dialect.parameter(++parameters);
  const name = (field: number): string => dialect.quote(columns[field].name);
  const { key = [], updated = [], scope = [], carried = [] } = upsert ?? {};
  const stored = (field: number): string =>
    `(SELECT ${name(field)} FROM ${quoted} WHERE ${key.map((it) => `${name(it)} = ${parameter()}`).join(" AND ")})`;
  const tuples = Array.from({ length: count }, () => `(${[...sent.map(parameter), ...carried.map(stored)]})`);
  const values = `(${[...sent, ...carried].map(name)}) ${dialect.values} ${tuples}`;
  if (!upsert) return `${quoted} ${values}`;
  const conflict = { key: key.map(name), updated: updated.map(name), scope: scope.map(name) };
  return `${quoted} AS stored ${values} ${dialect.upsert(conflict)}`;
}

/** An upsert needs the database to know the key too. */
export function noUniqueIndex({ quote }: Dialect, quotedTable: string, key: readonly string[]): IntakeError {
  const index = quote(`${quotedTable.replace(/^.*"\."|"/g, "")}_${key.join("_")}_key`);
  return new IntakeError(
    "no_key",
    `An upsert or a sync needs a unique index on its key. Add one: CREATE UNIQUE INDEX ${index} ON ${quotedTable} (${key.map(quote).join(", ")});`,
  );
}
