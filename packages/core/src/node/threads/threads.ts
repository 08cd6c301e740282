import { existsSync } from "node:fs";
import { Worker } from "node:worker_threads";
import { IntakeError, messageOf } from "../../rejection/error.js";

/** Does one task at a time. */
export type Performer<Task, Result> = (task: Task) => Promise<Result>;

/** What a worker posts: first that it is ready, and then the outcome of each task. */
export type WorkerReply<Result> = { ready: true } | { result: Result } | { error: { code: string; message: string } };

/** What a worker is started with. The module's default export is called with `args`, and gives a Performer. */
export interface WorkerSetup {
  module: string;
  args: unknown;
}

interface Waiting<Task, Result> {
  task: Task;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/** A worker holds a second task, so that it never waits for the busy main thread to hand it one. */
const TASKS_PER_WORKER = 2;
/** Rows die young, so a small nursery is enough, and keeps each thread's memory low. */
const YOUNG_GENERATION_MB = 24;

/** The module `NAME.entry.js` beside this code. A user's bundle has none and, as CommonJS, no `import.meta` either. */
export function entryUrl(name: string): URL | undefined {
  try {
    const url = new URL(`./${name}.entry.js`, import.meta.url);
    return existsSync(url) ? url : undefined;
  } catch {
    return undefined;
  }
}

/** Shares tasks between worker threads and the main one, which works while the others are still loading. */
export class Threads<Task, Result> {
  private readonly workers: Worker[] = [];
  private readonly queue: Waiting<Task, Result>[] = [];
  private readonly idle: Performer<Task, Result>[] = [];
  private failure: unknown;

  constructor(
    setup: WorkerSetup,
    readonly count: number,
  ) {
    const entry = entryUrl("worker");
    // With no workers the main thread does it all, to the same result.
    for (let i = 1; entry && i < count; i++) this.spawn(entry, setup);
  }

  /** Lets the main thread take tasks too. */
  join(perform: Performer<Task, Result>): void {
    this.offer(perform);
  }

  private spawn(entry: URL, workerData: WorkerSetup): void {
    const resourceLimits = { maxYoungGenerationSizeMb: YOUNG_GENERATION_MB };
    const worker = new Worker(entry, { workerData, resourceLimits });
    const sent: Omit<Waiting<Task, Result>, "task">[] = [];
    const perform: Performer<Task, Result> = (task) =>
      new Promise((resolve, reject) => {
        sent.push({ resolve, reject });
        worker.postMessage(task);
      });
    const fail = (cause: unknown): void => {
      this.failure ??= new IntakeError("worker_failed", `A worker thread failed: ${messageOf(cause)}`, { cause });
      for (const { reject } of [...sent.splice(0), ...this.queue.splice(0)]) reject(this.failure);
    };
    worker.on("error", fail).on("exit", (code) => fail(`it exited with code ${code}`));
    worker.on("message", (reply: WorkerReply<Result>) => {
      if ("ready" in reply) for (let i = 0; i < TASKS_PER_WORKER; i++) this.offer(perform);
      else if ("result" in reply) sent.shift()?.resolve(reply.result);
      else sent.shift()?.reject(new IntakeError(reply.error.code, reply.error.message));
    });
    this.workers.push(worker);
  }

  private offer(perform: Performer<Task, Result>): void {
    const next = this.queue.shift();
    if (!next) this.idle.push(perform);
    else
      perform(next.task)
        .then(next.resolve, next.reject)
        .finally(() => this.offer(perform));
  }

  /** An urgent task goes before those that wait. */
  run(task: Task, urgent = false): Promise<Result> {
    if (this.failure) return Promise.reject(this.failure);
    return new Promise((resolve, reject) => {
      this.queue[urgent ? "unshift" : "push"]({ task, resolve, reject });
      const perform = this.idle.shift();
      if (perform) this.offer(perform);
    });
  }

  async close(): Promise<void> {
    this.queue.length = 0;
    await Promise.all(this.workers.map((worker) => worker.terminate()));
  }
}
