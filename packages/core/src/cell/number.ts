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
}

/** No number is longer, and the bound keeps the patterns below quick on any cell. */
const LONGEST = 400;
const PLAIN = /^-?(?:0|[1-9]\d*)$/;
const SIGN = "[-+\u2212\u2013]";
const PARTS = new RegExp(
  `^(${SIGN})?\\s?(${CURRENCY})?\\s?(\\()?(${CURRENCY})?(${SIGN})?\\s?` +
    `([\\d.,](?:[\\d.,'’ \u00a0\u202f\u2009]*[\\d.,])?)(?:[eE]([-+\u2212]?\\d{1,4}))?` +
    `\\s?(%|${CURRENCY})?(\\))?\\s?(%|${CURRENCY})?([-\u2212])?$`,
  "u",
);

function digitsPattern(mark: string, group: string): RegExp {
  const western = `[1-9]\\d{0,2}([${group}'’ \u00a0\u202f\u2009])\\d{3}(?:\\2\\d{3})*`;
  const indian = mark === "." ? "|[1-9]\\d?(?:,\\d\\d)+,\\d{3}" : "";
  return new RegExp(`^(\\d*|${western}${indian})(?:[${mark}](\\d*))?$`);
}
const DIGITS = { ".": digitsPattern(".", ","), ",": digitsPattern(",", ".") };

function literal(digits: string, mark: DecimalMark, sign: string, power: number): string | undefined {
  const parts = DIGITS[mark].exec(digits);
  if (!parts) return undefined;
  const [, whole = "", , fraction] = parts;
  // "1." and ".5" are how some programs print numbers. "1," and ",5" are cells that slipped.
  if (mark === "," ? !whole || fraction === "" : !whole && !fraction) return undefined;
  return `${sign}${whole.replace(/\D/g, "") || "0"}${fraction ? `.${fraction}` : ""}${power ? `e${power}` : ""}`;
}

/** Reads a trimmed cell as a number. NaN, Infinity, hexadecimal and the empty cell are not numbers. */
export function readNumber(cell: string): NumberReading | undefined {
  if (cell.length > LONGEST) return undefined;
  if (PLAIN.test(cell)) return { ".": cell, ",": cell, unit: undefined, padded: false, plus: false, exponent: false };
  const parts = PARTS.exec(cell);
  if (!parts) return undefined;
  const [, lead, unitA, open, unitB, inner, digits = "", exponent, unitC, close, unitD, trail] = parts;
  const signs = [lead, open, inner, trail].filter(Boolean);
  const units = [unitA, unitB, unitC, unitD].filter(Boolean);
  if (signs.length > 1 || units.length > 1 || !open !== !close) return undefined;

  const [unit] = units;
  const plus = signs[0] === "+";
  const sign = signs.length > 0 && !plus ? "-" : "";
  const power = Number(exponent?.replace("\u2212", "-") ?? 0) - (unit === "%" ? 2 : 0);
  const point = literal(digits, ".", sign, power);
  const comma = literal(digits, ",", sign, power);
  if (point === undefined && comma === undefined) return undefined;
  return { ".": point, ",": comma, unit, padded: /^0\d/.test(digits), plus, exponent: exponent !== undefined };
}

/** The value of one of a reading's literals, or undefined where a `number` would change its whole part or lose it. */
export function exactNumber(literal: string): number | undefined {
  const value = Number(literal);
  if (value === 0) return /^[^e]*[1-9]/.test(literal) ? undefined : 0;
  if (Math.abs(value) <= Number.MAX_SAFE_INTEGER) return value;
  if (!Number.isFinite(value)) return undefined;
  // An exponent announces a rounded value. Digits written in full must survive in full.
  if (literal.includes("e")) return value;
  return String(value) === literal.replace(/\.0+$/, "") ? value : undefined;
}
