import type { TableLayout } from "../fate/lines.js";
import { afterLastLine, afterLineEnd, lineEnd } from "../scan/lines.js";
import type { Scan } from "../scan/scanner.js";
import { cellsAt } from "../scan/spans.js";
import { recordTooLarge } from "../source/limits.js";
import type { TextCursor } from "../source/text-cursor.js";
import { looksLikeRecord } from "./damage.js";
import { TAIL_BYTES } from "./scanned-lines.js";
import type { Splitter } from "./splitter.js";

/** A file that is being read. */
export interface OpenText {
  cursor: TextCursor;
  layout: TableLayout;
  splitter: Splitter;
  recordBytes: number;
}

/** Whether records follow the line on which a quote opens, so that the quote is a stray one and no huge cell. */
function recordsFollow(bytes: Uint8Array, quoteAt: number, { layout, splitter }: OpenText): boolean {
  const after = bytes.subarray(afterLineEnd(bytes, lineEnd(bytes, quoteAt)));
  const found = splitter.scan(after, { final: false, stopAt: TAIL_BYTES });
  const lines = Array.from({ length: found.count }, (_, i) => cellsAt(found, i, splitter.syntax));
  return lines.filter((cells) => looksLikeRecord(cells, layout)).length * 2 > lines.length;
}

/**
 * Scans the records that start in the next `size` bytes and before `end`, looking as far ahead as the first of them needs.
 * The cursor is at `line`, and stays there.
 */
export async function nextScan(
  file: OpenText,
  size: number,
  line: number,
  end = Number.POSITIVE_INFINITY,
): Promise<{ found: Scan; last: boolean; final: boolean }> {
  const { cursor, splitter, recordBytes: limit } = file;
  for (let view = size + TAIL_BYTES; ; view = Math.min(view * 4, Math.max(view, limit + TAIL_BYTES))) {
    const { bytes, final } = await cursor.peek(view);
    // The file's tail is never split, so that a footer is seen whole.
    const whole = final && bytes.length <= size + TAIL_BYTES;
    const stopAt = Math.min(end - cursor.offset, whole ? bytes.length : Math.min(size, bytes.length - TAIL_BYTES));
    let found = splitter.scan(bytes, { final, stopAt });
    if (found.count === 0 && !final) {
      if (view < limit + TAIL_BYTES) continue;
      if (found.openQuote < 0 || !recordsFollow(bytes, found.openQuote, file))
        throw recordTooLarge(cursor.name, line, limit);
      found = splitter.scan(bytes.subarray(0, afterLastLine(bytes)), { final: true, stopAt: 1 });
    }
    const large = found.next > limit ? found.starts.findIndex((start, i) => found.stops[i] - start > limit) : -1;
    if (large >= 0) throw recordTooLarge(cursor.name, line + found.lines[large], limit);
    return { found, last: final && found.next === bytes.length, final };
  }
}
