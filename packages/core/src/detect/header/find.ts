import { filledCells, isBlank } from "../cells.js";
import type { TextRow } from "../lines.js";
import { guessHeader, type HeaderGuess } from "./guess.js";
import { placeName } from "./names.js";

export interface HeaderOptions {
  headerLine?: number;
  header?: boolean;
  scoreHeader?(cells: string[]): number;
}

export interface FoundHeader extends HeaderGuess {
  /** How many of the Table's columns it names. */
  matches: number;
}

/** Finds the header among the first records: the line that names the Table's columns or, with no Table, that reads as one. */
export function findHeader(head: readonly TextRow[], options: HeaderOptions): FoundHeader {
  const { headerLine, header, scoreHeader } = options;
  const rows = head.filter(({ cells }) => !isBlank(cells));
  // A blank cell is named for its place, which is no evidence that the row is a header.
  const named = (row: TextRow | undefined): number => (row && scoreHeader?.(filledCells(row.cells))) ?? 0;
  if (header === false || rows.length === 0) return { row: rows[0], headerless: true, rule: "given", matches: 0 };
  if (headerLine !== undefined) {
    const row = rows.find(({ line }) => line === headerLine);
    return { row, headerless: false, rule: "given", matches: named(row) };
  }

  const scores = rows.map(named);
  const best = Math.max(...scores);
  if (best > 0) return { row: rows[scores.indexOf(best)], headerless: false, rule: "table", matches: best };

  const guessed = guessHeader(head);
  const byPlace = scoreHeader?.(guessed.row?.cells.map((_, column) => placeName(column)) ?? []) ?? 0;
  if (byPlace > 0 && guessed.rule !== "types") return { ...guessed, headerless: true, rule: "table", matches: byPlace };
  if (header) return { ...guessed, headerless: false, rule: "given", matches: 0 };
  return { ...guessed, headerless: guessed.headerless && !scoreHeader, matches: 0 };
}

/** Whether the types below it, the Table or an option show that a line is the header. */
export const isCertain = ({ rule, headerless }: FoundHeader): boolean =>
  rule === "given" || rule === "types" || (rule === "table" && !headerless);
