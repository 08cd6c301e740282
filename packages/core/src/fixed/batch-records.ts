// The header record and the trailer of a batch file have their own columns, so they are told by their text.

import { labelIn } from "../fate/labels.js";
import { anyOf, lazyPattern, TRAILER_LABELS } from "../fate/words.js";
import type { Footer } from "../source/findings.js";

const TRAILER = /* @__PURE__ */ lazyPattern(() => `^${anyOf(TRAILER_LABELS)}`);

/** Whether a line starts unlike the records: they all have one mark of their type there, or all have a digit. */
function startsApart(line: string, records: readonly string[]): boolean {
  const sameMark =
    records.length > 1 && records.every((record) => record[0] === records[0][0]) && line[0] !== records[0]?.[0];
  return records.length > 0 && (sameMark || (/^\D/.test(line) && records.every((record) => /^\s*\d/.test(record))));
}

/** Whether a file's first line is a header record, such as `HDR20250314ACME`. */
export function isHeaderRecord(line: string, below: readonly string[], hasTrailer: boolean): boolean {
  const records = hasTrailer ? below.slice(0, -1) : below;
  if (/^(?:HDR|HEADER)/.test(line)) return !records.some((record) => record.startsWith(line.slice(0, 3)));
  return startsApart(line, records) && (/^H[\d ]/.test(line) || (hasTrailer && /^[AH01]/.test(line)));
}

/** The count at the start of a run of digits, which a sum may follow with no space between. */
function splitCount(digits: string, records: number): [count: number, rest: string] {
  const lengths = Array.from({ length: Math.min(digits.length, 15) }, (_, i) => i + 1);
  const distance = (length: number): number =>
    Math.abs(Math.log((Number(digits.slice(0, length)) + 0.5) / (records + 0.5)));
  const length = digits.length < 10 ? digits.length : lengths.reduce((a, b) => (distance(b) < distance(a) ? b : a));
  return [Number(digits.slice(0, length)), digits.slice(length)];
}

/** What the last of some lines is, if it is a trailer. `counted` gives how many records stand above it. */
export function trailerOf(lines: readonly string[], counted: () => number, expected = false): Footer | undefined {
  const line = lines.at(-1) ?? "";
  const [, tag = "", digits, more = ""] =
    /^([A-Za-z][A-Za-z ]*?|9{1,2}?|8)[ :]*(\d+)([-+\d., ]*)$/.exec(line.replace(/^99(?=[0 ])/, "9")) ?? [];
  const above = lines.slice(-21, -1).slice(lines.length > 2 ? 1 : 0);
  const worded = TRAILER.test(tag);
  if (!digits || !(worded || (tag === tag.toUpperCase() && startsApart(line, above))) || (labelIn(tag) && !worded))
    return undefined;
  const records = counted();
  const [count, rest] = splitCount(digits, records);
  // Some trailers count the header record and themselves too.
  const near = count >= records && count <= records + 2;
  if (!near && !worded && !expected && !/^T/.test(tag)) return undefined;
  const figures =
    `${rest}${more}`.match(/[-+]?\d[\d.,]*-?/g)?.map((figure) => figure.replace(/^([-+]?)0+(?=\d)/, "$1")) ?? [];
  const rule = near ? "counts" : worded ? "label" : "likeness";
  return { kind: "trailer", rule, count, figures, countAgrees: count === records };
}
