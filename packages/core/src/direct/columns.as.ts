// The direct lane's kernel, in AssemblyScript. After an edit, run: node scripts/compile-kernels.mjs
//
// A batch's bytes are at address 0. Each `…Column` function goes down one column. A cell that has the plainest spelling
// and is within the bounds becomes a piece where it lies, and any other is left for the column's decoder and zod.
// lines.as.ts then puts lines together from the pieces.
//
// A piece is two i32: its address, and its length times two, plus one if it needs quotes. A size of 0 is no piece,
// and workspace.ts explains those below 0.

const NON_ASCII = 1;
const BARE = 2;
const ESCAPED = 4;
const FLAG_BITS = 3;
const FLAGS = (1 << FLAG_BITS) - 1;

/** In the place of a scale: the column is one of doubles, or of decimals that keep the places that they have. */
const DOUBLE = -2;
const ANY_PLACES = -1;

const BUCKET_BITS = 14;
/** Cells that share a hash by design must not make the search long. */
const LONGEST_CHAIN = 8;
const LONGEST_KNOWN = 63;
/** Where in its entry a known cell's bytes are. */
const KNOWN_CELL = 40;

const DOUBLE_QUOTE = 0x22;
const APOSTROPHE = 0x27;
const PLUS = 0x2b;
const MINUS = 0x2d;
const POINT = 0x2e;
const ZERO = 0x30;
const COLON = 0x3a;
const EQUALS = 0x3d;
const BACKSLASH = 0x5c;
/** Below this, JSON writes a number with an exponent. */
const SMALLEST_PLAIN = 1e-6;

/** The batch: how many records, the address of each one's first bound, and its pieces, `stride` bytes for each record. */
let count: i32 = 0;
let firsts: i32 = 0;
let pieces: i32 = 0;
let stride: i32 = 0;
/** Its cells are JSON's values, of which only text is not BARE, and only null is empty. */
let typed: bool = false;
/** The list of the records whose cell was left. */
let left: i32 = 0;
/** Where the next rewritten copy of a cell goes, and the room for those. */
export let scratch: i32 = 0;
let scratchEnd: i32 = 0;

/** The column: its offsets among a record's bounds and among its pieces, and the size that an empty cell gets. */
let boundOffset: i32 = 0;
let pieceOffset: i32 = 0;
let emptySize: i32 = 0;
/** Where an f64 goes for each record: its number, or which known value it has. */
let numbers: i32 = 0;

export let leftCount: i32 = 0;
/** The votes of the last column's pieces. */
export let agree: i32 = 0;
export let open: i32 = 0;

export function setBatch(
  records: i32,
  firstsAt: i32,
  piecesAt: i32,
  columns: i32,
  leftAt: i32,
  scratchAt: i32,
  scratchEndAt: i32,
  json: bool,
): void {
  typed = json;
  count = records;
  firsts = firstsAt;
  pieces = piecesAt;
  stride = 8 * columns;
  left = leftAt;
  scratch = scratchAt;
  scratchEnd = scratchEndAt;
}

export function setColumn(place: i32, column: i32, empty: i32, numbersAt: i32): void {
  numbers = numbersAt;
  boundOffset = 8 * place;
  pieceOffset = 8 * column;
  emptySize = empty;
  leftCount = agree = open = 0;
}

function byteAt(offset: i32): i32 {
  return load<u8>(offset);
}

function boundOf(record: i32): i32 {
  return load<i32>(firsts + 4 * record) + boundOffset;
}

function put(record: i32, start: i32, size: i32): void {
  const piece = pieces + record * stride + pieceOffset;
  store<i32>(piece, start);
  store<i32>(piece + 4, size);
}

function leave(record: i32): void {
  const start = load<i32>(boundOf(record));
  const packed = load<i32>(boundOf(record) + 4);
  // "null", and Python's "NaN".
  const empty = typed ? (packed & FLAGS) === BARE && (byteAt(start) | 0x20) === 0x6e : packed >> FLAG_BITS === start;
  if (empty && emptySize !== 0) put(record, 0, emptySize);
  else {
    put(record, 0, 0);
    store<i32>(left + 4 * leftCount++, record);
  }
}

