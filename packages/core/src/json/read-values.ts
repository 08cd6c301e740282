import { IntakeError } from "../rejection/error.js";
import { type Limits, recordTooLarge } from "../source/limits.js";
import type { Layout, Records, Want } from "../source/source.js";
import { HEAD_BYTES, type TextCursor } from "../source/text-cursor.js";
import { jsonRecords } from "./records.js";
import { withHeaders } from "./rows.js";
import type { Splitter } from "./splitter.js";

export function neverCloses(name: string, line: number): IntakeError {
  const message = `${name}:${line}: the JSON never closes. The file is cut short, or a quote or bracket is missing.`;
  return new IntakeError("cut_short", message);
}

/** Reads each value that a Splitter finds as a record, without holding the file. */
export async function* readValues(
  cursor: TextCursor,
  given: Layout,
  splitter: Splitter,
  limits: Limits,
  want: Want,
): AsyncIterable<Records> {
  let layout: Layout | undefined;
  for (let size = HEAD_BYTES; ; ) {
    const { bytes, final } = await cursor.peek(size);
    const { offset } = cursor;
    const { extents, length } = splitter.split(bytes, final);
    const large = extents.find(({ start, stop }) => stop - start > limits.recordBytes);
    if (large || (length === 0 && size > limits.recordBytes)) {
      throw recordTooLarge(cursor.name, large?.line ?? splitter.line, limits.recordBytes);
    }
    if (final && splitter.unclosed) {
      throw neverCloses(cursor.name, extents.at(-1)?.line ?? splitter.line);
    }
    cursor.skip(length);
    if (extents.length > 0 || final) {
      layout ??= withHeaders(given, bytes, extents, want, limits);
      const batch = {
        layout,
        bytes,
        offset,
        extents,
        end: { byte: cursor.offset, line: splitter.line },
        skipped: 0,
        exact: want.exactNumbers,
      };
      yield { ...jsonRecords(batch, limits, cursor), size: cursor.size };
    }
    if (final) return;
    size = length > 0 ? cursor.batchBytes : Math.min(size * 4, limits.recordBytes + 2);
  }
}
