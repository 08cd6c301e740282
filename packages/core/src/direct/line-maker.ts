import { writeUtf8 } from "../bytes/bytes.js";
import { loadKernel } from "../scan/kernel.js";
import { ByteBuilder } from "../sink/byte-builder.js";
import { EncodedLines, type LineFormat } from "../sink/encoded-lines.js";
import type { LaneCells } from "./cells.js";
import { CODE } from "./lines.wasm.js";
import { spansOf } from "./step.js";
import { LISTED, type TailWriter, tailWriter } from "./tails.js";
import { padded, SCRATCH_END } from "./workspace.js";

/** What lines.as.ts exports. */
interface Exports {
  setPieces(piecesAt: number, columns: number, scratchAt: number, scratchEnd: number): void;
  listSigned(column: number, count: number, out: number): number;
  assemble(
    list: number,
    listEnd: number,
    keys: number,
    extras: number,
    json: boolean,
    delimiter: number,
    out: number,
  ): number;
}

/** Makes a Sink's lines from a lane's cells, with no rows in between. */
export class LineMaker {
  /** The text of each value that has no piece, and of each line's tail. */
  private readonly extras = new ByteBuilder();
  private writeTails: TailWriter | undefined;
  /** The format whose prefixes the kernel has, and the most bytes that one of its lines has besides its cells' own. */
  private format: LineFormat | undefined;
  private overhead = 0;

  private readonly exports: Exports;

  constructor(private readonly cells: LaneCells) {
    this.exports = loadKernel<Exports>(CODE, cells.space.exports).exports;
  }

  /**
   * A line for each of some records or, where rows have been made of them, for each of those rows as it is now. It is
   * undefined where the Sink must be given rows after all, as when it may refuse one.
   */
  lines(format: LineFormat, records: readonly unknown[], rows?: readonly unknown[]): EncodedLines | undefined {
    const { cells, extras } = this;
    const { keys, steps } = cells;
    const { columns = keys } = format;
    if (rows ? !format.writeMember && !format.columns : columns.length > keys.length) return undefined;
    if (keys.some((key, i) => key !== columns[i])) return undefined;
    const list = new Int32Array(LISTED * records.length);
    const wanted = new Uint8Array(cells.batch.length);
    for (let i = 0; i < records.length; i++) {
      const record = records[i];
      // A window's row has no one record, and the rows that flatMap makes of one could outgrow the kernel's memory.
      if (typeof record !== "number" || wanted[record]) return undefined;
      wanted[record] = 1;
      list[LISTED * i] = record;
      list[LISTED * i + 1] = keys.length;
    }
    this.exports.setPieces(cells.space.piecesAt, keys.length, spansOf(cells.batch).next, SCRATCH_END);
    if (format.delimiter && !cells.guarded) {
      for (const number of steps.keys()) this.leaveSigned(number);
      cells.guarded = true;
    }
    extras.length = 0;
    try {
      if (rows) {
        this.writeTails ??= tailWriter(steps);
        const values = keys.map((_, number) => cells.column(number));
        this.writeTails(rows, list, values, format, extras);
      }
      this.writeLeftValues(format, wanted);
    } catch {
      return undefined;
    }
    const bytes = this.assemble(list, extras.take(), format);
    return bytes && new EncodedLines(bytes, records.length);
  }

  /** Gives a piece to each value that the kernel did not take. */
  private writeLeftValues(format: LineFormat, wanted: Uint8Array): void {
    const { extras } = this;
    const { steps, keys, space } = this.cells;
    const { extrasAt } = space;
    const pieces = space.pieces();
    for (let number = 0; number < steps.length; number++) {
      const { left, leftValues } = steps[number];
      for (let i = 0; i < left.length; i++) {
        if (!wanted[left[i]]) continue;
        const piece = 2 * (left[i] * steps.length + number);
        const start = extras.length;
        const written = format.write(keys[number], leftValues[i], extras);
        pieces[piece] = extrasAt + start;
        // Outside JSON empty text has no bytes, and the unused mark for quotes keeps it a piece.
        pieces[piece + 1] = written ? 2 * (extras.length - start) || 1 : 0;
      }
    }
  }

  /** Leaves a column's text that starts with a sign after all, so that a format can guard it. */
  private leaveSigned(number: number): void {
    const { space, steps } = this.cells;
    const { isText, left, leftValues } = steps[number];
    if (!isText) return;
    const count = this.exports.listSigned(number, this.cells.batch.length, space.leftAt);
    for (const record of new Int32Array(space.memory(0), space.leftAt, count)) {
      leftValues.push(this.cells.column(number)[record]);
      left.push(record);
    }
  }

  /** Writes a piece for each prefix and for null, and then their texts. */
  private putPrefixes(format: LineFormat): void {
    const { keys, space } = this.cells;
    const texts = [...keys.map(format.prefix), format.nullText];
    const memory = new Uint8Array(space.memory(0));
    const pieces = new Int32Array(memory.buffer, space.keysAt, 2 * texts.length);
    const start = space.keysAt + pieces.byteLength;
    let at = start;
    for (const [i, text] of texts.entries()) {
      const length = writeUtf8(text, memory, at);
      pieces.set([at, 2 * length], 2 * i);
      at += length;
    }
    this.overhead = at - start + keys.length * Math.max(2, format.nullText.length) + "{}\n".length;
    this.format = format;
  }

  /** Puts together the lines in a list, in which no record stands twice. They are valid until the next call. */
  private assemble(list: Int32Array, extras: Uint8Array, format: LineFormat): Uint8Array | undefined {
    const { keys, space } = this.cells;
    const { exports, extrasAt } = space;
    if (format.prefix !== this.format?.prefix || format.nullText !== this.format.nullText) this.putPrefixes(format);
    const listAt = padded(extrasAt + extras.length);
    const outAt = listAt + list.byteLength;
    const each = this.overhead + space.growth * keys.length;
    const memory = space.memory(outAt + padded(exports.scratch.value + extras.length + (list.length / LISTED) * each));
    new Uint8Array(memory).set(extras, extrasAt);
    new Int32Array(memory).set(list, listAt / 4);
    const end = this.exports.assemble(listAt, outAt, space.keysAt, extrasAt, format.json, format.delimiter ?? 0, outAt);
    return end < 0 ? undefined : new Uint8Array(memory, outAt, end - outAt);
  }
}

const makers = /* @__PURE__ */ new WeakMap<LaneCells, LineMaker>();

/** It is kept apart from the cells, so that a page which only checks records can do without it. */
export function lineMakerOf(cells: LaneCells): LineMaker {
  const maker = makers.get(cells) ?? new LineMaker(cells);
  makers.set(cells, maker);
  return maker;
}
