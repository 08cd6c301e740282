import path from "node:path";
import { deserialize, serialize } from "node:v8";
import { IntakeError } from "@intake/core";
import type { Shard, ShardResult } from "@intake/core/shards";
import { messageOf } from "@intake/core/wording";
import { isBucket, type PartStore, placeAt, RUN_FOLDER_PREFIX } from "./place.js";

/** All that a worker needs to run one shard. It can hold headers and keys, so it stays out of Redis. */
export interface Task {
  /** The fingerprint of the run's pipeline. */
  plan: string;
  /** What the worker builds its own pipeline from. */
  args: unknown;
  shard: Shard;
}

/** One run's tasks and results, by shard number. They are written as threads would pass them, so both give the same. */
export class Parts {
  private readonly place: PartStore;

  constructor(readonly location: string) {
    this.place = placeAt(location);
  }

  /** The parts of a new run, in a folder of their own under `parent`. Nothing is made until `create`. */
  static under(parent: string, run: string): Parts {
    const name = RUN_FOLDER_PREFIX + run;
    if (isBucket(parent)) return new Parts(`${parent.replace(/\/+$/, "")}/${name}`);
    if (/^[a-z][a-z0-9+.-]+:\/\//i.test(parent))
      throw new IntakeError(
        "invalid_option",
        "Parts can be kept in a folder or at an s3:// address, and nowhere else.",
      );
    return new Parts(path.resolve(parent, name));
  }

  /** The id of the run, which its folder is named after. */
  get run(): string {
    return this.location.slice(this.location.lastIndexOf(RUN_FOLDER_PREFIX) + RUN_FOLDER_PREFIX.length);
  }

  private async using<Result>(work: (place: PartStore) => Promise<Result>): Promise<Result> {
    try {
      return await work(this.place);
    } catch (cause) {
      const reason = messageOf(cause).replace(/\.$/, "");
      throw new IntakeError(
        "parts_failed",
        `The parts in ${this.location} cannot be used: ${reason}. Give \`parts\` a place that the run and all workers can read and write.`,
        { cause },
      );
    }
  }

  private read<Value>(name: string): Promise<Value | undefined> {
    return this.using(async (place) => {
      const bytes = await place.get(name);
      return bytes && deserialize(bytes);
    });
  }

  create(): Promise<void> {
    return this.using(async (place) => place.create?.());
  }

  writeTask(shard: number, task: Task): Promise<void> {
    return this.using((place) => place.put(`${shard}.task`, serialize(task)));
  }

  /** Undefined once the run no longer wants the shard, and where the place is not shared. */
  readTask(shard: number): Promise<Task | undefined> {
    return this.read(`${shard}.task`);
  }

  /** A shard that ran twice replaces its own result, and one that is no longer wanted leaves none. */
  async writeResult(shard: number, result: ShardResult): Promise<void> {
    await this.using((place) => place.put(`${shard}.result`, serialize(result)));
    if (!(await this.readTask(shard))) await this.remove(shard);
  }

  readResult(shard: number): Promise<ShardResult | undefined> {
    return this.read(`${shard}.result`);
  }

  /** The task goes first, which `writeResult` relies on. */
  remove(shard: number): Promise<void> {
    return this.using(async (place) => {
      await place.remove(`${shard}.task`);
      await place.remove(`${shard}.result`);
    });
  }

  destroy(): Promise<void> {
    return this.using(async (place) => place.destroy?.());
  }
}
