import type { en, enReport } from "./en.js";

/** What is wrong, and what to do about it. */
export type CauseText = readonly [title: string, advice?: string];

/**
 * Everything that Intake says to the person who made a file, in one language. `{name}` stands for a value, and a `|`
 * parts the wording for a `{count}` of one from that for more.
 */
export interface Messages {
  /** By error code: a fault of one record. */
  causes: Record<keyof typeof en.causes, CauseText>;
  /** By error code: a fault of the whole file. */
  stops: Record<keyof typeof en.stops, CauseText>;
  /** What a message adds to its cause. */
  facts: Record<keyof typeof en.facts, string>;
  page: Record<keyof typeof en.page | keyof typeof enReport, string>;
  importer: Record<keyof typeof en.importer, string>;
}

export type ReportMessages = Record<keyof typeof enReport, string>;
export type ImporterMessages = Omit<Messages, "page"> & { page: Record<keyof typeof en.page, string> };

/** A Table's field in one language. It comes before the field's own `.meta()`. */
export interface FieldWords {
  title?: string;
  description?: string;
  /** By value, for an enum or a boolean. */
  values?: Record<string, string>;
}

/** Your own wording for any of the messages, and for codes and fields of your own. What is left out keeps Intake's. */
export type OwnMessages = {
  [Part in keyof Messages]?: Partial<Messages[Part]> & (Part extends "causes" ? Record<string, CauseText> : unknown);
} & { fields?: Record<string, FieldWords> };
