import type { DecimalMark } from "@intake/core";
import { type Decoding, mayGroupByPoints, numberDecoder } from "@intake/core/cells";
import { isBareExponent, sizeOf } from "../tally/form.js";
import type { FormTally } from "../tally/form-tally.js";
import type { Meaning, Pins } from "../types.js";
import { numberIn, sampleOf, total } from "./evidence.js";
import { isCodeHeader, isVersionHeader, privateHeader } from "./header.js";
import {
  asRunReads,
  type Candidate,
  filesDiffer,
  isClearMajority,
  type Refusal,
  tryForms,
  type Verdict,
} from "./verdict.js";

type Size = ReturnType<typeof sizeOf>;

/** What a Form's numbers are like under a decimal mark or, with none, under the one that reads them. */
export function sizeIn(form: FormTally, mark?: DecimalMark): Size {
  const cell = sampleOf(form);
  if (typeof cell !== "string") {
    return Number.isSafeInteger(Number(cell)) ? "whole" : typeof cell === "bigint" ? "unsafe" : "fraction";
  }
  const reading = numberIn(form);
  return sizeOf(mark ? reading?.[mark] : (reading?.["."] ?? reading?.[","]));
}

const hasPoint = (size: Size): boolean => size === "fraction" || size === "round";

function hasTwoMeanings(form: FormTally): boolean {
  const { ".": point, ",": comma } = numberIn(form) ?? {};
  return point !== undefined && comma !== undefined && point !== comma;
}

const IP_ADDRESS = /^(?:(?:1?\d?\d|2[0-4]\d|25[0-5])(?:\.|$)){4}$/;
/** What a spreadsheet leaves of a long code. Its last digits are gone, and a number would make them zeros. */
const ROUNDED_CODE = /^\d[.,]\d+E\+[12]\d$/;

/** As a number, October in `2025.10` would become `2025.1`. */
const isYearAndMonth = ({ first, shortest, longest, spreads: [{ min, max }] }: FormTally): boolean =>
  shortest === longest &&
  min > 1900 &&
  max < 2100 &&
  first.every(({ cell }) => /^\d{4}\.(?:0[1-9]|1[0-2])$/.test(String(cell)));

/** Numbers that are names: to read them as amounts would change them, or invite sums that mean nothing. */
function refuseCodes({ header, forms, settled }: Candidate, numbers: FormTally[]): Refusal | undefined {
  const refuse = (code: Refusal["code"], shown: FormTally[], ...meanings: Meaning[]): Refusal | undefined =>
    shown.length > 0 ? { code, forms: shown, meanings } : undefined;
  const fractions = numbers.some((form) => hasPoint(sizeIn(form)) && !isBareExponent(String(sampleOf(form))));
  // No code has a minus or a currency sign.
  const amounts = !!settled.unit || numbers.some(({ spreads }) => spreads[0].min < 0);
  const whole = !fractions && !amounts;
  const named = privateHeader(header);
  const long = numbers.filter(({ shortest }) => shortest >= 7);
  const isNamed = (kind: string): boolean => whole && named === kind && total(long) * 2 > total(numbers);
  const cards = numbers.filter(({ looks }) => looks === "card");
  const versions = forms.filter(({ kind }) => kind === "version");
  const lettered = forms.filter(({ kind }) => kind === "code");
  const zeros = numbers.filter((form) => numberIn(form)?.padded);
  // A bare -1 among codes stands for "none", and does not make amounts of them.
  const paddedAmounts = amounts && (fractions || !!settled.unit || zeros.some(({ spreads }) => spreads[0].min < 0));
  const spelt = (pattern: RegExp): FormTally[] => numbers.filter((form) => pattern.test(String(sampleOf(form))));
  const unpadded: Meaning = { name: "amounts", type: fractions ? "number" : "integer", pins: { padded: true } };
  return (
    refuse("phone_number", isNamed("phone") ? long : whole ? numbers.filter(({ looks }) => looks === "phone") : []) ??
    refuse("code", isNamed("card") ? long : total(cards) >= Math.max(3, total(numbers) * 0.8) ? cards : []) ??
    refuse("leading_zero", paddedAmounts ? [] : zeros, unpadded) ??
    refuse("code", spelt(IP_ADDRESS).length === numbers.length ? numbers : []) ??
    refuse("code", isCodeHeader(header) ? spelt(ROUNDED_CODE) : []) ??
    refuse("unsafe_integer", fractions ? [] : numbers.filter((form) => ["unsafe", "huge"].includes(sizeIn(form)))) ??
    refuse("code", whole ? numbers.filter((form) => isBareExponent(String(sampleOf(form)))) : []) ??
    refuse("code", fractions && isVersionHeader(header) ? numbers : []) ??
    refuse("year_month", numbers.every(isYearAndMonth) ? numbers : [], { name: "amounts", type: "number", pins: {} }) ??
    refuse("code", total(versions) > Math.max(1, total(forms) * 0.02) ? versions : []) ??
    refuse("code", whole && isCodeHeader(header) ? lettered : [])
  );
}

