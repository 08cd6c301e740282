import type { Sink } from "@intake/core";
import type { DatabaseOptions } from "../sql/database.js";
import { postgresSink } from "./place.js";

export type { DatabaseOptions };

/**
 * Loads a Postgres table in one transaction. A row that a constraint refuses goes to the quarantine.
 * What the URL leaves out comes from `PGHOST`, `PGUSER`, `PGPASSWORD` and the like.
 */
export function toPostgres(url: string, options: DatabaseOptions): Sink<object> {
  return postgresSink(url, options);
}
