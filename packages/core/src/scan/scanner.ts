import { afterLastLine, lineEnd } from "./lines.js";
import { ESCAPED, FLAG_BITS, NON_ASCII, type Spans, UNUSUAL } from "./spans.js";
import { findSpecials } from "./specials.js";
import type { Syntax } from "./syntax.js";

/** A quote opens and never closes properly. The record ends with the line where it opens, and has no cells. */
export const BROKEN = 1;
/** A quoted cell spans lines. */
export const MULTILINE = 2;
/** A quoted cell holds the delimiter. */
export const ENCLOSES = 4;
/** The input ends in this record, with no line end. */
export const UNENDED = 8;

/** The records found in some bytes. Each array has one entry for each record, blank lines included. */
export interface Scan extends Spans {
  count: number;
  starts: Int32Array;
  /** Where the record's text stops, before its line end. */
  stops: Int32Array;
  /** How many line ends precede the record. */
  lines: Int32Array;
  marks: Int32Array;
  /** Where the next record starts, and how many line ends precede it. */
  next: number;
  nextLine: number;
  /** Where the quote opens that the bytes ended inside, or -1. */
  openQuote: number;
}

export interface ScanOptions {
  /** No more bytes follow, so an open quote will never close. */
  final: boolean;
  /** Records that start at or after this offset are left for the next scan. */
  stopAt?: number;
}

const LF = 0x0a;
const CR = 0x0d;
const SPACE = 0x20;
const NONE = -1;

/** The flags that each byte gives the cell that holds it. */
const FLAGS_OF = Uint8Array.from({ length: 256 }, (_, byte) =>
  byte >= 0x80 ? NON_ASCII : byte < 0x20 || byte === 0x22 || byte === 0x5c ? UNUSUAL : 0,
);

/** Walks along the special bytes of one stretch of input, record by record. Plain text between them is never looked at. */
class Walk {
  /** The next byte, its line, and the next entries of `specials` and `bounds`. */
  at = 0;
  line = 0;
  special = 0;
  cell = 0;
  /** The marks of the record being read. */
  mark = 0;
  openQuote = NONE;

  private readonly separator: Buffer;
  private readonly delimiter: number;
  private readonly quote: number;
  private readonly escape: number;
  private readonly aligned: boolean;
  /** A space, unless spaces are what separates cells. */
  private readonly padding: number;
  readonly specials: Int32Array;
  readonly bounds: Int32Array;

  /** `bytes` has a line end just before `end`, so no loop here needs to test for the end of a cell's bytes. */
  constructor(
    private readonly bytes: Buffer,
    private readonly end: number,
    private readonly final: boolean,
    syntax: Syntax,
  ) {
    this.separator = Buffer.from(syntax.delimiter);
    this.delimiter = this.separator[0];
    this.quote = syntax.quote ? syntax.quote.charCodeAt(0) : NONE;
    this.escape = syntax.quote ? syntax.escape.charCodeAt(0) : NONE;
    this.aligned = !!syntax.aligned;
    this.padding = this.delimiter === SPACE && !this.aligned ? NONE : SPACE;
    this.specials = findSpecials(bytes.subarray(0, end), this.delimiter, this.quote);
    this.bounds = scratch("bounds", 2 * this.specials.length);
  }

  /** Whether the rest of a delimiter of several bytes follows its first. */
  private isWholeDelimiter(at: number): boolean {
    for (let i = 1; i < this.separator.length; i++) if (this.bytes[at + i] !== this.separator[i]) return false;
    return true;
  }

  /** Reads one record, and stops at its line end. False where a quote is still open and more bytes may follow. */
  record(): boolean {
    const { bytes, specials, bounds, delimiter, quote, padding, aligned } = this;
    const step = this.separator.length;
    const firstCell = this.cell;
    let { at, special, cell } = this;
    this.mark = 0;
    for (;;) {
      let byte = bytes[at];
      if (byte === padding) {
        at = this.afterPadding(at);
        byte = bytes[at];
      }
      while (specials[special] < at) special++;

      if (byte === quote) {
        this.special = special;
        if (!this.quotedCell(at, cell)) {
          this.cell = firstCell;
          return this.openQuote === NONE;
        }
        ({ at, special } = this);
        byte = bytes[at];
      } else {
        const from = at;
        let flags = 0;
        for (;;) {
          at = specials[special++];
          byte = bytes[at];
          if (byte === delimiter ? step === 1 || this.isWholeDelimiter(at) : byte === LF || byte === CR) break;
          flags |= FLAGS_OF[byte];
        }
        if (aligned && from === at && cell > firstCell) break;
        bounds[cell] = from;
        bounds[cell + 1] = (at << FLAG_BITS) | flags;
      }
      cell += 2;
      if (byte !== delimiter) break;
      at += step;
    }
    this.at = at;
    this.special = special;
    this.cell = cell;
    return true;
  }

