import type { ValueTally } from "./column.js";

const FIRST_SLOTS = 16;
/** Cells that collide this often are counted the plain way, so that no file can make a look-up slow. */
const MOST_PROBES = 16;
/** A slot holds a spelling's length and flags, then its first, middle and last four bytes. */
const SLOT = 4;
/** Three words cover a spelling of this length, so it is compared with no loop. */
const COVERED = 12;

/**
 * Finds a value's tally by the bytes that spell it, with no string made. It is only a cache of a column's `values`.
 * It reads four bytes at a time, so a view must go on for three bytes after the cell.
 */
export class KnownCells {
  private slots = new Int32Array(FIRST_SLOTS * SLOT);
  private values = new Array<ValueTally | undefined>(FIRST_SLOTS).fill(undefined);
  private spellings = new Array<DataView | undefined>(FIRST_SLOTS).fill(undefined);
  private readonly entries: { spelling: DataView; tag: number; value: ValueTally }[] = [];

  get size(): number {
    return this.entries.length;
  }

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
    const mixed = Math.imul(head, 0x9e3779b1) + Math.imul(middle ^ (middle >>> 15), 0x85ebca6b) + tag;
    const hash = Math.imul(mixed ^ (mixed >>> 16) ^ tail ^ (tail >>> 13), 0xc2b2ae35) >>> 15;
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
      if (slots[at + 1] !== head || slots[at + 3] !== tail || slots[at + 2] !== middle || slots[at] !== tag) continue;
      if (length <= COVERED) return slot;
      const spelling = this.spellings[slot] as DataView;
      let i = 4;
      while (i < length - 4 && spelling.getInt32(i, true) === view.getInt32(start + i, true)) i += 4;
      if (i >= length - 4) return slot;
    }
    return -1;
  }

  find(view: DataView, start: number, end: number, tag: number): ValueTally | undefined {
    const slot = this.slotOf(view, start, end, tag);
    return slot < 0 ? undefined : this.values[slot];
  }

  add({ buffer, byteOffset }: DataView, start: number, end: number, tag: number, value: ValueTally): void {
    const spelling = new DataView(buffer.slice(byteOffset + start, byteOffset + end + 3));
    this.entries.push({ spelling, tag, value });
    const isFull = this.size * 3 > this.values.length;
    if (isFull) {
      const count = this.values.length * 2;
      this.slots = new Int32Array(count * SLOT);
      this.values = new Array(count).fill(undefined);
      this.spellings = new Array(count).fill(undefined);
    }
    for (const entry of isFull ? this.entries : this.entries.slice(-1)) {
      const slot = this.slotOf(entry.spelling, 0, entry.spelling.byteLength - 3, entry.tag);
      if (slot < 0) continue;
      this.values[slot] = entry.value;
      this.spellings[slot] = entry.spelling;
    }
  }
}
