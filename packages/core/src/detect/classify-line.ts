import { IntakeError } from "../rejection/error.js";
import type { Layout } from "../source/source.js";
import { filledCells, filledCount, isFilled, isRuledLine, isWord } from "./cells.js";
import { isTotal } from "./totals.js";

/** MS-DOS programs end a file with this character. */
const END_OF_FILE = "\x1a";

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

function isComment(cells: readonly string[], width: number): boolean {
  const [first] = cells;
  return cells.length < width && (/^(?:#|\/\/)(?:[\s#]|$)/.test(first) || (cells.length === 1 && /^#.*\s/.test(first)));
}

/** Whether a line is the header again: as it was, with its columns in another order, or with other columns. */
function repeatOf(headerCells: readonly string[], cells: readonly string[]): "same" | "moved" | "changed" | undefined {
  const { names, known } = looseNames(headerCells);
  if (!known.has(loosely(cells.find(isFilled))) || filledCount(cells) < 2) return undefined;
  if (cells.length >= names.length && cells.every((cell, i) => loosely(cell) === (names[i] ?? ""))) return "same";
  const given = new Set(cells.filter(isFilled).map(loosely));
  const shared = [...given].filter((name) => known.has(name)).length;
  if (shared === given.size && shared === known.size) return "moved";
  // A column that comes or goes at the end shifts no other, and the records' widths show it.
  const shifts = cells.some((cell, i) => i < names.length && loosely(cell) !== names[i]);
  const isHeader = shared >= Math.max(2, given.size - 1) && shared * 2 > known.size && cells.every(isWord);
  return shifts && isHeader ? "changed" : undefined;
}

/** What a line in the body of a table is, if it is not a record. It throws at a header whose columns have changed. */
export function classifyLine(cells: readonly string[], layout: Layout, line: number): "skip" | "total" | undefined {
  const { headers = [], headerCells = headers, body } = layout;
  if (!cells.some(isFilled) || (cells.length === 1 && cells[0] === END_OF_FILE)) return "skip";
  if (headers.length < 2) return undefined;
  if (isRuledLine(cells) || (!body?.hashesAreData && isComment(cells, headers.length))) return "skip";
  const repeat = layout.headerless ? undefined : repeatOf(headerCells, cells);
  if (repeat === "same") return "skip";
  // Right below the header, other names are its second row.
  if (repeat === "moved" || (repeat === "changed" && line > (layout.dialect?.headerLine ?? 1) + 1)) {
    const how = repeat === "moved" ? "its columns in another order" : "other columns";
    const message = `${layout.source}:${line}: the header comes again with ${how}. Split the file there.`;
    throw new IntakeError("header_changed", message);
  }
  // A record can happen to say what a title does, so this one is not skipped but quarantined.
  const filled = body?.titles && filledCells(cells);
  if (body?.titles?.some((title) => title.length === filled?.length && title.every((cell, i) => cell === filled[i])))
    return "total";
  return body && isTotal(cells, body, false) ? "total" : undefined;
}
