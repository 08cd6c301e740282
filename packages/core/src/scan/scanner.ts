import { concatBytes, utf8Bytes } from "../bytes/bytes.js";
import { type Kernel, loadKernel } from "./kernel.js";
import { afterLastLine, CR, LF } from "./lines.js";
import { CODE } from "./scanner.wasm.js";
import { cellsAt, noPages, type Spans } from "./spans.js";
import type { Syntax } from "./syntax.js";

/** A quote opens and never closes properly. The record ends with the line where it opens, and has no cells. */
export const BROKEN = 1;
/** A quoted cell spans lines. */
export const MULTILINE = 2;
/** A quoted cell holds the delimiter. */
export const ENCLOSES = 4;
/** The input ends in this record, with no line end. */
export const UNENDED = 8;
/** The record has `MOST_SCANNED_CELLS` or more, and only that many were kept. */
export const OVERFULL = 16;

/** The records found in some bytes. Each array has one entry for each record, blank lines included. */
export interface Scan extends Spans {
  count: number;
  starts: Int32Array;
  /** Where the record's text stops, before its line end. */
  stops: Int32Array;
  /** How many line ends precede the record. */
  lines: Int32Array;
  marks: Int32Array;
  /** How many line ends precede the next record. */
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

/** What scanner.as.ts exports. */
interface Exports extends Record<"next" | "nextLine" | "boundsUsed" | "openQuote", { value: number }> {
  setSyntax(separatorAt: number, length: number, quote: number, escape: number, aligned: boolean): void;
  listSpecials(end: number, out: number): number;
  walk(
    specials: number,
    stop: number,
    end: number,
    final: boolean,
    bounds: number,
    records: number,
    capacity: number,
  ): number;
}

const BLOCK = 64;
/** A byte that no UTF-8 sequence starts with, and so is neither special nor a delimiter. */
const ORDINARY = 0x80;
const PROPERTIES = 6;
/** A kernel's memory never shrinks, so a longer stretch gets a kernel that is then dropped. */
const MOST_SHARED_BYTES = 1 << 20;
let sharedKernel: Kernel<Exports> | undefined;
let largeKernel: Kernel<Exports> | undefined;

function kernelFor(length: number): Kernel<Exports> {
  if (length <= MOST_SHARED_BYTES) {
    sharedKernel ??= loadKernel<Exports>(CODE);
    return sharedKernel;
  }
  // A head is scanned under many syntaxes in one go.
  if (!largeKernel)
    queueMicrotask(() => {
      largeKernel = undefined;
    });
  largeKernel ??= loadKernel<Exports>(CODE);
  return largeKernel;
}

const roundedUp = (size: number): number => (Math.floor(size / BLOCK) + 1) * BLOCK;
const byteOf = (char: string): number => (char ? char.charCodeAt(0) : -1);

/** Puts the bytes and the syntax in the kernel's memory, and lists the special bytes after them. */
function load(kernel: Kernel<Exports>, bytes: Uint8Array, syntax: Syntax): { specialsAt: number; specials: number } {
  const separator = utf8Bytes(syntax.delimiter);
  const separatorAt = roundedUp(bytes.length + separator.length);
  const specialsAt = separatorAt + roundedUp(separator.length);
  const memory = new Uint8Array(kernel.memory(specialsAt + 4 * (bytes.length + 1)));
  memory.set(bytes);
  memory.fill(ORDINARY, bytes.length, separatorAt);
  memory.set(separator, separatorAt);
  const quote = byteOf(syntax.quote);
  kernel.exports.setSyntax(
    separatorAt,
    separator.length,
    quote,
    quote < 0 ? quote : byteOf(syntax.escape),
    !!syntax.aligned,
  );
  return { specialsAt, specials: kernel.exports.listSpecials(bytes.length, specialsAt) };
}

/**
 * Finds the records and cells in bytes that begin at a record. It does no I/O and keeps no state, so the result cannot
 * depend on how the input was cut. A quote opens a cell only at its start; elsewhere it is a character.
 */
export function scan(input: Uint8Array, syntax: Syntax, { final, stopAt = input.length }: ScanOptions): Scan {
  const unended = final && input.length > 0 && input[input.length - 1] !== LF && input[input.length - 1] !== CR;
  const bytes = unended ? concatBytes([input, Uint8Array.of(LF)]) : input;
  const end = final ? bytes.length : afterLastLine(bytes);
  const stop = Math.max(0, Math.min(stopAt, end));
  const kernel = kernelFor(end);
  const { exports } = kernel;

  // Each cell, and so each record, ends at a special byte.
  const { specialsAt, specials } = load(kernel, bytes.subarray(0, end), syntax);
  const capacity = Math.min(specials, stop);
  const boundsAt = specialsAt + 4 * specials;
  const recordsAt = boundsAt + 8 * specials;
  const words = new Int32Array(kernel.memory(recordsAt + 4 * PROPERTIES * capacity));
  const count = exports.walk(specialsAt, stop, end, final, boundsAt, recordsAt, capacity);

  // The arrays are copied out, since a stage may hold a batch while the next is scanned.
  const used = exports.boundsUsed.value;
  const all = new Int32Array(used + PROPERTIES * count);
  const copy = (from: number, length: number, to: number): Int32Array => {
    all.set(words.subarray(from, from + length), to);
    return all.subarray(to, to + length);
  };
  const bounds = copy(boundsAt / 4, used, 0);
  const property = (n: number): Int32Array => copy(recordsAt / 4 + n * capacity, count, used + n * count);
  const next = Math.min(exports.next.value, input.length);
  const found: Scan = {
    bytes,
    pages: noPages(bytes),
    bounds,
    starts: property(0),
    stops: property(1),
    lines: property(2),
    marks: property(3),
    first: property(4),
    widths: property(5),
    count,
    next,
    nextLine: exports.nextLine.value,
    openQuote: exports.openQuote.value,
  };
  if (unended && found.stops[count - 1] === input.length) found.marks[count - 1] |= UNENDED;
  return found;
}

/** A record's cells. A line that is quoted whole is read once more. */
export function cellsOf(found: Scan, record: number, syntax: Syntax): string[] {
  const cells = cellsAt(found, record, syntax);
  if (!syntax.wrapped || found.bytes[found.starts[record]] !== byteOf(syntax.quote) || cells.slice(1).some(Boolean))
    return cells;
  const inner = scan(utf8Bytes(cells[0] ?? ""), syntax, { final: true });
  return inner.count === 1 && !(inner.marks[0] & BROKEN) ? cellsAt(inner, 0, syntax) : cells;
}
