import { concatBytes, indexOfBytes, utf8Bytes, utf8Text } from "../bytes/bytes.js";
import type { Decoder } from "../bytes/decoder.js";
import { CR, LF } from "../scan/lines.js";
import { garbledPattern } from "./garbled.js";

const REPLACEMENT = [0xef, 0xbf, 0xbd];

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

/** A file's text on its way from a named encoding to UTF-8. */
export class Conversion {
  private readonly kept: Converted[] = [];
  private offset = 0;
  private readonly keepsAscii: boolean;
  /** Finds UTF-8 that was read in this encoding, where that shows. */
  private readonly garbled: RegExp | undefined;

  constructor(private readonly make: () => Decoder) {
    this.keepsAscii = make().write(utf8Bytes("a,\n")) === "a,\n";
    this.garbled = garbledPattern(make().write(Uint8Array.from({ length: 128 }, (_, i) => 128 + i)));
  }

  private keep(original: Uint8Array, text: Uint8Array): Uint8Array {
    if (this.keepsAscii) this.kept.push({ offset: this.offset, text, original });
    this.offset += text.length;
    return text;
  }

  async *convert(chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    const decoder = this.make();
    for await (const chunk of chunks) yield this.keep(chunk, utf8Bytes(decoder.write(chunk)));
    yield this.keep(new Uint8Array(0), utf8Bytes(decoder.end()));
  }

  /** A converter marks the bytes that it cannot read with U+FFFD. */
  isText(bytes: Uint8Array): boolean {
    return indexOfBytes(bytes, REPLACEMENT) < 0 && !this.garbledIn(bytes);
  }

  /** The first characters in some text that are plainly garbled, as those in `ZÃ¼rich` are. */
  garbledIn(bytes: Uint8Array): string | undefined {
    return this.garbled?.exec(utf8Text(bytes))?.[0];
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
