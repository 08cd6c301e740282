import {
  type DateReading,
  type NumberReading,
  noEvidence,
  noteDate,
  noteNumber,
  readNumber,
  type SpellingEvidence,
} from "@intake/core/cells";
import { type Cell, readAnyDate } from "../tally/form.js";
import type { FormTally } from "../tally/form-tally.js";

/** One cell that stands for all of its Form. */
export const sampleOf = (form: FormTally): Cell => form.first[0].cell;

/** How many cells some Forms hold. */
export const total = (forms: readonly FormTally[]): number => forms.reduce((sum, { count }) => sum + count, 0);

/** Whether a Form's cells may stand for null. */
export const isMarker = ({ guise }: FormTally): boolean => guise === "marker" || guise === "blank";

/** The least and the most of some Forms' amounts, under their first meaning. */
export function extentOf(forms: readonly FormTally[]): { min: number; max: number } {
  return {
    min: forms.reduce((least, { spreads }) => Math.min(least, spreads[0].min), Number.POSITIVE_INFINITY),
    max: forms.reduce((most, { spreads }) => Math.max(most, spreads[0].max), Number.NEGATIVE_INFINITY),
  };
}

/** How a Form's cells read as numbers, if they are text that does. */
export function numberIn(form: FormTally): NumberReading | undefined {
  const cell = sampleOf(form);
  return form.type === "number" && typeof cell === "string" ? readNumber(cell) : undefined;
}

export function dateIn(form: FormTally): DateReading | undefined {
  return form.type === "date" ? readAnyDate(String(sampleOf(form))) : undefined;
}

/** What a column says of its spelling, in the terms by which a run judges the head of a file. */
export function evidenceOf(forms: readonly FormTally[]): SpellingEvidence {
  const evidence = noEvidence();
  const values = forms.filter((form) => !isMarker(form));
  evidence.cells = total(values);
  // A few codes that happen to read as dates must not settle the order of a real column of dates.
  const dated = total(values.filter(({ type }) => type === "date")) * 2 > evidence.cells;
  for (const form of values) {
    const [number, date] = [numberIn(form), dateIn(form)];
    if (number) noteNumber(evidence, number, form.count);
    if (date && dated) noteDate(evidence, date, form.count);
  }
  return evidence;
}
