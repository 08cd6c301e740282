import { atScale, plainDecimal } from "./decimal-text.js";
import { ambiguous, type Decoder, type Decoding, Failure } from "./decoding.js";
import { type DecimalMark, exactNumber, isRoundedCode, type NumberReading, readNumber } from "./number.js";
import { ExactNumber } from "./parse-json.js";
import { mayGroupByPoints } from "./unit.js";
import { noteObjection, noteSettled } from "./votes.js";

export type NumberKind = "integer" | "number" | "bigint" | "decimal";

const MARKS: DecimalMark[] = [".", ","];
const NOT_A_NUMBER = new Failure("invalid_number", "is not a number.");
const NOT_WHOLE = new Failure("invalid_integer", "is not a whole number.");
const UNSAFE = new Failure(
  "unsafe_number",
  "would be changed by a JavaScript number. Use decimal() for an amount, and z.string() or z.bigint() for an id.",
);
const ROUNDED = new Failure(
  "rounded_code",
  "was rounded by a spreadsheet, and its last digits are lost. Export the file again with that column as text.",
);
const PADDED = new Failure(
  "leading_zero",
  "starts with a zero, which a number would lose. Use z.string() for a code, or set padded: true in the Table.",
);
const AMBIGUOUS = ambiguous(
  "number",
  'could have a decimal mark or a thousands separator. Set decimal: "." or decimal: "," for this column in the Table.',
  MARKS,
);
const WHICH_SIDE = ambiguous(
  "sign",
  'could be positive or negative. Set negative: "DR" or negative: "CR" for this column in the Table.',
  ["DR", "CR"],
);

/** Why an amount in some unit does not belong in a column, if it does not. */
export function wrongUnit(found: string | undefined, { unit, anyUnit }: Decoding): Failure | undefined {
  if (anyUnit || found === unit || (found === undefined && unit !== "%")) return undefined;
  if (found === undefined) return new Failure("wrong_unit", "has no % sign, but the column holds percentages.");
  if (unit !== undefined) return new Failure("wrong_unit", `is in ${found}, but the column is in ${unit}.`);
  return new Failure("wrong_unit", `is in ${found}, but the column has no unit. Set unit: "${found}" in the Table.`);
}

/** Reads a cell as a number. Where the Table expects a unit, that may be one which no list of currencies has. */
export function readWithUnit(cell: string, { unit, anyUnit }: Decoding): NumberReading | undefined {
  const reading = readNumber(cell);
  const written = reading ? undefined : anyUnit ? /[A-Z]{3,5}/.exec(cell)?.[0] : unit;
  if (!written || !cell.includes(written)) return reading;
  const marked = readNumber(cell.replace(written, "¤"));
  return marked && { ...marked, unit: written };
}

/** The mark to read a cell by in a column that has shown none, or undefined if the cell has two meanings. */
function markOf(reading: NumberReading, whole: boolean, { semicolons, bare }: Decoding): DecimalMark | undefined {
  const { ".": point, ",": comma } = reading;
  if (comma === undefined || point === comma) return ".";
  if (point === undefined) return ",";
  const fitting = MARKS.filter((mark) => whole && Number.isInteger(Number(reading[mark])));
  if (!semicolons && !mayGroupByPoints(reading.unit))
    return (point.includes(".") ? !(bare && fitting.length > 1) : whole) ? "." : undefined;
  return fitting.length === 1 ? fitting[0] : undefined;
}

/** Whether a fast lane may read a cell such as `1.234` by the column's mark, and count it only as an open vote. */
export function readsOpenNumbers({ decimal, semicolons, basis }: Decoding): boolean {
  return (!!decimal && !basis?.decimal) || (!semicolons && decimal !== "," && !basis?.decimal?.contested);
}

/** Past this exponent, a decimal written in full would be absurdly long. */
const LARGEST_EXPONENT = 1000;

