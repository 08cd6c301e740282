import type { Origin, Problem, Rejection } from "../rejection/rejection.js";
import type { Carried, Layout, RawRecord } from "../source/source.js";

export const QUARANTINE_VERSION = 1;

/** What replay needs of a file's layout. */
export type StoredLayout = Omit<Layout, "source" | "body" | "headerCells" | "headerInDoubt" | "findings"> & {
  spare?: number;
};

/** One line of a quarantine: a rejected record, with all of its errors. docs/reference/stored-formats.md describes it. */
export interface QuarantineEntry {
  _version: number;
  _source: string;
  /** The physical line where the record starts, from 1. */
  _line: number;
  _byte?: number;
  /** `read`, `validate`, or the name of the later stage or Sink that rejected it first. */
  _stage: string;
  _timestamp: string;
  _errors: Problem[];
  _raw: string;
  /** The exact bytes, where they are not valid text. */
  _rawBase64?: string;
  /** The cells by header. Absent where the text could not be split. */
  _record?: RawRecord;
  /** By field: the cells that the record took from above, such as its heading. */
  _carried?: Carried;
  /** The parts that failed, where the record's other rows arrived. */
  _parts?: string[];
  /** A checksum of `_raw`, by which replay sees that it was edited. */
  _sum: number;
  _layout: StoredLayout;
}

/** The top 29 bits of FNV-1a over the UTF-16 units: a small integer is quicker to keep and to write. */
export function checksum(text: string): number {
  let sum = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) sum = Math.imul(sum ^ text.charCodeAt(i), 0x01000193);
  return sum >>> 3;
}

const storedLayouts = /* @__PURE__ */ new WeakMap<Layout, StoredLayout>();

/** A replay casts no votes, so how much evidence a spelling had would only swell each entry. */
export const withoutBases = (spellings: NonNullable<Layout["spellings"]>): Layout["spellings"] =>
  Object.fromEntries(Object.entries(spellings).map(([header, { basis: _, ...spelling }]) => [header, spelling]));

function storedLayout(layout: Layout): StoredLayout {
  let stored = storedLayouts.get(layout);
  if (!stored) {
    const { source: _source, headerCells: _cells, headerInDoubt: _doubt, findings: _findings, body, ...kept } = layout;
    // In a fixed order, since the bytes must not show how a Layout was put together.
    const { format, headers, typed, headerless, dialect, encoding, sheet, spellings } = kept;
    const first = { format, headers, typed, headerless, dialect, encoding, sheet, spellings };
    stored = JSON.parse(
      JSON.stringify({
        ...first,
        ...kept,
        spellings: spellings && withoutBases(spellings),
        spare: body?.spare || undefined,
      }),
    ) as StoredLayout;
    storedLayouts.set(layout, stored);
  }
  return stored;
}

export function quarantineEntry(
  layout: Layout,
  origin: Origin,
  { stage, errors }: Pick<Rejection, "stage" | "errors">,
  parts: string[] | undefined,
  timestamp: string,
): QuarantineEntry {
  const entry: QuarantineEntry = {
    _version: QUARANTINE_VERSION,
    _source: layout.source,
    _line: origin.line,
    _byte: origin.byte,
    _stage: stage,
    _timestamp: timestamp,
    _errors: errors,
    _raw: origin.raw,
    _sum: checksum(origin.raw),
    _layout: storedLayout(layout),
  };
  if (origin.rawBase64) entry._rawBase64 = origin.rawBase64;
  if (origin.record) entry._record = origin.record;
  if (parts) entry._parts = parts;
  return entry;
}