/** Whether trimming leaves the character at an offset alone. Beyond ASCII, spaces start with one of a few bytes. */
function isSolid(at: i32): bool {
  const byte = byteAt(at);
  if (byte < 0x80) return byte > 0x20;
  return byte !== 0xc2 && byte !== 0xe1 && byte !== 0xe2 && byte !== 0xef && (byte !== 0xe3 || byteAt(at + 1) !== 0x80);
}

/** Whether a decoder may take something off the text that starts here: a guard, a spreadsheet's armour, or all of `\N`. */
function isMarked(at: i32): bool {
  const byte = byteAt(at);
  return byte === APOSTROPHE || byte === EQUALS || byte === BACKSLASH;
}

function lastCharacter(start: i32, end: i32): i32 {
  let at = end - 1;
  while (at > start && (byteAt(at) & 0xc0) === 0x80) at--;
  return at;
}

/** Makes a piece of a copy of JSON's text. False unless each of its escapes is one that `putEscaped` would write. */
function putAsEscaped(record: i32, start: i32, end: i32): bool {
  if (scratch + end - start > scratchEnd) return false;
  for (let at = start; at < end; at++) {
    if (byteAt(at) !== BACKSLASH) continue;
    const byte = byteAt(++at);
    if (byte !== DOUBLE_QUOTE && byte !== BACKSLASH && byte !== 0x6e && byte !== 0x72 && byte !== 0x74) return false;
  }
  put(record, scratch, 2 * (end - start) + 1);
  scratch = copy(start, end - start, scratch);
  return true;
}

/** Makes a piece of a copy of the cell with JSON's escapes. False for a control character that has no short one. */
function putEscaped(record: i32, start: i32, end: i32, doubled: bool): bool {
  if (scratch + 2 * (end - start) > scratchEnd) return false;
  let to = scratch;
  for (let at = start; at < end; at++) {
    let byte = byteAt(at);
    if (byte < 0x20 || byte === DOUBLE_QUOTE || byte === BACKSLASH) {
      if (byte === DOUBLE_QUOTE && doubled) at++;
      if (byte < 0x20) byte = byte === 0x0a ? 0x6e : byte === 0x0d ? 0x72 : byte === 0x09 ? 0x74 : 0;
      if (byte === 0) return false;
      store<u8>(to++, BACKSLASH);
    }
    store<u8>(to++, byte);
  }
  put(record, scratch, 2 * (to - scratch) + 1);
  scratch = to;
  return true;
}

/** Text whose length is within the bounds. Escapes are undone only where they are `doubledQuotes`. */
export function textColumn(least: i32, most: i32, doubledQuotes: bool): void {
  // In a cell with flags, a character takes up to four bytes.
  const leastInBytes = 4 * least - 3;
  for (let record = 0; record < count; record++) {
    const start = load<i32>(boundOf(record));
    const flags = load<i32>(boundOf(record) + 4) & FLAGS;
    const end = load<i32>(boundOf(record) + 4) >> FLAG_BITS;
    const length = end - start;
    const fits = length >= (flags === 0 ? least : leastInBytes) && length <= most;
    if (!fits || !isSolid(start) || isMarked(start) || !isSolid(lastCharacter(start, end))) leave(record);
    else if (flags <= NON_ASCII) put(record, start, 2 * length + 1);
    else if (typed) {
      if (flags === BARE || !putAsEscaped(record, start, end)) leave(record);
    } else if ((flags >= ESCAPED && !doubledQuotes) || !putEscaped(record, start, end, flags >= ESCAPED)) leave(record);
  }
}

function sizeOf(record: i32): i32 {
  return load<i32>(pieces + record * stride + pieceOffset + 4);
}

/** Where a cell ends, or else its `start` if it has flags. */
function matchEnd(record: i32, start: i32): i32 {
  const packed = load<i32>(boundOf(record) + 4);
  return select<i32>(packed >> FLAG_BITS, start, (packed & FLAGS) === 0);
}

/**
 * Runs an automaton from automaton.ts over the text pieces of a column, and leaves each cell that it does not accept.
 * A cell with flags has other bytes than its text, so it is left too.
 */
