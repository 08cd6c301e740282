import { kindOfCell } from "../cell/kind.js";
import { readNumber } from "../cell/number.js";
import { CURRENCY } from "../cell/unit.js";
import type { RecordShape } from "../source/source.js";
import { filledCount, isFilled, isTyped } from "./cells.js";

const LONGEST_LABEL = 60;
const TOTAL_WORDS =
  "totals?|sum|summe|gesamt(?:summe|betrag)?|zwischensumme|totaal|totale|totalt|totaux|summa|razem|celkem|итого|всего|合計|合计|总计";
const BALANCE_WORDS =
  "(?:closing|opening|beginning|ending) balance|(?:anfangs|end)saldo|kontostand|solde (?:au|final|initial)";

/** A cell that says "total" and no more: `Grand total`, `Total (6 items):` or `** TOTAL **`. */
const BARE_LABEL = new RegExp(
  `^(?:[*=]+ ?)?(?:(?:grand|sub|sous|overall)[ -]?)?(?:${TOTAL_WORDS})` +
    "(?: (?:général|general|amount|due))? ?(?:\\(.*\\))?:?(?: ?[*=]+)?$",
  "i",
);
/** A cell that may as well be a name: `Total for March`, but also `Total Wine`. */
const PHRASE = new RegExp(
  `^(?:(?:grand|sub)[ -]?)?totals? |[ -]total:?$|^(?:${BALANCE_WORDS})|^page \\d+ of \\d+$`,
  "i",
);
const PAGE_NUMBER = /^page \d+ of \d+$/i;
/** What stands between a subtotal and a total, or below a total. Elsewhere these words are data. */
const SUM_WORD =
  /^(?:vat|tax|sales tax|gst|mwst|ust|tva|iva|btw|shipping|delivery|discount|net|gross|average|avg|mean|median|min(?:imum)?|max(?:imum)?|count)\b[\s\d.,%@():]*$/i;
const CURRENCY_ALONE = new RegExp(`^${CURRENCY}$`, "u");

/** Whether a record's first cell could begin a totals line. It spares the other records a closer look. */
export function mayBeTotal(firstCell: string): boolean {
  return firstCell.length <= LONGEST_LABEL && (BARE_LABEL.test(firstCell) || PHRASE.test(firstCell));
}

const labelOf = (cells: readonly string[]): string => cells.find(isFilled)?.trim() ?? "";

export const hasTotalLabel = (cells: readonly string[]): boolean => mayBeTotal(labelOf(cells));
export const hasBareLabel = (cells: readonly string[]): boolean =>
  hasTotalLabel(cells) && BARE_LABEL.test(labelOf(cells));

const isNumber = (cell: string): boolean => kindOfCell(cell) === "number";
const isFigure = (cell: string): boolean =>
  ["number", "empty"].includes(kindOfCell(cell)) || CURRENCY_ALONE.test(cell.trim());

const afterLabel = (cells: readonly string[]): string[] => cells.slice(cells.findIndex(isFilled) + 1);

/** Whether a line is a tax, an average or the like, with only figures after the word. */
export const isFurtherSum = (cells: readonly string[]): boolean =>
  SUM_WORD.test(labelOf(cells)) && afterLabel(cells).every(isFigure);

function hasLabelInTypedColumn(cells: readonly string[], { columns }: RecordShape): boolean {
  return isTyped(columns[cells.findIndex(isFilled)]?.kind ?? "text");
}

/** The columns that nearly every record fills, and this line does not. */
export function gapsIn(cells: readonly string[], { columns }: RecordShape): RecordShape["columns"] {
  return columns.filter(({ filled }, column) => filled && !isFilled(cells[column]));
}

/** Whether a labelled line lacks what records have, or has its label where no word belongs. */
export function looksApart(cells: readonly string[], body: RecordShape): boolean {
  return hasLabelInTypedColumn(cells, body) || gapsIn(cells, body).length > 0;
}

/** A firm may be called Total, so the word alone is not enough, except on the last line before nothing but figures. */
export function isTotal(cells: readonly string[], body: RecordShape, last: boolean): boolean {
  if (body.columns.length < 2 || !hasTotalLabel(cells)) return false;
  const figures = afterLabel(cells);
  if (PAGE_NUMBER.test(labelOf(cells))) return !figures.some(isFilled);
  // A balance gives its day too.
  if (hasLabelInTypedColumn(cells, body)) return figures.every((cell) => isFigure(cell) || kindOfCell(cell) === "date");
  if (!figures.every(isFigure)) return false;
  const gaps = gapsIn(cells, body);
  if (hasBareLabel(cells)) return gaps.length > 0 || (last && !body.totalsAreData);
  // "Total Wine" with an empty amount is a record. A phrase needs a gap in the words, not in the numbers.
  return filledCount(cells) > 1 && gaps.some(({ kind }) => kind !== "number");
}

/** Whether a line starts with an empty cell and holds only numbers, as a sum with no label does. */
export const isBareFigures = (cells: readonly string[]): boolean =>
  !isFilled(cells[0]) && cells.every(isFigure) && cells.some(isNumber);

/** Whether a cell is the sum of those above it, or more, since they may be only the last of a long column. */
function addsUp(cell: string, above: readonly string[]): boolean {
  return ([".", ","] as const).some((mark) => {
    const [total, ...parts] = [cell, ...above].map((it) => Number(readNumber(it.trim())?.[mark]));
    const sum = parts.reduce((a, b) => a + b, 0);
    return Math.abs(total - sum) < 0.011 || (parts.length > 20 && sum > 0 && total > sum);
  });
}

const CLOSING_BALANCE = /^(?:(?:closing|ending) balance|balance carried forward|endsaldo|solde final):?$/i;
const saysBalance = (cell: string): boolean => cell.length <= LONGEST_LABEL && CLOSING_BALANCE.test(cell.trim());

/** Whether a last line is a closing balance that starts with its day. Where each record says so, balances are the data. */
export function isDatedBalance(cells: readonly string[], above: readonly string[][]): boolean {
  const fits = (cell: string): boolean => saysBalance(cell) || isFigure(cell) || kindOfCell(cell) === "date";
  return cells.some(saysBalance) && cells.every(fits) && !above.some((it) => it.some(saysBalance));
}

const saysTotal = (cells: readonly string[]): boolean => cells.some((cell) => hasBareLabel([cell]));

/**
 * Whether a last line is a total that only its sums give away: it has no label, or has it after a date or the like.
 * A record that merely lacks its name does not add up.
 */
export function isTotalBySums(cells: readonly string[], above: readonly string[][], body: RecordShape): boolean {
  const unlabelled = isBareFigures(cells) && gapsIn(cells, body).length > 0;
  if (!unlabelled && (!saysTotal(cells) || above.some(saysTotal))) return false;
  const records = above.filter((it) => !hasTotalLabel(it));
  const numbersIn = (column: number): string[] => records.map((it) => it[column] ?? "").filter(isNumber);
  const sums = [...cells.keys()].filter((column) => isNumber(cells[column]));
  // Zeros add up by chance, and so does a short column.
  const telling = sums.some((column) => /[1-9]/.test(cells[column]) && numbersIn(column).length > 2);
  return telling && sums.every((column) => addsUp(cells[column], numbersIn(column)));
}
