import { afterLastLine, afterLineEnd, CR, LF, lineEnd } from "../scan/lines.js";
import type { Limits } from "../source/limits.js";
import { recordTooLarge } from "../source/limits.js";
import type { Layout, Records, Want } from "../source/source.js";
import { HEAD_BYTES, type TextCursor } from "../source/text-cursor.js";
import { refuseWrongFile } from "../source/wrong-file.js";
import { type Extent, jsonRecords } from "./records.js";
import { withHeaders } from "./rows.js";

function isBlank(bytes: Uint8Array, start: number, stop: number): boolean {
  for (let i = start; i < stop; i++) if (bytes[i] > 0x20) return false;
  return true;
}

/** Reads one JSON object, or one list, from each line. */
export async function* readJsonl(cursor: TextCursor, limits: Limits, want: Want): AsyncIterable<Records> {
  let layout: Layout | undefined = want.layout;
  const end = want.range?.end ?? Number.POSITIVE_INFINITY;
  let line = want.range?.start.line ?? 1;
  let size = want.layout ? cursor.batchBytes : HEAD_BYTES;
  if (!want.layout) {
    const { bytes, final } = await cursor.peek(size);
    refuseWrongFile(cursor.name, bytes, final);
  }

  for (;;) {
    const { bytes, final } = await cursor.peek(size);
    const length = final ? bytes.length : afterLastLine(bytes);
    if (length === 0 && !final) {
      if (size > limits.recordBytes) throw recordTooLarge(cursor.name, line, limits.recordBytes);
      size = Math.min(size * 4, limits.recordBytes + 3);
      continue;
    }

    const { offset } = cursor;
    const hasCr = bytes.includes(CR);
    const extents: Extent[] = [];
    const firstLine = line;
    let start = 0;
    while (start < Math.min(length, end - offset)) {
      const found = hasCr ? lineEnd(bytes, start) : bytes.indexOf(LF, start);
      const stop = found < 0 ? length : found;
      if (stop - start > limits.recordBytes) throw recordTooLarge(cursor.name, line, limits.recordBytes);
      if (!isBlank(bytes, start, stop)) extents.push({ start, stop, line });
      start = afterLineEnd(bytes, stop);
      line++;
    }
    cursor.skip(start);
    const skipped = line - firstLine - extents.length;
    layout ??= withHeaders({ source: cursor.name, format: "jsonl", typed: true }, bytes, extents, want, limits);
    const batch = {
      layout,
      bytes,
      offset,
      extents,
      end: { byte: cursor.offset, line },
      skipped,
      exact: want.exactNumbers,
    };
    yield { ...jsonRecords(batch, limits, cursor), size: cursor.size };
    if ((final && start === length) || cursor.offset >= end) return;
    size = cursor.batchBytes;
  }
}
