/** Values that lie end to end: value `i` takes the bytes from `starts[i]` up to `starts[i + 1]`. */
export interface Values {
  bytes: Uint8Array;
  view: DataView;
  starts: Uint32Array;
}

export interface Dictionary {
  /** The first value that is each entry. */
  firsts: Uint32Array;
  /** Each value's entry. */
  indexes: Uint16Array;
}

const MOST_ENTRIES = 1 << 14;
/** A column that has hardly repeated itself by now is not worth the search. */
const TRIAL = 1024;
/** Values that were made to share a hash must not make the search slow. */
const MOST_PROBES = 64;

function isSame({ view, starts }: Values, a: number, b: number): boolean {
  const end = starts[a + 1];
  let i = starts[a];
  let j = starts[b];
  if (starts[b + 1] - j !== end - i) return false;
  // Every value has four bytes at least, so the last four can be read at once, and may overlap those before them.
  for (; i + 4 < end; i += 4, j += 4) if (view.getInt32(i, true) !== view.getInt32(j, true)) return false;
  return view.getInt32(end - 4, true) === view.getInt32(starts[b + 1] - 4, true);
}

function hashOf({ view, starts }: Values, i: number): number {
  const end = starts[i + 1];
  let hash = view.getInt32(end - 4, true);
  for (let at = starts[i]; at + 4 < end; at += 4)
    hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) ^ view.getInt32(at, true);
  return Math.imul(hash ^ (hash >>> 15), 0x9e3779b1);
}

/** The distinct values, where they are few enough for a dictionary to pay. */
export function dictionaryOf(values: Values): Dictionary | undefined {
  const count = values.starts.length - 1;
  const firsts = new Uint32Array(Math.min(count >> 1, MOST_ENTRIES));
  if (firsts.length === 0) return undefined;
  const indexes = new Uint16Array(count);
  const shift = Math.clz32(firsts.length) - 1;
  // An entry's index plus one, so that zero is a free slot.
  const slots = new Uint16Array(2 ** (32 - shift));
  let entries = 0;
  for (let i = 0; i < count; i++) {
    let slot = hashOf(values, i) >>> shift;
    for (let probes = 0; slots[slot] !== 0 && !isSame(values, i, firsts[slots[slot] - 1]); probes++) {
      if (probes === MOST_PROBES) return undefined;
      slot = (slot + 1) & (slots.length - 1);
    }
    if (slots[slot] === 0) {
      if (entries === firsts.length || (entries === TRIAL && i < 1.05 * TRIAL)) return undefined;
      firsts[entries++] = i;
      slots[slot] = entries;
    }
    indexes[i] = slots[slot] - 1;
  }
  return { firsts: firsts.subarray(0, entries), indexes };
}
