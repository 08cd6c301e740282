import { hostname } from "node:os";
import { IntakeError, type Job } from "@intake/core";
import { planFingerprint, randomName } from "@intake/core/node";
import { type ShardResult, ShardRunner } from "@intake/core/shards";
import { messageOf } from "@intake/core/wording";
import { keepAlive } from "./keep-alive.js";
import { Parts, type Task } from "./parts/parts.js";
import { connect, disconnect } from "./queue/connect.js";
import { failureText, PREFIX, queueFor, type Ticket } from "./queue/protocol.js";
import { SIGN_EVERY_MS, sign, signOff } from "./queue/roll.js";

/** How many runs a worker keeps open, with their compiled schema and loaded references. */
const OPEN_RUNS = 4;
/** A shard that runs twice does no harm, so a silent worker's shard is handed on sooner than BullMQ would. */
const STALLING = {
  lockDuration: 8000,
  lockRenewTime: 2000,
  stalledInterval: 2000,
  maxStalledCount: 3,
  runRetryDelay: 500,
};
/** These are about this worker's view of the file, and another may do better. */
const READ_FAULTS = new Set(["file_not_found", "read_failed"]);

/** How one shard went on a worker. */
export type ShardOutcome = { run: string; shard: number; seconds: number } & (
  | { counts: ShardResult["counts"]; error?: never }
  | { counts?: never; error: unknown }
);

/** Options for `startWorker`. */
export interface WorkerOptions<Args = unknown> {
  /** A `redis://` or `rediss://` URL. */
  redis: string;
  /** The worker takes the shards of runs that give the same version. */
  version: string;
  /** Builds the pipeline that a run is running, from that run's `args`. No code ever comes from the run. */
  job(args: Args): Job | Promise<Job>;
  /** Is told how each shard went. */
  onShard?(outcome: ShardOutcome): void;
  /** Is told when Redis goes away, comes back or gives an error. */
  onNotice?(message: string): void;
}

/** A worker that is taking shards. */
export interface RunningWorker {
  /** The address of Redis, without its password. */
  redis: string;
  connected(): boolean;
  /** Finishes the shard in hand, and stops. */
  close(): Promise<void>;
}

/** Runs shards, one at a time, with a runner for each recent run. */
class Bench<Args> {
  private readonly runners = new Map<string, ShardRunner>();

  constructor(private readonly build: WorkerOptions<Args>["job"]) {}

  private async open({ args, plan: wanted }: Task): Promise<ShardRunner> {
    const { plan } = await this.build(args as Args);
    if (planFingerprint(plan, undefined) === wanted) return new ShardRunner(plan);
    throw new IntakeError(
      "schema_differs",
      "Its schema or pipeline differs from the run's. Restart it with the same code.",
    );
  }

  async run({ parts: location, shard }: Ticket): Promise<ShardResult> {
    const parts = new Parts(location);
    const task = await parts.readTask(shard);
    if (!task) {
      throw new IntakeError(
        "parts_failed",
        `It finds no task in ${location}. Either the run has ended, or that place is not shared: give \`parts\` one that is.`,
      );
    }
    const runner = this.runners.get(location) ?? (await this.open(task));
    // A runner that throws is not kept, so the next attempt starts afresh.
    this.runners.delete(location);
    const result = await runner.run(task.shard);
    this.runners.set(location, runner);
    for (const old of [...this.runners.keys()].slice(0, -OPEN_RUNS)) this.runners.delete(old);
    if (result.failure && READ_FAULTS.has(result.failure.code))
      throw new IntakeError(result.failure.code, result.failure.message);
    await parts.writeResult(shard, result);
    return result;
  }
}

/** Starts taking shards from Redis. It uses one core, so start one for each. */
export async function startWorker<Args>(options: WorkerOptions<Args>): Promise<RunningWorker> {
  const { onShard, onNotice } = options;
  const connection = await connect(options.redis);
  const { bullmq, client, name } = connection;
  const worker = `${process.pid} on ${hostname()}`;
  const presence = { id: randomName(), queue: queueFor(options.version) };
  const connected = (): boolean => client.status === "ready";
  const bench = new Bench(options.job);

  const keeper = keepAlive({ redis: options.redis, presence, lockMs: STALLING.lockDuration }, (error) =>
    onNotice?.(`A slow shard may now be taken for lost: ${messageOf(error)}`),
  );

  const perform = async ({ data, id = "" }: { data: Ticket; id?: string }, token = ""): Promise<void> => {
    keeper.hold({ job: id, token });
    const started = performance.now();
    const which = () => ({
      run: new Parts(data.parts).run,
      shard: data.shard,
      seconds: Math.round(performance.now() - started) / 1000,
    });
    try {
      const { counts } = await bench.run(data);
      onShard?.({ ...which(), counts });
    } catch (error) {
      onShard?.({ ...which(), error });
      throw new Error(failureText(error, worker));
    } finally {
      keeper.hold(undefined);
    }
  };
  const taker = new bullmq.Worker<Ticket>(presence.queue, perform, { connection: client, prefix: PREFIX, ...STALLING });

  // An outage is one notice, and not one for each attempt to reconnect.
  let last = "";
  const notice = (message: string): void => {
    if (message !== last) onNotice?.(message);
    last = message;
  };
  const fault = (error: unknown): void =>
    notice(connected() ? `Redis: ${messageOf(error)}` : `Redis at ${name} does not answer. Trying again.`);
  const beat = (): Promise<void> | undefined => (connected() ? sign(client, presence).catch(fault) : undefined);
  taker.on("error", fault);
  client.on("ready", () => {
    notice(`Redis at ${name} is back.`);
    beat();
  });
  const heartbeat = setInterval(beat, SIGN_EVERY_MS);
  await beat();

  return {
    redis: name,
    connected,
    async close() {
      await taker.close(!connected());
      await keeper.stop();
      clearInterval(heartbeat);
      signOff(client, presence).catch(() => {});
      await disconnect(connection);
    },
  };
}
