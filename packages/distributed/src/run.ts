import { randomUUID } from "node:crypto";
import type { Duration, Job, Report, RunOptions } from "@intake/core";
import { planFingerprint } from "@intake/core/node";
import { inShards, isShardable } from "@intake/core/shards";
import { milliseconds } from "@intake/core/waiting";
import { messageOf } from "@intake/core/wording";
import { Inputs } from "./inputs.js";
import { Parts } from "./parts/parts.js";
import { QueuePool } from "./pool.js";
import { connect, disconnect } from "./queue/connect.js";
import { PREFIX, queueFor, type Ticket } from "./queue/protocol.js";
import { Watchdog } from "./watchdog.js";

/** Large enough that the queue's round trips are lost in the work, and small enough to do again cheaply. */
const SHARD_BYTES = 8 * 1024 * 1024;

/** Options for `runOnWorkers`, beside those of `run`. */
export interface DistributedOptions extends Omit<RunOptions, "threads" | "delegate"> {
  /** A `redis://` or `rediss://` URL. */
  redis: string;
  /** Text that changes when your code does, such as a commit. Only workers with the same version take the shards. */
  version: string;
  /** A folder, or an `s3://` prefix, that this process and every worker can read and write. */
  parts: string;
  /** Plain data for the workers' `job` function, such as the file's path. */
  args?: unknown;
  /** How many bytes of input a worker takes at a time. 8 MiB by default. */
  shardBytes?: number;
  /** How long to wait for a worker, or for Redis to come back. 30 s by default. */
  wait?: Duration;
  /** Is told what a person would want to know, such as that the run is waiting. */
  onNotice?(message: string): void;
}

function whyLocal(job: Job, workers: number): string {
  const reason = isShardable(job.plan)
    ? "workers take only CSV and JSONL files that are larger than one shard and than 256 KiB, not compressed, and on a path or S3"
    : "workers need CSV or JSON as output, no window and no fillDown";
  return `Everything was read here: ${reason}.${workers === 0 ? " No worker is connected for this schema." : ""}`;
}

/** Does what `job.run` does, with the same output, while workers on other machines read the large files. */
export async function runOnWorkers(job: Job, options: DistributedOptions): Promise<Report> {
  const { redis, version, parts: parent, args, shardBytes, wait = "30s", onNotice = () => {}, ...runOptions } = options;
  const [parts, waitMs] = [Parts.under(parent, randomUUID()), milliseconds(wait)];
  const connection = await connect(redis);
  const queue = new connection.bullmq.Queue<Ticket>(queueFor(version), {
    connection: connection.client,
    prefix: PREFIX,
  });
  // The watchdog tells of a lost connection.
  queue.on("error", () => {});
  const watchdog = new Watchdog(connection, queue.name, waitMs, onNotice);
  const task = { plan: planFingerprint(job.plan, undefined), args };
  const pool = new QueuePool({
    queue,
    parts,
    inputs: new Inputs(job.plan),
    watchdog,
    task,
    shardBytes: shardBytes ?? SHARD_BYTES,
  });
  try {
    await watchdog.start(() => pool.waiting);
    const report = await job.run({ ...runOptions, delegate: inShards(pool) });
    if (pool.sent === 0) onNotice(whyLocal(job, watchdog.workers));
    return report;
  } finally {
    watchdog.stop();
    await pool.close().catch((error) => onNotice(`Some parts are left behind. ${messageOf(error)}`));
    await disconnect(connection);
  }
}
