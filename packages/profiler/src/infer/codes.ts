// Numbers that are names: to read them as amounts would change them, or invite sums that mean nothing.
import { isRoundedCode } from "@intake/core/cells";
import { isBareExponent } from "../tally/form.js";
import type { FormTally } from "../tally/form-tally.js";
import type { Meaning } from "../types.js";
import { numberIn, sampleOf, total } from "./evidence.js";
import { isCodeHeader, isVersionHeader, privateHeader } from "./header.js";
import { hasPoint, sizeIn } from "./number-forms.js";
import type { Candidate, Refusal } from "./verdict.js";

const IP_ADDRESS = /^(?:(?:1?\d?\d|2[0-4]\d|25[0-5])(?:\.|$)){4}$/;
/** Among whole numbers as long as this, a cell with letters is one more reference, and no typo. */
const REFERENCE_DIGITS = 6;

const spelt = (forms: readonly FormTally[], test: (cell: string) => boolean): FormTally[] =>
  forms.filter((form) => typeof sampleOf(form) === "string" && test(String(sampleOf(form))));

/** What a spreadsheet leaves of a long code. Its last digits are gone, and a number would make them zeros. */
export const roundedCodes = (numbers: readonly FormTally[]): FormTally[] => spelt(numbers, isRoundedCode);

/** As a number, October in `2025.10` would become `2025.1`. */
const isYearAndMonth = ({ first, shortest, longest, spreads: [{ min, max }] }: FormTally): boolean =>
  shortest === longest &&
  min > 1900 &&
  max < 2100 &&
  first.every(({ cell }) => /^\d{4}\.(?:0[1-9]|1[0-2])$/.test(String(cell)));

/** The cells such as `250.10` that stand beside a `250.1`, which as numbers would be one value. Amounts have a sign or a unit. */
export function dottedTwins({ values = [] }: Candidate, numbers: readonly FormTally[]): FormTally[] {
  if (numbers.some((form) => numberIn(form)?.unit || form.spreads[0].min < 0)) return [];
  const cells = new Set(values.map(({ value }) => value));
  return values.flatMap(({ value, count, line, record, form: { key } }) => {
    const shorter = /^(\d+\.\d*[1-9])0+$/.exec(value)?.[1];
    const form = shorter && cells.has(shorter) && numbers.find((it) => it.key === key);
    return form ? [{ ...form, count, first: [{ file: form.first[0].file, line, record, cell: value }] }] : [];
  });
}

/** The cells such as `CAD101` and `TOP 10`, where no number has a fraction or a mark for thousands to show an amount. */
export function currencyCodes(numbers: readonly FormTally[]): FormTally[] {
  const readings = numbers.map(numberIn);
  if (readings.some((it) => it && it["."] !== it[","])) return [];
  return numbers.filter((_, i) => /^[A-Z]{3,4}$/.test(readings[i]?.unit ?? ""));
}

/** Why a column of numbers is one of codes, if it is. */
export function refuseCodes(candidate: Candidate, numbers: FormTally[]): Refusal | undefined {
  const { header, forms, settled } = candidate;
  const refuse = (code: Refusal["code"], shown: FormTally[], ...meanings: Meaning[]): Refusal | undefined =>
    shown.length > 0 ? { code, forms: shown, meanings } : undefined;
  const bare = spelt(numbers, isBareExponent);
  const rounded = roundedCodes(numbers);
  const fractions = numbers.some((form) => hasPoint(sizeIn(form)) && !bare.includes(form) && !rounded.includes(form));
  // No code has a minus or a currency sign.
  const amounts = !!settled.unit || numbers.some(({ spreads }) => spreads[0].min < 0);
  const whole = !fractions && !amounts;
  const named = privateHeader(header);
  const coded = isCodeHeader(header);
  const long = numbers.filter(({ shortest }) => shortest >= 7);
  const isNamed = (kind: string): boolean => whole && named === kind && total(long) * 2 > total(numbers);
  const cards = numbers.filter(({ looks }) => looks === "card");
  const versions = forms.filter(({ guise }) => guise === "version");
  const references = numbers.every((form) => form.shortest >= REFERENCE_DIGITS && /^\d+$/.test(String(sampleOf(form))));
  const lettered = forms.filter(({ guise, shortest }) =>
    guise === "code" ? coded || (references && shortest >= REFERENCE_DIGITS) : guise === "word" && coded && references,
  );
  const zeros = numbers.filter((form) => numberIn(form)?.padded);
  // A bare -1 among codes stands for "none", and does not make amounts of them.
  const signed = amounts && (fractions || !!settled.unit || zeros.some(({ spreads }) => spreads[0].min < 0));
  // Codes have points, but no decimal comma.
  const paddedAmounts = signed || (fractions && zeros.every((form) => numberIn(form)?.["."] === undefined));
  const doors = numbers.filter((form) => numberIn(form)?.side);
  const oneSide = new Set(doors.map((form) => numberIn(form)?.side)).size === 1;
  const unpadded: Meaning = { name: "amounts", type: fractions ? "number" : "integer", pins: { padded: true } };
  const asAmounts: Meaning = { name: "amounts", type: "number", pins: {} };
  return (
    refuse("rounded_code", coded || named ? rounded : [], asAmounts) ??
    refuse("phone_number", isNamed("phone") ? long : whole ? numbers.filter(({ looks }) => looks === "phone") : []) ??
    refuse("code", isNamed("card") ? long : total(cards) >= Math.max(3, total(numbers) * 0.8) ? cards : []) ??
    refuse("leading_zero", paddedAmounts ? [] : zeros, unpadded) ??
    refuse("code", spelt(numbers, (cell) => IP_ADDRESS.test(cell)).length === numbers.length ? numbers : []) ??
    refuse("unsafe_integer", fractions || settled.unit ? [] : numbers.filter((form) => sizeIn(form) === "huge")) ??
    refuse("code", whole ? bare : []) ??
    // A car's `4DR` is no debit.
    refuse("code", whole && oneSide && doors.every(({ longest }) => longest <= 4) ? doors : []) ??
    refuse("code", fractions && isVersionHeader(header) ? numbers : []) ??
    refuse("year_month", numbers.every(isYearAndMonth) ? numbers : [], asAmounts) ??
    refuse("code", total(versions) > Math.max(1, total(forms) * 0.02) ? versions : []) ??
    refuse("dotted_code", coded ? dottedTwins(candidate, numbers) : [], asAmounts) ??
    refuse("code", whole ? lettered : [])
  );
}
