import type { Field, Refusal, WriteOptions } from "@intake/core";
import type { EncodedLines, LineFormat } from "@intake/core/writing";
import type { Plain } from "../rows/values.js";

/** A database whose SQL Intake writes. */
export type SqlDialect = "postgres" | "sqlite";

/** How to load a table. */
export interface DatabaseOptions extends Pick<WriteOptions, "mode" | "key" | "columns" | "schema"> {
  /** It is created if it is missing. In Postgres, `sales.orders` names a schema too. */
  table: string;
}

/** A column of a table. */
export interface Column {
  name: string;
  notNull: boolean;
  /** The database has a value for a row that gives none. Null where that cannot be told, as in a view or under a trigger. */
  defaulted: boolean | null;
  /** The database computes it from other columns, so it cannot be written. */
  computed: boolean;
  /** It can be given in a new row, but never changed, as an identity that is GENERATED ALWAYS. */
  fixed?: boolean;
}

/** One kind of INSERT. Its rows have a value for each of `sent`, and then the key's again for each of `carried`. */
export interface Insertion {
  /** The fields that are given, by their indexes. */
  sent: readonly number[];
  upsert?: {
    key: readonly number[];
    /** The fields that a stored row takes on. */
    updated: readonly number[];
    /** NOT NULL columns that the rows lack. Those are checked before the key is, so their stored values are looked up. */
    carried: readonly number[];
  };
}

/** Work that needs the connection. It stores the rows that the database takes, and gives its reasons for the others. */
export type Staged = () => Promise<Refusal[]> | Refusal[];

/** Writes batches into one table. */
export interface Loader {
  /** For each field: turns a value that is not null into what the driver takes, or throws if the column would change it. */
  fits: (((value: unknown) => Plain) | undefined)[];
  /** A statement costs a round trip, so rows of one kind are worth gathering. */
  gathers: boolean;
  /** Does what needs no connection, while that may still be busy. */
  stage(rows: Plain[][], insertion: Insertion): Staged;
  /** The same for rows that are already lines of all of the fields. */
  lines?: {
    format: LineFormat;
    /** Undefined where some value needs a look of its own. */
    stage(lines: EncodedLines): Staged | undefined;
    valuesOf(lines: EncodedLines): Plain[][];
  };
}

/** A table with a foreign key to another. */
export interface Child {
  id: string;
  name: string;
  /** A DELETE in the parent removes or changes its rows. */
  cascades: boolean;
}

/** A table that exists, inside a transaction. */
export interface DatabaseTable {
  /** As the database has it, without a schema. */
  name: string;
  /** Its name as SQL. */
  quoted: string;
  /** What FROM must say for the rows that a replacement deletes. */
  own: string;
  /** The ids of the tables that hold its rows. */
  ids: string[];
  columns: Column[];
  children: Child[];
  /** One row may refer to another. */
  refersToItself: boolean;
  /** Why its rows cannot be told from those of other tables, if they cannot. */
  irreplaceable?: string;
  /** The SQL name of another table in the same schema. */
  beside(name: string): string;
  /** Waits until no other load of this table is under way, and keeps later ones waiting. */
  takeTurn(): Promise<void>;
  /** Keeps every other writer out. */
  lock(): Promise<void>;
  /** `places` has each field's index in `columns`. */
  loader(fields: readonly Field[], places: readonly number[]): Loader;
  /** Moves each sequence past the values that these columns were given. It names the columns where it may not. */
  advanceSequences(places: readonly number[]): Promise<string[]>;
}

/** A connection with a transaction open. */
export interface Database {
  dialect: SqlDialect;
  find(table: string): Promise<DatabaseTable | undefined>;
  /** Runs a CREATE TABLE, unless another run gets there first. */
  create(table: string, statement: string): Promise<DatabaseTable>;
  /** Parameters are `$1`, `$2` and so on, in order. */
  query<Row>(sql: string, values?: Plain[]): Promise<Row[]>;
  /** The same for a statement that may fail. It is then undone, and the transaction goes on. */
  tryQuery<Row>(sql: string, values?: Plain[]): Promise<Row[] | Error>;
  /** Throws if a deferred constraint would fail the commit. */
  verify(): Promise<void>;
  /** Commits and closes. */
  commit(): Promise<void>;
  /** Rolls back and closes. */
  abandon(): Promise<void>;
}
