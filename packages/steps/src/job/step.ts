import { type Duration, IntakeError, type Job, type Report, type RunOptions } from "@intake/core";
import { fingerprint, planFingerprint } from "@intake/core/node";
import { milliseconds } from "@intake/core/waiting";
import { quote } from "@intake/core/wording";
import type { z } from "zod";

/** What a step is told of its run. */
export interface StepContext<Input = unknown> {
  /** The job's input, as its schema gave it. A resumed run has the same. */
  input: Input;
  /** Fires at the step's timeout, and when the job is stopped. Hand it to `fetch` and the like. */
  signal: AbortSignal;
  /** From 1. */
  attempt: number;
  /** The id of this run, as in the logs. */
  run: string;
  /** Adds a line to the logs. */
  log(message: string): void;
}

/** What a step does: a function of the last step's output, or a pipeline. A pipeline that the function returns is run. */
export type Work<Last, Input, Result = unknown> = ((last: Last, context: StepContext<Input>) => Result) | Job;

/** What the next step is given, for what a function returns. */
export type OutputOf<Result> = Result extends Job ? Report : Result;

type PipelineOptions = Omit<RunOptions, "signal" | "quarantine" | "maxInvalid">;

/** Options for one step. */
export interface StepOptions<Last = unknown, Input = unknown> {
  /**
   * The longest that one attempt may take: milliseconds, or such as `"30s"` or `"10m"`. There is no limit by default.
   */
  timeout?: Duration;
  /** Attempts after the first. None by default. */
  retries?: number;
  /** The wait before the first retry, 1 s by default. It doubles each time, and up to half is taken off at random. */
  delay?: Duration;
  /** The longest wait: 30 s by default, or `delay` if that is longer. */
  maxDelay?: Duration;
  /** For a pipeline: where its rejected records go. It can be a function of the last step's output. */
  quarantine?:
    | RunOptions["quarantine"]
    | ((last: Last, context: StepContext<Input>) => NonNullable<RunOptions["quarantine"]>);
  /** For a pipeline: the step fails past this many rejected records, or this share of them. */
  maxInvalid?: RunOptions["maxInvalid"];
  /** For a pipeline: the other options of its `run`, such as `threads`. */
  pipeline?: PipelineOptions;
}

/** A step, with its options checked. */
export interface Step {
  name: string;
  work: Work<unknown, unknown>;
  options: StepOptions;
  /** A hash of the work's text. */
  code: string;
  timeoutMs: number | undefined;
  backOff: { retries: number; delayMs: number; maxDelayMs: number };
}

/** Steps that are given the same input. With a `limit` they run in parallel, and their outputs make one object. */
export interface Group {
  steps: readonly Step[];
  limit?: number;
}

/** A whole job, as a description. */
export interface Outline {
  name: string;
  input: z.ZodType | undefined;
  groups: readonly Group[];
}

/** Node's timers fire at once for anything longer. */
const LONGEST_WAIT_MS = 2 ** 31 - 1;
const NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_.: -]{0,59}$/u;

export const invalidJob = (message: string): IntakeError => new IntakeError("invalid_job", message);
export const stepsOf = ({ groups }: Outline): Step[] => groups.flatMap(({ steps }) => steps);

/** Holds for a pipeline from any copy of core. */
export function isPipeline(value: unknown): value is Job {
  return typeof (value as Job | undefined)?.run === "function" && !!(value as Job).plan;
}

/** Names become folders, labels and words on a command line. */
export function checkName(name: string, of: "job" | "step"): void {
  if (typeof name === "string" && NAME.test(name)) return;
  throw invalidJob(
    `${quote(name)} cannot name a ${of}. Use up to 60 letters, digits, spaces and _ . : -, starting with a letter or digit.`,
  );
}

function wait(duration: Duration): number {
  return Math.min(LONGEST_WAIT_MS, duration === 0 ? 0 : milliseconds(duration));
}

export function defineStep(name: string, work: unknown, options: StepOptions): Step {
  checkName(name, "step");
  if (typeof work !== "function" && !isPipeline(work))
    throw invalidJob(`The step "${name}" must be a function, or a pipeline that ends in to() or route().`);
  const { timeout, retries = 0, delay = "1s", maxDelay } = options;
  if (!Number.isInteger(retries) || retries < 0)
    throw invalidJob(`The step "${name}" has retries: ${quote(retries)}. Give a whole number, 0 or more.`);
  const delayMs = wait(delay);
  return {
    name,
    work: work as Step["work"],
    options,
    code: isPipeline(work) ? planFingerprint(work.plan, undefined) : fingerprint(work),
    timeoutMs: timeout === undefined ? undefined : wait(milliseconds(timeout)),
    backOff: { retries, delayMs, maxDelayMs: maxDelay === undefined ? Math.max(30_000, delayMs) : wait(maxDelay) },
  };
}
