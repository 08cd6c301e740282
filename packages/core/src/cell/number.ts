import { placesOf, plainDecimal, unitsOf } from "./decimal-text.js";
import { asciiDigits } from "./script.js";
import { CURRENCY } from "./unit.js";

/** What stands between the whole part of a number and its fraction. */
export type DecimalMark = "." | ",";

/** Every meaning that a cell has as a number. Which one holds is the column's business. */
export interface NumberReading {
  /** The number in JavaScript's syntax if the point is the decimal mark, or undefined if it cannot be. */
  ".": string | undefined;
  /** The same if the comma is. */
  ",": string | undefined;
  /** The currency sign, or `%`. A percentage is already divided by 100. */
  unit: string | undefined;
  /** It starts with a zero that a number would lose, as `02134` does. */
  padded: boolean;
  /** It starts with a plus sign, as phone numbers do. */
  plus: boolean;
  exponent: boolean;
  /** The accountant's mark for a debit or a credit. The literals then have no sign. */
  side?: "DR" | "CR";
}

/** No number is longer, and the bound keeps the patterns below quick on any cell. */
const LONGEST = 400;
const PLAIN = /^-?(?:0|[1-9]\d*)$/;
/** With other than three places, its point cannot be a thousands separator. */
const PLAIN_FRACTION = /^-?(?:0|[1-9]\d*)\.(?:\d\d?|\d{4,})$/;
/** `CAD-101` and `SEK001` are the names of things, and no amounts. */
const CODE = /^[A-Z]+[-0]\d+$/;
const SIGN = "[-+\u2212\u2013]";
const SIDE = /^([DC])[Rr]\.?\s|(?<![A-Za-z])([DC])[Rr]\.?$/;

function digitsPattern(mark: string, group: string): RegExp {
  const western = `[1-9]\\d{0,2}([${group}'’ \u00a0\u202f\u2009])\\d{3}(?:\\2\\d{3})*`;
  const indian = mark === "." ? "|[1-9]\\d?(?:,\\d\\d)+,\\d{3}" : "";
  return new RegExp(`^(\\d*|${western}${indian})(?:[${mark}](\\d*))?$`);
}

const compilePatterns = () => ({
  parts: new RegExp(
    `^(${SIGN})?\\s?(${CURRENCY})?\\s*(\\()?(${CURRENCY})?(${SIGN})?\\s?` +
      `([\\d.,](?:[\\d.,'’ \u00a0\u202f\u2009]*[\\d.,])?)(?:[eE]([-+\u2212]?\\d{1,4}))?` +
      `\\s?(%|${CURRENCY})?(\\))?\\s?(%|${CURRENCY})?([-\u2212])?$`,
    "u",
  ),
  /** Excel's accounting format writes zero as a dash beside the currency. */
  zero: new RegExp(`^(?:(${CURRENCY})\\s*[-\u2013]|[-\u2013](?:\\s+|(?=\\p{Sc}))(${CURRENCY}))$`, "u"),
  ".": digitsPattern(".", ","),
  ",": digitsPattern(",", "."),
});
let compiled: ReturnType<typeof compilePatterns> | undefined;

function patterns(): NonNullable<typeof compiled> {
  compiled ??= compilePatterns();
  return compiled;
}

function literal(digits: string, mark: DecimalMark, sign: string, power: number): string | undefined {
  const parts = patterns()[mark].exec(digits);
  if (!parts) return undefined;
  const [, whole = "", , fraction] = parts;
  // "1." and ".5" are how some programs print numbers. "1," and ",5" are cells that slipped.
  if (mark === "," ? !whole || fraction === "" : !whole && !fraction) return undefined;
  return `${sign}${whole.replace(/\D/g, "") || "0"}${fraction ? `.${fraction}` : ""}${power ? `e${power}` : ""}`;
}

const plainReading = (digits: string, unit?: string, whole = true): NumberReading => ({
  ".": digits,
  ",": whole ? digits : undefined,
  unit,
  padded: false,
  plus: false,
  exponent: false,
});

