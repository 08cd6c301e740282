import { crc32 } from "node:zlib";
import { concatBytes } from "@intake/core/reading";
import { ByteBuilder } from "@intake/core/writing";
import type { Column } from "./column.js";
import { PHYSICAL } from "./column-types.js";
import { dictionaryOf, type Values } from "./dictionary.js";
import { snappy } from "./snappy.js";
import { putVarint, type Struct, thriftOf } from "./thrift.js";

const ENCODING = { PLAIN: 0, RLE: 3, RLE_DICTIONARY: 8 };
const PAGE = { DATA: 0, DICTIONARY: 2 };
const SNAPPY = 1;
/** A longer least or greatest value would swell the footer. */
const LONGEST_BOUND = 128;

function packed(numbers: Uint8Array | Uint16Array, width: number): Uint8Array {
  const bytes = new Uint8Array(Math.ceil(numbers.length / 8) * width + 1);
  let [bits, filled, at] = [0, 0, 0];
  for (let i = 0; i < numbers.length; i++) {
    bits |= numbers[i] << filled;
    for (filled += width; filled >= 8; filled -= 8, bits >>>= 8) bytes[at++] = bits;
  }
  bytes[at] = bits;
  return bytes.subarray(0, -1);
}

/** Numbers in Parquet's hybrid encoding, as one bit-packed run. Snappy finds the repeats. */
function run(numbers: Uint8Array | Uint16Array, width: number): Uint8Array {
  const out = new ByteBuilder(16);
  putVarint(2 * Math.ceil(numbers.length / 8) + 1, out);
  out.append(packed(numbers, width));
  return out.take();
}

function withLength(bytes: Uint8Array): Uint8Array[] {
  const length = Buffer.alloc(4);
  length.writeUInt32LE(bytes.length);
  return [length, bytes];
}

function valuesIn({ values, type: { width } }: Column, rows: number): Values {
  const starts = new Uint32Array(rows + 1);
  let count = 0;
  for (let at = 0; at < values.length; starts[++count] = at) at += width ?? 4 + values.view.getUint32(at, true);
  return { bytes: values.take(), view: values.view, starts: starts.subarray(0, count + 1) };
}

/** The greatest (5) and least (6) of the values, by which readers pass over row groups. `among` holds each of them. */
function boundsOf({ type: { order, width } }: Column, values: Values, among?: Uint32Array): Struct {
  const { bytes, view, starts } = values;
  const count = among?.length ?? starts.length - 1;
  if (!order || count === 0) return {};
  let [least, greatest] = [0, 0];
  for (let k = 1; k < count; k++) {
    const i = among ? among[k] : k;
    if (order(view, starts[i], starts[greatest]) > 0) greatest = i;
    else if (order(view, starts[i], starts[least]) < 0) least = i;
  }
  const [max, min] = [greatest, least].map((i) => bytes.subarray(starts[i] + (width ? 0 : 4), starts[i + 1]));
  return Math.max(max.length, min.length) > LONGEST_BOUND ? {} : { 5: max, 6: min };
}

/** One column of a row group. */
export interface Chunk {
  bytes: Uint8Array;
  /** Its size before compression. */
  size: number;
  /** Its ColumnChunk, which is valid until the column takes a value again. */
  index: Struct;
}

/** Empties a column into pages, each with its CRC. `offset` is where in the file they will lie. */
export function encodeChunk(column: Column, rows: number, offset: number): Chunk {
  const { physical } = column.type;
  const parts: Uint8Array[] = [];
  let [size, stored] = [0, 0];
  const addPage = (type: number, content: Uint8Array[], own: Struct): void => {
    const plain = concatBytes(content);
    const body = snappy(plain);
    const sizes = { 1: type, 2: plain.length, 3: body.length, 4: crc32(body) | 0 };
    const header = thriftOf({ ...sizes, ...own });
    parts.push(header, body);
    size += header.length + plain.length;
    stored += header.length + body.length;
  };

  const values = valuesIn(column, rows);
  const { bytes, starts } = values;
  const count = starts.length - 1;
  const dictionary = physical === PHYSICAL.BOOLEAN ? undefined : dictionaryOf(values);
  const content = column.optional ? withLength(run(column.present.take(), 1)) : [];
  if (dictionary) {
    const { firsts, indexes } = dictionary;
    const entries = Array.from(firsts, (i) => bytes.subarray(starts[i], starts[i + 1]));
    addPage(PAGE.DICTIONARY, entries, { 7: { 1: firsts.length, 2: ENCODING.PLAIN } });
    const width = Math.max(1, 32 - Math.clz32(firsts.length - 1));
    content.push(Uint8Array.of(width), run(indexes, width));
  } else content.push(physical === PHYSICAL.BOOLEAN ? packed(bytes, 1).subarray(0, Math.ceil(count / 8)) : bytes);
  const dataOffset = offset + stored;
  const encoding = dictionary ? ENCODING.RLE_DICTIONARY : ENCODING.PLAIN;
  addPage(PAGE.DATA, content, {
    5: { 1: rows, 2: encoding, 3: ENCODING.RLE, 4: ENCODING.RLE },
  });

  const metadata: Struct = {
    1: physical,
    2: [...new Set([ENCODING.PLAIN, ENCODING.RLE, encoding])],
    3: [column.key],
    4: SNAPPY,
    5: BigInt(rows),
    6: BigInt(size),
    7: BigInt(stored),
    9: BigInt(dataOffset),
    11: dictionary && BigInt(offset),
    12: { 3: BigInt(rows - count), ...boundsOf(column, values, dictionary?.firsts) },
  };
  return { bytes: concatBytes(parts), size, index: { 2: 0n, 3: metadata } };
}
