import { IntakeError } from "../rejection/error.js";
import { lineEnd } from "../scan/lines.js";
import type { Limits } from "../source/limits.js";
import { recordTooLarge } from "../source/limits.js";
import type { Layout, Records, Want } from "../source/source.js";
import { BATCH_BYTES, HEAD_BYTES, type TextCursor } from "../source/text-cursor.js";
import { refuseWrongFile } from "../source/wrong-file.js";
import { readJsonl } from "./read-jsonl.js";
import { jsonRecords } from "./records.js";
import { Splitter, valueEnd } from "./splitter.js";

/** Whether the first line is an object by itself and more lines follow, as in JSONL that was saved as `.json`. */
function startsAsJsonl(head: Uint8Array): boolean {
  const start = head.findIndex((byte) => byte > 0x20);
  const stop = lineEnd(head, start);
  return head[start] === 0x7b && valueEnd(head.subarray(0, stop + 1), start).stop <= stop;
}

/** Reads the objects of a top-level array without holding the array. */
export async function* readJson(cursor: TextCursor, limits: Limits, want: Want): AsyncIterable<Records> {
  if (want.layout) return yield* readJsonl(cursor, limits, want);
  const head = await cursor.peek(HEAD_BYTES);
  refuseWrongFile(cursor.name, head.bytes, head.final);
  if (startsAsJsonl(head.bytes)) return yield* readJsonl(cursor, limits, want);

  const layout: Layout = { source: cursor.name, format: "json", typed: true };
  const splitter = new Splitter();
  for (let size = HEAD_BYTES; ; ) {
    const { bytes, final } = await cursor.peek(size);
    const { offset } = cursor;
    const { extents, length } = splitter.split(bytes, final);
    const large = extents.find(({ start, stop }) => stop - start > limits.recordBytes);
    if (large || (length === 0 && size > limits.recordBytes)) {
      throw recordTooLarge(cursor.name, large?.line ?? splitter.line, limits.recordBytes);
    }
    if (final && splitter.inArray) {
      const line = extents.at(-1)?.line ?? splitter.line;
      throw new IntakeError(
        "cut_short",
        `${cursor.name}:${line}: the array never closes. The file is cut short, or a quote or bracket is missing.`,
      );
    }
    cursor.skip(length);
    if (extents.length > 0 || final) {
      const batch = { layout, bytes, offset, extents, end: { byte: cursor.offset, line: splitter.line }, skipped: 0 };
      yield { ...jsonRecords(batch, limits, cursor), size: cursor.size };
    }
    if (final) return;
    size = length > 0 ? BATCH_BYTES : Math.min(size * 4, limits.recordBytes + 2);
  }
}
