import type { ValueTally } from "./column.js";

const FIRST_SLOTS = 8;
/** Cells that collide this often are counted the plain way, so that no file can make a look-up slow. */
const MOST_PROBES = 16;
/** A slot holds a spelling's length and flags, then its first, middle and last four bytes. */
const SLOT = 4;
/** Three words cover a spelling of this length, so it is compared with no loop. */
const COVERED = 12;

function hashOf(tag: number, head: number, middle: number, tail: number): number {
  const mixed = Math.imul(head, 0x9e3779b1) + Math.imul(middle ^ (middle >>> 15), 0x85ebca6b) + tag;
  return Math.imul(mixed ^ (mixed >>> 16) ^ tail ^ (tail >>> 13), 0xc2b2ae35) >>> 15;
}

/**
 * Finds a value's tally by the bytes that spell it, with no string made. It is only a cache of a column's `values`.
 * It reads four bytes at a time, so a view must go on for three bytes after the cell.
 */
export class KnownCells {
  private slots = new Int32Array(FIRST_SLOTS * SLOT);
  private values = new Array<ValueTally | undefined>(FIRST_SLOTS).fill(undefined);
  /** By slot: the words of a longer spelling, from its fifth byte on. */
  private inner: (number[] | undefined)[] = [];
  size = 0;

  /** More slots for each spelling make look-ups quicker, and take more memory. */
  constructor(private readonly slotsEach: number) {}

  /**
   * The slot that has a spelling or, where none has, the free one that it would take, with its words written in. It is
   * -1 where too many are in the way. `tag` holds the length and the flags, since quotes change what bytes mean.
   */
  private slotOf(view: DataView, start: number, end: number, tag: number): number {
    const length = end - start;
    let head = view.getInt32(start, true);
    let middle = 0;
    let tail = 0;
    if (length < 4) head &= (1 << (8 * length)) - 1;
    else {
      middle = view.getInt32(start + ((length - 4) >> 1), true);
      tail = view.getInt32(end - 4, true);
    }
    const { slots, values } = this;
    const mask = values.length - 1;
    const hash = hashOf(tag, head, middle, tail);
    for (let probe = 0; probe < MOST_PROBES; probe++) {
      const slot = (hash + probe) & mask;
      const at = slot * SLOT;
      if (values[slot] === undefined) {
        slots[at] = tag;
        slots[at + 1] = head;
        slots[at + 2] = middle;
        slots[at + 3] = tail;
        return slot;
      }
      if ((slots[at] ^ tag) | (slots[at + 1] ^ head) | (slots[at + 2] ^ middle) | (slots[at + 3] ^ tail)) continue;
      if (length <= COVERED) return slot;
      const words = this.inner[slot] as number[];
      let i = 0;
      while (i < words.length && words[i] === view.getInt32(start + 4 + 4 * i, true)) i++;
      if (i === words.length) return slot;
    }
    return -1;
  }

  find(view: DataView, start: number, end: number, tag: number): ValueTally | undefined {
    const slot = this.slotOf(view, start, end, tag);
    return slot < 0 ? undefined : this.values[slot];
  }

  add(view: DataView, start: number, end: number, tag: number, value: ValueTally): void {
    if (++this.size * this.slotsEach > this.values.length) this.grow();
    const slot = this.slotOf(view, start, end, tag);
    if (slot < 0) return;
    this.values[slot] = value;
    if (end - start <= COVERED) return;
    this.inner[slot] = Array.from({ length: (end - start - 5) >> 2 }, (_, i) => view.getInt32(start + 4 + 4 * i, true));
  }

  private grow(): void {
    const { slots, values, inner } = this;
    const count = values.length * 2;
    this.slots = new Int32Array(count * SLOT);
    this.values = new Array(count).fill(undefined);
    this.inner = new Array(count).fill(undefined);
    for (let old = 0; old < values.length; old++) {
      if (values[old] === undefined) continue;
      const words = slots.subarray(old * SLOT, (old + 1) * SLOT);
      let slot = hashOf(words[0], words[1], words[2], words[3]) & (count - 1);
      while (this.values[slot] !== undefined) slot = (slot + 1) & (count - 1);
      this.slots.set(words, slot * SLOT);
      this.values[slot] = values[old];
      this.inner[slot] = inner[old];
    }
  }
}
