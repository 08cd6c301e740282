import { CODE } from "./find-specials.wasm.js";
import { loadKernel } from "./kernel.js";

const BLOCK = 64;
/** A byte that no UTF-8 sequence starts with, and so is neither special nor a delimiter. */
const ORDINARY = 0x80;
/** WebAssembly's memory never shrinks, so the rare huge stretch goes to the plain twin. */
const MOST_BYTES = 1 << 20;

interface Functions {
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

const kernel = loadKernel<Functions>(CODE);

/** The same list, found with SIMD. It is valid until the next call. */
export function findSpecials(bytes: Uint8Array, delimiter: number, quote: number): Int32Array {
  if (!kernel || bytes.length > MOST_BYTES) return findSpecialsPlain(bytes, delimiter, quote);
  const out = (Math.floor(bytes.length / BLOCK) + 1) * BLOCK;
  const memory = new Uint8Array(kernel.memory(out + 4 * out));
  memory.set(bytes);
  memory.fill(ORDINARY, bytes.length, out);
  const count = (kernel.functions.find(bytes.length, out, delimiter, quote < 0 ? delimiter : quote) - out) / 4;
  const offsets = new Int32Array(memory.buffer, out, count + 1);
  offsets[count] = bytes.length;
  return offsets;
}
