import {
  CELL_TYPES,
  cellDecoder,
  describeField,
  optionsThat,
  readBoolean,
  readBooleanWord,
  type TypeName,
} from "@intake/core/cells";
import { z } from "zod";
import { isIso, languagesOf } from "../tally/form.js";
import type { FormTally } from "../tally/form-tally.js";
import type { ColumnType } from "../types.js";
import { roundedCodes } from "./codes.js";
import { dateFormsOf, dateTypeOf } from "./date-forms.js";
import { judgeDates } from "./dates.js";
import { sampleOf, total } from "./evidence.js";
import { isDurationHeader } from "./header.js";
import { losesDigits, sizeIn } from "./number-forms.js";
import { judgeMarked, judgeNumbers } from "./numbers.js";
import { suspectNumbers } from "./suspect-numbers.js";
import { unreadDates } from "./unread-dates.js";
import { asText, type Candidate, isRefusal, type Refusal, tryForms, type Verdict } from "./verdict.js";

/** The share of cells that these types need. A third answer beside yes and no is seldom a typo. */
const LEAST_SHARE = { boolean: 0.97, time: 0.98, email: 0.95, url: 1, uuid: 1 };
const SIMPLE_TYPES = ["boolean", "time", "email", "url", "uuid"] as const;

function verdictOf(type: ColumnType, forms: readonly FormTally[]): Verdict {
  return { type, pins: {}, fits: new Map(forms.map((form) => [form, sampleOf(form)])) };
}

/** Whether every cell of a Form is a 0 or a 1, which a boolean field also takes. */
const isBit = (form: FormTally): boolean =>
  form.type === "number" &&
  form.longest === 1 &&
  form.spreads[0].max <= 1 &&
  tryForms([form], () => cellDecoder(describeField("", z.boolean(), "input"), {})).size > 0;

/** With no opposite beside it, NO may be Norway, F female, and T a size or a day. */
const isLoneCode = (forms: readonly FormTally[]): boolean =>
  forms.length === 1 && forms[0].first.length === 1 && /^(?:NO|[FTft])$/.test(String(sampleOf(forms[0])));

/** A column of only `N` is mostly a flag that was never set, and sometimes North. */
function askLoneLetter(verdict: Verdict): Verdict {
  const forms = [...verdict.fits.keys()];
  if (verdict.type !== "boolean" || forms.length > 1 || forms[0].longest > 1) return verdict;
  return { ...verdict, suspicions: [{ code: "lone_letter", forms, meanings: [asText("codes", verdict)] }] };
}

/** `SI` and `NO` are Spanish answers, and also Slovenia and Norway. */
const areCountryCodes = (forms: readonly FormTally[]): boolean =>
  forms.length > 1 &&
  forms.every(({ type, first }) => type === "boolean" && first.every(({ cell }) => /^[A-Z]{2}$/.test(String(cell))));

/** "Sand" is Danish for true. Words that are not English count beside their opposite, in one language. */
function areAnswers(forms: readonly FormTally[]): boolean {
  const cells = forms.flatMap(({ type, first }) => (type === "boolean" ? first.map(({ cell }) => String(cell)) : []));
  if (cells.every((cell) => readBoolean(cell) !== undefined)) return true;
  const words = cells.map(readBooleanWord);
  const languages = cells.reduce((shared, cell) => shared & languagesOf(cell), -1);
  return languages !== 0 && new Set(words.map((word) => word?.value)).size === 2;
}

