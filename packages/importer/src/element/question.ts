import { html } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Question, QuestionChoice } from "../session/state.js";
import { backButton, button, fileText, note, samples } from "./parts.js";
import type { Context, Screen } from "./screen.js";

const PREVIEW_CELLS = 8;

/** To a customer, a list in JSON and a file in an archive are tables like any other. */
export const subjectOf = (option: Question["option"]) =>
  option === "records" || option === "member" ? "section" : option;

export const partName = ({ value, label }: QuestionChoice, { say }: Context): string =>
  label ?? say("table_number", { number: value ?? "" });

/** A choice's large line, and the small one below it. */
export function choiceWords({ option }: Question, choice: QuestionChoice, context: Context) {
  const { value, preview, noTable } = choice;
  const { say, wording } = context;
  const [meaning] = preview;
  if (option === "dateOrder") {
    const order = say(value as "dmy");
    return meaning ? [wording.moment(meaning), order] : [order];
  }
  if (option === "decimal") {
    const mark = say(value === "," ? "comma" : "point");
    // Grouping would show the very spelling that is in question.
    const [whole, fraction] = meaning?.replace("-", "").split(".") ?? [];
    const size = Number(fraction)
      ? say("between", { from: whole, to: String(Number(whole) + 1) })
      : say("exactly", { whole });
    return meaning ? [size, mark] : [mark];
  }
  const cells = samples(preview.slice(0, PREVIEW_CELLS));
  if (option === "encoding")
    return [fileText(preview.join(" · ")), value === "windows-1252" ? `${value} · ${say("most_common")}` : value];
  if (option === "headerLine") return value === null ? [say("no_header")] : [say("row_number", { line: value }), cells];
  if (value === "*") return [say("every_sheet"), cells];
  return [fileText(partName(choice, context)), noTable ? say("no_table") : cells];
}

/** One thing that the file leaves open. No answer is picked beforehand, so that none is given by mistake. */
export function questionScreen(question: Question, context: Context, startOver: () => void): Screen {
  const { session, state, say } = context;
  const { option, choices, header = "", example = "" } = question;
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    session.answer(choices[Number(new FormData(event.target as HTMLFormElement).get("choice"))].value);
  };
  const cards = choices.map((choice, i) => {
    const [large, small] = choiceWords(question, choice, context);
    return html`<label class="choice"><input type="radio" name="choice" value=${i} required>
      <span><strong>${large}</strong>${small && html`<span class="muted">${small}</span>`}
      ${choice.earlier && html`<span class="tag accent">${say("earlier_answer")}</span>`}</span></label>`;
  });
  const subject = subjectOf(option);
  const warning = state.unsaved && question.field === undefined ? note("warn", say("loses_edits"), "") : "";
  return {
    title: say(`ask_${subject}`, { example }),
    lead: say(`ask_${subject}_lead`, { header }),
    body: keyed(
      question,
      html`${warning}<form id="question" @submit=${submit}><div class="choices" role="radiogroup" aria-labelledby="title">${cards}</div></form>`,
    ),
    actions: html`${state.canGoBack || state.busy ? backButton(context) : button(say("back"), startOver)}
      <button class="button primary" part="button primary" form="question" aria-disabled=${state.busy ? "true" : "false"}>${say("next")}</button>`,
  };
}