function readAmount(cell: string): NumberReading | undefined {
  const parts = patterns().parts.exec(cell);
  if (!parts) {
    const zero = patterns().zero.exec(cell);
    return zero ? plainReading("0", zero[1] ?? zero[2]) : undefined;
  }
  const [, lead, unitA, open, unitB, inner, digits = "", exponent, unitC, close, unitD, trail] = parts;
  const signs = +!!lead + +!!open + +!!inner + +!!trail;
  if (signs > 1 || +!!unitA + +!!unitB + +!!unitC + +!!unitD > 1 || !open !== !close) return undefined;

  const unit = unitA ?? unitB ?? unitC ?? unitD;
  const plus = (lead ?? inner) === "+";
  const sign = signs > 0 && !plus ? "-" : "";
  const power = Number(exponent?.replace("\u2212", "-") ?? 0) - (unit === "%" ? 2 : 0);
  const point = literal(digits, ".", sign, power);
  const comma = literal(digits, ",", sign, power);
  if (point === undefined && comma === undefined) return undefined;
  return { ".": point, ",": comma, unit, padded: /^0\d/.test(digits), plus, exponent: exponent !== undefined };
}

/** An amount that has a sign as well as `DR` or `CR` could mean either. */
function readSided(cell: string): NumberReading | undefined {
  const parts = SIDE.exec(cell);
  const reading = parts && readAmount(cell.replace(SIDE, "").trim());
  if (!reading || reading.plus || (reading["."] ?? reading[","])?.startsWith("-")) return undefined;
  return { ...reading, side: (parts[1] ?? parts[2]) === "D" ? "DR" : "CR" };
}

/** Reads a trimmed cell as a number. NaN, Infinity, hexadecimal and the empty cell are not numbers. */
export function readNumber(cell: string): NumberReading | undefined {
  if (cell.length > LONGEST) return undefined;
  if (PLAIN.test(cell)) return plainReading(cell);
  if (PLAIN_FRACTION.test(cell)) return plainReading(cell, undefined, false);
  const text = asciiDigits(cell);
  if (!/[-\d\u2013]/.test(text) || CODE.test(text)) return undefined;
  return readAmount(text) ?? readSided(text);
}

/** A double holds any number of this many digits, and is printed in full with two more. */
const SURE_DIGITS = 15;
const FULL_DIGITS = 17;
/** A `number` may be off by less than one in this decimal place. */
const TOLERATED_PLACE = 9;

const significantDigits = (literal: string): string => literal.replace(/e.*|\D/gi, "").replace(/^0+|(?<!0)0+$/g, "");

/** Whether a `number` would be written with other digits than a literal has. A double that was printed in full is unchanged. */
export function changesAsNumber(literal: string): boolean {
  if (literal.length <= SURE_DIGITS && !/e/i.test(literal)) return false;
  const value = Number(literal);
  const digits = significantDigits(literal);
  if (!Number.isFinite(value) || digits.length > FULL_DIGITS) return true;
  if (digits === significantDigits(String(value))) return false;
  // A long whole number is more often an id than a double.
  return /^-?\d+(?:\.0+)?$/.test(literal) || digits !== significantDigits(value.toPrecision(digits.length));
}

/** The value of one of a reading's literals, or undefined where a `number` would lose it, or change it by 1e-9 or more. */
export function exactNumber(literal: string): number | undefined {
  const value = Number(literal);
  if (!changesAsNumber(literal)) return value || 0;
  if (value === 0 || !Number.isFinite(value) || literal.length > LONGEST) return undefined;
  const [sent, kept] = [plainDecimal(literal), plainDecimal(String(value))];
  const scale = Math.max(placesOf(sent), placesOf(kept), TOLERATED_PLACE);
  const change = unitsOf(sent, scale) - unitsOf(kept, scale);
  return (change < 0n ? -change : change) < 10n ** BigInt(scale - TOLERATED_PLACE) ? value : undefined;
}

/** A spreadsheet shows a number of this many digits with an exponent, and saves what it shows. */
const ROUNDED_DIGITS = 12;

/** Whether a cell is a long code that a spreadsheet rounded, such as `1.23457E+11`: its last digits are gone. */
export function isRoundedCode(cell: string): boolean {
  const parts = /^-?[1-9](?:[.,](\d+))?e\+?(\d{2,3})$/i.exec(cell);
  return !!parts && Number(parts[2]) >= ROUNDED_DIGITS - 1 && (parts[1] ?? "").length < Number(parts[2]);
}
