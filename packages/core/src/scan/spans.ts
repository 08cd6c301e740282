import { latin1Text, utf8Text } from "../bytes/bytes.js";
import type { Syntax } from "./syntax.js";

/** The cell has bytes outside ASCII. */
export const NON_ASCII = 1;
/** The cell has a control character, a double quote or a backslash, which JSON would escape. */
export const UNUSUAL = 2;
/** In JSON the same flag marks a value that has no quotes: a number, a boolean or null. */
export const BARE = 2;
/** The cell has escaped quotes, so its text is not simply its bytes. */
export const ESCAPED = 4;
export const FLAG_BITS = 3;
export const FLAGS = (1 << FLAG_BITS) - 1;

/**
 * The fast lane's view of a batch: where each cell lies in the bytes, so that a cell is decoded without first becoming a
 * string. Column `c` of record `r`, if `c < widths[r]`, is at `k = first[r] + 2 * c`. It starts at `bounds[k]` and ends
 * at `bounds[k + 1] >> FLAG_BITS`, without its quotes, and the low bits there are its flags.
 */
export interface Spans {
  bytes: Uint8Array;
  /** Where the last record ends. */
  next: number;
  /** The same bytes as Latin-1, a page at a time, and empty until it is asked for. */
  pages: string[];
  bounds: Int32Array;
  first: Int32Array;
  widths: Int32Array;
  /** Each column's place in the file, where a transform has dropped some. */
  columns?: number[];
}

/** The flat JSON records of a batch that have one list of keys. Any other has a width of 0. */
export interface FlatRecords extends Spans {
  /** It is the same list for as long as a file keeps its shape. */
  keys: readonly string[];
  /** An object with those keys. */
  model: Record<string, unknown>;
  /** How many there are. */
  count: number;
  /** Numbers keep the digits that they were written with. */
  exact: boolean | undefined;
  /** The value whose bounds are at `k`. */
  value(k: number): unknown;
  object(record: number): Record<string, unknown>;
}

/** V8 asks the system for new memory for each string of more than twice this size. */
export const PAGE = 1 << 16;

export const noPages = (bytes: Uint8Array): string[] => Array((bytes.length >> 16) + 1).fill("");

/** Some of the bytes as Latin-1. A slice of a string is made far sooner than a new one. */
export function sliceOf({ bytes, pages }: Spans, start: number, end: number): string {
  const page = start >> 16;
  const from = page * PAGE;
  if (end > from + PAGE) return latin1Text(bytes, start, end);
  pages[page] ||= latin1Text(bytes, from, from + PAGE);
  return pages[page].slice(start - from, end - from);
}

/** The text of the cell at `k`. */
export function cellAt(spans: Spans, k: number, syntax: Syntax): string {
  const { bytes, bounds } = spans;
  const packed = bounds[k + 1];
  const end = packed >> FLAG_BITS;
  const cell = packed & NON_ASCII ? utf8Text(bytes, bounds[k], end) : sliceOf(spans, bounds[k], end);
  if (!(packed & ESCAPED)) return cell;
  const { quote, escape } = syntax;
  if (escape === quote) return cell.replaceAll(quote + quote, quote);
  // A backslash before any other character is itself, as in "C:\data".
  return cell.replace(/\\./gs, (pair) => (pair[1] === quote || pair[1] === escape ? pair[1] : pair));
}

export function cellsAt(spans: Spans, record: number, syntax: Syntax): string[] {
  const cells: string[] = [];
  for (let column = 0; column < spans.widths[record]; column++) {
    cells.push(cellAt(spans, spans.first[record] + 2 * column, syntax));
  }
  return cells;
}
