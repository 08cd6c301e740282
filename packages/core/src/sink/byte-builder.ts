import { allocate, writeUtf8 } from "../bytes/bytes.js";

const ZERO = 0x30;
const MICRO = 1e6;

/** Puts the digits of a whole number below a billion, at least `least` of them. Returns where they end. */
function putDigits(value: number, least: number, bytes: Uint8Array, start: number): number {
  let count = 1;
  for (let bound = 10; bound <= value && count < 9; bound = (bound * 10) | 0) count++;
  const end = start + Math.max(count, least);
  for (let at = end - 1, rest = value; at >= start; at--) {
    const tens = (rest / 10) | 0;
    bytes[at] = ZERO + rest - tens * 10;
    rest = tens;
  }
  return end;
}

/** Puts a price or a count as `String` would, without making that string. Returns where it ends, or -1 for any other number. */
export function putNumber(value: number, bytes: Uint8Array, start: number): number {
  const size = Math.abs(value);
  if (!(size < 1e9)) return -1;
  const whole = size | 0;
  const micros = whole === size ? 0 : Math.round(size * MICRO);
  if (whole !== size && micros / MICRO !== size) return -1;
  bytes[start] = 0x2d;
  const point = putDigits(whole, 1, bytes, value < 0 ? start + 1 : start);
  if (whole === size) return point;
  bytes[point] = 0x2e;
  let end = putDigits((micros - whole * MICRO) | 0, 6, bytes, point + 1);
  while (bytes[end - 1] === ZERO) end--;
  return end;
}

/** A growing buffer that rows are encoded into, so that no string is built for a row. */
export class ByteBuilder {
  bytes: Uint8Array;
  view: DataView;
  length = 0;

  constructor(size = 1 << 16) {
    this.bytes = allocate(size);
    this.view = new DataView(this.bytes.buffer);
  }

  /** Makes room for `count` more bytes. The methods below that take no text rely on it. */
  reserve(count: number): void {
    if (this.length + count > this.bytes.length) this.grow(count);
  }

  private grow(count: number): void {
    const larger = allocate(2 * (this.length + count));
    larger.set(this.bytes.subarray(0, this.length));
    this.bytes = larger;
    this.view = new DataView(larger.buffer);
  }

  byte(byte: number): void {
    this.bytes[this.length++] = byte;
  }

  text(text: string): void {
    this.reserve(3 * text.length + 8);
    this.length += writeUtf8(text, this.bytes, this.length);
  }

  append(bytes: Uint8Array): void {
    this.reserve(bytes.length);
    this.bytes.set(bytes, this.length);
    this.length += bytes.length;
  }

  /** Text that is short and known to be ASCII. */
  ascii(text: string): void {
    for (let i = 0; i < text.length; i++) this.bytes[this.length + i] = text.charCodeAt(i);
    this.length += text.length;
  }

  /** The same bytes as `String(value)`, in at most 25. Prices and counts are written without making that string. */
  number(value: number): void {
    const end = putNumber(value, this.bytes, this.length);
    if (end < 0) this.ascii(String(value));
    else this.length = end;
  }

  /** What was built. It is valid until the next write. */
  take(): Uint8Array {
    const built = this.bytes.subarray(0, this.length);
    this.length = 0;
    return built;
  }
}
