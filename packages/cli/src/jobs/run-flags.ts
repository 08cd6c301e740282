import { type Duration, IntakeError, type Job, type Report, type RunOptions } from "@intake/core";
import { milliseconds } from "@intake/core/waiting";
import { type Command, InvalidArgumentError, Option } from "commander";
import { positiveInteger } from "../flags/reading.js";
import type { RunFlags } from "../run/flags.js";
import { nameOf } from "../schema/load.js";
import type { WorkerFlags } from "./on-workers.js";
import { addWatchFlags, isWatched, type WatchFlags } from "./watch-flags.js";

/** The flags that `intake run` has for workers, logs and metrics. */
export interface JobFlags extends WatchFlags, WorkerFlags {}

function duration(text: string): number {
  try {
    return milliseconds((/^[\d.]+$/.test(text) ? `${text}s` : text) as Duration);
  } catch {
    throw new InvalidArgumentError("Give a time, such as 30s or 5m.");
  }
}

export function addJobFlags(command: Command): Command {
  command
    .optionsGroup("On several machines (see intake worker):")
    .addOption(
      new Option("--redis <url>", "share large files between the workers on this Redis; rediss:// uses TLS").conflicts(
        "threads",
      ),
    )
    .option(
      "--parts <place>",
      "a folder or s3:// prefix that the run and all workers can read and write (by default beside the output, or else the working folder)",
    )
    .option("--wait <time>", "how long to wait for a worker, or for Redis to come back (30s by default)", duration)
    .option("--shard-bytes <n>", "how much input a worker takes at a time (8 MiB by default)", positiveInteger);
  return addWatchFlags(command);
}

function checkFlags(flags: RunFlags & JobFlags): void {
  // An unset variable in `--redis "$URL"` must not quietly make the run local.
  if (flags.redis === "") throw new IntakeError("invalid_option", "--redis is empty. Give it a redis:// URL.");
  if (flags.redis === undefined && (flags.parts ?? flags.wait ?? flags.shardBytes) !== undefined)
    throw new IntakeError("invalid_option", "--parts, --wait and --shard-bytes need --redis.");
  if (flags.logJson === "-" && (flags.output ?? "-") === "-")
    throw new IntakeError(
      "invalid_option",
      "The rows and the log cannot both go to standard output. Name a file for one.",
    );
}

/** The same Job, with what these flags add to its run. Without them, nothing more is loaded. */
export function withJobFlags(job: Job, files: readonly string[], flags: RunFlags & JobFlags): Job {
  checkFlags(flags);
  const { plan } = job;
  const { redis } = flags;
  const runBy = (run: (options?: RunOptions) => Promise<Report>): Job => ({ plan, run }) as Job;
  const placed = redis
    ? runBy(async (options) => (await import("./on-workers.js")).onWorkers(job, files, { ...flags, redis }, options))
    : job;
  if (!isWatched(flags)) return placed;
  return runBy(async (options) => {
    const [{ watching }, { runObserved }] = await Promise.all([import("./watch.js"), import("@intake/steps")]);
    return watching(flags, (onEvent) => runObserved(placed, { ...options, name: nameOf(flags.schema), onEvent }));
  });
}
