import type { Spelling } from "@intake/core/cells";
import { detached } from "@intake/core/wording";
import type { Cell, Form, MeasuredForm } from "./form.js";
import { addToSpread, joinSpreads, type Spread, spreadOf } from "./spread.js";

/** Where a record is in its file. Both count from 1. */
export interface Whereabouts {
  line: number;
  record: number;
}

/** Where a value first showed. `file` is its place among the profile's files. */
export interface FirstSeen extends Whereabouts {
  file: number;
  cell: Cell;
  written?: string;
}

/** What decides how a run reads one column of one file. */
export interface Setting {
  typed: boolean;
  delimiter?: string;
  /** What the head shows, which is all that a run goes by. */
  head: Spelling;
  /** What the column's own cells show, in the whole file. */
  own: Spelling;
}

/** The cells of one Form in one column. */
export interface FormTally extends Form {
  count: number;
  /** The first few distinct cells, in order. */
  first: FirstSeen[];
  shortest: number;
  longest: number;
  /** One for each of the Form's meanings. */
  spreads: Spread[];
  /** Added once the file has been read. */
  setting?: Setting;
}

export const MOST_SEEN = 5;
/** No number or date is longer, so a cell that is cut here still decodes as it did. */
export const LONGEST_KEPT = 401;

const nameOf = (cell: Cell): string => `${typeof cell} ${cell}`;

/** Orders by place. The items of one JSON array share a record, and go by their text. */
export function byPlace(a: FirstSeen, b: FirstSeen): number {
  return a.file - b.file || a.record - b.record || (nameOf(a.cell) < nameOf(b.cell) ? -1 : 1);
}

/** The earliest few distinct cells. */
export function earliest(seen: readonly FirstSeen[]): FirstSeen[] {
  const sorted = seen.toSorted(byPlace);
  return sorted.filter(({ cell }, i) => sorted.findIndex((other) => other.cell === cell) === i).slice(0, MOST_SEEN);
}

/** A cell as a tally may hold it: short, and not tied to the chunk that it was read from. */
export const kept = (cell: Cell): Cell => (typeof cell === "string" ? detached(cell.slice(0, LONGEST_KEPT)) : cell);

export function emptyFormTally({ key, type, guise, looks, nines, armour }: Form): FormTally {
  return {
    key,
    type,
    guise,
    looks,
    nines,
    armour,
    count: 0,
    first: [],
    shortest: Number.MAX_SAFE_INTEGER,
    longest: 0,
    spreads: [],
  };
}

export function addLength(form: FormTally, length: number): void {
  if (length < form.shortest) form.shortest = length;
  if (length > form.longest) form.longest = length;
}

export function addToForm(
  form: FormTally,
  cell: Cell,
  { amounts, written }: MeasuredForm,
  times: number,
  at: Whereabouts,
): void {
  form.count += times;
  addLength(form, String(cell).length);
  for (let i = 0; i < amounts.length; i++) {
    if (i < form.spreads.length) addToSpread(form.spreads[i], amounts[i], times);
    else form.spreads.push(spreadOf(amounts[i], times));
  }
  const { first } = form;
  if (first.length === MOST_SEEN && at.record > first[MOST_SEEN - 1].record) return;
  if (first.some((seen) => seen.cell === cell && seen.record <= at.record)) return;
  const seen = { file: 0, line: at.line, record: at.record, cell: kept(cell), written };
  const isNext = first.length < MOST_SEEN && at.record > (first.at(-1)?.record ?? 0);
  if (isNext) first.push(seen);
  else form.first = earliest([...first, seen]);
}

export function mergeForm(into: FormTally, other: FormTally): void {
  into.count += other.count;
  into.first = earliest([...into.first, ...other.first]);
  into.spreads = into.spreads.map((spread, i) => joinSpreads([spread, other.spreads[i]]));
  addLength(into, other.shortest);
  addLength(into, other.longest);
}
