import type { Plan } from "../run/plan.js";
import { ShardRunner } from "./runner.js";
import type { Shard, ShardPool, ShardResult } from "./shard.js";
import { type Performer, Threads, type WorkerSetup } from "./threads.js";

export const SHARD_BYTES = 1024 * 1024;

/** `transfer` takes spare buffers to the thread, and brings the parts' buffers back. */
type Task = { shard: Shard; transfer: ArrayBuffer[] };
type Done = { result: ShardResult; transfer: ArrayBuffer[] };

const buffersOf = ({ parts, entries }: ShardResult): ArrayBuffer[] =>
  [...parts.map(({ bytes }) => bytes), ...(Array.isArray(entries) ? [] : [entries])]
    .filter((bytes) => bytes.length > 0)
    .map((bytes) => bytes.buffer as ArrayBuffer);

/** What a worker's module gives, to run the shards of a plan. */
export function shardPerformer(plan: Plan): Performer<Task, Done> {
  const runner = new ShardRunner(plan);
  return async ({ shard, transfer }) => {
    // Spares that the last shard could not use are too small for the next as well.
    if (transfer.length > 0) runner.spares.splice(0, runner.spares.length, ...transfer);
    const result = await runner.run(shard);
    return { result, transfer: buffersOf(result) };
  };
}

/** Runs shards on this machine's cores. The workers start loading at once. */
export class ThreadPool implements ShardPool {
  readonly capacity: number;
  private readonly threads: Threads<Task, Done>;
  private readonly spares: ArrayBuffer[][] = [];

  constructor(
    setup: WorkerSetup,
    count: number,
    readonly shardBytes: number = SHARD_BYTES,
  ) {
    this.threads = new Threads(setup, count);
    this.capacity = 3 * count;
  }

  /** Lets the main thread run shards too. */
  join(plan: Plan): this {
    this.threads.join(shardPerformer(plan));
    return this;
  }

  async run(shard: Shard): Promise<ShardResult> {
    return (await this.threads.run({ shard, transfer: this.spares.pop() ?? [] }, !!shard.start)).result;
  }

  release(result: ShardResult): void {
    if (this.spares.length < this.capacity) this.spares.push(buffersOf(result));
  }

  close(): Promise<void> {
    return this.threads.close();
  }
}
