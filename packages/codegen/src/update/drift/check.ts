import {
  type Answers,
  IntakeError,
  type Progress,
  pipeline,
  type RunOptions,
  type Source,
  type Table,
  toNowhere,
} from "@intake/core";
import { specOf, wantOf } from "@intake/core/binding";
import { readBatches } from "@intake/core/reading";
import { profile } from "@intake/profiler";
import type { z } from "zod";
import { explain } from "./explain.js";
import { Relay } from "./relay.js";
import { TableWatch } from "./table-watch.js";
import type { Check } from "./types.js";

/** Options for `checkDrift`. */
export interface CheckOptions {
  /** As for `validate`: they settle what the files leave open. */
  dateOrder?: "dmy" | "mdy" | "ymd";
  decimal?: "." | ",";
  /** As for `profile`: the most bytes that its counts may take. */
  maxMemory?: number;
  /** As for `run`: the record of loads that `expect.change` is held against. Nothing is added to it. */
  compareWith?: RunOptions["compareWith"];
  signal?: AbortSignal;
  onProgress?(progress: Pick<Progress, "read" | "bytes" | "size">): void;
}

/** A real run that keeps nothing, so that the verdict is the very one that `run` would reach. */
async function trialRun(source: Source, table: Table<unknown>, answers: Answers, options: RunOptions) {
  try {
    return {
      report: await pipeline(source)
        .validate(table, answers)
        .to(toNowhere())
        .run({ ...options, quarantine: toNowhere() }),
    };
  } catch (error) {
    if (!(error instanceof IntakeError) || !error.report) throw error;
    return { report: error.report, failure: { code: error.code, message: error.message } };
  }
}

/** Validates a Source without writing anything, and explains how it differs from a Table. It reads the Source once. */
export async function checkDrift(
  source: Source,
  table: Table<unknown> | z.ZodType,
  { dateOrder, decimal, maxMemory, onProgress, compareWith, ...options }: CheckOptions = {},
): Promise<Check> {
  const spec = specOf(table);
  const answers = { dateOrder, decimal };
  const done = new AbortController();
  const signal = AbortSignal.any([done.signal, options.signal ?? done.signal]);
  const run = new Relay((batches) => trialRun(batches, table as Table<unknown>, answers, { signal, compareWith }));
  const profiler = new Relay((batches) => profile(batches, { dateOrder, decimal, maxMemory, signal }));
  const watch = new TableWatch(spec, answers);
  try {
    let read = 0;
    for await (const records of readBatches(source, { ...wantOf(spec, answers), signal })) {
      // The run goes first, because it judges a file's head only if no one has settled it yet.
      await run.hand(records);
      watch.see(records);
      await profiler.hand(records);
      read += records.length;
      onProgress?.({ read, bytes: records.end.byte, size: records.size });
    }
    const [outcome, profiled] = [await run.finish(), await profiler.finish()];
    const { drift, notes } = explain(watch, profiled);
    const ok = drift.length === 0 && outcome.report.rejected === 0 && !outcome.failure;
    return { ok, drift, notes, ...outcome, profile: profiled };
  } catch (cause) {
    throw signal.aborted ? new IntakeError("aborted", "The check was stopped.", { cause }) : cause;
  } finally {
    done.abort();
  }
}
