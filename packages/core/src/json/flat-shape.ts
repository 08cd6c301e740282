// Most records of a JSON export have the same keys in the same order, and no nested value. Those are found as the same
// Spans as delimited records, so the lane can read them. `parseJson` is the plain twin, and reads any other record.
import { utf8Bytes, utf8Text } from "../bytes/bytes.js";
import { ExactNumber, isPlainObject, jsonNumber, parseJson } from "../cell/parse-json.js";
import { type Kernel, loadKernel } from "../scan/kernel.js";
import { BARE, ESCAPED, FLAG_BITS, FLAGS, type FlatRecords, noPages, type Spans, sliceOf } from "../scan/spans.js";
import { objectMaker } from "../source/object-maker.js";
import type { Layout } from "../source/source.js";
import { CODE } from "./flat.wasm.js";
import type { JsonBatch } from "./records.js";

const MOST_KEYS = 500;
const LONGEST_KEY = 200;
/** A kernel's memory never shrinks, so the rare larger batch is parsed. */
const MOST_BYTES = 1 << 19;
const LEAST_RECORDS = 50;
/** How many records are tried as the model of a file's others. */
const MOST_TRIES = 8;
/** A number of no more characters fits a double. */
const SHORT_NUMBER = 15;

/** What flat.as.ts exports. */
interface Exports {
  match(count: number, firsts: number, widths: number, keys: number, width: number, bounds: number): number;
}

let kernel: Kernel<Exports> | undefined;

function valueAt(spans: Spans, k: number, exact: boolean | undefined): unknown {
  const { bytes, bounds } = spans;
  const [start, end, flags] = [bounds[k], bounds[k + 1] >> FLAG_BITS, bounds[k + 1] & FLAGS];
  if (flags === 0) return sliceOf(spans, start, end);
  if (flags !== BARE)
    return flags & ESCAPED ? JSON.parse(utf8Text(bytes, start - 1, end + 1)) : utf8Text(bytes, start, end);
  const first = bytes[start];
  if (first > 0x39) return first === 0x74 ? true : first === 0x66 ? false : null;
  const token = sliceOf(spans, start, end);
  return exact || token.length > SHORT_NUMBER ? jsonNumber(token, exact) : Number(token);
}

export class FlatShape {
  private readonly make: ReturnType<typeof objectMaker>;
  private readonly spelt: Uint8Array[];

  constructor(private readonly keys: readonly string[]) {
    this.make = objectMaker(keys);
    this.spelt = keys.map((key) => utf8Bytes(JSON.stringify(key)));
  }

  /** The bytes must be valid UTF-8. */
  scan({ bytes, extents, exact }: Pick<JsonBatch, "bytes" | "extents" | "exact">): FlatRecords {
    const { keys, spelt, make } = this;
    const [length, end] = [extents.length, extents.at(-1)?.stop ?? 0];
    kernel ??= loadKernel<Exports>(CODE);
    // In words. The kernel reads ahead of the text by up to a key's length, and each value takes five bytes of it.
    const firsts = (end >> 2) + 2 * LONGEST_KEY;
    const [widths, keysAt] = [firsts + length, firsts + 2 * length];
    const boundsAt = keysAt + spelt.reduce((words, key) => words + 3 + (key.length >> 2), 0);
    const words = new Int32Array(kernel.memory(4 * (boundsAt + end + 2 * keys.length)));
    const memory = new Uint8Array(words.buffer);
    memory.set(bytes.subarray(0, end));
    memory[end] = 0;
    for (let i = 0; i < length; i++) {
      words[firsts + i] = extents[i].start;
      words[widths + i] = extents[i].stop;
    }
    for (let i = 0, at = 4 * (keysAt + 2 * keys.length); i < spelt.length; at += spelt[i++].length) {
      words[keysAt + 2 * i] = at;
      words[keysAt + 2 * i + 1] = spelt[i].length;
      memory.set(spelt[i], at);
    }
    const count = kernel.exports.match(length, 4 * firsts, 4 * widths, 4 * keysAt, keys.length, 4 * boundsAt);
    const all = words.slice(firsts, boundsAt + 2 * keys.length * count);
    const values = keys.map((): unknown => null);
    const flat: FlatRecords = {
      bytes,
      next: end,
      pages: noPages(bytes),
      bounds: all.subarray(boundsAt - firsts),
      first: all.subarray(0, length),
      widths: all.subarray(length, 2 * length),
      keys,
      model: make(values),
      count,
      exact,
      value: (k) => valueAt(flat, k, exact),
      object(record) {
        for (let i = 0, k = flat.first[record]; i < values.length; i++, k += 2) values[i] = valueAt(flat, k, exact);
        return make(values);
      },
    };
    return flat;
  }
}

const isScalar = (value: unknown): boolean =>
  value === null || typeof value !== "object" || value instanceof ExactNumber;

function shapeOf(text: string, mostKeys: number): FlatShape | undefined {
  try {
    const object = parseJson(text);
    if (!isPlainObject(object)) return undefined;
    const keys = Object.keys(object);
    const flat = keys.length <= mostKeys && keys.every((key) => key.length < LONGEST_KEY && isScalar(object[key]));
    return flat && keys.length > 0 ? new FlatShape(keys) : undefined;
  } catch {
    return undefined;
  }
}

/** For each file: the shape that its records have lately had, and how many were tried. */
const shapes = new WeakMap<Layout, { shape?: FlatShape; tries: number }>();

/** Keeps a shape while it fits most records, and gives up on a file that has no steady one. */
export function scanFlat(batch: JsonBatch, mostKeys: number): FlatRecords | undefined {
  const { layout, bytes, extents } = batch;
  if (bytes.length > MOST_BYTES) return undefined;
  const state = shapes.get(layout) ?? { tries: 0 };
  shapes.set(layout, state);
  for (;;) {
    const flat = state.shape?.scan(batch);
    if (extents.length < LEAST_RECORDS || state.tries === MOST_TRIES || 2 * (flat?.count ?? 0) > extents.length)
      return flat;
    const { start, stop } = extents[Math.floor((state.tries++ * extents.length) / MOST_TRIES)];
    state.shape = shapeOf(utf8Text(bytes, start, stop), Math.min(mostKeys, MOST_KEYS)) ?? state.shape;
  }
}
