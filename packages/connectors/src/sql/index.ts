import { type Field, IntakeError } from "@intake/core";
import { quoteList } from "@intake/core/wording";
import { DATABASES } from "../registry/databases.js";
import type { Database } from "./database.js";
import { creationSql } from "./statements.js";

/** A database whose SQL Intake writes. */
export type SqlDialect = keyof typeof DATABASES;
export type { Database };

/** The statement that creates a table for some fields. The first of `keys` is its primary key, unless it can be empty. */
export function createTableSql(
  dialect: SqlDialect,
  table: string,
  fields: readonly Field[],
  keys: readonly (readonly string[])[] = [],
  columns?: Record<string, string>,
): string {
  if (!Object.hasOwn(DATABASES, dialect))
    throw new IntakeError("invalid_option", `The dialect must be one of ${quoteList(Object.keys(DATABASES))}.`);
  return creationSql(DATABASES[dialect].dialect, table, fields, keys, columns);
}

/** @internal Opens a database only to read it. Undefined where the location names none, and `database` where its file is not there. */
export async function lookAt(
  location: string,
  signal: AbortSignal,
): Promise<{ name: string; database: Database | undefined } | undefined> {
  const site = Object.values(DATABASES)
    .find((place) => place.matches(location))
    ?.site(location);
  return site && { name: site.name, database: await site.look(signal) };
}
