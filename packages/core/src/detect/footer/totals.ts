// Totals that say what they are. sums.ts finds those that only add up.
import { kindOfCell } from "../../cell/kind.js";
import { CURRENCY } from "../../cell/unit.js";
import type { RecordShape } from "../../source/source.js";
import { type Cells, filledCount, isFilled, isTyped, labelOf } from "../cells.js";
import { gapsIn } from "../fit.js";
import {
  anyOf,
  CHARGE_WORDS,
  CLOSING_BALANCE_WORDS,
  lazyPattern,
  OPENING_BALANCE_WORDS,
  SUBTOTAL_WORDS,
  TOTAL_WORDS,
} from "../words.js";

const LONGEST_LABEL = 60;
const anyTotal = (): string => anyOf(TOTAL_WORDS, SUBTOTAL_WORDS);
const anyBalance = (): string => anyOf(OPENING_BALANCE_WORDS, CLOSING_BALANCE_WORDS);
const PAGE = "page \\d+ of \\d+$";
/** Scripts from here up put no space between words. */
const UNSPACED = "[\u3000-\ud7ff]";

/** A cell that says "total" and no more: `Grand total`, `Total (6 items):` or `** TOTAL **`. */
const BARE_LABEL = /* @__PURE__ */ lazyPattern(
  () =>
    `^(?:[*=]+ ?)?(?:(?:grand|overall)[ -]?)?${anyTotal()}(?: (?:général|general|amount|due))? ?(?:\\(.*\\))?[:：]?(?: ?[*=]+)?$`,
);
/** That, or a cell that may as well be a name: `Total for March`, but also `Total Wine`. */
const LABEL = /* @__PURE__ */ lazyPattern(
  () =>
    `^(?:[*=]+ ?)?(?:(?:grand|overall)[ -]?)?${anyTotal()}(?:$|[ (:：*=]|${UNSPACED})|` +
    `(?:[ -]|${UNSPACED})${anyTotal()}[:：]?$|^${anyBalance()}|^${PAGE}`,
);
const SUBTOTAL = /* @__PURE__ */ lazyPattern(() => anyOf(SUBTOTAL_WORDS));
const NO_SUM = /* @__PURE__ */ lazyPattern(() => `^(?:${anyBalance()}|${PAGE})`);
const PAGE_NUMBER = /* @__PURE__ */ lazyPattern(() => `^${PAGE}`);
const CLOSING_BALANCE = /* @__PURE__ */ lazyPattern(() => `^${anyOf(CLOSING_BALANCE_WORDS)}:?$`);
const OPENING_BALANCE = /* @__PURE__ */ lazyPattern(() => `^${anyOf(OPENING_BALANCE_WORDS)}:?$`);
const CHARGE = /* @__PURE__ */ lazyPattern(() => `^${anyOf(CHARGE_WORDS)}\\b[\\s\\d.,%@():]*$`);
let currencyAlone: RegExp | undefined;

/** Whether a record's first cell could begin a totals line. It spares the other records a closer look. */
export const mayBeTotal = (firstCell: string): boolean => firstCell.length <= LONGEST_LABEL && LABEL.test(firstCell);

export const hasTotalLabel = (cells: Cells): boolean => mayBeTotal(labelOf(cells));
export const hasBareLabel = (cells: Cells): boolean => hasTotalLabel(cells) && BARE_LABEL.test(labelOf(cells));
export const saysTotal = (cells: Cells): boolean => cells.some((cell) => hasBareLabel([cell]));
export const saysSubtotal = (cells: Cells): boolean => SUBTOTAL.test(labelOf(cells));
/** Whether a labelled line is a balance or a page number, and so no sum. */
export const saysNoSum = (cells: Cells): boolean => NO_SUM.test(labelOf(cells));

/** Whether a cell is a number, a currency or nothing. */
export function isFigure(cell: string): boolean {
  currencyAlone ??= new RegExp(`^${CURRENCY}$`, "u");
  return ["number", "empty"].includes(kindOfCell(cell)) || currencyAlone.test(cell.trim());
}

const isFigureOrDay = (cell: string): boolean => isFigure(cell) || kindOfCell(cell) === "date";

export const afterLabel = (cells: Cells): string[] => cells.slice(cells.findIndex(isFilled) + 1);

/** Whether a line is a tax, an average or the like, with only figures after the word. */
export const isFurtherSum = (cells: Cells): boolean => CHARGE.test(labelOf(cells)) && afterLabel(cells).every(isFigure);

function hasLabelInTypedColumn(cells: Cells, { columns }: RecordShape): boolean {
  return isTyped(columns[cells.findIndex(isFilled)]?.kind ?? "text");
}

/** Whether a labelled line lacks what records have, or has its label where no word belongs. */
export function looksApart(cells: Cells, body: RecordShape): boolean {
  return hasLabelInTypedColumn(cells, body) || gapsIn(cells, body).length > 0;
}

/** Whether a line is a total wherever it stands. A firm may be called Total, so the word alone is not enough. */
export function isTotal(cells: Cells, body: RecordShape): boolean {
  if (!hasTotalLabel(cells)) return false;
  const figures = afterLabel(cells);
  if (PAGE_NUMBER.test(labelOf(cells))) return !figures.some(isFilled);
  // A balance gives its day too.
  if (hasLabelInTypedColumn(cells, body)) return figures.every(isFigureOrDay);
  if (!figures.every(isFigure)) return false;
  const gaps = gapsIn(cells, body);
  if (hasBareLabel(cells)) return gaps.length > 0;
  // "Total Wine" with an empty amount is a record. A phrase needs a gap in the words, not in the numbers.
  return filledCount(cells) > 1 && gaps.some(({ kind }) => kind !== "number");
}

/**
 * Whether a last line is a balance that starts with its day. Where each record says so, balances are the data. An opening
 * balance is often booked as a record, so it counts only `inFooter`, with more of one below it.
 */
export function isDatedBalance(cells: Cells, above: readonly Cells[], inFooter: boolean): boolean {
  const says = (words: Pick<RegExp, "test">) => (cell: string) =>
    cell.length <= LONGEST_LABEL && words.test(cell.trim());
  // One or two capitals mark debit or credit.
  const isBalance = (saysIt: (cell: string) => boolean): boolean =>
    cells.some(saysIt) &&
    cells.every((cell) => saysIt(cell) || isFigureOrDay(cell) || /^[A-Z]{1,2}$/.test(cell)) &&
    !above.some((it) => it.some(saysIt));
  return isBalance(says(CLOSING_BALANCE)) || (inFooter && isBalance(says(OPENING_BALANCE)));
}
