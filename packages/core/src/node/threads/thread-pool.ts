import type { Plan } from "../../run/plan.js";
import { type Allocate, ShardRunner } from "../../shard/runner.js";
import type { Shard, ShardPool, ShardResult } from "../../shard/shard.js";
import { type Performer, Threads, type WorkerSetup } from "./threads.js";

export const SHARD_BYTES = 2 * 1024 * 1024;

/** `spares` are the buffers of a result that has been merged. Reusing them spares the system mapping new pages. */
type Task = { shard: Shard; spares: ArrayBufferLike[] };

const buffersOf = ({ parts, entries }: ShardResult): ArrayBufferLike[] =>
  [...parts.map(({ bytes }) => bytes), ...(Array.isArray(entries) ? [] : [entries])]
    .filter((bytes) => bytes.length > 0)
    .map((bytes) => bytes.buffer);

/** What a worker's module gives, to run the shards of a plan. */
export function shardPerformer(plan: Plan): Performer<Task, ShardResult> {
  let spares: ArrayBufferLike[] = [];
  // Shared, because V8 counts a buffer that is moved between threads as newly made, and collects all of its garbage.
  const allocate: Allocate = (size) => {
    const fitting = spares.findIndex((spare) => spare.byteLength >= size);
    return fitting < 0 ? new SharedArrayBuffer(2 * size) : spares.splice(fitting, 1)[0];
  };
  const runner = new ShardRunner(plan, undefined, allocate);
  return (task) => {
    spares = task.spares.sort((a, b) => a.byteLength - b.byteLength);
    return runner.run(task.shard);
  };
}

/** Runs shards on this machine's cores. The workers start loading at once. */
export class ThreadPool implements ShardPool {
  readonly capacity: number;
  private readonly threads: Threads<Task, ShardResult>;
  private readonly spares: ArrayBufferLike[][] = [];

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

  run(shard: Shard): Promise<ShardResult> {
    return this.threads.run({ shard, spares: this.spares.pop() ?? [] }, !!shard.start);
  }

  release(result: ShardResult): void {
    if (this.spares.length < this.capacity) this.spares.push(buffersOf(result));
  }

  close(): Promise<void> {
    return this.threads.close();
  }
}
