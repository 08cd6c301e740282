import type { KeepsFailures } from "../../load/failure.js";
import { mergeFeeds } from "../../load/feed.js";
import { asIntakeError, type IntakeError, messageOf } from "../../rejection/error.js";
import type { Report } from "../../rejection/report.js";
import type { RunHook } from "../../run/host.js";
import type { OpenPlan, RunFile } from "../../run/open-plan.js";
import type { DriverOptions } from "../../run/options.js";
import { jobsOf, type Plan, sinksOf, startsOf } from "../../run/plan.js";
import type { Sink } from "../../sink/sink.js";
import { filesOf, type Source } from "../../source/source.js";

/** How long a note may wait for its database. Whoever has stopped a run wants it to end soon. */
const PATIENCE_MS = { failed: 10_000, stopped: 2000 };

/** Adds a failure to the table of failures of a Sink that has one. It never throws, and gives the reason where it could not. */
export async function addFailure(
  sink: Sink<never> & Partial<KeepsFailures>,
  failure: Parameters<KeepsFailures["addFailure"]>[0],
): Promise<string | undefined> {
  try {
    await sink.addFailure?.(failure, PATIENCE_MS[failure.code === "aborted" ? "stopped" : "failed"]);
    return undefined;
  } catch (error) {
    return `This failure is not on record in ${sink.name}, so \`intake status\` will not show it: ${messageOf(error)}`;
  }
}

/** Follows a run, to say whose it was and which file was being read if it fails. */
class FailureWatch implements RunHook {
  private readonly began = new Date();
  private run: OpenPlan | undefined;
  private reading: RunFile | undefined;

  async begin(run: OpenPlan): Promise<void> {
    this.run = run;
  }

  async beforeFile(_run: OpenPlan, _source: Source, file: RunFile): Promise<void> {
    this.reading = file;
  }

  async afterSource(): Promise<void> {
    this.reading = undefined;
  }

  async note(plan: Plan, { scope: given }: DriverOptions, { code, report }: IntakeError): Promise<void> {
    const time = report?.time ?? this.began.toISOString();
    const blamed = this.reading?.input?.name ?? report?.unmet?.[0].source;
    const noted = new Set<Sink<never>>();
    // An open plan knows the scope that a quarantine remembers.
    for (const job of jobsOf(this.run?.plan ?? plan)) {
      const starts = startsOf(job.flow);
      const [{ feed, table }] = starts;
      const { scope } = feed ?? mergeFeeds({ scope: table?.options.scope }, { scope: given });
      const [only, ...others] = starts.flatMap(({ source }) => filesOf(source));
      const file = blamed ?? (others.length === 0 ? only?.bytes?.name : undefined) ?? null;
      for (const sink of sinksOf(job)) {
        const message = noted.has(sink) ? undefined : await addFailure(sink, { time, scope, file, code });
        noted.add(sink);
        if (message) report?.warnings.push({ code: "no_history", count: 1, examples: [{ message }] });
      }
    }
  }
}

const watches = new WeakMap<DriverOptions, FailureWatch>();

/** The hooks that `notingFailure` needs in the run that it has given these options. */
export const failureHooks = (options: DriverOptions): RunHook[] => [watches.get(options) ?? []].flat();

/** Does a run. If it fails, its databases are told so once it has rolled back, and its own error is thrown whatever they answer. */
export async function notingFailure(
  plan: Plan,
  given: DriverOptions,
  run: (options: DriverOptions) => Promise<Report>,
): Promise<Report> {
  if (given.dryRun || given.history === false) return run(given);
  const [options, watch] = [{ ...given }, new FailureWatch()];
  watches.set(options, watch);
  try {
    return await run(options);
  } catch (error) {
    await watch.note(plan, options, asIntakeError(error)).catch(() => {});
    throw error;
  }
}
