import type { Layout, RecordShape } from "../source/source.js";
import { describeBody } from "./body.js";
import { filledCells, filledCount, isFilled, isTyped, isWord } from "./cells.js";
import { type Guess, guessHeader, type HeadRow, usualWidth } from "./guess-header.js";

export interface HeaderOptions {
  headerLine?: number;
  header?: boolean;
  scoreHeader?(cells: string[]): number;
}

export interface FoundHeader extends Guess {
  /** How many of the Table's columns it names. */
  matches: number;
}

/** So many lines like its records, right above a header, are no titles. */
const RECORDS_ABOVE = 3;

const placeName = (column: number): string => `column${column + 1}`;

/**
 * Whether `first` heads records that run right down to `second`, as where two exports were joined and the later one fits
 * the Table better. To take `second` for the header would skip them all as titles.
 */
function headsRecordsAbove(head: readonly HeadRow[], first: HeadRow, second: HeadRow): boolean {
  const between = head.filter(({ line }) => line > first.line && line < second.line);
  const isWhole = ({ cells }: HeadRow): boolean => cells.length === first.cells.length && filledCount(cells) > 1;
  return between.length > 1 && first.cells.every(isWord) && between.every(isWhole);
}

/** Whether the lines just above a header are records of its table, as where a file was sorted with its header. */
export function hasRecordsAbove(head: readonly HeadRow[], header: HeadRow, { columns }: RecordShape): boolean {
  const above = head.filter(({ line }) => line < header.line).slice(-RECORDS_ABOVE);
  if (above.length < RECORDS_ABOVE || above.some(({ cells }) => cells.length !== header.cells.length)) return false;
  const shapes = describeBody(
    above.map(({ cells }) => cells),
    columns.length,
  ).columns;
  const alike = columns.every(({ kind, filled }, i) => !filled || (shapes[i].filled && shapes[i].kind === kind));
  const filled = shapes.filter((shape) => shape.filled);
  // A word and a value, line after line, is how a preamble looks too.
  const pairs = filled.length < 3 && filled[0]?.kind === "text";
  return alike && !pairs && filled.some(({ kind }) => isTyped(kind));
}

/** Finds the header among the first records: the line that names the Table's columns or, with no Table, that reads as one. */
export function findHeader(head: readonly HeadRow[], options: HeaderOptions): FoundHeader {
  const { headerLine, header, scoreHeader } = options;
  const rows = head.filter(({ cells }) => cells.some(isFilled));
  const score = (row: HeadRow | undefined): number => (row && scoreHeader?.(uniqueHeaders(row.cells))) ?? 0;
  if (header === false || rows.length === 0) return { row: rows[0], headerless: true, certain: true, matches: 0 };
  if (headerLine !== undefined) {
    const row = rows.find(({ line }) => line === headerLine);
    return { row, headerless: false, certain: true, matches: score(row) };
  }

  // A blank cell is named for its place, which is no evidence that the row is a header.
  const named = (row: HeadRow): number => scoreHeader?.(filledCells(row.cells)) ?? 0;
  const scores = rows.map(named);
  const best = Math.max(...scores);
  if (best > 0) {
    const row = rows[scores.indexOf(best)];
    const earlier = rows.find((it, i) => scores[i] >= Math.max(2, best / 2) && headsRecordsAbove(head, it, row));
    return { row: earlier ?? row, headerless: false, certain: true, matches: best };
  }

  const guessed = guessHeader(head);
  const byPlace = scoreHeader?.(guessed.row?.cells.map((_, column) => placeName(column)) ?? []) ?? 0;
  if (byPlace > 0 && !guessed.certain) return { ...guessed, headerless: true, matches: byPlace };
  return {
    ...guessed,
    headerless: guessed.headerless && header !== true && !scoreHeader,
    doubtful: guessed.doubtful && header !== true,
    matches: 0,
  };
}

/** Names each column once: a blank header for its place, and a repeated one with a number. */
export function uniqueHeaders(cells: readonly string[]): string[] {
  const names = cells.map((cell) => cell.trim());
  const given = new Set(names);
  const uses = new Map<string, number>();
  return names.map((name, column) => {
    const base = name || placeName(column);
    let use = (uses.get(base) ?? 0) + 1;
    if (use === 1 && (name || !given.has(base))) {
      uses.set(base, 1);
      return base;
    }
    use = Math.max(use, 2);
    while (given.has(`${base}_${use}`)) use++;
    uses.set(base, use);
    return `${base}_${use}`;
  });
}

/** The part of a Layout that the header and the records below it settle. */
export function describeTable(
  head: readonly HeadRow[],
  { row, headerless, doubtful }: FoundHeader,
): Pick<Layout, "headers" | "headerCells" | "headerless" | "headerInDoubt" | "body"> {
  const top = row?.line ?? 0;
  const below = head.filter(({ line, cells }) => (headerless ? line >= top : line > top) && cells.some(isFilled));
  const cells = headerless ? Array<string>(usualWidth(below)).fill("") : [...(row?.cells ?? [])];
  // A delimiter at the end of each line makes no column.
  const unused = (column: number): boolean =>
    !isFilled(cells[column]) && !below.some((it) => isFilled(it.cells[column]));
  const given = cells.length;
  while (!headerless && cells.length > 1 && unused(cells.length - 1)) cells.pop();

  const headers = uniqueHeaders(cells);
  const body = describeBody(
    below.map((it) => it.cells),
    headers.length,
  );
  body.spare = Math.max(body.spare, given - cells.length);
  if (headerless) return { headers, headerless, body };
  const above = head.filter(({ line }) => line < top).map((it) => filledCells(it.cells));
  const titles = above.filter(({ length }) => length > 0 && length < headers.length);
  if (titles.length > 0) body.titles = titles;
  const renamed = headers.some((name, column) => name !== cells[column].trim());
  return {
    headers,
    ...(renamed && { headerCells: cells.map((cell) => cell.trim()) }),
    ...(doubtful && { headerInDoubt: true }),
    body,
  };
}
