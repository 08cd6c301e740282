// zod's converter describes what a type checks. These mend it where that is not true of the values that the type gives.
import { isDeepStrictEqual } from "node:util";
import { toJson } from "@intake/core/wording";
import { z } from "zod";

/** A JSON Schema, draft 2020-12. */
export type JsonSchema = z.core.JSONSchema.BaseSchema;

/** One type as it was converted, with a way to name what had to be left out of it. */
export interface Converted {
  type: z.core.$ZodType;
  json: JsonSchema;
  leave(what: string): void;
}

interface Check {
  check?: string;
  format?: string;
  pattern?: RegExp;
  fn?: unknown;
  local?: boolean;
  decimal?: { scale?: number; precision?: number; min?: string; max?: string };
}

/** The formats that a validator reads no more strictly than zod does. Its `email` refuses `é@x.de` and `a@b-.de`. */
const SAME_FORMATS = /^(?:date|date-time|ipv[46]|uuid)$/;
/** z.url() takes what a browser does, such as spaces and any alphabet, which the format `uri` refuses. */
const HAS_SCHEME = "^[A-Za-z][A-Za-z0-9+.-]*:";
const RULES = /^(?:format|pattern|allOf|multipleOf|contentEncoding|(?:min|max|exclusiveM).+)$/;
const ANNOTATIONS = /^(?:title|description|default|examples|deprecated|readOnly|\$schema)$/;

function checksOf({ _zod: { def } }: z.core.$ZodType): Check[] {
  return [def, ...(def.checks ?? []).map((check) => check._zod.def)] as Check[];
}

/** Removes the keywords that pass a test, and gives them. */
function takeOut(json: JsonSchema, test: (keyword: string) => boolean): JsonSchema {
  const taken = Object.entries(json).filter(([keyword]) => test(keyword));
  for (const [keyword] of taken) delete json[keyword];
  return Object.fromEntries(taken);
}

/** Removes a rule, which zod puts under `allOf` where there are several of its kind. */
function dropRule(json: JsonSchema, keyword: string, test: (value: never) => boolean): boolean {
  const holders = [json, ...(json.allOf ?? [])].filter((it) => keyword in it && test(it[keyword] as never));
  for (const holder of holders) delete holder[keyword];
  if (json.allOf) json.allOf = json.allOf.filter((it) => Object.keys(it).length > 0);
  if (json.allOf?.length === 0) delete json.allOf;
  return holders.length > 0;
}

/** A JSON Schema pattern has no flags, and is read as Unicode. One that needs otherwise would refuse good rows. */
function isPortable({ source, flags }: RegExp): boolean {
  try {
    return !/[ims]/.test(flags) && !!new RegExp(source, "u");
  } catch {
    return false;
  }
}

/** Leaves out the rules that a validator cannot run, or would run more strictly. */
export function portableRules({ type, json, leave }: Converted): void {
  for (const { check, format, pattern, fn, decimal, local } of checksOf(type)) {
    if (check === "custom") leave("a refinement");
    // An older zod calls a local time a `date-time`, which needs a zone.
    if (local) delete json.format;
    if (fn && check === "string_format") {
      delete json.format;
      if (!pattern && !decimal) leave("a format");
    }
    const drop = (): boolean => dropRule(json, "pattern", (source) => source === pattern?.source);
    // zod checks these by parsing, and its pattern for them is narrower.
    if (format === "ipv6") drop();
    else if (pattern && !isPortable(pattern) && drop()) leave("a pattern");
  }
  if (json.format === "uri") json.pattern ??= HAS_SCHEME;
  if (json.format && !SAME_FORMATS.test(json.format)) delete json.format;
  // A validator divides in floating point, where 19.99 is no multiple of 0.01.
  if (dropRule(json, "multipleOf", (divisor) => !Number.isInteger(divisor))) leave("multipleOf");
}

/** What was checked before `.trim()`, `.toUpperCase()` or the like need not hold after it. */
export function rulesAfterRewrite({ type, json, leave }: Converted): void {
  const { def } = type._zod;
  const last = checksOf(type).findLastIndex(({ check, decimal }) => check === "overwrite" && !decimal);
  if (last < 0 || !(def.type === "string" || def.type === "number")) return;
  const later = (def.checks ?? []).slice(last) as never[];
  const after = z.toJSONSchema((def.type === "string" ? z.string() : z.number()).check(...later));
  const [before, rules] = [json, after].map((it) => takeOut(it, (keyword) => RULES.test(keyword)));
  if (!isDeepStrictEqual(before, rules)) leave("the rules before a change");
  Object.assign(json, rules, { type: after.type });
}

/** A decimal is text, so its digits are stated by a pattern. */
export function decimalDigits({ type, json, leave }: Converted): void {
  const limits = checksOf(type)[0].decimal;
  if (!limits) return;
  const { scale, precision, min, max } = limits;
  if ((min ?? max) !== undefined) leave("the bounds");
  if (scale === undefined) return void (precision && leave("the precision"));
  const more = precision === undefined ? "*" : `{0,${precision - scale - 1}}`;
  const whole = precision === scale ? "0" : `(?:0|[1-9]\\d${more})`;
  const pattern = `^-?${whole}${scale > 0 ? `\\.\\d{${scale}}` : ""}$`;
  if (json.allOf) json.allOf.push({ pattern });
  else json.pattern = pattern;
}

function gives(type: z.core.$ZodType, value: unknown): boolean {
  try {
    return isDeepStrictEqual(z.parse(type, value), value);
  } catch {
    return false;
  }
}

/** zod does not check the value of `.default()` or `.catch()`, so it may lie outside the type. */
export function withStandIn({ type, json }: Converted): void {
  const { def } = (type as z.core.$ZodTypes)._zod;
  if (def.type !== "default" && def.type !== "catch") return;
  const rules = (): JsonSchema => takeOut(json, (keyword) => !ANNOTATIONS.test(keyword));
  let value: unknown;
  try {
    value = def.type === "default" ? def.defaultValue : def.catchValue(undefined as never);
  } catch {
    // It is made from the bad value, so it could be anything.
    return void rules();
  }
  if (value === undefined) return;
  json.default = JSON.parse(String(toJson(value)));
  if (!gives(def.innerType, value)) json.anyOf = [rules(), { const: json.default as never }];
}

/** A field that can be anything can be undefined too, and JSON then leaves its key out. */
export function withoutVagueKeys({ json }: Converted): void {
  const isStated = (key: string): boolean =>
    Object.keys(json.properties?.[key] ?? { type: "unseen" }).some((keyword) => !ANNOTATIONS.test(keyword));
  if (json.required) json.required = json.required.filter(isStated);
}
