import { allocate, writeUtf8 } from "../bytes/bytes.js";

const ZERO = 0x30;
const MICRO = 1e6;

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
    const size = Math.abs(value);
    const micros = Math.round(size * MICRO);
    if (!(size < 1e9) || micros / MICRO !== size) {
      this.ascii(String(value));
      return;
    }
    if (value < 0) this.byte(0x2d);
    const whole = size | 0;
    this.digits(whole, 1);
    let fraction = (micros - whole * MICRO) | 0;
    if (fraction === 0) return;
    let places = 6;
    for (; fraction % 10 === 0; places--) fraction = (fraction / 10) | 0;
    this.byte(0x2e);
    this.digits(fraction, places);
  }

  private digits(value: number, least: number): void {
    let count = 1;
    for (let bound = 10; bound <= value && count < 9; bound = (bound * 10) | 0) count++;
    if (count < least) count = least;
    const { bytes, length } = this;
    for (let at = length + count - 1, rest = value; at >= length; at--) {
      const tens = (rest / 10) | 0;
      bytes[at] = ZERO + rest - tens * 10;
      rest = tens;
    }
    this.length = length + count;
  }

  /** What was built. It is valid until the next write. */
  take(): Uint8Array {
    const built = this.bytes.subarray(0, this.length);
    this.length = 0;
    return built;
  }
}
