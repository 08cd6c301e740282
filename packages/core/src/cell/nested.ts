import { type Decoder, type Decoding, Failure } from "./decoding.js";
import type { Field } from "./field.js";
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
export function nestedDecoder({ kind }: Field, how: Decoding, decode: Decoder): Decoder {
  const invalid = new Failure("invalid_type", `is not a JSON ${kind}.`);
  return (cell) => {
    let value = cell;
    try {
      if (typeof cell === "string" && !how.typed) value = parseJson(cell);
    } catch {
      return invalid;
    }
    return decode(value) ?? invalid;
  };
}

/** How the values inside a nested one are read. */
export const innerDecoding = ({ timeZone, clockChange }: Decoding): Decoding => ({
  typed: true,
  timeZone,
  clockChange,
});
