import { IntakeError, type QuarantineEntry, type Report } from "@intake/core";
import { wantOf } from "@intake/core/binding";
import { statOf, writeWhole } from "@intake/core/node";
import { extensionOf, filesOf } from "@intake/core/reading";
import { type Plan, sourcesOf, startsOf } from "@intake/core/shards";
import { messageOf, toJson } from "@intake/core/wording";

/** One run's `--report`. */
export interface Reporter {
  /** Takes the entries as they are quarantined, where the report lists lines. */
  onRejected?(entries: readonly QuarantineEntry[]): void;
  /** Writes the file, for a run that failed too. */
  write(report: Report, failure?: IntakeError): Promise<void>;
}

async function writeJson(file: string, report: Partial<Report>, failure?: IntakeError): Promise<void> {
  const failed = failure && { code: failure.code, message: failure.message };
  await writeWhole(file, `${JSON.stringify(JSON.parse(String(toJson({ ...report, failed }))), null, 2)}\n`);
}

/** The names of the files that a plan reads. A replay has none: its entries name their own. */
function inputNames({ flow }: Plan): string[] {
  const sources = sourcesOf(flow).flatMap(filesOf);
  return sources.flatMap(({ bytes }) => bytes?.name ?? []);
}

const isPage = (file: string): boolean => ["html", "htm"].includes(extensionOf(file));

/** Prepares a report: a page for the file's supplier where its name ends in `.html`, and JSON otherwise. */
export async function openReport(file: string, plan: Plan, language?: string): Promise<Reporter> {
  if (!isPage(file)) return { write: (report, failure) => writeJson(file, report, failure) };
  const { RejectedLines, reportPage } = await import("@intake/pages");
  const rejected = new RejectedLines();
  return {
    onRejected: rejected.add,
    async write(report, failure) {
      for (const { source, table, answers } of startsOf(plan.flow)) {
        // A pipe cannot be read again, and a remote file only at a cost.
        const local = filesOf(source).filter(({ bytes }) => bytes?.path && statOf(bytes.path)?.isFile());
        for (const one of local) await rejected.locateIn(one, table ? wantOf(table, answers) : {});
      }
      await writeWhole(file, reportPage(report, { files: inputNames(plan), rejected, failure, language }));
    },
  };
}

/** Writes the report of a run that failed before it could start, so that the last run's report is not taken for this one's. */
export async function reportNotStarted(file: string, thrown: unknown, language?: string): Promise<void> {
  const failure = thrown instanceof IntakeError ? thrown : new IntakeError("run_failed", messageOf(thrown));
  const counts = { read: 0, accepted: 0, rejected: 0, filtered: 0, written: 0, skipped: 0, seconds: 0 };
  const report = { ...counts, skippedLines: [], errors: [], warnings: [] };
  if (!isPage(file)) return writeJson(file, report, failure);
  const { reportPage } = await import("@intake/pages");
  await writeWhole(file, reportPage(report, { failure, language }));
}
