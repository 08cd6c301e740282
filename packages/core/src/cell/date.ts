import { readTime, type TimeReading } from "./time.js";

/** The order of day, month and year in a date that is all digits. */
export type DateOrder = "dmy" | "mdy" | "ymd";
export const DATE_ORDERS: readonly DateOrder[] = ["dmy", "mdy", "ymd"];

/** Every meaning that a cell has as a date, each as `YYYY-MM-DD`. */
export interface DateReading {
  /** The meaning of a spelling that has only one: year-first, or with the month's name. */
  fixed?: string;
  dmy?: string;
  mdy?: string;
  ymd?: string;
  /** What stands between the parts, where their order is open: `/`, `.` or `-`. */
  separator?: string;
  /** The year has two digits. */
  shortYear?: boolean;
  /** Eight digits and nothing else, which could as well be a number. */
  compact?: boolean;
  clock?: TimeReading;
}

/** Two-digit years from this one on are 19xx and those below it are 20xx, as in POSIX `strptime`. */
const PIVOT_YEAR = 69;

const MONTH_NAMES = "january february march april may june july august september october november december".split(" ");
const MONTHS = new Map([
  ...MONTH_NAMES.flatMap((name, i) => [name, name.slice(0, 3)].map((key): [string, number] => [key, i + 1])),
  ["sept", 9],
]);

const LONGEST = 64;
const CLOCK = "(?:(?:T|,? +(?:at )?)(\\d.*))?$";
const WEEKDAY = "^(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6}\\.?,? )?";
const DAY = "(\\d\\d?)(?:st|nd|rd|th)?";
const YEAR_FIRST = new RegExp(`^(\\d{4})([-/.]|\\. )(\\d\\d?|[a-z]{3,9})\\2(\\d\\d?)\\.?${CLOCK}`, "i");
const YEAR_LAST = new RegExp(`^(\\d\\d?)([-/.]|\\. )(\\d\\d?)\\2(\\d{4}|\\d\\d)\\.?${CLOCK}`);
const DAY_NAME = new RegExp(`${WEEKDAY}${DAY}\\.?[-/ ]?([a-z]{3,9})\\.?,?[-/ ]?(\\d{4}|\\d\\d)${CLOCK}`, "i");
const NAME_DAY = new RegExp(`${WEEKDAY}([a-z]{3,9})\\.?[-/ ]${DAY}(?:, ?|[-/ ])(\\d{4}|\\d\\d)${CLOCK}`, "i");
const KANJI = new RegExp(`^(\\d{4})(年)(\\d\\d?)月(\\d\\d?)日${CLOCK}`);
const COMPACT = /^((?:19|20)\d\d)(\d\d)(\d\d)$/;

/** Whether the calendar has this day. */
export function isRealDay(year: number, month: number, day: number): boolean {
  if (month < 1 || month > 12 || day < 1) return false;
  if (month !== 2) return day <= 30 + ((month + (month >> 3)) & 1);
  return day <= (year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0) ? 29 : 28);
}

function iso(yearText = "", monthText = "", dayText = ""): string | undefined {
  let year = Number(yearText);
  if (yearText.length === 2) year += year < PIVOT_YEAR ? 2000 : 1900;
  const month = monthText.length > 2 ? (MONTHS.get(monthText.toLowerCase()) ?? 0) : Number(monthText);
  if (!isRealDay(year, month, Number(dayText))) return undefined;
  return `${String(year).padStart(4, "0")}-${String(month).padStart(2, "0")}-${dayText.padStart(2, "0")}`;
}

function withClock(reading: DateReading, clockText: string | undefined): DateReading | undefined {
  if (!(reading.fixed ?? reading.dmy ?? reading.mdy ?? reading.ymd)) return undefined;
  if (clockText === undefined) return reading;
  reading.clock = readTime(clockText);
  return reading.clock && reading;
}

/** Reads a trimmed cell as a date, with or without a time. A day that no order makes real, such as 30 February, is none. */
export function readDate(cell: string): DateReading | undefined {
  if (cell.length < 6 || cell.length > LONGEST) return undefined;
  let parts = YEAR_FIRST.exec(cell) ?? KANJI.exec(cell);
  if (parts) return withClock({ fixed: iso(parts[1], parts[3], parts[4]) }, parts[5]);

  parts = YEAR_LAST.exec(cell);
  if (parts) {
    const [, first = "", between = "", second = "", last = "", clock] = parts;
    const shortYear = last.length === 2;
    const ymd = shortYear && first.length === 2 && second.length === 2 ? iso(first, second, last) : undefined;
    const [dmy, mdy] = [iso(last, second, first), iso(last, first, second)];
    return withClock({ dmy, mdy, ymd, separator: between.trim(), shortYear }, clock);
  }

  parts = DAY_NAME.exec(cell);
  if (parts)
    return withClock({ fixed: iso(parts[3], parts[2], parts[1]), shortYear: parts[3]?.length === 2 }, parts[4]);
  parts = NAME_DAY.exec(cell);
  if (parts)
    return withClock({ fixed: iso(parts[3], parts[1], parts[2]), shortYear: parts[3]?.length === 2 }, parts[4]);
  parts = COMPACT.exec(cell);
  return parts ? withClock({ fixed: iso(parts[1], parts[2], parts[3]), compact: true }, undefined) : undefined;
}

/** The orders that a reading has unless a Table says otherwise. Only `25-03-14` is year-first often enough to count. */
export function likelyOrders(reading: DateReading): DateOrder[] {
  return DATE_ORDERS.filter((order) => reading[order] && (order !== "ymd" || reading.separator === "-"));
}

/** The order that a Table's `format` names, such as `DD/MM/YYYY`, or undefined if it names none. */
export function orderOfFormat(format: string): DateOrder | undefined {
  const letters = /^(d|m|y)\1*[^a-z]*(d|m|y)\2*[^a-z]*(d|m|y)/.exec(format.toLowerCase());
  return DATE_ORDERS.find((order) => order === letters?.slice(1).join(""));
}

/** The `format` that pins an order, such as `DD/MM/YYYY`. */
export function formatOfOrder(order: DateOrder, separator = "/", shortYear = false): string {
  const parts = { d: "DD", m: "MM", y: shortYear ? "YY" : "YYYY" };
  return [...order].map((letter) => parts[letter as keyof typeof parts]).join(separator);
}
