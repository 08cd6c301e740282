import { html } from "lit";
import type { ColumnMatch, UnmatchedWord } from "../session/state.js";
import { backButton, button, fileText, icon, nextButton, picker, samples, valueLabel } from "./parts.js";
import type { Context, Screen } from "./screen.js";

function verdict({ field, header, by, required, hint }: ColumnMatch, { session, state, say }: Context) {
  if (by === "likely") return html`<span class="tag warn">${say("please_check")}</span>`;
  if (header !== null)
    return html`<span class="tag good">${icon("check")}${say(by === "sure" ? "suggested" : "matched")}</span>`;
  if (hint !== undefined && !state.columns.some((it) => it.header === hint))
    return button(say("use_hint", { header: hint }), () => session.matchColumn(field, hint), { kind: "quiet" });
  return required ? html`<span class="tag bad">${say("needs_column")}</span>` : "";
}

function columnRow(column: ColumnMatch, context: Context) {
  const { session, state, say } = context;
  const { field, label, description, required, header } = column;
  const none: [null, string] = [null, say(required ? "pick_column" : "no_column")];
  const options = [none, ...state.fileColumns.map((it) => [it.header, it.header] as const)];
  const examples = state.fileColumns.find((it) => it.header === header)?.examples ?? [];
  return html`<li class="pair">
    <div><strong>${label}</strong>${required ? "" : html` <span class="muted small">${say("optional")}</span>`}
      ${description && html`<p class="muted small">${description}</p>`}</div>
    ${picker<string | null>(label, options, header, (picked) => session.matchColumn(field, picked))}
    ${samples(examples)}
    <div class="verdict">${verdict(column, context)}</div>
  </li>`;
}

/** Each field, with the column of the file that fills it. */
export function columnsScreen(context: Context): Screen {
  const { session, state, say } = context;
  const unused = state.fileColumns.filter(({ header }) => !state.columns.some((it) => it.header === header));
  const lacking = state.columns.filter(({ required, header }) => required && header === null).length;
  const again = state.reconsiderable.map((option) => {
    const subject = option === "records" || option === "member" ? "section" : (option as "sheet");
    return button(say(`change_${subject}`), () => session.reconsider(option), { kind: "quiet" });
  });
  return {
    title: say("columns_title"),
    lead: say("columns_lead"),
    body: html`<div class="pairs">
        <div class="pair heads" aria-hidden="true"><span>${say("field")}</span><span>${say("your_column")}</span><span>${say("examples")}</span></div>
        <ul>${state.columns.map((column) => columnRow(column, context))}</ul>
      </div>
      <div class="aside">
        ${unused.length > 0 ? html`<p class="muted small">${say("unused")} ${samples(unused.map(({ header }) => header))}</p>` : ""}
        <span class="tools">${again}</span>
      </div>`,
    hint: lacking > 0 && say("lacking", { count: lacking }),
    actions: nextButton(context),
  };
}

function wordRow({ word, count, value, suggested }: UnmatchedWord, column: ColumnMatch, context: Context) {
  const { session, say } = context;
  const options: [unknown, string][] = [
    [undefined, say("fix_later")],
    ...(column.values ?? []).map((it): [unknown, string] => [it, valueLabel(it, context)]),
    ...(column.required ? [] : [[null, say("leave_empty")] as [null, string]]),
  ];
  return html`<li class="pair word">
    <div><strong>${fileText(word)}</strong> <span class="muted small">${say("rows", { count })}</span></div>
    ${icon("arrow")}
    ${picker(`${column.label}: ${word}`, options, value, (picked) => session.mapValue(column.field, word, picked))}
    <div class="verdict">${suggested ? html`<span class="tag warn">${say("please_check")}</span>` : ""}</div>
  </li>`;
}

/** The file's own words for a field's values, each mapped once for all rows. */
export function valuesScreen(context: Context): Screen {
  const { state, say } = context;
  const groups = state.columns.map((column) => {
    const words = state.words.filter(({ field }) => field === column.field);
    return words.length === 0
      ? ""
      : html`<div class="pairs"><h3 class="heads">${column.label}</h3><ul>${words.map((it) => wordRow(it, column, context))}</ul></div>`;
  });
  return {
    title: say("values_title"),
    lead: say("values_lead"),
    body: groups,
    actions: [backButton(context), nextButton(context)],
  };
}
