// The fast lane: it counts a column of one batch straight from the bytes. `countCell` is its plain twin. The lane mostly
// remembers what its twin made of a spelling, or of a number's shape, and does the same again.
import type { Records } from "@intake/core";
import { FLAG_BITS, FLAGS, type Spans, sliceOf } from "@intake/core/reading";
import { type ColumnTally, countCell, countForm } from "./column.js";
import { addLength, type FormTally, LONGEST_KEPT, MOST_SEEN, type Whereabouts } from "./form-tally.js";
import { KnownCells } from "./known-cells.js";
import { isPlainEmail } from "./plain-email.js";
import { addBytesToSketch, type Sketch } from "./sketch.js";
import { addToSpread } from "./spread.js";

/** A batch of records, of which only those in `sound` are to be counted. */
export interface SpannedBatch {
  records: Records;
  spans: Spans;
  sound: readonly number[];
  locate(record: number): Whereabouts;
}

const SPACE = 0x20;
const COMMA = 0x2c;
const MINUS = 0x2d;
const POINT = 0x2e;
const ZERO = 0x30;
/** A longer number may be a card's, or lose digits, which takes a closer look. */
const MOST_DIGITS = 12;
const POWERS_OF_TEN = Float64Array.of(1, 10, 100, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12);
/** The spellings of one value, which differ in their padding, are not all worth remembering. */
const SPELLINGS_PER_VALUE = 2;

/** Shapes that no number has, and one of the bits of those that do. */
const NO_SHAPE = -1;
const EMAIL = -2;
const HAS_COMMA = 8;

/** The amounts of the number that `shapeOf` last took: with its mark as a decimal mark, and as a thousands separator. */
const amounts = new Float64Array(2);

/** All that sets the Form of `-12.50`, `12,5` or `0012` apart, packed into one number. */
function shapeOf(bytes: Uint8Array, start: number, end: number): number {
  const negative = bytes[start] === MINUS;
  const first = negative ? start + 1 : start;
  if (end - first > MOST_DIGITS) return NO_SHAPE;
  let digits = 0;
  let mark = end;
  let fraction = 0;
  for (let i = first; i < end; i++) {
    const digit = bytes[i] - ZERO;
    if (digit >= 0 && digit <= 9) {
      digits = digits * 10 + digit;
      if (mark < end) fraction |= digit;
    } else if (mark === end && (bytes[i] === POINT || bytes[i] === COMMA)) mark = i;
    else return NO_SHAPE;
  }
  const whole = mark - first;
  const places = mark < end ? end - mark - 1 : 0;
  const mayBeDay = whole === 8 && mark === end && digits >= 19e6 && digits < 21e6;
  const mayBeTime = whole === 12 && digits >= 19e10 && digits < 21e10;
  const next = digits + (fraction === 0 ? POWERS_OF_TEN[places] : 1);
  const isNines = whole > 1 && next === POWERS_OF_TEN[whole + places];
  if (mayBeTime || isNines) return NO_SHAPE;
  if (whole === 0 || mark === end - 1 || mayBeDay || (negative && digits === 0)) return NO_SHAPE;
  amounts[1] = negative ? -digits : digits;
  amounts[0] = amounts[1] / POWERS_OF_TEN[places];
  const flags =
    (bytes[first] === ZERO ? 1 : 0) |
    (fraction === 0 ? 2 : 0) |
    (negative ? 4 : 0) |
    (places > 0 && bytes[mark] === COMMA ? HAS_COMMA : 0);
  const isBit = end - start === 1 && digits <= 1;
  return (isBit ? 1 << 12 : 0) | (whole << 8) | (places << 4) | flags;
}

/** Counts one column from the bytes. What it remembers stays out of the tally, which crosses threads. */
class Lane {
  /** Dropped once the column stops counting each value. */
  private known: KnownCells | undefined;
  /** By a number's shape. */
  private readonly forms = new Map<number, FormTally>();
  private lastShape = NO_SHAPE;
  private lastForm: FormTally | undefined;

  constructor(
    private readonly column: ColumnTally,
    private readonly index: number,
  ) {
    // The columns of a wide file have little room each, and there are thousands of them.
    this.known = new KnownCells(column.room >= 2000 ? 8 : 1.5);
  }

