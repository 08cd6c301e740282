import { type CellKind, kindOfCell } from "../cell/kind.js";
import { anyOf, COLUMN_WORDS, lazyPattern } from "./words.js";

export type Cells = readonly string[];

export const isFilled = (cell: string | undefined): boolean => !!cell && cell.trim() !== "";
export const isBlank = (cells: Cells): boolean => !cells.some(isFilled);
export const filledCount = (cells: Cells): number => cells.reduce((count, cell) => count + Number(isFilled(cell)), 0);
export const filledCells = (cells: Cells): string[] => cells.filter(isFilled).map((cell) => cell.trim());
/** Whether a line has one cell and no more, as a title or a heading does. */
export const isLone = (cells: Cells): boolean => filledCount(cells) === 1;
/** The number of cells up to the last that is filled. */
export const extentOf = (cells: Cells): number => cells.findLastIndex(isFilled) + 1;
/** The first cell that is filled. */
export const labelOf = (cells: Cells): string => cells.find(isFilled)?.trim() ?? "";

export const isTyped = (kind: CellKind): boolean => kind !== "text" && kind !== "empty";
export const isWord = (cell: string): boolean => kindOfCell(cell) === "text";
export const isNumber = (cell: string): boolean => kindOfCell(cell) === "number";
/** A column may well be called `Y` or `No`, so a boolean is no value here. */
export const isValueKind = (kind: CellKind): boolean => isTyped(kind) && kind !== "boolean";
export const isValue = (cell: string): boolean => isValueKind(kindOfCell(cell));

/** A cell without its spaces, quotes and letter case. */
export const loosely = (cell = ""): string =>
  (cell.includes('"') ? cell.trim().replaceAll('"', "") : cell.trim()).toLowerCase();

/** Whether a line is a label and its value, as `Account:,4410` is. */
export function isLabelled(cells: Cells): boolean {
  const isLabel = (cell: string): boolean => /[:：]$/.test(cell.trim());
  return isLabel(labelOf(cells)) && !filledCells(cells).every(isLabel);
}

export const startsAsComment = (cells: Cells): boolean => /^(?:#|\/\/)/.test(cells[0] ?? "");

/** Whether a line is a sentence that its commas have split: a space follows each of them. */
export const isProse = (cells: Cells): boolean => cells.slice(1).every((cell) => cell === "" || cell[0] === " ");

const COLUMN_WORD = /* @__PURE__ */ lazyPattern(() => `(?:^|[^a-z])${anyOf(COLUMN_WORDS)}(?:$|[^a-z])`);

/** Whether a cell has one of the words that head columns everywhere. They only break ties, where types cannot. */
export const hasColumnWord = (cell: string): boolean => cell.length < 40 && COLUMN_WORD.test(cell);

/** The kind that most of a column's values share. */
export function commonKind(kinds: readonly (CellKind | undefined)[]): CellKind {
  const counts = new Map<CellKind, number>();
  for (const kind of kinds) if (kind && kind !== "empty") counts.set(kind, (counts.get(kind) ?? 0) + 1);
  const total = [...counts.values()].reduce((sum, count) => sum + count, 0);
  if (total === 0) return "empty";
  return [...counts].find(([kind, count]) => kind !== "text" && count * 2 >= total)?.[0] ?? "text";
}

/** So many of a column's values, spread evenly, show its kind. */
const KIND_SAMPLE = 40;

export function kindOfColumn(rows: readonly Cells[], column: number): CellKind {
  const values = rows.map((cells) => cells[column]).filter(isFilled);
  const step = Math.ceil(values.length / KIND_SAMPLE) | 1;
  return commonKind(values.filter((_, i) => i % step === 0).map(kindOfCell));
}

/** Three dashes or stars are also how people write "no value" and "hidden", so a rule has more. */
const RULE = /^\s*:?[-=*_][-=*_+]{3,}:?\s*$/;

/** Whether a cell is a stretch of a ruled line, such as `-----` or `*****`. */
export const isRule = (cell: string): boolean => RULE.test(cell);

/** Whether a line only rules off one part of a table from another. */
export const isRuledLine = (cells: Cells): boolean =>
  cells.some(isRule) && cells.every((cell) => /^[-=*_+:\s]*$/.test(cell));

/** Whether a line sets the lines around it apart. */
export const isGap = (cells: Cells | undefined): boolean => !!cells && (isBlank(cells) || isRuledLine(cells));

/** The cell count that covers the most cells, so that titles and continuation lines weigh little. */
export function usualWidth(rows: readonly { cells: Cells }[]): number {
  const weights = new Map<number, number>();
  for (const { cells } of rows) weights.set(cells.length, (weights.get(cells.length) ?? 0) + Math.min(cells.length, 8));
  return [...weights].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}
