import type { IntakeError, Report } from "@intake/core";
import { counted } from "@intake/core/wording";
import { documentOf } from "../page/document.js";
import { filesTitle, shortNames } from "../page/file-names.js";
import { fileText, type Html, html } from "../page/html.js";
import { figure, percent } from "../page/numbers.js";
import { section, shareBar, tiles } from "../page/parts.js";
import { type Stop, stopOf } from "./failures.js";
import { type Finding, findingTitle, type Naming, problemCard } from "./problem-card.js";
import type { RejectedLines } from "./rejected-lines.js";
import { REPORT_STYLE } from "./style.js";

/** Options for `reportPage`. */
export interface ReportPageOptions {
  /** The files that were read. Those with a problem are known without it. */
  files?: readonly string[];
  /** The lines that were rejected. Without it, the page lists the report's three examples of each cause. */
  rejected?: RejectedLines;
  /** Why the run stopped, if it failed. */
  failure?: Pick<IntakeError, "code" | "message">;
}

/** With fewer causes than this, the cards are their own overview. */
const LEAST_FOR_INDEX = 3;

function stopNotice({ fileAtFault, title, fact, advice, source, line, column }: Stop, naming: Naming): Html {
  const place = [
    naming.several && source && naming.shorten(source),
    line && `line ${line}`,
    column && `column ${column}`,
  ]
    .filter(Boolean)
    .join(", ");
  return html`<div class="verdict ${fileAtFault ? "bad" : "warn"}">
    <h2>${title}</h2>
    ${place && html`<p>Where: ${fileText(place)}.</p>`}
    <p>${fact && html`${fileText(fact)} `}${advice}</p>
  </div>`;
}

function verdict({ read, rejected }: Report): Html {
  if (rejected === 0) {
    return html`<div class="verdict good"><h2>${read === 0 ? "There are no records" : "No record was rejected"}</h2></div>`;
  }
  return html`<div class="verdict warn">
    <h2>${figure(rejected)} of ${counted(read, "record")} ${rejected === 1 ? "was" : "were"} rejected</h2>
    <p>That is ${percent(rejected, read)}. The problems below say where and why. One record can have several.</p>
  </div>`;
}

function counts({ read, accepted, rejected, filtered }: Report, stopped: boolean): Html {
  return html`<div class="card counts">
    ${tiles([
      { label: stopped ? "Read so far" : "Records read", value: read },
      { label: stopped ? "Passed" : "Accepted", value: accepted, tone: accepted > 0 ? "good" : "quiet" },
      { label: "Rejected", value: rejected, tone: rejected > 0 ? "bad" : "quiet" },
      ...(filtered > 0 ? [{ label: "Not needed", value: filtered }] : []),
    ])}
    ${shareBar(
      [
        ["good", accepted],
        ["quiet", filtered],
        ["bad", rejected],
      ],
      read,
    )}
  </div>`;
}

function index(findings: readonly Finding[]): Html {
  return html`<nav class="card index" aria-label="Problems">${findings.map(
    (finding) =>
      html`<a href="#${finding.id}"><span>${findingTitle(finding)}</span>
        ${shareBar([["bad", finding.count]], findings[0].count)}<b>${figure(finding.count)}</b></a>`,
  )}</nav>`;
}

function namingOf(sources: readonly string[]): Naming {
  const shortName = shortNames(sources);
  const names = new Map(sources.map((source) => [source, shortName(source)]));
  const inSentence = (text: string): string =>
    text.replace(/(?<=on line \d+ of ).*(?=\.$)/, (source) => names.get(source) ?? shortNames([source])(source));
  return { several: sources.length > 1, shorten: (text) => names.get(text) ?? inSentence(text) };
}

/** What a line number means in a file of this name. */
function lineRule(source: string): string {
  if (/\.xls[xm](?:\.gz)?$/i.test(source)) return "In a workbook, a line is the number of a row.";
  if (/\.parquet(?:\.gz)?$/i.test(source)) return "In a Parquet file, a line is the position of a record.";
  return "Lines are counted from the top of the file, as a text editor shows them.";
}

function leadOf(sources: readonly string[], failure: ReportPageOptions["failure"], stop: Stop | undefined): string {
  if (!failure) return [...new Set(sources.map(lineRule))].join(" ");
  if (failure.code === "partial_commit") return "The load did not finish.";
  return stop?.fileAtFault ? "The delivery was not accepted, and nothing was loaded." : "Nothing was loaded.";
}

/**
 * A run's report as one self-contained HTML page, to send to whoever made the file. It has no script, no whole record,
 * no sensitive value and no advice for the programmer.
 */
export function reportPage(report: Report, { files = [], rejected, failure }: ReportPageOptions = {}): string {
  const stop = failure && stopOf(failure, files);
  const errors = report.errors.map(
    (it, i): Finding => ({
      ...it,
      examples: rejected?.placesOf(it) ?? it.examples,
      id: `problem-${i + 1}`,
      tone: "bad",
    }),
  );
  // A warning with no line is a Sink's, and is about the output.
  const warnings = report.warnings
    .filter(({ examples }) => examples[0]?.line !== undefined)
    .map((it, i): Finding => ({ ...it, id: `note-${i + 1}`, tone: "warn" }));
  const mentioned = [...errors, ...warnings].flatMap(({ examples }) => examples.map(({ source }) => source));
  const sources = [...new Set([...files, stop?.source, ...mentioned])].filter((source) => source !== undefined);
  const naming = namingOf(sources);
  const cards = (findings: Finding[]): Html[] => findings.map((finding) => problemCard(finding, naming));

  return documentOf({
    kind: "Data check",
    subject: filesTitle(sources.map(naming.shorten)) || "Your file",
    lead: leadOf(sources, failure, stop),
    style: REPORT_STYLE,
    body: [
      stop ? stopNotice(stop, naming) : verdict(report),
      report.read > 0 && counts(report, !!stop),
      errors.length > 0 && section("Problems", [errors.length >= LEAST_FOR_INDEX && index(errors), cards(errors)]),
      warnings.length > 0 &&
        section("Worth a look", cards(warnings), html`<p class="note">No record was rejected for these.</p>`),
    ],
  });
}
