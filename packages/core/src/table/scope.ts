import { safeParse } from "zod/v4/core";
import { cellDecoder } from "../cell/decode.js";
import { Failure } from "../cell/decoding.js";
import type { Field } from "../cell/field.js";
import { isPlainObject } from "../cell/parse-json.js";
import type { Constants } from "../load/feed.js";
import { IntakeError } from "../rejection/error.js";
import { quote } from "../rejection/wording.js";

/** A field's one value: as its type takes it, and as a row has it. */
export interface Scoped {
  input: unknown;
  output: unknown;
}

/** An unset variable must not give rows that belong to nobody. */
export const areConstants = (given: unknown): given is Constants =>
  isPlainObject(given) &&
  Object.values(given).every((it) =>
    typeof it === "string" ? it !== "" : typeof it === "boolean" || Number.isFinite(it),
  );

/** What a field's type makes of a decoded cell. Undefined where it refuses it, or would have to be awaited. */
export function outputOf({ schema }: Field, input: unknown): unknown {
  try {
    return input instanceof Failure ? undefined : safeParse(schema, input).data;
  } catch {
    return undefined;
  }
}

/** Reads a value from an option or a flag as a cell of the field. */
export const decodeGiven = (field: Field, given: unknown): unknown =>
  cellDecoder(field, { decimal: "." })(given instanceof Date ? given.toISOString() : String(given));

export function scopedOf(field: Field, scope: Constants = {}): Scoped | undefined {
  if (!Object.hasOwn(scope, field.key)) return undefined;
  const input = decodeGiven(field, scope[field.key]);
  if (input != null && !(input instanceof Failure)) return { input, output: outputOf(field, input) ?? input };
  const reason = input instanceof Failure ? input.reason : "stands for an empty cell.";
  throw new IntakeError("invalid_option", `In the scope, the ${quote(field.key)} ${quote(scope[field.key])} ${reason}`);
}
