import { type CellKind, kindOfCell } from "../cell/kind.js";
import { IntakeError } from "../rejection/error.js";
import type { Problem } from "../rejection/rejection.js";
import type { Body, ColumnShape, Layout } from "./source.js";

export const isFilled = (cell: string | undefined): boolean => !!cell && cell.trim() !== "";
export const filledCount = (cells: readonly string[]): number => cells.filter(isFilled).length;
export const isTyped = (kind: CellKind): boolean => kind !== "text" && kind !== "empty";

/** The kind that most of a column's values share. */
export function commonKind(kinds: readonly (CellKind | undefined)[]): CellKind {
  const counts = new Map<CellKind, number>();
  for (const kind of kinds) if (kind && kind !== "empty") counts.set(kind, (counts.get(kind) ?? 0) + 1);
  const total = [...counts.values()].reduce((sum, count) => sum + count, 0);
  if (total === 0) return "empty";
  return [...counts].find(([kind, count]) => kind !== "text" && count * 2 >= total)?.[0] ?? "text";
}

const TOTAL_LABEL =
  /^(?:(?:grand|sub|overall)[ -]?)?(?:totals?|sum|summe|gesamt(?:summe|betrag)?|zwischensumme|totaal|totale|totalt|summa|razem|celkem|итого|всего|合計|合计|总计)(?: général| general)? ?(?:\(.*\))?:?$/i;
const TOTAL_PHRASE = /^(?:(?:grand|sub)[ -]?)?totals? |[ -]total:?$|^(?:closing|opening|ending) balance/i;

function labelOf(cells: readonly string[]): { column: number; exact: boolean } | undefined {
  const column = cells.findIndex(isFilled);
  const label = cells[column]?.trim() ?? "";
  if (label.length > 60) return undefined;
  const exact = TOTAL_LABEL.test(label);
  return exact || TOTAL_PHRASE.test(label) ? { column, exact } : undefined;
}

/** Whether a record's first cell could begin a totals line. It spares the other records a closer look. */
export function mayBeTotal(firstCell: string): boolean {
  return firstCell.length <= 60 && (TOTAL_LABEL.test(firstCell) || TOTAL_PHRASE.test(firstCell));
}

/** Describes the first records below a header. */
export function describeBody(all: readonly string[][], width: number): Body {
  const unlabelled = all.filter((cells) => !labelOf(cells));
  const isSparse = (cells: string[]): boolean => width > 1 && filledCount(cells) * 2 < Math.max(width, 3);
  const lastFull = unlabelled.findLastIndex((cells) => !isSparse(cells));
  // Sparse records at the end may be a footer, which must not be taken for the norm.
  const rows = lastFull < 0 ? unlabelled : unlabelled.slice(0, lastFull + 1);
  const columns = Array.from({ length: width }, (_, column): ColumnShape => {
    const values = rows.map((cells) => cells[column]).filter(isFilled);
    return {
      kind: commonKind(values.map(kindOfCell)),
      filled: values.length > 0 && values.length >= rows.length * 0.9,
      spaced: values.some((value) => /\S\s+\S/.test(value)),
    };
  });
  const spares = all.map((cells) => (cells.slice(width).some(isFilled) ? 0 : Math.max(0, cells.length - width)));
  const body: Body = { columns, spare: spares.sort((a, b) => a - b)[(all.length - 1) >> 1] ?? 0 };
  if (rows.filter((cells) => width > 1 && filledCount(cells) === 1).length > Math.max(1, rows.length / 10))
    body.sparse = true;
  const fullTotals = all.slice(0, -1).filter((cells) => labelOf(cells)?.exact && !looksApart(cells, body));
  if (fullTotals.length > 1 || (fullTotals.length === 1 && fullTotals[0] === all[0])) body.totalsAreData = true;
  return body;
}

/** Whether a labelled record lacks what the others have, or has its label where no word belongs. */
function looksApart(cells: readonly string[], { columns }: Body): boolean {
  const label = columns[cells.findIndex(isFilled)];
  return (!!label && isTyped(label.kind)) || columns.some(({ filled }, column) => filled && !isFilled(cells[column]));
}

/** A firm may be called Total, so the word alone is not enough, except on the last line above nothing but numbers. */
function isTotal(cells: readonly string[], body: Body, last: boolean): boolean {
  const label = labelOf(cells);
  if (!label || body.columns.length < 2) return false;
  if (cells.slice(label.column + 1).some((cell) => !["number", "empty"].includes(kindOfCell(cell)))) return false;
  if (label.exact) return looksApart(cells, body) || (last && !body.totalsAreData);
  // "Total Wine" with an empty amount is a record. A phrase needs a gap in the words, not in the numbers.
  const gap = body.columns.some(({ filled, kind }, column) => filled && kind !== "number" && !isFilled(cells[column]));
  return isTyped(body.columns[label.column]?.kind ?? "text") || (gap && filledCount(cells) > 1);
}

