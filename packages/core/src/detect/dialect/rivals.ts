// When one reading of a file's head may displace another, whatever their scores.

import { isBlank, isFilled, isProse, isValue, usualWidth } from "../../fate/cells.js";
import type { Syntax } from "../../scan/syntax.js";
import { type FoundHeader, isCertain } from "../header/find.js";
import { isPresent, type ScannedRow } from "./scan-head.js";

/** The head of a file as one syntax reads it. */
export interface Reading {
  syntax: Syntax;
  rows: ScannedRow[];
  header: FoundHeader;
  score: number;
}

/** The header and the lines below it. */
export const tableRows = ({ rows, header }: Reading): ScannedRow[] =>
  rows.filter((row) => isPresent(row) && row.line >= (header.row?.line ?? 0));

/** The rows that have the usual number of cells. */
export function regularRows(reading: Reading): ScannedRow[] {
  const rows = tableRows(reading).filter((row) => !row.broken);
  // Notes of one cell may outnumber the records.
  const width = usualWidth(rows[0]?.cells.length > 1 ? rows.filter(({ cells }) => cells.length > 1) : rows);
  return rows.filter(({ cells }) => cells.length === width);
}

/** Whether every line but one has some column, or the header all of its cells, between two of a character. */
function isEnclosedThroughout(reading: Reading, quote: string): boolean {
  const [first, ...rest] = regularRows(reading).map(({ cells }) => cells.map((cell) => cell.trim()));
  const encloses = (cell: string): boolean => cell.length > 1 && cell.startsWith(quote) && cell.endsWith(quote);
  if (!first) return false;
  if (first.length > 1 && first.every(encloses)) return true;
  return first.some((_, column) => {
    const values = rest.map((cells) => cells[column]).filter(isFilled);
    return values.length > 1 && values.filter(encloses).length >= values.length * 0.8;
  });
}

/**
 * Whether another quote or escape is right. It changes how every record is read, so one cell is no evidence for it, unless
 * it changes no other.
 */
export function quotingWins(other: Reading, usual: Reading): boolean {
  const [before, after] = [usual, other].map(
    (it) => new Map(regularRows(it).map(({ start, cells }) => [start, cells])),
  );
  const gain = after.size - before.size;
  if (other.syntax.quote !== usual.syntax.quote)
    return gain > 1 || (other.score >= usual.score * 0.8 && isEnclosedThroughout(usual, other.syntax.quote));
  const altered = [...before].some(([start, cells]) => after.get(start)?.some((cell, i) => cell !== cells[i]));
  return gain > 1 || (gain === 1 && !altered);
}

/**
 * Whether a delimiter only parts the items of a list, as in `7,Shirt,red|green|blue`. The reading so far splits every
 * line alike, in no number or sentence, and leaves that character in few of its columns.
 */
export function isListInCells(challenger: Reading, best: Reading): boolean {
  const rows = best.rows.filter(isPresent);
  const width = rows[0]?.cells.length ?? 0;
  if (rows.some(({ cells }) => cells.length !== width || isProse(cells))) return false;
  const holding = rows[0].cells.filter((_, i) =>
    rows.some(({ cells }) => cells[i].includes(challenger.syntax.delimiter)),
  );
  const splitsValue = (cell: string): boolean => cell.includes(best.syntax.delimiter) && isValue(cell);
  return holding.length * 2 < width && !challenger.rows.some(({ cells }) => cells.some(splitsValue));
}

/** Whether what is inside the quoted lines is a table, header and all, where the lines as they stand are none. */
export function isWrapped(inner: Reading, outer: Reading): boolean {
  const rows = regularRows(inner).filter(({ cells }) => !isBlank(cells));
  if (inner.score <= outer.score || rows.length < tableRows(inner).length * 0.8) return false;
  // `"1,234,567"` or `"Smith, Ada"` on each line is one column.
  if (outer.rows.some(({ cells }) => cells.length === 1 && isValue(cells[0]))) return false;
  return isCertain(inner.header) || !rows.every(({ cells }) => isProse(cells) || cells.length < 3);
}
