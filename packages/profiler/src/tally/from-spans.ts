// The fast lane: it counts a column of one batch straight from the bytes. `countCell` is its plain twin.
import type { Records } from "@intake/core";
import { decimalFromBytes, integerFromBytes } from "@intake/core/cells";
import { FLAG_BITS, FLAGS, type Spans } from "@intake/core/reading";
import { type ColumnTally, countCell, countValue } from "./column.js";
import { readCell } from "./form.js";
import { addLength, type FormTally, MOST_SEEN } from "./form-tally.js";
import { addToSketch } from "./sketch.js";
import { addToSpread } from "./spread.js";

const SPACE = 0x20;
const POINT = 0x2e;
const COMMA = 0x2c;
/** From here on an integer may be a card number, which takes a closer look. */
const SMALLEST_CARD = 2e12;

/** The plainest numbers. A decimal's place is 1, plus 1 if it is whole, 2 if it could be thousands, 4 for a comma. */
const PLAIN_KEYS = ["1", "1.5", "1.0", "1.234", "1.000", "1,5", "1,0", "1,234", "1,000"].map(
  (cell) => readCell(cell, false).key,
);
const votes = { agree: 0, object: 0, open: 0 };

function count(form: FormTally | undefined, length: number, amount: number, other?: number): boolean {
  // The first few cells of a Form are kept with their lines, which is the plain lane's work.
  if (!form || form.first.length < MOST_SEEN) return false;
  form.count++;
  addLength(form, length);
  addToSpread(form.spreads[0], amount, 1);
  if (other !== undefined) addToSpread(form.spreads[1], other, 1);
  return true;
}

/** Counts `12`, `12.5` or `12,5` in its Form, and declines any other cell. */
function countNumber(forms: (FormTally | undefined)[], bytes: Uint8Array, start: number, end: number): boolean {
  const length = end - start;
  const integer = integerFromBytes(bytes, start, end);
  if (!Number.isNaN(integer)) return integer < SMALLEST_CARD && count(forms[0], length, integer);
  votes.agree = votes.open = 0;
  let amount = decimalFromBytes(bytes, start, end, POINT, true, votes);
  const comma = Number.isNaN(amount);
  if (comma) amount = decimalFromBytes(bytes, start, end, COMMA, true, votes);
  if (votes.agree + votes.open === 0) return false;
  const form = forms[1 + (Number.isInteger(amount) ? 1 : 0) + 2 * votes.open + (comma ? 4 : 0)];
  if (votes.open === 0) return count(form, length, amount);
  const thousands = Math.round(amount * 1000);
  return comma ? count(form, length, thousands, amount) : count(form, length, amount, thousands);
}

/** Counts one column of the records that are listed in `sound`. */
export function countSpans(column: ColumnTally, index: number, records: Records, spans: Spans, sound: number[]): void {
  const { bytes, text, bounds, first, widths } = spans;
  const place = spans.columns?.[index] ?? index;
  const forms = column.dated ? [] : PLAIN_KEYS.map((key) => column.forms.get(key));
  const numeric = forms.some((form) => form !== undefined);
  for (const record of sound) {
    const k = first[record] + 2 * place;
    const start = bounds[k];
    const end = bounds[k + 1] >> FLAG_BITS;
    const bare = place < widths[record] && (bounds[k + 1] & FLAGS) === 0;
    if (!bare || (start < end && (bytes[start] <= SPACE || bytes[end - 1] <= SPACE))) {
      countCell(column, records.cell(record, index), records.line(record), false);
      continue;
    }
    column.cells++;
    if (start === end) column.nulls++;
    else if (numeric && column.sketch && countNumber(forms, bytes, start, end)) {
      addToSketch(column.sketch, text, start, end);
    } else countValue(column, text.slice(start, end), records.line(record));
  }
}
