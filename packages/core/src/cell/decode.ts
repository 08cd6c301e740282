import { z } from "zod";
import { quoteList } from "../rejection/wording.js";
import { dateDecoder, timeDecoder } from "./decode-date.js";
import { numberDecoder } from "./decode-number.js";
import { type Decoder, type Decoding, Failure } from "./decoding.js";
import type { Field } from "./field.js";
import { isPlainObject, parseJson } from "./parse-json.js";
import { isErrorCell, isPlainNull, readBoolean } from "./words.js";

export const MISSING = new Failure("required", "is empty, and a value is required.");
const NOT_TEXT = new Failure("invalid_type", "is not text.");
const NOT_A_BOOLEAN = new Failure("invalid_boolean", "is not true/false, yes/no, y/n or 1/0.");
const ERROR_CELL = new Failure(
  "error_cell",
  "is a formula's error. Fix the workbook or, if it means no value, list it in the column's nulls.",
);
const TERSE_BOOLEANS: Record<string, boolean> = { 1: true, 0: false, t: true, T: true, f: false, F: false };

function stringDecoder({ typed }: Decoding): Decoder {
  return (cell) => {
    if (typeof cell === "string") return cell;
    if (typeof cell === "bigint" || Number.isSafeInteger(cell)) return String(cell);
    // JSON's 1.10 has already lost its spelling. A workbook's number has none to lose.
    return !typed && (typeof cell === "number" || typeof cell === "boolean") ? String(cell) : NOT_TEXT;
  };
}

function decodeBoolean(cell: unknown): boolean | Failure {
  if (typeof cell === "boolean") return cell;
  if (typeof cell === "object") return NOT_A_BOOLEAN;
  const text = String(cell);
  return (text.length === 1 ? TERSE_BOOLEANS[text] : undefined) ?? readBoolean(text) ?? NOT_A_BOOLEAN;
}

function enumDecoder(values: unknown[], how: Decoding): Decoder {
  const exact = new Map(values.map((value) => [String(value), value]));
  const invalid = new Failure("invalid_enum", `is not one of ${quoteList(values, 12)}.`);
  const anyCase = new Map<string, unknown>();
  for (const [text, value] of exact) anyCase.set(text.toLowerCase(), anyCase.has(text.toLowerCase()) ? invalid : value);
  const asNumber = numberDecoder("number", how);
  return (cell) => {
    if (typeof cell === "object") return invalid;
    const text = String(cell);
    const member = exact.get(text) ?? anyCase.get(text.toLowerCase());
    return member ?? [asNumber(cell), decodeBoolean(cell)].find((value) => values.includes(value)) ?? invalid;
  };
}

/** Takes the first option that the cell decodes to and passes. A typed cell first tries to pass as it is. */
function unionDecoder(options: Field[], how: Decoding): Decoder {
  const decoders = options.map((option) => valueDecoder(option, how));
  return (cell) => {
    if ((how.typed || typeof cell !== "string") && options.some(({ schema }) => z.validate(schema, cell))) return cell;
    const values = decoders.map((decode) => decode(cell));
    const decoded = values.filter((value) => !(value instanceof Failure));
    return (
      values.find((value, i) => decoded.includes(value) && z.validate(options[i].schema, value)) ??
      decoded[0] ??
      values[0]
    );
  };
}

function within(step: string | number, value: unknown, { code, reason, inner }: Failure): Failure {
  return new Failure(code, reason, { path: [step, ...(inner?.path ?? [])], value: inner ? inner.value : value });
}

/** Whether zod would find an absent field, such as `constructor`, on a plain object's prototype. */
export function inherits(fields: readonly Field[]): boolean {
  return fields.some(({ key }) => key in Object.prototype);
}

/** Objects and arrays come from JSON, or from a text cell that holds JSON. The input is never changed. */
function nestedDecoder(field: Field, how: Decoding): Decoder {
  const children = field.fields ?? [];
  const decoders = children.map((child) => cellDecoder(child, { typed: true }));
  const bare = inherits(children);
  const invalid = new Failure("invalid_type", `is not a JSON ${field.kind}.`);
  return (cell) => {
    let value = cell;
    try {
      if (typeof cell === "string" && !how.typed) value = parseJson(cell);
    } catch {
      return invalid;
    }
    if (field.kind === "array") {
      if (!Array.isArray(value)) return invalid;
      const items = decoders.length > 0 ? value.map((item) => decoders[0](item)) : value;
      const failed = items.findIndex((item) => item instanceof Failure);
      return failed < 0 ? items : within(failed, value[failed], items[failed]);
    }
    if (!isPlainObject(value)) return invalid;
    const copy = bare ? Object.setPrototypeOf({ ...value }, null) : { ...value };
    for (const [i, { key }] of children.entries()) {
      const inner = Object.hasOwn(value, key) ? value[key] : undefined;
      const decoded = decoders[i](inner);
      if (decoded instanceof Failure) return within(key, inner, decoded);
      if (decoded === undefined) delete copy[key];
      else copy[key] = decoded;
    }
    return copy;
  };
}

function valueDecoder(field: Field, how: Decoding): Decoder {
  switch (field.kind) {
    case "string":
      return stringDecoder(how);
    case "integer":
    case "number":
    case "bigint":
      return numberDecoder(field.kind, how);
    case "boolean":
      return decodeBoolean;
    case "enum":
      return enumDecoder(field.values ?? [], how);
    case "date":
    case "datetime":
    case "instant":
      return dateDecoder(field, how);
    case "time":
      return timeDecoder(field);
    case "object":
    case "array":
      return nestedDecoder(field, how);
    case "union":
      return unionDecoder(field.fields ?? [], how);
    case "unknown":
      return (cell) => cell;
  }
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
