import type { z } from "zod";
import { regexes } from "zod/v4/core";

/** What zod asks of one field's decoded value, as far as the kernel can prove it. */
export interface FieldRule {
  /** zod may change the value or run the user's code, so every value must be parsed. */
  parses: boolean;
  /** It has checks besides the bounds and the pattern below. */
  more: boolean;
  /** A number, or a string's length, from the one to the other is sure to pass the checks on its size. */
  least: number;
  most: number;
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
  fn?: unknown;
}
const definitionOf = (schema: z.core.$ZodType): Definition => schema._zod.def as Definition;

const LEAVES = ["string", "number", "bigint", "boolean", "enum", "literal", "date"];
const LENGTHS = ["min_length", "max_length", "length_equals"];
/** Checks that leave the value as it is. */
const TESTS = [...LENGTHS, "multiple_of", "number_format", "string_format", "greater_than", "less_than"];
/** Formats that zod checks with their pattern alone. */
const PATTERN_FORMATS = ["regex", "email", "uuid", "guid"];

/** The rule of a field that only needs decoding. */
export const noRule = (): FieldRule => ({
  parses: false,
  more: false,
  least: Number.NEGATIVE_INFINITY,
  most: Number.POSITIVE_INFINITY,
  pattern: undefined,
});

/** Enough to step off a bound. A value that is nearer to it than this is left to zod. */
const margin = (bound: number): number => Math.abs(bound) * Number.EPSILON || Number.MIN_VALUE;

/** Narrows the rule by a check on a number. False where it cannot hold the check. */
function takeForNumber(rule: FieldRule, { check, format, value, inclusive }: Definition): boolean {
  // A field of this format is decoded as a safe integer.
  if (check === "number_format") return format === "safeint";
  if (typeof value !== "number") return false;
  if (check === "greater_than") rule.least = Math.max(rule.least, inclusive ? value : value + margin(value));
  else if (check === "less_than") rule.most = Math.min(rule.most, inclusive ? value : value - margin(value));
  else return false;
  return true;
}

function takeForString(rule: FieldRule, { check = "", format = "", pattern, fn, ...sizes }: Definition): boolean {
  if (LENGTHS.includes(check)) {
    rule.least = Math.max(rule.least, Math.ceil(sizes.minimum ?? sizes.length ?? rule.least));
    rule.most = Math.min(rule.most, Math.floor(sizes.maximum ?? sizes.length ?? rule.most));
    return true;
  }
  // A format of the user's own may have any name, and only its function says what it takes.
  if (check !== "string_format" || fn || !pattern || pattern.global || pattern.sticky || rule.pattern) return false;
  // A field of this format is decoded as a real day.
  if (format === "date") return pattern === regexes.date;
  if (PATTERN_FORMATS.includes(format)) rule.pattern = pattern;
  return !!rule.pattern;
}

/** Undefined for a type whose value cannot be worked out apart from its object. */
export function ruleOf(schema: z.core.$ZodType): FieldRule | undefined {
  const definition = definitionOf(schema);
  const { type, checks = [], innerType } = definition;
  if (innerType) {
    const inner = checks.length === 0 ? ruleOf(innerType) : undefined;
    if (type === "nullable" || type === "optional") return inner;
    return inner && type === "default" ? { ...inner, parses: true } : undefined;
  }
  if (!LEAVES.includes(type)) return undefined;
  const rule = noRule();
  for (const it of [...(definition.check ? [definition] : []), ...checks.map(definitionOf)]) {
    if (type === "number" ? takeForNumber(rule, it) : type === "string" && takeForString(rule, it)) continue;
    // z.url() trims its value, and may normalise it.
    if (TESTS.includes(it.check ?? "") && it.format !== "url" && !it.fn) rule.more = true;
    else rule.parses = true;
  }
  return rule;
}

/** Whether a type is an object with no rule of its own, so that a row is no more than its fields. */
export function isBareObject(schema: z.core.$ZodType): boolean {
  const { type, checks = [] } = definitionOf(schema);
  return type === "object" && checks.length === 0;
}

export const hasChecks = ({ more, least, most, pattern }: FieldRule): boolean =>
  more || least !== Number.NEGATIVE_INFINITY || most !== Number.POSITIVE_INFINITY || pattern !== undefined;
