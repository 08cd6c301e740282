// The fast lane: it counts a column of one batch straight from the bytes. `countCell` is its plain twin. The lane reads
// no cell by itself. It remembers what its twin made of a spelling, or of a number's shape, and does the same again.
import type { Records } from "@intake/core";
import { FLAG_BITS, FLAGS, type Spans } from "@intake/core/reading";
import { type ColumnTally, countCell, countForm } from "./column.js";
import { EMAIL_KEY, isEmail } from "./form.js";
import { addLength, type FormTally, LONGEST_KEPT, MOST_SEEN, type Whereabouts } from "./form-tally.js";
import { KnownCells } from "./known-cells.js";
import { addHash, HASH_START, hashOn, type Sketch } from "./sketch.js";
import { addToSpread } from "./spread.js";

/** A batch of records, of which only those in `sound` are to be counted. */
export interface SpannedBatch {
  records: Records;
  spans: Spans;
  sound: readonly number[];
  locate(record: number): Whereabouts;
}

/** What the lane remembers of a column. It stays out of the tally, which crosses threads. */
interface Memory {
  known: KnownCells;
  /** By a number's shape. */
  forms: Map<number, FormTally>;
}

const memories = new WeakMap<ColumnTally, Memory>();

const [SPACE, COMMA, MINUS, POINT, ZERO] = [0x20, 0x2c, 0x2d, 0x2e, 0x30];
/** A longer number may be a card's, or lose digits, which takes a closer look. */
const MOST_DIGITS = 12;
const POWERS_OF_TEN = Float64Array.of(1, 10, 100, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12);
/** The spellings of one value, which differ in their padding, are not all worth remembering. */
const SPELLINGS_PER_VALUE = 2;

/** The amounts of the number that `shapeOf` last took: with its mark as a decimal mark, and as a thousands separator. */
const amounts = new Float64Array(2);

/** All that sets the Form of `-12.50`, `12,5` or `0012` apart, packed into one number. It is -1 for any other cell. */
function shapeOf(bytes: Uint8Array, start: number, end: number): number {
  const negative = bytes[start] === MINUS;
  const first = negative ? start + 1 : start;
  if (end - first > MOST_DIGITS) return -1;
  let digits = 0;
  let mark = end;
  let fraction = 0;
  for (let i = first; i < end; i++) {
    const digit = bytes[i] - ZERO;
    if (digit >= 0 && digit <= 9) {
      digits = digits * 10 + digit;
      if (mark < end) fraction |= digit;
    } else if (mark === end && (bytes[i] === POINT || bytes[i] === COMMA)) mark = i;
    else return -1;
  }
  const whole = mark - first;
  const places = mark < end ? end - mark - 1 : 0;
  const mayBeDay = whole === 8 && mark === end && digits >= 19e6 && digits < 21e6;
  if (whole === 0 || mark === end - 1 || mayBeDay || (negative && digits === 0)) return -1;
  amounts[1] = negative ? -digits : digits;
  amounts[0] = amounts[1] / POWERS_OF_TEN[places];
  const flags =
    (bytes[first] === ZERO ? 1 : 0) |
    (fraction === 0 ? 2 : 0) |
    (negative ? 4 : 0) |
    (places > 0 && bytes[mark] === COMMA ? 8 : 0);
  return (whole << 8) | (places << 4) | flags;
}

/** The first few cells of a Form are kept with their places, which is the twin's work. */
const isWarm = (form: FormTally | undefined): form is FormTally =>
  form !== undefined && form.first.length === MOST_SEEN;

/** Counts a cell of a column that has too many values to count each. It is ASCII, with no space around it. */
function countInForm(
  column: ColumnTally,
  { forms }: Memory,
  batch: SpannedBatch,
  record: number,
  start: number,
  end: number,
): void {
  const shape = shapeOf(batch.spans.bytes, start, end);
  let form = shape < 0 ? undefined : forms.get(shape);
  if (isWarm(form)) {
    const { spreads } = form;
    // A Form's meanings are in the order of their decimal marks, the point first.
    const swapped = spreads.length === 2 && shape & 8 ? 1 : 0;
    addToSpread(spreads[0], amounts[swapped], 1);
    if (spreads.length === 2) addToSpread(spreads[1], amounts[1 - swapped], 1);
  } else {
    const cell = batch.spans.text.slice(start, end);
    form = shape < 0 && isEmail(cell) ? column.forms.get(EMAIL_KEY) : undefined;
    if (!isWarm(form)) {
      const found = countForm(column, cell, 1, batch.locate(record));
      if (shape >= 0 && found.type === "number") forms.set(shape, found);
      return;
    }
  }
  form.count++;
  addLength(form, end - start);
}

/** Counts one column of a batch. */
export function countSpans(column: ColumnTally, index: number, batch: SpannedBatch): void {
  const { records, spans, sound } = batch;
  const { bytes, bounds, first, widths } = spans;
  const place = spans.columns?.[index] ?? index;
  const memory = memories.get(column) ?? { known: new KnownCells(), forms: new Map() };
  memories.set(column, memory);
  const { known } = memory;
  const plainly = (record: number): unknown => {
    const cell = records.cell(record, index);
    countCell(column, cell, batch.locate(record), false);
    return cell;
  };
  for (let i = 0; i < sound.length; i++) {
    const record = sound[i];
    if (place >= widths[record]) {
      plainly(record);
      continue;
    }
    const k = first[record] + 2 * place;
    const start = bounds[k];
    const end = bounds[k + 1] >> FLAG_BITS;
    const flags = bounds[k + 1] & FLAGS;
    if (start === end) {
      column.cells++;
      column.nulls++;
      continue;
    }
    // With its flags, since the same bytes mean another cell inside quotes.
    let hash = HASH_START ^ flags;
    for (let at = start; at < end; at++) hash = hashOn(hash, bytes[at]);

    if (column.values !== undefined) {
      const value = known.find(hash, bytes, start, end);
      if (value !== undefined) {
        column.cells++;
        value.count++;
        value.pending++;
        continue;
      }
      const cell = String(plainly(record)).trim();
      const counted = column.values?.get(cell);
      if (counted && end - start < LONGEST_KEPT && known.size < column.room * SPELLINGS_PER_VALUE)
        known.add(hash, new Uint8Array(bytes.subarray(start, end)), counted);
    } else if (flags !== 0 || bytes[start] <= SPACE || bytes[end - 1] <= SPACE) plainly(record);
    else {
      column.cells++;
      addHash(column.sketch as Sketch, hash);
      countInForm(column, memory, batch, record, start, end);
    }
  }
}
