// The quick twin of the number decoder. It reads the plainest spelling straight from the bytes, and declines anything
// else. A property test holds the two equal.
import type { Votes } from "./votes.js";

const ZERO = 0x30;
const MINUS = 0x2d;
/** Up to this many digits a double holds exactly, so one division gives the correctly rounded value. */
const EXACT_DIGITS = 15;
const POWERS_OF_TEN = Float64Array.from({ length: EXACT_DIGITS + 1 }, (_, power) => Number(`1e${power}`));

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
