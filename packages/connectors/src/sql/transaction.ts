import type { Database } from "./database.js";
import { Replacement } from "./replace.js";

/** A run is known by its signal, which all of its Sinks are given. */
const byRun = new WeakMap<AbortSignal, Map<string, Transaction>>();

/** One run's transaction in one database. Its Sinks there share it, so that their tables change together or not at all. */
export class Transaction {
  /** The quoted names of the tables that Sinks have taken. */
  readonly tables = new Set<string>();
  readonly replacement: Replacement;
  private emptying: Promise<void> | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private committing: Promise<void> | undefined;
  private abandoning: Promise<void> | undefined;

  private constructor(readonly database: Database) {
    this.replacement = new Replacement(database);
  }

  static async join(run: AbortSignal, location: string, connect: () => Promise<Database>): Promise<Transaction> {
    const open = byRun.get(run) ?? new Map<string, Transaction>();
    const transaction = open.get(location) ?? new Transaction(await connect());
    byRun.set(run, open.set(location, transaction));
    return transaction;
  }

  /** Does one piece of work at a time, in order, as a connection can do no more. Tables to replace are emptied before any. */
  inTurn<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    this.emptying ??= this.replacement.empty();
    const result = Promise.all([this.emptying, this.queue]).then(work);
    this.queue = result.catch(() => {});
    return result;
  }

  commit(): Promise<void> {
    this.committing ??= this.database.commit();
    return this.committing;
  }

  abandon(): Promise<void> {
    this.abandoning ??= this.database.abandon();
    return this.abandoning;
  }
}
