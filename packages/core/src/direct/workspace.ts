import { utf8Bytes, writeUtf8 } from "../bytes/bytes.js";
import { loadKernel } from "../scan/kernel.js";
import type { Spans } from "../scan/spans.js";
import type { LineFormat } from "../sink/encoded-rows.js";
import { CODE } from "./lines.wasm.js";

/** What lines.as.ts exports. */
export interface Exports extends Record<"leftCount" | "agree" | "open", { value: number }> {
  setBatch(
    records: number,
    firstsAt: number,
    piecesAt: number,
    columns: number,
    leftAt: number,
    nullAt: number,
    scratchAt: number,
  ): void;
  setColumn(place: number, column: number, emptyIsNull: boolean): void;
  textColumn(above: number, below: number, doubledQuotes: boolean): void;
  matchColumn(next: number, accepts: number): void;
  numberColumn(above: number, below: number, mark: number, settled: boolean): void;
  wordColumn(words: number, wordsEnd: number): void;
  dayColumn(): void;
  assemble(rows: number, rowsEnd: number, keys: number, json: boolean, out: number): number;
}

/** The most bytes of a batch that fit. A kernel's memory never shrinks, so the rare larger one goes through rows. */
export const MOST_BYTES = 1 << 19;
/** The kernel reads and writes this many bytes at a time. */
const SLACK = 16;
const padded = (size: number): number => (Math.floor(size / SLACK) + 2) * SLACK;

/**
 * Lays out the direct lane's kernel's memory: a batch's bytes and its escaped cells; the text that every batch needs; the batch's tables; the
 * JSON of the cells that were not plain; and the lines.
 */
export class Workspace {
  private readonly kernel = loadKernel<Exports>(CODE);
  readonly exports: Exports = this.kernel.exports;
  private fixedEnd = padded(3 * MOST_BYTES);
  private readonly keysAt: number;
  private readonly nullAt: number;
  /** The most bytes that a line has besides its cells' own. */
  private readonly overhead: number;
  private bytes = 0;

  /** For the current batch: the records to read, each one's pieces, and the list of those whose cell was left. */
  records = new Int32Array(0);
  pieces = new Int32Array(0);
  left = new Int32Array(0);
  /** How many cells the shortest of them has. */
  narrowest = 0;
  /** Where the JSON of the cells that were not plain will be. */
  extrasAt = 0;

  constructor(
    private readonly keys: readonly string[],
    private readonly format: LineFormat,
  ) {
    const prefixes = keys.map(format.prefix);
    this.overhead =
      utf8Bytes(prefixes.join("")).length + keys.length * Math.max(2, format.nullText.length) + "{}\n".length;
    [this.keysAt] = this.addPieces(prefixes, false);
    [this.nullAt] = this.addPieces([format.nullText], false);
  }

  /** Keeps some texts for good, and gives the addresses from and to which their pieces lie. */
  addPieces(texts: readonly string[], quoted: boolean): [from: number, to: number] {
    const [from, to] = [this.fixedEnd, this.fixedEnd + 8 * texts.length];
    this.fixedEnd = padded(to + utf8Bytes(texts.join("")).length);
    const memory = new Uint8Array(this.kernel.memory(this.fixedEnd));
    const view = new DataView(memory.buffer);
    let at = to;
    for (const [i, text] of texts.entries()) {
      const length = writeUtf8(text, memory, at);
      view.setInt32(from + 8 * i, at, true);
      view.setInt32(from + 8 * i + 4, 2 * length + Number(quoted), true);
      at += length;
    }
    return [from, to];
  }

  /** Keeps some bytes for good, and gives their address. */
  addBytes(bytes: Uint8Array): number {
    const at = this.fixedEnd;
    this.fixedEnd = padded(at + bytes.length);
    new Uint8Array(this.kernel.memory(this.fixedEnd)).set(bytes, at);
    return at;
  }

  /** Copies a batch in, with the records that are not skipped. */
  load({ bytes, text, bounds, first, widths }: Spans, skip: Uint8Array): void {
    const most = skip.length;
    const boundsAt = this.fixedEnd;
    const [recordsAt, firstsAt, leftAt, piecesAt] = [0, 1, 2, 3].map(
      (n) => boundsAt + bounds.byteLength + 4 * most * n,
    );
    this.extrasAt = piecesAt + 8 * this.keys.length * most;
    this.bytes = text.length;
    const memory = this.kernel.memory(this.extrasAt);
    new Uint8Array(memory).set(bytes.subarray(0, text.length));
    new Int32Array(memory).set(bounds, boundsAt / 4);

    const [records, firsts] = [new Int32Array(memory, recordsAt, most), new Int32Array(memory, firstsAt, most)];
    let count = 0;
    let narrowest = 2 ** 29;
    for (let record = 0; record < most; record++) {
      if (skip[record]) continue;
      records[count] = record;
      firsts[count++] = boundsAt + 4 * first[record];
      if (widths[record] < narrowest) narrowest = widths[record];
    }
    this.narrowest = narrowest;
    this.records = records.subarray(0, count);
    this.pieces = new Int32Array(memory, piecesAt, 2 * this.keys.length * count);
    this.left = new Int32Array(memory, leftAt, count);
    this.exports.setBatch(count, firstsAt, piecesAt, this.keys.length, leftAt, this.nullAt, text.length);
  }

  /** A line for each of the first `count` entries of `left`, which is free by now. It is valid until the next `load`. */
  lines(count: number, extras: Uint8Array): Uint8Array {
    const rowsAt = this.left.byteOffset;
    const outAt = padded(this.extrasAt + extras.length);
    const memory = this.kernel.memory(outAt + padded(2 * this.bytes + extras.length + count * this.overhead));
    new Uint8Array(memory).set(extras, this.extrasAt);
    return new Uint8Array(
      memory,
      outAt,
      this.exports.assemble(rowsAt, rowsAt + 4 * count, this.keysAt, this.format.json, outAt) - outAt,
    );
  }
}
