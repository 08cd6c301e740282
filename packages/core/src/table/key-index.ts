/** Where a key was first seen. */
export interface Claim {
  /** The file's number in the run. */
  file: number;
  line: number;
}

const PAGE_BITS = 20;
const PAGE = 1 << PAGE_BITS;
/** Before each key: its length (4 bytes), its file (2) and its line (6). */
const HEADER = 12;
const ALIGN = 4;
/** A search steps over 11 slots at a time, and so past a run of ten keys that lie side by side. */
const STEP = 2 * 11;

/**
 * A set of strings, each with a Claim, outside the JavaScript heap and with no cap on their number as a Set has.
 * The keys themselves are kept and compared, so a hash collision never makes a false duplicate.
 */
export class KeyIndex {
  /** Pairs of a hash and an address plus one, at most three quarters full. */
  private slots = new Int32Array(2 << 10);
  private size = 0;
  readonly pages: DataView[] = [];
  /** How many bytes of each page are in use. */
  readonly used: number[] = [];
  private scratch = new Uint8Array(256);
  private length = 0;
  /** Random, so that no file can be made whose keys all collide. */
  private readonly seed = (Math.random() * 2 ** 32) | 0;

  /** One to three bytes for each UTF-16 unit, so that different strings never share their bytes. */
  private encode(key: string): void {
    if (this.scratch.length < 3 * key.length) this.scratch = new Uint8Array(3 * key.length);
    const { scratch } = this;
    let at = 0;
    for (let i = 0; i < key.length; i++) {
      const code = key.charCodeAt(i);
      if (code >= 0x80) {
        scratch[at++] = 0x80 | (code >> 14);
        scratch[at++] = (code >> 7) & 0x7f;
      }
      scratch[at++] = code & 0x7f;
    }
    this.length = at;
  }

  /** Keys that differ only in their last byte, as running numbers do, get slots side by side and share a cache line. */
  private hash(): number {
    const { scratch, length } = this;
    let hash = this.seed;
    for (let i = 0; i < length - 1; i++) {
      hash = Math.imul(hash ^ scratch[i], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    return length === 0 ? hash : (hash + scratch[length - 1]) | 0;
  }

  private entry(slot: number): [page: DataView, at: number] {
    const address = (this.slots[slot + 1] >>> 0) - 1;
    return [this.pages[address >>> (PAGE_BITS - 2)], (address * ALIGN) % PAGE];
  }

  /** The slot that holds the encoded key, or the empty one where it belongs. */
  private probe(hash: number): number {
    const { slots, scratch, length } = this;
    const mask = slots.length - 1;
    for (let slot = (hash << 1) & mask; ; slot = (slot + STEP) & mask) {
      if (slots[slot + 1] === 0) return slot;
      if (slots[slot] !== hash) continue;
      const [page, at] = this.entry(slot);
      let same = page.getUint32(at, true) === length;
      for (let i = 0; same && i < length; i++) same = page.getUint8(at + HEADER + i) === scratch[i];
      if (same) return slot;
    }
  }

  find(key: string): Claim | undefined {
    this.encode(key);
    return this.claimIn(this.probe(this.hash()));
  }

  private claimIn(slot: number): Claim | undefined {
    return this.slots[slot + 1] === 0 ? undefined : claimAt(...this.entry(slot));
  }

  /** Adds a key or, if it is there, gives its Claim. */
  add(key: string, file: number, line: number): Claim | undefined {
    this.encode(key);
    return this.insert(file, line);
  }

  addEncoded(key: Uint8Array, file: number, line: number): void {
    if (this.scratch.length < key.length) this.scratch = new Uint8Array(key.length);
    this.scratch.set(key);
    this.length = key.length;
    this.insert(file, line);
  }

  private insert(file: number, line: number): Claim | undefined {
    const hash = this.hash();
    const slot = this.probe(hash);
    if (this.slots[slot + 1] !== 0) return this.claimIn(slot);
    const room = entrySize(this.length);
    if (this.pages.length === 0 || this.used[this.pages.length - 1] + room > PAGE) {
      this.pages.push(new DataView(new ArrayBuffer(Math.max(PAGE, room))));
      this.used.push(0);
    }
    const number = this.pages.length - 1;
    const page = this.pages[number];
    const at = this.used[number];
    page.setUint32(at, this.length, true);
    page.setUint16(at + 4, file, true);
    page.setUint32(at + 6, line, true);
    page.setUint16(at + 10, line / 2 ** 32, true);
    for (let i = 0; i < this.length; i++) page.setUint8(at + HEADER + i, this.scratch[i]);
    this.used[number] += room;
    this.slots[slot] = hash;
    this.slots[slot + 1] = (number * PAGE + at) / ALIGN + 1;
    if (++this.size * 8 > this.slots.length * 3) this.grow();
    return undefined;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(old.length * 2);
    const mask = this.slots.length - 1;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = (old[from] << 1) & mask;
      while (this.slots[slot + 1] !== 0) slot = (slot + STEP) & mask;
      this.slots[slot] = old[from];
      this.slots[slot + 1] = old[from + 1];
    }
  }
}

/** The entries of an index after the first `offset` bytes of them. Entries are only ever appended. */
export function entriesSince({ pages, used }: KeyIndex, offset: number): Uint8Array[] {
  let skip = offset;
  return pages.flatMap((page, number) => {
    const from = Math.min(skip, used[number]);
    skip -= from;
    return from < used[number] ? [new Uint8Array(page.buffer, from, used[number] - from)] : [];
  });
}

/** Adds the whole entries at the start of bytes that `entriesSince` gave, and returns how many bytes they take. */
export function restoreEntries(index: KeyIndex, bytes: Uint8Array): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let at = 0;
  while (at + HEADER <= bytes.length && at + entrySize(view.getUint32(at, true)) <= bytes.length) {
    const length = view.getUint32(at, true);
    const { file, line } = claimAt(view, at);
    index.addEncoded(bytes.subarray(at + HEADER, at + HEADER + length), file, line);
    at += entrySize(length);
  }
  return at;
}

const entrySize = (length: number): number => HEADER + Math.ceil(length / ALIGN) * ALIGN;

const claimAt = (entries: DataView, at: number): Claim => ({
  file: entries.getUint16(at + 4, true),
  line: entries.getUint32(at + 6, true) + entries.getUint16(at + 10, true) * 2 ** 32,
});
