import type { DateOrder } from "@intake/core";
import { type Decoding, dateDecoder, describeField, formatOfOrder, readDate } from "@intake/core/cells";
import { z } from "zod";
import type { FormTally } from "../tally/form-tally.js";
import { dateIn, sampleOf, total } from "./evidence.js";
import { isCodeHeader, isDateHeader } from "./header.js";
import { asRunReads, type Candidate, distinctIn, tryForms, type Verdict } from "./verdict.js";

/** Any century that takes every two-digit year, to see what the cells are apart from theirs. It is the tallies' own. */
export const TALLIED_CENTURY = 1969;
/** So many different eight-digit numbers, over several months, do not all make real days by chance. */
const COMPACT = { leastDistinct: 5, leastDays: 62 };

/** Takes any date, with or without a time or a zone. */
export const anyMoment = (how: Decoding): ((cell: unknown) => unknown) =>
  dateDecoder(describeField("", z.iso.datetime({ local: true, offset: true }), "input"), how);

/** Whether a Form's numbers are eight digits that make a day. */
export const isCompactDate = (form: FormTally): boolean =>
  form.type === "number" && form.spreads.length === 2 && !!readDate(String(sampleOf(form)));

/** A column's dates. Eight digits are among them under a header that speaks of dates, beside other dates, or where nothing else explains them. */
export function dateFormsOf(candidate: Candidate): FormTally[] {
  const { header, forms } = candidate;
  const compact = forms.filter(isCompactDate);
  const days = compact.flatMap(({ spreads: [, { min, max }] }) => [min, max]);
  const evident =
    compact.length === forms.length &&
    !isCodeHeader(header) &&
    distinctIn(candidate, compact) >= COMPACT.leastDistinct &&
    Math.max(...days) - Math.min(...days) >= COMPACT.leastDays;
  const amongDates = total(forms.filter(({ type }) => type === "date")) * 2 > total(forms);
  const counts = evident || amongDates || isDateHeader(header);
  return forms.filter((form) => form.type === "date" || (compact.includes(form) && counts));
}

/** `date`, or `datetime` with the zones that it must allow. */
export function dateTypeOf(dates: readonly FormTally[]): Pick<Verdict, "type" | "zones"> {
  const clocks = dates.map((form) => dateIn(form)?.clock);
  if (!clocks.some(Boolean)) return { type: "date" };
  const offsets = clocks.map((clock) => clock?.offset ?? "");
  return { type: "datetime", zones: { local: offsets.includes(""), offset: offsets.some((it) => it.length > 1) } };
}

export const isDotted = (form: FormTally): boolean => dateIn(form)?.separator === ".";

/** The column as dates in one order or, given none, as each file shows its own. */
export function readAs({ settled }: Candidate, dates: FormTally[], order: DateOrder | undefined): Verdict {
  const ordered = dates.filter((form) => dateIn(form)?.separator).sort((a, b) => b.count - a.count);
  const dotted = ordered.length > 0 && ordered.every(isDotted);
  const language = dates.some((form) => dateIn(form)?.byLanguage) ? settled.language : undefined;
  const decode = (how: (form: FormTally) => Decoding): Verdict["fits"] =>
    tryForms(dates, (form) => anyMoment({ ...how(form), language, firstYear: TALLIED_CENTURY }));
  const fits = decode((form) => ({
    dateOrder: order ?? form.setting?.own.dateOrder,
    dottedOrder: dotted ? order : settled.dottedOrder,
  }));

  // Dotted dates are day-first unless the head of the file says otherwise, so they seldom need a pin.
  const unpinned = decode(asRunReads);
  const plain =
    dotted &&
    order === "dmy" &&
    !settled.basis?.date?.contested &&
    [...fits].every(([form, day]) => unpinned.get(form) === day);
  const commonest = ordered.find((form) => isDotted(form) === dotted);
  const { separator, shortYear } = (commonest && dateIn(commonest)) ?? {};
  const format = order && separator && !plain ? formatOfOrder(order, separator, shortYear) : undefined;
  return { ...dateTypeOf([...fits.keys()]), pins: { format, language }, fits };
}
