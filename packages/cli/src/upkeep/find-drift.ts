import { type Check, checkDrift } from "@intake/codegen/drift";
import type { RunOptions, Table } from "@intake/core";
import { sourceOf } from "../flags/reading.js";
import type { ProfilingFlags } from "../infer/flags.js";
import { profileOptionsOf } from "../infer/profile-files.js";
import { interruption } from "../terminal/exit.js";
import { progressBar } from "../terminal/progress.js";

/** Checks the files of a command line, with a progress bar. */
export function findDrift(
  files: readonly string[],
  table: Table<unknown>,
  flags: ProfilingFlags,
  compareWith?: RunOptions["compareWith"],
): Promise<Check> {
  const bar = progressBar();
  const options = { ...profileOptionsOf(flags), compareWith, signal: interruption(), onProgress: bar.update };
  return checkDrift(sourceOf(files, flags), table, options).finally(bar.clear);
}
