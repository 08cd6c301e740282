import { IntakeError, type Position, type Source } from "@intake/core";
import { filesOf } from "@intake/core/reading";
import { guessStart, mergeInOrder, planShards, readStretch, type Stretch } from "@intake/core/shards";
import { overflow } from "../tally/column.js";
import { checkMemory, countRecords, emptyFile, type FileTally, mergeFile } from "../tally/file.js";

/** One stretch of one file to count. */
export interface ProfileShard extends Stretch {
  /** The columns that are known to have too many values to count each. */
  overflowed: string[];
  maxMemory?: number;
}

/** Absent where a guessed start led to a failure, which proves nothing. Lines count from `start.line`. */
export interface ProfileShardResult {
  counted?: { start: Position; end: Position; tally: FileTally };
}

/** Threads whose workers each load the same Source, and hand it to `shardProfiler`. */
export interface ProfileThreads {
  count: number;
  /** An `urgent` shard holds the merge up, so it goes before those that wait. */
  run(shard: ProfileShard, urgent?: boolean): Promise<ProfileShardResult>;
}

async function countShard(file: Source, shard: ProfileShard, signal: AbortSignal): Promise<ProfileShardResult> {
  const { layout } = shard;
  if (!file?.bytes) throw new IntakeError("worker_failed", "The worker's Source does not read the profile's files.");
  const start = shard.start ?? { byte: await guessStart(file.bytes, shard.from, layout, signal), line: 1 };
  const tally = emptyFile(layout);
  for (const column of shard.overflowed.map((header) => tally.columns.get(header))) if (column) overflow(column);
  let end = start;
  for await (const records of readStretch(file, shard, start, { signal })) {
    countRecords(tally, records, shard.maxMemory);
    end = records.end;
  }
  return { counted: { start, end, tally } };
}

/** What a worker's module gives, to count the shards of a Source. */
export function shardProfiler(source: Source): (shard: ProfileShard) => Promise<ProfileShardResult> {
  const { signal } = new AbortController();
  return (shard) =>
    countShard(filesOf(source)[shard.file], shard, signal).catch((error) => {
      if (shard.start) throw error;
      return {};
    });
}

export interface Sharing {
  threads: ProfileThreads;
  shardBytes: number;
  /** Told after each shard is merged, and may throw to stop. */
  onMerged(position: Position): void;
}

/** Counts a file from `position` on into `tally`, so that it comes out as if it had been read in one go. */
export async function countInShards(
  tally: FileTally,
  file: Pick<ProfileShard, "file" | "layout" | "size" | "maxMemory">,
  position: Position,
  { threads, shardBytes, onMerged }: Sharing,
): Promise<void> {
  const merge = async (shard: ProfileShard, result: Promise<ProfileShardResult>): Promise<void> => {
    let { counted } = await result;
    // One record can be longer than a shard.
    if (position.byte >= shard.end) return;
    while (counted?.start.byte !== position.byte)
      ({ counted } = await threads.run({ ...shard, start: position }, true));
    const shift = position.line - counted.start.line;
    mergeFile(tally, counted.tally, shift);
    checkMemory(tally.columns.values(), file.layout.source, file.maxMemory);
    position = { byte: counted.end.byte, line: counted.end.line + shift };
    onMerged(position);
  };
  await mergeInOrder(planShards(position.byte, file.size, shardBytes), {
    capacity: () => 3 * threads.count,
    prepare(stretch): ProfileShard {
      const overflowed = [...tally.columns].filter(([, { sketch }]) => sketch).map(([header]) => header);
      return { ...file, ...stretch, overflowed, start: stretch.from === position.byte ? position : undefined };
    },
    run: (shard) => threads.run(shard),
    merge,
  });
}
