import { html } from "lit";
import { backButton, button, icon } from "./parts.js";
import type { Context, Screen } from "./screen.js";

/** What the last two steps can do besides the session's own. */
export interface Finishing {
  send(): void;
  saveRejected(): void;
  restart(): void;
}

function tiles({ wording }: Context, figures: readonly [label: string, count: number, tone: string][]) {
  return html`<dl class="tiles">${figures.map(
    ([label, count, tone]) =>
      html`<div class=${count > 0 ? tone : ""}><dt>${label}</dt><dd>${wording.figure(count)}</dd></div>`,
  )}</dl>`;
}

const rejectedButton = ({ state, say }: Context, { saveRejected }: Finishing) =>
  state.counts.leftOut > 0
    ? html`<p>${button(say("download_left_out"), saveRejected, { icon: "download", kind: "quiet" })}</p>`
    : "";

/** What will be imported. Until its button is pressed, nothing has left the page. */
export function confirmScreen(context: Context, finishing: Finishing): Screen {
  const { state, say } = context;
  const { valid, edited, leftOut } = state.counts;
  return {
    title: say("confirm_title"),
    lead: say("confirm_lead"),
    body: [
      tiles(context, [
        [say("to_import"), valid, "good"],
        [say("edited"), edited, ""],
        [say("left_out"), leftOut, "warn"],
      ]),
      rejectedButton(context, finishing),
    ],
    actions: [
      backButton(context),
      button(say("import", { count: valid }), finishing.send, { kind: "primary", off: !!state.busy }),
    ],
  };
}

export function doneScreen(context: Context, finishing: Finishing): Screen {
  const { state, say } = context;
  const { imported = 0, leftOut = 0, filtered = 0, repeated } = state.outcome ?? {};
  const figures: [string, number, string][] = [
    [say("imported"), imported, "good"],
    [say("left_out"), leftOut, "warn"],
  ];
  if (filtered > 0) figures.push([say("not_needed"), filtered, ""]);
  return {
    emblem: html`<span class="emblem good">${icon("check")}</span>`,
    title: say(repeated ? "done_before" : "done_title"),
    lead: repeated ? say("done_before_lead") : say("done_lead", { count: imported }),
    body: [repeated ? "" : tiles(context, figures), rejectedButton(context, finishing)],
    actions: button(say("another"), finishing.restart),
  };
}
