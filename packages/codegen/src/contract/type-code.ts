import { COUNTERPARTS, fromUnits, placesOf, plainDecimal, unitsOf } from "@intake/core/cells";
import { printable, quote } from "@intake/core/wording";
import { type Call, type Code, call, dataCode, dataLiteral, flat } from "../draft/layout.js";
import type { Bound, Terms } from "./contract.js";

/** Is told each rule that no zod type can state. */
type Leave = (what: string) => void;

const NUMERAL = /^-?\d+(?:\.\d+)?(?:e[-+]?\d{1,3})?$/i;
const TEXTUAL = ["text", "email", "url", "uuid"];

/** A value of the contract's as code for the field's type. Undefined where it is no such value. */
function literalOf({ type, scale = 0 }: Terms, value: unknown): string | undefined {
  const text = String(value);
  const numeral = NUMERAL.test(text) ? plainDecimal(text) : undefined;
  if (value === null) return "null";
  switch (type) {
    case "integer":
    case "number":
      return numeral && String(Number(numeral));
    case "bigint":
      return numeral && placesOf(numeral) === 0 ? `${numeral}n` : undefined;
    case "decimal":
      return numeral && dataLiteral(placesOf(numeral) < scale ? fromUnits(unitsOf(numeral, scale), scale) : numeral);
    case "boolean":
      return /^(?:t|true|1)$/i.test(text) ? "true" : /^(?:f|false|0)$/i.test(text) ? "false" : undefined;
    case "date":
      return /^\d{4}-\d\d-\d\d$/.test(text) ? dataLiteral(text) : undefined;
    case "datetime":
      return /^\d{4}-\d\d-\d\dT/.test(text) ? dataLiteral(text) : undefined;
    case "object":
    case "array":
      return typeof value === "object" ? dataLiteral(value) : undefined;
    default:
      return dataLiteral(TEXTUAL.includes(type) ? text : value);
  }
}

/** `decimal()` has no strict bounds, but with a scale the next value is known. */
function decimalBound(shape: Terms, bound: Bound | undefined, step: bigint, leave: Leave): string | undefined {
  if (!bound || !NUMERAL.test(bound.value)) return undefined;
  const value = plainDecimal(bound.value);
  const { scale = -1 } = shape;
  if (!bound.exclusive) return value;
  if (placesOf(value) <= scale) return fromUnits(unitsOf(value, scale) + step, scale);
  leave(`that ${value} itself is not allowed`);
  return value;
}

function baseOf(shape: Terms, leave: Leave): Call {
  const { type, members, zones, fields, items, variants = [], scale, precision } = shape;
  const inner = (it: Terms, name: string): Code => typeCode(it, (what) => leave(`${what}, in ${name}`));
  const withOptions = (name: string, options: object): Call => {
    const given = dataCode(options);
    return given.properties.length > 0 ? call(name, given) : call(name);
  };
  const literals = members?.flatMap((member) => literalOf(shape, member) ?? []);
  if (literals?.length && literals.length === members?.length) {
    // A decimal's members are compared as numbers, so no list of texts holds them.
    if (type === "text") return call("z.enum", { items: literals });
    if (["integer", "number", "boolean", "unknown"].includes(type)) return call("z.literal", { items: literals });
  }
  if (members) leave(`that it is one of ${quote(members)}`);
  switch (type) {
    case "decimal": {
      const [min, max] = [decimalBound(shape, shape.min, 1n, leave), decimalBound(shape, shape.max, -1n, leave)];
      return withOptions("decimal", { precision, scale, min, max });
    }
    case "bigint":
      return call(precision ? "z.int64" : "z.bigint");
    case "uuid":
      return call(shape.versioned ? "z.uuid" : "z.guid");
    case "datetime":
      return withOptions("z.iso.datetime", zones ?? {});
    case "array":
      return call("z.array", items ? inner(items, "its items") : call("z.unknown"));
    case "union":
      return call("z.union", { items: variants.map((it) => inner(it, "one of its forms")) });
    case "object": {
      if (!fields) return call("z.record", call("z.string"), items ? inner(items, "its values") : call("z.unknown"));
      const properties = fields.map((it) => ({ key: it.name, value: inner(it, quote(it.name)) }));
      return call("z.object", { properties, open: true });
    }
    default:
      return call(COUNTERPARTS[type].draft);
  }
}

function regexOf(pattern: string): string | undefined {
  for (const flags of /\\[pP]\{|\\u\{|[\ud800-\udfff]/.test(pattern) ? ["u", ""] : [""]) {
    try {
      return printable(String(new RegExp(pattern, flags)));
    } catch {}
  }
  return undefined;
}

/** The calls that follow the type, such as `min(1)`. */
function checksOf(shape: Terms, leave: Leave): string[] {
  const { type, minLength, maxLength, multipleOf, patterns = [] } = shape;
  const counts = ["integer", "number", "bigint"].includes(type);
  const checks: string[] = [];
  for (const [bound, plain, strict] of [
    [shape.min, "min", "gt"],
    [shape.max, "max", "lt"],
  ] as const) {
    const literal = bound && counts && literalOf(shape, bound.value);
    if (literal) checks.push(`${bound.exclusive ? strict : plain}(${literal})`);
    else if (bound && type !== "decimal") leave(`the ${plain}imum ${quote(bound.value)}`);
  }
  if (multipleOf && (type === "integer" || type === "number")) checks.push(`multipleOf(${Number(multipleOf)})`);
  else if (multipleOf) leave(`that it is a multiple of ${multipleOf}`);
  const isText = TEXTUAL.includes(type);
  if (isText || type === "array") {
    if (minLength && minLength === maxLength) checks.push(`length(${Number(minLength)})`);
    else
      checks.push(
        ...(minLength ? [`min(${Number(minLength)})`] : []),
        ...(maxLength === undefined ? [] : [`max(${Number(maxLength)})`]),
      );
  } else if ((minLength ?? maxLength) !== undefined) leave("its length");
  for (const pattern of patterns) {
    const regex = isText && regexOf(pattern);
    if (regex) checks.push(`regex(${regex})`);
    else leave(`the pattern ${quote(pattern)}`);
  }
  if (type === "unknown" && shape.filled) checks.push('refine((it) => (it ?? "") !== "", "A value is required")');
  return checks;
}

/** The zod type that meets some Terms, as code. Nothing of the contract's text is in it but as a literal. */
export function typeCode(shape: Terms, leave: Leave): Code {
  for (const what of shape.leftOut) leave(what);
  const base = baseOf(shape, leave);
  const calls = /^z\.(?:enum|literal)$/.test(base.name) ? [] : checksOf(shape, leave);
  const standIn = shape.default == null ? undefined : literalOf(shape, shape.default);
  if (shape.default != null && !standIn) leave(`the default ${quote(shape.default)}`);
  const optional = !standIn && (shape.optional || shape.default != null);
  if (shape.nullable || optional) calls.push(shape.nullable ? (optional ? "nullish()" : "nullable()") : "optional()");
  if (standIn) calls.push(`default(${standIn})`);
  if (calls.length <= 1 && calls.every((it) => /^\w+\(\)$/.test(it)))
    return { ...base, modifier: calls[0]?.slice(0, -2) };
  return [flat(base), ...calls].join(".");
}
