// Finds the values of flat JSON objects, in AssemblyScript. After an edit, run: node scripts/compile-kernels.mjs
//
// The input is at address 0, and is followed by a zero byte. scan/spans.ts explains the bounds and their flags.

const NON_ASCII = 1;
const BARE = 2;
const ESCAPED = 4;
const FLAG_BITS = 3;

const QUOTE = 0x22;
const COMMA = 0x2c;
const MINUS = 0x2d;
const POINT = 0x2e;
const ZERO = 0x30;
const COLON = 0x3a;
const BACKSLASH = 0x5c;
const NONE = -1;

function byteAt(offset: i32): i32 {
  return load<u8>(offset);
}

function isSpace(byte: i32): bool {
  return byte === 0x20 || byte === 0x0a || byte === 0x0d || byte === 0x09;
}

/** The offset after a byte and the spaces around it, or NONE where another stands there. */
function after(at: i32, byte: i32): i32 {
  if (byteAt(at) !== byte) {
    while (isSpace(byteAt(at))) at++;
    if (byteAt(at) !== byte) return NONE;
  }
  at++;
  if (byteAt(at) <= 0x20) while (isSpace(byteAt(at))) at++;
  return at;
}

function isSame(a: i32, b: i32, length: i32): bool {
  let i = 0;
  for (; i + 8 < length; i += 8) if (load<u64>(a + i) !== load<u64>(b + i)) return false;
  return (load<u64>(a + i) ^ load<u64>(b + i)) << u64(8 * (i + 8 - length)) === 0;
}

function isHex(byte: i32): bool {
  return u32(byte - ZERO) < 10 || u32((byte | 0x20) - 0x61) < 6;
}

/** The offset after the escape whose letter stands here, or NONE. */
function afterEscape(at: i32): i32 {
  const byte = byteAt(at);
  if (byte === 0x75) {
    for (let i = 1; i <= 4; i++) if (!isHex(byteAt(at + i))) return NONE;
    return at + 5;
  }
  const letter = byte === 0x62 || byte === 0x66 || byte === 0x6e || byte === 0x72 || byte === 0x74;
  return letter || byte === QUOTE || byte === BACKSLASH || byte === 0x2f ? at + 1 : NONE;
}

/** The packed end of the text that starts here, after its opening quote, or NONE. */
function textEnd(start: i32): i32 {
  let flags = 0;
  for (let at = start; at !== NONE; ) {
    const bytes = v128.load(at);
    const marks = v128.or(i8x16.eq(bytes, i8x16.splat(i8(QUOTE))), i8x16.eq(bytes, i8x16.splat(i8(BACKSLASH))));
    // As signed numbers, the bytes outside ASCII are below the control characters.
    const found = i8x16.bitmask(v128.or(marks, i8x16.lt_s(bytes, i8x16.splat(0x20))));
    if (found === 0) {
      at += 16;
      continue;
    }
    at += ctz(found);
    const byte = byteAt(at);
    if (byte === QUOTE) return (at << FLAG_BITS) | flags;
    if (byte < 0x20) break;
    flags |= byte === BACKSLASH ? ESCAPED : NON_ASCII;
    if (byte === BACKSLASH) at = afterEscape(at + 1);
    else while (byteAt(at) >= 0x80) at++;
  }
  return NONE;
}

function afterDigits(at: i32): i32 {
  while (u32(byteAt(at) - ZERO) < 10) at++;
  return at;
}

/**
 * The end of a word or a number, or NONE. `-0`, an exponent and a fraction so small that JavaScript prints it with one
 * are left to `parseJson`, which keeps their literals or not by what else the record holds.
 */
function bareEnd(start: i32): i32 {
  const word = load<u32>(start);
  // "null", "true", "fals" and "NaN".
  if (word === 0x6c6c756e || word === 0x65757274) return start + 4;
  if (word === 0x736c6166) return byteAt(start + 4) === 0x65 ? start + 5 : NONE;
  if ((word & 0xffffff) === 0x4e614e) return start + 3;
  const first = start + i32(byteAt(start) === MINUS);
  const point = afterDigits(first);
  const zero = byteAt(first) === ZERO;
  if (point === first || point - first > (zero ? 1 : 15)) return NONE;
  if (byteAt(point) !== POINT) return zero && first > start ? NONE : point;
  const end = afterDigits(point + 1);
  // "0.000000"
  const tiny = load<u64>(first) === ((u64(0x30303030) << 32) | 0x30302e30);
  return end === point + 1 || end - point > 19 || tiny ? NONE : end;
}

/** Whether an object with just the keys whose addresses and lengths lie from `keys` on fills a stretch. */
function matches(start: i32, stop: i32, keys: i32, keysEnd: i32, bound: i32): bool {
  let at = start;
  for (let key = keys; key < keysEnd; key += 8, bound += 8) {
    at = after(at, key === keys ? 0x7b : COMMA);
    if (at === NONE || at >= stop || !isSame(load<i32>(key), at, load<i32>(key + 4))) return false;
    at = after(at + load<i32>(key + 4), COLON);
    if (at === NONE) return false;
    const quoted = i32(byteAt(at) === QUOTE);
    const end = quoted ? textEnd(at + 1) : (bareEnd(at) << FLAG_BITS) | BARE;
    if (end < 0) return false;
    store<i32>(bound, at + quoted);
    store<i32>(bound + 4, end);
    at = (end >> FLAG_BITS) + quoted;
  }
  while (at < stop && isSpace(byteAt(at))) at++;
  if (at >= stop || byteAt(at++) !== 0x7d) return false;
  while (at < stop && isSpace(byteAt(at))) at++;
  return at === stop;
}

/**
 * Tries each of `count` stretches, whose starts are at `firsts` and whose stops are at `widths`. It puts there instead
 * the place of the record's first bound, and how many values it has: all or none. Returns how many have all.
 */
export function match(count: i32, firsts: i32, widths: i32, keys: i32, width: i32, bounds: i32): i32 {
  let matched = 0;
  for (let at = 0; at < 4 * count; at += 4) {
    const first = 2 * width * matched;
    const fits = matches(load<i32>(firsts + at), load<i32>(widths + at), keys, keys + 8 * width, bounds + 4 * first);
    store<i32>(firsts + at, first);
    store<i32>(widths + at, fits ? width : 0);
    matched += i32(fits);
  }
  return matched;
}
