import { html } from "lit";
import type { ColumnMatch, UnmatchedWord } from "../session/state.js";
import { backButton, fileText, icon, nextButton, picker } from "./parts.js";
import type { Context, Screen } from "./screen.js";

type Option = [value: unknown, text: string];

const optionsFor = ({ values = [], valueLabels = [], required }: ColumnMatch, { say }: Context): Option[] => [
  [undefined, say("fix_later")],
  ...values.map((it, i): Option => [it, valueLabels[i]]),
  ...(required ? [] : [[null, say("leave_empty")] as Option]),
];

function wordRow(
  { word, count, value, suggested }: UnmatchedWord,
  column: ColumnMatch,
  options: Option[],
  context: Context,
) {
  const { session, say } = context;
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
    const options = optionsFor(column, context);
    return words.length === 0
      ? ""
      : html`<div class="pairs"><h3 class="heads">${column.label}</h3><ul>${words.map((it) => wordRow(it, column, options, context))}</ul></div>`;
  });
  return {
    title: say("values_title"),
    lead: say("values_lead"),
    body: groups,
    actions: [backButton(context), nextButton(context)],
  };
}