/** Chooses the type of a column of text cells, as in CSV. Undefined means plain text. */
export function judgeSpelt(candidate: Candidate): Verdict | Refusal | undefined {
  const { forms, header } = candidate;
  const share = (test: (form: FormTally) => boolean): number => total(forms.filter(test)) / total(forms);
  const dateForms = dateFormsOf(candidate);
  const dates = total(dateForms) * 2 > total(forms) ? judgeDates(candidate, dateForms) : undefined;
  if (dates && !isRefusal(dates)) return dates;
  if (share(({ type }) => type === "number") > 0.5) return judgeNumbers(candidate);
  const rounded = roundedCodes(forms);
  if (rounded.length > 0 && share(({ guise }) => guise === "code") > 0)
    return { code: "rounded_code", forms: rounded, meanings: [] };
  if (isLoneCode(forms) || areCountryCodes(forms))
    return { code: "lone_value", forms, meanings: [{ name: "booleans", type: "boolean", pins: {} }] };
  const late = forms.filter(({ guise }) => guise === "hours");
  if (late.length > 0 && share(({ type }) => type === "time") > 0.5)
    return { code: "past_midnight", forms: late, meanings: [] };
  const ruledOut = {
    boolean: !areAnswers(forms),
    // A track's length of 3:45 would become a quarter to four.
    time: isDurationHeader(header),
    // z.email() refuses real addresses that have letters outside ASCII.
    email: forms.some(({ type, looks }) => looks === "email" && type !== "email"),
    url: false,
    uuid: false,
  };
  for (const type of SIMPLE_TYPES.filter((it) => !ruledOut[it])) {
    const fits = (form: FormTally): boolean => form.type === type || (type === "boolean" && isBit(form));
    if (share(fits) >= LEAST_SHARE[type]) return askLoneLetter(verdictOf(type, forms.filter(fits)));
  }
  return dates ?? judgeMarked(candidate) ?? unreadDates(candidate);
}

/** The same for text inside another value, as in XML. An option for it is one for all of its column, so a person must set that. */
export function judgeNestedText(candidate: Candidate): Verdict | Refusal | undefined {
  const outcome = judgeSpelt(candidate);
  if (!outcome || isRefusal(outcome)) return outcome;
  const { type, pins, zones, units, fits } = outcome;
  const pinned = Object.entries(pins).filter(([, pin]) => pin !== undefined);
  if (!units && pinned.length === 0) return outcome;
  const reach = optionsThat(({ on }) => on === "nested", pins);
  const name = CELL_TYPES[type as TypeName].family === "date" ? "dates" : "numbers";
  const meanings = !units && pinned.every(([option]) => option in reach) ? [{ name, type, pins, zones }] : [];
  return { code: "unpinnable", forms: [...fits.keys()], meanings };
}

/** Strings in JSON take a narrower type only if every one of them has it, and would come out unchanged. */
function judgeStrings(candidate: Candidate): Verdict | Refusal | undefined {
  const { forms } = candidate;
  const all = (type: FormTally["type"]): boolean => forms.every((form) => form.type === type);
  const simple = (["email", "url", "uuid"] as const).find(all);
  if (simple) return verdictOf(simple, forms);
  if (all("number")) return { code: "quoted", forms, meanings: [] };
  if (!all("date")) return unreadDates(candidate);
  const samples = forms.map((form) => String(sampleOf(form)));
  if (samples.every(isIso) && new Set(samples.map((cell) => cell.includes("T"))).size === 1) {
    const dates = dateTypeOf(forms);
    return { ...verdictOf(dates.type, forms), ...dates };
  }
  const outcome = judgeDates(candidate, forms);
  if (isRefusal(outcome)) return outcome;
  const { type, pins, zones } = outcome;
  return { code: "quoted", forms, meanings: [{ name: "dates", type, pins }], zones };
}

/** Chooses the type of values that are all strings, all numbers or all booleans, as in JSON. It rejects none. */
export function judgeTyped(candidate: Candidate): Verdict | Refusal | undefined {
  const { forms } = candidate;
  const sample = sampleOf(forms[0]);
  if (typeof sample === "string") return judgeStrings(candidate);
  if (typeof sample === "boolean") return verdictOf("boolean", forms);
  const numbers = forms.filter(({ type }) => type === "number");
  const huge = numbers.filter((form) => sizeIn(form) === "huge");
  const whole = numbers.every((form) => sizeIn(form) !== "fraction");
  if (whole && huge.length > 0) return { code: "unsafe_integer", forms: huge, meanings: [] };
  const exact = numbers.some((form) => losesDigits(form));
  const verdict = verdictOf(exact ? "decimal" : whole && numbers.length > 0 ? "integer" : "number", numbers);
  return { ...verdict, suspicions: suspectNumbers(candidate, verdict) };
}