const NOTE =
  /^(?:\W*end of |(?:report |file )?(?:generated|printed|exported|created|downloaded|prepared)\b.|(?:source|note)s? ?:|page \d|\(?[\d,]+ (?:rows?|records?|items?|lines?|entries|transactions)\b|(?:row|record)s?(?: count)? ?:|©|copyright |\* ?\w|[-=*_]{3,})/i;

/** Whether a record near the end has none of the typed values that every record has, and little else. */
function lacksData(cells: readonly string[], { columns }: Body): boolean {
  const fits = columns.some(
    ({ kind, filled }, column) => filled && isTyped(kind) && kindOfCell(cells[column] ?? "") === kind,
  );
  return !fits && filledCount(cells) <= Math.max(1, columns.length / 2);
}

function readsAsNote(cells: readonly string[], body: Body, afterBlank: boolean): boolean {
  const column = cells.findIndex(isFilled);
  const [cell, shape] = [cells[column].trim(), body.columns[column]];
  if (
    NOTE.test(cell) &&
    (!shape?.spaced || cells.length < body.columns.length || body.columns.some((it, i) => it.filled && i !== column))
  )
    return true;
  if (body.sparse || !shape) return false;
  if (afterBlank && body.columns.some((it, i) => it.filled && !isFilled(cells[i]))) return true;
  const wordsInTypedColumn = cells.some(
    (it, i) => /\p{L}.* /u.test(it.trim().slice(0, 200)) && isTyped(body.columns[i]?.kind ?? "text"),
  );
  return wordsInTypedColumn || (filledCount(cells) === 1 && !shape.spaced && /\S \S+ \S/.test(cell.slice(0, 200)));
}

/** The indexes of the footer lines among a file's last records. Blank records are given too, as they set a footer off. */
export function findFooters(tail: readonly string[][], body: Body): Set<number> {
  const footers = new Set<number>();
  if (body.columns.length < 2) return footers;
  const thin: number[] = [];
  for (let i = tail.length - 1; i >= 0; i--) {
    const cells = tail[i];
    if (filledCount(cells) === 0) continue;
    if (isTotal(cells, body, true)) {
      for (const index of [i, ...thin.splice(0)]) footers.add(index);
    } else if (!lacksData(cells, body)) break;
    else if (readsAsNote(cells, body, i > 0 && filledCount(tail[i - 1]) === 0)) {
      for (const index of [i, ...thin.splice(0)]) footers.add(index);
    } else if (footers.has(i + 1) && !body.sparse && filledCount(cells) * 4 < body.columns.length) footers.add(i);
    else thin.push(i);
  }
  return footers;
}

export const FOOTER: Problem = {
  code: "footer",
  message: "This is a totals or footer line, not a row. If it is data, set footers: false in the Table.",
};

const loosely = (cell: string | undefined): string => (cell ?? "").trim().replaceAll('"', "").toLowerCase();

const loosened = new WeakMap<readonly string[], { names: string[]; known: Set<string> }>();

function looseNames(headerCells: readonly string[]): { names: string[]; known: Set<string> } {
  let found = loosened.get(headerCells);
  if (!found) {
    found = { names: headerCells.map(loosely), known: new Set(headerCells.filter(isFilled).map(loosely)) };
    loosened.set(headerCells, found);
  }
  return found;
}

/** What a line in the body of a table is, if it is not a record. It throws at a header whose columns have moved. */
export function classifyLine(cells: readonly string[], layout: Layout, line: number): "skip" | "total" | undefined {
  const { headers = [], headerCells = headers, body } = layout;
  const [first = ""] = cells;
  if (!cells.some(isFilled) || (cells.length === 1 && first === "\x1a")) return "skip";
  if (headers.length < 2) return undefined;
  const isComment = /^(?:#|\/\/)(?:[\s#]|$)/.test(first) || (cells.length === 1 && /^#.*\s/.test(first));
  if (isComment && cells.length < headers.length) return "skip";
  const { names, known } = looseNames(headerCells);
  if (!layout.headerless && known.has(loosely(cells.find(isFilled))) && filledCount(cells) > 1) {
    if (cells.every((cell, column) => loosely(cell) === (names[column] ?? "")) && cells.length >= names.length)
      return "skip";
    if (
      new Set(cells.filter(isFilled).map(loosely)).size === known.size &&
      cells.every((cell) => !isFilled(cell) || known.has(loosely(cell)))
    ) {
      const message = `${layout.source}:${line}: the header comes again with its columns in another order. Split the file there.`;
      throw new IntakeError("header_changed", message);
    }
  }
  return body && isTotal(cells, body, false) ? "total" : undefined;
}
