// What dates can leave open besides their order: the century, the zone and the language.
import type { DateOrder } from "@intake/core";
import { Failure } from "@intake/core/cells";
import type { FormTally } from "../tally/form-tally.js";
import type { Meaning, Pins } from "../types.js";
import { anyMoment, readAs, TALLIED_CENTURY } from "./date-forms.js";
import { dateIn, sampleOf } from "./evidence.js";
import { isBirthHeader } from "./header.js";
import { type Candidate, type Refusal, type Suspicion, tryForms, type Verdict } from "./verdict.js";

/** The Forms that a run would refuse with a code, where the Table pins only their order. */
function refusedAs(code: string, dates: readonly FormTally[], order: DateOrder | undefined): FormTally[] {
  return dates.filter((form) => {
    const dateOrder = order ?? form.setting?.own.dateOrder;
    const value = anyMoment({ dateOrder, dottedOrder: order })(sampleOf(form));
    return value instanceof Failure && value.code === code;
  });
}

/** Nobody is born in the future. Under any other header, a year such as 55 is a question. */
export function settleCentury(
  { header }: Candidate,
  verdict: Verdict,
  order: DateOrder | undefined,
): Verdict | Refusal {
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

/** Where the zones whose letters have several meanings, such as CST and IST, are mostly used. */
const ZONES = [
  "America/Chicago",
  "America/Los_Angeles",
  "America/Halifax",
  "Europe/London",
  "Europe/Dublin",
  "Asia/Kolkata",
  "Asia/Shanghai",
  "Asia/Jerusalem",
];

export function openZone(dates: FormTally[], order: DateOrder | undefined, pins: Pins): Refusal | undefined {
  const forms = refusedAs("ambiguous_zone", dates, order);
  if (forms.length === 0) return undefined;
  const fits = (timeZone: string): boolean =>
    tryForms(forms, () => anyMoment({ dateOrder: order, dottedOrder: order, timeZone })).size === forms.length;
  const meanings = ZONES.filter(fits).map(
    (timeZone): Meaning => ({ name: `in ${timeZone}`, type: "datetime", pins: { ...pins, timeZone } }),
  );
  return { code: "ambiguous_zone", forms, meanings, zones: { local: false, offset: true } };
}

/** "Listopad" is November in Polish and October in Croatian. */
export function openLanguage(
  candidate: Candidate,
  dates: FormTally[],
  order: DateOrder | undefined,
): Refusal | undefined {
  const forms = candidate.settled.language ? [] : refusedAs("ambiguous_month", dates, order);
  if (forms.length === 0) return undefined;
  const languages = Object.keys(dateIn(forms[0])?.byLanguage ?? {}) as Pins["language"][];
  const meanings = languages.map((language): Meaning => {
    const { type, pins, zones } = readAs({ ...candidate, settled: { ...candidate.settled, language } }, dates, order);
    return { name: `in the language "${language}"`, type, pins, zones };
  });
  return { code: "ambiguous_month", forms, meanings };
}
