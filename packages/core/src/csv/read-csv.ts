import { afterLastLine, afterLineEnd, lineEnd } from "../scan/lines.js";
import { type Scan, scan } from "../scan/scanner.js";
import { cellsAt } from "../scan/spans.js";
import type { Limits } from "../source/limits.js";
import { recordTooLarge } from "../source/limits.js";
import type { ReadOptions } from "../source/read-options.js";
import type { Records, Want } from "../source/source.js";
import { BATCH_BYTES, HEAD_BYTES, type TextCursor } from "../source/text-cursor.js";
import { looksLikeRecord } from "./damage.js";
import { type CsvLayout, openCsv } from "./layout.js";
import { CsvBatcher, TAIL_BYTES } from "./records.js";

/** Whether records follow the line on which a quote opens, so that the quote is a stray one and no huge cell. */
function recordsFollow(bytes: Uint8Array, quoteAt: number, layout: CsvLayout): boolean {
  const after = bytes.subarray(afterLineEnd(bytes, lineEnd(bytes, quoteAt)));
  const found = scan(after, layout.dialect, { final: false, stopAt: TAIL_BYTES });
  const lines = Array.from({ length: found.count }, (_, i) => cellsAt(found, i, layout.dialect));
  return lines.filter((cells) => looksLikeRecord(cells, layout)).length * 2 > lines.length;
}

/** Scans the records that start in the next `size` bytes, looking as far ahead as the first of them needs. */
async function scanNext(
  cursor: TextCursor,
  layout: CsvLayout,
  size: number,
  room: number,
  limit: number,
  line: number,
) {
  for (let view = size + TAIL_BYTES; ; view = Math.min(view * 4, Math.max(view, limit + TAIL_BYTES))) {
    const { bytes, final } = await cursor.peek(view);
    // The file's tail is never split, so that a footer is seen whole.
    const whole = final && bytes.length <= size + TAIL_BYTES;
    const stopAt = Math.min(room, whole ? bytes.length : Math.min(size, bytes.length - TAIL_BYTES));
    let found: Scan = scan(bytes, layout.dialect, { final, stopAt });
    if (found.count === 0 && !final) {
      if (view < limit + TAIL_BYTES) continue;
      if (found.openQuote < 0 || !recordsFollow(bytes, found.openQuote, layout))
        throw recordTooLarge(cursor.name, line, limit);
      found = scan(bytes.subarray(0, afterLastLine(bytes)), layout.dialect, { final: true, stopAt: 1 });
    }
    const large = found.next > limit ? found.starts.findIndex((start, i) => found.stops[i] - start > limit) : -1;
    if (large >= 0) throw recordTooLarge(cursor.name, line + found.lines[large], limit);
    return { found, last: final && found.next === bytes.length };
  }
}

/** Reads a delimited file in batches. The first is the head, and comes even when there are no records. */
export async function* readCsv(
  cursor: TextCursor,
  options: ReadOptions,
  limits: Limits,
  want: Want,
): AsyncIterable<Records> {
  const opened = want.layout
    ? { layout: want.layout as CsvLayout, line: want.range?.start.line ?? 1, skipped: 0 }
    : await openCsv(cursor, options, limits, want);
  const { layout } = opened;
  let { line, skipped } = opened;
  const batcher = new CsvBatcher(layout);
  const footers = options.footers ?? want.footers ?? true;
  const end = want.range?.end ?? Number.POSITIVE_INFINITY;

  for (let size = want.layout ? BATCH_BYTES : HEAD_BYTES; ; size = BATCH_BYTES) {
    const { found, last } = await scanNext(cursor, layout, size, end - cursor.offset, limits.recordBytes, line);
    const start = { byte: cursor.offset, line };
    cursor.skip(found.next);
    line += found.nextLine;
    for (const records of batcher.batches(found, { start, last, footers, text: cursor })) {
      records.skipped += skipped;
      skipped = 0;
      yield records;
    }
    if (last || cursor.offset >= end) return;
  }
}
