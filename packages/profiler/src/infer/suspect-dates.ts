// Dates that read without a fault, and are probably not what was meant.
import { isOtherEra, isSentinel, isSwappable } from "../tally/form.js";
import type { FormTally } from "../tally/form-tally.js";
import { dateIn, extentOf, total } from "./evidence.js";
import { asText, type Suspicion, type Verdict } from "./verdict.js";

/** A day such as 1 January 1970 is also a real one, and is suspect only this far from all the others. */
const LONELY_DAYS = 15 * 365;

/**
 * The typed dates of a sheet whose other dates stayed text. A spreadsheet of another country turns `03/04/2025` into a
 * date with day and month swapped, and leaves `13/04/2025` alone, so every typed date has a day of 12 or less.
 */
export function halfSwapped(dates: readonly FormTally[]): FormTally[] {
  const typed = dates.filter((form) => dateIn(form)?.fixed);
  const left = dates.map(dateIn).filter((reading) => reading?.separator);
  const swappable = typed.every((form) => isSwappable(dateIn(form)?.fixed ?? ""));
  // In a text file, one ISO date among others is more often a row from another system.
  const isText = dates.some(({ setting }) => setting?.delimiter);
  const isRare = total(typed) * 5 < total(dates) || new Set(left.map((reading) => reading?.separator)).size > 1;
  if (isText && isRare) return [];
  return swappable && left.length > 0 && left.every((reading) => !reading?.dmy !== !reading?.mdy) ? typed : [];
}

function sentinels({ type, pins, fits }: Verdict): Suspicion {
  const dates = [...fits.keys()];
  const dayOf = (form: FormTally): string => String(fits.get(form));
  const known = dates.filter((form) => isSentinel(dayOf(form)) && !dateIn(form)?.shortYear);
  const { min, max } = extentOf(dates.filter((form) => !known.includes(form)));
  const forms = known.filter(({ spreads: [at] }) => at.max < min - LONELY_DAYS || at.min > max + LONELY_DAYS);
  const nulls = [...new Set(forms.flatMap(({ first }) => first.map(({ cell }) => String(cell))))].sort();
  const meaning = { name: "stand-ins for no date", type, nullable: true, pins: { ...pins, nulls } };
  return { code: "sentinel_dates", forms, meanings: [meaning] };
}

function otherEra(verdict: Verdict): Suspicion {
  const dates = [...verdict.fits.keys()];
  const forms = dates.filter((form) => isOtherEra(String(verdict.fits.get(form))));
  const meanings = [asText("of another calendar", verdict)];
  return { code: "other_era", forms: total(forms) * 10 >= total(dates) ? forms : [], meanings };
}

/** What a person should be asked about a column that was judged to hold dates. */
export function suspectDates(verdict: Verdict): Suspicion[] {
  return [sentinels(verdict), otherEra(verdict)].filter(({ forms }) => forms.length > 0);
}
