// A spreadsheet rewrites numbers and dates when it opens and saves a CSV file. That is its doing, and no edit.

import { type DateReading, readDate } from "../cell/date.js";
import { compareDecimals, placesOf, plainDecimal, unitsOf } from "../cell/decimal-text.js";
import { type NumberReading, readNumber } from "../cell/number.js";
import { readTime } from "../cell/time.js";

const EXACT_DIGITS = 15;
/** Excel's General format shows about ten digits, and saves no more into a CSV file. */
const SHOWN_DIGITS = 9;
/** What Excel makes of `1-2`, `MARCH1` and, in German, `1.5`: `2-Jan`, `1-Mar`, `Mar-25`, `01. Mai`. */
const DAY_AND_MONTH = /^(?:\d\d?(?:-|\. )\p{L}{3,4}\.?|\p{L}{3,4}\.?[- ]\d\d)$/u;
const MONTH_BAIT = /^(?:\d{1,4}[-/.]\d{1,4}|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[- ]?\d\d?)$/i;

const shapeOf = (text: string): string => text.replace(/\d/g, "9");

/** Whether digits were lost: the zeros of `02134`, the plus of a phone number, the end of a long id, or all to a date. */
export function isMangled(before: string, after: string): boolean {
  if ((MONTH_BAIT.test(before) && DAY_AND_MONTH.test(after)) || isShortened(before, after)) return true;
  if (!/^\+?\d+(?:e\d+)?$/i.test(before) || !/^\d+(?:[.,]\d+)?(?:E\+\d+)?$/i.test(after)) return false;
  const [was, is] = [Number(before), Number(after.replace(",", "."))];
  const decimals = /^\d(?:[.,](\d+))?E/i.exec(after);
  if (decimals) return Math.abs(was - is) <= was * 0.5 * 10 ** -(decimals[1]?.length ?? 0);
  const digits = before.replace(/^\+?0*(?=\d)/, "");
  return after === digits || after === digits.slice(0, EXACT_DIGITS).padEnd(digits.length, "0");
}

/** The values that a cell can have as a number, each with the places that it shows. */
function decimalsOf(reading: NumberReading | undefined): string[] {
  return [reading?.["."], reading?.[","]].flatMap((literal) => (literal ? [plainDecimal(literal)] : []));
}

/** Whether a long fraction was cut to the digits that a spreadsheet keeps or shows. */
function isShortened(before: string, after: string): boolean {
  return decimalsOf(readNumber(before)).some((was) =>
    decimalsOf(readNumber(after)).some((is) => {
      const lost = placesOf(was) - placesOf(is);
      if (lost <= 0 || is.replace(/\D/g, "").length < SHOWN_DIGITS) return false;
      const error = unitsOf(was, placesOf(was)) - unitsOf(is, placesOf(was));
      return error * error < 100n ** BigInt(lost);
    }),
  );
}

function isSameNumber(before: string, after: string): boolean {
  const [was, is] = [readNumber(before), readNumber(after)];
  if (!was || !is || was.unit !== is.unit || was.side !== is.side || is.padded || is.plus) return false;
  return decimalsOf(was).some((value) => decimalsOf(is).some((other) => compareDecimals(value, other) === 0));
}

const daysOf = ({ fixed, dmy, mdy }: DateReading): string[] => [fixed, dmy, mdy].filter((day) => day !== undefined);
/** Excel leaves the seconds out. */
const minuteOf = (text: string | undefined): string => (text ?? "00:00").slice(0, 5);

function isSameMoment(before: string, after: string): boolean {
  const [was, is] = [readDate(before), readDate(after)];
  if (was && is) {
    // A year that lost its century is still the same one.
    const sameDay = daysOf(was).some((day) => daysOf(is).some((it) => it.slice(2) === day.slice(2)));
    return sameDay && minuteOf(was.clock?.time) === minuteOf(is.clock?.time);
  }
  const time = readTime(before)?.time;
  return time !== undefined && time === readTime(after)?.time;
}

/** Whether two texts are spellings of one value. A person who swaps day and month keeps the shape, so that is none. */
export function isRespelled(before: string, after: string): boolean {
  const [was, is] = [before.trim(), after.trim()];
  if (isMangled(was, is) || (/^(?:true|false)$/i.test(was) && is === was.toUpperCase())) return true;
  if (was === is) return readNumber(was) !== undefined;
  return isSameNumber(was, is) || (shapeOf(was) !== shapeOf(is) && isSameMoment(was, is));
}

/** The order in which a spreadsheet has written the probe's date, unless it left the year first. */
export function savedOrder(probe: string): "dmy" | "mdy" | undefined {
  const reading = readDate(probe);
  return reading?.dmy ? "dmy" : reading?.mdy ? "mdy" : undefined;
}
