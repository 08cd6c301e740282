import { type CellKind, kindOfCell } from "../cell/kind.js";
import { commonKind, describeBody, filledCount, isFilled, isTyped } from "./body.js";
import type { Layout } from "./source.js";

/** One record of a file's head, as text. */
export interface HeadRow {
  line: number;
  cells: string[];
}

export interface HeaderOptions {
  headerLine?: number;
  header?: boolean;
  scoreHeader?(cells: string[]): number;
}

export interface FoundHeader {
  /** The header or, in a file with none, the first record. Undefined where no row has a cell. */
  row: HeadRow | undefined;
  headerless: boolean;
  /** The types below it, the Table or an option show that this is the header. */
  certain: boolean;
  /** How many of the Table's columns it names. */
  matches: number;
}

interface Row extends HeadRow {
  filled: number;
  afterBlank: boolean;
  kinds?: CellKind[];
}

const SAMPLE = 30;
const LONGEST_PREAMBLE = 60;

function kindsOf(row: Row): CellKind[] {
  row.kinds ??= row.cells.map(kindOfCell);
  return row.kinds;
}

/** The cell count that covers the most cells, so that titles and continuation lines weigh little. */
export function usualWidth(rows: readonly HeadRow[]): number {
  const weights = new Map<number, number>();
  for (const { cells } of rows) weights.set(cells.length, (weights.get(cells.length) ?? 0) + Math.min(cells.length, 8));
  return [...weights].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}

/** Sorts a row's cells above typed columns into those that name their column and those that fit in it. */
function compare(row: Row, below: readonly Row[]): { names: number; fits: number[] } {
  const result = { names: 0, fits: [] as number[] };
  for (const [column, kind] of kindsOf(row).entries()) {
    const common = kind === "empty" ? kind : commonKind(below.map((it) => kindsOf(it)[column]));
    if (!isTyped(common)) continue;
    if (kind === common) result.fits.push(column);
    else result.names++;
  }
  return result;
}

/** Years, or 1, 2, 3 and so on, name columns although they are numbers. */
function numbersAreNames(row: Row, fits: number[], below: readonly Row[]): boolean {
  const isYear = (cell = ""): boolean => /^(?:19|20)\d\d$/.test(cell.trim());
  const overOtherNumbers = (column: number): boolean =>
    below.filter((it) => isYear(it.cells[column])).length * 2 < below.length;
  if (fits.every((column) => isYear(row.cells[column]) && overOtherNumbers(column))) return true;
  const counts = (cells: string[]): boolean =>
    fits.every((column, i) => Number(cells[column]) === Number(cells[fits[0]]) + i);
  return (
    fits.length > 3 && Number(row.cells[fits[0]]) <= 1 && counts(row.cells) && !below.some((it) => counts(it.cells))
  );
}

