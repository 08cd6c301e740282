import { randomUUID } from "node:crypto";
import { IntakeError, type Report } from "@intake/core";
import { forEachLimited, retry } from "@intake/core/waiting";
import { counted } from "@intake/core/wording";
import { STATE_VERSION, type StepRecord, stateFolder } from "../state/manifest.js";
import { Store } from "../state/store.js";
import { pack, unpack } from "../state/value.js";
import { faultOf, type Happening, reasonOf, stopwatch } from "../watch/events.js";
import { asRun } from "../watch/pipeline.js";
import { attemptStep, isFinal } from "./attempt.js";
import { checkKnown, namesBefore, type Start, type StepsOptions, settleStart } from "./start.js";
import { type Group, invalidJob, type Outline, type Step } from "./step.js";

/** What a job gave. */
export interface StepsResult<Output> {
  /** The last step's output. */
  output: Output;
  /** The id of the run, as in the logs. */
  run: string;
  /** The steps that ran a pipeline, in this run or one that it continues. `budgeted` is true where the step had a `maxInvalid`. */
  pipelines: { step: string; report: Report; budgeted: boolean }[];
}

type Stored = Pick<StepRecord, "output" | "pipeline">;

/** These would only come back, after the step's work had been done once more. */
const FINAL_CODES = new Set(["not_storable", "state_not_written", "state_unreadable", "job_busy"]);
const worthRetrying = (error: unknown): boolean =>
  !isFinal(error) && !(error instanceof IntakeError && FINAL_CODES.has(error.code));

/** A signal whose reason is an IntakeError fails the step with it. Any other is a plain stop. */
function stepFailure(step: string, attempts: number, thrown: unknown, signal: AbortSignal): IntakeError {
  const cause = signal.aborted ? signal.reason : thrown;
  const times = attempts > 1 ? ` after ${counted(attempts, "attempt")}` : "";
  const own = cause instanceof IntakeError ? cause : undefined;
  const error =
    signal.aborted && !own
      ? new IntakeError("aborted", `The job was stopped in the step "${step}".`, { cause })
      : new IntakeError(own?.code ?? "step_failed", `The step "${step}" failed${times}: ${reasonOf(cause)}`, { cause });
  return Object.defineProperty(error, "report", { value: own?.report });
}

/** One run of a job. Values pass between steps packed, so each attempt gets what a resumed run would, as its own copy. */
class Run {
  readonly pipelines: StepsResult<unknown>["pipelines"] = [];
  private readonly outputs = new Map<string, string>();

  constructor(
    private readonly outline: Outline,
    private readonly store: Store,
    private readonly start: Start,
    private readonly context: { run: string; signal: AbortSignal; tell(happening: Happening): void },
  ) {}

  /** Runs every group, and gives the last one's output. */
  async all(): Promise<unknown> {
    const { groups, name: job } = this.outline;
    const { input, kept } = this.start;
    const steps = [...kept.values()].map(({ record }) => record);
    await this.store.begin({ version: STATE_VERSION, job, run: this.context.run, input, steps });
    for (const index of groups.keys()) await this.group(index);
    return this.outputOf(groups.at(-1));
  }

  private outputOf(group: Group | undefined): unknown {
    if (!group) return unpack(this.start.input.parsed);
    const named = group.steps.map(({ name }) => [name, unpack(this.outputs.get(name) as string)]);
    return group.limit === undefined ? named[0][1] : Object.fromEntries(named);
  }

  /** A member's failure does not stop the others: what they finish need not be done again. */
  private async group(index: number): Promise<void> {
    const { steps, limit = 1 } = this.outline.groups[index];
    const failures: unknown[] = [];
    await forEachLimited(steps, limit, new AbortController().signal, async (step) => {
      if (this.reuse(step) || (failures.length > 0 && this.context.signal.aborted)) return;
      await this.step(step, index).catch((error) => failures.push(error));
    });
    if (failures.length > 0) throw failures[0];
  }

  private reuse(kept: Step): boolean {
    const { name: step, code } = kept;
    const { record, packed } = this.start.kept.get(step) ?? {};
    if (!record || packed === undefined) return false;
    this.keep(kept, packed, record);
    const finishedAt = record.endedAt ?? record.startedAt;
    this.context.tell({ event: "step_reused", step, finishedAt, codeChanged: record.code !== code });
    return true;
  }

  private keep({ name: step, options }: Step, packed: string, { pipeline }: Stored): void {
    this.outputs.set(step, packed);
    if (pipeline)
      this.pipelines.push({ step, report: unpack(packed) as Report, budgeted: options.maxInvalid !== undefined });
  }

  private async step(step: Step, index: number): Promise<void> {
    const { name, code } = step;
    const { signal } = this.context;
    const now = (): string => new Date().toISOString();
    const after = namesBefore(this.outline, index);
    const record: StepRecord = { name, state: "running", after, code, startedAt: now(), attempts: 0 };
    try {
      signal.throwIfAborted();
      const stored = await retry(
        async (attempt) => {
          record.attempts = attempt;
          await this.store.note({ ...record });
          return this.attempt(step, attempt, this.outputOf(this.outline.groups[index - 1]));
        },
        { ...step.backOff, signal, decide: worthRetrying },
      );
      await this.store.note({ ...record, state: "finished", endedAt: now(), ...stored });
    } catch (cause) {
      const failure = stepFailure(name, record.attempts, cause, signal);
      const error = failure.code === "aborted" ? "The job was stopped." : reasonOf(failure.cause);
      // The step's own failure says more than a failure to note it.
      await this.store.note({ ...record, state: "failed", endedAt: now(), error }).catch(() => {});
      throw failure;
    }
  }

  private async attempt(step: Step, attempt: number, last: unknown): Promise<Stored> {
    const { tell, signal } = this.context;
    const which = { step: step.name, attempt };
    const elapsed = stopwatch();
    tell({ event: "step_started", ...which });
    try {
      const input = unpack(this.start.input.parsed);
      const { output, pipeline } = await attemptStep(step, { ...this.context, attempt, input, last });
      const packed = pack(output, "Its output");
      const stored = { output: await this.store.writeOutput(packed), pipeline };
      this.keep(step, packed, stored);
      tell({ event: "step_finished", ...which, duration: elapsed() });
      return stored;
    } catch (error) {
      const retrying = attempt <= step.backOff.retries && !signal.aborted && worthRetrying(error);
      tell({ event: "step_failed", ...which, duration: elapsed(), error: faultOf(error), retrying });
      throw error;
    }
  }
}

export async function runSteps(outline: Outline, options: StepsOptions): Promise<StepsResult<unknown>> {
  if (outline.groups.length === 0) throw invalidJob(`The job "${outline.name}" has no steps. Add one with .step().`);
  if (options.retry !== undefined) checkKnown(outline, options.retry);
  const { signal = new AbortController().signal, onEvent } = options;
  const id = randomUUID();
  const tell = (happening: Happening): void => onEvent?.({ job: outline.name, run: id, ...happening });
  return asRun(tell, async () => {
    const store = new Store(stateFolder(outline.name, options.state));
    try {
      const run = new Run(outline, store, await settleStart(outline, store, options), { run: id, signal, tell });
      return { output: await run.all(), run: id, pipelines: run.pipelines };
    } finally {
      store.release();
    }
  });
}
