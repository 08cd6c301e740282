import type { ValueTally } from "./column.js";

const FIRST_SLOTS = 16;
/** Cells that collide this often are counted the plain way, so that no file can make a look-up slow. */
const MOST_PROBES = 16;

/** Finds a value's tally by the bytes that spell it, with no string made. It is only a cache of a column's `values`. */
export class KnownCells {
  private hashes = new Int32Array(FIRST_SLOTS);
  private spellings = new Array<Uint8Array | undefined>(FIRST_SLOTS).fill(undefined);
  private values = new Array<ValueTally | undefined>(FIRST_SLOTS).fill(undefined);
  size = 0;

  find(hash: number, bytes: Uint8Array, start: number, end: number): ValueTally | undefined {
    const { hashes, spellings } = this;
    const mask = hashes.length - 1;
    for (let probe = 0, slot = (hash ^ (hash >>> 15)) & mask; probe < MOST_PROBES; probe++, slot = (slot + 1) & mask) {
      const spelling = spellings[slot];
      if (spelling === undefined) break;
      if (hashes[slot] !== hash || spelling.length !== end - start) continue;
      let i = start;
      while (i < end && spelling[i - start] === bytes[i]) i++;
      if (i === end) return this.values[slot];
    }
    return undefined;
  }

  add(hash: number, spelling: Uint8Array, value: ValueTally): void {
    if (this.size * 3 >= this.hashes.length) this.grow();
    const mask = this.hashes.length - 1;
    for (let probe = 0, slot = (hash ^ (hash >>> 15)) & mask; probe < MOST_PROBES; probe++, slot = (slot + 1) & mask) {
      if (this.spellings[slot] !== undefined) continue;
      this.hashes[slot] = hash;
      this.spellings[slot] = spelling;
      this.values[slot] = value;
      this.size++;
      return;
    }
  }

  private grow(): void {
    const { hashes, spellings, values } = this;
    this.hashes = new Int32Array(hashes.length * 2);
    this.spellings = new Array(hashes.length * 2).fill(undefined);
    this.values = new Array(hashes.length * 2).fill(undefined);
    this.size = 0;
    for (const [slot, spelling] of spellings.entries())
      if (spelling) this.add(hashes[slot], spelling, values[slot] as ValueTally);
  }
}
