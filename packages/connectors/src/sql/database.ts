import type { Field, Refusal, SinkContext, WriteOptions } from "@intake/core";
import type { LineFormat } from "@intake/core/writing";
import type { Plain } from "../rows/values.js";

/** How to load a table. */
export interface DatabaseOptions extends Pick<WriteOptions, "mode" | "columns" | "schema"> {
  /** It is created if it is missing. In Postgres, `sales.orders` names a schema too. */
  table: string;
  /** The fields of the key, for an upsert and for a new table. By default they are the Table's first `unique` rule. */
  key?: readonly string[];
}

/** A column that can be written. */
export interface Column {
  name: string;
  /** It is NOT NULL and has no default. */
  required: boolean;
}

/** Which field goes into which column. */
export interface Mapping {
  fields: readonly Field[];
  /** For each field, its index in the table's `columns`. */
  places: readonly number[];
  /** The names of the columns to upsert on. */
  key: readonly string[] | undefined;
}

/** Writes batches into one table. */
export interface Loader {
  /** For each field: turns a value that is not null into what the driver takes, or throws if the column would change it. */
  fits: (((value: unknown) => Plain) | undefined)[];
  /**
   * Does what needs no connection, while that may still be busy. What it returns inserts the rows that the database takes,
   * and gives its reasons for the others.
   */
  stage(rows: Plain[][]): () => Promise<Refusal[]> | Refusal[];
  /** Where no value needs a look of its own: the same for rows that the direct lane has made into lines. */
  lines?: { format: LineFormat; stage(bytes: Buffer, count: number): () => Promise<Refusal[]> };
}

/** A table that exists, inside a transaction. */
export interface DatabaseTable {
  /** Its name as SQL. */
  quoted: string;
  columns: Column[];
  /** The other tables whose rows a DELETE here would remove or change. */
  dependants(): Promise<string[]>;
  empty(): Promise<void>;
  loader(mapping: Mapping, warn: SinkContext["warn"]): Loader;
}

/** A connection with a transaction open. */
export interface Database {
  find(table: string): Promise<DatabaseTable | undefined>;
  execute(sql: string): Promise<void>;
  /** Throws if a deferred constraint would fail the commit. */
  verify(): Promise<void>;
  /** Commits and closes. */
  commit(): Promise<void>;
  /** Rolls back and closes. */
  abandon(): Promise<void>;
}

/** A database's own reason for not taking a row. */
export function refusedRow(row: number, reason: string): Refusal {
  return { row, code: "database_refused", message: `The database refused the row: ${reason.replace(/\.$/, "")}.` };
}

/** A column of numbers would read the code `02134` as 2134, and say nothing. */
export const isPaddedNumber = (text: string): boolean => /^\s*[+-]?0\d+(?:\.\d*)?\s*$/.test(text);
