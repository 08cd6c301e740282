import { IntakeError } from "@intake/core";
import type { RowSchema } from "@intake/core/writing";
import type { DatabaseOptions, TableSink } from "../sql/database.js";
import type { PostgresClient } from "./own-client.js";
import { postgresSink } from "./place.js";

export type { DatabaseOptions };

/**
 * Loads a Postgres table in one transaction. A row that a constraint refuses goes to the quarantine. It takes a URL, or
 * your own `pg` Pool or Client, and joins a transaction that the Client has open.
 */
export function toPostgres<const Key extends string = never, Mark extends string = never, Row = unknown>(
  server: string | PostgresClient,
  options: DatabaseOptions<Key, Mark> & RowSchema<Row>,
): TableSink<NoInfer<Key>, NoInfer<Mark>, NoInfer<Row>> {
  if (typeof server === "string" || typeof server?.query === "function") return postgresSink(server, options);
  throw new IntakeError("invalid_option", "toPostgres() takes a postgres:// URL, or a Pool or Client of pg.");
}
