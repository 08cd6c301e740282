import type { z } from "zod";
import type { BoundColumn } from "./binding.js";

/**
 * What is left for zod to do with a field's decoded value: `nothing`, a `test` that cannot change it, or a full `parse`.
 */
export type Remaining = "nothing" | "test" | "parse";

type Definition = {
  type: string;
  format?: string;
  check?: string;
  checks?: z.core.$ZodType[];
  innerType?: z.core.$ZodType;
};
const definitionOf = (schema: z.core.$ZodType): Definition => schema._zod.def as Definition;

const LEAVES = new Set(["string", "number", "bigint", "boolean", "enum", "literal", "date"]);
/** Decoding has already shown these. */
const PROVEN_FORMATS = new Set([undefined, "safeint", "date"]);
const TESTS = new Set([
  "less_than",
  "greater_than",
  "multiple_of",
  "number_format",
  "string_format",
  "min_length",
  "max_length",
  "length_equals",
]);

/** Undefined for a type whose value cannot be worked out apart from its object, or may not be writable. */
export function remainingFor(schema: z.core.$ZodType): Remaining | undefined {
  const definition = definitionOf(schema);
  const { type, format, checks = [], innerType } = definition;
  if (innerType) {
    const inner = checks.length === 0 ? remainingFor(innerType) : undefined;
    if (type === "nullable" || type === "optional") return inner;
    return inner && type === "default" ? "parse" : undefined;
  }
  if (!LEAVES.has(type)) return undefined;
  if (checks.length === 0 && PROVEN_FORMATS.has(format)) return "nothing";
  const rules = [definition, ...checks.map(definitionOf)];
  // z.url() trims its value, and may normalise it.
  if (rules.every((rule) => (rule === definition || TESTS.has(rule.check ?? "")) && rule.format !== "url"))
    return "test";
  return type === "number" && rules.some(({ check }) => check === "overwrite") ? undefined : "parse";
}

/** Whether a type is an object with no rule of its own, so that a row is no more than its fields. */
export function isBareObject(schema: z.core.$ZodType): boolean {
  const { type, checks = [] } = definitionOf(schema);
  return type === "object" && checks.length === 0;
}

/** The spelling that the fast lanes read from the bytes in a column. A cell in any other goes to the column's decoder. */
export type PlainSpelling = "text" | "integer" | "decimal" | "word" | "day" | "none";

const MOST_WORDS = 12;

/** The values of a boolean or of a small enum, each of which is spelt as `String` gives it. */
export function wordsOf({ field }: BoundColumn): unknown[] {
  if (field.kind === "boolean") return [false, true];
  const values = field.values ?? [];
  const plain = values.every((value) => typeof value === "string" && value === value.trim() && /^.{1,40}$/.test(value));
  return plain && values.length <= MOST_WORDS ? values : [];
}

export function plainSpellingOf(column: BoundColumn): PlainSpelling {
  const { kind } = column.field;
  const { nulls = [], unit } = column.how;
  // A null marker must not be taken for a value.
  if (nulls.some((marker) => kind === "string" || kind === "enum" || /\d|true|false/.test(marker))) return "none";
  if (kind === "integer" || kind === "number") return unit === "%" ? "none" : kind === "number" ? "decimal" : kind;
  if (kind === "boolean" || kind === "enum") return wordsOf(column).length > 0 ? "word" : "none";
  return kind === "string" ? "text" : kind === "date" ? "day" : "none";
}
