import { kindOfCell } from "../cell/kind.js";
import type { RecordShape } from "../source/source.js";
import { type Cells, filledCount, isFilled, isTyped } from "./cells.js";

/** The columns that every record of the head fills, and this line does not. */
export function gapsIn(cells: Cells, { columns }: RecordShape): number[] {
  return [...columns.keys()].filter((column) => columns[column].filled && !isFilled(cells[column]));
}

/** Of a line's cells in typed columns, how many are of the column's kind, and how many of another. */
export function fitOf(cells: Cells, { columns }: RecordShape): { fits: number; misfits: number } {
  const fit = { fits: 0, misfits: 0 };
  for (const [column, cell] of cells.entries()) {
    const wanted = columns[column]?.kind ?? "text";
    const kind = isTyped(wanted) ? kindOfCell(cell) : "empty";
    if (kind !== "empty") fit[kind === wanted ? "fits" : "misfits"]++;
  }
  return fit;
}

/** Whether a line has none of the typed values that records have, and little else. */
export function lacksData(cells: Cells, body: RecordShape): boolean {
  const typed = body.columns.some(({ kind }) => isTyped(kind));
  const filledOnly = cells.map((cell, column) => (body.columns[column]?.filled ? cell : ""));
  const thin = filledCount(cells) <= Math.max(1, body.columns.length / 2) && gapsIn(cells, body).length > 0;
  return typed && thin && fitOf(filledOnly, body).fits === 0;
}

const TRAITS: ((cell: string) => boolean)[] = [
  (cell) => isTyped(kindOfCell(cell)),
  (cell) => /\d/.test(cell),
  (cell) => cell !== cell.toUpperCase(),
];

const valuesIn = (records: readonly Cells[], column: number): string[] =>
  records.map((cells) => cells[column]?.trim() ?? "").filter(isFilled);

/**
 * Whether a line's first cell is unlike those in its column: they are all typed, all have a digit, all have a small
 * letter or are all the same, and it is not. It is unlike an empty column too.
 */
export function isUnlike(cells: Cells, records: readonly Cells[]): boolean {
  const column = cells.findIndex(isFilled);
  const [label, values] = [cells[column].trim(), valuesIn(records, column)];
  const isSame = (cell: string): boolean => values.length < 3 || cell === values[0];
  return records.length > 0 && [...TRAITS, isSame].some((has) => !has(label) && values.every(has));
}

/** Whether a line's first cell is one more of its column's values: a code among codes, or a word that was there before. */
export function isOneMore(cells: Cells, records: readonly Cells[]): boolean {
  const column = cells.findIndex(isFilled);
  const formOf = (cell: string): string => cell.replace(/\d+/g, "0");
  const form = formOf(cells[column].trim());
  return valuesIn(records, column).some((value) => formOf(value) === form);
}
