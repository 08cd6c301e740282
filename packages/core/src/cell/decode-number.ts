import { atScale, plainDecimal } from "./decimal-text.js";
import { type Decoder, type Decoding, Failure, type Votes } from "./decoding.js";
import { type DecimalMark, exactNumber, type NumberReading, readNumber } from "./number.js";
import { mayGroupByPoints } from "./unit.js";

type NumberKind = "integer" | "number" | "bigint" | "decimal";

const NOT_A_NUMBER = new Failure("invalid_number", "is not a number.");
const NOT_WHOLE = new Failure("invalid_integer", "is not a whole number.");
const UNSAFE = new Failure("unsafe_number", "would be changed by a JavaScript number. Use z.string() or z.bigint().");
const PADDED = new Failure(
  "leading_zero",
  "starts with a zero, which a number would lose. Use z.string() for a code, or set padded: true in the Table.",
);
const AMBIGUOUS = new Failure(
  "ambiguous_number",
  'could have a decimal mark or a thousands separator. Set decimal: "." or decimal: "," for this column in the Table.',
);

function wrongUnit(found: string | undefined, unit: string | undefined): Failure | undefined {
  if (found === unit || (found === undefined && unit !== "%")) return undefined;
  if (found === undefined) return new Failure("wrong_unit", "has no % sign, but the column holds percentages.");
  if (unit !== undefined) return new Failure("wrong_unit", `is in ${found}, but the column is in ${unit}.`);
  return new Failure("wrong_unit", `is in ${found}, but the column has no unit. Set unit: "${found}" in the Table.`);
}

/** The mark to read a cell by in a column that has shown none, or undefined if the cell has two meanings. */
function markOf(reading: NumberReading, whole: boolean, semicolons: boolean): DecimalMark | undefined {
  const { ".": point, ",": comma } = reading;
  if (comma === undefined || point === comma) return ".";
  if (point === undefined) return ",";
  if (!semicolons && !mayGroupByPoints(reading.unit)) return whole || point.includes(".") ? "." : undefined;
  const fitting = ([".", ","] as const).filter((mark) => whole && Number.isInteger(Number(reading[mark])));
  return fitting.length === 1 ? fitting[0] : undefined;
}

function vote(votes: Votes, reading: NumberReading, mark: DecimalMark): void {
  const other = reading[mark === "." ? "," : "."];
  if (reading[mark] === undefined) votes.object++;
  else if (other === undefined) votes.agree++;
  else if (other !== reading[mark]) votes.open++;
}

function fromLiteral(literal: string, kind: NumberKind): number | bigint | string | Failure {
  if (kind === "decimal") return plainDecimal(literal);
  if (kind === "bigint") {
    const digits = /^(-?\d+)(?:\.0+)?$/.exec(literal)?.[1];
    return digits === undefined ? NOT_WHOLE : BigInt(digits);
  }
  const value = exactNumber(literal);
  if (value === undefined) return UNSAFE;
  if (kind === "number") return value;
  // The text is checked too, because a double rounds 1.00000000000000001 to a whole number.
  if (!Number.isInteger(value) || /\.\d*[1-9]\d*$/.test(literal)) return NOT_WHOLE;
  return Number.isSafeInteger(value) ? value : UNSAFE;
}

/** The value of a reading in a column, or why it has none there. */
function numberFrom(reading: NumberReading, kind: NumberKind, how: Decoding): number | bigint | string | Failure {
  if (reading.padded && !how.padded) return PADDED;
  const mark = how.decimal ?? markOf(reading, kind === "integer" || kind === "bigint", !!how.semicolons);
  if (!mark) return AMBIGUOUS;
  const literal = reading[mark];
  if (how.votes) vote(how.votes, reading, how.decimal ?? ".");
  if (literal === undefined) {
    return new Failure("invalid_number", `is not a number in a column whose decimal mark is "${mark}".`);
  }
  return wrongUnit(reading.unit, how.unit) ?? fromLiteral(literal, kind);
}

export function numberDecoder(kind: NumberKind, how: Decoding, scale?: number): Decoder {
  if (scale !== undefined) {
    const decode = numberDecoder(kind, how);
    const rounded = new Failure("too_many_places", `has more than ${scale} decimal places, and is never rounded.`);
    return (cell) => {
      const value = decode(cell);
      return typeof value === "string" ? (atScale(value, scale) ?? rounded) : value;
    };
  }
  return (cell) => {
    if (typeof cell === "string") {
      const reading = readNumber(cell);
      return reading ? numberFrom(reading, kind, how) : NOT_A_NUMBER;
    }
    if (typeof cell === "bigint") return fromLiteral(String(cell), kind);
    if (typeof cell !== "number" || !Number.isFinite(cell)) return NOT_A_NUMBER;
    if (kind === "number") return cell;
    if (kind === "decimal") return plainDecimal(String(cell));
    if (!Number.isInteger(cell)) return NOT_WHOLE;
    if (!Number.isSafeInteger(cell)) return UNSAFE;
    return kind === "bigint" ? BigInt(cell) : cell;
  };
}
