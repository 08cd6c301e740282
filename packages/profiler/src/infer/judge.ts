import { cellDecoder, describeField } from "@intake/core/cells";
import { z } from "zod";
import { isIso } from "../tally/form.js";
import type { FormTally } from "../tally/form-tally.js";
import type { ColumnType } from "../types.js";
import { dateTypeOf, isDateForm, judgeDates } from "./dates.js";
import { sampleOf, total } from "./evidence.js";
import { isDurationHeader } from "./header.js";
import { judgeNumbers, sizeIn } from "./numbers.js";
import { type Candidate, isRefusal, type Refusal, tryForms, type Verdict } from "./verdict.js";

/** The share of cells that these types need. A third answer beside yes and no, or a time past 24:00, is seldom a typo. */
const LEAST_SHARE = { boolean: 0.97, time: 0.98, email: 0.95, url: 1, uuid: 1 };
const SIMPLE_TYPES = Object.keys(LEAST_SHARE) as (keyof typeof LEAST_SHARE)[];

const decodeBoolean = cellDecoder(describeField("", z.boolean(), "input"), {});

function verdictOf(type: ColumnType, forms: readonly FormTally[]): Verdict {
  return { type, pins: {}, fits: new Map(forms.map((form) => [form, sampleOf(form)])) };
}

/** Whether every cell of a Form is a 0 or a 1, which a boolean field also takes. */
const isBit = (form: FormTally): boolean =>
  form.kind === "number" &&
  form.longest === 1 &&
  form.spreads[0].max <= 1 &&
  tryForms([form], () => decodeBoolean).size > 0;

/** With no opposite beside it, NO may be Norway, F female, and T a size or a day. */
const isLoneCode = (forms: readonly FormTally[]): boolean =>
  forms.length === 1 && forms[0].first.length === 1 && /^(?:NO|[FTft])$/.test(String(sampleOf(forms[0])));

/** Chooses the type of a column of text cells, as in CSV. Undefined means plain text. */
export function judgeSpelt(candidate: Candidate): Verdict | Refusal | undefined {
  const { forms } = candidate;
  const share = (test: (form: FormTally) => boolean): number => total(forms.filter(test)) / total(forms);
  const dates = share(isDateForm) > 0.5 ? judgeDates(candidate) : undefined;
  if (dates && !isRefusal(dates)) return dates;
  if (share(({ kind }) => kind === "number") > 0.5) return judgeNumbers(candidate);
  if (isLoneCode(forms))
    return { code: "lone_value", forms, meanings: [{ name: "booleans", type: "boolean", pins: {} }] };
  // z.email() refuses real addresses that have letters outside ASCII.
  const oddAddresses = forms.some(({ kind, looks }) => looks === "email" && kind !== "email");
  for (const type of SIMPLE_TYPES) {
    // A track's length of 3:45 would become a quarter to four.
    if ((type === "email" && oddAddresses) || (type === "time" && isDurationHeader(candidate.header))) continue;
    const fits = (form: FormTally): boolean => form.kind === type || (type === "boolean" && isBit(form));
    if (share(fits) >= LEAST_SHARE[type]) return verdictOf(type, forms.filter(fits));
  }
  return dates;
}

/** Strings in JSON take a narrower type only if every one of them has it, and would come out unchanged. */
function judgeStrings(candidate: Candidate, nested: boolean): Verdict | Refusal | undefined {
  const { forms } = candidate;
  const all = (kind: FormTally["kind"]): boolean => forms.every((form) => form.kind === kind);
  const simple = (["email", "url", "uuid"] as const).find(all);
  if (simple) return verdictOf(simple, forms);
  if (all("number")) return { code: "quoted", forms, meanings: [] };
  if (!all("date")) return undefined;
  const samples = forms.map((form) => String(sampleOf(form)));
  if (samples.every(isIso) && new Set(samples.map((cell) => cell.includes("T"))).size === 1) {
    const dates = dateTypeOf(forms);
    return { ...verdictOf(dates.type, forms), ...dates };
  }
  // A Table has no place to pin the spelling of a nested value.
  if (nested) return { code: "quoted", forms, meanings: [] };
  const outcome = judgeDates(candidate);
  if (isRefusal(outcome)) return outcome;
  const { type, pins, zones } = outcome;
  return { code: "quoted", forms, meanings: [{ name: "dates", type, pins }], zones };
}

/** Chooses the type of values that are all strings, all numbers or all booleans, as in JSON. It rejects none. */
export function judgeTyped(candidate: Candidate, nested: boolean): Verdict | Refusal | undefined {
  const { forms } = candidate;
  const sample = sampleOf(forms[0]);
  if (typeof sample === "string") return judgeStrings(candidate, nested);
  if (typeof sample === "boolean") return verdictOf("boolean", forms);
  const numbers = forms.filter(({ kind }) => kind === "number");
  const unsafe = numbers.filter((form) => sizeIn(form) === "unsafe");
  const safe = numbers.filter((form) => sizeIn(form) !== "unsafe");
  const whole = safe.every((form) => sizeIn(form) === "whole");
  if (whole && unsafe.length > 0) return { code: "unsafe_integer", forms: unsafe, meanings: [] };
  return verdictOf(whole && safe.length > 0 ? "integer" : "number", safe);
}
