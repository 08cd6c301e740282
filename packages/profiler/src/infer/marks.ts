// Marks and runs of nines among numbers, which may stand for no value.
import { type FormTally, MOST_SEEN } from "../tally/form-tally.js";
import type { Meaning } from "../types.js";
import { extentOf, sampleOf, total } from "./evidence.js";
import { isCodeHeader } from "./header.js";
import type { Candidate, Suspicion, Verdict } from "./verdict.js";

/** A few short cells with no digit, and how many of a column's cells they are. */
export interface Marks {
  words: string[];
  count: number;
}

const LONGEST_MARK = 24;

export const isWordy = ({ type, guise, looks }: FormTally): boolean =>
  (guise === "word" && !looks) || type === "boolean";

/** The marks among some Forms, if there are at most so many, and one of them comes again. */
export function marksIn({ values }: Candidate, forms: readonly FormTally[], most = MOST_SEEN - 1): Marks | undefined {
  const wordy = forms.filter(isWordy);
  const all = [...new Set(wordy.flatMap(({ first }) => first.map(({ cell }) => String(cell))))];
  // A Form keeps only its first few cells. Past those, the marks are the words that come again.
  const again = values?.filter(({ count, form }) => count > 1 && wordy.some(({ key }) => key === form.key));
  const found =
    all.length <= most
      ? { words: all, count: total(wordy) }
      : { words: again?.map(({ value }) => value) ?? [], count: again?.reduce((sum, it) => sum + it.count, 0) ?? 0 };
  const { words, count } = found;
  const isShort = words.every((word) => word.length <= LONGEST_MARK);
  return count > words.length && words.length <= most && isShort ? { words: words.sort(), count } : undefined;
}

/** A column's numbers, with its marks as null. `misfits` is how many cells are no such numbers, the marks included. */
export function withoutMarks(
  { type, pins }: Pick<Verdict, "type" | "pins">,
  { words, count }: Marks,
  misfits: number,
  what = "numbers",
): Meaning {
  const name = `${what}, and ${words.length === 1 ? "the mark means" : "the marks mean"} no value`;
  return { name, type, nullable: true, pins: { ...pins, nulls: words }, rejects: misfits - count };
}

/** Nines that come again are suspect at twice the size of every other number, and a lone one at ten times. */
const FAR = { again: 2, once: 10 };

/** Runs of nines that lie far from the other numbers, or are the only negative ones. */
export function farNines(
  { header, forms: all }: Candidate,
  verdict: Verdict,
  numbers: FormTally[],
): Suspicion | undefined {
  const { type, pins } = verdict;
  const others = numbers.filter(({ nines }) => !nines);
  if (others.length === 0 || isCodeHeader(header)) return undefined;
  const { min, max } = extentOf(others);
  const forms = numbers.filter((form) => {
    const value = form.nines ? Number(String(sampleOf(form)).replace(",", ".")) : 0;
    const isFar = Math.abs(value) > FAR[form.count > 1 ? "again" : "once"] * Math.max(-min, max);
    return isFar || (value < 0 && min >= 0);
  });
  const nulls = [...new Set(forms.map((form) => String(sampleOf(form))))].sort();
  const rejects = total(all) - total(numbers);
  const meaning = { name: "stand-ins for no value", type, nullable: true, pins: { ...pins, nulls }, rejects };
  return { code: "sentinel_numbers", forms, meanings: [meaning] };
}
