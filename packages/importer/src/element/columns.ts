import { html, type LitElement } from "lit";
import { live } from "lit/directives/live.js";
import { hasCells, isFilled, reads, sourceOf } from "../session/columns.js";
import type { ColumnMatch } from "../session/state.js";
import { LONGEST_FILLING } from "../upload/choices.js";
import { button, focusSoon, icon, nextButton, originOf, picker, samples } from "./parts.js";
import { subjectOf } from "./question.js";
import type { Context, Screen } from "./screen.js";
import { SplitForm } from "./split.js";

function verdict(column: ColumnMatch, { session, state, say }: Context) {
  const { field, by, hint } = column;
  if (hint !== undefined && by !== "choice" && !state.columns.some((it) => sourceOf(it) === hint))
    return button(say("use_hint", { header: hint }), () => session.matchColumn(field, hint), { kind: "quiet" });
  if (!isFilled(column)) return html`<span class="tag bad">${say("needs_column")}</span>`;
  if (by === "likely") return html`<span class="tag warn">${say("please_check")}</span>`;
  return !hasCells(column)
    ? ""
    : html`<span class="tag good">${icon("check")}${say(by === "sure" ? "suggested" : "matched")}</span>`;
}

/** Where the one value for all rows is given. */
function valueInput({ field, label, values, valueLabels = [] }: ColumnMatch, text: string, { session, say }: Context) {
  const name = `${label}: ${say("for_all_rows")}`;
  const fill = (given: string): void => session.fillColumn(field, given);
  if (values)
    return picker(
      name,
      [["", say("pick_value")], ...values.map((it, i) => [String(it), valueLabels[i]] as const)],
      text,
      fill,
    );
  return html`<input part="input" aria-label=${name} autocomplete="off" maxlength=${LONGEST_FILLING} .value=${live(text)}
    @input=${({ target }: Event) => fill((target as HTMLInputElement).value)}>`;
}

/** The first cells that a field would get, or the place to give its one value. */
function content(column: ColumnMatch, context: Context) {
  const { header, made } = column;
  if (!made) return samples(context.state.fileColumns.find((it) => it.header === header)?.examples ?? []);
  if ("text" in made) return valueInput(column, made.text, context);
  const examples = context.session.previewSplit(made.from, made.at).slice(0, 3);
  return samples(examples.map(({ parts }) => parts[made.part].slice(0, 100)));
}

function columnRow(column: ColumnMatch, context: Context) {
  const { session, state, say } = context;
  const { field, label, description, required, header, made } = column;
  // These stand beside the headers, none of which is a number.
  const [ONE_VALUE, PART] = [0, 1];
  const options: (readonly [string | number | null, string])[] = [
    [null, say(required ? "pick_column" : "no_column")],
    ...state.fileColumns.map((it) => [it.header, it.header] as const),
    ...(made && "from" in made ? [[PART, originOf(column, context)] as const] : []),
    [ONE_VALUE, say("one_value")],
  ];
  const pick = (picked: string | number | null): void => {
    if (picked === ONE_VALUE) session.fillColumn(field, "");
    else if (typeof picked !== "number") session.matchColumn(field, picked);
  };
  return html`<li class="pair">
    <div><strong>${label}</strong>${required ? "" : html` <span class="muted small">${say("optional")}</span>`}
      ${description && html`<p class="muted small">${description}</p>`}</div>
    ${column.from ? samples(column.from) : picker(label, options, made ? ("text" in made ? ONE_VALUE : PART) : header, pick)}
    ${content(column, context)}
    <div class="verdict">${verdict(column, context)}</div>
  </li>`;
}

/** The step that shows each field with the column of the file that fills it. */
export class Columns {
  private splitting: SplitForm | undefined;

  constructor(private readonly host: LitElement) {}

  enter(): void {
    this.splitting = undefined;
  }

  private openSplit({ state }: Context): void {
    this.splitting = new SplitForm(this.host, state, () => {
      this.splitting = undefined;
      focusSoon(this.host, ".aside button");
    });
    focusSoon(this.host, ".panel select");
  }

  screen(context: Context): Screen {
    const { session, state, say } = context;
    const unused = state.fileColumns.filter(({ header }) => !state.columns.some((it) => reads(it, header)));
    const lacking = state.columns.filter((it) => !isFilled(it)).length;
    const again = state.reconsiderable.map((option) =>
      button(say(`change_${subjectOf(option) as "sheet"}`), () => session.reconsider(option), { kind: "quiet" }),
    );
    const split =
      state.columns.filter(({ from }) => !from).length > 1
        ? button(say("split"), () => this.openSplit(context), { kind: "quiet" })
        : "";
    return {
      title: say("columns_title"),
      lead: say("columns_lead"),
      body: html`<div class="pairs">
          <div class="pair heads" aria-hidden="true"><span>${say("field")}</span><span>${say("your_column")}</span><span>${say("examples")}</span></div>
          <ul>${state.columns.map((column) => columnRow(column, context))}</ul>
        </div>
        <div class="aside">
          ${unused.length > 0 ? html`<p class="muted small">${say("unused")} ${samples(unused.map(({ header }) => header))}</p>` : ""}
          <span class="tools">${split}${again}</span>
        </div>
        ${this.splitting?.render(context)}`,
      hint: lacking > 0 && say("lacking", { count: lacking }),
      actions: nextButton(context),
    };
  }
}