function guess(rows: readonly Row[]): Omit<FoundHeader, "matches"> {
  const width = usualWidth(rows);
  const fills = rows.filter((row) => row.cells.length === width).map((row) => row.filled);
  const usual = fills.sort((a, b) => a - b)[Math.floor(fills.length * 0.7)];
  const below = (index: number): Row[] => rows.slice(index + 1, index + 1 + SAMPLE);
  const look = (index: number): { names: number; fits: number[] } => compare(rows[index], below(index));
  const allNames = (index: number): boolean => {
    const { names, fits } = look(index);
    return names > 0 && fits.length === 0;
  };
  const isComment = (row: Row): boolean => /^(?:#|\/\/)/.test(row.cells[0]);
  const isTitle = (row: Row, index: number): boolean => {
    if (index === rows.length - 1) return false;
    if (row.cells.length < usual || row.filled * 2 < usual || (row.filled === 1 && usual > 1)) return true;
    if (width === 1 && index < 3 && rows[index + 1].afterBlank && !rows[index + 2]?.afterBlank && allNames(index + 1))
      return true;
    if (!isComment(row) || row.cells[0].trim() === "#") return false;
    return row.cells.length !== width || isComment(rows[index + 1]) || look(index + 1).fits.length === 0;
  };

  const first = rows.findIndex((row, index) => !isTitle(row, index));
  let at = first;
  // Lines of "name, value" can be as full as a header. A row of names further down wins if no data precedes it.
  for (
    let index = first + 1, data = 0;
    index < Math.min(rows.length - 1, first + LONGEST_PREAMBLE) && data < 2;
    index++
  ) {
    const [row, top] = [rows[index], rows[first]];
    if (row.filled < usual || row.cells.length < width - 1) continue;
    if (!allNames(index) || row.cells.join() === top.cells.join()) data += rows[index - 1].filled >= usual ? 1 : 0;
    else {
      const topIsHeader =
        top.cells.length >= row.cells.length &&
        top.filled + 1 >= row.filled &&
        kindsOf(top).every((kind) => !isTyped(kind));
      // Nor is a header followed by a thinner row of words, and then by another header.
      const titlesGoOn = rows
        .slice(first + 1, index)
        .some((it) => it.filled < top.filled && !kindsOf(it).some(isTyped));
      if (!topIsHeader || titlesGoOn || row.afterBlank) at = index;
      break;
    }
  }

  const row = rows[at];
  const { names, fits } = look(at);
  if (fits.length === 0 && names === 0) {
    const values = kindsOf(row).filter((kind) => kind === "number" || kind === "date" || kind === "address").length;
    return { row, headerless: values * 2 > row.filled || (values > 0 && rows.length === at + 1), certain: false };
  }
  if (
    names > fits.length ||
    numbersAreNames(row, fits, below(at)) ||
    (names === fits.length && !row.cells.some((cell) => /^-?\d+[.,]\d+$/.test(cell)))
  ) {
    return { row, headerless: false, certain: true };
  }
  // The row is data. A sparse row just above it is a header with blanks, or more data, or else a title.
  const above = rows[at - 1];
  if (
    above?.cells.length === width &&
    !row.afterBlank &&
    allNames(at - 1) &&
    (above.filled > 1 || !isFilled(above.cells[0]))
  ) {
    return { row: above, headerless: false, certain: true };
  }
  while (at > 0 && rows[at - 1].cells.length === width && look(at - 1).fits.length > 0) at--;
  return { row: rows[at], headerless: true, certain: false };
}

const placeName = (column: number): string => `column${column + 1}`;

/** Finds the header among the first records: the line that names the Table's columns or, with no Table, that reads as one. */
export function findHeader(head: readonly HeadRow[], options: HeaderOptions): FoundHeader {
  const { headerLine, header, scoreHeader } = options;
  const rows = head
    .map(
      (row, i): Row => ({
        ...row,
        filled: filledCount(row.cells),
        afterBlank: i > 0 && !head[i - 1].cells.some(isFilled),
      }),
    )
    .filter((row) => row.filled > 0);
  const score = (row: HeadRow | undefined): number => (row && scoreHeader?.(uniqueHeaders(row.cells))) ?? 0;
  if (header === false || rows.length === 0) return { row: rows[0], headerless: true, certain: true, matches: 0 };
  if (headerLine !== undefined) {
    const row = rows.find(({ line }) => line === headerLine);
    return { row, headerless: false, certain: true, matches: score(row) };
  }

  // A blank cell is named for its place, which is no evidence that the row is a header.
  const named = (row: Row): number => scoreHeader?.(row.cells.filter(isFilled).map((cell) => cell.trim())) ?? 0;
  const scores = rows.map(named);
  const best = Math.max(...scores);
  if (best > 0) return { row: rows[scores.indexOf(best)], headerless: false, certain: true, matches: best };

  const guessed = guess(rows);
  const byPlace = scoreHeader?.(guessed.row?.cells.map((_, column) => placeName(column)) ?? []) ?? 0;
  if (byPlace > 0 && !guessed.certain) return { ...guessed, headerless: true, matches: byPlace };
  return { ...guessed, headerless: guessed.headerless && header !== true && !scoreHeader, matches: 0 };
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
  { row, headerless }: FoundHeader,
): Pick<Layout, "headers" | "headerCells" | "headerless" | "body"> {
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
  const renamed = headers.some((name, column) => name !== cells[column].trim());
  return renamed ? { headers, headerCells: cells.map((cell) => cell.trim()), body } : { headers, body };
}
