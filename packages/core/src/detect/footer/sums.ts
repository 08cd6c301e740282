// Totals and trailers that arithmetic gives away, in any language.
import { readNumber } from "../../cell/number.js";
import type { RecordShape } from "../../source/source.js";
import { type Cells, filledCells, filledCount, isFilled, isLone, isNumber, labelOf } from "../cells.js";
import { gapsIn, isOneMore, isUnlike } from "../fit.js";
import type { Table } from "../lines.js";
import { anyOf, lazyPattern, RECORD_WORDS, TRAILER_WORDS } from "../words.js";
import { afterLabel, hasTotalLabel, isFigure, looksApart, saysTotal } from "./totals.js";

/** The records above a line. */
export interface Above {
  /** The nearest of them. */
  near: readonly Cells[];
  /** All of them, where they are at hand. Where they are not, they may be on another machine. */
  all?(): readonly Cells[];
  /** About how many they are. */
  count: number;
}

/** Over fewer records, a line adds up by chance too often. */
const PROOF_RECORDS = 4;
/** How much smaller than the nearest records the others may be, on average. */
const SPREAD = 16;

interface ColumnSum {
  stated: number;
  sum: number;
  largest: number;
  count: number;
  /** What floating point may have added. */
  noise: number;
  /** One in the last place of an amount that was rounded. */
  rounding: number;
}

/** A cell beside the numbers above it, under each decimal mark that reads it. */
function sumsOf(cells: Cells, column: number, records: readonly Cells[]): ColumnSum[] {
  const reading = readNumber(cells[column].trim());
  const parts = records.flatMap((record) => readNumber(record[column]?.trim() ?? "") ?? []);
  return ([".", ","] as const).flatMap((mark) => {
    const literal = reading?.[mark];
    if (literal === undefined || parts.some((part) => part[mark] === undefined)) return [];
    let [sum, size, largest] = [0, 0, 0];
    for (const part of parts) {
      const value = Number(part[mark]);
      [sum, size, largest] = [sum + value, size + Math.abs(value), Math.max(largest, Math.abs(value))];
    }
    const places = /\.(\d+)$/.exec(literal)?.[1].length ?? 0;
    const rounding = places > 1 ? 10 ** -places : 0;
    return [{ stated: Number(literal), sum, largest, count: parts.length, noise: size * 1e-13, rounding }];
  });
}

const numberColumns = (cells: Cells): number[] => [...cells.keys()].filter((column) => isNumber(cells[column]));

const columnsWhere = (cells: Cells, records: readonly Cells[], holds: (sum: ColumnSum) => boolean): number[] =>
  numberColumns(cells).filter((column) => sumsOf(cells, column, records).some(holds));

/** The columns in which a line has the exact sum of some records. */
export const summedColumns = (cells: Cells, records: readonly Cells[]): number[] =>
  columnsWhere(cells, records, ({ stated, sum, count, noise }) => count > 0 && Math.abs(stated - sum) <= noise);

/** Whether a line's numbers are each larger than any above them, or one is as large as their sum. */
export function mayBeSum(cells: Cells, records: readonly Cells[]): boolean {
  const larger = columnsWhere(cells, records, ({ stated, largest }) => Math.abs(stated) > largest);
  const reaches = ({ stated, sum, count, noise }: ColumnSum): boolean =>
    count > 0 && Math.abs(stated) + noise >= Math.abs(sum);
  return (
    (larger.length > 0 && larger.length === numberColumns(cells).length) ||
    columnsWhere(cells, records, reaches).length > 0
  );
}

/** Whether a line is whole, and its only number a whole one. Such a record adds up or counts by chance now and then. */
export const isOneWholeNumber = (cells: Cells, body: RecordShape): boolean =>
  gapsIn(cells, body).length === 0 &&
  numberColumns(cells).length === 1 &&
  /^\s*-?\d+\s*$/.test(cells[numberColumns(cells)[0]]);

/** Whether a line has numbers, and nothing else but perhaps a label. */
export const isLabelAndFigures = (cells: Cells): boolean =>
  afterLabel(cells).every(isFigure) && (isFigure(labelOf(cells)) ? cells : afterLabel(cells)).some(isNumber);

/**
 * Whether a line's numbers are the sums of their columns. A line that lacks a word or a date which records have needs
 * only `fewest` records, and may hold an average too.
 */
export function addsUp(cells: Cells, above: Above, table: Table, fewest: number): boolean {
  const { body } = table.layout;
  const worded = saysTotal(cells) && !above.near.some(saysTotal);
  if (!worded && (!isLabelAndFigures(cells) || (!isFigure(labelOf(cells)) && isOneMore(cells, above.near))))
    return false;
  const apart = worded || gapsIn(cells, body).some(({ kind }) => kind !== "number");
  // Among nothing but numbers, only an empty first cell sets a line apart.
  if (!apart && isFigure(labelOf(cells)) && isFilled(cells[0])) return false;

  const records = above.all?.() ?? above.near;
  const least = apart ? fewest : PROOF_RECORDS;
  const isSum = ({ stated, sum, largest, noise, rounding }: ColumnSum): boolean =>
    above.all
      ? Math.abs(stated - sum) <= noise + rounding
      : Math.abs(stated) >=
        Math.max(Math.abs(sum), largest) * Math.max(1, apart ? 1 : above.count / records.length / SPREAD);
  const summed = columnsWhere(cells, records, isSum);
  // Zeros add up by chance, and so does a short column.
  const stands = (it: ColumnSum): boolean => apart || !Number.isInteger(it.stated) || Math.abs(it.stated) > it.largest;
  const telling = columnsWhere(cells, records, (it) => isSum(it) && it.stated !== 0 && it.count >= least && stands(it));
  const averages =
    apart && !!above.all && !isFigure(labelOf(cells)) && telling.length > 0 && records.length >= PROOF_RECORDS;
  return averages || (telling.length > 0 && summed.length === numberColumns(cells).length);
}

