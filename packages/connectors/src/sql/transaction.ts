import type { Outcome } from "@intake/core";
import type { Database } from "./database.js";
import { childrenFirst } from "./removal.js";
import { Replacement } from "./replace.js";
import type { Sync } from "./sync.js";
import type { Target } from "./target.js";

/** A run is known by its signal, which all of its Sinks are given. */
const byRun = new WeakMap<AbortSignal, Map<unknown, Transaction>>();

/** One run's transaction in one database. Its Sinks there share it, so that their tables change together or not at all. */
export class Transaction {
  /** The quoted names of the tables that Sinks have taken. */
  readonly tables = new Set<string>();
  readonly replacement = new Replacement();
  readonly syncs: Sync[] = [];
  private readonly removed = new Map<Target, number>();
  private emptying: Promise<void> | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private committing: Promise<void> | undefined;
  private abandoning: Promise<void> | undefined;

  private constructor(readonly database: Database) {}

  static async join(run: AbortSignal, location: unknown, connect: () => Promise<Database>): Promise<Transaction> {
    const open = byRun.get(run) ?? new Map<unknown, Transaction>();
    const transaction = open.get(location) ?? new Transaction(await connect());
    byRun.set(run, open.set(location, transaction));
    return transaction;
  }

  /** Does one piece of work at a time, in order, as a connection can do no more. Tables to replace are emptied before any. */
  inTurn<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    this.emptying ??= this.replacement.empty();
    const result = Promise.all([this.emptying, this.queue]).then(() => {
      // An application's connection lives on, and would commit such work at once.
      if (this.abandoning) throw new Error("the run has ended");
      return work();
    });
    this.queue = result.catch(() => {});
    return result;
  }

  /** Ends every sync at the first call, since their order matters. It gives the number of rows that each has removed. */
  async removeLacking(outcome: Outcome): Promise<ReadonlyMap<Target, number>> {
    for (const sync of childrenFirst(this.syncs.splice(0), ({ target }) => target.table))
      this.removed.set(sync.target, await sync.remove(outcome));
    return this.removed;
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
