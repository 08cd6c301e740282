import { shardProfiler } from "@intake/profiler";
import { loadPlugins } from "../flags/plugins.js";
import { type ReadingFlags, sourceOf } from "../flags/reading.js";

export default async function loadProfiler(args: {
  files: string[];
  flags: ReadingFlags;
}): Promise<ReturnType<typeof shardProfiler>> {
  await loadPlugins(args.flags);
  return shardProfiler(sourceOf(args.files, args.flags));
}
