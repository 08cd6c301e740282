import type { Job, Report } from "@intake/core";
import { quote } from "@intake/core/wording";
import type { z } from "zod";
import { stateFolder } from "../state/manifest.js";
import { type StepStatus, statusOf } from "../state/status.js";
import { runSteps, type StepsResult } from "./run.js";
import type { StepsOptions } from "./start.js";
import {
  checkName,
  defineStep,
  type Group,
  invalidJob,
  isPipeline,
  type Outline,
  type OutputOf,
  type StepOptions,
  stepsOf,
  type Work,
} from "./step.js";

const BRAND = Symbol.for("intake.steps");

/** Options for `parallel`. The step options hold for each member that has none of its own. */
export interface ParallelOptions<Last = unknown, Input = unknown> extends StepOptions<Last, Input> {
  /** How many of the steps run at once. All of them by default. */
  limit?: number;
}

type Member<Last, Input> = Work<Last, Input> | ({ work: Work<Last, Input> } & StepOptions<Last, Input>);

type MemberOutput<It> = It extends Job
  ? Report
  : It extends (...args: never[]) => infer Result
    ? OutputOf<Awaited<Result>>
    : It extends { work: infer Inner }
      ? MemberOutput<Inner>
      : never;

/** A job of named steps. `Last` is the last one's output, and `Given` what `run` takes. Each method returns a new job. */
export class Steps<Last, Input = unknown, Given = unknown> {
  /** @internal Use `steps`. */
  constructor(private readonly outline: Outline) {
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** The job's name. */
  get name(): string {
    return this.outline.name;
  }

  private with<Next>(group: Group): Steps<Next, Input, Given> {
    const taken = stepsOf(this.outline).find(({ name }) => group.steps.some((step) => step.name === name));
    if (taken) throw invalidJob(`The job "${this.name}" has two steps called "${taken.name}". Rename one.`);
    return new Steps({ ...this.outline, groups: [...this.outline.groups, group] });
  }

  /** Adds a step, which is given the output of the one before it. A pipeline's output is its report. */
  step<Result = Job>(
    name: string,
    work: Work<Last, Input, Result>,
    options: StepOptions<Last, Input> = {},
  ): Steps<OutputOf<Awaited<Result>>, Input, Given> {
    return this.with({ steps: [defineStep(name, work, options as StepOptions)] });
  }

  /** Adds steps that run at the same time, on the same input. The next step is given their outputs by name. */
  parallel<Members extends Record<string, Member<Last, Input>>>(
    members: Members,
    { limit = Number.POSITIVE_INFINITY, ...shared }: ParallelOptions<Last, Input> = {},
  ): Steps<{ [Name in keyof Members]: MemberOutput<Members[Name]> }, Input, Given> {
    if (!(limit >= 1)) throw invalidJob(`parallel() has limit: ${quote(limit)}. Give 1 or more.`);
    const steps = Object.entries(members).map(([name, member]) => {
      const { work, ...own } = typeof member === "function" || isPipeline(member) ? { work: member } : { ...member };
      return defineStep(name, work, { ...shared, ...own } as StepOptions);
    });
    if (steps.length === 0) throw invalidJob("parallel() needs at least one step.");
    return this.with({ steps, limit });
  }

  /** Runs the steps, and stores each one's output. A failure is an IntakeError, with what the step threw as its `cause`. */
  run(options: StepsOptions<Given> = {}): Promise<StepsResult<Last>> {
    return runSteps(this.outline, options) as Promise<StepsResult<Last>>;
  }

  /** Each step's last state and time. */
  list({ state }: Pick<StepsOptions, "state"> = {}): StepStatus[] {
    const names = stepsOf(this.outline).map(({ name }) => name);
    return statusOf(stateFolder(this.name, state), names);
  }
}

/** Starts a job. Its first step is given the job's input, once `input` has checked it. */
export function steps(name: string): Steps<unknown>;
export function steps<Schema extends z.ZodType>(
  name: string,
  options: { input: Schema },
): Steps<z.output<Schema>, z.output<Schema>, z.input<Schema>>;
export function steps(name: string, { input }: { input?: z.ZodType } = {}): Steps<unknown> {
  checkName(name, "job");
  if (input !== undefined && !input._zod) throw invalidJob(`The input of the job "${name}" must be a zod schema.`);
  return new Steps({ name, input, groups: [] });
}

/** Holds for a job from any copy of the package. */
export function isSteps(value: unknown): value is Steps<unknown> {
  return typeof value === "object" && value !== null && BRAND in value;
}
