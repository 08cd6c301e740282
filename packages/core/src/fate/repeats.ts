// The lines in a table's body that could never be records.
import {
  type Cells,
  extentOf,
  filledCells,
  filledCount,
  isBlank,
  isFilled,
  isLabelled,
  isProse,
  isTyped,
  isValue,
  isWord,
  loosely,
} from "./cells.js";
import type { Fate, TableLayout } from "./lines.js";

/** MS-DOS programs end a file with this character. */
const END_OF_FILE = "\x1a";

interface LooseHeader {
  /** The header as one row, and then the rows that it was joined from. */
  rows: string[][];
  names: Set<string>;
  /** Each name, and the start of each title: a line that begins with one may be that line again. */
  openings: Set<string>;
}

const loosened = new WeakMap<TableLayout, LooseHeader>();

export function looseHeader(layout: TableLayout): LooseHeader {
  let found = loosened.get(layout);
  if (!found) {
    const { headers, headerCells = headers, headerless, body } = layout;
    const rows = headerless ? [] : [headerCells, ...(body.headerRows ?? [])].map((row) => row.map((it) => loosely(it)));
    const titles = body.titles?.map(([first]) => loosely(first)) ?? [];
    found = { rows, names: new Set(rows[0]?.filter(isFilled)), openings: new Set([...rows.flat(), ...titles]) };
    loosened.set(layout, found);
  }
  return found;
}

/** Whether a line could be a header: several different names, and no value. */
export function isNames(cells: Cells | undefined, known?: ReadonlySet<string>): cells is Cells {
  if (!cells || cells.some((cell) => isValue(cell) && !known?.has(loosely(cell))) || isLabelled(cells)) return false;
  return new Set(filledCells(cells)).size > 1;
}

/** Whether a line is the header again, perhaps with more or fewer columns at its end. Gives its width. */
export function repeatedWidth(cells: Cells, header: readonly string[]): number | undefined {
  const [width, named] = [extentOf(cells), extentOf(header)];
  const same = (cell: string, i: number): boolean =>
    i < named ? loosely(cell) === header[i] : i >= width || isWord(cell);
  return cells.slice(0, width).every(same) &&
    filledCount(cells.slice(0, named)) >= Math.min(2, filledCount(header) || 1)
    ? width
    : undefined;
}

/** A comment is words after `#` or `//`. `# 1042,7` has cells, so it could be a record. */
function isComment(cells: Cells, { headers, body }: TableLayout): boolean {
  if (body.hashesAreData || cells.length >= headers.length || !isProse(cells) || cells.slice(1).some(isValue))
    return false;
  const text = /^(?:#+|\/\/)(.*)$/s.exec(cells[0])?.[1];
  return text !== undefined && !isValue(text) && (text === "" || /\s/.test(text));
}

/** The header again, with its width. Among text, a record may start as the header does, and leave the rest empty. */
function asHeader(cells: Cells, layout: TableLayout): Fate | undefined {
  const [names, ...rows] = looseHeader(layout).rows;
  const width = names && repeatedWidth(cells, names);
  const typed = layout.body.columns.slice(0, width).some(({ kind }) => isTyped(kind));
  if (width && (typed || width >= extentOf(names) || cells.length < extentOf(names))) return { skip: "header", width };
  return rows.some((row) => repeatedWidth(cells, row) === extentOf(row)) ? { skip: "header" } : undefined;
}

/** Why a line in a table's body is skipped whatever the Table says, if it is. */
export function asideOf(cells: Cells, layout: TableLayout): Fate | undefined {
  if (isBlank(cells) || (cells.length === 1 && cells[0] === END_OF_FILE)) return { skip: "blank" };
  if (layout.headers.length < 2) return undefined;
  if (layout.body.rule !== undefined && cells.join() === layout.body.rule) return { skip: "rule" };
  const header = looseHeader(layout).openings.has(loosely(cells.find(isFilled))) && asHeader(cells, layout);
  return header || (isComment(cells, layout) ? { skip: "comment" } : undefined);
}
