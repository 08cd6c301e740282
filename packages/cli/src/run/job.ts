import { toFile } from "@intake/connectors";
import { type Job, pipeline, type RawRecord, type Sink, type Table } from "@intake/core";
import { sourceOf } from "../flags/reading.js";
import { loadTable } from "../schema/load.js";
import type { RunFlags, WritingFlags } from "./flags.js";

export function sinkOf({ output = "-", format, formulaGuard, table, mode }: WritingFlags): Sink<object> {
  return toFile(output === "-" ? process.stdout : output, { format, guardFormulas: formulaGuard, table, mode });
}

/** The pipeline that `intake run` runs. Each worker builds the same one from the same arguments. */
export async function jobOf(files: readonly string[], flags: RunFlags, table?: Table<RawRecord>): Promise<Job> {
  const { dateOrder, decimal } = flags;
  return pipeline(sourceOf(files, flags))
    .validate(table ?? (await loadTable(flags)), { dateOrder, decimal })
    .to(sinkOf(flags));
}
