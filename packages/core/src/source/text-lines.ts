import { utf8Text } from "../bytes/bytes.js";
import type { Problem } from "../rejection/rejection.js";
import { afterLastLine, afterLineEnd, CR, LF, lineEnd } from "../scan/lines.js";
import { type Limits, recordTooLarge } from "./limits.js";
import { BATCH_BYTES, HEAD_BYTES, type TextCursor } from "./text-cursor.js";

/** One line of a text file, without its line end. */
export interface TextLine {
  /** From 1. */
  line: number;
  raw: string;
  /** Set where the line is not valid in the file's encoding. */
  damage?: Problem;
}

/** A file's lines in batches, which are the same whatever the chunks were. */
export async function* textLines(cursor: TextCursor, { recordBytes }: Limits): AsyncGenerator<TextLine[]> {
  for (let line = 1, size = HEAD_BYTES; ; ) {
    const { bytes, final } = await cursor.peek(size);
    const length = final ? bytes.length : afterLastLine(bytes);
    if (length === 0 && !final) {
      if (size > recordBytes) throw recordTooLarge(cursor.name, line, recordBytes);
      size = Math.min(size * 4, recordBytes + 3);
      continue;
    }
    const allText = cursor.isText(bytes.subarray(0, length));
    const hasCr = bytes.includes(CR);
    const lines: TextLine[] = [];
    for (let start = 0; start < length; line++) {
      const found = hasCr ? lineEnd(bytes, start) : bytes.indexOf(LF, start);
      const stop = found < 0 ? length : found;
      if (stop - start > recordBytes) throw recordTooLarge(cursor.name, line, recordBytes);
      const damage =
        allText || cursor.isText(bytes.subarray(start, stop)) ? undefined : cursor.notText(bytes.subarray(start, stop));
      lines.push({ line, raw: utf8Text(bytes, start, stop), damage });
      start = afterLineEnd(bytes, stop);
    }
    cursor.skip(length);
    yield lines;
    if (final) return;
    size = BATCH_BYTES;
  }
}
