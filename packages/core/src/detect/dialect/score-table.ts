import { kindOfCell } from "../../cell/kind.js";
import { isTyped, isWord, usualWidth } from "../../fate/cells.js";
import type { TextRow } from "../../fate/lines.js";
import { type FoundHeader, isCertain } from "../header/find.js";
import { isPresent, type ScannedRow } from "./scan-head.js";

const SCORED_CELLS = 600;

/** A typed cell is good evidence for a syntax. Text with another delimiter or a stray quote in it is evidence against. */
function cellScore(cell: string): number {
  const kind = kindOfCell(cell);
  if (kind !== "text") return kind === "empty" ? 0.8 : 1;
  // biome-ignore lint/suspicious/noControlCharactersInRegex: some programs separate cells with control characters
  if (/[\t\x01\x1f]|^\s*"|"[,;|]|[,;|]"/.test(cell)) return 0.3;
  return /[,;|]\S|;$/.test(cell) ? 0.45 : 0.8;
}

/** Whether a line is left with a common delimiter between two words, so that it may be a record of another reading. */
export const looksDelimited = ({ cells }: TextRow): boolean =>
  cells.some((cell) => /\S[,;|\t]\S/.test(cell) && isWord(cell));

export function meanCellScore(rows: readonly TextRow[]): number {
  let [sum, count] = [0, 0];
  for (const { cells } of rows) {
    for (const cell of cells.slice(0, SCORED_CELLS / 4)) sum += cellScore(cell);
    count += Math.min(cells.length, SCORED_CELLS / 4);
    if (count >= SCORED_CELLS) break;
  }
  return count ? sum / count : 0;
}

/** A short record is better evidence than a long one. */
function widthScore({ cells }: TextRow, width: number): number {
  if (cells.length === width) return 1;
  if (cells.length < 2) return 0;
  return cells.length < width ? 0.5 : 0.2;
}

/** Any sentence splits at its spaces, and any time at its colons. A table needs types, quotes or many equal rows to show. */
function isConvincing(table: readonly ScannedRow[], header: FoundHeader, delimiter: string): boolean {
  const last = table.slice(-5).flatMap((row) => row.cells);
  const typed = last.filter((cell) => isTyped(kindOfCell(cell))).length;
  if (table[0].cells.length !== usualWidth(table)) return false;
  if ((typed > 0 && isCertain(header)) || last.some((cell) => cell.includes(delimiter))) return true;
  const { length: width } = table[0].cells;
  if (width < 3 || table.some(({ cells }) => cells.length !== width)) return false;
  return delimiter === " " && header.headerless ? typed * 2 > last.length : typed > 0 || table.length > 3;
}

/** A disclaimer below a blank line may have more lines than the table, and says nothing of its delimiter. */
function withoutClosingNotes(rows: ScannedRow[]): ScannedRow[] {
  const last = rows.findLastIndex(({ cells }) => cells.length !== 1);
  const setOff = last > 0 && last + 1 < rows.length && rows[last + 1].line > rows[last].endLine;
  return setOff ? rows.filter((row, i) => i <= last || looksDelimited(row)) : rows;
}

/** How regular and well-typed the table comes out, from 0 to 1. `rare` is a delimiter that also occurs in ordinary text. */
export function scoreTable(rows: ScannedRow[], header: FoundHeader, rare: string | undefined): number {
  const present = withoutClosingNotes(rows.filter(isPresent));
  const table = present.filter((row) => row.line >= (header.row?.line ?? 0));
  // In "# x y" the mark is no name.
  if (rare === " " && table[0]?.cells[0] === "#" && table[0].cells.length > usualWidth(table))
    table[0] = { ...table[0], cells: table[0].cells.slice(1) };
  const width = usualWidth(table.filter((row) => !row.broken));
  if (width < 2 || !header.row || header.row.cells.length < 2) return 0;

  const regular = table.reduce((sum, row) => sum + widthScore(row, width), 0) / table.length;
  const titles = present.slice(0, present.length - table.length);
  const unsplit = titles.filter((row) => row.cells.length < 2 && looksDelimited(row));
  if (unsplit.length > table.length) return 0;
  const coverage =
    titles.length > 0 && !isCertain(header) && header.rule !== "words"
      ? 0.5
      : 1 - (0.3 * titles.length) / present.length;
  const inText = table.filter(looksDelimited).length * 2 > table.length;
  if (rare && (regular < 0.85 || inText || !isConvincing(table, header, rare))) return 0;
  return regular * coverage * meanCellScore(table) * (isCertain(header) ? 1 : 0.95);
}
