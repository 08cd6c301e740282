// Puts lines together from the pieces that columns.as.ts has made. After an edit, run: node scripts/compile-kernels.mjs
//
// It imports its memory, which is that kernel's.

const NULL = -1;
const ABSENT = -2;

const DOUBLE_QUOTE = 0x22;
const COMMA = 0x2c;
const ZERO = 0x30;
const SEMICOLON = 0x3b;
const EQUALS = 0x3d;
const AT = 0x40;
const BACKSLASH = 0x5c;

/** The batch's pieces, `stride` bytes for each record, and where those lie that may have escapes. */
let pieces: i32 = 0;
let stride: i32 = 0;
let scratchStart: i32 = 0;
let scratchEnd: i32 = 0;

export function setPieces(piecesAt: i32, columns: i32, scratchAt: i32, scratchEndAt: i32): void {
  pieces = piecesAt;
  stride = 8 * columns;
  scratchStart = scratchAt;
  scratchEnd = scratchEndAt;
}

function byteAt(offset: i32): i32 {
  return load<u8>(offset);
}

/** Copies 16 bytes at a time, so that much may be read and written beyond the end. Returns the address after it. */
function copy(from: i32, length: i32, to: i32): i32 {
  v128.store(to, v128.load(from));
  for (let i = 16; i < length; i += 16) v128.store(to + i, v128.load(from + i));
  return to + length;
}

/** The same without the backslash before each double quote, which only JSON needs. */
function copyBare(from: i32, length: i32, to: i32): i32 {
  for (let at = from; at < from + length; at++) {
    if (byteAt(at) === BACKSLASH && byteAt(++at) !== DOUBLE_QUOTE) store<u8>(to++, BACKSLASH);
    store<u8>(to++, byteAt(at));
  }
  return to;
}

/** Copies text as a cell of CSV, with its escapes undone, and in quotes where csv/encoder.ts would put it so. */
function copyCell(from: i32, length: i32, to: i32, delimiter: i32): i32 {
  let first = 0;
  for (; first < length; first += 16) {
    const bytes = v128.load(from + first);
    v128.store(to + first, bytes);
    const parts = v128.or(i8x16.eq(bytes, i8x16.splat(i8(COMMA))), i8x16.eq(bytes, i8x16.splat(i8(SEMICOLON))));
    const others = v128.or(i8x16.eq(bytes, i8x16.splat(i8(BACKSLASH))), i8x16.eq(bytes, i8x16.splat(i8(delimiter))));
    const found = i8x16.bitmask(v128.or(parts, others));
    if (found === 0) continue;
    first += ctz(found);
    break;
  }
  if (first >= length) return to + length;
  let out = to + 1;
  let quoted = false;
  for (let at = from; at < from + length; at++) {
    let byte = byteAt(at);
    if (byte === BACKSLASH) {
      byte = byteAt(++at);
      byte = byte === 0x6e ? 0x0a : byte === 0x72 ? 0x0d : byte === 0x74 ? 0x09 : byte;
      if (byte === DOUBLE_QUOTE) store<u8>(out++, byte);
      if (byte !== BACKSLASH) quoted = true;
    }
    if (byte === COMMA || byte === SEMICOLON || byte === delimiter) quoted = true;
    store<u8>(out++, byte);
  }
  if (!quoted) return copy(to + 1, out - to - 1, to);
  store<u8>(to, DOUBLE_QUOTE);
  store<u8>(out, DOUBLE_QUOTE);
  return out + 1;
}

/** Lists at `out` each record whose piece in a column is text that starts with a sign, as a formula does. Returns how many. */
export function listSigned(column: i32, count: i32, out: i32): i32 {
  let listed = 0;
  for (let record = 0; record < count; record++) {
    const piece = pieces + record * stride + 8 * column;
    const size = load<i32>(piece + 4);
    if (size <= 1 || (size & 1) === 0) continue;
    const byte = byteAt(load<i32>(piece));
    if (byte < ZERO || byte === EQUALS || byte === AT || byte === 0xef) store<i32>(out + 4 * listed++, record);
  }
  return listed;
}

/**
 * Writes a line at `out` for each entry of a list: the first so many of a record's pieces, and then a tail from the
 * `extras`. `keys` has each column's prefix as a piece, and after those the text for null. With a `delimiter` it is
 * CSV. Returns the end, or -1 at a line of CSV that may be empty.
 */
export function assemble(list: i32, listEnd: i32, keys: i32, extras: i32, json: bool, delimiter: i32, out: i32): i32 {
  const width = stride;
  const quotes = i32(json);
  for (let entry = list; entry < listEnd; entry += 16) {
    let opening = out;
    const cells = pieces + load<i32>(entry) * width;
    const kept = 8 * load<i32>(entry + 4);
    for (let column = 0; column < kept; column += 8) {
      const given = load<i32>(cells + column + 4);
      if (given === 0 || (given === ABSENT && json)) continue;
      const piece = select<i32>(keys + width, cells + column, given <= NULL);
      const size = load<i32>(piece + 4);
      out = copy(load<i32>(keys + column), load<i32>(keys + column + 4) >> 1, out);
      // The quotes are always stored, and kept by stepping past them.
      store<u8>(out, DOUBLE_QUOTE);
      const from = load<i32>(piece);
      if (json || (size & 1) === 0) out = copy(from, size >> 1, out + (size & quotes));
      else if (delimiter !== 0) out = copyCell(from, size >> 1, out, delimiter);
      else if (from >= scratchStart && from < scratchEnd) out = copyBare(from, size >> 1, out);
      else out = copy(from, size >> 1, out);
      store<u8>(out, DOUBLE_QUOTE);
      out += size & quotes;
    }
    out = copy(extras + load<i32>(entry + 8), load<i32>(entry + 12), out);
    if (json) {
      // "{" takes the place of the first key's comma.
      if (out === opening) out++;
      store<u8>(opening, 0x7b);
      store<u8>(out++, 0x7d);
    } else if (delimiter !== 0) {
      while (opening < out && (byteAt(opening) === delimiter || byteAt(opening) === DOUBLE_QUOTE)) opening++;
      if (opening === out) return -1;
    }
    store<u8>(out++, 0x0a);
  }
  return out;
}
