import type { IntakeError, ProblemCount, Report } from "@intake/core";
import { spellingFaultsOf } from "@intake/core";
import { noReport } from "@intake/core/wording";
import type { OwnMessages } from "../messages/catalogue.js";
import { Wording } from "../messages/wording.js";
import { documentOf } from "../page/document.js";
import { filesTitle, shortNames } from "../page/file-names.js";
import { type Content, fileText, type Html, html } from "../page/html.js";
import { folded, section, shareBar } from "../page/parts.js";
import { type Finding, fileOf, findingTitle, problemCard, type Voice } from "./problem-card.js";
import type { RejectedLines } from "./rejected-lines.js";
import { REPORT_STYLE } from "./style.js";
import { counts, type Failure, failureOf, verdict } from "./verdict.js";

/** Options for `reportPage`. */
export interface ReportPageOptions {
  /** The files that were read. By default they are those that the report names. */
  files?: readonly string[];
  /** The lines that were rejected. Without it, the page lists the report's three examples of each cause. */
  rejected?: RejectedLines;
  /** Why the run stopped, if it failed. */
  failure?: Pick<IntakeError, "code" | "message">;
  /** `en`, `de`, `fr` or `es`, with a region if you like, or your own language with `messages`. */
  language?: string;
  /** Your own wording for any of the texts. */
  messages?: OwnMessages;
}

/** With fewer causes than this, the cards are their own overview. */
const LEAST_FOR_INDEX = 3;
const STRETCHES_AT_FIRST = 5;

function index(findings: readonly Finding[], { wording }: Voice): Html {
  return html`<nav class="card index" aria-label="${wording.page("problems")}">${findings.map(
    (finding) =>
      html`<a href="#${finding.id}"><span>${findingTitle(finding, wording)}</span>
        ${shareBar([["bad", finding.count]], findings[0].count)}<b>${wording.figure(finding.count)}</b></a>`,
  )}</nav>`;
}

/** The lines that were taken for no record, so that the supplier can see one that is. */
function skippedSection({ skipped, skippedLines = [] }: Report, { wording, several, shortName }: Voice): Content {
  const table = (some: Readonly<typeof skippedLines>): Html => html`<table>
    <thead><tr>${several && html`<th class="file">${wording.page("file")}</th>`}<th class="found">${wording.page("lines")}</th><th>${wording.page("why")}</th></tr></thead>
    <tbody>${some.map(
      ({ source, sheet, from, to, reason }) =>
        html`<tr>${several && html`<td>${fileText(fileOf({ source, sheet }, shortName))}</td>`}<td>${from}${to > from && `–${to}`}</td><td>${wording.skipped(reason)}</td></tr>`,
    )}</tbody>
  </table>`;
  const unlisted = skippedLines.reduce((left, { from, to }) => left - (to - from + 1), skipped);
  const card = html`<div class="card problem"><p>${wording.page("skipped_lead")}</p>
    ${folded(skippedLines, STRETCHES_AT_FIRST, (count) => wording.page("others", { count }), table)}
    ${unlisted > 0 && html`<p class="note">${wording.page("skipped_more", { count: unlisted })}</p>`}
  </div>`;
  return skippedLines.length > 0 && section(wording.page("skipped"), card);
}

/** What a line number means in a file of this name. */
function lineRule(source: string) {
  if (/\.(?:xls[xm]?|ods)(?:\.gz)?$/i.test(source)) return "lines_workbook";
  return /\.parquet(?:\.gz)?$/i.test(source) ? "lines_parquet" : "lines_text";
}

function leadOf(sources: readonly string[], code: string | undefined, stop: Failure | undefined, wording: Wording) {
  if (!stop) return [...new Set(sources.map(lineRule))].map((rule) => wording.page(rule)).join(" ");
  return wording.page(
    code === "partial_commit" ? "unfinished" : stop.code === "receiver" ? "not_loaded" : "not_accepted",
  );
}

/**
 * A run's report as one self-contained HTML page, to send to whoever made the file. It has no script, no whole record,
 * no sensitive value and no advice for the programmer. A run that failed before it began has no report.
 */
export function reportPage(given: Report | undefined, options: ReportPageOptions = {}): string {
  const report = given ?? noReport();
  const { files = report.inputs?.map(({ name }) => name) ?? [], rejected, failure } = options;
  const wording = new Wording(options.language, options.messages);
  const stop = failure && failureOf(failure, report, files);
  // To list the cells that happen to fail would invite a fix of those alone, and the rest would then load swapped.
  const misspelt = new Set(spellingFaultsOf(failure).map(({ column }): string | undefined => column));
  const findings = (all: readonly ProblemCount[], name: string, tone: Finding["tone"]): Finding[] =>
    all.map((it, i) => ({ ...it, examples: rejected?.placesOf(it) ?? it.examples, id: `${name}-${i + 1}`, tone }));
  const faults = report.errors.filter(({ code, column }) => code !== "footer" && !misspelt.has(column));
  // A warning with no line is a Sink's, and is about the output.
  const notes = report.warnings.filter(({ examples }) => examples[0]?.line !== undefined);
  const errors = findings(faults, "problem", "bad");
  const warnings = findings([...report.errors.filter(({ code }) => code === "footer"), ...notes], "note", "warn");

  const places = [...errors, ...warnings].flatMap(({ examples }) => examples);
  const mentioned = [...files, stop?.source, ...places.map(({ source }) => source)];
  const sources = [...new Set(mentioned)].filter((source) => source !== undefined);
  const sheets = new Set([...places, ...(report.skippedLines ?? [])].flatMap(({ sheet }) => sheet ?? []));
  const voice = { wording, several: sources.length > 1 || sheets.size > 1, shortName: shortNames(sources) };
  const cards = (some: Finding[]): Html[] => some.map((finding) => problemCard(finding, voice));

  return documentOf({
    kind: wording.page("kind"),
    subject: filesTitle(sources.map(voice.shortName), wording),
    lead: [report.dryRun && !stop && wording.page("dry_run"), leadOf(sources, failure?.code, stop, wording)]
      .filter(Boolean)
      .join(" "),
    style: REPORT_STYLE,
    wording,
    body: [
      verdict(report, stop, voice),
      counts(report, stop, voice),
      errors.length > 0 &&
        section(wording.page(misspelt.size > 0 ? "other_problems" : "problems"), [
          errors.length >= LEAST_FOR_INDEX && index(errors, voice),
          cards(errors),
        ]),
      warnings.length > 0 &&
        section(
          wording.page("worth_a_look"),
          cards(warnings),
          warnings[0].code !== "footer" && html`<p class="note">${wording.page("only_warnings")}</p>`,
        ),
      skippedSection(report, voice),
    ],
  });
}
