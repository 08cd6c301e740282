// The lines between a table's titles and its body, read as one block: groups, names, units and descriptions.

import { type Cells, filledCells, isFilled, isGap, isLone, isValue, isValueKind, loosely } from "../../fate/cells.js";
import { gapsIn } from "../../fate/fit.js";
import { isNames } from "../../fate/repeats.js";
import type { RecordShape, Want } from "../../source/source.js";
import { uniqueHeaders } from "./names.js";
import { areOneHeader, echoes, isNameRow, isYear, joinRows, mayName, unnamed } from "./rows.js";

/** How many rows the names, or the units and descriptions below them, may have. */
export const MOST_ROWS = 8;
const SAMPLE = 30;

export interface NamesRequest extends Pick<Want, "scoreHeader" | "headerRows"> {
  /** The header starts on the line that was found, and no higher. */
  fixedTop: boolean;
}

/** The indexes of the lines from one on, up or down, that pass a test. Gaps are passed over. */
export function linesFrom(
  lines: readonly Cells[],
  from: number,
  step: 1 | -1,
  test: (cells: Cells) => boolean,
): number[] {
  const found: number[] = [];
  for (let at = from; lines[at] && found.length < MOST_ROWS; at += step) {
    if (isGap(lines[at])) continue;
    if (!test(lines[at])) break;
    found.push(at);
  }
  return found;
}

/** The indexes of the rows whose names are joined, around the one at `at`: those that the Table names, or that name best. */
export function nameRows(lines: readonly Cells[], at: number, request: NamesRequest): number[] {
  const { scoreHeader, headerRows: pinned, fixedTop } = request;
  const mayJoin = (cells: Cells): boolean => (pinned && scoreHeader ? true : isNameRow(cells));
  const above = fixedTop ? [] : linesFrom(lines, at - 1, -1, mayJoin).reverse();
  const block = [...above, at, ...linesFrom(lines, at + 1, 1, mayJoin)];
  const spans = block
    .slice(0, above.length + 1)
    .flatMap((_, from) => block.slice(above.length).map((_, more) => block.slice(from, above.length + 1 + more)))
    .filter(({ length }) => length > 1 && length <= (pinned ?? MOST_ROWS));
  const width = Math.max(...block.map((row) => lines[row].length));

  // A row below the names could be a first record, unless it stands above values.
  const namesValues = (row: number): boolean =>
    lines
      .slice(row + 1, row + 1 + SAMPLE)
      .some((cells) => cells.some((cell, i) => (i === 0 || isFilled(lines[row][i])) && isValue(cell)));
  const guessed = (span: number[]): number => {
    const [top, last] = [lines[span[0]], span[span.length - 1]];
    const rows = span.map((row) => lines[row]);
    const groups = span.length > 1 && areOneHeader(top, joinRows(rows.slice(1)));
    if (pinned) return span.length * width + Number(groups) - Number(span[0] < at && !groups) / 2;
    // A title names no group, and a row that starts with a name of its own is a record.
    const isTitle = span[0] < at && isLone(top) && isFilled(top[0]);
    const [upper, lowest] = [joinRows(rows.slice(0, -1)), lines[last]];
    const startsAnew = isFilled(upper[0]) && isFilled(lowest[0]) && upper[0] !== lowest[0].trim();
    if (isTitle || (last > at && (startsAnew || !namesValues(last) || !areOneHeader(upper, lowest))))
      return Number.NEGATIVE_INFINITY;
    // The first column often has no name, which is no reason to take a title for one.
    const stub = Number(span.some((row) => row >= at && isFilled(lines[row][0]))) / 2;
    return stub - unnamed(joinRows(rows).slice(1), width) - span.length / 10 + Number(groups && !isFilled(top[0])) / 5;
  };
  const matches = (span: number[]): number =>
    scoreHeader?.(uniqueHeaders(joinRows(span.map((row) => lines[row])))) ?? 0;
  // Rows are joined for a Table only where that names more of its columns than any of them does alone.
  const named = (span: number[]): number =>
    span.length > 1 && span.some((row) => matches([row]) >= matches(span)) ? -1 : matches(span) - span.length / 100;
  const score = scoreHeader ? named : guessed;
  const scores = [[at], ...spans].map((span) => ({ span, score: spans.length > 0 ? score(span) : 0 }));
  return scores.reduce((best, it) => (it.score > best.score ? it : best)).span;
}

/**
 * Whether a line between the names and the body, whose `first` record is given, describes the columns. It is `sure` where it could not be a record with
 * words such as "unknown" for its values.
 */
export function describes(cells: Cells, names: Cells, first: Cells, body: RecordShape): "sure" | "likely" | undefined {
  const overYears = cells.some((cell, column) => isYear(cell) && isYear(first[column]));
  const typed = filledCells(cells.filter((_, column) => isValueKind(body.columns[column]?.kind ?? "text")));
  const unnamedRow = !isFilled(cells[0]) && gapsIn(cells, body).includes(0);
  if (typed.length === 0) return unnamedRow && gapsIn(cells, body).length > 1 ? "likely" : undefined;
  const years = new Set(typed.filter(isYear)).size;
  if (years > 0) return (unnamedRow || years > 2) && !overYears ? "sure" : undefined;
  const inBrackets = filledCells(cells).every((cell) => /^[[({].*[\])}]$/s.test(cell)) && cells[0] !== typed[0];
  const inThousands = typed.length > 1 && typed.filter(isValue).length > 1;
  if (echoes(cells, names) || inBrackets || inThousands) return "sure";
  const distinct = new Set(typed.map((cell) => loosely(cell))).size;
  return !isFilled(cells[0]) || distinct > 1 ? "likely" : undefined;
}

/** The lines below the names that hold no record's values, up to the first that does. A table of text has none such. */
export function linesBeforeValues(lines: readonly Cells[], from: number): number[] {
  const found = linesFrom(lines, from, 1, (cells) => cells.every(mayName));
  const [next] = linesFrom(lines, (found.at(-1) ?? from - 1) + 1, 1, () => true);
  // Two such lines in turn, and then a gap and more names, are a table of text above another table.
  const isRecord = (at: number): boolean => found.includes(at) && isFilled(lines[at][0]) && isNames(lines[at]);
  const endsTable = (at: number, i: number): boolean => isRecord(at - 1) && isRecord(at) && found[i + 1] > at + 1;
  return next !== undefined && !lines[next].every(mayName) && !found.some(endsTable) ? found : [];
}
