// One tight loop for each plain spelling, down one column of a batch. A cell that is plain and passes its rule becomes a
// piece where it lies. Any other is left, for the column's decoder and zod to judge.
import type { Votes } from "../cell/decoding.js";
import { decimalFromBytes, integerFromBytes, isIsoDay } from "../cell/from-bytes.js";
import { FLAG_BITS, NON_ASCII, type Spans } from "../scan/spans.js";
import type { FieldRule } from "./field-rule.js";

const FLAGS = (1 << FLAG_BITS) - 1;
const ZERO = 0x30;
const POINT = 0x2e;
/** Below this, JSON writes a number with an exponent. */
const SMALLEST_PLAIN = 1e-6;

/** One column of one batch. Cell `i` is at `spans.bounds[firsts[i] + offset]`, and its piece at `pieces[slot + i * stride]`. */
export interface Column {
  spans: Spans;
  firsts: Int32Array;
  offset: number;
  pieces: Int32Array;
  slot: number;
  stride: number;
  /** A copy of the batch's bytes, in which a decimal comma may be changed. */
  copy: Uint8Array;
  /** Gets the index of each cell that is left. */
  left: number[];
}

export type Loop = (column: Column) => void;

export const leaveAll: Loop = ({ firsts, left }) => {
  for (let i = 0; i < firsts.length; i++) left.push(i);
};

export function textLoop(
  { above, below, pattern }: FieldRule,
  passesMore: ((text: string) => boolean) | undefined,
): Loop {
  // Outside ASCII a character takes up to four bytes, and zod may count it as one or as two.
  const aboveInBytes = above < 1 ? above : 4 * above;
  const needsString = !!(pattern ?? passesMore);
  return ({ spans: { bytes, text, bounds }, firsts, offset, pieces, slot, stride, left }) => {
    for (let i = 0, to = slot; i < firsts.length; i++, to += stride) {
      const start = bounds[firsts[i] + offset];
      const packed = bounds[firsts[i] + offset + 1];
      const end = packed >> FLAG_BITS;
      const flags = packed & FLAGS;
      const length = end - start;
      let plain = flags <= NON_ASCII && length > 0 && length > (flags === 0 ? above : aboveInBytes) && length < below;
      plain &&= isSolid(bytes[start]) && isSolid(bytes[end - 1]);
      if (plain && needsString) {
        const value = flags === 0 ? text.slice(start, end) : bytes.toString("utf8", start, end);
        plain = (pattern === undefined || pattern.test(value)) && (passesMore === undefined || passesMore(value));
      }
      if (!plain) left.push(i);
      pieces[to] = start;
      pieces[to + 1] = 2 * length + 1;
    }
  };
}

/** Trimming leaves such a byte alone. */
const isSolid = (byte: number): boolean => byte > 0x20 && byte < 0x80;

export function integerLoop({ above, below }: FieldRule): Loop {
  return ({ spans: { bytes, bounds }, firsts, offset, pieces, slot, stride, left }) => {
    for (let i = 0, to = slot; i < firsts.length; i++, to += stride) {
      const start = bounds[firsts[i] + offset];
      const end = bounds[firsts[i] + offset + 1] >> FLAG_BITS;
      const value = integerFromBytes(bytes, start, end);
      if (!(value > above && value < below)) left.push(i);
      pieces[to] = start;
      pieces[to + 1] = 2 * (end - start);
    }
  };
}

export function decimalLoop({ above, below }: FieldRule, mark: number, settled: boolean, votes: Votes): Loop {
  return ({ spans: { bytes, bounds }, firsts, offset, pieces, slot, stride, copy, left }) => {
    for (let i = 0, to = slot; i < firsts.length; i++, to += stride) {
      const start = bounds[firsts[i] + offset];
      let end = bounds[firsts[i] + offset + 1] >> FLAG_BITS;
      const { agree, open } = votes;
      const value = decimalFromBytes(bytes, start, end, mark, settled, votes);
      if (
        !(
          value > above &&
          value < below &&
          (Math.abs(value) >= SMALLEST_PLAIN || (value === 0 && bytes[start] === ZERO))
        )
      ) {
        // The decoder will count this cell's vote again.
        votes.agree = agree;
        votes.open = open;
        left.push(i);
        continue;
      }
      // Only a cell with a decimal mark votes. JSON drops the zeros at its end, and then a bare mark.
      if (votes.agree + votes.open > agree + open) {
        while (bytes[end - 1] === ZERO) end--;
        if (bytes[end - 1] === mark) end--;
        else if (mark !== POINT) copy[copy.indexOf(mark, start)] = POINT;
      }
      pieces[to] = start;
      pieces[to + 1] = 2 * (end - start);
    }
  };
}

export function wordLoop(values: readonly unknown[]): Loop {
  const quoted = typeof values[0] === "string" ? 1 : 0;
  const words = values.map((value) => Buffer.from(String(value)));
  // The one word that each first byte and length could be, or 0. Words that share both go the slow way, but for one.
  const hash = (first: number, length: number): number => (first * 31 + length) & 1023;
  const places = new Uint16Array(1024);
  const all = Buffer.concat([Buffer.of(0), ...words.flatMap((word) => [Buffer.of(word.length), word])]);
  for (let n = 0, at = 1; n < words.length; at += words[n++].length + 1)
    places[hash(words[n][0], words[n].length)] = at;

  return ({ spans: { bytes, bounds }, firsts, offset, pieces, slot, stride, left }) => {
    for (let i = 0, to = slot; i < firsts.length; i++, to += stride) {
      const start = bounds[firsts[i] + offset];
      const packed = bounds[firsts[i] + offset + 1];
      const length = (packed >> FLAG_BITS) - start;
      const at = places[hash(bytes[start], length)];
      let difference = (packed & FLAGS) > NON_ASCII || length === 0 ? 1 : all[at] ^ length;
      if (difference === 0) for (let n = 0; n < length; n++) difference |= all[at + 1 + n] ^ bytes[start + n];
      if (difference !== 0) left.push(i);
      pieces[to] = start;
      pieces[to + 1] = 2 * length + quoted;
    }
  };
}

export const dayLoop: Loop = ({ spans: { bytes, bounds }, firsts, offset, pieces, slot, stride, left }) => {
  for (let i = 0, to = slot; i < firsts.length; i++, to += stride) {
    const start = bounds[firsts[i] + offset];
    const end = bounds[firsts[i] + offset + 1] >> FLAG_BITS;
    if (!isIsoDay(bytes, start, end)) left.push(i);
    pieces[to] = start;
    pieces[to + 1] = 2 * (end - start) + 1;
  }
};
