import { readDate } from "./date.js";
import { dateDecoder, timeDecoder } from "./decode-date.js";
import { decimalDecoder, numberDecoder } from "./decode-number.js";
import { decodeBoolean, enumDecoder, textDecoder } from "./decode-word.js";
import type { Decoder, Decoding } from "./decoding.js";
import type { Family, Field, TypeName } from "./field.js";
import { arrayDecoder, type InnerDecoders, objectDecoder, unionDecoder } from "./nested.js";
import { readNumber } from "./number.js";
import { withPlainNumbers } from "./parse-json.js";
import { readTime } from "./time.js";
import { readBoolean } from "./words.js";

/** How cells of one type are read. `counterparts.ts` says how it is drafted and stored. */
interface CellType {
  family: Family;
  /** Makes the decoder for the cells of one column that hold a value. */
  decoder(field: Field, how: Decoding, inner: InnerDecoders): Decoder;
}

export const CELL_TYPES: Record<TypeName, CellType> = {
  number: { family: "number", decoder: (_, how) => numberDecoder("number", how) },
  integer: { family: "number", decoder: (_, how) => numberDecoder("integer", how) },
  bigint: { family: "number", decoder: (_, how) => numberDecoder("bigint", how) },
  decimal: { family: "number", decoder: ({ scale }, how) => decimalDecoder(scale, how) },
  date: { family: "date", decoder: dateDecoder },
  datetime: { family: "date", decoder: dateDecoder },
  time: { family: "date", decoder: timeDecoder },
  instant: { family: "date", decoder: dateDecoder },
  boolean: { family: "boolean", decoder: () => decodeBoolean },
  url: { family: "address", decoder: textDecoder },
  email: { family: "address", decoder: textDecoder },
  uuid: { family: "text", decoder: textDecoder },
  text: { family: "text", decoder: textDecoder },
  enum: { family: "text", decoder: enumDecoder },
  object: { family: "text", decoder: objectDecoder },
  array: { family: "text", decoder: arrayDecoder },
  union: { family: "text", decoder: unionDecoder },
  unknown: { family: "text", decoder: () => withPlainNumbers },
};

export function typeNameOf({ kind, format }: Field): TypeName {
  if (kind !== "string") return kind;
  return format === "email" || format === "url" || format === "uuid" ? format : "text";
}

export const typeOf = (field: Field): CellType => CELL_TYPES[typeNameOf(field)];

/** Whether a field, or an option, member or part of it, is read as a type of this family. */
export function holds(field: Field, family: Family): boolean {
  if (field.fields) return field.fields.some((inner) => holds(inner, family));
  return typeOf(field).family === family || !!field.values?.some((value) => typeof value === family);
}

/** The type that a trimmed cell shows by itself. The first that fits counts, so `20250314` is a number. */
export function recognise(cell: string): TypeName {
  if (readNumber(cell) !== undefined) return "number";
  const date = readDate(cell);
  if (date) return date.clock ? "datetime" : "date";
  if (readTime(cell) !== undefined) return "time";
  if (readBoolean(cell) !== undefined) return "boolean";
  if (cell.length >= 2000) return "text";
  if (/^https?:\/\/\S+$/i.test(cell)) return "url";
  if (/^[^\s@,;|]+@[^\s@,;|]+\.[a-z]+$/i.test(cell)) return "email";
  return cell.length === 36 && /^[\da-f]{8}(?:-[\da-f]{4}){4}[\da-f]{8}$/i.test(cell) ? "uuid" : "text";
}
