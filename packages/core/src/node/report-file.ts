import type { QuarantineEntry } from "../quarantine/entry.js";
import { asIntakeError, IntakeError, messageOf } from "../rejection/error.js";
import { noReport, type Report } from "../rejection/report.js";
import { toJson } from "../rejection/wording.js";
import type { DriverOptions } from "../run/options.js";
import { type Plan, sinksOf, sourcesOf, startsOf } from "../run/plan.js";
import { filesOf, type Source, type Want } from "../source/source.js";
import { wantOf } from "../table/want.js";
import { writeWhole } from "./files/path-target.js";
import { fileIdentity, statOf } from "./files/real-path.js";

interface RejectedLines {
  add(entries: readonly QuarantineEntry[]): void;
  locateIn(source: Source, want: Omit<Want, "signal">): Promise<void>;
}

/** What a report needs of `@intake/pages`, on which core does not depend. */
interface Pages {
  RejectedLines: new () => RejectedLines;
  reportPage(report: Report, options: object): string;
}

let loadPages: (() => Promise<Pages>) | undefined;

/** Lets a report be a page. */
export function providePages(load: () => Promise<Pages>): void {
  loadPages = load;
}

/** One run's report file. */
export interface Reporter {
  /** Takes the entries as they are quarantined, where the report lists lines. */
  onRejected?(entries: readonly QuarantineEntry[]): void;
  /** Writes the file for a run that failed too, even before it began, so that the last run's is not taken for this one's. */
  write(outcome: Report | IntakeError): Promise<void>;
}

const partsOf = (outcome: Report | IntakeError): [Report, IntakeError?] =>
  outcome instanceof IntakeError ? [outcome.report ?? noReport(), outcome] : [outcome];

async function writeJson(file: string, report: Report, failure?: IntakeError): Promise<void> {
  const failed = failure && { code: failure.code, message: failure.message };
  await writeWhole(file, `${JSON.stringify(JSON.parse(String(toJson({ ...report, failed }))), null, 2)}\n`);
}

/** Prepares a report: a page for the file's supplier where its name ends in `.html`, and JSON otherwise. */
export async function openReport(file: string, language?: string, plan?: Plan): Promise<Reporter> {
  if (!/\.html?$/i.test(file)) return { write: (outcome) => writeJson(file, ...partsOf(outcome)) };
  if (!loadPages) {
    const message = `${file} would be a page, which @intake/core does not make. Import pipeline from "intake", or use reportPage from @intake/pages.`;
    throw new IntakeError("invalid_option", message);
  }
  const { RejectedLines, reportPage } = await loadPages();
  const rejected = new RejectedLines();
  const starts = plan ? startsOf(plan.flow) : [];
  // A replay has none: its entries name their own.
  const files = starts.flatMap(({ source }) => filesOf(source)).flatMap(({ bytes }) => bytes?.name ?? []);
  return {
    onRejected: rejected.add,
    async write(outcome) {
      for (const { source, table, answers } of starts) {
        // A pipe cannot be read again, and a remote file only at a cost.
        const local = filesOf(source).filter(({ bytes }) => bytes?.path && statOf(bytes.path)?.isFile());
        for (const one of local) await rejected.locateIn(one, table ? wantOf(table, answers) : {});
      }
      const [report, failure] = partsOf(outcome);
      await writeWhole(file, reportPage(report, { files, rejected, failure, language }));
    },
  };
}

/** It is asked before the run, since a run that fails early writes its report too. */
function refuseOtherFiles(
  file: string,
  plan: Plan,
  { quarantine, history, compareWith, checkpoint }: DriverOptions,
): void {
  if (typeof file !== "string" || file === "" || file.includes("://"))
    throw new IntakeError("invalid_option", 'The option report takes a local path, such as "supplier.html".');
  const inputs = sourcesOf(plan.flow)
    .flatMap(filesOf)
    .flatMap(({ paths = [] }) => paths);
  const outputs = [...sinksOf(plan), quarantine].map((sink) => sink?.name);
  const used = [...inputs, ...outputs, history, compareWith, checkpoint?.path];
  if (used.some((it) => typeof it === "string" && fileIdentity(it) === fileIdentity(file)))
    throw new IntakeError("path_conflict", `${file} cannot be the report: the run also uses it. Choose another path.`);
}

/** Does a run, and writes its `report` however it ends. A failure to write that is a warning, since the rows may be published. */
export async function withReport(
  plan: Plan,
  options: DriverOptions,
  run: (options: DriverOptions) => Promise<Report>,
): Promise<Report> {
  const { report: file, reportLanguage } = options;
  if (file === undefined) return run(options);
  refuseOtherFiles(file, plan, options);
  const reporter = await openReport(file, reportLanguage, plan);
  const onRejected = (entries: readonly QuarantineEntry[]): void => {
    reporter.onRejected?.(entries);
    options.onRejected?.(entries);
  };
  const outcome = await run(reporter.onRejected ? { ...options, onRejected } : options).catch(asIntakeError);
  await reporter.write(outcome).catch((error) => {
    partsOf(outcome)[0].warnings.push({ code: "write_failed", count: 1, examples: [{ message: messageOf(error) }] });
  });
  if (outcome instanceof IntakeError) throw outcome;
  return outcome;
}
