import { type Decoder, type Decoding, Failure } from "./decoding.js";
import type { Field } from "./field.js";
import { typeOf } from "./types.js";
import { isErrorCell, isPlainNull } from "./words.js";

export { inherits } from "./nested.js";

export const MISSING = new Failure("required", "is empty, and a value is required.");
const ERROR_CELL = new Failure(
  "error_cell",
  "is a formula's error. Fix the workbook or, if it means no value, list it in the column's nulls.",
);

function valueDecoder(field: Field, how: Decoding): Decoder {
  return typeOf(field).decoder(field, how, { cell: cellDecoder, value: valueDecoder });
}

/** In text, `NA` may be Namibia. */
function holdsText(field: Field): boolean {
  if (field.kind === "union") return (field.fields ?? []).some(holdsText);
  return field.kind === "string" || field.kind === "enum" || field.kind === "unknown";
}

/** What an empty cell becomes. Undefined leaves the key out, so that zod gives the default. */
export function emptyValue(field: Field, how: Decoding): null | undefined | Failure {
  if (field.nullable && (how.typed || !field.defaulted)) return null;
  return field.optional || field.caught ? undefined : MISSING;
}

/** The decoder for one column. It is the plain twin of the fast lane, and has the last word on any cell. */
export function cellDecoder(field: Field, how: Decoding): Decoder {
  const decode = valueDecoder(field, how);
  const empty = emptyValue(field, how);
  const absent = how.typed && field.optional ? undefined : empty;
  const nulls = new Set(how.nulls);
  const text = holdsText(field);
  const keepsSpaces = (how.typed || how.trim === false) && text;
  const plainNulls = !text && empty !== MISSING;

  return (cell) => {
    if (cell === undefined) return absent;
    if (cell === null) return empty;
    if (typeof cell === "string") {
      const trimmed = keepsSpaces ? cell : cell.trim();
      if (trimmed === "" && !how.typed) return empty;
      if ((nulls.size > 0 && nulls.has(trimmed)) || (plainNulls && trimmed.length < 5 && isPlainNull(trimmed)))
        return empty;
      cell = trimmed;
    } else if (nulls.size > 0 && typeof cell === "number" && nulls.has(String(cell))) return empty;
    const value = how.workbook && isErrorCell(cell) ? ERROR_CELL : decode(cell);
    return field.caught && value instanceof Failure ? undefined : value;
  };
}
