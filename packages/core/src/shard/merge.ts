import { TAIL_BYTES } from "../csv/records.js";
import { shiftLines } from "../quarantine/encoders.js";
import { IntakeError } from "../rejection/error.js";
import type { Delegate, Driver } from "../run/driver.js";
import type { Bookmark } from "../run/host.js";
import type { OpenOutput } from "../run/outputs.js";
import { isShardable } from "../run/plan.js";
import { ByteBuilder } from "../sink/byte-builder.js";
import type { Position } from "../source/source.js";
import { unlessAborted } from "../stage/waiting.js";
import { mergeInOrder } from "./in-order.js";
import { type Shard, type ShardPool, type ShardResult, SWOLLEN } from "./shard.js";

/** Cuts the bytes from `from` on into stretches. The last holds the file's whole tail, where a footer may be. */
export function* planShards(from: number, size: number, shardBytes: number): Generator<{ from: number; end: number }> {
  for (let at = from; at < size; ) {
    const end = at + shardBytes + TAIL_BYTES < size ? at + shardBytes : size;
    yield { from: at, end };
    at = end;
  }
}

/** Folds the results of one file's shards into the run, in order, so that it comes out as if read in one go. */
class Merge {
  /** All before it has been merged. */
  position: Position;
  /** A shard was too much to hold, so nothing more is merged. */
  gaveUp = false;
  private readonly outputs: OpenOutput[];
  private readonly shifted = new ByteBuilder();

  constructor(
    private readonly driver: Driver,
    private readonly pool: ShardPool,
    private readonly bookmark: Bookmark,
    private readonly size: number,
    private readonly signal: AbortSignal,
  ) {
    this.position = bookmark.position;
    this.outputs = driver.opened.outputs.opened.filter(({ quarantine }) => !quarantine);
  }

  private states(): unknown[] {
    return this.outputs.map(({ writer }) => writer.file?.mark().state ?? null);
  }

  shard(stretch: { from: number; end: number }): Shard {
    const { file, layout } = this.bookmark;
    const now = this.driver.opened.context.now.toISOString();
    const start = stretch.from === this.position.byte ? this.position : undefined;
    return {
      file,
      layout,
      size: this.size,
      ...stretch,
      start,
      now,
      feed: this.driver.feed,
      states: this.states(),
      encodeEntries: !!encodedQuarantine(this.driver),
    };
  }

  private rerun(shard: Shard, stale: ShardResult, clashes?: Shard["clashes"]): Promise<ShardResult> {
    this.pool.release?.(stale);
    return unlessAborted(
      this.pool.run({ ...shard, start: this.position, states: this.states(), clashes }, this.signal),
      this.signal,
    );
  }

  /** Whether a result is what the shard would give if it were run now, knowing where and how it starts. */
  private stands(shard: Shard, { start, failure, parts }: ShardResult): boolean {
    const states = this.states();
    const sameState = (part: ShardResult["parts"][number], i: number): boolean =>
      part.bytes.length === 0 || JSON.stringify(shard.states[i]) === JSON.stringify(states[i]);
    return start.byte === this.position.byte && (!failure || !!shard.start) && parts.every(sameState);
  }

  private judge({ claims, start }: ShardResult): NonNullable<Shard["clashes"]> {
    const shift = this.position.line - start.line;
    const clashes: NonNullable<Shard["clashes"]> = [];
    for (const [i, keys] of claims.keys.entries()) {
      const clash = this.driver.keys.claim(keys, this.bookmark.layout.source, claims.lines[i] + shift);
      if (clash) clashes.push([claims.lines[i] + shift, clash]);
    }
    return clashes;
  }

  private async quarantine(entries: ShardResult["entries"], shift: number): Promise<void> {
    if (Array.isArray(entries)) {
      for (const entry of entries) entry._line += shift;
      return this.driver.quarantine(entries);
    }
    const { sink, writer } = encodedQuarantine(this.driver) as OpenOutput;
    shiftLines(entries, shift, this.shifted);
    await this.driver.opened.outputs.attempt(sink, () => writer.file?.append(this.shifted.take(), undefined));
  }

  async add(shard: Shard, first: ShardResult): Promise<void> {
    // One record can be longer than a shard.
    if (this.gaveUp || this.position.byte >= shard.end) return this.pool.release?.(first);
    let result = this.stands(shard, first) ? first : await this.rerun(shard, first);
    this.gaveUp = result.failure?.code === SWOLLEN;
    if (this.gaveUp) return this.pool.release?.(result);
    const clashes = this.judge(result);
    if (clashes.length > 0) result = await this.rerun(shard, result, clashes);

    const { tally, context, outputs } = this.driver.opened;
    const shift = this.position.line - result.start.line;
    tally.add(result.counts, shift);
    context.votes.add(result.ballots);
    await this.quarantine(result.entries, shift);
    if (result.failure) throw new IntakeError(result.failure.code, result.failure.message);
    for (const [i, { bytes, state }] of result.parts.entries()) {
      const { sink, writer } = this.outputs[i];
      if (bytes.length > 0) await outputs.attempt(sink, () => writer.file?.append(bytes, state ?? undefined));
    }
    this.pool.release?.(result);
    this.position = { byte: result.end.byte, line: result.end.line + shift };
    this.driver.advance({ ...this.bookmark, position: this.position }, this.size);
  }
}

/** Hands the rest of each large file to a pool. A plan that cannot be cut, or a small file, is left to the driver. */
export function inShards(pool: ShardPool): Delegate {
  return async (driver, bookmark, size) => {
    if (!isShardable(driver.opened.plan) || size - bookmark.position.byte <= pool.shardBytes) return bookmark.position;
    const { signal } = driver.opened.context;
    const merge = new Merge(driver, pool, bookmark, size, signal);
    await mergeInOrder(planShards(bookmark.position.byte, size, pool.shardBytes), {
      enough: () => merge.gaveUp,
      capacity: () => Math.max(1, pool.capacity),
      prepare: (stretch) => merge.shard(stretch),
      run: (shard) => pool.run(shard, signal),
      merge: async (shard, result) => merge.add(shard, await unlessAborted(result, signal)),
    });
    return merge.gaveUp ? merge.position : undefined;
  };
}

/** The quarantine, if entries can go into it as the bytes that a shard made, with nobody needing to see them. */
function encodedQuarantine({ options, opened }: Driver): OpenOutput | undefined {
  return options.onRejected ? undefined : opened.outputs.opened.find((it) => it.writer.file?.holdsEntries);
}