export function matchColumn(next: i32, accepts: i32): void {
  // Each step waits for the one before, so two cells are run side by side as far as both go.
  for (let record = 0; record < count; record += 2) {
    const other = min(record + 1, count - 1);
    let at = load<i32>(boundOf(record));
    let atOther = load<i32>(boundOf(other));
    const end = matchEnd(record, at);
    const endOther = matchEnd(other, atOther);
    let state = i32(end > at);
    let stateOther = i32(endOther > atOther);
    for (; at < end && atOther < endOther; at++, atOther++) {
      state = byteAt(next + byteAt(at) + (state << 7));
      stateOther = byteAt(next + byteAt(atOther) + (stateOther << 7));
    }
    for (; at < end; at++) state = byteAt(next + byteAt(at) + (state << 7));
    for (; atOther < endOther; atOther++) stateOther = byteAt(next + byteAt(atOther) + (stateOther << 7));
    if (byteAt(accepts + state) === 0 && sizeOf(record) > 0) leave(record);
    if (byteAt(accepts + stateOther) === 0 && sizeOf(other) > 0) leave(other);
  }
}

/** Makes a piece of a decimal as text, with its point at `point` and at least `places` after it. */
function putDecimal(record: i32, start: i32, point: i32, end: i32, places: i32): void {
  let to = copy(start, end - start, scratch);
  const dot = scratch + point - start;
  if (point < end || places > 0) {
    store<u8>(dot, POINT);
    for (to = max(to, dot + 1); to <= dot + places; to++) store<u8>(to, ZERO);
  }
  put(record, scratch, 2 * (to - scratch) + 1);
  scratch = to;
}

/**
 * `-123` or, with a `mark`, `-123.45`, within the bounds. `1.234` could be a thousand, so it is taken only if the mark
 * is `settled`. A double holds 15 digits exactly, so for no more than that one division gives the correctly rounded value.
 */
export function numberColumn(least: f64, most: f64, longest: i32, mark: i32, settled: bool, places: i32): void {
  for (let record = 0; record < count; record++) {
    const start = load<i32>(boundOf(record));
    let end = load<i32>(boundOf(record) + 4) >> FLAG_BITS;
    // A number of JSON's has one meaning, and no vote.
    const bare = (load<i32>(boundOf(record) + 4) & FLAGS) === BARE;
    const first = start + i32(byteAt(start) === MINUS);
    let plain = end > first && end - first <= longest;
    let digits: u64 = 0;
    let scale: u64 = 1;
    let at = first;
    if (plain) for (; at < end && u32(byteAt(at) - ZERO) < 10; at++) digits = digits * 10 + u64(byteAt(at) - ZERO);
    const point = at;
    if (plain && at + 1 < end && byteAt(at) === (bare && mark >= 0 ? POINT : mark)) {
      for (at++; at < end && u32(byteAt(at) - ZERO) < 10; at++, scale *= 10)
        digits = digits * 10 + u64(byteAt(at) - ZERO);
    }
    const size = f64(i64(digits)) / f64(i64(scale));
    const value = first > start ? -size : size;
    const twoMeanings = !bare && end - point === 4 && point - first <= 3 && byteAt(first) !== ZERO;
    plain = plain && at === end && point > first && (byteAt(first) !== ZERO || point === first + 1);
    plain = plain && value >= least && value <= most && (size >= SMALLEST_PLAIN || (digits === 0 && first === start));
    if (places !== DOUBLE)
      plain = plain && (places === ANY_PLACES || end - point <= places + 1) && scratch + 32 + places < scratchEnd;
    if (!plain || (twoMeanings && !settled)) {
      leave(record);
      continue;
    }
    if (twoMeanings) open++;
    else if (point < end && !bare) agree++;
    if (places !== DOUBLE) {
      putDecimal(record, start, point, end, places);
      continue;
    }
    if (point < end) {
      // JSON drops the zeros at the end of a fraction, and then a bare point.
      store<u8>(point, POINT);
      while (byteAt(end - 1) === ZERO) end--;
      if (end - 1 === point) end--;
    }
    store<f64>(numbers + 8 * record, value);
    put(record, start, 2 * (end - start));
  }
}

function isSame(a: i32, b: i32, length: i32): bool {
  for (let i = 0; i < length; i += 16) {
    const differing = i8x16.bitmask(i8x16.ne(v128.load(a + i), v128.load(b + i)));
    if (differing !== 0) return i + ctz(differing) >= length;
  }
  return true;
}

