import type { ProblemCount, ProblemExample } from "@intake/core";
import { counted, MASK } from "@intake/core/engine";
import { type Content, fileText, type Html, html } from "../page/html.js";
import { figure } from "../page/numbers.js";
import { cell, type Tone } from "../page/parts.js";
import { causeOf, factOf } from "./causes.js";

const SHOWN_AT_FIRST = 5;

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

function valueOf({ value }: ProblemExample): Content {
  if (value === MASK) return html`<i>hidden</i>`;
  return value == null || value === "" ? html`<i>empty</i>` : cell(String(value));
}

function placeTable({ examples, count }: Finding, facts: (string | undefined)[] | undefined, naming: Naming): Html {
  const hasValues = examples.some(({ value }) => value != null && value !== "");
  const placeOf = ({ source = "", line }: ProblemExample): Content => [
    naming.several && [fileText(naming.shorten(source)), ":"],
    line,
  ];
  const rows = examples.map((example, i) =>
    hasValues || facts
      ? html`<tr><td>${placeOf(example)}</td>${hasValues && html`<td>${valueOf(example)}</td>`}${
          facts && html`<td>${fileText(facts[i] ?? "")}</td>`
        }</tr>`
      : html`<li>${placeOf(example)}</li>`,
  );
  const head = html`<thead><tr><th>Line</th>${hasValues && html`<th>Found</th>`}${facts && html`<th>Why</th>`}</tr></thead>`;
  const list = (some: Html[]): Html =>
    hasValues || facts
      ? html`<table class="${naming.several && "files"}">${head}<tbody>${some}</tbody></table>`
      : html`<ul class="lines"><li class="label">${some.length === 1 ? "Line" : "Lines"}</li>${some}</ul>`;
  // Bare line numbers take little room, and a fold that hides one or two rows saves none.
  const room = hasValues || facts ? SHOWN_AT_FIRST : SHOWN_AT_FIRST * 8;
  const first = rows.length <= room + 2 ? rows.length : room;
  const unlisted = count - rows.length;
  return html`${list(rows.slice(0, first))}
    ${rows.length > first && html`<details><summary>${counted(rows.length - first, "more line")}</summary>${list(rows.slice(first))}</details>`}
    ${unlisted > 0 && html`<p class="note">${figure(unlisted)} more ${unlisted === 1 ? "is" : "are"} not listed.</p>`}`;
}

/** A finding's title, after its column. */
export function findingTitle({ code, column }: Finding): Html {
  return html`${column !== undefined && html`<span class="column">${fileText(column)}</span> `}<span>${causeOf(code).title}</span>`;
}

/** What is wrong, what to do, and each line that has it. A fact that holds for every line is said once. */
export function problemCard(finding: Finding, naming: Naming): Html {
  const { id, tone, code, count, examples } = finding;
  const cause = causeOf(code);
  const facts = examples.map((example) => factOf(cause, example)).map((fact) => fact && naming.shorten(fact));
  const alike = facts.every((fact) => fact === facts[0]);
  const explanation = [alike && facts[0], cause.advice].filter(Boolean).join(" ");
  return html`<article class="card problem ${tone}" id="${id}">
    <header><h3>${findingTitle(finding)}</h3><span class="tag">${counted(count, "time")}</span></header>
    ${explanation && html`<p>${fileText(explanation)}</p>`}
    ${examples.length > 0 && placeTable(finding, alike ? undefined : facts, naming)}
  </article>`;
}
