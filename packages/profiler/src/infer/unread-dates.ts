// Text that has the shape of a date, in a spelling or a calendar that no field reads unaided.
import type { FormTally } from "../tally/form-tally.js";
import { total } from "./evidence.js";
import { isCodeHeader, isDateHeader, isVersionHeader } from "./header.js";
import type { Candidate, Refusal } from "./verdict.js";

const [YEAR, MONTH, DAY] = [
  String.raw`(?:\d{3}|1[3-9]\d\d|2[0-5]\d\d)`,
  "(?:0[1-9]|1[0-2])",
  String.raw`(?:0[1-9]|[12]\d|3[01])`,
];

/** The shapes that need no header to show a date. */
const PLAIN_DATE = new RegExp(
  [
    "[年년].{1,4}[月월].{1,4}[日일]",
    String.raw`^(?:[A-Z]\d\d|${YEAR})([-./_ ])${MONTH}\1${DAY}(?:$|[ T_])`,
    String.raw`^${DAY}([-./_ ])${DAY}\2${YEAR}(?:$|[ T_])`,
    String.raw`^\d\d?\.? [\p{L}\p{M}]{3,}\.? ${YEAR}$`,
    String.raw`^${YEAR}-W\d\d-[1-7]$`,
  ].join("|"),
  "u",
);
const LONGEST = 48;

/** A cell with each number and each word as one sign. Japanese writes an era's first year as `元`. */
const shapeOf = (cell: string): string => cell.replace(/[\p{Nd}元]+/gu, "0").replace(/[\p{L}\p{M}]+/gu, "a");

/** Under a date's header, a cell needs only the digits for one. */
const hasDigitsOfDate = (cell: string): boolean => (cell.match(/\p{Nd}/gu)?.length ?? 0) >= 5;

export function unreadDates({ header, forms, values }: Candidate): Refusal | undefined {
  const isText = ({ type, looks, longest }: FormTally): boolean => type === "text" && !looks && longest <= LONGEST;
  const unread = forms.filter(isText);
  if (2 * total(unread) <= total(forms) || isCodeHeader(header) || isVersionHeader(header)) return undefined;
  const cells =
    values?.map(({ value }) => value) ?? forms.flatMap(({ first }) => first.map(({ cell }) => String(cell)));
  if (new Set(cells.map(shapeOf)).size > 1) return undefined;
  const named = isDateHeader(header);
  const isDateLike = (cell: string): boolean => PLAIN_DATE.test(cell) || (named && hasDigitsOfDate(cell));
  return cells.every(isDateLike) ? { code: "unread_dates", forms: unread, meanings: [] } : undefined;
}
