import { FIND_SPECIALS } from "./find-specials.js";

const BLOCK = 64;
const PAGE = 65_536;
/** A byte that no UTF-8 sequence starts with, and so is neither special nor a delimiter. */
const ORDINARY = 0x80;
/** WebAssembly's memory never shrinks, so the rare huge stretch goes to the plain twin. */
const MOST_BYTES = 1 << 20;

/** Node's types leave WebAssembly out, and `--jitless` leaves it out of Node. */
declare const WebAssembly:
  | { Module: new (code: Uint8Array) => object; Instance: new (module: object) => { exports: Kernel } }
  | undefined;

interface Kernel {
  memory: { buffer: ArrayBuffer; grow(pages: number): void };
  find(length: number, out: number, delimiter: number, quote: number): number;
}

/**
 * The offsets of the bytes that are not plain text: the delimiter, the quote, control characters, the first byte of each
 * character outside ASCII, and the two that JSON escapes. The length follows them, to stop a walk along the list.
 */
export function findSpecialsPlain(bytes: Uint8Array, delimiter: number, quote: number): Int32Array {
  const offsets = new Int32Array(bytes.length + 1);
  let count = 0;
  for (let i = 0; i < bytes.length; i++) {
    const byte = bytes[i];
    if (byte < 0x20 || byte >= 0xc0 || byte === 0x22 || byte === 0x5c || byte === delimiter || byte === quote)
      offsets[count++] = i;
  }
  offsets[count] = bytes.length;
  return offsets.subarray(0, count + 1);
}

let kernel: Kernel | undefined;

/** The same list, found with SIMD. It is valid until the next call. */
export function findSpecials(bytes: Uint8Array, delimiter: number, quote: number): Int32Array {
  if (typeof WebAssembly === "undefined" || bytes.length > MOST_BYTES)
    return findSpecialsPlain(bytes, delimiter, quote);
  kernel ??= new WebAssembly.Instance(new WebAssembly.Module(Buffer.from(FIND_SPECIALS, "base64"))).exports;
  const out = (Math.floor(bytes.length / BLOCK) + 1) * BLOCK;
  const lacking = out + 4 * out - kernel.memory.buffer.byteLength;
  if (lacking > 0) kernel.memory.grow(Math.ceil(lacking / PAGE));

  const memory = new Uint8Array(kernel.memory.buffer);
  memory.set(bytes);
  memory.fill(ORDINARY, bytes.length, out);
  const count = (kernel.find(bytes.length, out, delimiter, quote < 0 ? delimiter : quote) - out) / 4;
  const offsets = new Int32Array(memory.buffer, out, count + 1);
  offsets[count] = bytes.length;
  return offsets;
}