/** The column as numbers with one decimal mark or, given none, as each file shows its own. */
function readAs({ settled }: Candidate, numbers: FormTally[], mark: DecimalMark | undefined): Verdict {
  const { unit } = settled;
  const padded = numbers.some((form) => numberIn(form)?.padded) || undefined;
  const markOf = (form: FormTally): DecimalMark | undefined => mark ?? form.setting?.own.decimal;
  const decode = (kind: "integer" | "number", how: (form: FormTally) => Decoding): Verdict["fits"] =>
    tryForms(numbers, (form) => numberDecoder(kind, { ...asRunReads(form), ...how(form), unit, padded }));
  const readable = decode("number", (form) => ({ decimal: markOf(form) }));
  const whole = !unit && [...readable.keys()].every((form) => sizeIn(form, markOf(form)) === "whole");
  const type = whole ? "integer" : "number";

  // A comma is pinned wherever it matters. A point is the plain spelling, pinned only where a run would not find it.
  const unpinned = decode(type, () => (mark === "," ? { decimal: "." } : {}));
  const needsPin = [...readable].some(([form, value]) => unpinned.get(form) !== value);
  const pins: Pins = { decimal: needsPin ? mark : undefined, unit, padded };
  return { type, pins, fits: readable };
}

const meaningOf = (name: string, { type, pins }: Verdict, decimal: DecimalMark): Meaning => ({
  name,
  type,
  pins: { ...pins, decimal },
});

function chooseMark(candidate: Candidate, numbers: FormTally[]): Verdict | Refusal {
  const { own, settled, answers } = candidate;
  if (filesDiffer(numbers, "decimal")) return readAs(candidate, numbers, undefined);
  const mark = own.decimal ?? answers.decimal ?? settled.decimal;
  const open = numbers.filter(hasTwoMeanings);
  if (mark || open.length === 0) return readAs(candidate, numbers, mark);

  const [point, comma] = [readAs(candidate, numbers, "."), readAs(candidate, numbers, ",")];
  const meanings = [meaningOf("a decimal point", point, "."), meaningOf("a decimal comma", comma, ",")];
  const commas = open.some((form) => String(sampleOf(form)).includes(","));
  const separatedBy = (delimiter: string): boolean => open.some(({ setting }) => setting?.delimiter === delimiter);
  if (!commas && !separatedBy(";") && !mayGroupByPoints(settled.unit)) return point;
  // Offices that write decimal commas seldom count in dollars or pounds.
  const grouped = commas && !separatedBy(";") && /[$£]/.test(settled.unit ?? "");
  return grouped ? { ...point, otherMeaning: meanings[1] } : { code: "ambiguous_number", forms: open, meanings };
}

/** Judges a column in which most cells read as numbers. */
export function judgeNumbers(candidate: Candidate): Verdict | Refusal {
  const { forms } = candidate;
  const numbers = forms.filter(({ kind }) => kind === "number");
  const outcome = refuseCodes(candidate, numbers) ?? chooseMark(candidate, numbers);
  if (!("fits" in outcome)) return outcome;

  const misfits = forms.filter((form) => !outcome.fits.has(form));
  const otherUnits = misfits.filter((form) => form.kind === "number" && numberIn(form)?.unit !== outcome.pins.unit);
  const foreign = otherUnits.filter((form) => numberIn(form)?.unit || outcome.pins.unit === "%");
  if (total(foreign) > total(forms) * 0.02) return { code: "mixed_units", forms: foreign, meanings: [] };
  if (isClearMajority(forms, misfits)) return outcome;
  const { type, pins } = outcome;
  const code = misfits.every(({ kind }) => kind === "number") ? "mixed_spellings" : "mixed_types";
  return { code, forms: misfits, meanings: [{ name: "numbers", type, pins }] };
}
