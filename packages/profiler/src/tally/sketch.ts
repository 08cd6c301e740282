// HyperLogLog: counts distinct values in 4 KB, with a standard error of 1.6%. Two sketches merge exactly.
const INDEX_BITS = 12;
const REGISTERS = 1 << INDEX_BITS;

export type Sketch = Uint8Array;

export const emptySketch = (): Sketch => new Uint8Array(REGISTERS);

/** A cell's hash is FNV-1a, from this start and by `hashOn` for each character. The fast lane takes it from the bytes. */
export const HASH_START = 0x811c9dc5 | 0;
export const hashOn = (hash: number, code: number): number => Math.imul(hash ^ code, 0x01000193);

export function addToSketch(sketch: Sketch, text: string): void {
  let hash = HASH_START;
  for (let i = 0; i < text.length; i++) hash = hashOn(hash, text.charCodeAt(i));
  addHash(sketch, hash);
}

export function addHash(sketch: Sketch, hash: number): void {
  // FNV-1a leaves similar cells close together, so its bits are mixed once more.
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  hash ^= hash >>> 16;
  const register = hash & (REGISTERS - 1);
  const rank = Math.clz32(hash | (REGISTERS - 1)) + 1;
  if (rank > sketch[register]) sketch[register] = rank;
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
