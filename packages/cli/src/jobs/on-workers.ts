import path from "node:path";
import type { Duration, Job, Report, RunOptions } from "@intake/core";
import { isBucket, runOnWorkers } from "@intake/distributed";
import { sourceOf } from "../flags/reading.js";
import type { RunFlags } from "../run/flags.js";
import { isLocalFile } from "../run/paths.js";
import { say } from "../terminal/say.js";
import { loadVersioned } from "./schema-version.js";

export interface WorkerFlags {
  redis?: string;
  parts?: string;
  wait?: Duration;
  shardBytes?: number;
}

/** What a worker builds a run's pipeline from. */
export interface RunArgs {
  files: string[];
  flags: RunFlags;
}

/** Each file by itself and by its full path, since a worker has another working folder, and a glob may match more by then. */
function pinned(files: readonly string[], flags: RunFlags): string[] {
  return files.flatMap((file) => {
    const { paths = [] } = sourceOf([file], flags);
    return paths.length > 0 ? paths.map((it) => path.resolve(it)) : [file];
  });
}

function besideOutput(output: string | undefined): string {
  if (output !== undefined && isBucket(output)) return output.replace(/\/[^/]*$/, "");
  return isLocalFile(output) ? path.dirname(output) : ".";
}

/** `intake run --redis`. */
export async function onWorkers(
  job: Job,
  files: readonly string[],
  { redis, parts, wait, shardBytes, ...flags }: RunFlags & WorkerFlags & { redis: string },
  options: RunOptions | undefined,
): Promise<Report> {
  return runOnWorkers(job, {
    ...options,
    redis,
    wait,
    shardBytes,
    version: (await loadVersioned(flags)).version,
    parts: parts ?? besideOutput(flags.output),
    args: { files: pinned(files, flags), flags } satisfies RunArgs,
    onNotice(message) {
      if (process.stderr.isTTY) process.stderr.write("\r\x1b[2K");
      say(message, "yellow");
    },
  });
}
