import { setTimeout as sleep } from "node:timers/promises";
import { IntakeError } from "@intake/core";
import { counted } from "@intake/core/wording";
import type { Connection } from "./queue/connect.js";
import { callRoll } from "./queue/roll.js";

const LOOK_MS = 250;
/** A slower answer than this is worth telling. */
const LATE_MS = 2000;

type Trouble = "redis_unreachable" | "no_worker" | "schema_differs";

/** Counts the workers, and ends a run that has waited too long for one, or for Redis. Nothing else in a run has a timeout. */
export class Watchdog {
  workers = 0;
  private others = 0;
  private readonly alarm = new AbortController();
  private timer: NodeJS.Timeout | undefined;
  private asking = false;
  // These grow with each look and not with the clock, so the time that this process stood still is not held against Redis.
  private unansweredMs = 0;
  private troubledMs = 0;
  private told: Trouble | undefined;

  constructor(
    private readonly connection: Connection,
    private readonly queue: string,
    private readonly waitMs: number,
    private readonly notice: (message: string) => void,
  ) {}

  /** Fires with an IntakeError as its reason. */
  get signal(): AbortSignal {
    return this.alarm.signal;
  }

  /** Counts the workers once, and goes on looking. Time counts against the run only while `needed` holds. */
  async start(needed: () => boolean): Promise<void> {
    this.timer = setInterval(() => {
      this.judge(needed() ? this.trouble() : undefined);
      this.unansweredMs += LOOK_MS;
      if (!this.asking) this.count();
    }, LOOK_MS);
    await Promise.race([this.count(), sleep(LATE_MS, undefined, { ref: false })]);
  }

  private async count(): Promise<void> {
    this.asking = true;
    try {
      ({ ours: this.workers, others: this.others } = await callRoll(this.connection.client, this.queue));
      this.unansweredMs = 0;
    } catch {
      // The question stays open, so a Redis that gives only errors counts as away.
    }
    this.asking = false;
  }

  private trouble(): Trouble | undefined {
    if (this.unansweredMs > LATE_MS || this.connection.client.status !== "ready") return "redis_unreachable";
    if (this.workers > 0) return undefined;
    return this.others > 0 ? "schema_differs" : "no_worker";
  }

  private words(trouble: Trouble): { state: string; fix: string } {
    const { name } = this.connection;
    if (trouble === "redis_unreachable")
      return { state: `Redis at ${name} does not answer.`, fix: "Check that it is running." };
    const start = "intake worker --redis URL --schema MODULE";
    if (trouble === "no_worker") return { state: `No worker is connected to ${name}.`, fix: `Start one: ${start}` };
    return {
      state: `${name} has ${counted(this.others, "worker")}, but only for a schema that differs from this one.`,
      fix: `Start one with the same module, and restart workers after each edit: ${start}`,
    };
  }

  private judge(trouble: Trouble | undefined): void {
    this.troubledMs = trouble ? this.troubledMs + LOOK_MS : 0;
    if (trouble) {
      const { state, fix } = this.words(trouble);
      const wait = `${this.waitMs / 1000} s`;
      if (this.troubledMs > this.waitMs)
        this.alarm.abort(new IntakeError(trouble, `${state} The run gave up after ${wait}. ${fix}`));
      else if (trouble !== this.told) this.notice(`${state} Waiting up to ${wait}.`);
    }
    this.told = trouble;
  }

  stop(): void {
    clearInterval(this.timer);
  }
}
