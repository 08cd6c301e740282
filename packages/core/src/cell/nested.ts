import { type Decoder, type Decoding, Failure } from "./decoding.js";
import { type Field, holdsDecimal } from "./field.js";
import { parseJson } from "./parse-json.js";

/** A Failure inside a nested value, one step further out. */
export function within(step: string | number, value: unknown, { code, reason, inner }: Failure): Failure {
  return new Failure(code, reason, { path: [step, ...(inner?.path ?? [])], value: inner ? inner.value : value });
}

/** Whether zod would find an absent field, such as `constructor`, on a plain object's prototype. */
export function inherits(fields: readonly Field[]): boolean {
  return fields.some(({ key }) => key in Object.prototype);
}

/** Objects and arrays come from JSON, or from a text cell that holds JSON. `decode` gives undefined for another shape. */
export function nestedDecoder(field: Field, how: Decoding, decode: Decoder): Decoder {
  const invalid = new Failure("invalid_type", `is not a JSON ${field.kind}.`);
  const exact = holdsDecimal(field);
  return (cell) => {
    let value = cell;
    try {
      if (typeof cell === "string" && !how.typed && !how.markup) value = parseJson(cell, exact);
    } catch {
      return invalid;
    }
    return decode(value) ?? invalid;
  };
}

/** How the values inside a nested one are read. */
export function innerDecoding(how: Decoding): Decoding {
  const { markup, decimal, negative, dateOrder, dottedOrder, language, count, timeZone, clockChange, firstYear } = how;
  const dates = { dateOrder, dottedOrder, language, count, timeZone, clockChange, firstYear };
  return { typed: !markup, markup, decimal, negative, ...dates };
}
