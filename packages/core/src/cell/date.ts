import { isWeekday, type Language, monthNamed } from "./months.js";
import { asciiDigits, foldWord } from "./script.js";
import { readTime, type TimeReading } from "./time.js";

/** The order of day, month and year in a date that is all digits. */
export type DateOrder = "dmy" | "mdy" | "ymd";
export const DATE_ORDERS: readonly DateOrder[] = ["dmy", "mdy", "ymd"];

type Day = `${"D" | "d"}${string}`;
type Month = `${"M" | "m"}${string}`;
type Year = `${"YY" | "yy"}${string}`;

/** A pattern that pins the order of a date's parts, such as `DD/MM/YYYY`. A time may follow it, and pins nothing. */
export type DateFormat = `${Day}${Month}${Year}` | `${Month}${Day}${Year}` | `${Year}${Month}${Day}`;

/** Every meaning that a cell has as a date, each as `YYYY-MM-DD`. */
export interface DateReading {
  /** The meaning of a spelling that has only one: year-first, or with the month's name. */
  fixed?: string;
  dmy?: string;
  mdy?: string;
  ymd?: string;
  /** The meaning in each language that has the month's name, where only languages that can be confused do. */
  byLanguage?: Partial<Record<Language, string>>;
  /** What stands between the parts, where their order is open: `/`, `.` or `-`. */
  separator?: string;
  /** The year has two digits. */
  shortYear?: boolean;
  /** Eight digits and nothing else, which could as well be a number. */
  compact?: boolean;
  clock?: TimeReading;
}

/** In a reading, two-digit years from this one on are 19xx and those below it are 20xx, as in POSIX `strptime`. */
const PIVOT_YEAR = 69;
/** From here to the pivot, a two-digit year is as likely a birth in the last century as a term that ends in this one. */
const FIRST_OPEN_YEAR = 45;

/** Whether the century of a day that was read from a two-digit year needs the Table to settle it. */
export function isOpenYear(day: string): boolean {
  const year = Number(day.slice(2, 4));
  return year >= FIRST_OPEN_YEAR && year < PIVOT_YEAR;
}

const LONGEST = 120;
const NEEDS_NO_FOLDING = /^[\d/.-]+(?: [\d:.+-]+)?$/;
// Each pattern takes the folded cell, and leaves what follows the date in its last group.
const YEAR_FIRST = /^(\d{4})([-/.]|\. )(\d\d?|[a-zß-ӿ]{3,12})\2(\d\d?)(\D.*|)$/;
const YEAR_LAST = /^(\d\d?)([-/.]|\. )(\d\d?)\2(\d{4}|\d\d)(\D.*|)$/;
const DAY_NAME =
  /^(\d\d?)(?:st|nd|rd|th|er|\.?[º°])?\.?(?: de | of |[-/ ])?([a-zß-ӿ]{3,12})\.?,?(?: del? |[-/ ])?(\d{4}|\d\d)(\D.*|)$/;
const NAME_DAY = /^([a-zß-ӿ]{3,12})\.?[-/ ](\d\d?)(?:st|nd|rd|th)?(?:, ?|[-/ ])(\d{4}|\d\d)(\D.*|)$/;
/** As C, Java and the `date` command print it: `Mar 4 10:00:00 CET 2025`. */
const YEAR_AFTER_TIME = /^([a-z]{3}) (\d\d?)( \d\d:.+) (\d{4})$/;
const COUNTED = /^(\d{4}) ?[年년] ?(\d\d?) ?[月월] ?(\d\d?) ?[日일] ?(.*)$/;
const COMPACT = /^((?:19|20)\d\d)(\d\d)(\d\d)$/;
/** A hyphen joins no time to it, since `20250305-000123` is more often an order's number. */
const COMPACT_WITH_TIME = /^((?:19|20)\d\d)(\d\d)(\d\d)(?:[t ;]|[,;] )(\d\d)(:?)(\d\d)\5(\d\d)(\D.*|)$/;

const ARTICLE = /^(?:den|the|le)$/;
const WORD_FIRST = /^([^\s\d.,]+)\.?,? (?:(?:den|the|le) )?/;
/** A closing point, or "year" as Russian and Polish add it. */
const YEAR_WORD = /^(?: ?(?:года|roku|[гr])(?![^ .,]))?\.?/;
const WORD_NEXT = /^,? ?\(?([^\s\d(),]+)\)?/;
/** What joins a date to its time: a `T`, or a space and perhaps a word for "at". */
const BEFORE_CLOCK = /^(?:t|,? (?:(?:at|um|om|a las?|as?|(?:alle )?ore|alle|o|v|u|в|kl\.?|-) )?)(.+)$/;
/** Nordic times have points. Without seconds or `kl.` before it, `12.50` could be an amount. */
const POINTED_CLOCK = /(?<= )(\d\d?)\.(\d\d)\.(\d\d)\b|(?<= kl\.? )(\d\d?)\.(\d\d)$|(?<= )(\d\d?) ?h ?(\d\d)$/;

/** Whether the calendar has this day. */
export function isRealDay(year: number, month: number, day: number): boolean {
  if (month < 1 || month > 12 || day < 1) return false;
  if (month !== 2) return day <= 30 + ((month + (month >> 3)) & 1);
  return day <= (year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0) ? 29 : 28);
}

function iso(yearText: string, month: string | number, day: string): string | undefined {
  let year = Number(yearText);
  if (yearText.length === 2) year += year < PIVOT_YEAR ? 2000 : 1900;
  if (!isRealDay(year, Number(month), Number(day))) return undefined;
  return `${String(year).padStart(4, "0")}-${String(month).padStart(2, "0")}-${day.padStart(2, "0")}`;
}

