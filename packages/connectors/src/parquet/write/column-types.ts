import type { Field } from "@intake/core";
import { atScale, type Storage, storageOf, unitsOf } from "@intake/core/cells";
import type { ByteBuilder } from "@intake/core/writing";
import { isInt64, type Plain } from "../../rows/values.js";
import type { Struct } from "./thrift.js";

/** Negative, zero or positive, as the value that starts at `a` sorts before, with or after that at `b`. */
type Order = (view: DataView, a: number, b: number) => number;

export const PHYSICAL = { BOOLEAN: 0, INT32: 1, INT64: 2, DOUBLE: 5, BYTE_ARRAY: 6, FIXED: 7 };

export interface ColumnType {
  physical: number;
  /** The bytes of one value. Absent where each starts with its length. */
  width?: number;
  /** The converted type (6), scale (7), precision (8) and logical type (10) of its SchemaElement. */
  marks?: Struct;
  order?: Order;
  /** Appends a value in the PLAIN encoding, with 16 bytes reserved. False where the column cannot hold it unchanged. */
  put(value: NonNullable<Plain>, out: ByteBuilder): boolean;
}

const DAY_MS = 86_400_000;
/** Below this length, a loop is quicker than a call into Node. */
const SHORT_TEXT = 48;

function byBytes(view: DataView, a: number, b: number, length: number): number {
  for (let i = 0; i < length; i++) {
    const difference = view.getUint8(a + i) - view.getUint8(b + i);
    if (difference !== 0) return difference;
  }
  return 0;
}

function putText(text: string, out: ByteBuilder): boolean {
  const { length } = text;
  out.reserve(4 + length);
  const { bytes, length: start } = out;
  let seen = length > SHORT_TEXT ? 0x80 : 0;
  for (let i = 0; i < length && seen < 0x80; i++) {
    seen = text.charCodeAt(i);
    bytes[start + 4 + i] = seen;
  }
  out.length += 4;
  if (seen < 0x80) out.length += length;
  else if ((text as string & { isWellFormed(): boolean }).isWellFormed()) out.text(text);
  else return false;
  out.view.setUint32(start, out.length - start - 4, true);
  return true;
}

function putInt64(value: Plain | undefined, out: ByteBuilder): boolean {
  if (typeof value === "number" && Number.isSafeInteger(value)) {
    out.view.setInt32(out.length, value, true);
    out.view.setInt32(out.length + 4, Math.floor(value / 2 ** 32), true);
  } else if (typeof value === "bigint" && isInt64(value)) out.view.setBigInt64(out.length, value, true);
  else return false;
  out.length += 8;
  return true;
}

/** The number that `count` digits spell, or NaN. */
function digitsAt(text: string, at: number, count: number): number {
  let value = 0;
  for (let i = at; i < at + count; i++) {
    const digit = text.charCodeAt(i) - 0x30;
    value = digit >= 0 && digit <= 9 ? value * 10 + digit : Number.NaN;
  }
  return value;
}

/** Days since 1970 of the date that a text starts with. NaN where there is no such day. */
function daysOf(text: string): number {
  // `Date.UTC` takes a year below 100 for one of the 1900s, and the calendar repeats every 400 years.
  const year = digitsAt(text, 0, 4) + 400;
  const month = digitsAt(text, 5, 2) - 1;
  const day = digitsAt(text, 8, 2);
  const ms = Date.UTC(year, month, day);
  const real = month >= 0 && month < 12 && day >= 1 && (day <= 28 || ms < Date.UTC(year, month + 1));
  return real && text[4] === "-" && text[7] === "-" ? ms / DAY_MS - 146_097 : Number.NaN;
}

/** Microseconds since 1970, of a time that has a zone or must have none. Finer digits would be lost. */
function microsOf(iso: string, zoned: boolean): bigint | undefined {
  const [, clock, fraction = "", zone] =
    /^(\d{4}-\d\d-\d\dT(?!24)[\d:]+)(?:\.(\d{1,6})0*)?(Z|[+-][\d:]+)?$/.exec(iso) ?? [];
  const ms = clock && zoned === !!zone ? Date.parse(clock + (zone ?? "Z")) : Number.NaN;
  return Number.isNaN(ms + daysOf(iso)) ? undefined : BigInt(ms) * 1000n + BigInt(fraction.padEnd(6, "0"));
}

const TEXT: ColumnType = {
  physical: PHYSICAL.BYTE_ARRAY,
  marks: { 6: 0, 10: { 1: {} } },
  order(view, a, b) {
    const [first, second] = [view.getUint32(a, true), view.getUint32(b, true)];
    return byBytes(view, a + 4, b + 4, Math.min(first, second)) || first - second;
  },
  put: (value, out) => putText(typeof value === "string" ? value : String(value), out),
};

