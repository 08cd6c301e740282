export const LF = 0x0a;
export const CR = 0x0d;

/** The offset after the last whole line end, or 0. A CR at the very end may be half of a CRLF, so it does not count. */
export function afterLastLine(bytes: Uint8Array): number {
  let i = bytes.length - 1;
  if (bytes[i] === CR) i--;
  while (i >= 0 && bytes[i] !== LF && bytes[i] !== CR) i--;
  return i + 1;
}

/** The offset of the first LF or CR at or after `from`, or the length. */
export function lineEnd(bytes: Uint8Array, from: number): number {
  let i = from;
  while (i < bytes.length && bytes[i] !== LF && bytes[i] !== CR) i++;
  return i;
}

/** The offset after the line end at `at`. */
export function afterLineEnd(bytes: Uint8Array, at: number): number {
  return Math.min(bytes.length, at + (bytes[at] === CR && bytes[at + 1] === LF ? 2 : 1));
}

/** Counts LF, CRLF and CR, as an editor does. */
export function countLines(bytes: Uint8Array): number {
  let count = 0;
  for (let at = bytes.indexOf(LF); at >= 0; at = bytes.indexOf(LF, at + 1)) count++;
  for (let at = bytes.indexOf(CR); at >= 0; at = bytes.indexOf(CR, at + 1)) if (bytes[at + 1] !== LF) count++;
  return count;
}
