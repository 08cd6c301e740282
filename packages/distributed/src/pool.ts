import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { IntakeError } from "@intake/core";
import type { Shard, ShardPool, ShardResult } from "@intake/core/shards";
import { retry, unlessAborted } from "@intake/core/waiting";
import { messageOf } from "@intake/core/wording";
import type { Queue } from "bullmq";
import type { Inputs } from "./inputs.js";
import type { Parts, Task } from "./parts/parts.js";
import { failureFrom, type Ticket } from "./queue/protocol.js";
import type { Watchdog } from "./watchdog.js";

const POLL_MS = 15;
/** Finished results wait in the parts, and only this many are in memory, however many workers there are. */
const READ_AHEAD = 4;
const SHARDS_PER_WORKER = 3;
const DAY = { age: 24 * 3600 };
const JOB_OPTIONS = {
  attempts: 3,
  backoff: { type: "exponential", delay: 500, jitter: 0.5 },
  // The run removes its jobs itself. These clear what a killed run left.
  removeOnComplete: DAY,
  removeOnFail: DAY,
};

/** What a pool works with. */
export interface PoolSetup {
  queue: Queue<Ticket>;
  parts: Parts;
  inputs: Inputs;
  watchdog: Watchdog;
  task: Omit<Task, "shard">;
  shardBytes: number;
}

/** Runs shards through a BullMQ queue. Each is asked for once and read once, however often the workers run it. */
export class QueuePool implements ShardPool {
  /** How many shards have been sent. */
  sent = 0;
  /** The shards whose result has not been read, and whether each is urgent. */
  private readonly open = new Map<number, boolean>();
  private readonly turns: Promise<void>[] = [];
  private readonly releases = new Map<ShardResult, () => void>();
  private readonly chores = new Set<Promise<unknown>>();
  private readonly closing = new AbortController();
  private readonly signal: AbortSignal;
  private created: Promise<void> | undefined;

  constructor(private readonly setup: PoolSetup) {
    this.signal = AbortSignal.any([setup.watchdog.signal, this.closing.signal]);
    setMaxListeners(0, this.signal);
  }

  get shardBytes(): number {
    return this.setup.shardBytes;
  }

  get capacity(): number {
    return SHARDS_PER_WORKER * Math.max(1, this.setup.watchdog.workers);
  }

  get waiting(): boolean {
    return this.open.size > 0;
  }

  run(shard: Shard): Promise<ShardResult> {
    const number = this.sent++;
    const urgent = !!shard.start;
    const turn = urgent ? undefined : this.nextTurn();
    this.open.set(number, urgent);
    const fetch = async (): Promise<ShardResult> => {
      await this.chore(this.writeTask(number, shard));
      await this.enqueue(number);
      await turn?.begun;
      const result = await this.collect(number);
      // The last result that a file needs is always read with none other open.
      if (!this.waiting) await this.setup.inputs.checkUnchanged(shard, this.signal);
      if (turn) this.releases.set(result, turn.end);
      return result;
    };
    return unlessAborted(fetch(), this.signal);
  }

  release(result: ShardResult): void {
    this.releases.get(result)?.();
    this.releases.delete(result);
  }

  /** A shard's turn to be read begins when the one that is READ_AHEAD places before it has been merged. */
  private nextTurn(): { begun: Promise<void> | undefined; end(): void } {
    const begun = this.turns.length >= READ_AHEAD ? this.turns.shift() : undefined;
    let end = (): void => {};
    this.turns.push(
      new Promise((resolve) => {
        end = resolve;
      }),
    );
    return { begun, end };
  }

  /** Work on the parts that `close` must wait for, lest it leave a file behind. */
  private chore(work: Promise<void>): Promise<void> {
    const tracked = work.catch(() => {}).finally(() => this.chores.delete(tracked));
    this.chores.add(tracked);
    return work;
  }

  private async writeTask(number: number, shard: Shard): Promise<void> {
    const { parts, task } = this.setup;
    this.created ??= parts.create();
    await this.created;
    await parts.writeTask(number, { ...task, shard });
  }

  private jobId(number: number): string {
    return `${this.setup.parts.run}-${number}`;
  }

  /** A Redis that is starting, or failing over, refuses commands for a moment. */
  private async ask<Answer>(command: (queue: Queue<Ticket>) => Promise<Answer>): Promise<Answer> {
    this.signal.throwIfAborted();
    try {
      return await retry(() => command(this.setup.queue), { retries: 5, delayMs: 200, signal: this.signal });
    } catch (cause) {
      throw new IntakeError("redis_failed", `Redis refused a command: ${messageOf(cause)}`, { cause });
    }
  }

  /** BullMQ ignores a job whose id it has, so this can be repeated. */
  private async enqueue(shard: number): Promise<void> {
    const options = { ...JOB_OPTIONS, jobId: this.jobId(shard), lifo: this.open.get(shard) };
    await this.ask((queue) => queue.add("shard", { parts: this.setup.parts.location, shard }, options));
  }

  /** It asks for the job's state and listens for no event, since events are lost when Redis restarts. */
  private async finished(number: number): Promise<void> {
    const id = this.jobId(number);
    for (;;) {
      const state = await this.ask((queue) => queue.getJobState(id));
      if (state === "completed") return;
      if (state === "failed") throw failureFrom((await this.ask((queue) => queue.getJob(id)))?.failedReason ?? "");
      if (state === "unknown") await this.enqueueAgain();
      await sleep(POLL_MS, undefined, { signal: this.signal });
    }
  }

  /** Redis has lost its data. The tasks are safe in the parts, so the queue is filled from them. */
  private async enqueueAgain(): Promise<void> {
    await Promise.all(this.chores);
    await Promise.all([...this.open.keys()].map((number) => this.enqueue(number)));
  }

  private async collect(number: number): Promise<ShardResult> {
    const { parts } = this.setup;
    await this.finished(number);
    const result = await parts.readResult(number);
    if (!result) {
      throw new IntakeError(
        "parts_failed",
        `A worker's result is not in ${parts.location}. Check that nothing clears that place during a run.`,
      );
    }
    this.open.delete(number);
    this.forget(number);
    return result;
  }

  private forget(number: number): void {
    this.setup.queue.remove(this.jobId(number)).catch(() => {});
    this.chore(this.setup.parts.remove(number)).catch(() => {});
  }

  /** Withdraws the shards that are still under way, and removes the parts. */
  async close(): Promise<void> {
    this.closing.abort();
    await Promise.all(this.chores);
    for (const number of this.open.keys()) this.forget(number);
    this.open.clear();
    await Promise.all(this.chores);
    if (this.created) await this.setup.parts.destroy();
  }
}
