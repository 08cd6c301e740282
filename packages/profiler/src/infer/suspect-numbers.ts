// Numbers that read without a fault, and are probably not what was meant.
import { compactTimeFormat, placesIn } from "../tally/form.js";
import type { FormTally } from "../tally/form-tally.js";
import type { Meaning } from "../types.js";
import { dottedTwins, roundedCodes } from "./codes.js";
import { isCompactDate } from "./date-forms.js";
import { extentOf, numberIn, sampleOf, total } from "./evidence.js";
import { isCodeHeader, isDateHeader, isMomentHeader, isPostcodeHeader } from "./header.js";
import { farNines } from "./marks.js";
import { hasPoint, hasTwoMeanings, literalIn, losesDigits, sizeIn } from "./number-forms.js";
import { asText, type Candidate, type Suspicion, type Verdict } from "./verdict.js";

/** As a spreadsheet counts days, from 1927 to 2064. A year such as 2025 lies far below. */
const SERIALS = { min: 10_000, max: 60_000 };
/** As seconds from 1970, from 1995 to 2065. */
const EPOCH = { min: 8e8, max: 3e9 };

type Rule = (candidate: Candidate, verdict: Verdict, numbers: FormTally[]) => Suspicion | undefined;

const lieWithin = (numbers: FormTally[], range: typeof EPOCH, scale = 1): boolean => {
  const { min, max } = extentOf(numbers);
  return min >= range.min * scale && max <= range.max * scale;
};

const exactDecimal: Rule = (_, { type }, numbers) => {
  if (type !== "decimal") return undefined;
  const meanings: Meaning[] = [{ name: "right to 15 digits", type: "number", pins: {} }];
  return { code: "exact_decimal", forms: numbers.filter((form) => losesDigits(form)), meanings };
};

const assumedSign: Rule = (_, { type, pins: { negative } }, numbers) => {
  if (!negative) return undefined;
  const other = negative === "DR" ? "CR" : "DR";
  const meanings: Meaning[] = [{ name: `negative with ${other}`, type, pins: { negative: other } }];
  return { code: "negative_assumed", forms: numbers.filter((form) => numberIn(form)?.side), meanings };
};

/** Among measurements, which have fractions or small exponents of their own, `1.5E+12` is one more. */
const roundedCode: Rule = (_, verdict, numbers) => {
  const forms = roundedCodes(numbers);
  const measured = numbers.some((form) => !forms.includes(form) && hasPoint(sizeIn(form)));
  return measured ? undefined : { code: "rounded_code", forms, meanings: [asText("codes", verdict)] };
};

const dottedCode: Rule = (candidate, verdict, numbers) => ({
  code: "dotted_code",
  forms: dottedTwins(candidate, numbers),
  meanings: [asText("codes", verdict)],
});

/** `1.000` among amounts that all have two places was more likely typed for a thousand. */
const oddPlaces: Rule = (_, verdict, numbers) => {
  const placesOf = (form: FormTally): number => placesIn(literalIn(form, verdict.pins.decimal));
  const [odd, cents] = [3, 2].map((places) => numbers.filter((form) => placesOf(form) === places));
  const others = numbers.some((form) => placesOf(form) > 3) || !odd.every(hasTwoMeanings);
  if (others || total(odd) * 2 > total(cents)) return undefined;
  return { code: "odd_places", forms: odd, meanings: [asText("to be kept as written", verdict)] };
};

const countedDates: Rule = ({ header }, { type, pins }, numbers) => {
  // A count of days or seconds is a plain number.
  if (Object.values(pins).some(Boolean)) return undefined;
  if (isDateHeader(header) && lieWithin(numbers, SERIALS)) {
    const timed = numbers.some((form) => sizeIn(form) === "fraction");
    const reading = timed
      ? ({ type: "datetime", zones: { local: true, offset: false } } as const)
      : ({ type: "date" } as const);
    const meanings: Meaning[] = [{ name: "a spreadsheet's days", ...reading, pins: { format: "excel-serial" } }];
    return { code: "day_serials", forms: numbers, meanings };
  }
  const unit = lieWithin(numbers, EPOCH) ? "seconds" : lieWithin(numbers, EPOCH, 1000) ? "milliseconds" : undefined;
  if (!unit || !isMomentHeader(header) || type === "decimal") return undefined;
  const meanings: Meaning[] = [{ name: `${unit} since 1970`, type: "datetime", pins: { format: `epoch-${unit}` } }];
  return { code: "epoch_times", forms: numbers, meanings };
};

const compactDates: Rule = ({ header }, _, numbers) =>
  numbers.every(isCompactDate) && !isCodeHeader(header)
    ? { code: "compact_dates", forms: numbers, meanings: [{ name: "dates", type: "date", pins: {} }] }
    : undefined;

const compactTimes: Rule = ({ header }, _, numbers) => {
  const [format, ...others] = new Set(numbers.map((form) => compactTimeFormat(String(sampleOf(form)))));
  if (!format || others.length > 0 || isCodeHeader(header)) return undefined;
  const zones = { local: true, offset: false };
  const meanings: Meaning[] = [{ name: "dates and times", type: "datetime", zones, pins: { format } }];
  return { code: "compact_dates", forms: numbers, meanings };
};

const postcode: Rule = ({ header }, verdict, numbers) =>
  verdict.type === "integer" && isPostcodeHeader(header)
    ? { code: "postcode", forms: numbers, meanings: [asText("postcodes that can", verdict)] }
    : undefined;

const RULES = [
  exactDecimal,
  assumedSign,
  roundedCode,
  dottedCode,
  oddPlaces,
  countedDates,
  compactDates,
  compactTimes,
  postcode,
  farNines,
];

/** What a person should be asked about a column that was judged to hold numbers. */
export function suspectNumbers(candidate: Candidate, verdict: Verdict): Suspicion[] {
  const numbers = [...verdict.fits.keys()];
  return RULES.flatMap((rule) => rule(candidate, verdict, numbers) ?? []).filter(({ forms }) => forms.length > 0);
}
