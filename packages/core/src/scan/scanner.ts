import { afterLastLine, lineEnd } from "./lines.js";
import { ESCAPED, FLAG_BITS, NON_ASCII, type Spans } from "./spans.js";
import type { Syntax } from "./syntax.js";

/** A quote opens and never closes properly. The record ends with the line where it opens, and has no cells. */
export const BROKEN = 1;
/** A quoted cell spans lines. */
export const MULTILINE = 2;
/** The input ends in this record, with no line end. */
export const UNENDED = 4;

// Local copies: V8 folds a module's own constants into the loop, but loads imported ones each time.
const LF = 0x0a;
const CR = 0x0d;
const SPACE = 0x20;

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

/** One column of integers for each property of a record, reused between scans. */
const RECORD_ARRAYS = 6;
let scratchBounds: Int32Array = new Int32Array(1 << 15);
let scratchRecords: Int32Array = new Int32Array(RECORD_ARRAYS << 11);

function grown(array: Int32Array): Int32Array {
  const larger = new Int32Array(array.length * 2);
  larger.set(array);
  return larger;
}

function startsWith(bytes: Uint8Array, at: number, sought: Uint8Array): boolean {
  for (let i = 1; i < sought.length; i++) if (bytes[at + i] !== sought[i]) return false;
  return true;
}

/**
 * Finds the records and cells in bytes that begin at a record. It does no I/O and keeps no state, so the result cannot
 * depend on how the input was cut. A quote opens a cell only at its start; elsewhere it is a character.
 */
export function scan(input: Buffer, syntax: Syntax, { final, stopAt = input.length }: ScanOptions): Scan {
  // The scanned bytes always end in a line end, so the inner loops need no test for the end.
  const unended = final && input.length > 0 && input[input.length - 1] !== LF && input[input.length - 1] !== CR;
  const bytes = unended ? Buffer.concat([input, Buffer.of(LF)]) : input;
  const end = final ? bytes.length : afterLastLine(bytes);
  const stop = Math.min(stopAt, end);
  const separator = Buffer.from(syntax.delimiter);
  const delimiter = separator[0];
  const step = separator.length;
  const quote = syntax.quote ? syntax.quote.charCodeAt(0) : -1;
  const escaper = syntax.quote ? syntax.escape.charCodeAt(0) : -1;
  const aligned = !!syntax.aligned;
  const padding = delimiter === SPACE && !aligned ? -1 : SPACE;

  let bounds = scratchBounds;
  let records = scratchRecords;
  let count = 0;
  let k = 0;
  let i = 0;
  let line = 0;
  let openQuote = -1;

  scanning: while (i < stop) {
    const start = i;
    const firstCell = k;
    const firstLine = line;
    let mark = 0;
    let byte = 0;

    for (;;) {
      let from = i;
      let to = i;
      let high = 0;
      let flags = 0;
      byte = bytes[i];
      if (byte === padding) {
        let ahead = i + 1;
        while (bytes[ahead] === SPACE) ahead++;
        if (aligned || bytes[ahead] === quote) {
          from = i = ahead;
          byte = bytes[i];
        }
      }

      if (byte === quote) {
        const quoteLine = line;
        let closed = false;
        from = ++i;
        while (i < end) {
          byte = bytes[i++];
          while (byte !== quote && byte > CR && byte !== escaper) {
            high |= byte;
            byte = bytes[i++];
          }
          if (byte === escaper && (bytes[i] === quote || bytes[i] === escaper)) {
            flags = ESCAPED;
            i++;
          } else if (byte === quote) {
            closed = true;
            break;
          } else if (byte === LF || (byte === CR && bytes[i] !== LF)) {
            line++;
            mark = MULTILINE;
          }
        }
        if (!closed && !final) {
          openQuote = from - 1;
          i = start;
          k = firstCell;
          line = firstLine;
          break scanning;
        }
        to = i - 1;
        if (closed && delimiter !== SPACE) while (bytes[i] === SPACE) i++;
        byte = closed ? bytes[i] : 0;
        if (byte !== LF && byte !== CR && !(closed && byte === delimiter && startsWith(bytes, i, separator))) {
          mark = BROKEN;
          i = lineEnd(bytes, from);
          byte = bytes[i];
          k = firstCell;
          line = quoteLine;
          break;
        }
      } else {
        for (;;) {
          while (byte > CR && byte !== delimiter) {
            high |= byte;
            byte = bytes[++i];
          }
          if (byte === delimiter ? step === 1 || startsWith(bytes, i, separator) : byte === LF || byte === CR) break;
          high |= byte;
          byte = bytes[++i];
        }
        to = i;
        if (aligned && from === to && k > firstCell) break;
      }

      if (k === bounds.length) bounds = grown(bounds);
      bounds[k] = from;
      bounds[k + 1] = (to << FLAG_BITS) | flags | (high > 0x7f ? NON_ASCII : 0);
      k += 2;
      if (byte !== delimiter) break;
      i += step;
    }

    if (count * RECORD_ARRAYS === records.length) records = grown(records);
    const at = count++ * RECORD_ARRAYS;
    records[at] = start;
    records[at + 1] = i;
    records[at + 2] = firstLine;
    records[at + 3] = unended && i === input.length ? mark | UNENDED : mark;
    records[at + 4] = firstCell;
    records[at + 5] = (k - firstCell) >> 1;
    i += byte === CR && i + 1 < end && bytes[i + 1] === LF ? 2 : 1;
    line++;
  }

  scratchBounds = bounds;
  scratchRecords = records;
  const next = Math.min(i, input.length);
  return { ...unpack(bytes, next, count, k), count, next, nextLine: line, openQuote };
}

/** Copies the scratch arrays out, since a stage may hold a batch while the next is scanned. */
function unpack(bytes: Buffer, next: number, count: number, cells: number) {
  const all = new Int32Array(cells + count * RECORD_ARRAYS);
  all.set(scratchBounds.subarray(0, cells));
  const [starts, stops, lines, marks, first, widths] = Array.from({ length: RECORD_ARRAYS }, (_, property) => {
    const array = all.subarray(cells + property * count, cells + (property + 1) * count);
    for (let record = 0; record < count; record++) array[record] = scratchRecords[record * RECORD_ARRAYS + property];
    return array;
  });
  return { bytes, text: bytes.toString("latin1", 0, next), bounds: all, starts, stops, lines, marks, first, widths };
}
