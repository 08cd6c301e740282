import { stringFormat, type ZodCustomStringFormat } from "zod";
import { $ZodCheckOverwrite } from "zod/v4/core";
import { IntakeError } from "../rejection/error.js";
import { counted, quote } from "../rejection/wording.js";
import { atScale, compareDecimals, type DecimalLimits, PLAIN_DECIMAL, placesOf, plainDecimal } from "./decimal-text.js";

/** The options of `decimal`. */
export interface DecimalOptions {
  /** The places after the point. A value with fewer is padded, and one that needs more is rejected. */
  scale?: number;
  /** The most digits in all, places included, as in SQL's `numeric(precision, scale)`. */
  precision?: number;
  /** The least value that passes. Give it as text where a number could not hold it. */
  min?: string | number | bigint;
  /** The greatest value that passes. */
  max?: string | number | bigint;
  /** Your own message for a value that does not pass. */
  error?: string;
}

/** The most digits that Postgres lets a column declare. */
const MOST_DIGITS = 1000;

function limitsOf({ scale, precision, min, max, error: _, ...others }: DecimalOptions): DecimalLimits {
  const refuse = (fault: string): never => {
    throw new IntakeError("invalid_table", `decimal() ${fault}.`);
  };
  const count = (name: string, value: number | undefined, least: number): number | undefined =>
    value === undefined || (Number.isInteger(value) && value >= least && value <= MOST_DIGITS)
      ? value
      : refuse(`needs a ${name} that is a whole number from ${least} to ${MOST_DIGITS}`);
  const bound = (name: string, value: DecimalOptions["min"]): string | undefined => {
    if (value === undefined) return undefined;
    const isNumber = /^-?\d+(?:\.\d+)?(?:e[-+]?\d{1,3})?$/.test(String(value));
    return isNumber ? plainDecimal(String(value)) : refuse(`needs a ${name} such as "0.01", not ${quote(value)}`);
  };
  for (const name in others) refuse(`has no option ${quote(name)}. It has scale, precision, min, max and error`);
  const limits = {
    scale: count("scale", scale, 0),
    precision: count("precision", precision, scale || 1),
    min: bound("min", min),
    max: bound("max", max),
  };
  if (limits.min && limits.max && compareDecimals(limits.min, limits.max) > 0) refuse("has a min above its max");
  return limits;
}

/** Why a text is not a decimal within the limits, if it is not. */
function faultOf(text: string, { scale, precision, min, max }: DecimalLimits): string | undefined {
  if (!PLAIN_DECIMAL.test(text)) return 'Expected a decimal in plain digits, such as "-1234.50"';
  if (scale !== undefined && atScale(text, scale) === undefined) return `Too many places: expected at most ${scale}`;
  if (precision !== undefined) {
    const whole = text.replace(/^-?0?|\..*/g, "").length;
    if (scale && whole > precision - scale)
      return `Too big: expected at most ${counted(precision - scale, "digit")} before the point`;
    if (whole + (scale ?? placesOf(text)) > precision)
      return `Too long: expected at most ${counted(precision, "digit")}`;
  }
  if (min !== undefined && compareDecimals(text, min) < 0) return `Too small: expected at least ${min}`;
  return max !== undefined && compareDecimals(text, max) > 0 ? `Too big: expected at most ${max}` : undefined;
}

/**
 * A zod type for an exact decimal, such as an amount of money. Its value is plain text, such as `"-1234.50"`, with no
 * grouping and no exponent. A Table reads it from every spelling that `z.number()` takes, and never rounds it.
 */
export function decimal(options: DecimalOptions = {}): ZodCustomStringFormat<"decimal"> {
  const limits = limitsOf(options);
  const { scale } = limits;
  // Both definitions carry the limits, by which a Field knows the type and a fast lane knows these two checks.
  const own = { decimal: limits };
  const type = stringFormat("decimal", (text) => faultOf(text, limits) === undefined, {
    ...{ ...own, pattern: PLAIN_DECIMAL },
    error: ({ code, input }) =>
      options.error ?? (code === "invalid_format" ? faultOf(String(input), limits) : undefined),
  });
  if (scale === undefined) return type;
  const tx = (text: string): string => (PLAIN_DECIMAL.test(text) && atScale(text, scale)) || text;
  return type.check(new $ZodCheckOverwrite({ ...own, check: "overwrite", tx: tx as (text: unknown) => string }));
}