/** A cell's first eight bytes, and its last eight where it has more. With its tag, they tell most cells apart. */
function headOf(start: i32, length: i32): u64 {
  return length > 0 ? load<u64>(start) << u64(8 * max(0, 8 - length)) : 0;
}

function tailOf(start: i32, length: i32): u64 {
  return select<u64>(load<u64>(start + max(0, length - 8)), 0, length > 8);
}

/** What else a known cell has in common with an equal one. A cell that a record lacks has no end, and is never known. */
function tagOf(length: i32, packed: i32): i32 {
  return packed === 0 || length > LONGEST_KNOWN ? -1 : (pieceOffset << 6) | (length << FLAG_BITS) | (packed & FLAGS);
}

/** Where the address of the last known cell with the same hash is. known-cells.ts fills in an entry's value. */
function bucketOf(buckets: i32, head: u64, tail: u64, tag: i32): i32 {
  const hash = (rotl<u64>(head, 32) + (tail >> 8) + u64(tag)) * ((u64(0x9e3779b9) << 32) | 0x7f4a7c15);
  return buckets + 4 * i32(hash >> (64 - BUCKET_BITS));
}

/** Gives a record's cell the piece and the votes that an equal cell was learnt with. */
export function recall(record: i32, buckets: i32): bool {
  const start = load<i32>(boundOf(record));
  const packed = load<i32>(boundOf(record) + 4);
  const length = (packed >> FLAG_BITS) - start;
  const head = inline.always(headOf(start, length));
  const tail = inline.always(tailOf(start, length));
  const tag = inline.always(tagOf(length, packed));
  let entry = load<i32>(inline.always(bucketOf(buckets, head, tail, tag)));
  for (let tries = LONGEST_CHAIN; entry !== 0 && tries > 0; entry = load<i32>(entry), tries--) {
    if (load<u64>(entry, 24) !== head || load<u64>(entry, 32) !== tail || load<i32>(entry, 4) !== tag) continue;
    if (length > 16 && !isSame(entry + KNOWN_CELL, start, length)) continue;
    put(record, entry + KNOWN_CELL + length, load<i32>(entry, 8));
    store<f64>(numbers + 8 * record, f64(load<i32>(entry, 12)));
    agree += load<i32>(entry, 16);
    open += load<i32>(entry, 20);
    return true;
  }
  return false;
}

/** Copies a record's cell into an entry, and links that in. Returns where its value's text is to go, or 0. */
export function learn(record: i32, buckets: i32, entry: i32): i32 {
  const start = load<i32>(boundOf(record));
  const packed = load<i32>(boundOf(record) + 4);
  const length = (packed >> FLAG_BITS) - start;
  const tag = tagOf(length, packed);
  if (tag < 0) return 0;
  store<i32>(entry, tag, 4);
  store<u64>(entry, headOf(start, length), 24);
  store<u64>(entry, tailOf(start, length), 32);
  const bucket = bucketOf(buckets, load<u64>(entry, 24), load<u64>(entry, 32), tag);
  store<i32>(entry, load<i32>(bucket));
  store<i32>(bucket, entry);
  return copy(start, length, entry + KNOWN_CELL);
}

function twoDigits(at: i32): i32 {
  const tens = byteAt(at) - ZERO;
  const ones = byteAt(at + 1) - ZERO;
  return u32(tens) < 10 && u32(ones) < 10 ? tens * 10 + ones : -1;
}

/** Whether a real day stands here as `YYYY-MM-DD`. 29 February is left to the decoder, which knows the leap years. */
function isDay(at: i32): bool {
  const month = twoDigits(at + 5);
  const days = month === 2 ? 28 : 30 + ((month + (month >> 3)) & 1);
  const shaped = byteAt(at + 4) === MINUS && byteAt(at + 7) === MINUS && (twoDigits(at) | twoDigits(at + 2)) >= 0;
  return shaped && u32(month - 1) < 12 && u32(twoDigits(at + 8) - 1) < u32(days);
}

/** Cells that have been learnt and, with `days`, ISO days. */
export function knownColumn(buckets: i32, days: bool): void {
  for (let record = 0; record < count; record++) {
    const start = load<i32>(boundOf(record));
    const length = (load<i32>(boundOf(record) + 4) >> FLAG_BITS) - start;
    if (days && length === 10 && isDay(start)) {
      put(record, start, 2 * 10 + 1);
      store<f64>(numbers + 8 * record, -1);
    } else if (!recall(record, buckets)) leave(record);
  }
}

