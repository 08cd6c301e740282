import { type CellKind, kindOfCell } from "../../cell/kind.js";
import {
  commonKind,
  filledCount,
  hasColumnWord,
  isFilled,
  isLabelled,
  isProse,
  isTyped,
  isValue,
  isValueKind,
  startsAsComment,
  usualWidth,
} from "../cells.js";
import type { TextRow } from "../lines.js";
import { echoes } from "./rows.js";

export interface HeaderGuess {
  /** The header or, in a file with none, the first record. Undefined where no row has a cell. */
  row: TextRow | undefined;
  headerless: boolean;
  /**
   * What decided: an option, the Table's names, the types below the line, its own values, words that head columns, or
   * nothing but its place.
   */
  rule: "given" | "table" | "types" | "values" | "words" | "place";
}

const SAMPLE = 30;
const LONGEST_PREAMBLE = 60;

/** A row of the head that is not blank, and what it is like beside the rows below it. */
class Row implements TextRow {
  readonly line: number;
  readonly cells: string[];
  readonly filled: number;
  below: Row[] = [];
  private known: { kinds?: CellKind[]; fit?: { names: number; fits: number[] } } = {};

  constructor(
    { line, cells }: TextRow,
    readonly afterBlank: boolean,
  ) {
    this.line = line;
    this.cells = cells;
    this.filled = filledCount(cells);
  }

  get kinds(): CellKind[] {
    this.known.kinds ??= this.cells.map(kindOfCell);
    return this.known.kinds;
  }

  /** Its cells above typed columns: how many name their column, and which ones fit in it. */
  get fit(): { names: number; fits: number[] } {
    if (this.known.fit) return this.known.fit;
    const fit = { names: 0, fits: [] as number[] };
    for (const [column, kind] of this.kinds.entries()) {
      const common = kind === "empty" ? kind : commonKind(this.below.map((row) => row.kinds[column]));
      if (kind === common && isTyped(common)) fit.fits.push(column);
      else if (isTyped(common)) fit.names++;
    }
    this.known.fit = fit;
    return fit;
  }

  get namesItsColumns(): boolean {
    return this.fit.names > 0 && this.fit.fits.length === 0;
  }

  get isAllWords(): boolean {
    return !this.cells.some(isValue) && !isLabelled(this.cells);
  }

  get headerWords(): number {
    return this.cells.filter(hasColumnWord).length;
  }
}

/** How many cells a record of the table has, and how many of them are usually filled. */
interface Measure {
  width: number;
  usual: number;
}

function isTitle(row: Row, index: number, { width, usual }: Measure): boolean {
  const [next, afterNext] = row.below;
  if (!next) return false;
  if (row.cells.length < usual || row.filled * 2 < usual || (row.filled === 1 && usual > 1)) return true;
  if (width === 1 && index < 3 && next.afterBlank && !afterNext?.afterBlank && next.namesItsColumns) return true;
  if (!startsAsComment(row.cells)) return false;
  if (row.filled > width || (row.cells.length !== width && isProse(row.cells)) || startsAsComment(next.cells))
    return true;
  // "# name,city" is the header, unless it is a sentence or another header follows.
  return (
    next.fit.fits.length === 0 && (isProse(row.cells) || next.namesItsColumns || next.headerWords > row.headerWords)
  );
}

/**
 * Whether a later row is the header, and all from the first full row down to it a preamble. That skips lines, so a bad
 * record under a good header must never pass.
 */
function supersedes(row: Row, above: readonly Row[]): boolean {
  const [top] = above;
  if (!row.isAllWords || echoes(row.cells, top.cells)) return false;
  const records = above.filter((it) => it.filled >= row.filled && !isLabelled(it.cells) && it.fit.fits.length > 0);
  if (records.length > (row.afterBlank ? 1 : 0)) return false;
  if (!top.isAllWords) return row.namesItsColumns || (row.headerWords > 0 && row.filled >= top.filled);
  const setOff = row.afterBlank && above.length < 4 && top.headerWords === 0;
  if (row.headerWords > top.headerWords) {
    // One such word proves little, since a record may well be about a "Product Co".
    const plain = row.headerWords > top.headerWords + 1 || row.headerWords * 2 >= row.filled || row.filled > top.filled;
    const apart = row.afterBlank || above.length > 1;
    return row.filled >= top.filled && (row.namesItsColumns ? plain || apart : plain && setOff);
  }
  if (!row.namesItsColumns || row.headerWords < top.headerWords) return false;
  const titlesGoOn = above.length > 1 && above.every((it) => it.isAllWords);
  return row.filled > top.filled + (titlesGoOn || row.afterBlank ? 0 : 1) || top.cells.length < row.filled;
}