  /** Spaces before a quote are no part of the cell. Before anything else they are, unless columns are lined up. */
  private afterPadding(at: number): number {
    let ahead = at + 1;
    while (this.bytes[ahead] === SPACE) ahead++;
    return this.aligned || this.bytes[ahead] === this.quote ? ahead : at;
  }

  /** Reads the cell whose quote is at `opening`. False where it does not close properly. */
  private quotedCell(opening: number, cell: number): boolean {
    const { bytes, specials, delimiter, quote, escape, end } = this;
    let special = this.special + 1;
    let { line, mark } = this;
    let flags = 0;
    for (let at = specials[special++]; at < end; at = specials[special++]) {
      const byte = bytes[at];
      if (byte === escape && (bytes[at + 1] === quote || bytes[at + 1] === escape)) {
        flags |= ESCAPED;
        special++;
      } else if (byte === quote) {
        let after = at + 1;
        if (delimiter !== SPACE) while (bytes[after] === SPACE) after++;
        const next = bytes[after];
        if (next === delimiter ? !this.isWholeDelimiter(after) : next !== LF && next !== CR)
          return this.giveUp(opening);
        this.bounds[cell] = opening + 1;
        this.bounds[cell + 1] = (at << FLAG_BITS) | flags;
        this.at = after;
        this.special = special;
        this.line = line;
        this.mark = mark;
        return true;
      } else {
        flags |= FLAGS_OF[byte];
        if (byte === delimiter) mark |= ENCLOSES;
        else if (byte === LF || (byte === CR && bytes[at + 1] !== LF)) {
          mark |= MULTILINE;
          line++;
        }
      }
    }
    if (!this.final) this.openQuote = opening;
    return this.giveUp(opening);
  }

  /** The bytes that were passed hold no quote that opens a cell, so going back over them keeps the scan linear. */
  private giveUp(opening: number): false {
    this.mark = BROKEN;
    this.at = lineEnd(this.bytes, opening);
    return false;
  }
}

/** The properties of each record, side by side while they are gathered. */
const PROPERTIES = 6;
const MOST_KEPT = 1 << 20;
const kept = { bounds: new Int32Array(0), records: new Int32Array(0) };

/** An array to fill, which is reused between scans unless it is huge. */
function scratch(name: keyof typeof kept, length: number): Int32Array {
  if (length > MOST_KEPT) return new Int32Array(length);
  if (kept[name].length < length) kept[name] = new Int32Array(2 * length);
  return kept[name];
}

/**
 * Finds the records and cells in bytes that begin at a record. It does no I/O and keeps no state, so the result cannot
 * depend on how the input was cut. A quote opens a cell only at its start; elsewhere it is a character.
 */
export function scan(input: Buffer, syntax: Syntax, { final, stopAt = input.length }: ScanOptions): Scan {
  const unended = final && input.length > 0 && input[input.length - 1] !== LF && input[input.length - 1] !== CR;
  const bytes = unended ? Buffer.concat([input, Buffer.of(LF)]) : input;
  const end = final ? bytes.length : afterLastLine(bytes);
  const walk = new Walk(bytes, end, final, syntax);
  const stop = Math.min(stopAt, end);
  const records = scratch("records", PROPERTIES * Math.min(walk.specials.length, Math.max(0, stop)));
  const count = gather(walk, bytes, stop, records);

  // The arrays are copied out, since a stage may hold a batch while the next is scanned.
  const all = new Int32Array(walk.cell + count * PROPERTIES);
  all.set(walk.bounds.subarray(0, walk.cell));
  const column = (property: number): Int32Array => {
    const array = all.subarray(walk.cell + property * count, walk.cell + (property + 1) * count);
    for (let record = 0; record < count; record++) array[record] = records[record * PROPERTIES + property];
    return array;
  };
  const [starts, stops, lines, marks, first, widths] = [0, 1, 2, 3, 4, 5].map(column);
  if (unended && stops[count - 1] === input.length) marks[count - 1] |= UNENDED;
  const next = Math.min(walk.at, input.length);
  const text = bytes.toString("latin1", 0, next);
  const { line: nextLine, openQuote } = walk;
  return { bytes, text, bounds: all, starts, stops, lines, marks, first, widths, count, next, nextLine, openQuote };
}

function gather(walk: Walk, bytes: Buffer, stop: number, records: Int32Array): number {
  let count = 0;
  while (walk.at < stop) {
    const { at: start, line, cell } = walk;
    if (!walk.record()) {
      walk.at = start;
      walk.line = line;
      break;
    }
    const { at } = walk;
    const slot = count++ * PROPERTIES;
    records[slot] = start;
    records[slot + 1] = at;
    records[slot + 2] = line;
    records[slot + 3] = walk.mark;
    records[slot + 4] = cell;
    records[slot + 5] = (walk.cell - cell) >> 1;
    walk.at = at + (bytes[at] === CR && at + 1 < bytes.length && bytes[at + 1] === LF ? 2 : 1);
    walk.line++;
  }
  return count;
}