/** The place in moments.ts's table of the day that starts a cell as `YYYY-MM-DD`, or -1. It need not be a real one. */
function dayPlace(start: i32, end: i32): i32 {
  const year = twoDigits(start) * 100 + twoDigits(start + 2) - 1900;
  const month = twoDigits(start + 5) - 1;
  const day = twoDigits(start + 8) - 1;
  const shaped = end - start >= 10 && byteAt(start + 4) === MINUS && byteAt(start + 7) === MINUS;
  const known = twoDigits(start + 2) >= 0 && u32(year) < 256 && u32(month) < 12 && u32(day) < 31;
  return shaped && known ? (year * 12 + month) * 31 + day : -1;
}

/** Lists in `left` the places of the column's days that the table has not been asked for, and marks them as having no zone. */
export function listNewDays(days: i32): void {
  for (let record = 0; record < count; record++) {
    const place = dayPlace(load<i32>(boundOf(record)), load<i32>(boundOf(record) + 4) >> FLAG_BITS);
    if (place < 0 || byteAt(days + place) !== 0) continue;
    store<u8>(days + place, 1);
    store<i32>(left + 4 * leftCount++, place);
  }
}

/** Whether `hh:mm` stands here, with no more hours than `most`. */
function isClock(at: i32, most: u32): bool {
  return u32(twoDigits(at)) <= most && byteAt(at + 2) === COLON && u32(twoDigits(at + 3)) < 60;
}

/**
 * `YYYY-MM-DD`, or that with `Thh:mm:ss` and a fraction of `precision` digits, or of any where that is -1. It may end in
 * `Z` with `utc`, and in `+hh:mm` with `offsets`. Otherwise it gets its day's zone, if the table has one.
 */
export function momentColumn(days: i32, zones: i32, precision: i32, utc: bool, offsets: bool): void {
  leftCount = 0;
  for (let record = 0; record < count; record++) {
    const start = load<i32>(boundOf(record));
    const end = load<i32>(boundOf(record) + 4) >> FLAG_BITS;
    const place = dayPlace(start, end);
    const bare = end - start === 10;
    let at = bare ? end : start + 19;
    if (at < end && byteAt(at) === POINT) for (at++; at < end && u32(byteAt(at) - ZERO) < 10; ) at++;
    const places = bare ? 0 : max(0, at - start - 20);
    const parted = byteAt(start + 10) === 0x54 || byteAt(start + 10) === 0x20;
    const seconds = byteAt(start + 16) === COLON && u32(twoDigits(start + 17)) < 60;
    let plain =
      place >= 0 && at <= end && at !== start + 20 && (bare || (parted && isClock(start + 11, 23) && seconds));
    plain = plain && (precision < 0 ? places <= 9 : places === precision) && scratch + 64 < scratchEnd;
    const zone = plain ? zones + 8 * byteAt(days + place) : zones;
    if (at === end) plain = zone >= zones + 16;
    else if (at + 1 === end) plain = plain && utc && byteAt(at) === 0x5a && isDay(start);
    else {
      const signed = byteAt(at) === PLUS || byteAt(at) === MINUS;
      plain = plain && offsets && at + 6 === end && signed && isClock(at + 1, 13) && isDay(start);
    }
    if (!plain) {
      leave(record);
      continue;
    }
    let to = copy(start, end - start, scratch);
    store<u8>(scratch + 10, 0x54);
    if (bare) {
      // "00:00:00"
      store<u64>(to + 1, (u64(0x30303a30) << 32) | 0x303a3030);
      to += 9;
    }
    if (at === end) to = copy(zone + 1, byteAt(zone), to);
    put(record, scratch, 2 * (to - scratch) + 1);
    scratch = to;
  }
}

/** Copies 16 bytes at a time, so that much may be read and written beyond the end. Returns the address after it. */
function copy(from: i32, length: i32, to: i32): i32 {
  v128.store(to, v128.load(from));
  for (let i = 16; i < length; i += 16) v128.store(to + i, v128.load(from + i));
  return to + length;
}
