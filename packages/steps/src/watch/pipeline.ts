import { randomUUID } from "node:crypto";
import { IntakeError, type Job, type Report, type RunOptions } from "@intake/core";
import { countsOf, faultOf, type Happening, type Observer, stopwatch } from "./events.js";

/** Options for `runObserved`, beside those of `run`. */
export interface ObservedRunOptions extends RunOptions {
  /** The pipeline's name in logs and labels. */
  name: string;
  /** Is given the run's events, for logs and metrics. */
  onEvent: Observer;
}

type PipelineHappening = Extract<Happening, { event: `pipeline_${string}` }>;

/** Runs a pipeline and tells its counts as they grow, and once more when it has ended, well or badly. */
export async function runCounted(
  job: Job,
  options: RunOptions,
  tell: (happening: PipelineHappening) => void,
): Promise<Report> {
  let report: Report | undefined;
  try {
    report = await job.run({
      ...options,
      onProgress(progress) {
        tell({ event: "pipeline_progress", records: countsOf(progress) });
        options.onProgress?.(progress);
      },
    });
    return report;
  } catch (error) {
    if (error instanceof IntakeError) report = error.report;
    throw error;
  } finally {
    if (report) tell({ event: "pipeline_ended", records: countsOf(report) });
  }
}

/** Tells the start and the end of a run around its work. */
export async function asRun<Result>(
  tell: (happening: Happening) => void,
  work: () => Promise<Result>,
): Promise<Result> {
  const elapsed = stopwatch();
  tell({ event: "run_started" });
  let result: Result;
  try {
    result = await work();
  } catch (error) {
    tell({ event: "run_failed", duration: elapsed(), error: faultOf(error) });
    throw error;
  }
  tell({ event: "run_finished", duration: elapsed() });
  return result;
}

/** Does what `job.run` does, and gives its events to logs or metrics. */
export function runObserved(job: Job, { name, onEvent, ...options }: ObservedRunOptions): Promise<Report> {
  const run = randomUUID();
  const tell = (happening: Happening): void => onEvent({ job: name, run, ...happening });
  return asRun(tell, () => runCounted(job, options, tell));
}
