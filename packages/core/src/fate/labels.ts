// The words by which a line says that it is a total, a count, a balance or a note.
import { kindOfCell } from "../cell/kind.js";
import { CURRENCY } from "../cell/unit.js";
import { type Cells, extentOf, filledCells, isLone, isProse, labelOf } from "./cells.js";
import {
  anyOf,
  CHARGE_WORDS,
  CLOSING_BALANCE_LABELS,
  lazyPattern,
  NOTE_WORDS,
  OPENING_BALANCE_LABELS,
  RECORD_WORDS,
  SUMMARY_WORDS,
  TOTAL_LABELS,
  TRAILER_LABELS,
} from "./words.js";

export interface Label {
  says: "total" | "count" | "opening" | "closing";
  column: number;
  text: string;
  /** The cell says no more, as `Grand total:` does. A phrase may as well be a name: `Total North`, but also `Total Wine`. */
  whole: boolean;
}

const LONGEST_LABEL = 60;
/** Scripts from here up put no space between words. */
const UNSPACED = "[\u3000-\ud7ff]";
const NUMBER = "(\\d{1,3}(?:[,. ]\\d{3})+|\\d+)";

const pattern = lazyPattern;
const totals = (): string => anyOf(TOTAL_LABELS);
const balances = (): string => anyOf(OPENING_BALANCE_LABELS, CLOSING_BALANCE_LABELS);
const counts = (): string => `(?:${anyOf(TRAILER_LABELS)}|total ${anyOf(RECORD_WORDS)}|${anyOf(RECORD_WORDS)}(?= ?:))`;

const LABEL = /* @__PURE__ */ pattern(
  () =>
    `^(?:[*=]+ ?)?(?:(${counts()})[ :*=]*$|(${balances()})|${totals()}(?:$|[ (:：*=]|${UNSPACED}))|` +
    `(?:[ -]|${UNSPACED})${totals()}[:：]?$`,
);
const WHOLE = /* @__PURE__ */ pattern(
  () =>
    `[:：]$|^(?:[*=]+ ?)?(?:${balances()}(?: .*\\d.*)?|${totals()}(?: (?:général|general|amount|due|for .*))?) ?(?:\\(.*\\))?(?: ?[*=]+)?$`,
);
const OPENING = /* @__PURE__ */ pattern(() => anyOf(OPENING_BALANCE_LABELS));
const WORDED_COUNT = /* @__PURE__ */ pattern(
  () =>
    `(?:^|\\(|: ?|total )${NUMBER} ${anyOf(RECORD_WORDS)}(?: (?:selected|affected|exported|found|in total))?(?:$|[).,])|` +
    `^\\W*${counts()}[ :=*]*${NUMBER}(?:$| )`,
);
const CHARGE = /* @__PURE__ */ pattern(() => `^${anyOf(CHARGE_WORDS)}\\b[\\s\\d.,%@():]*$`);
const NOTE = /* @__PURE__ */ pattern(
  () => `^(?:\\W*${anyOf(NOTE_WORDS)}|©|(?:\\*+ ?|\\\\\\d+ |\\d\\d?[.)] )\\p{L}\\S*(?: \\S+){4})`,
);
const SUMMARY = /* @__PURE__ */ pattern(() => `^${anyOf(SUMMARY_WORDS)}[\\s:-]*$`);
let currencyAlone: RegExp | undefined;

export function labelIn(cell: string, column = 0): Label | undefined {
  const text = cell.trim();
  const found = text.length <= LONGEST_LABEL && LABEL.exec(text);
  if (!found) return undefined;
  const says = found[1] ? "count" : !found[2] ? "total" : OPENING.test(text) ? "opening" : "closing";
  return { says, column, text, whole: says === "count" || WHOLE.test(text) };
}

/** A line's first label. */
export function labelOn(cells: Cells): Label | undefined {
  for (const [column, cell] of cells.entries()) {
    // A number, a date or a time is none.
    const label = cell && !/^\d.*\d$/.test(cell) && labelIn(cell, column);
    if (label) return label;
  }
  return undefined;
}

/** Whether a cell is a number, a currency or nothing. */
export function isFigure(cell: string): boolean {
  currencyAlone ??= new RegExp(`^${CURRENCY}$`, "u");
  return ["number", "empty"].includes(kindOfCell(cell)) || currencyAlone.test(cell.trim());
}

/** Whether a line has only figures, but for one cell. */
export const isFiguresBut = (cells: Cells, column: number): boolean =>
  cells.every((cell, i) => i === column || isFigure(cell));

/** The start of a line shows what it is, and the bound keeps the patterns quick. */
const opening = (cells: Cells): string => labelOf(cells).slice(0, 200);

/** The number of records that a line gives in words, as `3 rows`, `Total (3 items)` and `Record count:,3` do. */
export function wordedCount(cells: Cells): number | undefined {
  const found = WORDED_COUNT.exec(opening(cells)) ?? WORDED_COUNT.exec(filledCells(cells).join(" ").slice(0, 200));
  return found ? Number((found[1] ?? found[2]).replace(/\D/g, "")) : undefined;
}

/** Whether a line is a footnote's mark and its sentence, in a table that is wider than that. */
const isFootnote = (cells: Cells): boolean =>
  cells.length > 3 && extentOf(cells) === 2 && cells[0].trim().length < 3 && /\s.*\.\s*$/.test(cells[1].slice(-200));

/** Whether a line is one cell of words, a sentence that its commas have split, or a footnote. */
export const isOneText = (cells: Cells): boolean =>
  ((isLone(cells) || (cells.length > 1 && isProse(cells))) &&
    !["number", "date"].includes(kindOfCell(labelOf(cells)))) ||
  isFootnote(cells);

/** Whether a line is a tax, an average or the like, with only figures after the word. */
export const isCharge = (cells: Cells): boolean =>
  CHARGE.test(opening(cells)) && isFiguresBut(cells, cells.findIndex(Boolean));

export const opensAsNote = (cells: Cells): boolean => NOTE.test(opening(cells));
export const isPageNumber = (cells: Cells): boolean => /^page \d+ ?(?:of|\/) ?\d+$/i.test(opening(cells));
export const headsSummary = (cells: Cells): boolean => isLone(cells) && SUMMARY.test(opening(cells));
