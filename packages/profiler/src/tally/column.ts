import { ExactNumber } from "@intake/core";
import { type Cell, readCell, readExact } from "./form.js";
import {
  addToForm,
  emptyFormTally,
  type FormTally,
  kept,
  LONGEST_KEPT,
  mergeForm,
  type Whereabouts,
} from "./form-tally.js";
import { addToSketch, emptySketch, mergeSketch, type Sketch } from "./sketch.js";

/** One distinct value. It is read once, however often it occurs. */
export interface ValueTally extends Whereabouts {
  count: number;
  /** How many of those its Form has not been told of yet. */
  pending: number;
}

/**
 * All that is remembered of one column, or of one path into JSON. It is plain data of a bounded size, and it comes out
 * the same however the records were shared out between the tallies that were merged into it.
 */
export interface ColumnTally {
  /** How many distinct values it counts one by one. */
  room: number;
  /** Every cell, whatever it held. */
  cells: number;
  nulls: number;
  forms: Map<string, FormTally>;
  /** Gives way to `sketch` when there are more values than `room`, or one is too long to keep. */
  values: Map<Cell, ValueTally> | undefined;
  /** The length of the text in `values`. */
  characters: number;
  sketch: Sketch | undefined;
  objects: ObjectTally | undefined;
  arrays: { count: number; fewest: number; most: number; items: ColumnTally } | undefined;
}

export interface ObjectTally {
  count: number;
  keys: Map<string, ColumnTally>;
  /** Every value, once there are so many keys that the keys must themselves be data. */
  pooled?: ColumnTally;
}

const MOST_KEYS = 500;

export function emptyColumn(room: number): ColumnTally {
  return {
    room,
    cells: 0,
    nulls: 0,
    forms: new Map(),
    values: new Map(),
    characters: 0,
    sketch: undefined,
    objects: undefined,
    arrays: undefined,
  };
}

/** Counts a cell in its Form, and gives that. */
export function countForm(
  column: ColumnTally,
  cell: Cell,
  times: number,
  at: Whereabouts,
  reading = readCell(cell),
): FormTally {
  let form = column.forms.get(reading.key);
  if (!form) {
    form = emptyFormTally(reading);
    column.forms.set(reading.key, form);
  }
  addToForm(form, cell, reading, times, at);
  return form;
}

/** Brings `forms` up to date with `values`. */
export function flush(column: ColumnTally): void {
  for (const [cell, value] of column.values ?? []) {
    if (value.pending > 0) countForm(column, cell, value.pending, value);
    value.pending = 0;
  }
}

/** Stops counting values one by one. */
export function overflow(column: ColumnTally): Sketch {
  flush(column);
  column.sketch ??= emptySketch();
  for (const cell of column.values?.keys() ?? []) addToSketch(column.sketch, String(cell));
  column.values = undefined;
  column.characters = 0;
  return column.sketch;
}

function addValue(column: ColumnTally, cell: Cell, value: ValueTally): void {
  const { values } = column;
  const length = typeof cell === "string" ? cell.length : 0;
  if (values && values.size < column.room && length < LONGEST_KEPT) {
    values.set(kept(cell), value);
    column.characters += length;
    return;
  }
  addToSketch(column.sketch ?? overflow(column), String(cell));
  if (value.pending > 0) countForm(column, cell, value.pending, value);
}

/** Counts a cell that holds a plain value. The caller has counted it in `cells`. */
export function countValue(column: ColumnTally, cell: Cell, at: Whereabouts): void {
  const known = column.values?.get(cell);
  if (known) {
    known.count++;
    known.pending++;
  } else addValue(column, cell, { count: 1, pending: 1, line: at.line, record: at.record });
}

function countExact(column: ColumnTally, { text }: ExactNumber, at: Whereabouts): void {
  const nearest = Math.max(-Number.MAX_VALUE, Math.min(Number.MAX_VALUE, Number(text)));
  countForm(column, nearest, 1, at, readExact(nearest, String(kept(text))));
  addToSketch(column.sketch ?? overflow(column), text);
}

