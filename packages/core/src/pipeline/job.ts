import { hostRun, reported, threadsFor } from "#host";
import { IntakeError } from "../rejection/error.js";
import type { Report } from "../rejection/report.js";
import { type Delegate, runPlan } from "../run/driver.js";
import type { DriverOptions, ThreadOptions } from "../run/options.js";
import { type Plan, startsOf } from "../run/plan.js";
import type { Scope } from "../table/near-miss.js";
import type { KeyOf } from "../table/options.js";

/** Options for `run`. */
export interface RunOptions extends DriverOptions {
  /** Shares large CSV and JSONL files between threads, where every Sink is a CSV or JSON file and there is no `window`. */
  threads?: ThreadOptions;
  /** @internal Runs the shards elsewhere. */
  delegate?: Delegate;
}

/** A pipeline that has its Sinks, and can be run any number of times. */
export class Job<out Row = unknown, Checks extends string = string> {
  /** It is only a type, by which a misspelt `scope` does not compile. */
  declare readonly row?: Row;
  /** So are the codes of its checks. As a method's parameter, they never keep one Job from standing in for another. */
  declare readonly checks?: { code(code: Checks): void };

  /** @internal */
  constructor(readonly plan: Plan) {}

  /** Reads everything, and publishes every Sink once all has gone well. A failure is an IntakeError, with the report so far. */
  run<Own, Scoped extends string = string, Codes extends string = never>(
    this: Job<Own, Codes>,
    options?: Omit<RunOptions, "scope"> & { scope?: Scope<Scoped, KeyOf<Own>> },
  ): Promise<Report<Codes>>;
  async run(given: Omit<RunOptions, "scope"> & { scope?: object } = {}): Promise<Report> {
    const { threads, delegate, ...rest } = given as RunOptions;
    const { plan } = this;
    if (startsOf(plan.flow).length === 0)
      throw new IntakeError("invalid_option", "A route's branch runs with its pipeline, not by itself.");
    return reported(plan, rest, async (options) => {
      const sharing = threadsFor(plan, threads);
      try {
        return await runPlan(plan, options, hostRun(plan, options), sharing?.delegate ?? delegate);
      } finally {
        await sharing?.close();
      }
    });
  }
}

/** Runs jobs one after another as one run, with one report, one quarantine and, in one database, one transaction. */
export function together(first: Job, ...more: Job[]): Job {
  const plans = [first, ...more].map((job) => job?.plan);
  if (plans.some((plan) => !plan?.flow.start))
    throw new IntakeError("invalid_option", "together() takes jobs: pipelines that end in to() or route().");
  return new Job({
    flow: { start: plans.map(({ flow }) => flow), stages: [] },
    destination: { each: plans.map(({ destination }) => destination) },
  });
}
