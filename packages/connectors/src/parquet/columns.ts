import type { Field } from "@intake/core";
import { toJson } from "@intake/core/wording";
import type { SchemaElement } from "hyparquet-writer";
import { mayBeEmpty, type StoredType, storedType } from "../rows/stored-type.js";
import { isInt64, type Plain, plainValue, unfit } from "../rows/values.js";

/** One column of a file that is being written. */
export interface ParquetColumn {
  element: SchemaElement;
  /** Gives what the library takes, or throws if the column cannot hold the value. One bad value would fail a whole row group. */
  encode(value: unknown): unknown;
}

interface ColumnType extends Omit<SchemaElement, "name"> {
  /** Undefined where the value does not fit. */
  encode(value: NonNullable<Plain>): unknown;
}

const DAY_MS = 86_400_000;

/** Microseconds since 1970, with no zone taken as UTC. Finer digits would be lost. */
function microsOf(iso: string): bigint | undefined {
  const [whole, clock, fraction = "", zone = "Z"] =
    /^([\d-]+T[\d:]+)(?:\.(\d{1,6})0*)?(Z|[+-][\d:]+)?$/.exec(iso) ?? [];
  const ms = whole ? Date.parse(clock + zone) : Number.NaN;
  return Number.isNaN(ms) ? undefined : BigInt(ms) * 1000n + BigInt(fraction.padEnd(6, "0"));
}

function daysOf(value: Plain): number | undefined {
  const days = /^\d{4}-\d\d-\d\d$/.test(String(value)) ? Date.parse(String(value)) / DAY_MS : Number.NaN;
  return Number.isNaN(days) ? undefined : days;
}

const WHOLE: ColumnType = {
  type: "INT64",
  encode(value) {
    if (typeof value === "bigint") return isInt64(value) ? value : undefined;
    return Number.isSafeInteger(value) ? BigInt(value) : undefined;
  },
};

const TYPES: Record<StoredType, ColumnType> = {
  text: { type: "BYTE_ARRAY", converted_type: "UTF8", logical_type: { type: "STRING" }, encode: String },
  uuid: {
    type: "FIXED_LEN_BYTE_ARRAY",
    type_length: 16,
    logical_type: { type: "UUID" },
    encode: (value) =>
      /^[\da-f]{8}(?:-[\da-f]{4}){4}[\da-f]{8}$/i.test(String(value)) ? String(value).toLowerCase() : undefined,
  },
  integer: WHOLE,
  bigint: WHOLE,
  number: { type: "DOUBLE", encode: (value) => (typeof value === "number" ? value : undefined) },
  boolean: { type: "BOOLEAN", encode: (value) => (typeof value === "boolean" ? value : undefined) },
  date: { type: "INT32", converted_type: "DATE", logical_type: { type: "DATE" }, encode: daysOf },
  time: {
    type: "INT64",
    logical_type: { type: "TIME", isAdjustedToUTC: false, unit: "MICROS" },
    encode: (value) => microsOf(`1970-01-01T${value}`),
  },
  local: {
    type: "INT64",
    logical_type: { type: "TIMESTAMP", isAdjustedToUTC: false, unit: "MICROS" },
    encode: (value) => (/Z$|[+-]\d\d:\d\d$/.test(String(value)) ? undefined : microsOf(String(value))),
  },
  zoned: {
    type: "INT64",
    converted_type: "TIMESTAMP_MICROS",
    logical_type: { type: "TIMESTAMP", isAdjustedToUTC: true, unit: "MICROS" },
    encode: (value) => microsOf(String(value)),
  },
  // The library would write a nested bigint as a float, so it is handed plain JSON.
  json: { type: "BYTE_ARRAY", converted_type: "JSON", encode: (text) => JSON.parse(text as string) },
};

export function parquetColumn(field: Field): ParquetColumn {
  const { key } = field;
  const stored = storedType(field);
  const { encode, ...type } = TYPES[stored];
  const optional = mayBeEmpty(field);
  const reason = `a Parquet ${type.logical_type?.type ?? type.type} column cannot hold unchanged.`;
  return {
    element: { name: key, repetition_type: optional ? "OPTIONAL" : "REQUIRED", ...type },
    encode(value) {
      if (value == null && optional) return null;
      if (value == null) throw unfit(key, null, "its schema does not allow.");
      const encoded = encode((stored === "json" ? toJson(value) : plainValue(key, value)) as NonNullable<Plain>);
      if (encoded === undefined) throw unfit(key, value, reason);
      return encoded;
    },
  };
}