/** The tallies one level below a column. */
export function childrenOf({ objects, arrays }: ColumnTally): ColumnTally[] {
  return [...(objects?.keys.values() ?? []), objects?.pooled, arrays?.items].filter((child) => child !== undefined);
}

/** A column and every tally below it. */
export function* talliesIn(column: ColumnTally): Generator<ColumnTally> {
  yield column;
  if (column.objects || column.arrays) for (const child of childrenOf(column)) yield* talliesIn(child);
}

/** Moves the values under every key into one tally. */
export function pool(objects: ObjectTally, room: number): ColumnTally {
  objects.pooled ??= emptyColumn(room);
  for (const child of objects.keys.values()) mergeColumn(objects.pooled, child);
  objects.keys.clear();
  return objects.pooled;
}

function tallyForKey(objects: ObjectTally, key: string, room: number): ColumnTally {
  const known = objects.pooled ?? objects.keys.get(key);
  if (known) return known;
  if (objects.keys.size === MOST_KEYS) return pool(objects, room);
  const child = emptyColumn(room);
  objects.keys.set(key, child);
  return child;
}

/**
 * Counts any cell. Unless it is `typed`, as in JSON, its text is trimmed and "" is null. `onKey` is told of each new nested
 * key, since one record can bring millions.
 */
export function countCell(
  column: ColumnTally,
  cell: unknown,
  at: Whereabouts,
  typed: boolean,
  onKey?: () => void,
): void {
  column.cells++;
  if (typeof cell === "string") {
    const text = typed ? cell : cell.trim();
    if (text === "" && !typed) column.nulls++;
    else countValue(column, text, at);
  } else if (cell === null || cell === undefined) column.nulls++;
  else if (typeof cell !== "object") countValue(column, cell as Cell, at);
  else if (cell instanceof ExactNumber) countExact(column, cell, at);
  else if (cell instanceof Date) countValue(column, cell.toJSON() ?? String(cell), at);
  else if (Array.isArray(cell)) {
    column.arrays ??= { count: 0, fewest: cell.length, most: 0, items: emptyColumn(column.room) };
    const { arrays } = column;
    arrays.count++;
    arrays.fewest = Math.min(arrays.fewest, cell.length);
    arrays.most = Math.max(arrays.most, cell.length);
    for (const item of cell) countCell(arrays.items, item, at, typed, onKey);
  } else {
    column.objects ??= { count: 0, keys: new Map() };
    column.objects.count++;
    for (const [key, value] of Object.entries(cell)) {
      const child = tallyForKey(column.objects, key, column.room);
      if (child.cells === 0) onKey?.();
      countCell(child, value, at, typed, onKey);
    }
  }
}

function mergeValues(into: ColumnTally, other: ColumnTally): void {
  if (other.sketch) mergeSketch(overflow(into), other.sketch);
  for (const [cell, value] of other.values ?? []) {
    const known = into.values?.get(cell);
    if (!known) addValue(into, cell, value);
    else {
      known.count += value.count;
      known.pending += value.pending;
      if (value.record < known.record) [known.line, known.record] = [value.line, value.record];
    }
  }
}

function mergeNested(into: ColumnTally, { objects, arrays }: ColumnTally): void {
  if (arrays && into.arrays) {
    into.arrays.count += arrays.count;
    into.arrays.fewest = Math.min(into.arrays.fewest, arrays.fewest);
    into.arrays.most = Math.max(into.arrays.most, arrays.most);
    mergeColumn(into.arrays.items, arrays.items);
  } else into.arrays ??= arrays;
  if (objects && into.objects) {
    into.objects.count += objects.count;
    if (objects.pooled) mergeColumn(pool(into.objects, into.room), objects.pooled);
    for (const [key, child] of objects.keys) mergeColumn(tallyForKey(into.objects, key, into.room), child);
  } else into.objects ??= objects;
}

/** Adds one tally to another. `other` is used up. */
export function mergeColumn(into: ColumnTally, other: ColumnTally): void {
  into.cells += other.cells;
  into.nulls += other.nulls;
  for (const [key, form] of other.forms) {
    const known = into.forms.get(key);
    if (known) mergeForm(known, form);
    else into.forms.set(key, form);
  }
  mergeValues(into, other);
  mergeNested(into, other);
}
