import { filledCells, isBlank, isValue, startsAsComment } from "../../fate/cells.js";
import type { TextRow } from "../../fate/lines.js";
import { guessHeader, type HeaderGuess } from "./guess.js";
import { placeName } from "./names.js";
import { isNameRow, joinRows } from "./rows.js";

export interface HeaderOptions {
  headerLine?: number;
  header?: boolean;
  headerRows?: number;
  scoreHeader?(cells: string[]): number;
}

export interface FoundHeader extends HeaderGuess {
  /** How many of the Table's columns it names. */
  matches: number;
}

/** Finds the header among the first records: the line that names the Table's columns or, with no Table, that reads as one. */
export function findHeader(head: readonly TextRow[], options: HeaderOptions): FoundHeader {
  const { headerLine, header, headerRows = 1, scoreHeader } = options;
  const rows = head.filter(({ cells }) => !isBlank(cells));
  // A blank cell is named for its place, which is no evidence that the row is a header.
  const named = (row: TextRow | undefined): number => (row && scoreHeader?.(filledCells(row.cells))) ?? 0;
  if (header === false || rows.length === 0) return { row: rows[0], headerless: true, rule: "given", matches: 0 };
  if (headerLine !== undefined) {
    const row = rows.find(({ line }) => line === headerLine);
    return { row, headerless: false, rule: "given", matches: named(row) };
  }

  // A Table that pins several rows may name none of them alone.
  const joined = (at: number, length: number): number =>
    scoreHeader?.(joinRows(rows.slice(at, at + length).map(({ cells }) => cells))) ?? 0;
  const lengths = Array.from({ length: Math.max(0, headerRows - 1) }, (_, i) => i + 2);
  const scores = rows.map((row, at) =>
    Math.max(named(row), ...(isNameRow(row.cells) ? lengths.map((length) => joined(at, length) - length / 100) : [])),
  );
  const best = Math.max(...scores);
  if (best > 0) return { row: rows[scores.indexOf(best)], headerless: false, rule: "table", matches: Math.ceil(best) };

  const guessed = guessHeader(head);
  const byPlace = scoreHeader?.(guessed.row?.cells.map((_, column) => placeName(column)) ?? []) ?? 0;
  // A header of years could as well be a record, and one after # a comment. There a Table that goes by places decides.
  const below = rows.slice(rows.indexOf(guessed.row as TextRow));
  const first = below.find(({ cells }) => cells.some(isValue));
  const row =
    guessed.rule !== "types"
      ? guessed.row
      : first && (isNameRow(first.cells) || startsAsComment(below[0].cells)) && first;
  if (byPlace > 0 && row) return { row, headerless: true, rule: "table", matches: byPlace };
  if (header) return { ...guessed, headerless: false, rule: "given", matches: 0 };
  return { ...guessed, headerless: guessed.headerless && !scoreHeader, matches: 0 };
}

/** Whether the types below it, the Table or an option show that a line is the header. */
export const isCertain = ({ rule, headerless }: FoundHeader): boolean =>
  rule === "given" || rule === "types" || (rule === "table" && !headerless);