const INT64: ColumnType = {
  physical: PHYSICAL.INT64,
  width: 8,
  order: (view, a, b) =>
    view.getInt32(a + 4, true) - view.getInt32(b + 4, true) || view.getUint32(a, true) - view.getUint32(b, true),
  put: putInt64,
};

const DOUBLE: ColumnType = {
  physical: PHYSICAL.DOUBLE,
  width: 8,
  order: (view, a, b) => view.getFloat64(a, true) - view.getFloat64(b, true),
  put(value, out) {
    if (!Number.isFinite(value)) return false;
    out.view.setFloat64(out.length, value as number, true);
    out.length += 8;
    return true;
  },
};

/** A byte for each, until its page packs them into bits. */
const BOOLEAN: ColumnType = {
  physical: PHYSICAL.BOOLEAN,
  width: 1,
  order: (view, a, b) => byBytes(view, a, b, 1),
  put(value, out) {
    out.byte(value ? 1 : 0);
    return typeof value === "boolean";
  },
};

const DATE: ColumnType = {
  physical: PHYSICAL.INT32,
  width: 4,
  marks: { 6: 6, 10: { 6: {} } },
  order: (view, a, b) => view.getInt32(a, true) - view.getInt32(b, true),
  put(value, out) {
    const days = typeof value === "string" && value.length === 10 ? daysOf(value) : Number.NaN;
    out.view.setInt32(out.length, days, true);
    out.length += 4;
    return !Number.isNaN(days);
  },
};

const UUID: ColumnType = {
  physical: PHYSICAL.FIXED,
  width: 16,
  marks: { 10: { 14: {} } },
  order: (view, a, b) => byBytes(view, a, b, 16),
  put(value, out) {
    if (!/^[\da-f]{8}(?:-[\da-f]{4}){4}[\da-f]{8}$/i.test(String(value))) return false;
    out.append(Buffer.from(String(value).replaceAll("-", ""), "hex"));
    return true;
  },
};

const inMicros = (zoned: boolean): Struct => ({ 1: zoned, 2: { 2: {} } });

const TIME: ColumnType = {
  ...INT64,
  marks: { 10: { 7: inMicros(false) } },
  put: (value, out) => putInt64(microsOf(`1970-01-01T${value}`, false), out),
};

const timestamp = (zoned: boolean): ColumnType => ({
  ...INT64,
  marks: { 6: zoned ? 10 : undefined, 10: { 8: inMicros(zoned) } },
  put: (value, out) => putInt64(microsOf(String(value), zoned), out),
});

function decimal({ scale = 0, precision = 38 }: Field): ColumnType {
  const marks = { 6: 5, 7: scale, 8: precision, 10: { 5: { 1: scale, 2: precision } } };
  const bound = 10n ** BigInt(precision);
  const unitsIn = (value: Plain): bigint | undefined => {
    const text = /^-?\d+(?:\.\d+)?$/.test(String(value)) ? atScale(String(value), scale) : undefined;
    const units = text === undefined ? bound : unitsOf(text, scale);
    return units < bound && units > -bound ? units : undefined;
  };
  if (precision <= 18) return { ...INT64, marks, put: (value, out) => putInt64(unitsIn(value), out) };
  return {
    physical: PHYSICAL.FIXED,
    width: 16,
    marks,
    order: (view, a, b) => view.getInt8(a) - view.getInt8(b) || byBytes(view, a, b, 16),
    put(value, out) {
      const units = unitsIn(value);
      if (units === undefined) return false;
      out.view.setBigInt64(out.length, units >> 64n);
      out.view.setBigInt64(out.length + 8, units);
      out.length += 16;
      return true;
    },
  };
}

/** The most digits that readers of Parquet take in a DECIMAL. */
const MOST_DIGITS = 38;

/** Each type, after its logical name or, where it needs none, its physical one. */
const TYPES: Record<Storage, (field: Field) => [string, ColumnType]> = {
  text: () => ["STRING", TEXT],
  object: () => ["JSON", { ...TEXT, marks: { 6: 19, 10: { 12: {} } }, order: undefined }],
  uuid: () => ["UUID", UUID],
  integer: () => ["INT64", INT64],
  bigint: () => ["INT64", INT64],
  number: () => ["DOUBLE", DOUBLE],
  decimal: (field) =>
    field.scale === undefined || (field.precision ?? field.scale) > MOST_DIGITS
      ? ["STRING", TEXT]
      : ["DECIMAL", decimal(field)],
  boolean: () => ["BOOLEAN", BOOLEAN],
  date: () => ["DATE", DATE],
  time: () => ["TIME", TIME],
  datetime: () => ["TIMESTAMP", timestamp(false)],
  instant: () => ["TIMESTAMP", timestamp(true)],
};

export const columnType = (field: Field): [name: string, type: ColumnType] => TYPES[storageOf(field)](field);
