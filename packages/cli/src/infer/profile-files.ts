import type { Source } from "@intake/core";
import { Threads } from "@intake/core/node";
import { type ProfileOptions, type ProfileShard, type ProfileShardResult, shardProfiler } from "@intake/profiler";
import { sourceOf } from "../flags/reading.js";
import { sizeSetting, threadCount } from "../run/threads.js";
import { progressBar } from "../terminal/progress.js";
import type { ProfilingFlags } from "./flags.js";

export function profileOptionsOf({ keys, dateOrder, decimal, maxMemory }: ProfilingFlags): ProfileOptions {
  return { keys, dateOrder, decimal, maxMemory: maxMemory && maxMemory * 1024 * 1024 };
}

/** Profiles the files of a command line, on every core that they can keep busy, behind a progress bar. */
export async function profileFiles<Result>(
  files: readonly string[],
  flags: ProfilingFlags,
  profile: (source: Source, options: ProfileOptions) => Promise<Result>,
): Promise<Result> {
  const source = sourceOf(files, flags);
  const count = threadCount(source.paths ?? [], flags.threads);
  const setup = { module: new URL("./profile-worker.entry.js", import.meta.url).href, args: { files, flags } };
  const threads = count > 1 ? new Threads<ProfileShard, ProfileShardResult>(setup, count) : undefined;
  threads?.join(shardProfiler(source));
  const bar = progressBar();
  try {
    const shardBytes = sizeSetting("INTAKE_SHARD_BYTES");
    return await profile(source, { ...profileOptionsOf(flags), threads, shardBytes, onProgress: bar.update });
  } finally {
    bar.clear();
    await threads?.close();
  }
}
