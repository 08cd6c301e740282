import type { Field, Refusal } from "@intake/core";
import { messageOf, systemCode } from "@intake/core/wording";
import type { Statement } from "better-sqlite3";
import type { Plain } from "../rows/values.js";
import type { Insertion, Loader, Staged } from "../sql/database.js";
import { DROPPED, type Reason, refused } from "../sql/refusals.js";
import { insertionSql, noUniqueIndex, widthOf } from "../sql/statements.js";
import type { Connection, SqliteColumn, SqliteTable } from "./catalog.js";
import { dialect } from "./dialect.js";
import { fitFor } from "./fit.js";

const PARAMETERS_PER_STATEMENT = 600;
const ROW_FAULT = /^SQLITE_(?:CONSTRAINT|MISMATCH|TOOBIG)/;
const CONSTRAINTS: Record<string, Refusal["constraint"]> = {
  SQLITE_CONSTRAINT_CHECK: "check",
  SQLITE_CONSTRAINT_FOREIGNKEY: "reference",
  SQLITE_CONSTRAINT_NOTNULL: "required",
  SQLITE_CONSTRAINT_PRIMARYKEY: "unique",
  SQLITE_CONSTRAINT_UNIQUE: "unique",
};

/** Loads one table of a SQLite file. */
export class SqliteLoader implements Loader {
  readonly gathers = false;
  readonly fits: Loader["fits"];
  /** Each field's. */
  private readonly columns: SqliteColumn[];
  private readonly inserts = new WeakMap<Insertion, Map<string, Statement>>();
  private readonly others = new Map<string, Statement>();

  /** `places` has each field's index in the table's columns. */
  constructor(
    private readonly connection: Connection,
    private readonly table: SqliteTable,
    private readonly fields: readonly Field[],
    places: readonly number[],
  ) {
    this.columns = places.map((place) => table.columns[place]);
    this.fits = fields.map((field, i) => fitFor(field, this.columns[i].affinity));
  }

  private prepared(sql: string): Statement {
    if (!this.others.has(sql)) this.others.set(sql, this.connection.prepare(sql));
    return this.others.get(sql) as Statement;
  }

  /** OR ABORT overrides a table's own ON CONFLICT IGNORE or REPLACE, which would drop rows unseen. */
  private insert(insertion: Insertion, count: number, verb = "INSERT OR ABORT"): Statement {
    const known = this.inserts.get(insertion) ?? new Map<string, Statement>();
    const statement = known.get(verb + count);
    if (statement) return statement;
    const { quoted } = this.table;
    try {
      const sql = `${verb} INTO ${insertionSql(dialect, quoted, this.columns, insertion, count)}`;
      const made = this.connection.prepare(sql);
      this.inserts.set(insertion, known.set(verb + count, made));
      return made;
    } catch (error) {
      const key = insertion.upsert?.key.map((field) => this.columns[field].name);
      throw key && /ON CONFLICT clause/.test(messageOf(error)) ? noUniqueIndex(dialect, quoted, key) : error;
    }
  }

  /** Gives the number of rows written or, if the database refuses and the transaction goes on, its reason. */
  private run(statement: Statement, values: Plain[]): number | Reason {
    try {
      return statement.run(...values).changes;
    } catch (error) {
      const code = systemCode(error) ?? "";
      if (!ROW_FAULT.test(code) || !this.connection.inTransaction) throw error;
      const message = messageOf(error);
      const [named] = message.replace(/^.*?: /, "").split(", ");
      const field = this.fields[this.columns.findIndex(({ name }) => named === `${this.table.name}.${name}`)];
      return refused(message, CONSTRAINTS[code], field?.key);
    }
  }

  /** A trigger may drop a row, or fail and leave it in place, so each row has a savepoint and is counted. */
  private underTriggers(row: Plain[], insertion: Insertion, verb?: string): Reason | undefined {
    // A view counts no rows of its own, only those that its trigger writes.
    const total = (): unknown => this.table.view && this.prepared("SELECT total_changes()").pluck().get();
    const before = total();
    this.prepared("SAVEPOINT intake").run();
    const result = this.run(this.insert(insertion, 1, verb), row);
    const stored = result === 0 ? total() !== before : typeof result === "number";
    if (!stored) this.prepared("ROLLBACK TO intake").run();
    this.prepared("RELEASE intake").run();
    return stored ? undefined : typeof result === "number" ? DROPPED : result;
  }

  private one(row: Plain[], insertion: Insertion): Reason | undefined {
    if (!this.table.triggered) {
      const result = this.run(this.insert(insertion, 1), row);
      return typeof result === "number" ? undefined : result;
    }
    // OR ABORT also overrides the OR IGNORE of a trigger's own statement, so it is used only where it must be.
    if (!this.table.settlesConflicts) return this.underTriggers(row, insertion, "INSERT");
    const reason = this.underTriggers(row, insertion);
    const isElsewhere =
      reason?.constraint && !reason.message.includes(`: ${this.table.name}.`) && !/index '/.test(reason.message);
    return isElsewhere ? this.underTriggers(row, insertion, "INSERT") : reason;
  }

  stage(rows: Plain[][], insertion: Insertion): Staged {
    const width = widthOf(insertion);
    // A call into the driver costs more than a row, so rows go in groups.
    const size = this.table.triggered || width === 0 ? 1 : Math.ceil(PARAMETERS_PER_STATEMENT / width);
    // Rows that refer to each other get in only by one statement.
    const mayBeLinked = this.table.children.some(({ name }) => name === this.table.name);
    return () => {
      const refusals: Refusal[] = [];
      const parameters: Plain[] = [];
      for (let start = 0; start < rows.length; start += size) {
        const end = Math.min(rows.length, start + size);
        if (size > 1 && (end - start === size || mayBeLinked)) {
          let at = 0;
          for (let row = start; row < end; row++) for (const value of rows[row]) parameters[at++] = value;
          parameters.length = at;
          if (typeof this.run(this.insert(insertion, end - start), parameters) === "number") continue;
        }
        for (let row = start; row < end; row++) {
          const reason = this.one(rows[row], insertion);
          if (reason) refusals.push({ row, ...reason });
        }
      }
      return refusals;
    };
  }
}