function named(year: string, word: string, day: string): DateReading {
  const [meaning = 0, shortYear] = [monthNamed(word), year.length === 2];
  if (typeof meaning === "number") return { fixed: iso(year, meaning, day), shortYear };
  const days = Object.entries(meaning).map(([language, month]) => [language, iso(year, month, day)]);
  const real = days.filter(([, meant]) => meant);
  const fixed = new Set(Object.values(meaning)).size === 1 ? days[0][1] : undefined;
  return real.length > 0 ? { fixed, shortYear, byLanguage: Object.fromEntries(real) } : {};
}

/** What is left of the words after a date once a weekday and a word for "at" are gone, or undefined where nothing is. */
function clockIn(after: string): string | undefined {
  let rest = after.replace(YEAR_WORD, "");
  const word = WORD_NEXT.exec(rest);
  if (word && isWeekday(word[1])) rest = rest.slice(word[0].length);
  if (rest === "") return undefined;
  return BEFORE_CLOCK.exec(rest.replace(POINTED_CLOCK, (clock) => clock.split(/\D+/).join(":")))?.[1] ?? "";
}

/** Completes a reading with what follows the date: nothing, a weekday or a time. */
function withRest(reading: DateReading, after: string): DateReading | undefined {
  if (!(reading.fixed ?? reading.dmy ?? reading.mdy ?? reading.ymd ?? reading.byLanguage)) return undefined;
  const clock = after === "" ? undefined : /^[t ]\d\d?:/.test(after) ? after.slice(1) : clockIn(after);
  if (clock === undefined) return reading;
  reading.clock = readTime(clock);
  return reading.clock && reading;
}

function readFolded(text: string): DateReading | undefined {
  let parts = YEAR_FIRST.exec(text);
  if (parts) {
    const [, year, , month, day, rest] = parts;
    return withRest(month.length > 2 ? named(year, month, day) : { fixed: iso(year, month, day) }, rest);
  }
  parts = YEAR_LAST.exec(text);
  if (parts) {
    const [, first, between, second, last, rest] = parts;
    const shortYear = last.length === 2;
    const ymd = shortYear && first.length === 2 && second.length === 2 ? iso(first, second, last) : undefined;
    const [dmy, mdy] = [iso(last, second, first), iso(last, first, second)];
    return withRest({ dmy, mdy, ymd, separator: between.trim(), shortYear }, rest);
  }
  parts = DAY_NAME.exec(text);
  // A web server's log joins the time with a colon.
  if (parts) return withRest(named(parts[3], parts[2], parts[1]), parts[4].replace(/^:(?=\d\d:\d\d:)/, " "));
  parts = YEAR_AFTER_TIME.exec(text);
  if (parts) return withRest(named(parts[4], parts[1], parts[2]), parts[3]);
  parts = NAME_DAY.exec(text);
  if (parts) return withRest(named(parts[3], parts[1], parts[2]), parts[4]);
  parts = COUNTED.exec(text);
  if (parts) return withRest({ fixed: iso(parts[1], parts[2], parts[3]) }, parts[4] && ` ${parts[4]}`);
  parts = COMPACT_WITH_TIME.exec(text);
  if (parts) {
    const [, year, month, day, hour, , minute, second, rest] = parts;
    return withRest({ fixed: iso(year, month, day) }, ` ${hour}:${minute}:${second}${rest}`);
  }
  parts = COMPACT.exec(text);
  return parts ? withRest({ fixed: iso(parts[1], parts[2], parts[3]), compact: true }, "") : undefined;
}

/** Reads a trimmed cell as a date, with or without a time. A day that no order makes real, such as 30 February, is none. */
export function readDate(cell: string): DateReading | undefined {
  if (cell.length < 6 || cell.length > LONGEST) return undefined;
  if (NEEDS_NO_FOLDING.test(cell)) return readFolded(cell);
  const digits = asciiDigits(cell);
  if (!/\d\d/.test(digits) || digits.includes("@")) return undefined;
  const text = foldWord(digits).replace(/\s{2,}|[^\S ]/g, " ");
  const reading = readFolded(text);
  // `mar` is a month and, in three languages, Tuesday, so a first word is a weekday only where it must be.
  const first = reading ? null : WORD_FIRST.exec(text);
  return first && (isWeekday(first[1]) || ARTICLE.test(first[1])) ? readFolded(text.slice(first[0].length)) : reading;
}

/** The orders that a reading has unless a Table says otherwise. Only `25-03-14` is year-first often enough to count. */
export function likelyOrders(reading: DateReading): DateOrder[] {
  return DATE_ORDERS.filter((order) => reading[order] && (order !== "ymd" || reading.separator === "-"));
}

/** The order that a Table's `format` names, such as `DD/MM/YYYY`, or undefined if it names none. */
export function orderOfFormat(format: string): DateOrder | undefined {
  const letters = /^(d|m|y)\1*[^a-z]*(d|m|y)\2*[^a-z]*(d|m|y)\3*(?![a-su-z])/.exec(format.toLowerCase());
  return DATE_ORDERS.find((order) => order === letters?.slice(1).join(""));
}

/** The `format` that pins an order, such as `DD/MM/YYYY`. */
export function formatOfOrder(order: DateOrder, separator = "/", shortYear = false): DateFormat {
  const parts = { d: "DD", m: "MM", y: shortYear ? "YY" : "YYYY" };
  return [...order].map((letter) => parts[letter as keyof typeof parts]).join(separator) as DateFormat;
}

/** A date of bare digits with slashes between its parts, by a format that has none, such as `DDMMYY`. */
export function splitByFormat(digits: string, format: string): string {
  if (digits.length !== format.length || /\D/.test(digits)) return digits;
  return [...digits].map((digit, i) => (i > 0 && format[i] !== format[i - 1] ? `/${digit}` : digit)).join("");
}
