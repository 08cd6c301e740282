import { availableParallelism } from "node:os";
import { pathToFileURL } from "node:url";
import { isMainThread, workerData } from "node:worker_threads";
import { planFingerprint } from "../node/resume/fingerprint.js";
import { ThreadPool } from "../node/threads/thread-pool.js";
import { IntakeError } from "../rejection/error.js";
import type { Report } from "../rejection/report.js";
import { runPlan } from "../run/driver.js";
import type { DriverOptions } from "../run/options.js";
import { isDivisible, type Plan, startsOf } from "../run/plan.js";
import { inShards } from "../shard/merge.js";
import type { ShardPool } from "../shard/shard.js";

/** How to use several cores. */
export interface ThreadOptions {
  /** A JavaScript module whose default export is this Job. Each worker loads it, so it must not call `run` itself. */
  module: string | URL;
  /** The threads in all, the calling one included. One for each core by default. */
  count?: number;
  /** How many bytes of input a thread takes at a time. */
  shardBytes?: number;
}

/** Options for `run`. */
export interface RunOptions extends DriverOptions {
  /** Shares large CSV and JSONL files between threads, where every Sink is a CSV or JSON file and there is no `window`. */
  threads?: ThreadOptions;
  /** @internal Runs the shards elsewhere. */
  pool?: ShardPool;
}

const JOB_LOADER = new URL("../node/threads/job-module.entry.js", import.meta.url).href;

/** A pipeline that has its Sinks, and can be run any number of times. */
export class Job {
  /** @internal */
  constructor(readonly plan: Plan) {}

  /** Reads everything, and publishes every Sink once all has gone well. A failure is an IntakeError, with the report so far. */
  async run({ threads, pool, ...options }: RunOptions = {}): Promise<Report> {
    const { plan } = this;
    if (startsOf(plan.flow).length === 0)
      throw new IntakeError("invalid_option", "A route's branch runs with its pipeline, not by itself.");
    if (!isMainThread && workerData?.module === JOB_LOADER) {
      throw new IntakeError(
        "worker_failed",
        "The module for threads calls run() as it loads. Export the Job from it, and run it from another.",
      );
    }
    const count = threads?.count ?? availableParallelism();
    if (!threads || count < 2 || !isDivisible(plan)) return runPlan(plan, options, pool && inShards(pool));

    const module = /^file:/.test(String(threads.module))
      ? String(threads.module)
      : pathToFileURL(String(threads.module)).href;
    const args = { module, fingerprint: planFingerprint(plan, undefined) };
    const own = new ThreadPool({ module: JOB_LOADER, args }, count, threads.shardBytes).join(plan);
    return runPlan(plan, options, inShards(own)).finally(() => own.close());
  }
}
