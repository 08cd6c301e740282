import type { z } from "zod";
import { regexes } from "zod/v4/core";
import type { DecimalLimits } from "../cell/decimal-text.js";
import { type Definition, definitionOf } from "../cell/definition.js";
import type { Field } from "../cell/field.js";

/** What zod asks of one field's decoded value, as far as the kernel can prove it. */
export interface FieldRule {
  /** zod may change the value or run the user's code, so every value must be parsed. */
  parses: boolean;
  /** It has checks besides the bounds and the pattern below. */
  more: boolean;
  /** A number, or a string's length, from the one to the other is sure to pass the checks on its size. */
  least: number;
  most: number;
  /** The most characters of a number, besides its sign. */
  longest: number;
  pattern: RegExp | undefined;
}

const LEAVES = ["string", "number", "bigint", "boolean", "enum", "literal", "date"];
const LENGTHS = ["min_length", "max_length", "length_equals"];
/** Formats that zod checks with their pattern alone. */
const PATTERN_FORMATS = ["regex", "email", "uuid", "guid"];
/** Checks, and formats of text, that leave the value as it is. `url` is none: it trims, and may normalise. */
const TESTS = [
  ...LENGTHS,
  ...PATTERN_FORMATS,
  ..."multiple_of number_format greater_than less_than starts_with ends_with includes lowercase uppercase".split(" "),
  ..."date time datetime duration nanoid cuid cuid2 ulid xid ksuid ipv4 ipv6 cidrv4 cidrv6 e164".split(" "),
  ..."emoji base64 base64url jwt credit_card iban".split(" "),
];
/** All that a definition may say. A later zod may add an option, and only zod knows what that does. */
const OPTIONS = [
  ..."type checks check error abort when coerce innerType defaultValue shape catchall entries values".split(" "),
  ..."value inclusive minimum maximum length format pattern fn tx decimal".split(" "),
  ..."version offset local precision prefix suffix includes position alg".split(" "),
];
const isKnown = (definition: Definition): boolean => Object.keys(definition).every((key) => OPTIONS.includes(key));

/** A double tells any two numbers of this many digits apart. */
const EXACT_DIGITS = 15;

/** The rule of a field that only needs decoding. */
export const noRule = (): FieldRule => ({
  parses: false,
  more: false,
  least: Number.NEGATIVE_INFINITY,
  most: Number.POSITIVE_INFINITY,
  longest: EXACT_DIGITS,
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

/** The kernel compares doubles, so it keeps clear of a limit that a double cannot tell from its neighbours. */
function takeDecimal(rule: FieldRule, { scale, precision = Number.POSITIVE_INFINITY, min, max }: DecimalLimits): void {
  const narrow = (check: string, value: number, inclusive = false) =>
    takeForNumber(rule, { type: "number", check, value, inclusive });
  if (min) narrow("greater_than", Number(min), min.length <= EXACT_DIGITS);
  if (max) narrow("less_than", Number(max), max.length <= EXACT_DIGITS);
  if (scale === undefined) rule.longest = Math.min(rule.longest, precision);
  else if (precision - scale < EXACT_DIGITS) {
    narrow("greater_than", -Number(`1e${precision - scale}`));
    narrow("less_than", Number(`1e${precision - scale}`));
  }
}

function takeForText(rule: FieldRule, { check = "", format = "", pattern, fn, ...sizes }: Definition): boolean {
  if (LENGTHS.includes(check)) {
    rule.least = Math.max(rule.least, Math.ceil(sizes.minimum ?? sizes.length ?? rule.least));
    rule.most = Math.min(rule.most, Math.floor(sizes.maximum ?? sizes.length ?? rule.most));
    return true;
  }
  // A format of the user's own may have any name, and only its function says what it takes.
  if (check !== "string_format" || fn || !pattern || pattern.global || pattern.sticky || rule.pattern) return false;
  if (PATTERN_FORMATS.includes(format)) rule.pattern = pattern;
  return !!rule.pattern;
}

/** Whether a check is zod's own for the days or the times that the field is decoded as. */
function isOwnFormat({ kind }: Field, definition: Definition): boolean {
  const { format, fn, pattern } = definition;
  const own = kind === "date" ? regexes.date : kind === "datetime" && regexes.datetime(definition as object);
  return format === kind && !fn && String(pattern) === String(own);
}

function leafRule(field: Field, checks: readonly Definition[]): FieldRule {
  const rule = noRule();
  const [first] = checks;
  if (first?.decimal) takeDecimal(rule, first.decimal);
  for (const it of checks) {
    if (it.decimal ? it.decimal === first.decimal : it === first && isOwnFormat(field, it)) continue;
    if (field.kind === "string" && takeForText(rule, it)) continue;
    if ((field.kind === "number" || field.kind === "integer") && takeForNumber(rule, it)) continue;
    if (TESTS.includes((it.check === "string_format" ? it.format : it.check) ?? "") && !it.fn) rule.more = true;
    else rule.parses = true;
  }
  return rule;
}

/** Undefined for a field whose value cannot be worked out apart from its object. */
export function ruleOf(field: Field, schema = field.schema): FieldRule | undefined {
  const definition = definitionOf(schema);
  const { type, checks = [], innerType } = definition;
  if (innerType) {
    const inner = checks.length === 0 && isKnown(definition) ? ruleOf(field, innerType) : undefined;
    if (type === "nullable" || type === "optional") return inner;
    return inner && type === "default" ? { ...inner, parses: true } : undefined;
  }
  if (!LEAVES.includes(type)) return undefined;
  const all = [definition, ...checks.map(definitionOf)];
  return all.every(isKnown) ? leafRule(field, all.slice(definition.check ? 0 : 1)) : { ...noRule(), parses: true };
}

/** Whether a type is an object whose row is no more than its fields, and any rules across them. */
export function isPlainObjectType(schema: z.core.$ZodType): boolean {
  const definition = definitionOf(schema);
  return definition.type === "object" && isKnown(definition);
}

export const hasChecks = ({ more, least, most, pattern }: FieldRule): boolean =>
  more || least !== Number.NEGATIVE_INFINITY || most !== Number.POSITIVE_INFINITY || pattern !== undefined;
