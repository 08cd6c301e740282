import { shardProfiler } from "@intake/profiler";
import { type ReadingFlags, sourceOf } from "../flags/reading.js";

export default function loadProfiler(args: { files: string[]; flags: ReadingFlags }): ReturnType<typeof shardProfiler> {
  return shardProfiler(sourceOf(args.files, args.flags));
}
