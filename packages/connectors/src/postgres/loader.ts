import type { Field, Refusal } from "@intake/core";
import { systemCode } from "@intake/core/wording";
import { ByteBuilder, type EncodedLines } from "@intake/core/writing";
import type { Plain } from "../rows/values.js";
import type { Insertion, Loader, Staged } from "../sql/database.js";
import { DROPPED } from "../sql/refusals.js";
import { insertionSql, noUniqueIndex, widthOf } from "../sql/statements.js";
import type { PostgresColumn, PostgresTable } from "./catalog.js";
import { Changes } from "./changes.js";
import { COPY_LINES, lineStarts, readCopyRows, writeCopyRow } from "./copy-text.js";
import { dialect } from "./dialect.js";
import { reasonOf } from "./faults.js";
import { fitFor } from "./fit.js";
import type { Attempt, Session } from "./session.js";
import { type Sendable, sift } from "./sift.js";

const MOST_PARAMETERS = 65_535;
/** The time that a statement takes grows with the square of its subqueries. */
const MOST_LOOKUPS = 800;
const BYTES_PER_VALUE = 64;
/** However few rows are kept, their strings keep the text of their whole batch alive. */
const BATCH_BYTES = 128 * 1024;
const NO_UNIQUE_INDEX = "42P10";
const INSERTED = "SELECT sum(pg_stat_get_xact_tuples_inserted(id))::float8 AS count FROM unnest($1::oid[]) id";

type Counted = { count: number };

const bufferOf = ({ bytes }: EncodedLines): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

/** Loads one Postgres table. */
export class PostgresLoader implements Loader {
  readonly gathers = true;
  readonly fits: Loader["fits"];
  readonly lines: Loader["lines"];
  private readonly changes: Changes;
  private readonly triggered: boolean;
  private readonly out = new ByteBuilder();

  /** `columns` has each field's. */
  constructor(
    private readonly session: Session,
    private readonly table: PostgresTable,
    private readonly fields: readonly Field[],
    private readonly columns: readonly PostgresColumn[],
  ) {
    this.fits = fields.map((field, i) => fitFor(field, columns[i]));
    this.changes = new Changes(session, fields, columns);
    this.triggered = table.tree.some((it) => it.triggered);
    if (!table.copies || this.fits.some(Boolean)) return;
    const whole = { sent: [...fields.keys()] };
    this.lines = {
      format: COPY_LINES,
      stage: (lines) =>
        this.changes.arePlain(bufferOf(lines))
          ? this.sifting(this.byCopy(Buffer.from(lines.bytes), lines.length, whole), whole)
          : undefined,
      valuesOf: (lines) => readCopyRows(bufferOf(lines)),
    };
  }

  screen(rows: readonly Plain[][], sent: readonly number[]): Staged | undefined {
    const doubts = this.changes.doubtsIn(rows, sent);
    return doubts.length > 0 ? () => this.changes.refusals(doubts) : undefined;
  }

  stage(rows: Plain[][], insertion: Insertion): Staged {
    const copies = this.table.copies && !insertion.upsert && insertion.sent.length > 0;
    if (!copies) return this.sifting(this.byInsert(rows, insertion), insertion);
    for (const row of rows) writeCopyRow(row, this.out);
    return this.sifting(this.byCopy(Buffer.from(this.out.take()), rows.length, insertion), insertion);
  }

  private sifting(rows: Sendable, { upsert }: Insertion): () => Promise<Refusal[]> {
    const fieldOf = (name: string): string | undefined =>
      this.fields[this.columns.findIndex((it) => it.name === name)]?.key;
    const key = upsert?.key.map((field) => this.columns[field].name);
    return async () => {
      const misses = await sift(this.session, rows).catch((error) => {
        throw key && systemCode(error) === NO_UNIQUE_INDEX ? noUniqueIndex(dialect, this.table.quoted, key) : error;
      });
      return misses.map(([row, verdict]) => ({ row, ...(verdict ? reasonOf(verdict, fieldOf) : DROPPED) }));
    };
  }

  /** A trigger may put a row in a child or in a view's table, and then tell Postgres that it stored none. */
  private followingRedirects(attempt: Attempt, count: number): Attempt {
    const { tree, kind } = this.table;
    if (!this.triggered || !(kind === "v" || tree.some((it) => it.heir))) return attempt;
    const inserted = async (): Promise<number> =>
      (await this.session.connection.query<Counted>(INSERTED, [tree.map(({ id }) => id)]))[0].count;
    return async (around) => {
      const [before, stored] = await Promise.all([inserted(), attempt(around)]);
      return stored || (await inserted()) - before === count;
    };
  }

  private byCopy(data: Buffer, count: number, { sent }: Insertion): Sendable {
    const copy = `COPY ${this.table.quoted} (${sent.map((field) => dialect.quote(this.columns[field].name))}) FROM STDIN`;
    // Where each line starts matters only once some have been refused.
    let starts: number[] | undefined;
    const attempt = (from: number, to: number): Attempt => {
      if (to - from < count) starts ??= lineStarts(data);
      const lines = starts ? data.subarray(starts[from], starts[to]) : data;
      const send: Attempt = async ({ before, after }) =>
        (await this.session.connection.copy([before, copy, after].filter(Boolean).join("; "), lines)) === to - from;
      return this.followingRedirects(send, to - from);
    };
    return { count, rowBytes: data.length / count, most: count, mayDrop: this.triggered, attempt };
  }

  private byInsert(all: Plain[][], insertion: Insertion): Sendable {
    const { connection } = this.session;
    const width = widthOf(insertion);
    const attempt = (from: number, to: number): Attempt => {
      const rows = all.slice(from, to);
      const send: Attempt = async ({ before, after }) => {
        const insert = `INSERT INTO ${insertionSql(dialect, this.table.quoted, this.columns, insertion, rows.length)}`;
        const [, count] = await Promise.all([
          before && connection.query(before),
          connection.execute(insert, rows.flat()),
          after && connection.query(after),
        ]);
        return count >= rows.length;
      };
      return this.followingRedirects(send, rows.length);
    };
    const lookups = insertion.upsert?.carried.length ?? 0;
    const most = width === 0 ? 1 : Math.min(Math.floor(MOST_PARAMETERS / width), Math.ceil(MOST_LOOKUPS / lookups));
    const rowBytes = Math.max(width * BYTES_PER_VALUE, BATCH_BYTES / all.length);
    return { count: all.length, rowBytes, most, mayDrop: this.triggered, attempt };
  }
}
