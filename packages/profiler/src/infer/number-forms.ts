import type { DecimalMark } from "@intake/core";
import { changesAsNumber } from "@intake/core/cells";
import { EXACT_KEY, sizeOf } from "../tally/form.js";
import type { FormTally } from "../tally/form-tally.js";
import { numberIn, sampleOf } from "./evidence.js";

type Size = ReturnType<typeof sizeOf>;

/** A Form's sample in JavaScript's syntax, under a decimal mark or, with none, under the one that reads it. */
export function literalIn(form: FormTally, mark?: DecimalMark): string | undefined {
  const reading = numberIn(form);
  return mark ? reading?.[mark] : (reading?.["."] ?? reading?.[","]);
}

/** What a Form's numbers are like. */
export function sizeIn(form: FormTally, mark?: DecimalMark): Size {
  const cell = sampleOf(form);
  if (typeof cell === "string") return sizeOf(literalIn(form, mark));
  if (form.key === EXACT_KEY) return "fraction";
  return Number.isSafeInteger(Number(cell)) ? "whole" : typeof cell === "bigint" ? "huge" : "fraction";
}

export const hasPoint = (size: Size): boolean => size === "fraction" || size === "round";

/** Whether `z.number()` would change a Form's cells. */
export function losesDigits(form: FormTally, mark?: DecimalMark): boolean {
  const literal = literalIn(form, mark);
  return literal ? changesAsNumber(literal) : form.key === EXACT_KEY || sizeIn(form) === "huge";
}

/** Whether a Form's cells are like `1,234`, which each decimal mark makes another number of. */
export function hasTwoMeanings(form: FormTally): boolean {
  const { ".": point, ",": comma } = numberIn(form) ?? {};
  return point !== undefined && comma !== undefined && point !== comma;
}
