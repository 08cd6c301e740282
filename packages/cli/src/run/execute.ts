import { toFile } from "@intake/connectors";
import { IntakeError, type Job, type RunOptions } from "@intake/core";
import { messageOf } from "@intake/core/wording";
import { EXIT, interruption } from "../terminal/exit.js";
import { progressBar } from "../terminal/progress.js";
import { say } from "../terminal/say.js";
import type { RunFlags } from "./flags.js";
import { sayFindings, sayOutcome } from "./outcome.js";
import { isStream } from "./paths.js";
import { openReport, type Reporter } from "./write-report.js";

const dashAsStdout = (location: string): string => (location === "-" ? "/dev/stdout" : location);

/** The report is a side product: a failure to write it must not hide how the run went. */
async function openReporter(file: string | undefined, job: Job): Promise<Reporter> {
  if (!file) return { write: async () => {} };
  const { onRejected, write } = await openReport(dashAsStdout(file), job.plan);
  const complain = (error: unknown): void => say(`No report: ${messageOf(error)}`, "red");
  return { onRejected, write: (report, failure) => write(report, failure).catch(complain) };
}

/** Runs a job as a command does: with progress, a summary, a report and an exit code. */
export async function execute(
  job: Job,
  flags: RunFlags & { quarantine: string },
  options: RunOptions = {},
): Promise<void> {
  const { maxInvalid } = flags;
  const { destination } = job.plan;
  const quarantine = toFile(dashAsStdout(flags.quarantine));
  const { onRejected, write: writeReport } = await openReporter(flags.report, job);
  const bar = progressBar();
  const started = Date.now();
  try {
    const report = await job
      .run({ quarantine, maxInvalid, signal: interruption(), onProgress: bar.update, onRejected, ...options })
      .finally(bar.clear);
    const output = "sink" in destination ? destination.sink.name : undefined;
    sayOutcome(report, flags, { output, quarantine: quarantine.name });
    await writeReport(report);
    process.exitCode = report.rejected > 0 && maxInvalid === undefined ? EXIT.rejected : EXIT.ok;
  } catch (error) {
    if (!(error instanceof IntakeError) || !error.report) throw error;
    // A reader that has seen enough, such as `head`, is no failure. A database that hangs up is.
    if (error.code === "output_closed" && isStream(flags.output)) return;
    sayFindings(error.report, flags.quarantine, started);
    await writeReport(error.report, error);
    throw error;
  }
}
