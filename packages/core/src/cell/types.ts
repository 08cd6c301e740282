import { dateDecoder, timeDecoder } from "./decode-date.js";
import { decimalDecoder, type NumberKind, numberDecoder } from "./decode-number.js";
import { decodeBoolean, enumDecoder, textDecoder } from "./decode-word.js";
import type { Decoder, Decoding } from "./decoding.js";
import type { Family, Field, TypeName } from "./field.js";
import { arrayDecoder, type InnerDecoders, objectDecoder, unionDecoder } from "./nested.js";
import { withPlainNumbers } from "./parse-json.js";

/** How cells of one type are read. `counterparts.ts` says how it is drafted and stored. */
interface CellType {
  family: Family;
  /** Makes the decoder for the cells of one column that hold a value. */
  decoder(field: Field, how: Decoding, inner: InnerDecoders): Decoder;
}

const NUMBER: CellType = { family: "number", decoder: ({ kind }, how) => numberDecoder(kind as NumberKind, how) };
const DATE: CellType = { family: "date", decoder: dateDecoder };

export const CELL_TYPES: Record<TypeName, CellType> = {
  number: NUMBER,
  integer: NUMBER,
  bigint: NUMBER,
  decimal: { family: "number", decoder: ({ scale }, how) => decimalDecoder(scale, how) },
  date: DATE,
  datetime: DATE,
  time: { family: "date", decoder: timeDecoder },
  instant: DATE,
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