function fromLiteral(literal: string, kind: NumberKind): number | bigint | string | Failure {
  if (kind === "decimal")
    return Math.abs(Number(/e(.+)/i.exec(literal)?.[1])) > LARGEST_EXPONENT ? NOT_A_NUMBER : plainDecimal(literal);
  if (kind === "bigint") {
    const digits = /^(-?\d+)(?:\.0+)?$/.exec(literal)?.[1];
    return digits === undefined ? NOT_WHOLE : BigInt(digits);
  }
  const value = exactNumber(literal);
  if (kind === "number") return value ?? UNSAFE;
  // The text is checked too, because a double rounds 1.00000000000000001 to a whole number.
  if (/\.\d*[1-9]0*$/.test(literal) || (value !== undefined && !Number.isInteger(value))) return NOT_WHOLE;
  return Number.isSafeInteger(value) ? (value as number) : UNSAFE;
}

function fromText(cell: string, kind: NumberKind, how: Decoding): number | bigint | string | Failure {
  const reading = readWithUnit(cell, how);
  if (!reading) return NOT_A_NUMBER;
  const whole = kind === "integer" || kind === "bigint";
  if (reading.padded && !how.padded) return PADDED;
  if (whole && reading.exponent && isRoundedCode(cell)) return ROUNDED;
  const unaided = markOf(reading, whole, how);
  const mark = how.decimal ?? unaided;
  if (!mark) return AMBIGUOUS;
  const literal = reading[mark];

  const { votes, decimal: voted = "." } = how;
  const other = voted === "." ? "," : ".";
  if (votes && reading[voted] !== reading[other]) {
    if (reading[voted] === undefined) noteObjection(votes, cell, [other]);
    else if (reading[other] === undefined) votes.agree++;
    else {
      votes.open++;
      const basis = how.basis?.decimal;
      // In a field of whole numbers, 1,200 has one meaning whatever the file shows elsewhere.
      const inDoubt = mark !== unaided || (basis?.contested && (!whole || literal?.includes(".")));
      if (basis && inDoubt) noteSettled(votes, cell, MARKS);
    }
  }
  if (literal === undefined) {
    return new Failure("invalid_number", `is not a number in a column whose decimal mark is "${mark}".`);
  }
  if (reading.side && !how.negative) return WHICH_SIDE;
  const signed = reading.side && reading.side === how.negative ? `-${literal}` : literal;
  return wrongUnit(reading.unit, how) ?? fromLiteral(signed, kind);
}

export function numberDecoder(kind: NumberKind, how: Decoding): Decoder {
  return (cell) => {
    if (typeof cell === "string") return fromText(cell, kind, how);
    if (typeof cell === "bigint" || cell instanceof ExactNumber) return fromLiteral(String(cell), kind);
    if (typeof cell !== "number" || !Number.isFinite(cell)) return NOT_A_NUMBER;
    if (kind === "number") return cell;
    if (kind === "decimal") return plainDecimal(String(cell));
    if (!Number.isInteger(cell)) return NOT_WHOLE;
    if (!Number.isSafeInteger(cell)) return UNSAFE;
    return kind === "bigint" ? BigInt(cell) : cell;
  };
}

/** The digits of a number that a spreadsheet shows. Those after them are the noise of its arithmetic. */
const SHOWN_DIGITS = 15;

export function decimalDecoder(scale: number | undefined, how: Decoding): Decoder {
  const decode = numberDecoder("decimal", how);
  if (scale === undefined) return decode;
  const rounded = new Failure("too_many_places", `has more decimal places than the ${scale} allowed.`);
  return (cell) => {
    const value = decode(cell);
    if (typeof value !== "string") return value;
    const isNoisy = how.workbook && typeof cell === "number" && Math.abs(cell) < 10 ** (SHOWN_DIGITS - scale - 1);
    return atScale(isNoisy ? plainDecimal(cell.toPrecision(SHOWN_DIGITS)) : value, scale) ?? rounded;
  };
}
