import { latin1Text } from "../bytes/bytes.js";
import { type Kernel, loadKernel } from "../scan/kernel.js";
import type { Spans } from "../scan/spans.js";
import { CODE } from "./columns.wasm.js";

/** What columns.as.ts exports. */
export interface Exports extends Record<"leftCount" | "scratch" | "agree" | "open", { value: number }> {
  setBatch(
    records: number,
    firstsAt: number,
    piecesAt: number,
    columns: number,
    leftAt: number,
    scratchAt: number,
    scratchEnd: number,
    typed: boolean,
  ): void;
  setColumn(place: number, column: number, emptySize: number, numbersAt: number): void;
  textColumn(least: number, most: number, doubledQuotes: boolean): void;
  matchColumn(next: number, accepts: number): void;
  numberColumn(least: number, most: number, longest: number, mark: number, settled: boolean, places: number): void;
  knownColumn(buckets: number, days: boolean): void;
  recall(record: number, buckets: number): number;
  learn(record: number, buckets: number, entry: number): number;
  listNewDays(days: number): void;
  momentColumn(days: number, zones: number, precision: number, utc: boolean, offsets: boolean): void;
}

/** The most bytes of a batch that fit. A kernel's memory never shrinks, so the rare larger one goes through rows. */
export const MOST_BYTES = 1 << 19;
export const SCRATCH_END = 3 * MOST_BYTES;
/** In the place of a piece's size: the value is null, or the field is absent. */
export const NULL = -1;
export const ABSENT = -2;
/** The kernel reads and writes this many bytes at a time. */
const SLACK = 16;
/** Room for one format's prefixes besides their keys, each of whose characters may take six bytes. */
const PREFIX_BYTES = 16;
export const padded = (size: number): number => (Math.floor(size / SLACK) + 2) * SLACK;

/**
 * Lays out the kernel's memory: a batch's bytes and its rewritten cells; the text that every batch needs; the batch's
 * tables; the text of the values that were not plain; and the lines.
 */
export class Workspace {
  private readonly kernel: Kernel<Exports>;
  readonly exports: Exports;
  readonly memory: Kernel<Exports>["memory"];
  private fixedEnd = padded(SCRATCH_END);
  /** The room for a format's prefixes. */
  readonly keysAt: number;
  /** The most bytes by which a piece that is not in the scratch may be longer than its cell. */
  growth = 0;

  private count = 0;
  leftAt = 0;
  piecesAt = 0;
  private numbersAt = 0;
  /** Where the text of the values that were not plain will be. */
  extrasAt = 0;

  /** It takes over the kernel of an `earlier` one, since a run may have thousands of files. */
  constructor(
    private readonly keys: readonly string[],
    earlier?: Workspace,
  ) {
    this.kernel = earlier?.kernel ?? loadKernel<Exports>(CODE);
    this.exports = this.kernel.exports;
    this.memory = this.kernel.memory;
    this.keysAt = this.reserve((keys.length + 1) * (8 + PREFIX_BYTES) + 6 * keys.join("").length);
  }

  /** Keeps some room for good, and gives its address. It may hold anything. */
  reserve(size: number): number {
    const at = this.fixedEnd;
    this.fixedEnd = padded(at + size);
    this.memory(this.fixedEnd);
    return at;
  }

  /** Keeps some bytes for good, and gives their address. */
  addBytes(bytes: Uint8Array): number {
    const at = this.reserve(bytes.length);
    this.setBytes(at, bytes);
    return at;
  }

  setBytes(at: number, bytes: ArrayLike<number>): void {
    new Uint8Array(this.memory(0)).set(bytes, at);
  }

  /** A stretch of the memory that holds only ASCII. */
  text(from: number, to: number): string {
    return latin1Text(new Uint8Array(this.memory(0)), from, to);
  }

  /** Copies a batch in. A record that is skipped, or has fewer than `width` cells, gets empty ones. */
  load({ bytes, next, bounds, first, widths }: Spans, skip: Uint8Array, width: number, typed: boolean): void {
    const count = skip.length;
    const cells = count * this.keys.length;
    this.count = count;
    this.numbersAt = this.fixedEnd;
    this.piecesAt = this.numbersAt + 8 * cells;
    this.leftAt = this.piecesAt + 8 * cells;
    const firstsAt = this.leftAt + 4 * count;
    const boundsAt = firstsAt + 4 * count;
    const words = new Int32Array(this.memory(boundsAt + bounds.byteLength + 8 * width * count));
    new Uint8Array(words.buffer).set(bytes.subarray(0, next));
    words.set(bounds, boundsAt / 4);

    let spare = boundsAt / 4 + bounds.length;
    for (let record = 0, slot = firstsAt / 4; record < count; record++, slot++) {
      const start = boundsAt / 4 + first[record];
      const has = skip[record] ? 0 : widths[record];
      words[slot] = 4 * (has < width ? spare : start);
      if (has >= width) continue;
      words.copyWithin(spare, start, start + 2 * has).fill(0, spare + 2 * has, spare + 2 * width);
      spare += 2 * width;
    }
    this.extrasAt = 4 * spare;
    this.exports.setBatch(count, firstsAt, this.piecesAt, this.keys.length, this.leftAt, next, SCRATCH_END, typed);
  }

  /** Points the kernel at the cells in one `place` of each record, for the field that is `number` in the row. */
  setColumn(place: number, number: number, emptySize: number): void {
    this.exports.setColumn(place, number, emptySize, this.numbersAt + 8 * number * this.count);
  }

  // These views are made anew each time, since growing the memory detaches them.

  /** Two numbers for each field of each record. */
  pieces(): Int32Array {
    return new Int32Array(this.memory(0), this.piecesAt, 2 * this.keys.length * this.count);
  }

  /** The records whose cell in the last column was left. */
  left(): Int32Array {
    return new Int32Array(this.memory(0), this.leftAt, this.exports.leftCount.value);
  }

  /** For each record with a piece in a column of numbers or known cells: the number, or which value it has. */
  numbers(number: number): Float64Array {
    return new Float64Array(this.memory(0), this.numbersAt + 8 * number * this.count, this.count);
  }
}
