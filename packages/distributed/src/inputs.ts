import type { ByteSource } from "@intake/core";
import { filesOf } from "@intake/core/reading";
import { type Plan, type Shard, startsOf } from "@intake/core/shards";

/** Each shard opens its file anew, so only the run can see that the file was replaced between two of them. */
export class Inputs {
  private readonly files: (ByteSource | undefined)[];

  constructor({ flow }: Plan) {
    this.files = startsOf(flow).flatMap(({ source }) => filesOf(source).map(({ bytes }) => bytes));
  }

  /** The driver watches a local file itself. */
  async checkUnchanged({ file, size }: Shard, signal: AbortSignal): Promise<void> {
    const bytes = this.files[file];
    if (!bytes) return;
    // An object in a bucket is pinned to the version that the run first read, and throws if it is now another.
    for await (const _ of (await bytes.open({ start: size - 1, signal })).chunks);
  }
}
