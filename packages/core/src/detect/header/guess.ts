// Finds the header with no Table to go by. Each line near the top is read as the header of the body below it, and the
// readings are scored against each other.
import { type CellKind, kindOfCell } from "../../cell/kind.js";
import {
  commonKind,
  filledCells,
  filledCount,
  hasColumnWord,
  isFilled,
  isLabelled,
  isProse,
  isTyped,
  isValueKind,
  loosely,
  startsAsComment,
} from "../../fate/cells.js";
import type { TextRow } from "../../fate/lines.js";
import { arePairs } from "../../fate/other-table.js";
import { echoes, isNameRow, isYear } from "./rows.js";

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
const LONGEST_HEADER = 12;
/** Names score up to 1 each for covering the columns, for standing above values, and for words that head columns. */
const NO_HEADER = 1.1;
/** What a reading loses for each line that it leaves above the header. One that could be a record must stay below. */
const COST = { title: 0.1, setOff: 0.35, names: 0.45, record: 3 };

/** A row of the head that is not blank. */
class Row {
  readonly cells: string[];
  readonly filled: number;
  private known: CellKind[] | undefined;

  constructor(
    readonly own: TextRow,
    readonly afterBlank: boolean,
  ) {
    this.cells = own.cells;
    this.filled = filledCount(own.cells);
  }

  get kinds(): CellKind[] {
    this.known ??= this.cells.map(kindOfCell);
    return this.known;
  }

  get hasValues(): boolean {
    return this.kinds.some(isValueKind);
  }

  /** It starts as a comment does, or with a label and a colon. */
  get isMarked(): boolean {
    return startsAsComment(this.cells) || isLabelled(this.cells);
  }
}

const usualOf = (counts: number[]): number => counts.sort((a, b) => a - b)[Math.floor(counts.length * 0.7)] ?? 0;

/** The records below a line: from the first that has values, if that is near, up to where another table starts. */
class Body {
  readonly rows: Row[];
  readonly width: number;
  /** How many cells a record usually fills. */
  readonly usual: number;
  /** It is one record, or the details of an account, above another table. */
  readonly isSummary: boolean;
  private readonly kinds: CellKind[] = [];

  constructor(names: Row, below: readonly Row[]) {
    const first = below.slice(0, LONGEST_HEADER).findIndex((row) => row.hasValues && !isNameRow(row.cells));
    const rows = below.slice(Math.max(0, first), Math.max(0, first) + SAMPLE);
    // Between records that are alike, a line of words may be a bad one.
    const isHeader = (row: Row, i: number): boolean =>
      first >= 0 &&
      row.afterBlank &&
      !row.hasValues &&
      row.filled > 1 &&
      !!rows[i + 1]?.hasValues &&
      (row.cells.some(hasColumnWord) || String(rows[i + 1].kinds) !== String(rows[i - 1]?.kinds));
    const end = rows.findIndex(isHeader);
    const own = end > 0 ? rows.slice(0, end) : rows;
    const full = own.filter((row) => row.filled > 1 || row.hasValues);
    this.rows = first >= 0 || full.length * 2 >= own.length ? full : own;
    this.isSummary =
      end > 0 &&
      first === 0 &&
      (end === 1 ||
        arePairs(
          own.map(({ cells }) => cells),
          names.cells,
        ));
    this.width = usualOf(this.rows.map(({ cells }) => cells.length));
    this.usual = usualOf(this.rows.map(({ filled }) => filled));
  }

  kindOf(column: number): CellKind {
    this.kinds[column] ??= commonKind(this.rows.map(({ kinds }) => kinds[column]));
    return this.kinds[column];
  }

  /** A row's cells above typed columns: how many name their column, and which ones fit in it. */
  fitOf({ kinds }: Row): { names: number; fits: number[] } {
    const typed = [...kinds.keys()].filter((column) => kinds[column] !== "empty" && isTyped(this.kindOf(column)));
    const fits = typed.filter((column) => kinds[column] === this.kindOf(column));
    return { names: typed.length - fits.length, fits };
  }
}

/** Years, places from 0 or 1, and rising sizes beside a name, head columns although they are numbers. */
function numbersAreNames(row: Row, fits: number[], { rows }: Body): boolean {
  const overYears = (column: number): boolean =>
    rows.filter((it) => isYear(it.cells[column])).length * 2 >= rows.length;
  if (fits.filter((column) => isYear(row.cells[column]) && !overYears(column)).length * 2 > fits.length) return true;
  const steps = ({ cells }: Row): number[] =>
    fits.slice(1).map((column, i) => Number(cells[column]) - Number(cells[fits[i]]));
  const counts = (it: Row): boolean => steps(it).every((step) => step === 1);
  if (fits.length > 3 && Number(row.cells[fits[0]]) <= 1 && counts(row) && !rows.some(counts)) return true;
  const named = row.cells.some(hasColumnWord) && !rows.some(({ cells }) => cells.some(hasColumnWord));
  const whole = fits.every((column) => /^\d+$/.test(row.cells[column]));
  return named && whole && fits.length > 1 && steps(row).every((step) => step > 0);
}

