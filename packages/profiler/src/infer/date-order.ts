// Whether dates are day-first, month-first or year-first.
import type { DateOrder } from "@intake/core";
import { likelyOrders, ORDER_NAMES } from "@intake/core/cells";
import type { FormTally } from "../tally/form-tally.js";
import type { Meaning } from "../types.js";
import { isDotted, readAs } from "./date-forms.js";
import { dateIn } from "./evidence.js";
import { rangeOf } from "./range.js";
import { type Candidate, filesDiffer, isThin, type Suspicion, type Verdict } from "./verdict.js";

/** The dates that each order makes another day of. */
export const openDates = (dates: readonly FormTally[]): FormTally[] =>
  dates.filter((form) => {
    const reading = dateIn(form);
    return !!reading && new Set(likelyOrders(reading).map((order) => reading[order])).size > 1;
  });

/** Whether a Form's dates fit only one order. */
export function showsOrder(form: FormTally): boolean {
  const reading = dateIn(form);
  return !!reading && likelyOrders(reading).length === 1;
}

export interface OrderFound {
  order?: DateOrder;
  /** The cells show an order, but too few of them do. */
  thin?: boolean;
  lentBy?: string[];
}

/** A person's answer holds unless cells rule it out. Then the column's own cells decide, and last its neighbours. */
export function orderOf(candidate: Candidate, dates: FormTally[]): OrderFound {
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
export function openOrders(candidate: Candidate, dates: FormTally[], ...more: DateOrder[]): Meaning[] {
  const orders = new Set([...dates.map(dateIn).flatMap((reading) => (reading ? likelyOrders(reading) : [])), ...more]);
  return [...orders].sort().map((order) => meaningIn(candidate, dates, order));
}

function spanOf(verdict: Verdict): number {
  const { min, max } = rangeOf(verdict);
  return Date.parse(`${max}`.slice(0, 10)) - Date.parse(`${min}`.slice(0, 10));
}

/** `25/03/01` to `25/03/31` are one day of 31 years, or one month. Dates that lie far closer year-first may well be so. */
export function mayBeYearFirst(candidate: Candidate, dates: FormTally[], verdict: Verdict): boolean {
  if (candidate.answers.dateOrder || !dates.every((form) => dateIn(form)?.ymd)) return false;
  return 2 * spanOf(readAs(candidate, dates, "ymd")) < spanOf(verdict);
}

export function lentOrder(candidate: Candidate, dates: FormTally[], { order, lentBy }: OrderFound): Suspicion[] {
  const forms = openDates(dates);
  if (!lentBy || !order || forms.length === 0) return [];
  const meanings = openOrders(candidate, dates).filter(({ name }) => name !== ORDER_NAMES[order]);
  return [{ code: "lent_order", forms, lentBy, meanings }];
}
