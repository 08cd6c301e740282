import type { DateOrder } from "@intake/core";
import {
  type Decoding,
  dateDecoder,
  describeField,
  Failure,
  formatOfOrder,
  likelyOrders,
  ORDER_NAMES,
  readDate,
} from "@intake/core/cells";
import { z } from "zod";
import { isTerseDate } from "../tally/form.js";
import type { FormTally } from "../tally/form-tally.js";
import type { Meaning, Pins } from "../types.js";
import { dateIn, sampleOf, total } from "./evidence.js";
import { isBirthHeader, isCodeHeader, isDateHeader, isVersionHeader } from "./header.js";
import { rangeOf } from "./range.js";
import { halfSwapped, suspectDates } from "./suspect-dates.js";
import {
  asRunReads,
  type Candidate,
  distinctIn,
  filesDiffer,
  isClearMajority,
  isThin,
  type Refusal,
  type Suspicion,
  tryForms,
  type Verdict,
} from "./verdict.js";

/** Any century that takes every two-digit year, to see what the cells are apart from theirs. It is the tallies' own. */
const TALLIED_CENTURY = 1969;
/** So many different eight-digit numbers, over several months, do not all make real days by chance. */
const COMPACT = { leastDistinct: 5, leastDays: 62 };

/** Takes any date, with or without a time or a zone. */
const anyMoment = (how: Decoding) =>
  dateDecoder(describeField("", z.iso.datetime({ local: true, offset: true }), "input"), how);

/** Whether a Form's numbers are eight digits that make a day. */
export const isCompactDate = (form: FormTally): boolean =>
  form.type === "number" && form.spreads.length === 2 && !!readDate(String(sampleOf(form)))?.compact;

/** A column's dates. Eight digits are among them under a header that speaks of dates, or where nothing else explains them. */
export function dateFormsOf(candidate: Candidate): FormTally[] {
  const { header, forms } = candidate;
  const compact = forms.filter(isCompactDate);
  const days = compact.flatMap(({ spreads: [, { min, max }] }) => [min, max]);
  const evident =
    compact.length === forms.length &&
    !isCodeHeader(header) &&
    distinctIn(candidate, compact) >= COMPACT.leastDistinct &&
    Math.max(...days) - Math.min(...days) >= COMPACT.leastDays;
  return forms.filter((form) => form.type === "date" || (compact.includes(form) && (evident || isDateHeader(header))));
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
  const language = dates.some((form) => dateIn(form)?.byLanguage) ? settled.language : undefined;
  const decode = (how: (form: FormTally) => Decoding): Verdict["fits"] =>
    tryForms(dates, (form) => anyMoment({ ...how(form), language, firstYear: TALLIED_CENTURY }));
  const fits = decode((form) => ({
    dateOrder: order ?? form.setting?.own.dateOrder,
    dottedOrder: dotted ? order : settled.dottedOrder,
  }));

  // Dotted dates are day-first unless the head of the file says otherwise, so they seldom need a pin.
  const unpinned = decode(asRunReads);
  const plain = dotted && order === "dmy" && !settled.basis?.date?.contested && [...fits].every(([form, day]) => unpinned.get(form) === day);
  const commonest = ordered.find((form) => isDotted(form) === dotted);
  const { separator, shortYear } = (commonest && dateIn(commonest)) ?? {};
  const format = order && separator && !plain ? formatOfOrder(order, separator, shortYear) : undefined;
  return { ...dateTypeOf([...fits.keys()]), pins: { format, language }, fits };
}

/** The dates that each order makes another day of. */
const openDates = (dates: readonly FormTally[]): FormTally[] =>
  dates.filter((form) => {
    const reading = dateIn(form);
    return !!reading && new Set(likelyOrders(reading).map((order) => reading[order])).size > 1;
  });

/** Whether a Form's dates fit only one order. */
function showsOrder(form: FormTally): boolean {
  const reading = dateIn(form);
  return !!reading && likelyOrders(reading).length === 1;
}

interface OrderFound {
  order?: DateOrder;
  /** The cells show an order, but too few of them do. */
  thin?: boolean;
  lentBy?: string[];
}

/** A person's answer holds unless cells rule it out. Then the column's own cells decide, and last its neighbours. */
function orderOf(candidate: Candidate, dates: FormTally[]): OrderFound {
  const { own, settled, answers } = candidate;
  const { dateOrder: answer } = answers;
  const ordered = dates.filter((form) => dateIn(form)?.separator);
  if (answer && ordered.every((form) => dateIn(form)?.[answer])) return { order: answer };
  const dotted = ordered.every(isDotted);
  const { telling = 0, lentBy, contested } = settled.basis?.date ?? {};
  if (dotted && !settled.dottedOrder && !contested) return { order: "dmy" };
  if (!dotted && filesDiffer(dates, "dateOrder")) return {};
  if (answer && !own.dateOrder && !own.dottedOrder) return { order: answer };
  const order = dotted ? (settled.dottedOrder ?? "dmy") : settled.dateOrder;
  if (order && isThin(candidate, openDates(dates), telling)) return answer ? { order: answer } : { thin: true };
  return { order, lentBy };
}

