import { availableParallelism } from "node:os";
import { pathToFileURL } from "node:url";
import { isMainThread, workerData } from "node:worker_threads";
import { IntakeError } from "../../rejection/error.js";
import type { Sharing } from "../../run/driver.js";
import type { ThreadOptions } from "../../run/options.js";
import { isShardable, type Plan } from "../../run/plan.js";
import { inShards } from "../../shard/merge.js";
import { planFingerprint } from "../resume/fingerprint.js";
import { ThreadPool } from "./thread-pool.js";
import { entryUrl } from "./threads.js";

/** Starts the threads that share a plan's files, where it can use any. */
export function threadsFor(plan: Plan, threads: ThreadOptions | undefined): Sharing | undefined {
  if (!isMainThread && workerData?.args?.loadsJob) {
    throw new IntakeError(
      "worker_failed",
      "The module for threads calls run() as it loads. Export the Job from it, and run it from another.",
    );
  }
  const count = threads?.count ?? availableParallelism();
  if (!threads || count < 2 || !isShardable(plan)) return undefined;
  const loader = entryUrl("job-module")?.href;
  if (!loader) return undefined;
  const given = String(threads.module);
  const module = /^file:/.test(given) ? given : pathToFileURL(given).href;
  const args = { module, fingerprint: planFingerprint(plan, undefined), loadsJob: true };
  const pool = new ThreadPool({ module: loader, args }, count, threads.shardBytes).join(plan);
  return { delegate: inShards(pool), close: () => pool.close() };
}
