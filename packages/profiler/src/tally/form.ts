import {
  BOOLEAN_WORDS,
  changesAsNumber,
  type DateReading,
  dotNetCount,
  foldWord,
  hasDigit,
  isNullMarker,
  isOpenYear,
  isRoundedCode,
  type NumberReading,
  readBooleanWord,
  readCount,
  readDate,
  readNumber,
  readTime,
  type TypeName,
  unarmour,
} from "@intake/core/cells";
import { z } from "zod";
import { formKey, withFact } from "./form-key.js";
import { type Private, privateKind } from "./private.js";

/** A value that is neither empty nor nested. */
export type Cell = string | number | boolean | bigint;

/**
 * A class of cells that core's decoders treat alike under any Table. A column is counted by Form, so that once the whole
 * file is read, decoding one cell of each Form tells how many cells fit a type.
 */
export interface Form {
  /** All of the below, and whatever else sets the Form apart. */
  key: string;
  /** What its cells are by themselves. Only a whole column can be an `integer`, a `datetime` or an `enum`. */
  type: Extract<TypeName, "number" | "date" | "time" | "boolean" | "email" | "url" | "uuid" | "text">;
  /** What text looks like. A `marker` may stand for null, a `blank` always does, and `hours` are a time past 24:00. */
  guise?: "marker" | "blank" | "hours" | "version" | "code" | "word";
  looks?: Private;
  /** Its cells are one run of nines, such as `-999`, which may stand for no value. */
  nines?: boolean;
  /** Its cells are wrapped, as `'02134` is, and the rest describes what is inside. */
  armour?: "plain" | "doubtful";
}

/** A cell's Form, and its amount under each meaning that it has: a number, days since 1970, or hours since midnight. */
export interface MeasuredForm extends Form {
  amounts: number[];
  /** The cell as the file has it, where the tally holds only the nearest double. */
  written?: string;
}

const DAY_MS = 86_400_000;
const ISO = /^\d{4}-\d\d-\d\d(?:T\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[-+]\d\d:\d\d)?)?$/;

/** The hours in `HH:MM:SS`. */
export const hoursOf = (time: string): number =>
  Number(time.slice(0, 2)) + Number(time.slice(3, 5)) / 60 + Number(time.slice(6, 8)) / 3600;

/** The days from 1970 to `YYYY-MM-DD`, and on to a time as the clock showed it, whatever its offset. */
export const daysOf = (day: string, time?: string): number =>
  Date.parse(day) / DAY_MS + (time ? hoursOf(time) / 24 : 0);

/** `4821e3` is more often a hash than a number. */
export const isBareExponent = (cell: string): boolean => cell.length >= 5 && /^\d+e\d+$/i.test(cell);

/** `1.2.10` and `5-10-15` are more often versions and grades than dates. */
export const isTerseDate = (cell: string): boolean => /^(?:\d[.-]\d\d?|\d\d[.-]\d)[.-]\d\d$/.test(cell);

/** A date or time that a run gives back exactly as it is. */
export const isIso = (cell: string): boolean => ISO.test(cell);

/** A day that databases and spreadsheets put where there is none: their first, their last, or their zero. */
export const isSentinel = (day: string): boolean =>
  /^(?:9999-|(?:0001|1753|1800|1900|1970)-01-01|1899-12-3|(?:2099|2999|4712)-12-31)/.test(day);

/** A year of the Buddhist era, or of the Hijri or Persian calendar, as our own days are numbered there. */
export const isOtherEra = (day: string): boolean => /^(?:2[45]|13[5-9]|14[0-4])/.test(day);

/** Whether the day could also be the month. */
export const isSwappable = (day: string): boolean => day.slice(8) <= "12";

/** What one of a number's literals is like. A `huge` one is whole and past 2^53, and a `round` one is like `5.00`. */
export function sizeOf(literal: string | undefined): "none" | "huge" | "whole" | "round" | "fraction" {
  if (literal === undefined) return "none";
  const safe = Number.isSafeInteger(Number(literal));
  if (!literal.includes(".") && !literal.includes("e")) return safe ? "whole" : "huge";
  return safe && !/\.\d*[1-9]\d*$/.test(literal) ? "round" : "fraction";
}

/** A literal's places after the point, where all past three count as four. */
export function placesIn(literal = ""): number {
  const [point, power] = [literal.indexOf("."), literal.indexOf("e")];
  return point < 0 ? 0 : Math.min(4, (power < 0 ? literal.length : power) - point - 1);
}

/** The day that eight digits make. */
const compactDay = (cell: string): string | undefined => (cell.length === 8 ? readDate(cell)?.fixed : undefined);

