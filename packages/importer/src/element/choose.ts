import type { ImporterWording } from "@intake/pages/messages";
import { html } from "lit";
import type { ColumnMatch } from "../session/state.js";
import { button, icon } from "./parts.js";
import type { Screen } from "./screen.js";

interface Choosing {
  fields: readonly ColumnMatch[];
  maxBytes: number;
  dragging: boolean;
  /** When the file is sent. */
  promise: string;
  choose(): void;
  saveTemplate(): void;
}

/** The first step: a place to drop a file, and what the file should hold. */
export function chooseScreen(
  { fields, maxBytes, dragging, promise, choose, saveTemplate }: Choosing,
  wording: ImporterWording,
): Screen {
  const say = wording.importer.bind(wording);
  const names = (required: boolean) => {
    const some = fields.filter((it) => it.required === required);
    const tags = some.map(({ label }) => html`<span class="tag ${required ? "accent" : ""}">${label}</span>`);
    return some.length > 0 ? html`<div><dt>${say(required ? "required" : "optional")}</dt><dd>${tags}</dd></div>` : "";
  };
  return {
    title: say("choose_title"),
    lead: say("choose_lead"),
    body: html`
      <div class="drop ${dragging ? "over" : ""}" part="drop ${dragging ? "over" : ""}">
        <slot name="drop"><span class="emblem">${icon("upload")}</span><p><strong>${say("drop")}</strong></p></slot>
        ${button(say("choose"), choose, { kind: "primary" })}
        <p class="muted">${say("formats", { size: maxBytes / 1e6 })}</p>
      </div>
      <dl class="expected">${names(true)}${names(false)}</dl>`,
    hint: html`${icon("lock")}${promise}`,
    actions: button(say("template"), saveTemplate, { icon: "download" }),
  };
}
