import { type Kernel, loadKernel } from "../scan/kernel.js";
import { CODE } from "./assemble-lines.wasm.js";

interface Functions {
  assemble(rows: number, rowsEnd: number, keys: number, keysEnd: number, cells: number, out: number): number;
}

/** The kernel copies this many bytes at a time. */
const SLACK = 16;
const aligned = (size: number): number => (Math.floor(size / SLACK) + 2) * SLACK;

/** Puts JSON lines together from pieces of text. assemble-lines.wat says how a piece is written. */
export class Assembler {
  private readonly keyText: Buffer;

  private constructor(
    private readonly kernel: Kernel<Functions>,
    private readonly keys: readonly Buffer[],
  ) {
    this.keyText = Buffer.concat(keys);
  }

  static open(keys: readonly string[]): Assembler | undefined {
    const kernel = loadKernel<Functions>(CODE);
    return (
      kernel &&
      new Assembler(
        kernel,
        keys.map((key) => Buffer.from(`,${JSON.stringify(key)}:`)),
      )
    );
  }

  /** A line for each of `rows`, from `cells`, whose addresses are offsets in `text`. It is valid until the next call. */
  lines(text: Uint8Array, cells: Int32Array, rows: Int32Array): Buffer {
    const { keys, keyText } = this;
    const keyTextAt = aligned(text.length);
    const keysAt = keyTextAt + aligned(keyText.length);
    const cellsAt = keysAt + 8 * keys.length;
    const rowsAt = cellsAt + cells.byteLength;
    const outAt = rowsAt + rows.byteLength;
    // No stretch of the text is in two cells, apart from the four bytes of null.
    const memory = this.kernel.memory(
      outAt + aligned(text.length + rows.length * (keyText.length + 4 * keys.length + 3)),
    );

    const bytes = new Uint8Array(memory);
    const words = new Int32Array(memory);
    bytes.set(text);
    bytes.set(keyText, keyTextAt);
    for (let i = 0, at = keyTextAt; i < keys.length; at += keys[i++].length) {
      words[keysAt / 4 + 2 * i] = at;
      words[keysAt / 4 + 2 * i + 1] = 2 * keys[i].length;
    }
    words.set(cells, cellsAt / 4);
    words.set(rows, rowsAt / 4);
    const end = this.kernel.functions.assemble(rowsAt, outAt, keysAt, cellsAt, cellsAt, outAt);
    return Buffer.from(memory, outAt, end - outAt);
  }
}
