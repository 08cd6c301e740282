import type { Field } from "@intake/core";
import type { Storage } from "@intake/core/cells";

/** What an upsert does where a row's key is taken. The names are quoted, and the row that is there is called `stored`. */
export interface Conflict {
  key: string[];
  updated: string[];
  /** Another writer may have added a row of its own scope since the key was looked up. That row must stay as it is. */
  scope: string[];
}

/** All that the shared code must know of how one database spells SQL. */
export interface Dialect {
  name: string;
  /** The type of a new column. */
  types: Record<Storage, string | ((field: Field) => string)>;
  quote(name: string): string;
  /** The schema, if one is named, and the table. */
  splitTable(table: string): string[];
  /** A query for the `name` of the schema that a new table goes into, where there are schemas. */
  usualSchema?: string;
  /** The most bytes of a name that it keeps. */
  longestName?: number;
  /** The placeholder of the nth value of an INSERT, from 1. */
  parameter(n: number): string;
  /** What stands between an INSERT's columns and its rows. */
  values: string;
  /** What follows the rows of an upsert. */
  upsert(conflict: Conflict): string;
  /** For the table that holds the record of loads. */
  loads: {
    /** The type of a key that counts up. */
    id: string;
    /** The column `files` without the first item's `load.counted`. */
    leanFiles: string;
    /** A query for the items of the JSON list in `$1`. */
    listed: string;
    /** What to select for an entry called `load`: its columns, or one called `entry` that holds them. */
    entry: string;
    isMissing(error: Error): boolean;
  };
}

/** A name as standard SQL quotes it. */
export const quoteName = (name: string): string => `"${name.replaceAll('"', '""')}"`;

/** An upsert as Postgres and SQLite both spell it. */
export function onConflict({ key, updated, scope }: Conflict): string {
  if (updated.length === 0) return `ON CONFLICT (${key}) DO NOTHING`;
  const same = scope.map((name) => `stored.${name} = excluded.${name}`).join(" AND ");
  return `ON CONFLICT (${key}) DO UPDATE SET ${updated.map((name) => `${name} = excluded.${name}`)}${same && ` WHERE ${same}`}`;
}