/** The `format` of twelve or fourteen digits that make a day and a time. */
export function compactTimeFormat(cell: string): "YYYYMMDDHHmm" | "YYYYMMDDHHmmss" | undefined {
  if (cell.length < 12 || !/^\d{8}(?:[01]\d|2[0-3])(?:[0-5]\d){1,2}$/.test(cell) || !compactDay(cell.slice(0, 8)))
    return undefined;
  return cell.length === 12 ? "YYYYMMDDHHmm" : "YYYYMMDDHHmmss";
}

/** Any date that a field reads with no option. Only a profile needs to tell .NET's from text. */
export function readAnyDate(cell: string): DateReading | undefined {
  const count = dotNetCount(cell);
  return count ? readCount(count, "epoch-milliseconds") : readDate(cell);
}

const NINES = /^-?9{2,12}(?:[.,](?:9{1,4}|0{1,4}))?$/;

/** Gives a Form of its own to each run of nines, and to the numbers that could be times. */
function setApart(cell: string, form: MeasuredForm): MeasuredForm {
  if (NINES.test(cell)) return { ...form, key: `${form.key} ${cell}`, nines: true };
  const format = compactTimeFormat(cell);
  return format ? { ...form, key: `${form.key} ${format}` } : form;
}

const SIZES = { none: 0, huge: 1, whole: 2, round: 3, fraction: 4 };

/** What sets one meaning of a number apart, in a number below 64. */
const factsOf = (literal: string | undefined): number =>
  literal === undefined ? 0 : withFact(SIZES[sizeOf(literal)] * 5 + placesIn(literal), changesAsNumber(literal));

function amountOf(literal: string): number {
  const amount = Number(literal);
  return Number.isFinite(amount) ? amount || 0 : 0;
}

function numberReading(cell: string, reading: NumberReading): MeasuredForm {
  const { ".": point, ",": comma, unit, side, exponent } = reading;
  const other = comma === point ? undefined : comma;
  const amounts = point === undefined ? [] : [amountOf(point)];
  if (other !== undefined) amounts.push(amountOf(other));
  const day = compactDay(cell);
  if (day) amounts.push(daysOf(day));
  const looks = point?.includes(".") || exponent ? undefined : privateKind(cell);
  let facts = withFact(factsOf(point) * 64 + factsOf(other), comma === point);
  facts = withFact(withFact(withFact(facts, reading.padded), reading.plus), day);
  facts = withFact(
    withFact(withFact(facts, exponent), exponent && isBareExponent(cell)),
    exponent && isRoundedCode(cell),
  );
  facts = withFact(facts, cell === "0" || cell === "1");
  const name = side || looks ? `number ${unit} ${side} ${looks}` : (unit ?? "number");
  return setApart(cell, { key: formKey(name, facts), type: "number", looks, amounts });
}

function dateReading(cell: string, reading: DateReading): MeasuredForm {
  const { fixed, byLanguage, separator, shortYear, clock } = reading;
  const meanings = [fixed, reading.dmy, reading.mdy, reading.ymd];
  if (byLanguage) meanings.push(...Object.values(byLanguage));
  const days: string[] = [];
  let name = clock ? (clock.zoneName ?? (clock.offset.length > 1 ? "offset" : clock.offset || "local")) : "date";
  let facts = 1;
  for (const day of meanings) {
    if (day !== undefined && !days.includes(day)) {
      days.push(day);
      if (!shortYear && isSentinel(day)) name += ` ${day}`;
    }
    facts = withFact(withFact(facts, day && shortYear && isOpenYear(day)), day && isOtherEra(day));
    facts = facts * 8 + (day === undefined ? 0 : 1 + days.indexOf(day));
  }
  facts = withFact(withFact(facts, shortYear), fixed && isSwappable(fixed));
  facts = withFact(withFact(facts, fixed && isIso(cell)), shortYear && isTerseDate(cell));
  if (reading.zone) name += ` ${reading.zone}`;
  if (byLanguage) name += ` ${Object.keys(byLanguage)}`;
  // Negative, since a zone could have the letters of a currency.
  const key = formKey(name, -(facts * 128 + (separator?.charCodeAt(0) ?? 0)));
  return { key, type: "date", amounts: days.map((day) => daysOf(day, clock?.time)) };
}

const NO_AMOUNTS: number[] = [];
const plain = (type: Form["type"], guise?: Form["guise"], looks?: Private): MeasuredForm => ({
  key: looks ? `${guise ?? type} ${looks}` : (guise ?? type),
  type,
  guise,
  looks,
  amounts: NO_AMOUNTS,
});

const LONGEST_EMAIL = 254;

/** An address that `z.email()` takes. */
const isEmail = (cell: string): boolean =>
  cell.length <= LONGEST_EMAIL && cell.includes("@") && z.regexes.email.test(cell);

