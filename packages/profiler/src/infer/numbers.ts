import type { DecimalMark } from "@intake/core";
import { type Decoding, mayGroupByPoints, numberDecoder } from "@intake/core/cells";
import type { FormTally } from "../tally/form-tally.js";
import type { Meaning, Pins } from "../types.js";
import { currencyCodes, refuseCodes } from "./codes.js";
import { numberIn, sampleOf, total } from "./evidence.js";
import { isWordy, marksIn, withoutMarks } from "./marks.js";
import { hasTwoMeanings, literalIn, losesDigits, sizeIn } from "./number-forms.js";
import { suspectNumbers } from "./suspect-numbers.js";
import {
  asRunReads,
  type Candidate,
  filesDiffer,
  isClearMajority,
  isRefusal,
  isThin,
  type Refusal,
  tryForms,
  type Verdict,
} from "./verdict.js";

const MOST_RESPELT = 0.25;

/** The different units or marks that some Forms have. */
const seenIn = <Part extends "unit" | "side">(numbers: readonly FormTally[], part: Part) =>
  [...new Set(numbers.flatMap((form) => numberIn(form)?.[part] ?? []))].sort();

/** The currencies of a column that has several. A percentage is no currency. */
function currenciesIn(numbers: readonly FormTally[]): string[] | undefined {
  const units = seenIn(numbers, "unit");
  return units.length > 1 && !units.includes("%") ? units : undefined;
}

/** The column as numbers with one decimal mark or, given none, as each file shows its own. */
function readAs(candidate: Candidate, numbers: FormTally[], mark: DecimalMark | undefined): Verdict {
  const units = currenciesIn(numbers);
  const unit = units ? undefined : candidate.settled.unit;
  const padded = numbers.some((form) => numberIn(form)?.padded) || undefined;
  // Where only one mark is seen, the plain amounts are of the other kind. `DR` sorts last.
  const negative = seenIn(numbers, "side").at(-1) as Pins["negative"];
  const markOf = (form: FormTally): DecimalMark | undefined => mark ?? form.setting?.own.decimal;
  const pinned = { unit, padded, negative, anyUnit: !!units };
  const decode = (type: "integer" | "number" | "decimal", how: (form: FormTally) => Decoding): Verdict["fits"] =>
    tryForms(numbers, (form) => numberDecoder(type, { ...asRunReads(form), ...how(form), ...pinned }));
  const readable = [...decode("decimal", (form) => ({ decimal: markOf(form) })).keys()];
  const exact = readable.some((form) => losesDigits(form, markOf(form)));
  const whole = !unit && !units && readable.every((form) => sizeIn(form, markOf(form)) === "whole");
  const type = exact ? "decimal" : whole ? "integer" : "number";
  const fits = decode(type, (form) => ({ decimal: markOf(form) }));
  const pins = { unit, padded, negative };
  if (!mark) return { type, pins, fits, units };

  // A comma is pinned wherever it matters. A point is the plain spelling, pinned only where a run would not find it,
  // or might find too little of it in the head of the file.
  const unpinned = decode(type, () => (mark === "," ? { decimal: "." } : {}));
  const unaided = decode(type, () => ({ decimal: undefined }));
  const differ = (other: Verdict["fits"]): FormTally[] =>
    [...fits.keys()].filter((form) => other.get(form) !== fits.get(form));
  const contested = candidate.settled.basis?.decimal?.contested && numbers.some(hasTwoMeanings);
  const needsPin = differ(unpinned).length > 0 || contested || isThin(candidate, differ(unaided), 1);
  return { type, pins: { decimal: needsPin ? mark : undefined, ...pins }, fits, units };
}

function markMeanings(candidate: Candidate, numbers: FormTally[]): Meaning[] {
  return ([".", ","] as const).map((decimal) => {
    const { type, pins } = readAs(candidate, numbers, decimal);
    return { name: `a decimal ${decimal === "." ? "point" : "comma"}`, type, pins: { ...pins, decimal } };
  });
}

