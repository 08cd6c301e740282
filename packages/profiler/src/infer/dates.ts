import type { DateOrder } from "@intake/core";
import { isTerseDate } from "../tally/form.js";
import type { FormTally } from "../tally/form-tally.js";
import { dateTypeOf, isDotted, readAs } from "./date-forms.js";
import { lentOrder, mayBeYearFirst, openDates, openOrders, orderOf, showsOrder } from "./date-order.js";
import { openLanguage, openZone, settleCentury } from "./date-questions.js";
import { dateIn, sampleOf, total } from "./evidence.js";
import { isDateHeader, isVersionHeader } from "./header.js";
import { halfSwapped, suspectDates } from "./suspect-dates.js";
import { type Candidate, filesDiffer, isClearMajority, type Refusal, type Verdict } from "./verdict.js";

/** One place has two offsets in a year. With more, the end of `2025-03-05-10:00` may be a time of day. */
const MOST_OFFSETS = 2;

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

  const zoned = dates.filter((form) => dateIn(form)?.zone?.startsWith("-"));
  const hours = new Set(zoned.map((form) => dateIn(form)?.zone));
  if (hours.size > MOST_OFFSETS)
    return { code: "zone_or_time", forms: zoned, meanings: [{ name: "days with a zone", type, pins }] };

  const unsettled = openZone(dates, order, pins) ?? openLanguage(candidate, dates, order);
  if (unsettled) return unsettled;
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
