import { IntakeError } from "../rejection/error.js";
import { filledCount, isFilled, isRuledLine } from "./cells.js";
import type { Layout } from "./source.js";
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

/** Whether a line is the header again, and if so whether its columns have moved. */
function repeatOf(headerCells: readonly string[], cells: readonly string[]): "same" | "moved" | undefined {
  const { names, known } = looseNames(headerCells);
  if (!known.has(loosely(cells.find(isFilled))) || filledCount(cells) < 2) return undefined;
  if (cells.length >= names.length && cells.every((cell, i) => loosely(cell) === (names[i] ?? ""))) return "same";
  const given = new Set(cells.filter(isFilled).map(loosely));
  return given.size === known.size && [...given].every((name) => known.has(name)) ? "moved" : undefined;
}

/** What a line in the body of a table is, if it is not a record. It throws at a header whose columns have moved. */
export function classifyLine(cells: readonly string[], layout: Layout, line: number): "skip" | "total" | undefined {
  const { headers = [], headerCells = headers, body } = layout;
  if (!cells.some(isFilled) || (cells.length === 1 && cells[0] === END_OF_FILE)) return "skip";
  if (headers.length < 2) return undefined;
  if (isRuledLine(cells) || (!body?.hashesAreData && isComment(cells, headers.length))) return "skip";
  const repeat = layout.headerless ? undefined : repeatOf(headerCells, cells);
  if (repeat === "same") return "skip";
  if (repeat === "moved") {
    const message = `${layout.source}:${line}: the header comes again with its columns in another order. Split the file there.`;
    throw new IntakeError("header_changed", message);
  }
  return body && isTotal(cells, body, false) ? "total" : undefined;
}