function chooseMark(candidate: Candidate, numbers: FormTally[]): Verdict | Refusal {
  const { own, settled, answers } = candidate;
  if (filesDiffer(numbers, "decimal")) return readAs(candidate, numbers, undefined);
  const open = numbers.filter(hasTwoMeanings);
  const ask = (code: Refusal["code"]): Refusal => ({ code, forms: open, meanings: markMeanings(candidate, numbers) });
  const commas = open.some((form) => String(sampleOf(form)).includes(","));
  const semicolons = open.some(({ setting }) => setting?.delimiter === ";");
  // With no evidence at all, a run takes a bare 1.234 for a fraction. Beside a currency sign, three places are odd.
  const plainly = !commas && !semicolons && !seenIn(open, "unit").some((unit) => unit !== "%");

  const basis = settled.basis?.decimal;
  const thin = !!basis && isThin(candidate, open, basis.telling);
  const mark = (thin ? undefined : own.decimal) ?? answers.decimal ?? (thin ? undefined : settled.decimal);
  if (mark || open.length === 0) return readAs(candidate, numbers, mark);
  // Beside whole numbers such as 5, nobody writes twelve as 12.000.
  const asThousands = open.every((form) => sizeIn(form, ".") === "round") && numbers.length > open.length;
  if (plainly && asThousands && !settled.decimal) return ask("ambiguous_number");
  if (plainly && settled.decimal !== "," && !(thin && basis?.contested)) return readAs(candidate, numbers, ".");
  if (thin && basis?.telling)
    return {
      ...ask("thin_evidence"),
      quoted: numbers.filter((form) => !literalIn(form, ".") || !literalIn(form, ",")),
    };

  // Offices that write decimal commas seldom count in dollars or pounds.
  const grouped = commas && !semicolons && /[$£]/.test(settled.unit ?? "") && !mayGroupByPoints(settled.unit);
  if (!grouped) return ask("ambiguous_number");
  const meanings = markMeanings(candidate, numbers).slice(1);
  return { ...readAs(candidate, numbers, "."), suspicions: [{ code: "grouping_assumed", forms: open, meanings }] };
}

/** Where something else keeps a column text, each answer that makes it numbers must also deal with its marks. */
function withMarksAsNull(candidate: Candidate, refusal: Refusal): Refusal {
  const marks = marksIn(candidate, candidate.forms);
  if (!marks) return refusal;
  const others = total(candidate.forms.filter(({ type }) => type !== "number"));
  const both = (it: Meaning): Meaning[] => [withoutMarks(it, marks, others, it.name), { ...it, rejects: others }];
  return { ...refusal, meanings: refusal.meanings.flatMap(both) };
}

/** Judges a column in which most cells read as numbers. */
export function judgeNumbers(candidate: Candidate): Verdict | Refusal {
  const { forms } = candidate;
  const numbers = forms.filter(({ type }) => type === "number");
  const outcome = refuseCodes(candidate, numbers) ?? chooseMark(candidate, numbers);
  if (isRefusal(outcome)) return withMarksAsNull(candidate, outcome);
  const coded = currencyCodes(numbers);
  if (coded.length > 0) {
    const { type, pins, units } = outcome;
    // Several currencies need a field for their unit, which is no edit of one line.
    const meanings = units ? [] : [{ name: "amounts", type, pins }];
    return withMarksAsNull(candidate, { code: "currency_or_code", forms: coded, meanings });
  }

  const { type, pins, fits, units, suspicions = [] } = outcome;
  const misfits = forms.filter((form) => !fits.has(form));
  const otherUnits = misfits.filter((form) => !units && form.type === "number" && numberIn(form)?.unit !== pins.unit);
  const foreign = otherUnits.filter((form) => numberIn(form)?.unit || pins.unit === "%");
  if (total(foreign) > total(forms) * 0.02) return { code: "mixed_units", forms: foreign, meanings: [] };
  // An amount with the other decimal mark is still an amount, and no sign that the column holds something else.
  const respelt = misfits.every((form) => form.type === "number") && total(misfits) <= total(forms) * MOST_RESPELT;
  if (respelt || isClearMajority(forms, misfits))
    return { ...outcome, suspicions: [...suspicions, ...suspectNumbers(candidate, outcome)] };
  const code = misfits.every((form) => form.type === "number") ? "mixed_spellings" : "mixed_types";
  const marks = marksIn(candidate, misfits);
  const meanings: Meaning[] = [{ name: "numbers", type, pins, rejects: marks && total(misfits) }];
  if (marks) meanings.unshift(withoutMarks(outcome, marks, total(misfits)));
  return { code, forms: misfits, meanings: units ? [] : meanings };
}

/** A third word beside a few numbers is more often one more answer, such as a size. */
const MOST_FREQUENT_MARKS = 2;

/** Asks about a column that would be numbers but for a mark or two, which fill at least half of it. */
export function judgeMarked(candidate: Candidate): Refusal | undefined {
  const marked = candidate.forms.filter(isWordy);
  const forms = candidate.forms.filter((form) => !isWordy(form));
  const marks = marksIn(candidate, marked, MOST_FREQUENT_MARKS);
  if (marks?.count !== total(marked) || 2 * total(forms.filter(({ type }) => type === "number")) <= total(forms))
    return undefined;
  const outcome = judgeNumbers({ ...candidate, forms });
  if (isRefusal(outcome)) return outcome.code === "mixed_types" ? (judgeNumbers(candidate) as Refusal) : undefined;
  const misfits = total(candidate.forms) - total([...outcome.fits.keys()]);
  return { code: "mixed_types", forms: marked, meanings: outcome.units ? [] : [withoutMarks(outcome, marks, misfits)] };
}
