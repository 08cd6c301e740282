import { DATE_ORDERS, type DateOrder, type DateReading, readDate } from "./date.js";

/** What a `format` such as `DD/MM/YYYY` or `YYYYMMDDHHmm` says of its column. */
export interface DatePattern {
  /** The order to take from a reading that leaves it open. */
  order: DateOrder;
  read(cell: string): DateReading | undefined;
}

/** A quoted `Z` is a zone all the same: as a literal, it would leave the time local. */
const TOKEN = /'(?:z|utc|gmt)'|'([^']*)'|(?<=m)ss|([ymdhsaezx])\2*|./g;
/** A format that starts with a whole date in a common order refuses no spelling that is read without it. */
const LOOSE = /^(?:[dmy]+[^a-z]*){2}[dmy]+(?![a-su-z])/;

/** Undefined unless a format has a year, a month and a day. */
export function patternOf(given: string): DatePattern | undefined {
  // As in Excel, case does not matter, and `m` after the hour is the minute.
  const format = given.toLowerCase();
  // A letter for each group. `n` is the minute, `f` the fraction and `e` a weekday.
  let parts = "";
  const source = format.replace(TOKEN, (token, quoted, letter) => {
    if (quoted || (!letter && !token[1])) return (quoted ?? token).replace(/\W/g, "\\$&");
    const part = token[2] === "d" ? "e" : token[0];
    parts = (parts + part).replace(/['x]/, "z").replace("hm", "hn").replace("ss", "sf");
    return /mmm|ddd|['aezx]/.test(token) ? "(.{1,12}?)" : `(\\d{${token[1] ? token.length : "1,2"}})`;
  });
  const letters = parts.replace(/[^ymd]/g, "").slice(0, 3);
  // Under `YYYY-DD-MM`, nothing could tell a cell from the ISO date that a workbook or a replay gives.
  if (new Set(letters).size < 3 || /^y+-d/.test(format)) return undefined;
  // `readDate` takes `25-Mar-05` as day-first, so that too must be respelt.
  const common = DATE_ORDERS.find((it) => it === letters && !/^yy\W*mmm/.test(format));
  const order = common ?? "dmy";
  const loose = common && LOOSE.test(format);
  const pattern = new RegExp(`^${source}$`, "i");
  /** Gives a cell that matches to `readDate`, in a spelling that it knows. */
  const exactly = (cell: string): DateReading | undefined => {
    const groups = pattern.exec(cell);
    if (!groups) return undefined;
    const part = (letter: string): string => (parts.includes(letter) ? groups[parts.indexOf(letter) + 1] : "");
    const time = [..."hns"].map((letter) => part(letter).padStart(2, "0")).join(":");
    return readDate(`${[...order].map(part).join("/")} ${time}${part("f") && "."}${[..."faz"].map(part).join("")}`);
  };
  return { order, read: (cell) => ((loose || /^\d{4}-\d\d-/.test(cell)) && readDate(cell)) || exactly(cell) };
}

/** The order that a Table's `format` names, or undefined if it is no pattern. */
export const orderOfFormat = (format: string): DateOrder | undefined => patternOf(format)?.order;
