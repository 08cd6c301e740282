import { isWeekday, type Language, monthNamed } from "./months.js";
import { asciiDigits, foldWord } from "./script.js";
import { readTime, type TimeReading } from "./time.js";

/** The order of day, month and year in a date that is all digits. */
export type DateOrder = "dmy" | "mdy" | "ymd";
export const DATE_ORDERS: readonly DateOrder[] = ["dmy", "mdy", "ymd"];

/** How a column writes its dates, such as `DD/MM/YYYY` or `YYYYMMDDHHmm`. */
export type DateFormat = `${string}${"YY" | "yy"}${string}`;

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
  /** The zone of a day that has no time, as in XML Schema's `2025-03-05+01:00`. */
  zone?: string;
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
const YEAR_LAST = /^(\d\d?)([-/.]|\. )(\d\d?)\2(\d{4}|\d\d)(\D.*|)$/;
/** The spellings whose order is certain. Each has its groups' parts: year, month, day, and the rest. */
const SPELLINGS: [RegExp, parts: string][] = [
  [/^(\d{4})([-/.]|\. )(\d\d?|[a-zß-ӿ]{3,12})\2(\d\d?)(\D.*|)$/, "y-mdr"],
  [
    /^(\d\d?)(?:st|nd|rd|th|er|\.?[º°])?\.?(?: de | of |[-/ ])?([a-zß-ӿ]{3,12})\.?,?(?: del? |[-/ ])?(\d{4}|\d\d)(\D.*|)$/,
    "dmyr",
  ],
  // As C, Java and the `date` command print it: `Mar 4 10:00:00 CET 2025`.
  [/^([a-z]{3}) (\d\d?)( \d\d:.+) (\d{4})$/, "mdry"],
  [/^([a-zß-ӿ]{3,12})\.?[-/ ](\d\d?)(?:st|nd|rd|th)?(?:, ?|[-/ ])(\d{4}|\d\d)(\D.*|)$/, "mdyr"],
  [/^((?:19|20)\d\d)(\d\d)(\d\d)( \d\d:\d\d:.+|)$/, "ymdr"],
];
const COUNTED = /^(\d{4}) ?[年년] ?(\d\d?) ?[月월] ?(\d\d?) ?[日일] ?/;
/** A hyphen joins no time to eight digits, since `20250305-000123` is more often an order's number. */
const COMPACT_TIME = /^(\d{8})(?:[t ;]|[,;] )(\d\d)(:?)(\d\d)\3(\d\d)/;
const DAY_ZONE = /^(?:z|[-+][01]\d:[034][05])$/;

const ARTICLE = /^(?:den|the|le)$/;
const WORD_FIRST = /^([^\s\d.,]+)\.?,? (?:(?:den|the|le) )?/;
/** A closing point, or "year" as Russian and Polish add it. */
const YEAR_WORD = /^(?: ?(?:года|roku|[гr])(?![^ .,]))?\.?/;
const WORD_NEXT = /^,? ?[([]?([^\s\d(),\]]+)[)\]]?/;
/** What joins a date to its time: a `T`, or a space and perhaps a word for "at". */
const BEFORE_CLOCK = /^(?:t|,? (?:(?:at|um|om|a las?|as?|(?:alle )?ore|alle|o|v|u|в|kl\.?|-) )?)(.+)$/;
/** Nordic times have points. Without seconds or `kl.` before it, `12.50` could be an amount. */
const POINTED_CLOCK = /(?<= )(\d\d?)\.(\d\d)\.(\d\d)\b|(?<= kl\.? )(\d\d?)\.(\d\d)$|(?<= )(\d\d?) ?h ?(\d\d)$/;

/** Whether the calendar has this day. */
export function isRealDay(year: number, month: number, day: number): boolean {
  if (month < 1 || month > 12 || day < 1) return false;
  return day < 29 || new Date(Date.UTC(year, month, 0)).getUTCDate() >= day;
}

function iso(yearText: string, month: string | number, day: string): string | undefined {
  let year = Number(yearText);
  if (yearText.length === 2) year += year < PIVOT_YEAR ? 2000 : 1900;
  if (!isRealDay(year, Number(month), Number(day))) return undefined;
  return `${String(year).padStart(4, "0")}-${String(month).padStart(2, "0")}-${day.padStart(2, "0")}`;
}

function withMonth(year: string, month: string, day: string): DateReading {
  const [meaning, shortYear] = [monthNamed(month) ?? (Number(month) || 0), year.length === 2];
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
  if (reading.fixed && DAY_ZONE.test(after)) return { ...reading, zone: after.toUpperCase() };
  // A web server's log joins the time with a colon.
  const clock = after === "" ? undefined : /^[t ]\d\d?:|^:\d\d:\d\d:/.test(after) ? after.slice(1) : clockIn(after);
  if (clock === undefined) return reading;
  reading.clock = readTime(clock);
  return reading.clock && reading;
}

function readFolded(text: string): DateReading | undefined {
  const open = YEAR_LAST.exec(text);
  if (open) {
    const [, first, between, second, last, rest] = open;
    const shortYear = last.length === 2;
    const ymd = shortYear && first.length === 2 && second.length === 2 ? iso(first, second, last) : undefined;
    const [dmy, mdy] = [iso(last, second, first), iso(last, first, second)];
    return withRest({ dmy, mdy, ymd, separator: between.trim(), shortYear }, rest);
  }
  const plain = text.replace(COUNTED, "$1-$2-$3 ").replace(COMPACT_TIME, "$1 $2:$4:$5").trim();
  for (const [pattern, parts] of SPELLINGS) {
    const groups = pattern.exec(plain);
    const part = (letter: string): string => (groups as string[])[parts.indexOf(letter) + 1];
    if (groups) return withRest(withMonth(part("y"), part("m"), part("d")), part("r"));
  }
  return undefined;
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

/** The `format` that pins an order, such as `DD/MM/YYYY`. */
export function formatOfOrder(order: DateOrder, separator = "/", shortYear = false): DateFormat {
  const parts = [...order].map((letter) => letter.repeat(letter === "y" && !shortYear ? 4 : 2));
  return parts.join(separator).toUpperCase() as DateFormat;
}
