import type { ProblemCount } from "@intake/core";
import { isEmpty, MASK } from "@intake/core/wording";
import { causeOf } from "../messages/cause.js";
import type { Explanation, Wording } from "../messages/wording.js";
import { fileText, type Html, html, sentence } from "../page/html.js";
import { cell, folded, type Tone } from "../page/parts.js";
import type { Place } from "./rejected-lines.js";

const ROWS_AT_FIRST = 5;
const LINES_AT_FIRST = 20;

/** One cause in one column, with all the places that are known. */
export interface Finding extends ProblemCount {
  examples: Place[];
  /** The id of its card. */
  id: string;
  tone: Tone;
}

/** How the page speaks, and names the run's files. */
export interface Voice {
  wording: Wording;
  several: boolean;
  shortName(source: string): string;
}

/** The lines of one file that have the same value for the same reason. */
interface Row {
  file: string;
  value: unknown;
  fact: string | undefined;
  lines: string[];
}

/** A file's name, with its sheet. */
export function fileOf({ source = "", sheet }: Pick<Place, "source" | "sheet">, shortName: Voice["shortName"]): string {
  return sheet === undefined ? shortName(source) : `${shortName(source)} › ${sheet}`;
}

function lineOf({ line = 0, spot }: Place, wording: Wording): string {
  const values = { line: String(line), row: String(spot?.row), number: String(spot?.number) };
  if (spot?.number) return wording.page("record_number", values);
  return spot?.row ? wording.page("sheet_row", values) : values.line;
}

function rowsOf({ code, examples }: Finding, { wording, shortName }: Voice): Row[] {
  const rows = new Map<string, Row>();
  for (const example of examples) {
    const { value } = example;
    const { fact } = wording.cause(causeOf({ code, ...example }));
    const file = fileOf(example, shortName);
    const key = JSON.stringify([file, String(value ?? ""), fact]);
    const row = rows.get(key) ?? { file, value, fact, lines: [] };
    const line = lineOf(example, wording);
    if (row.lines.at(-1) !== line) row.lines.push(line);
    rows.set(key, row);
  }
  return [...rows.values()];
}

function foundIn({ value }: Row, wording: Wording): Html {
  if (value === MASK) return html`<i>${wording.page("hidden")}</i>`;
  return isEmpty(value) ? html`<i>${wording.page("empty")}</i>` : cell(String(value));
}

function linesOf({ lines }: Row, wording: Wording): Html {
  const more = (count: number): string => wording.page("more_lines", { count });
  return folded(lines, LINES_AT_FIRST, more, (some) => html`<span class="lines">${some.join(", ")}</span>`);
}

function placeTable(rows: readonly Row[], { several, wording }: Voice, showsFacts: boolean): Html {
  const all: [heading: "file" | "found" | "line" | "lines" | "why", shown: boolean, content: (row: Row) => Html][] = [
    ["file", several, ({ file }) => fileText(file)],
    ["found", rows.some(({ value }) => !isEmpty(value)), (row) => foundIn(row, wording)],
    [rows.some(({ lines }) => lines.length > 1) ? "lines" : "line", true, (row) => linesOf(row, wording)],
    ["why", showsFacts, ({ fact = "" }) => sentence(fact)],
  ];
  const columns = all.filter(([, shown]) => shown);
  const table = (some: readonly Row[]): Html => html`<table>
    <thead><tr>${columns.map(([heading]) => html`<th class="${heading}">${wording.page(heading)}</th>`)}</tr></thead>
    <tbody>${some.map((row) => html`<tr>${columns.map(([, , content]) => html`<td>${content(row)}</td>`)}</tr>`)}</tbody>
  </table>`;
  return folded(rows, ROWS_AT_FIRST, (count) => wording.page("others", { count }), table);
}

/** A database refuses for several reasons under one code, so it is named only where every place agrees. */
function explanationOf({ code, examples }: Finding, wording: Wording): Explanation {
  const constraints = new Set(examples.map(({ constraint }) => constraint));
  const constraint = constraints.size === 1 ? examples[0].constraint : undefined;
  return wording.cause({ code: causeOf({ code, message: "", constraint }).code });
}

/** A finding's title, after its column. */
export function findingTitle(finding: Finding, wording: Wording): Html {
  const { column } = finding;
  return html`${column !== undefined && html`<span class="column">${fileText(column)}</span> `}<span>${explanationOf(finding, wording).title}</span>`;
}

/** What is wrong, what to do, and each line that has it. A fact that holds for every line is said once. */
export function problemCard(finding: Finding, voice: Voice): Html {
  const { id, tone, count, examples } = finding;
  const { wording } = voice;
  const rows = rowsOf(finding, voice);
  const alike = rows.every(({ fact }) => fact === rows[0].fact);
  const explanation = [alike && rows[0]?.fact, explanationOf(finding, wording).advice].filter(Boolean).join(" ");
  const unlisted = count - examples.length;
  return html`<article class="card problem ${tone}" id="${id}">
    <header><h3>${findingTitle(finding, wording)}</h3><span class="tag">${wording.page("times", { count })}</span></header>
    ${explanation && html`<p>${sentence(explanation)}</p>`}
    ${rows.length > 0 && placeTable(rows, voice, !alike)}
    ${unlisted > 0 && html`<p class="note">${wording.page("unlisted", { count: unlisted })}</p>`}
  </article>`;
}