  /** Counts a cell by the twin, and gives the text that it was counted as. */
  private countPlainly(batch: SpannedBatch, record: number): string {
    const cell = batch.records.cell(record, this.index);
    countCell(this.column, cell, batch.locate(record), false);
    return String(cell ?? "").trim();
  }

  private learnValue(
    batch: SpannedBatch,
    view: DataView,
    record: number,
    start: number,
    end: number,
    tag: number,
  ): void {
    const { column, known } = this;
    const cell = this.countPlainly(batch, record);
    const value = column.values?.get(cell);
    if (known && value && end - start < LONGEST_KEPT && known.size < column.room * SPELLINGS_PER_VALUE)
      known.add(view, start, end, tag, value);
  }

  private learnForm(batch: SpannedBatch, record: number, start: number, end: number, shape: number): void {
    const form = countForm(this.column, sliceOf(batch.spans, start, end), 1, batch.locate(record));
    // The first few cells of a Form are kept with their places, which is the twin's work.
    if (form.first.length < MOST_SEEN || form.type !== (shape === EMAIL ? "email" : "number")) return;
    if (shape !== NO_SHAPE) this.forms.set(shape, form);
    this.lastShape = NO_SHAPE;
    this.lastForm = undefined;
  }

  /** Counts an ASCII cell with no space around it, in a column that has too many values to count each. */
  private countInForm(batch: SpannedBatch, record: number, start: number, end: number): void {
    const { bytes } = batch.spans;
    let shape = shapeOf(bytes, start, end);
    if (shape === NO_SHAPE && isPlainEmail(bytes, start, end)) shape = EMAIL;
    if (shape !== this.lastShape) {
      this.lastShape = shape;
      this.lastForm = this.forms.get(shape);
    }
    const form = this.lastForm;
    if (form === undefined) {
      this.learnForm(batch, record, start, end, shape);
      return;
    }
    form.count++;
    addLength(form, end - start);
    const { spreads } = form;
    // A Form's meanings are in the order of their decimal marks, the point first.
    const swapped = spreads.length === 2 && shape & HAS_COMMA ? 1 : 0;
    for (let i = 0; i < spreads.length; i++) addToSpread(spreads[i], amounts[i ^ swapped], 1);
  }

  /** Counts the sound records from one place in their list up to another. */
  count(batch: SpannedBatch, view: DataView, from: number, to: number): void {
    const { column, known, index } = this;
    const { spans, sound } = batch;
    const { bytes, bounds, first, widths } = spans;
    const place = spans.columns?.[index] ?? index;
    const lastEnd = bytes.length - 3;
    let cells = 0;
    for (let i = from; i < to; i++) {
      const record = sound[i];
      const k = first[record] + 2 * place;
      const packed = place < widths[record] ? bounds[k + 1] : -1;
      const end = packed >> FLAG_BITS;
      if (packed < 0 || end > lastEnd) {
        this.countPlainly(batch, record);
        continue;
      }
      const start = bounds[k];
      if (start === end) {
        cells++;
        column.nulls++;
      } else if (column.values !== undefined) {
        const tag = packed - (start << FLAG_BITS);
        const value = known?.find(view, start, end, tag);
        if (value === undefined) this.learnValue(batch, view, record, start, end, tag);
        else {
          cells++;
          value.count++;
          value.pending++;
        }
      } else if (packed & FLAGS || bytes[start] <= SPACE || bytes[end - 1] <= SPACE) this.countPlainly(batch, record);
      else {
        cells++;
        addBytesToSketch(column.sketch as Sketch, view, start, end);
        this.countInForm(batch, record, start, end);
      }
    }
    column.cells += cells;
    if (column.values === undefined) this.known = undefined;
  }
}

const lanes = new WeakMap<ColumnTally, Lane>();
/** So many records stay in the processor's nearest cache while each of their columns is counted. */
const TILE = 96;

/** Counts every column of a batch. */
export function countSpans(columns: readonly ColumnTally[], batch: SpannedBatch): void {
  const { bytes } = batch.spans;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const all = columns.map((column, index) => {
    const lane = lanes.get(column) ?? new Lane(column, index);
    lanes.set(column, lane);
    return lane;
  });
  for (let from = 0; from < batch.sound.length; from += TILE) {
    const to = Math.min(from + TILE, batch.sound.length);
    for (const lane of all) lane.count(batch, view, from, to);
  }
}
