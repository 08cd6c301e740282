import type { ImporterWording, Stop } from "@intake/pages/messages";
import { html, nothing } from "lit";
import type { ImportSession } from "../session/session.js";
import { fileText, icon, note } from "./parts.js";

const STAGES = ["file", "match", "review", "import"] as const;
const STAGE_OF = { reading: 0, failed: 0, question: 0, columns: 1, values: 1, rows: 2, confirm: 3, done: 4 };
/** Nothing has gone wrong, but there is something to know. */
const MILD = ["one_file", "cancelled", "changed_since"];

/** How far the import has come, and the file that it is of. */
export function masthead(session: ImportSession | undefined, wording: ImporterWording, startOver: () => void) {
  const { step = "reading", question, busy } = session?.state ?? {};
  const stage = question?.field === undefined ? STAGE_OF[step] : STAGE_OF.columns;
  const stages = STAGES.map(
    (
      name,
      i,
    ) => html`<li class=${i < stage ? "passed" : ""} part="step ${i < stage ? "passed" : i === stage ? "current" : ""}" aria-current=${i === stage ? "step" : nothing}>
      <span class="number">${i < stage ? icon("check") : i + 1}</span><span class="name">${wording.importer(`stage_${name}`)}</span></li>`,
  );
  const isOpen = session && step !== "failed" && step !== "done" && busy?.doing !== "sending";
  const label = wording.importer("start_over");
  return html`<div class="masthead">
    <slot name="steps"><ol class="stages" part="steps">${stages}</ol></slot>
    ${
      isOpen
        ? html`<span class="file">${icon("file")}<span class="value">${fileText(session.file.name)}</span>
      <button type="button" aria-label=${label} title=${label} @click=${startOver}>${icon("close")}</button></span>`
        : ""
    }
  </div>`;
}

export function notice(stop: Stop | null | undefined, wording: ImporterWording) {
  if (!stop) return nothing;
  const { title, fact, advice, details } = wording.stop(stop);
  const text = html`${details.map((it) => html`<p>${fileText(it)}</p>`)}<p>${fact && html`${fileText(fact)} `}${advice}</p>`;
  return note(MILD.includes(stop.code) ? "warn" : "bad", title, text, "alert");
}
