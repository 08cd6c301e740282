import type { ByteBuilder } from "@intake/core/writing";
import { putVarint } from "./thrift.js";

const HASH_BITS = 14;
const FARTHEST = 0xffff;
/** Below this length, a loop is quicker than making a view to copy. */
const SHORT_LITERAL = 60;

function putLiteral(input: Uint8Array, start: number, end: number, out: ByteBuilder): void {
  const length = end - start;
  if (length > SHORT_LITERAL) {
    out.byte(63 << 2);
    out.view.setUint32(out.length, length - 1, true);
    out.length += 4;
    out.append(input.subarray(start, end));
  } else if (length > 0) {
    out.byte((length - 1) << 2);
    const { bytes, length: at } = out;
    for (let i = 0; i < length; i++) bytes[at + i] = input[start + i];
    out.length += length;
  }
}

function putCopy(distance: number, length: number, out: ByteBuilder): void {
  if (length < 12 && distance < 2048) {
    out.byte(1 | ((length - 4) << 2) | ((distance >> 8) << 5));
    out.byte(distance);
    return;
  }
  for (let left = length; left > 0; left -= 64) {
    out.byte(2 | ((Math.min(left, 64) - 1) << 2));
    out.byte(distance);
    out.byte(distance >> 8);
  }
}

/** Appends bytes in Snappy's raw format. Node has none, and the libraries for it in JavaScript take most of the time of writing a file. */
export function snappy(input: Uint8Array, out: ByteBuilder): void {
  out.reserve(32 + input.length + Math.ceil(input.length / 6));
  putVarint(input.length, out);
  const view = new DataView(input.buffer, input.byteOffset, input.length);
  // Where each hash of four bytes was last seen.
  const seen = new Int32Array(1 << HASH_BITS);
  let done = 0;
  for (let at = 1; at + 4 <= input.length; ) {
    const word = view.getInt32(at, true);
    const hash = Math.imul(word, 0x1e35a7bd) >>> (32 - HASH_BITS);
    const earlier = seen[hash];
    seen[hash] = at;
    if (at - earlier > FARTHEST || view.getInt32(earlier, true) !== word) {
      // The longer nothing has matched, the less likely anything will.
      at += 1 + ((at - done) >> 5);
      continue;
    }
    let length = 4;
    while (
      at + length + 4 <= input.length &&
      view.getInt32(at + length, true) === view.getInt32(earlier + length, true)
    )
      length += 4;
    while (at + length < input.length && input[at + length] === input[earlier + length]) length++;
    putLiteral(input, done, at, out);
    putCopy(at - earlier, length, out);
    at += length;
    done = at;
  }
  putLiteral(input, done, input.length, out);
}
