import {
  type DateReading,
  type NumberReading,
  noEvidence,
  noteDate,
  noteNumber,
  readDate,
  readNumber,
  type SpellingEvidence,
} from "@intake/core/cells";
import type { Cell } from "../tally/form.js";
import type { FormTally } from "../tally/form-tally.js";

/** One cell that stands for all of its Form. */
export const sampleOf = (form: FormTally): Cell => form.first[0].cell;

/** How many cells some Forms hold. */
export const total = (forms: readonly FormTally[]): number => forms.reduce((sum, { count }) => sum + count, 0);

/** How a Form's cells read as numbers, if they are text that does. */
export function numberIn(form: FormTally): NumberReading | undefined {
  const cell = sampleOf(form);
  return form.kind === "number" && typeof cell === "string" ? readNumber(cell) : undefined;
}

export function dateIn(form: FormTally): DateReading | undefined {
  return form.kind === "date" ? readDate(String(sampleOf(form))) : undefined;
}

/** What a column says of its spelling, in the terms by which a run judges the head of a file. */
export function evidenceOf(forms: readonly FormTally[]): SpellingEvidence {
  const evidence = noEvidence();
  const values = forms.filter(({ kind }) => kind !== "marker");
  evidence.cells = total(values);
  // A few codes that happen to read as dates must not settle the order of a real column of dates.
  const dated = total(values.filter(({ kind }) => kind === "date")) * 2 > evidence.cells;
  for (const form of values) {
    const [number, date] = [numberIn(form), dateIn(form)];
    if (number) noteNumber(evidence, number, form.count);
    if (date && dated) noteDate(evidence, date, form.count);
  }
  return evidence;
}
