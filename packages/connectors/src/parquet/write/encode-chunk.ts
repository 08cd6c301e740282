import { crc32 } from "node:zlib";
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

/** Every page passes through these, since buffers that come and go make the collector run. */
let scratch: { plain: ByteBuilder; packed: ByteBuilder } | undefined;

/** Appends numbers of `width` bits each, and zeros up to a multiple of eight numbers. */
function putBits(numbers: Uint8Array | Uint16Array, width: number, out: ByteBuilder): void {
  const size = Math.ceil(numbers.length / 8) * width;
  out.reserve(size);
  const { bytes } = out;
  const end = out.length + size;
  let at = out.length;
  let bits = 0;
  for (let i = 0, filled = 0; i < numbers.length; i++) {
    bits |= numbers[i] << filled;
    for (filled += width; filled >= 8; filled -= 8, bits >>>= 8) bytes[at++] = bits;
  }
  for (; at < end; bits = 0) bytes[at++] = bits;
  out.length = end;
}

/** Numbers in Parquet's hybrid encoding, as one bit-packed run. Snappy finds the repeats. */
function putRun(numbers: Uint8Array | Uint16Array, width: number, out: ByteBuilder): void {
  putVarint(2 * Math.ceil(numbers.length / 8) + 1, out);
  putBits(numbers, width, out);
}

/** Says which rows have a value, after the number of bytes that this takes. It starts a page. */
function putPresent(present: Uint8Array, out: ByteBuilder): void {
  out.length = 4;
  putRun(present, 1, out);
  out.view.setUint32(0, out.length - 4, true);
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
  /** Its size before compression. */
  size: number;
  /** Its ColumnChunk, which is valid until the column takes a value again. */
  index: Struct;
}

/** Empties a column into pages, each with its CRC, and appends them to `out`, whose start lies at `offset` in the file. */
export function encodeChunk(column: Column, rows: number, out: ByteBuilder, offset: number): Chunk {
  const { physical } = column.type;
  scratch ??= { plain: new ByteBuilder(), packed: new ByteBuilder() };
  const { plain, packed } = scratch;
  const start = offset + out.length;
  let size = 0;
  const endPage = (type: number, own: Struct): void => {
    const content = plain.take();
    snappy(content, packed);
    const body = packed.take();
    const header = thriftOf({ 1: type, 2: content.length, 3: body.length, 4: crc32(body) | 0, ...own });
    out.append(header);
    out.append(body);
    size += header.length + content.length;
  };

  const values = valuesIn(column, rows);
  const { bytes, starts } = values;
  const count = starts.length - 1;
  const dictionary = physical === PHYSICAL.BOOLEAN ? undefined : dictionaryOf(values);
  if (dictionary) {
    for (const i of dictionary.firsts) plain.append(bytes.subarray(starts[i], starts[i + 1]));
    endPage(PAGE.DICTIONARY, { 7: { 1: dictionary.firsts.length, 2: ENCODING.PLAIN } });
  }
  const dataOffset = offset + out.length;
  if (column.optional) putPresent(column.present.take(), plain);
  if (dictionary) {
    const width = Math.max(1, 32 - Math.clz32(dictionary.firsts.length - 1));
    putVarint(width, plain);
    putRun(dictionary.indexes, width, plain);
  } else if (physical === PHYSICAL.BOOLEAN) putBits(bytes, 1, plain);
  else plain.append(bytes);
  const encoding = dictionary ? ENCODING.RLE_DICTIONARY : ENCODING.PLAIN;
  endPage(PAGE.DATA, { 5: { 1: rows, 2: encoding, 3: ENCODING.RLE, 4: ENCODING.RLE } });

  const metadata: Struct = {
    1: physical,
    2: [...new Set([ENCODING.PLAIN, ENCODING.RLE, encoding])],
    3: [column.key],
    4: SNAPPY,
    5: BigInt(rows),
    6: BigInt(size),
    7: BigInt(offset + out.length - start),
    9: BigInt(dataOffset),
    11: dictionary && BigInt(start),
    12: { 3: BigInt(rows - count), ...boundsOf(column, values, dictionary?.firsts) },
  };
  return { size, index: { 2: 0n, 3: metadata } };
}
