// The fast lane's decoders. Each reads the plainest spelling straight from the bytes, and declines anything else,
// which `cellDecoder` then reads. A property test holds the two equal.
import { isRealDay } from "./date.js";
import type { Votes } from "./decoding.js";

const ZERO = 0x30;
const MINUS = 0x2d;
/** Up to this many digits a double holds exactly, so one division gives the correctly rounded value. */
const EXACT_DIGITS = 15;
const POWERS_OF_TEN = Float64Array.from({ length: EXACT_DIGITS + 1 }, (_, power) => Number(`1e${power}`));

/** `-123`, or NaN for any other spelling. */
export function integerFromBytes(bytes: Uint8Array, start: number, end: number): number {
  const negative = bytes[start] === MINUS;
  let i = negative ? start + 1 : start;
  const length = end - i;
  if (length < 1 || length > EXACT_DIGITS || (bytes[i] === ZERO && (length > 1 || negative))) return Number.NaN;
  let value = 0;
  for (; i < end; i++) {
    const digit = bytes[i] - ZERO;
    if (digit < 0 || digit > 9) return Number.NaN;
    value = value * 10 + digit;
  }
  return negative ? -value : value;
}

/**
 * `-123` or `-123.45`, with `mark` as the byte of the decimal mark, or NaN for any other spelling.
 * `1.234` could be a thousand, so it is read only if the mark is `settled`.
 */
export function decimalFromBytes(
  bytes: Uint8Array,
  start: number,
  end: number,
  mark: number,
  settled: boolean,
  votes: Votes,
): number {
  const negative = bytes[start] === MINUS;
  const first = negative ? start + 1 : start;
  if (end <= first || end - first > EXACT_DIGITS) return Number.NaN;
  let value = 0;
  let point = end;
  for (let i = first; i < end; i++) {
    const digit = bytes[i] - ZERO;
    if (digit >= 0 && digit <= 9) value = value * 10 + digit;
    else if (bytes[i] === mark && point === end) point = i;
    else return Number.NaN;
  }
  if (point === first || point === end - 1 || (bytes[first] === ZERO && point > first + 1)) return Number.NaN;
  if (point < end) {
    if (end - point !== 4 || point - first > 3 || bytes[first] === ZERO) votes.agree++;
    else if (settled) votes.open++;
    else return Number.NaN;
    value /= POWERS_OF_TEN[end - point - 1];
  }
  return negative && value !== 0 ? -value : value;
}

/** Whether the bytes are a real day as `YYYY-MM-DD`. */
export function isIsoDay(bytes: Uint8Array, start: number, end: number): boolean {
  if (end - start !== 10 || bytes[start + 4] !== MINUS || bytes[start + 7] !== MINUS) return false;
  const century = twoDigits(bytes, start);
  const year = twoDigits(bytes, start + 2);
  if (century < 0 || year < 0) return false;
  return isRealDay(century * 100 + year, twoDigits(bytes, start + 5), twoDigits(bytes, start + 8));
}

function twoDigits(bytes: Uint8Array, at: number): number {
  const tens = bytes[at] - ZERO;
  const ones = bytes[at + 1] - ZERO;
  return tens < 0 || tens > 9 || ones < 0 || ones > 9 ? -1 : tens * 10 + ones;
}
