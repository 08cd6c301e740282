import { isUtf8 } from "node:buffer";
import { exactNumber, parseJson } from "@intake/core/cells";
import type { ParquetParsers, SchemaElement, SchemaTree, TimeUnit } from "hyparquet";

/** Turns a value that is not null into a cell. */
export type Convert = (value: never) => unknown;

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

const isoDay = (days: number): string => isoMoment(BigInt(days) * 86_400n, 0).replace(/T.*/, "");

/** As in JSON, a number that a float would change stays text. */
function decimalOf(stored: number | bigint | Uint8Array, scale: number): number | string {
  const unscaled =
    stored instanceof Uint8Array
      ? BigInt.asIntN(8 * stored.length, BigInt(`0x0${Buffer.from(stored).toString("hex")}`))
      : BigInt(stored);
  const digits = String(unscaled < 0 ? -unscaled : unscaled).padStart(scale + 1, "0");
  const point = digits.length - scale;
  const text = `${unscaled < 0 ? "-" : ""}${digits.slice(0, point)}.${digits.slice(point)}`.replace(/\.?0*$/, "");
  const number = exactNumber(text);
  return number === undefined || Math.abs(number) > Number.MAX_SAFE_INTEGER ? text : number;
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

/** Older writers do not mark their text. Bytes that are no text are spelled in hex, as Postgres spells them. */
function binaryOf(bytes: Uint8Array | string): string {
  if (typeof bytes === "string") return bytes;
  return isUtf8(bytes) ? Buffer.from(bytes).toString() : `\\x${Buffer.from(bytes).toString("hex")}`;
}

/** For the types that the library would round, or put in a `Date`, which has no local time. */
function ownConversion({
  logical_type: logical,
  converted_type: legacy = "UTF8",
  scale,
}: SchemaElement): Convert | undefined {
  const kind = logical?.type ?? legacy.split("_")[0];
  if (kind === "DECIMAL")
    return (value) => decimalOf(value, logical?.type === "DECIMAL" ? logical.scale : (scale ?? 0));
  if (kind === "DATE") return isoDay;
  if (kind !== "TIME" && kind !== "TIMESTAMP") return undefined;
  const { unit, isAdjustedToUTC } =
    logical && "unit" in logical ? logical : { unit: legacy.split("_")[1] as TimeUnit, isAdjustedToUTC: true };
  if (kind === "TIME")
    return (count: number | bigint) => isoMoment(BigInt(count), DIGITS[unit]).replace("1970-01-01T", "");
  return (count: bigint) => isoMoment(count, DIGITS[unit], isAdjustedToUTC ? "Z" : "");
}

function leafConverter(element: SchemaElement): Convert | undefined {
  const own = ownConversion(element);
  if (own) {
    Object.assign(element, { logical_type: undefined, converted_type: undefined });
    return own;
  }
  if (element.type === "INT64") return (value: bigint) => (Number.isSafeInteger(Number(value)) ? Number(value) : value);
  if (element.type === "FLOAT") return shortFloat;
  if (element.type === "DOUBLE") return finite;
  const marked = element.logical_type?.type ?? element.converted_type ?? "ENUM";
  return element.type?.endsWith("BYTE_ARRAY") && marked === "ENUM" ? binaryOf : undefined;
}

/** Applies a conversion through lists of any depth. */
export function converted(value: unknown, convert: Convert | undefined): unknown {
  if (value == null || !convert) return value ?? null;
  return Array.isArray(value) ? value.map((item) => converted(item, convert)) : convert(value as never);
}

const eachEntry =
  (converterOf: (key: string) => Convert | undefined): Convert =>
  (object: object) =>
    Object.fromEntries(Object.entries(object).map(([key, value]) => [key, converted(value, converterOf(key))]));

/** How to make exact cells of a column. It strips the marks of the types that it converts, so the library leaves them raw. */
export function takeOver({ element, children }: SchemaTree): Convert | undefined {
  if (children.length === 0) return leafConverter(element);
  const kind = element.logical_type?.type ?? element.converted_type;
  const [inner] = children;
  if (kind === "VARIANT") return undefined;
  if (kind === "LIST") return takeOver(inner.children.length === 1 ? inner.children[0] : inner);
  if (kind === "MAP") {
    const values = inner.children[1] && takeOver(inner.children[1]);
    return eachEntry(() => values);
  }
  const members = new Map(children.map((child) => [child.element.name, takeOver(child)]));
  return eachEntry((key) => members.get(key));
}

const strictText = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

/** What the library still converts. Invalid text is an error, and Spark's old timestamps keep their digits. */
export const PARSERS: Partial<ParquetParsers> = {
  stringFromBytes: (bytes) => bytes && strictText.decode(bytes),
  jsonFromBytes: (bytes) => bytes && parseJson(strictText.decode(bytes)),
  timestampFromNanoseconds: (count) => isoMoment(count, DIGITS.NANOS),
  dateFromDays: isoDay,
};
