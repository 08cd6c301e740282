import { concatBytes, indexOfBytes, isUtf8, latin1Text, utf8Bytes } from "../bytes/bytes.js";
import type { Decoder } from "../bytes/decoder.js";
import { CR, LF } from "../scan/lines.js";

const REPLACEMENT = [0xef, 0xbf, 0xbd];
/** How much is looked at, from the first byte outside ASCII, to see whether the text is UTF-8 after all. */
const PROOF_BYTES = 64 * 1024;

/** A chunk of converted text, and the bytes that it came from. */
interface Converted {
  offset: number;
  text: Uint8Array;
  original: Uint8Array;
  /** The place of each line end in the original, by its place in the text. */
  lineEnds?: Map<number, number>;
}

function lineEndsIn(bytes: Uint8Array): number[] {
  const ends: number[] = [];
  for (let i = 0; i < bytes.length; i++) if (bytes[i] === LF || bytes[i] === CR) ends.push(i);
  return ends;
}

/** Whether bytes are UTF-8 beyond chance. Two Cyrillic letters, or one Chinese character, can happen to be valid. */
function isPlainlyUtf8(bytes: Uint8Array, singleByte: boolean): boolean {
  const text = latin1Text(bytes);
  if (text.startsWith("\xef\xbb\xbf")) return true;
  const characters = [...new Set(text.match(/[\xc2-\xf4][\x80-\xbf]+/g))];
  const telling = singleByte
    ? characters.length > 2 || characters.some((it) => it.length > 2 || it < "\xc6")
    : characters.length > 15;
  return telling && isUtf8(bytes);
}

/** A file's text on its way from a named encoding to UTF-8. */
export class Conversion {
  /** The file is plainly UTF-8, and so is not converted. */
  foundUtf8 = false;
  private readonly kept: Converted[] = [];
  private offset = 0;
  private readonly keepsAscii: boolean;
  private readonly singleByte: boolean;

  constructor(private readonly make: () => Decoder) {
    this.keepsAscii = make().write(utf8Bytes("a,\n")) === "a,\n";
    this.singleByte = make().write(Uint8Array.from({ length: 128 }, (_, i) => 128 + i)).length === 128;
  }

  private keep(original: Uint8Array, text: Uint8Array): Uint8Array {
    if (this.keepsAscii) this.kept.push({ offset: this.offset, text, original });
    this.offset += text.length;
    return text;
  }

  async *convert(chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    const decoder = this.make();
    const converted = (bytes: Uint8Array): Uint8Array =>
      this.keep(bytes, this.foundUtf8 ? bytes : utf8Bytes(decoder.write(bytes)));
    // From the first byte outside ASCII on, chunks wait until there are enough to tell the encoding by.
    let waiting: Uint8Array[] | undefined = this.keepsAscii ? [] : undefined;
    let waited = 0;
    const decide = (parts: Uint8Array[]): Uint8Array => {
      const all = concatBytes(parts);
      let end = Math.min(all.length, PROOF_BYTES);
      while (end > 0 && end < all.length && all[end] >> 6 === 2) end--;
      this.foundUtf8 = isPlainlyUtf8(all.subarray(0, end), this.singleByte);
      waiting = undefined;
      return converted(all);
    };
    for await (const chunk of chunks) {
      const ascii = !waiting ? chunk.length : waited > 0 ? 0 : latin1Text(chunk).search(/[\x80-\xff]|$/);
      if (ascii > 0) yield converted(chunk.subarray(0, ascii));
      if (!waiting || ascii === chunk.length) continue;
      waiting.push(chunk.subarray(ascii));
      waited += chunk.length - ascii;
      if (waited > PROOF_BYTES) yield decide(waiting);
    }
    if (waiting) yield decide(waiting);
    yield this.keep(new Uint8Array(0), utf8Bytes(decoder.end()));
  }

  /** A converter marks the bytes that it cannot read with U+FFFD. */
  isText(bytes: Uint8Array): boolean {
    return this.foundUtf8 ? isUtf8(bytes) : indexOfBytes(bytes, REPLACEMENT) < 0;
  }

  /** Lets go of the original of all that lies before an offset. */
  forget(offset: number): void {
    const passed = this.kept.findIndex((it) => it.offset + it.text.length >= offset);
    if (passed > 0) this.kept.splice(0, passed);
  }

  /** The file's own bytes for some whole lines of the text. Line ends are the same bytes in both, and in the same order. */
  originalOf(from: number, to: number): Uint8Array | undefined {
    const chunks = this.kept.filter(({ offset, text }) => offset + text.length >= from && offset <= to);
    const parts = chunks.map((chunk) => {
      const { offset, text, original } = chunk;
      if (!chunk.lineEnds) {
        const ends = lineEndsIn(original);
        chunk.lineEnds = new Map(lineEndsIn(text).map((at, i) => [at, ends[i]]));
      }
      const before = chunk.lineEnds.get(from - offset - 1) ?? -1;
      return original.subarray(before + 1, chunk.lineEnds.get(to - offset));
    });
    return chunks.length > 0 ? concatBytes(parts) : undefined;
  }
}
