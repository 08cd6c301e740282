import type { Plain } from "../rows/values.js";
import type { Database } from "./database.js";

export const isoTime = (time: unknown): string => new Date(time as string).toISOString();

/** SQLite gives JSON as text. */
export const jsonOf = (stored: unknown) => (typeof stored === "string" ? JSON.parse(stored) : stored);

/** A table of Intake's own, to which entries are only added. Its first entry creates it. */
export abstract class OwnTable {
  readonly quoted: string;

  constructor(
    protected readonly database: Database,
    readonly schema: string | undefined,
    readonly name: string,
  ) {
    this.quoted = (schema === undefined ? [name] : [schema, name]).map(database.dialect.quote).join(".");
  }

  /** Oldest first. */
  protected async entries<Stored>(columns: string, where = "", values?: Plain[]): Promise<Stored[] | Error> {
    const chosen = `SELECT id, ${columns} FROM ${this.quoted} ${where}`;
    const sql = `SELECT ${this.database.dialect.loads.entry} FROM (${chosen}) AS load ORDER BY id`;
    const rows = await this.database.tryQuery<Stored & { entry?: Stored }>(sql, values);
    return rows instanceof Error ? rows : rows.map((row) => row.entry ?? row);
  }

  /** Gives the reason where it could not. `definition` has every column but `id`. */
  protected async insert(definition: string, columns: string, values: Plain[]): Promise<Error | undefined> {
    const { database, schema, quoted } = this;
    const { dialect } = database;
    const insert = async (): Promise<Error | undefined> => {
      const sql = `INSERT INTO ${quoted} (${columns}) VALUES (${values.map((_, i) => `$${i + 1}`)})`;
      const result = await database.tryQuery(sql, values);
      return result instanceof Error ? result : undefined;
    };
    const first = await insert();
    if (!first || !dialect.loads.isMissing(first)) return first;
    if (schema !== undefined) await database.tryQuery(`CREATE SCHEMA IF NOT EXISTS ${dialect.quote(schema)}`);
    // A load of another table may be creating it too, so the second try has the last word.
    const created = await database.tryQuery(
      `CREATE TABLE IF NOT EXISTS ${quoted} (\n  id ${dialect.loads.id} PRIMARY KEY, ${definition}\n)`,
    );
    const second = await insert();
    return second && created instanceof Error ? created : second;
  }
}
