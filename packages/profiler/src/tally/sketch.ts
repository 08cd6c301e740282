// HyperLogLog: counts distinct values in 4 KB, with a standard error of 1.6%. Two sketches merge exactly.
const INDEX_BITS = 12;
const REGISTERS = 1 << INDEX_BITS;

export type Sketch = Uint8Array;

export const emptySketch = (): Sketch => new Uint8Array(REGISTERS);

/** One round of MurmurHash3, which takes four characters at a time. */
function mix(hash: number, word: number): number {
  const spread = Math.imul(word, 0xcc9e2d51);
  const joined = hash ^ Math.imul((spread << 15) | (spread >>> 17), 0x1b873593);
  return (Math.imul((joined << 13) | (joined >>> 19), 5) + 0xe6546b64) | 0;
}

function addHash(sketch: Sketch, mixed: number): void {
  let hash = Math.imul(mixed ^ (mixed >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  hash ^= hash >>> 16;
  const register = hash & (REGISTERS - 1);
  const rank = Math.clz32(hash | (REGISTERS - 1)) + 1;
  if (rank > sketch[register]) sketch[register] = rank;
}

export function addToSketch(sketch: Sketch, text: string): void {
  let hash = 0;
  for (let i = 0; i < text.length; i += 4) {
    let word = 0;
    for (let k = Math.min(i + 4, text.length) - 1; k >= i; k--) word = (Math.imul(word, 256) + text.charCodeAt(k)) | 0;
    // A word has no room for the high bytes of its last character.
    hash = mix(hash, word) ^ (i + 3 < text.length ? text.charCodeAt(i + 3) >> 8 : 0);
  }
  addHash(sketch, hash);
}

/** The same for a cell of ASCII bytes. The view must go on for three bytes after it. */
export function addBytesToSketch(sketch: Sketch, view: DataView, start: number, end: number): void {
  let hash = 0;
  let i = start;
  for (; i + 4 <= end; i += 4) hash = mix(hash, view.getInt32(i, true));
  if (i < end) hash = mix(hash, view.getInt32(i, true) & ((1 << (8 * (end - i))) - 1));
  addHash(sketch, hash);
}

export function mergeSketch(into: Sketch, other: Sketch): void {
  for (let i = 0; i < REGISTERS; i++) if (other[i] > into[i]) into[i] = other[i];
}

export function estimateDistinct(sketch: Sketch): number {
  let unused = 0;
  let harmonic = 0;
  for (let i = 0; i < REGISTERS; i++) {
    if (sketch[i] === 0) unused++;
    harmonic += 1 / (1 << sketch[i]);
  }
  const estimate = ((0.7213 / (1 + 1.079 / REGISTERS)) * REGISTERS ** 2) / harmonic;
  return Math.round(estimate <= 2.5 * REGISTERS && unused > 0 ? REGISTERS * Math.log(REGISTERS / unused) : estimate);
}
