import type { DateOrder } from "@intake/core";
import {
  type Decoding,
  dateDecoder,
  describeField,
  formatOfOrder,
  likelyOrders,
  ORDER_NAMES,
  readDate,
} from "@intake/core/cells";
import { z } from "zod";
import { isTerseDate } from "../tally/form.js";
import type { FormTally } from "../tally/form-tally.js";
import type { Meaning } from "../types.js";
import { dateIn, sampleOf, total } from "./evidence.js";
import { isDateHeader, isVersionHeader } from "./header.js";
import { rangeOf } from "./range.js";
import {
  asRunReads,
  type Candidate,
  filesDiffer,
  isClearMajority,
  type Refusal,
  tryForms,
  type Verdict,
} from "./verdict.js";

/** Takes any date, with or without a time or a zone. */
const ANY_MOMENT = describeField("", z.iso.datetime({ local: true, offset: true }), "input");

/** Dates, and eight digits that make a day under a header that speaks of dates. */
export function isDateForm(form: FormTally): boolean {
  if (form.kind !== "number") return form.kind === "date";
  return form.spreads.length === 2 && !!readDate(String(sampleOf(form)))?.compact;
}

/** `date`, or `datetime` with the zones that it must allow. */
export function dateTypeOf(dates: readonly FormTally[]): Pick<Verdict, "type" | "zones"> {
  const clocks = dates.map((form) => dateIn(form)?.clock);
  if (!clocks.some(Boolean)) return { type: "date" };
  const offsets = clocks.map((clock) => clock?.offset ?? "");
  return { type: "datetime", zones: { local: offsets.includes(""), offset: offsets.some((it) => it.length > 1) } };
}

const isDotted = (form: FormTally): boolean => dateIn(form)?.separator === ".";

/** The column as dates in one order or, given none, as each file shows its own. */
function readAs({ settled }: Candidate, dates: FormTally[], order: DateOrder | undefined): Verdict {
  const ordered = dates.filter((form) => dateIn(form)?.separator).sort((a, b) => b.count - a.count);
  const dotted = ordered.length > 0 && ordered.every(isDotted);
  const decode = (how: (form: FormTally) => Decoding): Verdict["fits"] =>
    tryForms(dates, (form) => dateDecoder(ANY_MOMENT, how(form)));
  const fits = decode((form) => ({
    dateOrder: order ?? form.setting?.own.dateOrder,
    dottedOrder: dotted ? order : settled.dottedOrder,
  }));

  // Dotted dates are day-first unless the head of the file says otherwise, so they seldom need a pin.
  const unpinned = decode(asRunReads);
  const plain = dotted && order === "dmy" && [...fits].every(([form, day]) => unpinned.get(form) === day);
  const commonest = ordered.find((form) => isDotted(form) === dotted);
  const { separator, shortYear } = (commonest && dateIn(commonest)) ?? {};
  const format = order && separator && !plain ? formatOfOrder(order, separator, shortYear) : undefined;
  return { ...dateTypeOf([...fits.keys()]), pins: { format }, fits };
}

/** A person's answer holds unless cells rule it out. Then the column's own cells decide, and last its neighbours. */
function orderOf({ own, settled, answers }: Candidate, dates: FormTally[]): DateOrder | undefined {
  const { dateOrder: answer } = answers;
  const ordered = dates.filter((form) => dateIn(form)?.separator);
  if (answer && ordered.every((form) => dateIn(form)?.[answer])) return answer;
  if (ordered.every(isDotted)) return settled.dottedOrder ?? "dmy";
  return filesDiffer(dates, "dateOrder") ? undefined : (own.dateOrder ?? answer ?? settled.dateOrder);
}

/** What a column would be in each order that some of its dates have, and in some more. */
function openOrders(candidate: Candidate, dates: FormTally[], ...more: DateOrder[]): Meaning[] {
  const orders = new Set([...dates.map(dateIn).flatMap((reading) => (reading ? likelyOrders(reading) : [])), ...more]);
  return [...orders].sort().map((order) => {
    const { type, pins } = readAs(candidate, dates, order);
    return { name: ORDER_NAMES[order], type, pins };
  });
}

function spanOf(verdict: Verdict): number {
  const { min, max } = rangeOf(verdict);
  return Date.parse(`${max}`.slice(0, 10)) - Date.parse(`${min}`.slice(0, 10));
}

/** `25/03/01` to `25/03/31` are one day of 31 years, or one month. Dates that lie far closer year-first may well be so. */
function mayBeYearFirst(candidate: Candidate, dates: FormTally[], verdict: Verdict): boolean {
  if (candidate.answers.dateOrder || !dates.every((form) => dateIn(form)?.ymd)) return false;
  return 2 * spanOf(readAs(candidate, dates, "ymd")) < spanOf(verdict);
}

/** Judges a column in which most cells read as dates. */
export function judgeDates(candidate: Candidate): Verdict | Refusal {
  const { header, forms } = candidate;
  const dates = forms.filter(isDateForm);
  const order = orderOf(candidate, dates);
  const verdict = readAs(candidate, dates, order);
  const { type, pins, zones } = verdict;
  const meanings = [{ name: "dates", type, pins }];

  const misfits = forms.filter((form) => !verdict.fits.has(form));
  const terse = dates.filter((form) => isTerseDate(String(sampleOf(form))));
  const borneOut = isDateHeader(header) || candidate.answers.dateOrder || (misfits.length === 0 && total(dates) >= 10);
  if (isVersionHeader(header) && dates.every(isDotted)) return { code: "code", forms: dates, meanings: [] };
  if (terse.length > 0 && !borneOut) return { code: "code", forms: terse, meanings: [] };

  const unread = misfits.filter(isDateForm);
  const undecided = !order && !filesDiffer(dates, "dateOrder");
  if (undecided && total(unread) > total(forms) * 0.02) {
    const torn = dates.map(dateIn).some((reading) => reading && likelyOrders(reading).length === 1);
    const code = torn ? "mixed_spellings" : "ambiguous_date";
    return { code, forms: unread, meanings: openOrders(candidate, dates), zones: dateTypeOf(dates).zones };
  }
  if (mayBeYearFirst(candidate, dates, verdict))
    return { code: "ambiguous_date", forms: dates, meanings: openOrders(candidate, dates, "ymd"), zones };
  if (isClearMajority(forms, misfits)) return verdict;
  return {
    code: unread.length === misfits.length ? "mixed_spellings" : "mixed_types",
    forms: misfits,
    meanings,
    zones,
  };
}
