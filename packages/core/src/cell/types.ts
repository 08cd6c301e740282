import type { CellType, Family } from "./cell-type.js";
import type { Field, TypeName } from "./field.js";
import { arrayType } from "./types/array.js";
import { bigintType } from "./types/bigint.js";
import { booleanType } from "./types/boolean.js";
import { dateType } from "./types/date.js";
import { datetimeType } from "./types/datetime.js";
import { decimalType } from "./types/decimal.js";
import { emailType } from "./types/email.js";
import { enumType } from "./types/enum.js";
import { instantType } from "./types/instant.js";
import { integerType } from "./types/integer.js";
import { numberType } from "./types/number.js";
import { objectType } from "./types/object.js";
import { textType } from "./types/text.js";
import { timeType } from "./types/time.js";
import { unionType } from "./types/union.js";
import { unknownType } from "./types/unknown.js";
import { urlType } from "./types/url.js";
import { uuidType } from "./types/uuid.js";

/** Every type. Of those that recognise a cell, the first counts, so `20250314` is a number. */
export const CELL_TYPES: Record<TypeName, CellType> = {
  number: numberType,
  integer: integerType,
  bigint: bigintType,
  decimal: decimalType,
  date: dateType,
  datetime: datetimeType,
  time: timeType,
  instant: instantType,
  boolean: booleanType,
  url: urlType,
  email: emailType,
  uuid: uuidType,
  text: textType,
  enum: enumType,
  object: objectType,
  array: arrayType,
  union: unionType,
  unknown: unknownType,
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

/** The type that a trimmed cell shows by itself. */
export function recognise(cell: string): TypeName {
  for (const name in CELL_TYPES) if (CELL_TYPES[name as TypeName].recognises?.(cell)) return name as TypeName;
  return "text";
}
