import { html } from "lit";
import type { ImportWarning } from "../upload/outcome.js";
import { button, fileText, icon, note } from "./parts.js";
import type { Context, Screen } from "./screen.js";

/** What the later steps can do besides the session's own. */
export interface Finishing {
  saveRejected(): void;
  restart(): void;
}

export function tiles({ wording }: Context, figures: readonly [label: string, count: number, tone: string][]) {
  return html`<dl class="tiles">${figures.map(
    ([label, count, tone]) =>
      html`<div class=${count > 0 ? tone : ""}><dt>${label}</dt><dd>${wording.figure(count)}</dd></div>`,
  )}</dl>`;
}

export const leftOutButton = ({ state, say }: Context, { saveRejected }: Finishing) =>
  state.counts.leftOut > 0
    ? html`<p>${button(say("download_left_out"), saveRejected, { icon: "download", kind: "quiet" })}</p>`
    : "";

function warningNote({ code, count, examples }: ImportWarning, { wording, say }: Context) {
  const lines = examples.map(({ line, fact }) => {
    const said = wording.warning({ code, fact });
    return html`<p>${say("row_number", { line })}: ${fileText(said.fact ?? said.advice ?? said.title)}</p>`;
  });
  return note("warn", `${wording.cause({ code }).title}: ${say("rows", { count })}`, lines);
}

export function doneScreen(context: Context, finishing: Finishing): Screen {
  const { state, say } = context;
  const { imported = 0, leftOut = 0, filtered = 0, repeated, warnings = [] } = state.outcome ?? {};
  const figures: [string, number, string][] = [
    [say("imported"), imported, "good"],
    [say("left_out"), leftOut, "warn"],
  ];
  if (filtered > 0) figures.push([say("not_needed"), filtered, ""]);
  return {
    emblem: html`<span class="emblem good">${icon("check")}</span>`,
    title: say(repeated ? "done_before" : "done_title"),
    lead: repeated ? say("done_before_lead") : say("done_lead", { count: imported }),
    body: [
      repeated ? "" : tiles(context, figures),
      warnings.map((it) => warningNote(it, context)),
      leftOutButton(context, finishing),
    ],
    actions: button(say("another"), finishing.restart),
  };
}
