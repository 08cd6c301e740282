// The decoders of the types that hold other fields.
import { type Decoder, type Decoding, Failure } from "./decoding.js";
import { type Field, holdsDecimal } from "./field.js";
import { optionsThat } from "./options.js";
import { isPlainObject, parseJson, setOwn, withPlainNumbers } from "./parse-json.js";
import { passes } from "./passes.js";

/** How such a type reaches the decoders of its fields. */
export interface InnerDecoders {
  /** For a whole cell, which may be empty. */
  cell(field: Field, how: Decoding): Decoder;
  /** For a cell that is known to hold a value. */
  value(field: Field, how: Decoding): Decoder;
}

/** A Failure inside a nested value, one step further out. */
function within(step: string | number, value: unknown, { code, reason, inner }: Failure): Failure {
  return new Failure(code, reason, { path: [step, ...(inner?.path ?? [])], value: inner ? inner.value : value });
}

/** Whether zod would find an absent field, such as `constructor`, on a plain object's prototype. */
export function inherits(fields: readonly Field[]): boolean {
  return fields.some(({ key }) => key in Object.prototype);
}

/** Objects and arrays come from JSON, or from a text cell that holds JSON. `decode` gives undefined for another shape. */
function nestedDecoder(field: Field, how: Decoding, decode: Decoder): Decoder {
  const invalid = new Failure("invalid_type", `is not a JSON ${field.kind}.`);
  const exact = holdsDecimal(field);
  return (cell) => {
    let value = cell;
    try {
      if (typeof cell === "string" && !how.typed && !how.markup && !how.separator) value = parseJson(cell, exact);
    } catch {
      return invalid;
    }
    return decode(value) ?? invalid;
  };
}

/** How the values inside a nested one are read. */
export function innerDecoding(how: Decoding): Decoding {
  const { markup, dateOrder, dottedOrder, count } = how;
  return { ...optionsThat(({ on }) => on === "nested", how), typed: !markup, markup, dateOrder, dottedOrder, count };
}

/** Decodes an object, given a decoder for each of its fields and one for its other keys. The input is never changed. */
export function decodeChildren(fields: readonly Field[], decoders: readonly Decoder[], others: Decoder): Decoder {
  const bare = inherits(fields);
  const known = new Set(fields.map(({ key }) => key));
  return (value) => {
    if (!isPlainObject(value)) return undefined;
    const copy = bare ? Object.setPrototypeOf({ ...value }, null) : { ...value };
    for (const [i, { key }] of fields.entries()) {
      const cell = Object.hasOwn(value, key) ? value[key] : undefined;
      const decoded = decoders[i](cell);
      if (decoded instanceof Failure) return within(key, cell, decoded);
      if (decoded === undefined) delete copy[key];
      else copy[key] = decoded;
    }
    for (const key in value) {
      if (known.has(key)) continue;
      const decoded = others(value[key]);
      if (decoded instanceof Failure) return within(key, value[key], decoded);
      setOwn(copy, key, decoded);
    }
    return copy;
  };
}

export function objectDecoder(field: Field, how: Decoding, inner: InnerDecoders): Decoder {
  const { fields = [], rest } = field;
  const decoders = fields.map((child) => inner.cell(child, innerDecoding(how)));
  // The values of a `z.record` in JSON are typed already, and pass as they are unless only a decoder can make them.
  const others = rest && (how.markup || holdsDecimal(rest)) ? inner.cell(rest, innerDecoding(how)) : withPlainNumbers;
  return nestedDecoder(field, how, decodeChildren(fields, decoders, others));
}

/** A cell as a list. A separator at its end adds no item. */
export function itemsOf(cell: unknown, separator: string | undefined): unknown[] {
  if (!separator || typeof cell !== "string") return [cell];
  const items = cell.split(separator);
  return items.at(-1) === "" ? items.slice(0, -1) : items;
}

export function arrayDecoder(field: Field, how: Decoding, inner: InnerDecoders): Decoder {
  const { separator } = how;
  // The items of a separated list are text, as they are in markup, and all of the column's options bear on them.
  const itemHow = separator ? { ...how, separator: undefined, typed: false } : innerDecoding(how);
  const decode = field.fields ? inner.cell(field.fields[0], itemHow) : withPlainNumbers;
  return nestedDecoder(field, how, (given) => {
    const value = Array.isArray(given) || !(separator || how.markup) ? given : itemsOf(given, separator);
    if (!Array.isArray(value)) return undefined;
    const items = value.map((item) => decode(item));
    const failed = items.findIndex((item) => item instanceof Failure);
    return failed < 0 ? items : within(failed, value[failed], items[failed] as Failure);
  });
}

/** Takes the first option that the cell decodes to and passes. A typed cell first tries to pass as it is. */
export function unionDecoder({ fields: options = [] }: Field, how: Decoding, inner: InnerDecoders): Decoder {
  const decoders = options.map((option) => inner.value(option, how));
  const exact = options.some(holdsDecimal);
  return (given) => {
    const plain = withPlainNumbers(given);
    const cell = exact ? given : plain;
    const isTyped = cell === plain && (how.typed || typeof cell !== "string");
    if (isTyped && options.some(({ schema }) => passes(schema, cell))) return cell;
    const values = decoders.map((decode) => decode(cell));
    const decoded = values.filter((value) => !(value instanceof Failure));
    // With one reading there is nothing to choose, and an option that awaits could not be asked.
    if (new Set(decoded).size === 1) return decoded[0];
    return (
      values.find((value, i) => decoded.includes(value) && passes(options[i].schema, value)) ??
      decoded[0] ??
      values.find((value) => (value as Failure).open) ??
      values[0]
    );
  };
}
