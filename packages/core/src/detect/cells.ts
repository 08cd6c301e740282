import { type CellKind, kindOfCell } from "../cell/kind.js";

export const isFilled = (cell: string | undefined): boolean => !!cell && cell.trim() !== "";
export const filledCount = (cells: readonly string[]): number => cells.filter(isFilled).length;
export const filledCells = (cells: readonly string[]): string[] => cells.filter(isFilled).map((cell) => cell.trim());
export const isTyped = (kind: CellKind): boolean => kind !== "text" && kind !== "empty";
export const isWord = (cell: string): boolean => kindOfCell(cell) === "text";

/** The kind that most of a column's values share. */
export function commonKind(kinds: readonly (CellKind | undefined)[]): CellKind {
  const counts = new Map<CellKind, number>();
  for (const kind of kinds) if (kind && kind !== "empty") counts.set(kind, (counts.get(kind) ?? 0) + 1);
  const total = [...counts.values()].reduce((sum, count) => sum + count, 0);
  if (total === 0) return "empty";
  return [...counts].find(([kind, count]) => kind !== "text" && count * 2 >= total)?.[0] ?? "text";
}

/** Three dashes or stars are also how people write "no value" and "hidden", so a rule has more. */
const RULE = /^\s*:?[-=*_][-=*_+]{3,}:?\s*$/;

/** Whether a cell is a stretch of a ruled line, such as `-----` or `*****`. */
export const isRule = (cell: string): boolean => RULE.test(cell);

/** Whether a line only rules off one part of a table from another. */
export const isRuledLine = (cells: readonly string[]): boolean =>
  cells.some(isRule) && cells.every((cell) => /^[-=*_+:\s]*$/.test(cell));
