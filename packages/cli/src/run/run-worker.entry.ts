import { shardPerformer } from "@intake/core/node";
import { loadPlugins } from "../flags/plugins.js";
import type { RunFlags } from "./flags.js";
import { jobOf } from "./job.js";

export default async function loadRun({
  files,
  flags,
}: {
  files: string[];
  flags: RunFlags;
}): Promise<ReturnType<typeof shardPerformer>> {
  await loadPlugins(flags);
  return shardPerformer((await jobOf(files, flags)).plan);
}