function textReading(cell: string, digits: boolean): MeasuredForm {
  const looks = privateKind(cell);
  if (/^https?:\/\/\S+$/.test(cell) && URL.canParse(cell)) return plain("url", undefined, looks);
  if (!digits) return plain("text", "word", looks);
  if (cell.length === 36 && z.regexes.uuid().test(cell)) return plain("uuid");
  if (/^\d{2,3}:[0-5]\d(?::[0-5]\d)?$/.test(cell)) return plain("text", "hours");
  return plain("text", /^\d{1,9}(?:\.\d{1,9}){2,3}$/.test(cell) ? "version" : "code", looks);
}

/** Chinese exports write a slash for "none", and SAP a date of zeros in the local order. */
const LOCAL_MARKER = /^(?:\/|00([./-])00\1(?:00){1,2})$/;
/** Only a date of zeros is a longer marker. */
const LONGEST_MARKER = 6;

/** A bit for each language that has a cell as its word for true or false. */
export const languagesOf = (cell: string): number =>
  BOOLEAN_WORDS.reduce((bits, line, i) => (line.split(/[ ,]/).includes(foldWord(cell)) ? bits | (1 << i) : bits), 0);

/** Letters and then one number, such as `INV-1042`, make no date or time. */
const LABEL = /^[A-Za-z][ -/:-~]*\d+$/;

function readText(cell: string): MeasuredForm {
  if (isEmail(cell)) return plain("email", undefined, "email");
  if (cell === "" || cell === "\\N") return plain("text", "blank");
  if ((cell.length <= LONGEST_MARKER || cell.startsWith("00")) && (LOCAL_MARKER.test(cell) || isNullMarker(cell)))
    return { ...plain("text", "marker"), key: `marker ${cell}` };
  const digits = hasDigit(cell);
  const word = digits ? undefined : readBooleanWord(cell);
  if (word) return { ...plain("boolean"), key: `boolean ${word.value} ${languagesOf(cell)}` };
  // The accountant's zero, `$ -`, is the one number with no digit.
  const number = digits || cell.includes("-") ? readNumber(cell) : undefined;
  if (number) return numberReading(cell, number);
  if (!digits || LABEL.test(cell)) return textReading(cell, digits);
  const date = readAnyDate(cell);
  if (date) return dateReading(cell, date);
  const time = readTime(cell);
  const local = time && !time.offset && !time.zoneName;
  return local ? { ...plain("time"), amounts: [hoursOf(time.time)] } : textReading(cell, true);
}

const mayBeNines = (value: number): boolean => Math.floor(Math.abs(value)) % 100 === 99;

function readTyped(cell: number | bigint): MeasuredForm {
  const value = Number(cell);
  if (!Number.isFinite(value)) return { ...plain("text", "word"), key: "typed word" };
  const whole = Number.isSafeInteger(value);
  const size = whole ? "whole" : typeof cell === "bigint" ? "huge" : "fraction";
  const looks = value >= 2e12 ? privateKind(String(cell)) : undefined;
  const day = whole && value >= 19e6 && value < 21e6 ? compactDay(String(cell)) : undefined;
  const key = formKey(looks ? `typed ${looks}` : "typed", withFact(SIZES[size], day));
  const form: MeasuredForm = { key, type: "number", looks, amounts: day ? [value, daysOf(day)] : [value] };
  // Few numbers can be either, and spelling each one out would cost more than reading it did.
  return value > 1e11 || mayBeNines(value) ? setApart(String(cell), form) : form;
}

export const EXACT_KEY = "typed exact";

/** Reads a typed number that has more digits than a double keeps, by the nearest double. */
export const readExact = (nearest: number, written: string): MeasuredForm => ({
  key: EXACT_KEY,
  type: "number",
  amounts: [nearest],
  written,
});

/** A leading zero or sign, or so many digits that they would be rounded. Two digits alone are a year, as in `'07`. */
const NEEDS_ARMOUR = /^(?:0\d{2}[\d -]*|[-+][\d ().,-]*\d|\d{12,})$/;

/** Whether nothing else explains a cell's wrapping: it is `="…"`, or a spreadsheet would change the text inside. */
const isPlainArmour = (cell: string, text: string): boolean =>
  cell[0] === "=" || NEEDS_ARMOUR.test(text) || (text[0] === "-" && !!readNumber(text));

/** Reads a cell in every way that core can. */
export function readCell(cell: Cell): MeasuredForm {
  if (typeof cell === "boolean") return { ...plain("boolean"), key: "typed boolean" };
  if (typeof cell !== "string") return readTyped(cell);
  const bare = unarmour(cell);
  if (!bare) return readText(cell);
  const [inner, armour] = [readText(bare.text.trim()), isPlainArmour(cell, bare.text) ? "plain" : "doubtful"] as const;
  return { ...inner, key: `${inner.key} ${armour}`, armour };
}
