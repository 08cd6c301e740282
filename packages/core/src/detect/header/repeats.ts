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
  isRuledLine,
  isValue,
  isWord,
  loosely,
} from "../cells.js";
import type { TableLayout, Verdict } from "../lines.js";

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

/** Whether a line is the header again with its columns in another order, or with some others among them. */
export function changeOf(cells: Cells, layout: TableLayout): "moved" | "changed" | undefined {
  const { names } = looseHeader(layout);
  const given = new Set(filledCells(cells).map((cell) => loosely(cell)));
  const shared = [...given].filter((name) => names.has(name)).length;
  if (shared > 1 && shared === given.size && shared === names.size) return "moved";
  const mostlyOurs = shared >= Math.max(2, given.size - 1) && shared * 2 > names.size;
  return mostlyOurs && isFilled(cells[0]) && isNames(cells) ? "changed" : undefined;
}

/** A comment is words after `#` or `//`. `# 1042,7` has cells, so it could be a record. */
function isComment(cells: Cells, { headers, body }: TableLayout): boolean {
  if (body.hashesAreData || cells.length >= headers.length || !isProse(cells) || cells.slice(1).some(isValue))
    return false;
  const text = /^(?:#+|\/\/)(.*)$/s.exec(cells[0])?.[1];
  return text !== undefined && !isValue(text) && (text === "" || /\s/.test(text));
}

/** Why a line in a table's body is skipped, if it is. */
export function asideOf(cells: Cells, layout: TableLayout): Verdict | undefined {
  if (isBlank(cells) || (cells.length === 1 && cells[0] === END_OF_FILE)) return { skip: "blank" };
  if (layout.headers.length < 2) return undefined;
  if (isRuledLine(cells)) return { skip: "rule" };
  const { rows, openings } = looseHeader(layout);
  if (openings.has(loosely(cells.find(isFilled)))) {
    const widths = rows.map((row) => repeatedWidth(cells, row));
    if (widths.some((width) => width !== undefined)) return { skip: "header", width: widths[0] };
  }
  return isComment(cells, layout) ? { skip: "comment" } : undefined;
}
