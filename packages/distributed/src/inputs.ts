import { statSync } from "node:fs";
import { type ByteSource, filesOf, inputChanged, intakesOf, type Plan, type Shard } from "@intake/core/engine";

function stampOf({ path }: ByteSource): string | undefined {
  const stats = path === undefined ? undefined : statSync(path, { throwIfNoEntry: false });
  return stats && `${stats.size} ${stats.mtimeMs}`;
}

/** Each shard opens its file anew, so only the run can see that the file was replaced between two of them. */
export class Inputs {
  private readonly files: (ByteSource | undefined)[];
  private readonly stamps = new Map<number, string | undefined>();

  constructor({ flow }: Plan) {
    this.files = intakesOf(flow).flatMap(({ source }) => filesOf(source).map(({ bytes }) => bytes));
  }

  /** Remembers how a file was at its first shard. */
  note({ file }: Shard): void {
    const bytes = this.files[file];
    if (bytes && !this.stamps.has(file)) this.stamps.set(file, stampOf(bytes));
  }

  async checkUnchanged({ file, size }: Shard, signal: AbortSignal): Promise<void> {
    const bytes = this.files[file];
    if (!bytes) return;
    if (stampOf(bytes) !== this.stamps.get(file)) throw inputChanged(bytes.name);
    // An object in a bucket is pinned to the version that the run first read, and throws if it is now another.
    for await (const _ of (await bytes.open({ start: size - 1, signal })).chunks);
  }
}
