import type { IntakeError, Report } from "@intake/core";
import { type Stop, stopOf } from "../messages/cause.js";
import { type Html, html, sentence } from "../page/html.js";
import { percent } from "../page/numbers.js";
import { shareBar, type Tone, tiles } from "../page/parts.js";
import type { Voice } from "./problem-card.js";

/** Why a run stopped, and where. */
export interface Failure extends Stop {
  source?: string;
  line?: string;
  /** The header, in quotes. */
  column?: string;
}

const FILE_NAME = /^[^"]+?\.[a-z0-9]{2,7}(?=:|, column |, sheet | is | has )/i;
const AFTER_NAME = /^(?::(?<line>\d+))?(?:, sheet "(?:[^"\\]|\\.)*")?(?:, column (?<column>"(?:[^"\\]|\\.)*"))?/;

/** A failure, with the place that its message starts with, as in `a.csv:3, column "Price": …` or `a.csv is empty.` */
export function failureOf(
  error: Pick<IntakeError, "code" | "message">,
  report: Report,
  files: readonly string[],
): Failure {
  const { code, message } = error;
  const stop = stopOf(error, report);
  // The first two are about all the files, and only quote an example. The receiver's message is not to be read at all.
  if (code === "too_many_invalid" || code === "all_rejected" || stop.code === "receiver") return stop;
  const named = files.filter((file) => message.startsWith(file));
  const source = named.sort().at(-1) ?? FILE_NAME.exec(message)?.[0];
  // Each detail names its own place.
  if (!source || stop.details) return { ...stop, source };
  return { ...stop, source, ...AFTER_NAME.exec(message.slice(source.length))?.groups };
}

function notice(tone: Tone, stop: Failure, { wording, several, shortName }: Voice): Html {
  const { source, line, column } = stop;
  const { title, fact, advice, details } = wording.stop(stop);
  const place = [
    several && source && shortName(source),
    line && wording.page("at_line", { line }),
    column && wording.page("at_column", { column }),
  ].filter(Boolean);
  return html`<div class="verdict ${tone}">
    <h2>${title}</h2>
    ${place.length > 0 && html`<p>${sentence(wording.page("where", { place: place.join(", ") }))}</p>`}
    ${details.length > 0 && html`<ul>${details.map((detail) => html`<li>${sentence(detail)}</li>`)}</ul>`}
    <p>${fact && html`${sentence(fact)} `}${advice}</p>
  </div>`;
}

/** How the run went, in one box. */
export function verdict(report: Report, failure: Failure | undefined, voice: Voice): Html {
  const { wording } = voice;
  const { read, rejected } = report;
  const footers = report.errors.find(({ code }) => code === "footer")?.count ?? 0;
  const box = (tone: Tone, title: string, text?: string): Html =>
    html`<div class="verdict ${tone}"><h2>${title}</h2>${text && html`<p>${text}</p>`}</div>`;
  if (failure) return notice(failure.code === "receiver" ? "warn" : "bad", failure, voice);
  if (read === 0 && report.inputs?.some(({ alreadyLoaded }) => alreadyLoaded))
    return box("good", wording.page("loaded_before"), wording.page("loaded_before_lead"));
  if (read === footers) return notice("warn", { code: read > 0 ? "only_totals" : "no_records" }, voice);
  if (rejected === 0) return box("good", wording.page("none_rejected"));
  if (rejected === footers)
    return box("good", wording.page("none_rejected"), wording.page("only_footers", { count: footers }));
  const share = wording.page("share", { share: percent(rejected, read, wording.language) });
  return box("warn", wording.page("some_rejected", { count: rejected, read }), share);
}

/** The run's figures. Where a column's spelling is at fault no record has passed, since any may have been misread. */
export function counts(report: Report, failure: Failure | undefined, { wording }: Voice): Html | false {
  const { read, accepted, rejected, filtered } = report;
  const tile = (label: Parameters<typeof wording.page>[0], count: number, tone: Tone = "plain") => ({
    label: wording.page(label),
    value: wording.figure(count),
    tone: count > 0 ? tone : "quiet",
  });
  if (read === 0) return false;
  const first = tile(failure ? "read_so_far" : "read", read);
  if (failure?.code === "spelling_contradicted")
    return html`<div class="card counts">${tiles([first, tile("passed", 0)])}</div>`;
  const shares: [Tone, number][] = [
    ["good", accepted],
    ["quiet", filtered],
    ["bad", rejected],
  ];
  return html`<div class="card counts">
    ${tiles([
      first,
      tile(failure ? "passed" : "accepted", accepted, "good"),
      tile("rejected", rejected, report.errors.every(({ code }) => code === "footer") ? "plain" : "bad"),
      ...(filtered > 0 ? [tile("filtered", filtered)] : []),
    ])}
    ${shareBar(shares, read)}
  </div>`;
}
