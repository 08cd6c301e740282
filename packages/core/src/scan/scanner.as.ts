// The scanner's kernel, in AssemblyScript. After an edit, run: node scripts/compile-kernels.mjs
//
// The input is at address 0. A first pass lists its special bytes with SIMD, and a second walks along that list, so the
// plain text between them is never looked at one byte at a time. spans.ts and scanner.ts explain the flags and marks.

const NON_ASCII = 1;
const UNUSUAL = 2;
const ESCAPED = 4;
const FLAG_BITS = 3;

const BROKEN = 1;
const MULTILINE = 2;
const ENCLOSES = 4;
const OVERFULL = 16;
const MOST_CELLS = 1 << 18;

const TAB = 0x09;
const LF = 0x0a;
const CR = 0x0d;
const SPACE = 0x20;
const DOUBLE_QUOTE = 0x22;
const APOSTROPHE = 0x27;
const BACKSLASH = 0x5c;
const NONE = -1;

/** The delimiter's first byte, and the address and length of all of it. */
let delimiter: i32 = 0;
let separator: i32 = 0;
let separatorLength: i32 = 0;
let quote: i32 = NONE;
let escaper: i32 = NONE;
let aligned: bool = false;

/** Where the walk stopped: the next record's offset, the line ends before it, and how many bounds were written. */
export let next: i32 = 0;
export let nextLine: i32 = 0;
export let boundsUsed: i32 = 0;
/** Where the quote opens that the input ended inside, or -1. */
export let openQuote: i32 = NONE;

export function setSyntax(separatorAt: i32, length: i32, quoteByte: i32, escapeByte: i32, linedUp: bool): void {
  separator = separatorAt;
  separatorLength = length;
  delimiter = byteAt(separatorAt);
  quote = quoteByte;
  escaper = escapeByte;
  aligned = linedUp;
}

function byteAt(offset: i32): i32 {
  return load<u8>(offset);
}

/**
 * Writes at `out` the offsets of the delimiter, the quote, control characters, the first byte of each character outside
 * ASCII, and the two that JSON escapes; and then `end`, to stop a walk. Returns how many that is.
 * The input must be padded with 0x80 to a multiple of 64 bytes.
 */
export function listSpecials(end: i32, out: i32): i32 {
  const delimiters = i8x16.splat(i8(delimiter));
  const quotes = i8x16.splat(i8(quote === NONE ? delimiter : quote));
  let to = out;
  for (let block = 0; block < end; block += 64) {
    let found: u64 = 0;
    for (let lane = 0; lane < 64; lane += 16) {
      const bytes = v128.load(block + lane);
      const syntax = v128.or(i8x16.eq(bytes, delimiters), i8x16.eq(bytes, quotes));
      const escapes = v128.or(
        i8x16.eq(bytes, i8x16.splat(i8(DOUBLE_QUOTE))),
        i8x16.eq(bytes, i8x16.splat(i8(BACKSLASH))),
      );
      // Adding 0x40 wraps the first bytes of UTF-8 sequences round to lie just below the control characters.
      const unusual = i8x16.lt_u(i8x16.add(bytes, i8x16.splat(0x40)), i8x16.splat(0x60));
      found |= u64(i8x16.bitmask(v128.or(v128.or(syntax, escapes), unusual))) << u64(lane);
    }
    for (; found !== 0; found &= found - 1, to += 4) store<i32>(to, block + i32(ctz(found)));
  }
  store<i32>(to, end);
  return (to - out) / 4 + 1;
}

function flagsOf(byte: i32): i32 {
  if (byte >= 0x80) return NON_ASCII;
  return byte < SPACE || byte === DOUBLE_QUOTE || byte === BACKSLASH ? UNUSUAL : 0;
}

/** Whether the rest of a delimiter of several bytes follows its first. */
function isWholeDelimiter(at: i32): bool {
  for (let i = 1; i < separatorLength; i++) if (byteAt(at + i) !== byteAt(separator + i)) return false;
  return true;
}

/** Spaces before a quote are no part of the cell. Before anything else they are, unless columns are lined up. */
function afterPadding(at: i32): i32 {
  let ahead = at + 1;
  while (byteAt(ahead) === SPACE) ahead++;
  return aligned || byteAt(ahead) === quote ? ahead : at;
}

/** What may follow a closing quote. Banks put a tab there, so that a spreadsheet keeps the cell as text. */
function isPadding(byte: i32): bool {
  return (byte === SPACE || byte === TAB) && byte !== delimiter;
}

function isLetter(byte: i32): bool {
  return u32((byte | 0x20) - 0x61) < 26;
}

/** Where cells are in single quotes, the one in "won't" cannot be meant to close its cell. */
function isApostrophe(at: i32): bool {
  return quote === APOSTROPHE && isLetter(byteAt(at - 1)) && isLetter(byteAt(at + 1));
}

