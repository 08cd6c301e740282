import type { Field } from "@intake/core";
import type { RowFeed } from "@intake/core/loads";
import { type Plain, plainValue } from "../rows/values.js";
import type { Column, Comparer, Database, DatabaseTable, Loader } from "./database.js";

/** Takes a value for a statement, and gives its placeholder. */
export type Bind = (value: Plain) => string;

/** A statement whose values are bound as it is written. */
export type Statement = (bind: Bind) => string;

/** The rows of one table that one feed owns. Fields go by their indexes, and in SQL a row of the table is `stored`. */
export class Target {
  readonly loader: Loader;
  readonly comparer: Comparer;
  /** Each field's. */
  readonly columns: readonly Column[];
  readonly scope: readonly number[];
  readonly set: readonly number[];

  /** `places` has each field's index in the table's columns. */
  constructor(
    readonly database: Database,
    readonly table: DatabaseTable,
    readonly fields: readonly Field[],
    readonly places: readonly number[],
    readonly feed: RowFeed,
  ) {
    this.loader = table.loader(fields, places);
    this.comparer = table.comparer(fields, places);
    this.columns = places.map((place) => table.columns[place]);
    this.scope = this.indexes(Object.keys(feed.scope ?? {}));
    this.set = this.indexes(Object.keys(feed.set ?? {}));
  }

  /** It leaves out a key that is no field. */
  indexes(keys: readonly string[]): number[] {
    return keys.map((key) => this.fields.findIndex((it) => it.key === key)).filter((field) => field >= 0);
  }

  /** The table's unique keys that these fields are enough for, the shortest first. */
  keysAmong(fields: readonly number[]): number[][] {
    const keys = this.table.keys.map((key) =>
      key.columns.map((name) => this.columns.findIndex((it) => it.name === name)),
    );
    return keys.filter((key) => key.every((field) => fields.includes(field))).sort((a, b) => a.length - b.length);
  }

  name(field: number): string {
    return this.database.dialect.quote(this.columns[field].name);
  }

  /** A field of the stored row, with the type of the values that it is compared with. */
  stored(field: number): string {
    return this.comparer.typed(field, `stored.${this.name(field)}`);
  }

  /** A value as the driver takes it. It throws if the column would change it. */
  fit(field: number, value: unknown): Plain {
    const fit = this.loader.fits[field];
    return fit && value != null ? fit(value) : plainValue(this.fields[field].key, value);
  }

  /** The value that the feed gives a field of its scope or its `set`. */
  constant(field: number): unknown {
    return this.feed.values[this.fields[field].key];
  }

  /** Some fields of a row, for a look at the table. Undefined where no stored row can have those values. */
  valuesIn(row: object, fields: readonly number[]): Plain[] | undefined {
    try {
      return fields.map((it) =>
        this.fit(it, (row as Record<string, unknown>)[this.fields[it].key] ?? this.constant(it)),
      );
    } catch {
      return undefined;
    }
  }

  /** The condition that the stored row has the feed's values in some fields. */
  has(fields: readonly number[], bind: Bind): string {
    return fields.map((it) => `${this.stored(it)} = ${bind(this.fit(it, this.constant(it)))}`).join(" AND ") || "true";
  }

  /** What follows FROM for the scope's rows. It ends in a condition. */
  owned(bind: Bind, from = this.table.own): string {
    return `${from} AS stored WHERE ${this.has(this.scope, bind)}`;
  }

  private static written(statement: Statement): [sql: string, values: Plain[]] {
    const values: Plain[] = [];
    return [statement((value) => `$${values.push(value)}`), values];
  }

  query<Row>(statement: Statement): Promise<Row[]> {
    return this.database.query(...Target.written(statement));
  }

  tryQuery<Row>(statement: Statement): Promise<Row[] | Error> {
    return this.database.tryQuery(...Target.written(statement));
  }

  /** How many of the scope's rows meet a condition. With no WHERE at all, SQLite counts them by the page. */
  async count(condition: Statement = () => "true"): Promise<number> {
    const [{ count }] = await this.query<{ count: unknown }>((bind) =>
      `SELECT count(*) AS count FROM ${this.owned(bind)} AND ${condition(bind)}`.replace(/ WHERE true AND true$/, ""),
    );
    return Number(count);
  }
}