/** Whether a row is one of a body's records. Among text, it is if it holds values, or its words come again below it. */
function isRecord(row: Row, body: Body): boolean {
  const { names, fits } = body.fitOf(row);
  if (fits.length > 0) {
    const hasFraction = row.cells.some((cell) => /^-?\d+[.,]\d*[1-9]/.test(cell));
    return names < fits.length + Number(hasFraction) && !numbersAreNames(row, fits, body);
  }
  const values = row.kinds.filter(isValueKind).length;
  if (names > 0) return false;
  if (values * 2 > row.filled || (values > 0 && body.rows.length === 0)) return true;
  const others = body.rows.filter((it) => it.cells.join() !== row.cells.join());
  const comesAgain = (cell: string, column: number): boolean => others.some((it) => it.cells[column] === cell);
  return (
    !row.cells.some(hasColumnWord) && row.cells.every((cell, column) => isFilled(cell) && comesAgain(cell, column))
  );
}

/** What a row is worth as the names of a body's columns. */
function scoreNames(row: Row, next: Row | undefined, body: Body): Omit<HeaderGuess, "row"> & { score: number } {
  const { cells } = row;
  const { names, fits } = body.fitOf(row);
  const used = Array.from({ length: body.width }, (_, column) => body.kindOf(column) !== "empty");
  const isName = (_: string, i: number): boolean => used[i] && (!isValueKind(row.kinds[i]) || isTyped(body.kindOf(i)));
  const distinct = new Set(filledCells(cells.filter(isName)).map(loosely)).size;
  const covers = body.width === 0 ? 1 : distinct / Math.max(1, used.filter(Boolean).length);
  const fitsWidth = Math.min(1, cells.length / body.width, (body.width + 1) / row.filled) || 1;
  const words = cells.filter(hasColumnWord).length / row.filled;
  const typed = names + fits.length > 0;
  const doubts = Number(row.isMarked) + Number(covers < 0.5 && !!next?.afterBlank) + 10 * Number(body.isSummary);
  const score = covers * fitsWidth + Number(typed) + words - 0.2 * doubts;
  return { score, headerless: false, rule: typed ? "types" : words > 0 ? "words" : "place" };
}

/** What it costs to leave the first of some rows above the last, which starts a table. */
function costAbove([row, ...rest]: readonly Row[], body: Body): number {
  const top = rest[rest.length - 1];
  const hasRecords = rest.length > 2 && rest.slice(0, 2).every((it) => !it.afterBlank && it.filled > 1);
  if (top.afterBlank && hasRecords && row.filled >= top.filled && !row.hasValues && !row.isMarked) return COST.record;
  if (isNeverNames(row, body) || row.filled * 2 < body.usual || (isLabelled(row.cells) && !top.isMarked)) return 0;
  const setOff = rest.some(({ afterBlank }) => afterBlank);
  if (row.hasValues && !isNameRow(row.cells)) {
    if (!isRecord(row, body) || body.fitOf(row).fits.length === 0 || row.filled < body.usual) return COST.title;
    return top.afterBlank && rest.length === 1 ? COST.title : COST.record;
  }
  const { names, fits } = body.fitOf(top);
  // Words right above a first record are its header, however poor their names.
  if (rest.length === 1 && !setOff && row.cells.length === body.width && isRecord(top, body)) return COST.record;
  if (row.cells.length < top.filled || (row.isMarked && !top.isMarked && names > 0)) return COST.title;
  if (top.afterBlank && (row.filled < top.filled || body.width === 1) && names > 0) return -COST.title;
  if (!top.afterBlank && rest.slice(0, -1).some((it) => it.hasValues && !isNameRow(it.cells))) return COST.record;
  if (echoes(top.cells, row.cells)) return COST.record;
  if (names > 0 && filledCount(row.cells.slice(1)) < filledCount(top.cells.slice(1))) return 2 * COST.title;
  return setOff || row.isMarked ? COST.setOff : names + fits.length > 0 ? COST.names : COST.record;
}

/** One cell at the left edge is a title, and so is a comment that is a sentence or has more cells than a record. */
function isNeverNames(row: Row, body: Body): boolean {
  const { cells, filled } = row;
  if (filled === 1 && body.usual > 1) return isFilled(cells[0]);
  const isSentence = filled > 1 && isProse(cells) && (cells.length !== body.width || body.fitOf(row).names < filled);
  return body.width > 0 && startsAsComment(cells) && (isSentence || filled > body.width + 1);
}

/** The head must have a row that is not blank. */
export function guessHeader(head: readonly TextRow[]): HeaderGuess {
  const all = head.map((row, i) => new Row(row, i > 0 && !head[i - 1].cells.some(isFilled)));
  const rows = all.filter((row) => row.filled > 0);
  let best: (HeaderGuess & { score: number }) | undefined;
  for (let at = 0, tried = 0; at < rows.length && tried < LONGEST_PREAMBLE; at++) {
    const [row, before] = [rows[at], rows[at - 1]];
    if (best) tried++;
    // A line that is just like the one before it starts nothing.
    const goesOn = best && !row.afterBlank && row.filled <= before.filled && row.hasValues === before.hasValues;
    if (goesOn && (row.hasValues ? !isNameRow(row.cells) : tried > LONGEST_HEADER / 2)) continue;
    const body = new Body(row, rows.slice(at + 1, at + 1 + LONGEST_HEADER + SAMPLE));
    if (isNeverNames(row, body) || (best && body.rows.length === 0)) continue;
    const reading = isRecord(row, body)
      ? { score: NO_HEADER, headerless: true, rule: "values" as const }
      : scoreNames(row, rows[at + 1], body);
    if (best && reading.score + COST.title <= best.score) continue;
    for (let i = 0; i < at; i++) reading.score -= costAbove(rows.slice(i, at + 1), body);
    if (!best || reading.score > best.score) best = { ...reading, row: row.own };
  }
  const { score: _, ...guess } = best ?? { score: 0, row: rows[0].own, headerless: false, rule: "place" as const };
  return guess;
}