/** What reading a quoted cell leaves for the walk: the next special, the record's marks so far, and its line ends. */
let afterCell: i32 = 0;
let marks: i32 = 0;
let line: i32 = 0;

const UNCLOSED = -1;
const BADLY_CLOSED = -2;

/** Reads the cell whose opening quote is the special at `first`. Returns the offset of its delimiter or line end. */
function quotedCell(first: i32, end: i32, bound: i32): i32 {
  const opening = load<i32>(first);
  let flags = 0;
  let cellMarks = 0;
  let lines = 0;
  for (let special = first + 4; load<i32>(special) < end; special += 4) {
    const at = load<i32>(special);
    const byte = byteAt(at);
    if (byte === escaper && (byteAt(at + 1) === quote || byteAt(at + 1) === escaper)) {
      flags |= ESCAPED;
      special += 4;
    } else if (byte === quote && !isApostrophe(at)) {
      let after = at + 1;
      while (isPadding(byteAt(after))) after++;
      const following = byteAt(after);
      if (following === delimiter ? !isWholeDelimiter(after) : following !== LF && following !== CR)
        return BADLY_CLOSED;
      store<i32>(bound, opening + 1);
      store<i32>(bound + 4, (at << FLAG_BITS) | flags);
      afterCell = special + 4;
      marks |= cellMarks;
      line += lines;
      return after;
    } else {
      flags |= flagsOf(byte);
      if (byte === delimiter) cellMarks |= ENCLOSES;
      else if (byte === LF || (byte === CR && byteAt(at + 1) !== LF)) {
        cellMarks |= MULTILINE;
        lines++;
      }
    }
  }
  return UNCLOSED;
}

/**
 * Reads the records that start before `stop`, and returns how many. The input has a line end just before `end`, so no loop
 * over a cell needs to test for the end. Each cell's bounds go to `bounds`. The six properties of each record go to six
 * arrays from `records` on, `capacity` entries apart.
 */
export function walk(specials: i32, stop: i32, end: i32, final: bool, bounds: i32, records: i32, capacity: i32): i32 {
  // Locals stay in registers, where globals would be read from memory for each cell.
  const ending = delimiter;
  const opener = quote;
  const step = separatorLength;
  const padding = delimiter === SPACE && !aligned ? NONE : SPACE;
  let special = specials;
  let bound = bounds;
  let at = 0;
  let count = 0;
  line = 0;
  openQuote = NONE;

  while (at < stop) {
    const start = at;
    const firstBound = bound;
    const full = bound + 8 * MOST_CELLS;
    const firstLine = line;
    marks = 0;
    for (;;) {
      if (byteAt(at) === padding) at = afterPadding(at);
      while (load<i32>(special) < at) special += 4;
      const from = at;
      let byte = byteAt(at);

      if (byte === opener) {
        at = quotedCell(special, end, bound);
        if (at < 0) {
          if (at === UNCLOSED && !final) openQuote = from;
          // The bytes that were passed hold no quote that opens a cell, so going back over them keeps the scan linear.
          for (at = from; byteAt(at) !== LF && byteAt(at) !== CR; ) at++;
          marks = BROKEN;
          bound = firstBound;
          break;
        }
        special = afterCell;
        byte = byteAt(at);
      } else {
        let flags = 0;
        for (;;) {
          at = load<i32>(special);
          special += 4;
          byte = byteAt(at);
          if (byte === ending ? step === 1 || isWholeDelimiter(at) : byte === LF || byte === CR) break;
          flags |= flagsOf(byte);
        }
        if (byte !== ending && aligned && from === at && bound > firstBound) break;
        store<i32>(bound, from);
        store<i32>(bound + 4, (at << FLAG_BITS) | flags);
      }
      bound += 8;
      if (byte !== ending) break;
      at += step;
      // Further cells take the place of the last, so that a line of nothing but delimiters costs no more than its bytes.
      bound = min(bound, full - 8);
    }

    if (openQuote !== NONE) {
      at = start;
      line = firstLine;
      break;
    }
    if (bound === full) marks |= OVERFULL;
    const entry = records + 4 * count++;
    store<i32>(entry, start);
    store<i32>(entry + 4 * capacity, at);
    store<i32>(entry + 8 * capacity, firstLine);
    store<i32>(entry + 12 * capacity, marks);
    store<i32>(entry + 16 * capacity, (firstBound - bounds) / 4);
    store<i32>(entry + 20 * capacity, (bound - firstBound) / 8);
    at += byteAt(at) === CR && byteAt(at + 1) === LF ? 2 : 1;
    line++;
  }
  next = at;
  nextLine = line;
  boundsUsed = (bound - bounds) / 4;
  return count;
}
