import type { ImporterWording } from "@intake/pages/messages";
import type { TemplateResult } from "lit";
import type { ImportSession } from "../session/session.js";
import type { ImportState } from "../session/state.js";

/** What each step's view is drawn from. */
export interface Context {
  session: ImportSession;
  state: ImportState;
  wording: ImporterWording;
  say: ImporterWording["importer"];
}

/** One step, as the element frames it. */
export interface Screen {
  emblem?: TemplateResult;
  title: string;
  lead?: string;
  body?: unknown;
  /** The buttons at the foot, the main one last. */
  actions?: unknown;
  /** Why the main button cannot be used yet. */
  hint?: string | TemplateResult | false;
}
