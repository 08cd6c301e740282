import type { z } from "zod";

/** What zod asks of one field's decoded value, as far as the direct lane can use it. */
export interface FieldRule {
  /** zod may change the value or run the user's code, so every value must be parsed. */
  parses: boolean;
  /** It has checks besides the bounds and the pattern below. */
  more: boolean;
  /** A number, or a string's length, strictly between these passes the checks on its size. */
  above: number;
  below: number;
  pattern: RegExp | undefined;
}

interface Definition {
  type: string;
  format?: string;
  check?: string;
  checks?: z.core.$ZodType[];
  innerType?: z.core.$ZodType;
  value?: unknown;
  inclusive?: boolean;
  minimum?: number;
  maximum?: number;
  length?: number;
  pattern?: RegExp;
}
const definitionOf = (schema: z.core.$ZodType): Definition => schema._zod.def as Definition;

const LEAVES = new Set(["string", "number", "bigint", "boolean", "enum", "literal", "date"]);
/** Decoding has already shown these. */
const PROVEN_FORMATS = new Set(["safeint", "date"]);
/** Formats that zod checks with their pattern alone. */
const PATTERN_FORMATS = new Set(["regex", "email", "uuid", "guid"]);
const OTHER_TESTS = new Set(["multiple_of", "number_format", "string_format", "greater_than", "less_than"]);

/** Just outside a bound: nearer than any number of 15 digits, which is all that is read from bytes. */
const margin = (bound: number): number => Math.abs(bound) * Number.EPSILON || Number.MIN_VALUE;

function note(rule: FieldRule, { check, format, value, inclusive, pattern, ...sizes }: Definition): void {
  const { minimum = sizes.length, maximum = sizes.length } = sizes;
  if (check === "greater_than" && typeof value === "number")
    rule.above = Math.max(rule.above, inclusive ? value - margin(value) : value);
  else if (check === "less_than" && typeof value === "number")
    rule.below = Math.min(rule.below, inclusive ? value + margin(value) : value);
  else if (check === "min_length" || check === "max_length" || check === "length_equals") {
    if (minimum !== undefined) rule.above = Math.max(rule.above, Math.ceil(minimum) - 1);
    if (maximum !== undefined) rule.below = Math.min(rule.below, Math.floor(maximum) + 1);
  } else if (PATTERN_FORMATS.has(format ?? "") && pattern && !pattern.global && !pattern.sticky && !rule.pattern)
    rule.pattern = pattern;
  // z.url() trims its value, and may normalise it.
  else if (!OTHER_TESTS.has(check ?? "") || format === "url") rule.parses = true;
  else if (!PROVEN_FORMATS.has(format ?? "")) rule.more = true;
}

/** Undefined for a type whose value cannot be worked out apart from its object, or might not be writable. */
export function ruleOf(schema: z.core.$ZodType): FieldRule | undefined {
  const definition = definitionOf(schema);
  const { type, checks = [], innerType } = definition;
  if (innerType) {
    const inner = checks.length === 0 ? ruleOf(innerType) : undefined;
    if (type === "nullable" || type === "optional") return inner;
    return inner && type === "default" ? { ...inner, parses: true } : undefined;
  }
  const all = [...(definition.check ? [definition] : []), ...checks.map(definitionOf)];
  if (!LEAVES.has(type) || (type === "number" && all.some(({ check }) => check === "overwrite"))) return undefined;
  const rule: FieldRule = {
    parses: false,
    more: false,
    above: -Number.MAX_VALUE,
    below: Number.MAX_VALUE,
    pattern: undefined,
  };
  for (const check of all) note(rule, check);
  return rule;
}

/** Whether a type is an object with no rule of its own, so that a row is no more than its fields. */
export function isBareObject(schema: z.core.$ZodType): boolean {
  const { type, checks = [] } = definitionOf(schema);
  return type === "object" && checks.length === 0;
}

export const hasChecks = ({ more, above, below, pattern }: FieldRule): boolean =>
  more || above > -Number.MAX_VALUE || below < Number.MAX_VALUE || pattern !== undefined;