function meaningIn(candidate: Candidate, dates: FormTally[], order: DateOrder): Meaning {
  const { type, pins, zones } = readAs(candidate, dates, order);
  return { name: ORDER_NAMES[order], type, pins, zones };
}

/** What a column would be in each order that some of its dates have, and in some more. */
function openOrders(candidate: Candidate, dates: FormTally[], ...more: DateOrder[]): Meaning[] {
  const orders = new Set([...dates.map(dateIn).flatMap((reading) => (reading ? likelyOrders(reading) : [])), ...more]);
  return [...orders].sort().map((order) => meaningIn(candidate, dates, order));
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

/** The Forms that a run would refuse with a code, where the Table pins only their order. */
function refusedAs(code: string, dates: readonly FormTally[], order: DateOrder | undefined): FormTally[] {
  return dates.filter((form) => {
    const dateOrder = order ?? form.setting?.own.dateOrder;
    const value = anyMoment({ dateOrder, dottedOrder: order })(sampleOf(form));
    return value instanceof Failure && value.code === code;
  });
}

/** Nobody is born in the future. Under any other header, a year such as 55 is a question. */
function settleCentury({ header }: Candidate, verdict: Verdict, order: DateOrder | undefined): Verdict | Refusal {
  const { type, pins, zones, fits, suspicions = [] } = verdict;
  const meaning = (name: string, century: Pins): Meaning => ({ name, type, zones, pins: { ...pins, ...century } });
  const short = [...fits.keys()].filter((form) => dateIn(form)?.shortYear);
  if (short.length > 0 && isBirthHeader(header)) {
    const meanings = [{ ...meaning("all in the 1900s", { firstYear: 1900 }), unpins: ["notInFuture" as const] }];
    const suspicion: Suspicion = { code: "birth_century", forms: short, meanings };
    return { ...verdict, pins: { ...pins, notInFuture: true }, suspicions: [...suspicions, suspicion] };
  }
  const forms = refusedAs("ambiguous_year", short, order);
  if (forms.length === 0) return verdict;
  const meanings = [
    meaning("in the past", { notInFuture: true }),
    meaning("up to 2068", { firstYear: TALLIED_CENTURY }),
  ];
  return { code: "open_century", forms, meanings, zones };
}

function lentOrder(candidate: Candidate, dates: FormTally[], { order, lentBy }: OrderFound): Suspicion[] {
  const forms = openDates(dates);
  if (!lentBy || !order || forms.length === 0) return [];
  const meanings = openOrders(candidate, dates).filter(({ name }) => name !== ORDER_NAMES[order]);
  return [{ code: "lent_order", forms, lentBy, meanings }];
}

/** Judges a column in which most cells read as dates. */
export function judgeDates(candidate: Candidate, dates: FormTally[]): Verdict | Refusal {
  const { header, forms } = candidate;
  const found = orderOf(candidate, dates);
  const { order } = found;
  const verdict = readAs(candidate, dates, order);
  const { type, pins, zones } = verdict;
  const meanings = [{ name: "dates", type, pins }];
  const askOrder = (code: Refusal["code"], shown: FormTally[], ...more: DateOrder[]): Refusal => ({
    code,
    forms: shown,
    meanings: openOrders(candidate, dates, ...more),
    zones: dateTypeOf(dates).zones,
  });

  const misfits = forms.filter((form) => !verdict.fits.has(form));
  const terse = dates.filter((form) => isTerseDate(String(sampleOf(form))));
  const borneOut = isDateHeader(header) || candidate.answers.dateOrder || (misfits.length === 0 && total(dates) >= 10);
  if (isVersionHeader(header) && dates.every(isDotted)) return { code: "code", forms: dates, meanings: [] };
  if (terse.length > 0 && !borneOut) return { code: "code", forms: terse, meanings: [] };
  if (found.thin) return { ...askOrder("thin_evidence", openDates(dates)), quoted: dates.filter(showsOrder) };

  const zoned = refusedAs("ambiguous_zone", dates, order);
  if (zoned.length > 0) return { code: "ambiguous_zone", forms: zoned, meanings: [] };
  const swapped = halfSwapped(dates);
  if (swapped.length > 0)
    return { code: "swapped_dates", forms: swapped, meanings: [{ name: "right as they are", type, pins }], zones };

  const unread = misfits.filter((form) => dates.includes(form));
  const undecided = !order && !filesDiffer(dates, "dateOrder");
  if (undecided && total(unread) > total(forms) * 0.02) {
    return askOrder(dates.some(showsOrder) ? "mixed_spellings" : "ambiguous_date", unread);
  }
  if (mayBeYearFirst(candidate, dates, verdict)) return askOrder("ambiguous_date", dates, "ymd");
  if (!isClearMajority(forms, misfits))
    return {
      code: unread.length === misfits.length ? "mixed_spellings" : "mixed_types",
      forms: misfits,
      meanings,
      zones,
    };
  const suspicions = [...lentOrder(candidate, dates, found), ...suspectDates(verdict)];
  return settleCentury(candidate, { ...verdict, suspicions }, order);
}
