import type { Sink } from "@intake/core";
import type { DatabaseOptions } from "../sql/database.js";
import { tableSink } from "../sql/table-sink.js";
import { sqliteSite } from "./place.js";

export type { DatabaseOptions };

/** Loads a table of a SQLite file in one transaction. A row that a constraint refuses goes to the quarantine. */
export function toSqlite(file: string, options: DatabaseOptions): Sink<object> {
  return tableSink(sqliteSite(file), options);
}
