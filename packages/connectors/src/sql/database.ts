import type { Field, Refusal, Sink, WriteOptions } from "@intake/core";
import type { EncodedLines, LineFormat } from "@intake/core/writing";
import type { Plain } from "../rows/values.js";
import type { Dialect } from "./dialect.js";

/** How to load a table. */
export interface DatabaseOptions<Key extends string = string, Mark extends string = string>
  extends Omit<WriteOptions<Key, Mark>, "format" | "delimiter" | "guardFormulas"> {
  /** It is created if it is missing. In Postgres, `sales.orders` names a schema too. */
  table: string;
}

/** A Sink for a table. Its rows must have the fields that its options name. */
export type TableSink<Key extends string, Mark extends string, Row = unknown> = Sink<
  Row & object,
  Known<Key> | Known<Mark>
>;
type Known<Key> = string extends Key ? never : Key;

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

export interface Upsert {
  key: readonly number[];
  /** The fields that a stored row takes on. */
  updated: readonly number[];
  /** Fields that a stored row must have as they are: those of the scope, and those that can never change. */
  scope: readonly number[];
  fixed: readonly number[];
  /** NOT NULL columns that the rows lack. Those are checked before the key is, so their stored values are looked up. */
  carried: readonly number[];
}

/** One kind of INSERT. Its rows have a value for each of `sent`, and then the key's again for each of `carried`. */
export interface Insertion {
  /** The fields that are given, by their indexes. */
  sent: readonly number[];
  upsert?: Upsert;
}

/** Work that needs the connection. It stores the rows that the database takes, and gives its reasons for the others. */
export type Staged = () => Promise<Refusal[]> | Refusal[];

/** Writes batches into one table. */
export interface Loader {
  /** For each field: turns a value that is not null into what the driver takes, or throws if the column would change it. */
  fits: (((value: unknown) => Plain) | undefined)[];
  /** A statement costs a round trip, so rows of one kind are worth gathering. */
  gathers: boolean;
  /** Refuses the rows with a value that only the database can tell that it would change. Undefined where none is in doubt. */
  screen?(rows: readonly Plain[][], sent: readonly number[]): Staged | undefined;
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

/** What a query says of the given row `n`. It has nothing else where the database cannot read that row's values. */
export type Answer<Found> = { n: number } & Partial<Found>;

/**
 * Compares rows with those of one table. Its SQL reads them from `given`, whose columns are `n`, from 0, and `c0`, `c1`
 * and so on for the `fields`. Fields go by their indexes.
 */
export interface Comparer {
  /** A column as the type that given values have. */
  typed(field: number, sql: string): string;
  /** Joins `given` to the `stored` row that meets a condition, if any does, through the table's index. */
  lookUp(condition: string): string;
  /** A value in a form that differs wherever a reader could see a difference, as of case. */
  exact(field: number, sql: string): string;
  /** Values with equal digests are equal by `=` too. */
  hasEquals(field: number): boolean;
  /** Text that is the same only for equal rows, in which null equals null. */
  digest(fields: readonly number[], sqlOf: (field: number, place: number) => string): string;
  /** Defines a temporary table for the keys of some files, in the columns `file`, `c0`, `c1` and so on. */
  keyList(fields: readonly number[]): string;
  /** It may run the query for a part of the rows at a time. With `scans`, those are as few as can be. */
  ask<Found>(
    sql: string,
    rows: readonly Plain[][],
    fields: readonly number[],
    scans?: boolean,
  ): Promise<Answer<Found>[]>;
  /** The same for a statement that writes. False where it could not read some value. */
  tell(sql: string, rows: readonly Plain[][], fields: readonly number[]): Promise<boolean>;
}

/** A table or a view. */
export interface Relation {
  /** What the database knows it by, which a new name does not change. */
  id: string;
  schema?: string;
  name: string;
}

/** A table with a foreign key to another. */
export interface Child {
  id: string;
  name: string;
  /** A DELETE in the parent removes or changes its rows. */
  cascades: boolean;
}

/** A table that exists, inside a transaction. */
export interface DatabaseTable extends Relation {
  /** Its name as SQL. */
  quoted: string;
  /** What FROM must say for the rows that a replacement deletes. */
  own: string;
  /** The ids of the tables that hold its rows. */
  ids: string[];
  columns: Column[];
  /** Its unique indexes, as far as they are on plain columns and hold for every row. */
  keys: { primary: boolean; columns: string[] }[];
  children: Child[];
  /** For a view: the tables that hold its rows, as SQL. */
  behind?: string[];
  /** Row-level security may hide some of its rows. */
  partial: boolean;
  /** A trigger or rule may change what a statement does to it. */
  triggered: boolean;
  /** One row may refer to another. */
  refersToItself: boolean;
  /** Why its rows cannot be told from those of other tables, if they cannot. */
  irreplaceable?: string;
  /** Itself, and the views, partitions and parents with which it has rows in common. */
  kin(): Promise<Relation[]>;
  /** Waits until no other load of this table is under way, and keeps later ones waiting. */
  takeTurn(): Promise<void>;
  /** Keeps every other writer out. */
  lock(): Promise<void>;
  /** `places` has each field's index in `columns`. */
  loader(fields: readonly Field[], places: readonly number[]): Loader;
  comparer(fields: readonly Field[], places: readonly number[]): Comparer;
  /** Moves each sequence past the values that these columns were given. It names the columns where it may not. */
  advanceSequences(places: readonly number[]): Promise<string[]>;
}

/** A connection with a transaction open. */
export interface Database {
  dialect: Dialect;
  find(table: string): Promise<DatabaseTable | undefined>;
  relations(): Promise<Relation[]>;
  /** Makes a table that ends with the run, from what follows its name in CREATE TABLE. It gives that name as SQL. */
  temporary(definition: string): Promise<string>;
  /** Readies a temporary table that has been filled, for a join. */
  analyse(temporary: string): Promise<void>;
  /** Runs a CREATE TABLE, unless another run gets there first. */
  create(table: string, statement: string): Promise<DatabaseTable>;
  /** Parameters are `$1`, `$2` and so on, in order. */
  query<Row>(sql: string, values?: Plain[]): Promise<Row[]>;
  /** The same for a statement that may fail. It is then undone, and the transaction goes on. */
  tryQuery<Row>(sql: string, values?: Plain[]): Promise<Row[] | Error>;
  /** Throws if a deferred constraint would fail the commit. */
  verify(): Promise<void>;
  /** Commits and closes. In a transaction of the caller's, it leaves the commit to the caller. */
  commit(): Promise<void>;
  /** Rolls back and closes. */
  abandon(): Promise<void>;
}
