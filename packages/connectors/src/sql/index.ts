import { type Field, IntakeError } from "@intake/core";
import type { Happenings } from "@intake/core/loads";
import { messageOf, quoteList } from "@intake/core/wording";
import { DATABASES } from "../registry/databases.js";
import type { Database, DatabaseOptions } from "./database.js";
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

const siteAt = (location: string) =>
  Object.values(DATABASES)
    .find((place) => place.matches(location))
    ?.site(location);

/** @internal Opens a database only to read it. Undefined where the location names none, and `database` where its file is not there. */
export async function lookAt(
  location: string,
  signal: AbortSignal,
): Promise<{ name: string; database: Database | undefined } | undefined> {
  const site = siteAt(location);
  return site && { name: site.name, database: await site.look(signal) };
}

/** @internal The loads and failures that a database has on record. It changes nothing. */
export async function readHappenings(
  location: string,
  options: Partial<DatabaseOptions>,
): Promise<Happenings & { target?: string }> {
  const site = siteAt(location);
  // The location is not shown, since it may hold a password.
  if (!site)
    throw new IntakeError("invalid_option", "Name a database, such as shop.db, sqlite:PATH or a postgres:// URL.");
  let database: Database | undefined;
  try {
    database = await site.look(new AbortController().signal);
    if (!database) throw new IntakeError("file_not_found", `${site.name} does not exist. Check the path.`);
    return await (await import("./happenings.js")).happeningsIn(database, options);
  } catch (cause) {
    if (cause instanceof IntakeError) throw cause;
    throw new IntakeError("bad_history", `The loads of ${site.name} could not be read: ${messageOf(cause)}.`, {
      cause,
    });
  } finally {
    await database?.abandon();
  }
}
