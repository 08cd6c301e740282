import type { RowSchema } from "@intake/core/writing";
import type { DatabaseOptions, TableSink } from "../sql/database.js";
import { tableSink } from "../sql/table-sink.js";
import { ownSqliteSite, type SqliteDatabase, sqliteSite } from "./place.js";

export type { DatabaseOptions };

/**
 * Loads a SQLite table in one transaction. A row that a constraint refuses goes to the quarantine. It takes a file, or
 * your own database of better-sqlite3, and joins a transaction that is open in it.
 */
export function toSqlite<const Key extends string = never, Mark extends string = never, Row = unknown>(
  database: string | SqliteDatabase,
  options: DatabaseOptions<Key, Mark> & RowSchema<Row>,
): TableSink<NoInfer<Key>, NoInfer<Mark>, NoInfer<Row>> {
  return tableSink(typeof database === "string" ? sqliteSite(database) : ownSqliteSite(database), options);
}
