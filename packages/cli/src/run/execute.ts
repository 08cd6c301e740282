import { toFile } from "@intake/connectors";
import { IntakeError, type Job, type Report, type RunOptions } from "@intake/core";
import { counted, messageOf } from "@intake/core/engine";
import { EXIT, interruption } from "../terminal/exit.js";
import { progressBar } from "../terminal/progress.js";
import { say, shellWord } from "../terminal/say.js";
import { saySummary } from "../terminal/summary.js";
import type { WritingFlags } from "./flags.js";
import { isLocalFile } from "./paths.js";
import { writeReport } from "./write-report.js";

type Flags = WritingFlags & { quarantine: string; schema: string };

/** The report is a side product: a failure to write it must not hide how the run went. */
async function tryReport({ report: file }: Flags, report: Report, failure?: IntakeError): Promise<void> {
  if (file)
    await writeReport(file, report, failure).catch((error) =>
      say(`The report ${file} could not be written: ${messageOf(error)}`, "red"),
    );
}

function sayOutcome(report: Report, flags: Flags, names: { output?: string; quarantine?: string }): void {
  saySummary(report);
  if (report.errors.length + report.warnings.length > 0) say();
  say(`Wrote ${counted(report.written, "row")} to ${names.output}.`, "green");
  if (report.rejected === 0) return;
  say(
    `Kept ${counted(report.rejected, "record")} in ${names.quarantine}. Fix the records or the schema, then:`,
    "yellow",
  );
  const stored = isLocalFile(flags.quarantine) ? shellWord(flags.quarantine) : "QUARANTINE";
  say(`  intake replay ${stored} --schema ${shellWord(flags.schema)} -o replayed.jsonl`);
}

/** Runs a job as a command does: with progress, a summary, a report and an exit code. Undefined where its reader left early. */
export async function execute(job: Job, flags: Flags, options: RunOptions = {}): Promise<Report | undefined> {
  const bar = progressBar();
  const quarantine = toFile(flags.quarantine);
  try {
    const { maxInvalid } = flags;
    const report = await job
      .run({ quarantine, maxInvalid, signal: interruption(), onProgress: bar.update, ...options })
      .finally(bar.clear);
    const { destination } = job.plan;
    sayOutcome(report, flags, {
      output: "sink" in destination ? destination.sink.name : undefined,
      quarantine: quarantine.name,
    });
    await tryReport(flags, report);
    process.exitCode = report.rejected > 0 && maxInvalid === undefined ? EXIT.rejected : EXIT.ok;
    return report;
  } catch (error) {
    if (!(error instanceof IntakeError) || !error.report) throw error;
    if (error.code === "output_closed") return undefined;
    if (error.report.read > 0) {
      saySummary(error.report);
      say();
    }
    await tryReport(flags, error.report, error);
    throw error;
  }
}