/** Years, or rising sizes beside a name, head columns although they are numbers. */
function numbersAreNames(row: Row): boolean {
  const { fits } = row.fit;
  const isYear = (cell = ""): boolean => /^(?:19|20)\d\d$/.test(cell.trim());
  const overYears = (column: number): boolean =>
    row.below.filter((it) => isYear(it.cells[column])).length * 2 >= row.below.length;
  if (fits.every((column) => isYear(row.cells[column]) && !overYears(column))) return true;
  const steps = ({ cells }: Row): number[] =>
    fits.slice(1).map((column, i) => Number(cells[column]) - Number(cells[fits[i]]));
  const counts = (it: Row): boolean => steps(it).every((step) => step === 1);
  if (fits.length > 3 && Number(row.cells[fits[0]]) <= 1 && counts(row) && !row.below.some(counts)) return true;
  const alone = row.headerWords > 0 && row.below.every((it) => it.headerWords === 0);
  return (
    alone &&
    fits.length > 1 &&
    fits.every((column) => /^\d+$/.test(row.cells[column])) &&
    steps(row).every((step) => step > 0)
  );
}

/** With no typed column to go by, the first row is a header unless it holds values, or its words come again below it. */
function isDataAmongText(row: Row): boolean {
  const values = row.kinds.filter(isValueKind).length;
  if (values * 2 > row.filled || (values > 0 && row.below.length === 0)) return true;
  const others = row.below.filter((it) => it.cells.join() !== row.cells.join());
  return (
    row.headerWords === 0 &&
    row.cells.every((cell, column) => isFilled(cell) && others.some((it) => it.cells[column] === cell))
  );
}

/** A thin row of words just above the data is a header with blanks, or one whose records have slipped. Else it is a title. */
function isThinHeader(row: Row, { width }: Measure): boolean {
  if (row.below[0].afterBlank) return false;
  if (row.filled === width - 1 && row.cells.length === row.filled && row.isAllWords && !isProse(row.cells)) return true;
  if (!row.namesItsColumns) return false;
  if (row.cells.length === width) return row.filled > 1 || !isFilled(row.cells[0]);
  return row.filled > 1 && (row.headerWords > 0 || row.below.some((it) => it.cells.length === row.cells.length));
}

/** Finds the header with no Table to go by. The head must have a row that is not blank. */
export function guessHeader(head: readonly TextRow[]): HeaderGuess {
  const all = head.map((row, i) => new Row(row, i > 0 && !head[i - 1].cells.some(isFilled)));
  const rows = all.filter((row) => row.filled > 0);
  for (const [i, row] of rows.entries()) row.below = rows.slice(i + 1, i + 1 + SAMPLE);
  const width = usualWidth(rows);
  const fills = rows.filter((row) => row.cells.length === width).map((row) => row.filled);
  const measure = { width, usual: fills.sort((a, b) => a - b)[Math.floor(fills.length * 0.7)] };

  const first = rows.findIndex((row, index) => !isTitle(row, index, measure));
  const isCandidate = (row: Row, index: number): boolean =>
    index > first && index < first + LONGEST_PREAMBLE && row.below.length > 0 && row.filled >= measure.usual;
  let at = Math.max(
    first,
    rows.findIndex((row, index) => isCandidate(row, index) && supersedes(row, rows.slice(first, index))),
  );

  const row = rows[at];
  const { names, fits } = row.fit;
  if (names + fits.length === 0) {
    const headerless = isDataAmongText(row);
    return { row, headerless, rule: headerless ? "values" : row.headerWords > 0 ? "words" : "place" };
  }
  const hasFraction = row.cells.some((cell) => /^-?\d+[.,]\d+$/.test(cell));
  if (names > fits.length || numbersAreNames(row) || (names === fits.length && !hasFraction)) {
    return { row, headerless: false, rule: "types" };
  }
  if (at > 0 && isThinHeader(rows[at - 1], measure)) return { row: rows[at - 1], headerless: false, rule: "types" };
  // Thin rows above that hold values are records too.
  while (at > 0 && rows[at - 1].cells.length === width && rows[at - 1].fit.fits.length > 0) at--;
  return { row: rows[at], headerless: true, rule: "values" };
}
