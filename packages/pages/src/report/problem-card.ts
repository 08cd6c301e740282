import type { ProblemCount } from "@intake/core";
import { counted, MASK } from "@intake/core/wording";
import { fileText, type Html, html } from "../page/html.js";
import { figure } from "../page/numbers.js";
import { cell, folded, type Tone } from "../page/parts.js";
import { causeOf, factOf } from "./causes.js";

const ROWS_AT_FIRST = 5;
const LINES_AT_FIRST = 20;

/** One cause in one column, with all the places that are known. */
export interface Finding extends ProblemCount {
  /** The id of its card. */
  id: string;
  tone: Tone;
}

/** How the page names the run's files. */
export interface Naming {
  several: boolean;
  /** Shortens a source, also within a sentence. */
  shorten(text: string): string;
}

/** The lines of one file that have the same value for the same reason. */
interface Row {
  file: string;
  value: unknown;
  fact: string | undefined;
  lines: number[];
}

function rowsOf({ code, examples }: Finding, { shorten }: Naming): Row[] {
  const cause = causeOf(code);
  const rows = new Map<string, Row>();
  for (const example of examples) {
    const { source = "", value, line = 0 } = example;
    const fact = factOf(cause, example);
    const key = JSON.stringify([source, String(value ?? ""), fact]);
    const row = rows.get(key) ?? { file: shorten(source), value, fact: fact && shorten(fact), lines: [] };
    if (row.lines.at(-1) !== line) row.lines.push(line);
    rows.set(key, row);
  }
  return [...rows.values()];
}

const isEmpty = (value: unknown): boolean => value == null || value === "";

function foundIn({ value }: Row): Html {
  if (value === MASK) return html`<i>hidden</i>`;
  return isEmpty(value) ? html`<i>empty</i>` : cell(String(value));
}

function linesOf({ lines }: Row): Html {
  return folded(lines, LINES_AT_FIRST, "more line", (some) => html`<span class="lines">${some.join(", ")}</span>`);
}

function placeTable(rows: readonly Row[], { several }: Naming, showsFacts: boolean): Html {
  const all: [heading: string, shown: boolean, content: (row: Row) => Html][] = [
    ["File", several, ({ file }) => fileText(file)],
    ["Found", rows.some(({ value }) => !isEmpty(value)), foundIn],
    [rows.some(({ lines }) => lines.length > 1) ? "Lines" : "Line", true, linesOf],
    ["Why", showsFacts, ({ fact = "" }) => fileText(fact)],
  ];
  const columns = all.filter(([, shown]) => shown);
  const table = (some: readonly Row[]): Html => html`<table>
    <thead><tr>${columns.map(([heading]) => html`<th class="${heading.toLowerCase()}">${heading}</th>`)}</tr></thead>
    <tbody>${some.map((row) => html`<tr>${columns.map(([, , content]) => html`<td>${content(row)}</td>`)}</tr>`)}</tbody>
  </table>`;
  return folded(rows, ROWS_AT_FIRST, "other", table);
}

/** A finding's title, after its column. */
export function findingTitle({ code, column }: Finding): Html {
  return html`${column !== undefined && html`<span class="column">${fileText(column)}</span> `}<span>${causeOf(code).title}</span>`;
}

/** What is wrong, what to do, and each line that has it. A fact that holds for every line is said once. */
export function problemCard(finding: Finding, naming: Naming): Html {
  const { id, tone, code, count, examples } = finding;
  const rows = rowsOf(finding, naming);
  const alike = rows.every(({ fact }) => fact === rows[0].fact);
  const explanation = [alike && rows[0]?.fact, causeOf(code).advice].filter(Boolean).join(" ");
  const unlisted = count - examples.length;
  return html`<article class="card problem ${tone}" id="${id}">
    <header><h3>${findingTitle(finding)}</h3><span class="tag">${count === 1 ? "once" : `${figure(count)} times`}</span></header>
    ${explanation && html`<p>${fileText(explanation)}</p>`}
    ${rows.length > 0 && placeTable(rows, naming, !alike)}
    ${unlisted > 0 && html`<p class="note">${counted(unlisted, "more is", "more are")} not listed.</p>`}
  </article>`;
}
