import { IntakeError } from "@intake/core";
import { unlessAborted } from "@intake/core/waiting";
import type { Happening } from "../watch/events.js";
import { runCounted } from "../watch/pipeline.js";
import { isPipeline, type Step, type StepContext } from "./step.js";

/** How long stopped work gets to tidy up, so that the next attempt does not meet it. */
const GRACE_MS = 2000;

/** A failure that another attempt cannot mend. Any error whose `final` is true counts the same. */
export class FinalError extends Error {
  override readonly name = "FinalError";
  readonly final = true;
}

export function isFinal(error: unknown): boolean {
  return (error as { final?: unknown } | undefined)?.final === true;
}

/** What one attempt works with. */
export interface Attempt extends Omit<StepContext, "log"> {
  last: unknown;
  tell(happening: Happening): void;
}

/** What a step gave. Where it ran a pipeline, that is the report. */
export interface Outcome {
  output: unknown;
  pipeline?: true;
}

async function perform({ name: step, work, options }: Step, { last, tell, ...rest }: Attempt): Promise<Outcome> {
  const { attempt, signal } = rest;
  const context: StepContext = {
    ...rest,
    log: (note) => tell({ event: "step_note", step, attempt, note: String(note) }),
  };
  const output = typeof work === "function" ? await work(last, context) : work;
  if (!isPipeline(output)) return { output };
  const { quarantine: sink, maxInvalid, pipeline } = options;
  const quarantine = typeof sink === "function" ? sink(last, context) : sink;
  const report = await runCounted(output, { ...pipeline, quarantine, maxInvalid, signal }, (happening) =>
    tell({ ...happening, step, attempt }),
  );
  return { output: report, pipeline: true };
}

async function settledOrOverdue(work: Promise<unknown>): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  const overdue = new Promise((resolve) => {
    timer = setTimeout(resolve, GRACE_MS);
  });
  await Promise.race([work.catch(() => {}), overdue]);
  clearTimeout(timer);
}

/** Runs a step once, within its timeout. Work that ignores its signal is left behind, since it cannot be killed. */
export async function attemptStep(step: Step, attempt: Attempt): Promise<Outcome> {
  const { timeoutMs } = step;
  const clock = new AbortController();
  const timeUp = (ms: number): void =>
    clock.abort(new IntakeError("step_timeout", `It took longer than its timeout of ${ms / 1000} s.`));
  const timer = timeoutMs === undefined ? undefined : setTimeout(timeUp, timeoutMs, timeoutMs);
  const signal = AbortSignal.any([attempt.signal, clock.signal]);
  const work = perform(step, { ...attempt, signal });
  try {
    return await unlessAborted(work, signal);
  } catch (error) {
    if (signal.aborted) await settledOrOverdue(work);
    throw error;
  } finally {
    clearTimeout(timer);
  }
}
