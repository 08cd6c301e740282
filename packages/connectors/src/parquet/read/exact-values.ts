import { isUtf8 } from "node:buffer";
import { ExactNumber } from "@intake/core";
import { fromUnits, parseJson, plainDecimal } from "@intake/core/cells";
import { utf8Text } from "@intake/core/reading";
import type { ParquetParsers, SchemaElement, SchemaTree, TimeUnit } from "hyparquet";
import type { Decoders } from "./library.js";

/** Turns a stored value into a cell. */
type Convert = (value: never) => unknown;

export interface Conversion {
  convert: Convert;
  /** A value in ASCII is its own cell. */
  isText?: boolean;
  /** Older writers do not mark their text, so only its values tell such a column from one of bytes. */
  mayBeBinary?: boolean;
}

const DIGITS: Record<TimeUnit, number> = { MILLIS: 3, MICROS: 6, NANOS: 9 };

/** A count of 10^-digits seconds since 1970 as ISO text, with every digit. One that is no date stays a count. */
function isoMoment(count: bigint, digits: number, zone = ""): string {
  const unit = 10n ** BigInt(digits);
  const rest = ((count % unit) + unit) % unit;
  const date = new Date(Number((count - rest) / unit) * 1000);
  if (Number.isNaN(date.getTime())) return String(count);
  const fraction = `.${String(rest).padStart(digits, "0")}`.replace(/\.?0*$/, "");
  return date.toISOString().slice(0, -5) + fraction + zone;
}

function isoDay(days: number): string {
  const date = new Date(days * 86_400_000);
  return Number.isNaN(date.getTime()) ? String(days) : date.toISOString().slice(0, -14);
}

/** As in JSON, a number that a float would change keeps its text. With `exact`, so do its places. */
function decimalOf(stored: number | bigint | Uint8Array, scale: number, exact: boolean): number | ExactNumber {
  const unscaled =
    stored instanceof Uint8Array
      ? BigInt.asIntN(8 * stored.length, BigInt(`0x0${Buffer.from(stored).toString("hex")}`))
      : BigInt(stored);
  const text = fromUnits(unscaled, scale);
  if (exact) return new ExactNumber(text);
  const short = scale > 0 ? text.replace(/\.?0*$/, "") : text;
  const number = Number(short);
  const same = Math.abs(number) <= Number.MAX_SAFE_INTEGER && plainDecimal(String(number)) === short;
  return same ? number : new ExactNumber(short);
}

/** JSON has no NaN, so as a number it would turn to null in a quarantine. */
const finite = (value: number): number | string => (Number.isFinite(value) ? value : String(value));

/** The 0.1 that was meant, not the 0.10000000149 that 32 bits hold. */
function shortFloat(value: number): number | string {
  for (let digits = 6; digits <= 9; digits++) {
    const short = Number(value.toPrecision(digits));
    if (Math.fround(short) === value) return finite(short);
  }
  return finite(value);
}

/** Bytes that are no text are spelled in hex, as Postgres spells them. */
export const AS_HEX: Conversion = {
  convert: (bytes: Uint8Array) => `\\x${Buffer.from(bytes).toString("hex")}`,
  isText: false,
};

function textOf(bytes: Uint8Array): string {
  if (isUtf8(bytes)) return utf8Text(bytes);
  throw new Error("a text is not valid UTF-8");
}

const wholeOf = (value: bigint): number | bigint => (Number.isSafeInteger(Number(value)) ? Number(value) : value);

/** What the library still converts. Invalid text is an error, and timestamps keep their digits. */
export const parsersOf = (library: Decoders): ParquetParsers => ({
  ...library.DEFAULT_PARSERS,
  stringFromBytes: textOf,
  timestampFromNanoseconds: (count) => isoMoment(count, DIGITS.NANOS),
  dateFromDays: isoDay,
});

/** For the types that the library would round, or put in a `Date`, which has no local time. */
function ownConversion(element: SchemaElement, exact: boolean): Conversion | undefined {
  const { type, logical_type: logical, converted_type: legacy = "", scale = 0 } = element;
  const kind = logical?.type ?? legacy.split("_")[0];
  const unsigned = kind === "UINT" || (logical?.type === "INTEGER" && !logical.isSigned);
  const { unit, isAdjustedToUTC } =
    logical && "unit" in logical ? logical : { unit: legacy.split("_")[1] as TimeUnit, isAdjustedToUTC: true };
  switch (kind) {
    case "DECIMAL":
      return { convert: (value) => decimalOf(value, logical?.type === "DECIMAL" ? logical.scale : scale, exact) };
    case "DATE":
      return { convert: isoDay };
    case "TIME":
      return { convert: (count) => isoMoment(BigInt(count), DIGITS[unit]).replace("1970-01-01T", "") };
    case "TIMESTAMP":
      return { convert: (count) => isoMoment(count, DIGITS[unit], isAdjustedToUTC ? "Z" : "") };
    case "JSON":
      return { convert: (bytes) => parseJson(textOf(bytes), exact) };
    case "STRING":
    case "UTF8":
      return { convert: textOf, isText: true };
  }
  if (type === "INT64") return { convert: unsigned ? (value) => wholeOf(BigInt.asUintN(64, value)) : wholeOf };
  if (type === "INT32") return { convert: (value: number) => (unsigned ? value >>> 0 : value) };
  if (type === "BOOLEAN") return { convert: Boolean };
  if (type === "FLOAT") return { convert: shortFloat };
  if (type === "DOUBLE") return { convert: finite };
  return type?.endsWith("BYTE_ARRAY") && (kind === "" || kind === "ENUM")
    ? { convert: textOf, isText: true, mayBeBinary: true }
    : undefined;
}

/** How to make exact cells of the column at the end of `path`. A variant's parts are left for the library to put together. */
export function conversionOf(path: SchemaTree[], library: Decoders, exact: boolean): Conversion {
  const { element } = path[path.length - 1];
  const inVariant = path.some((node) => node.element.logical_type?.type === "VARIANT");
  const own = !inVariant && ownConversion(element, exact);
  if (own) return own;
  const parsers = parsersOf(library);
  // Spark, Hive and Impala's old timestamps are moments in UTC.
  if (element.type === "INT96") parsers.timestampFromNanoseconds = (count) => isoMoment(count, DIGITS.NANOS, "Z");
  const column = { element, schemaPath: path, parsers, utf8: false } as never;
  const convert = (value: unknown): unknown => library.convert([value], column)[0];
  return { convert: element.logical_type?.type === "FLOAT16" ? (value) => finite(convert(value) as number) : convert };
}
