import { once } from "node:events";
import { type RunningWorker, type ShardOutcome, startWorker } from "@intake/distributed";
import { countsOf, faultOf, type JobEvent, observeAll } from "@intake/steps";
import { jobOf } from "../run/job.js";
import { refuseOverlap } from "../run/paths.js";
import { nameOf, type SchemaFlags } from "../schema/load.js";
import { interruption } from "../terminal/exit.js";
import type { RunArgs } from "./on-workers.js";
import { loadVersioned } from "./schema-version.js";
import { terminalLogs, watching } from "./watch.js";
import type { WatchFlags } from "./watch-flags.js";

export interface WorkerFlags extends SchemaFlags, WatchFlags {
  redis: string;
}

function eventOf(job: string, { run, shard, seconds: duration, counts, error }: ShardOutcome): JobEvent {
  const which = { job, run, shard, duration };
  return counts
    ? { event: "shard_finished", ...which, records: countsOf(counts) }
    : { event: "shard_failed", ...which, error: faultOf(error) };
}

/** `intake worker`. It runs until it is told to stop. */
export async function work(flags: WorkerFlags): Promise<void> {
  refuseOverlap([flags.logJson, flags.metricsFile], [flags.schema]);
  const { table, version } = await loadVersioned(flags);
  const job = nameOf(flags.schema);
  let worker: RunningWorker | undefined;
  await watching(
    flags,
    async (observe) => {
      const tell = observeAll(terminalLogs(), observe);
      const onNotice = (note: string): void => tell({ event: "notice", job, note });
      worker = await startWorker<RunArgs>({
        redis: flags.redis,
        version,
        // The Table and the plugins are those that this worker was started with, whatever modules the run names.
        job: (run) => jobOf(run.files, { ...run.flags, plugin: undefined }, table),
        onShard: (outcome) => tell(eventOf(job, outcome)),
        onNotice,
      });
      const stopped = once(interruption(), "abort");
      onNotice(`Waiting for shards on ${worker.redis}.`);
      await stopped;
      onNotice("Stopping, once the shard in hand is done.");
      await worker.close();
    },
    () => worker?.connected() ?? false,
  );
}
