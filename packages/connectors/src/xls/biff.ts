// The records of [MS-XLS], which Excel 97 to 2003 write as BIFF8, and Excel 5 and 95 as BIFF5.
import { latin1Text } from "@intake/core/reading";
import { viewOf } from "../binary/bytes.js";

export const [BOF, EOF] = [0x809, 0x0a];
const CONTINUE = 0x3c;
const [WIDE, HAS_GUIDE, HAS_RUNS] = [1, 4, 8];

/** A cursor over records. It throws a plain Error rather than read past the end of one. */
export class Biff {
  type = 0;
  /** Where the record starts, and where it ends. */
  start = 0;
  private end: number;
  private at = 0;
  private readonly view: DataView;

  constructor(
    private readonly bytes: Uint8Array,
    from = 0,
  ) {
    this.view = viewOf(bytes);
    this.end = from;
  }

  /** Moves to the next record, or to the one at `start`, and gives its type. */
  next(start = this.end): number {
    const { view } = this;
    this.start = start;
    this.at = start + 4;
    this.end = this.at + (this.at > view.byteLength ? 0 : view.getUint16(start + 2, true));
    if (this.end > view.byteLength) throw new Error("its records end too soon");
    this.type = view.getUint16(start, true);
    return this.type;
  }

  /** The bytes of this record that are still to be read. */
  get left(): number {
    return this.end - this.at;
  }

  /** Passes some bytes, and gives where they start. */
  skip(count: number): number {
    if (count > this.left) throw new Error("a record is shorter than its content");
    this.at += count;
    return this.at - count;
  }

  byte(): number {
    return this.bytes[this.skip(1)];
  }

  short(): number {
    return this.view.getUint16(this.skip(2), true);
  }

  long(): number {
    return this.view.getUint32(this.skip(4), true);
  }

  /** The next bytes, from a place in them, without moving on. */
  peekShort(offset: number): number {
    return offset + 2 > this.left ? 0 : this.view.getUint16(this.at + offset, true);
  }

  double(): number {
    return this.view.getFloat64(this.skip(8), true);
  }

  /** Whether any of this record is left, in which it goes on to its CONTINUE record if it must. */
  goesOn(): boolean {
    while (this.left === 0 && this.end + 4 <= this.bytes.length && this.view.getUint16(this.end, true) === CONTINUE)
      this.next();
    return this.left > 0;
  }

  /** Up to `count` units of so many bytes each, as far as this record has them. */
  private piece(count: number, width = 1): Uint8Array {
    if (!this.goesOn() || this.left < width) throw new Error("a text is cut off");
    const length = width * Math.min(count, Math.floor(this.left / width));
    return this.bytes.subarray(this.skip(length), this.at);
  }

  /** The bytes of a text of BIFF5, which are in the workbook's code page. */
  bytesOf(length: number): Uint8Array {
    const bytes = new Uint8Array(length);
    for (let done = 0; done < length; ) {
      const piece = this.piece(length - done);
      bytes.set(piece, done);
      done += piece.length;
    }
    return bytes;
  }

  /** A text of BIFF8, without its fonts and its phonetic guide. Each record that it goes on in says anew how wide it is. */
  unicode(length: number): string {
    // Some programs leave out the flags of an empty text at the end of a record.
    let flags = length === 0 && this.left === 0 ? 0 : this.byte();
    let extra = (flags & HAS_RUNS ? 4 * this.short() : 0) + (flags & HAS_GUIDE ? this.long() : 0);
    let text = "";
    while (text.length < length) {
      if (this.left === 0 && this.goesOn()) flags = this.byte();
      const piece = this.piece(length - text.length, flags & WIDE ? 2 : 1);
      text += flags & WIDE ? wideText(piece) : latin1Text(piece);
    }
    while (extra > 0) extra -= this.piece(extra).length;
    return text;
  }
}

/** A decoder would spoil a pair of surrogates that the end of a record divides. */
function wideText(bytes: Uint8Array): string {
  const units = new Array<number>(bytes.length / 2);
  for (let i = 0; i < units.length; i++) units[i] = bytes[2 * i] | (bytes[2 * i + 1] << 8);
  return String.fromCharCode(...units);
}
