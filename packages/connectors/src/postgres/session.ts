import type { DatabaseError } from "pg";
import type { Answer } from "../sql/database.js";
import type { Connection } from "./connection.js";
import { isRowFault } from "./faults.js";

/** SQL to run before and after a statement, in the same round trip. */
export interface Around {
  before?: string;
  after?: string;
}

/** Sends some rows, and tells whether all of them were stored. */
export type Attempt = (around: Around) => Promise<boolean>;

/** True if all were stored, false if some were dropped, or else the database's refusal. */
export type SendResult = boolean | DatabaseError;

const MOST_KEPT_BYTES = 8 * 1024 * 1024;
const PIECES = 16;
const NEXT = "RELEASE intake; SAVEPOINT intake";

const verdictOf = (sending: Promise<boolean>): Promise<SendResult> =>
  sending.catch((error) => (isRowFault(error) ? error : Promise.reject(error)));

/**
 * A connection's savepoints. Rows go under one, so that a refusal does not end the transaction. But each that is
 * released leaves a subtransaction, and past 64 of those every other session of the server slows down. So batches
 * share a savepoint, in ever larger numbers while all goes well, and are sent again if a later one undoes it.
 */
export class Session {
  private open = false;
  /** What has been stored since the savepoint. */
  private kept: Attempt[] = [];
  private keptBytes = 0;
  private room = 1;

  constructor(readonly connection: Connection) {}

  /** The SQL that makes all so far final, and takes a new savepoint. */
  private renewal(): string {
    const sql = this.open ? NEXT : "SAVEPOINT intake";
    [this.open, this.kept, this.keptBytes] = [true, [], 0];
    return sql;
  }

  /** Any statement but rows. No later refusal undoes it. */
  readonly query = async <Row>(sql: string, values?: unknown[]): Promise<Row[]> => {
    const release = this.open && this.connection.query("RELEASE intake");
    [this.open, this.kept] = [false, []];
    return (await Promise.all([release, this.connection.query<Row>(sql, values)]))[1];
  };

  readonly tryQuery = async <Row>(sql: string, values?: unknown[]): Promise<Row[] | Error> => {
    await this.query("SAVEPOINT trial");
    const result = await this.connection.query<Row>(sql, values).catch((error: Error) => error);
    await this.connection.query(result instanceof Error ? "ROLLBACK TO trial; RELEASE trial" : "RELEASE trial");
    return result;
  };

  /** A statement that writes nothing, and may be refused a value. Several may be under way at once. */
  private async ask<Row>(sql: string, values: unknown[]): Promise<Row[] | undefined> {
    const { query } = this.connection;
    const asking = [query("SAVEPOINT asking"), query<Row>(sql, values), query("ROLLBACK TO asking; RELEASE asking")];
    const answer = asking[1].catch((error) => (isRowFault(error) ? undefined : Promise.reject(error)));
    return (await Promise.all([asking[0], answer, asking[2]]))[1] as Row[] | undefined;
  }

  /** Asks about some items, whose places the query gives as `n`. Where one is refused, it asks again in ever smaller pieces. */
  async askOfEach<Found, Item>(
    sql: string,
    items: readonly Item[],
    valuesOf: (items: readonly Item[]) => unknown[],
  ): Promise<Answer<Found>[]> {
    const answers = items.length > 0 ? await this.ask<Answer<Found>>(sql, valuesOf(items)) : [];
    if (answers || items.length === 1) return answers ?? [{ n: 0 } as Answer<Found>];
    const size = Math.ceil(items.length / PIECES);
    const pieces = Array.from({ length: Math.ceil(items.length / size) }, async (_, i) => {
      const some = await this.askOfEach<Found, Item>(sql, items.slice(i * size, (i + 1) * size), valuesOf);
      return some.map((answer) => ({ ...answer, n: answer.n + i * size }));
    });
    return (await Promise.all(pieces)).flat();
  }

  /** Stores all of some rows, or none. `bytes` is the memory that it takes to keep them. */
  async all(attempt: Attempt, bytes: number): Promise<SendResult> {
    const full = this.kept.length >= this.room || this.keptBytes >= MOST_KEPT_BYTES;
    if (full) this.room = 4 * this.kept.length;
    const verdict = await verdictOf(attempt({ before: full || !this.open ? this.renewal() : undefined }));
    if (verdict === true) {
      this.kept.push(attempt);
      this.keptBytes += bytes;
      return true;
    }
    await this.connection.query("ROLLBACK TO intake");
    for (const again of this.kept) {
      if (!(await again({}))) throw new Error("rows that it had taken were dropped when they were sent again");
    }
    if (this.kept.length > 0) await this.connection.query(this.renewal());
    this.room = 1;
    return verdict;
  }

  /** Stores each that it can, with no wait between them. Each try undoes the one before it if that failed, and else nothing. */
  async each(attempts: readonly Attempt[]): Promise<SendResult[]> {
    const renewing = this.connection.query(this.renewal());
    const tries = attempts.map((attempt) => verdictOf(attempt({ before: "ROLLBACK TO intake", after: NEXT })));
    const ending = this.connection.query("ROLLBACK TO intake");
    return (await Promise.all([renewing, Promise.all(tries), ending]))[1];
  }
}
