import { toFile } from "@intake/connectors";
import { IntakeError, type Job, type RunOptions } from "@intake/core";
import { sinksOf } from "@intake/core/loads";
import { openReport, type Reporter } from "@intake/core/node";
import { asIntakeError, messageOf } from "@intake/core/wording";
import { EXIT, interruption } from "../terminal/exit.js";
import { progressBar } from "../terminal/progress.js";
import { say } from "../terminal/say.js";
import type { RunFlags } from "./flags.js";
import { localHistory } from "./history.js";
import { sayFindings, sayOutcome } from "./outcome.js";
import { isStream, refuseOverlap } from "./paths.js";

const dashAsStdout = (location: string): string => (location === "-" ? "/dev/stdout" : location);

/** The report is a side product: a failure to write it must not hide how the run went. */
const complain = (error: unknown): void => say(`No report: ${messageOf(error)}`, "red");

/** Does a command's work. If that fails before any run has begun, the last run's report must not pass for this one's. */
export async function reportingFailure(
  { report, output, quarantine, history, schema, reportLanguage }: RunFlags,
  inputs: readonly string[],
  work: () => Promise<void>,
): Promise<void> {
  refuseOverlap([report], [...inputs, schema, output, quarantine, history || undefined]);
  try {
    await work();
  } catch (error) {
    const reported = error instanceof IntakeError && error.report;
    if (report && !reported && !isStream(report))
      await (await openReport(report, reportLanguage)).write(asIntakeError(error)).catch(complain);
    throw error;
  }
}

/** What a step gives, or undefined where it needs a Format or Place that the schema module has yet to register. */
export function beforeModules<Result>(step: () => Result): Result | undefined {
  try {
    return step();
  } catch {
    return undefined;
  }
}

async function openReporter({ report: file, reportLanguage }: RunFlags, job: Job): Promise<Reporter> {
  if (!file) return { write: async () => {} };
  const { onRejected, write } = await openReport(dashAsStdout(file), reportLanguage, job.plan);
  return { onRejected, write: (outcome) => write(outcome).catch(complain) };
}

/** Runs a job as a command does: with progress, a summary, a report and an exit code. */
export async function execute(
  job: Job,
  flags: RunFlags & { quarantine: string },
  options: RunOptions = {},
): Promise<void> {
  const { maxInvalid, force, scope, set, dryRun } = flags;
  const history = flags.history && localHistory(flags.history);
  // Hashing costs a few percent, so it is done only for a report, or where a record of loads needs it.
  const loading = { force, history, scope, set, dryRun, hashes: flags.report !== undefined };
  const quarantine = toFile(dashAsStdout(flags.quarantine));
  const { onRejected, write: writeReport } = await openReporter(flags, job);
  const bar = progressBar();
  const started = Date.now();
  try {
    const report = await job
      .run({
        quarantine,
        maxInvalid,
        signal: interruption(),
        onProgress: bar.update,
        onRejected,
        ...loading,
        ...options,
      })
      .finally(bar.clear);
    const output = sinksOf(job.plan)
      .map(({ name }) => name)
      .join(", ");
    sayOutcome(report, flags, { output, quarantine: quarantine.name });
    await writeReport(report);
    const isLeft = (report.rejected > 0 && maxInvalid === undefined) || report.inputs?.some(({ leftOut }) => leftOut);
    process.exitCode = isLeft ? EXIT.rejected : EXIT.ok;
  } catch (error) {
    if (!(error instanceof IntakeError) || !error.report) throw error;
    // A reader that has seen enough, such as `head`, is no failure. A database that hangs up is.
    if (error.code === "output_closed" && isStream(flags.output)) return;
    sayFindings(error.report, error.code, flags.quarantine, started);
    await writeReport(error);
    throw error;
  }
}
