import type { Field } from "@intake/core";
import { compareDecimals, plainDecimal, storageOf } from "@intake/core/cells";

const LITERAL = /^-?\d+(?:\.\d+)?(?:e[+-]?\d{1,3})?$/i;
/** As a number is printed. Any other spelling, such as `007`, `+49` or `12E3`, would not come back. */
const AS_PRINTED = /^(?!-0(?:\.0+)?$)-?(?:0|[1-9]\d*)(?:\.\d+)?$/;

export const holdsNumbers = (field: Field): boolean =>
  ["integer", "number", "bigint", "decimal"].includes(storageOf(field));

/** Whether what a column of numbers gives back is what a field sent. Zeros at the end of a fraction may come and go. */
export function isSameNumber(field: Field, sent: string, back: string): boolean {
  if (sent === back) return true;
  if (!LITERAL.test(back) || !(holdsNumbers(field) ? LITERAL : AS_PRINTED).test(sent)) return false;
  const equals = (literal: string): boolean => compareDecimals(plainDecimal(literal), plainDecimal(back)) === 0;
  // The noise in the last digits of a float, as in 0.1 + 0.2, is no loss.
  const isFloat = storageOf(field) === "number" && !Number.isInteger(Number(sent));
  return equals(sent) || (isFloat && equals(Number(sent).toPrecision(15)));
}

/** The end of a message about a changed value. It does not show the new one, which no mask would know for sensitive. */
export const changedNumber = (field: Field): string =>
  holdsNumbers(field)
    ? "its column would round. Round it first, or widen the column."
    : "a column of numbers would not give back as it is written. Make the column text, or the field a number.";