/** Whether each number on a line is the exact sum of a group, and they are not all zero. */
export function sumsGroup(cells: Cells, group: readonly Cells[]): boolean {
  const numbers = numberColumns(cells);
  return numbers.some((column) => /[1-9]/.test(cells[column])) && summedColumns(cells, group).length === numbers.length;
}

/** The lines that say "total" or have less than the record above them, and are the sum of a group above. */
export function findSubtotals(lines: readonly Cells[]): Set<Cells> {
  const subtotals = new Set<Cells>();
  for (let i = 1, start = 0; i < lines.length - 1; i++) {
    const [cells, above] = [lines[i], lines[i - 1]];
    const worded = hasTotalLabel(cells);
    const lacks = filledCount(cells) < filledCount(above) || (/\d/.test(above[0]) && !/\d/.test(cells[0]));
    if (!(worded || lacks) || !(isLone(cells) || isLabelAndFigures(cells))) continue;
    // Amounts with decimals seldom add up by chance.
    const least = worded || cells.some((cell) => /\d[.,]\d\d$/.test(cell)) ? 2 : PROOF_RECORDS;
    if (i - start >= least && sumsGroup(cells, lines.slice(start, i))) subtotals.add(cells);
    start = i + 1;
  }
  return subtotals;
}

/** Whether a line looks as the subtotals of its table do. */
export const mayBeSubtotal = (cells: Cells, body: RecordShape): boolean =>
  !!body.subtotals && (looksApart(cells, body) || hasTotalLabel(cells)) && isLabelAndFigures(cells);

const COUNT = "(\\d{1,3}(?:[,. ]\\d{3})+|\\d+)";
const WORDED_COUNT = /* @__PURE__ */ lazyPattern(
  () =>
    `(?:^|\\(|: ?|total )${COUNT} ${anyOf(RECORD_WORDS)}\\b|` +
    `^\\W*(?:(?:total |number of )?${anyOf(RECORD_WORDS)}|${anyOf(TRAILER_WORDS)})[ :=]*${COUNT}(?:$| )`,
);
const TRAILER = /* @__PURE__ */ lazyPattern(() => `^\\W*${anyOf(TRAILER_WORDS)}\\W*$|:$`);

/** The number of records that a line gives in words, as `3 rows` and `Record count:,3` do. `Items,5` may be a record. */
export function wordedCount(cells: Cells, { layout }: Table): number | undefined {
  const text = filledCells(cells).join(" ");
  const found = text.length < 200 ? WORDED_COUNT.exec(text) : null;
  const apart = found && (looksApart(cells, layout.body) || TRAILER.test(labelOf(cells)) || saysTotal(cells));
  return apart ? Number((found[1] ?? found[2]).replace(/\D/g, "")) : undefined;
}

/** The whole numbers on a line, also one that ends its label, as in `T000123`. */
function wholeNumbers(cells: Cells): number[] {
  const glued = filledCount(cells) === 1 ? [/^\D+(\d+)$/.exec(labelOf(cells))?.[1] ?? ""] : [];
  return [...afterLabel(cells), ...glued].filter((cell) => /^\s*\d+\s*$/.test(cell)).map(Number);
}

/** The count on a last line that is a trailer: it has a label that is unlike its column, and counts the records. */
export function trailerCount(cells: Cells, above: Above, table: Table): number | undefined {
  const counts = wholeNumbers(cells);
  if (!afterLabel(cells).every(isFigure) || above.near.length < 2) return undefined;
  const narrow = cells.length < table.layout.headers.length;
  if (isFigure(labelOf(cells)) || !(isUnlike(cells, above.near) || (narrow && !isOneMore(cells, above.near))))
    return undefined;
  const apart = gapsIn(cells, table.layout.body).length > 0;
  const isOneOfThem = (column: number): boolean =>
    above.near.every((record) => /^\s*\d*\s*$/.test(record[column] ?? "")) &&
    above.near.some((record) => Number(record[column]) >= counts[0]);
  if (!table.totals && isOneWholeNumber(cells, table.layout.body) && isOneOfThem(numberColumns(cells)[0]))
    return undefined;
  const records = above.all?.().length;
  // Some trailers count the header and themselves too. They state no number of records, and must look the part.
  const agrees = (count: number): boolean =>
    records === undefined
      ? count > above.count / 2 && count < above.count * 2
      : count === records || (apart && count > records && count <= records + 2);
  return (
    counts.find(agrees) ?? (table.totals && counts.length === 1 && filledCount(cells) <= 2 ? counts[0] : undefined)
  );
}
