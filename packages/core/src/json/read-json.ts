import { IntakeError } from "../rejection/error.js";
import { CR, LF, lineEnd } from "../scan/lines.js";
import { BATCH_BYTES, type Feed, HEAD_BYTES, recordTooLarge } from "../source/feed.js";
import type { Limits } from "../source/limits.js";
import type { Layout, Records, Want } from "../source/source.js";
import { refuseWrongFile } from "../source/wrong-file.js";
import { readJsonl } from "./read-jsonl.js";
import { BACKSLASH, closes, type Extent, jsonRecords, opens, QUOTE } from "./records.js";

const COMMA = 0x2c;
const OPEN_ARRAY = 0x5b;
const CLOSE_ARRAY = 0x5d;

/** Finds the elements of a top-level array, or the values of a file that has none. It stops only between values. */
class Splitter {
  line = 1;
  inArray = false;

  /** The whole values in `bytes`, and how many bytes they take. With `final`, a value that is cut short is one too. */
  split(bytes: Buffer, final: boolean): { extents: Extent[]; length: number } {
    const extents: Extent[] = [];
    const last = final ? bytes.length : bytes.length - 1;
    let i = 0;
    while (i < last) {
      const byte = bytes[i];
      if (byte === LF || (byte === CR && bytes[i + 1] !== LF)) this.line++;
      else if (byte === (this.inArray ? CLOSE_ARRAY : OPEN_ARRAY)) this.inArray = !this.inArray;
      else if (byte > 0x20 && byte !== COMMA) {
        const { stop, lines } = valueEnd(bytes, i);
        if (stop >= bytes.length && !final) break;
        extents.push({ start: i, stop, line: this.line });
        this.line += lines;
        i = stop;
        continue;
      }
      i++;
    }
    return { extents, length: i };
  }
}

function valueEnd(bytes: Buffer, start: number): { stop: number; lines: number } {
  let [depth, lines] = [0, 0];
  for (let i = start; i < bytes.length; i++) {
    const byte = bytes[i];
    if (byte === QUOTE) {
      // A string cannot hold a line end, so a lost quote does no harm beyond its line.
      for (i++; i < bytes.length && bytes[i] !== QUOTE && bytes[i] !== LF && bytes[i] !== CR; i++) {
        if (bytes[i] === BACKSLASH && bytes[i + 1] > CR) i++;
      }
      if (bytes[i] !== QUOTE) i--;
    } else if (depth === 0 && i > start && (byte === COMMA || byte === LF || byte === CR || closes(byte))) {
      return { stop: i, lines };
    } else if (byte === LF || (byte === CR && bytes[i + 1] !== LF)) lines++;
    else if (opens(byte)) depth++;
    else if (closes(byte) && --depth <= 0) return { stop: i + 1, lines };
  }
  return { stop: bytes.length, lines };
}

/** Whether the first line is an object by itself and more lines follow, as in JSONL that was saved as `.json`. */
function startsAsJsonl(head: Buffer): boolean {
  const start = head.findIndex((byte) => byte > 0x20);
  const stop = lineEnd(head, start);
  return head[start] === 0x7b && valueEnd(head.subarray(0, stop + 1), start).stop <= stop;
}

/** Reads the objects of a top-level array without holding the array. */
export async function* readJson(feed: Feed, limits: Limits, want: Want): AsyncIterable<Records> {
  if (want.layout) return yield* readJsonl(feed, limits, want);
  const head = await feed.peek(HEAD_BYTES);
  refuseWrongFile(feed.name, head.bytes, head.final);
  if (startsAsJsonl(head.bytes)) return yield* readJsonl(feed, limits, want);

  const layout: Layout = { source: feed.name, format: "json", typed: true };
  const splitter = new Splitter();
  for (let size = HEAD_BYTES; ; ) {
    const { bytes, final } = await feed.peek(size);
    const { offset } = feed;
    const { extents, length } = splitter.split(bytes, final);
    const large = extents.find(({ start, stop }) => stop - start > limits.recordBytes);
    if (large || (length === 0 && size > limits.recordBytes)) {
      throw recordTooLarge(feed.name, large?.line ?? splitter.line, limits.recordBytes);
    }
    if (final && splitter.inArray) {
      const line = extents.at(-1)?.line ?? splitter.line;
      throw new IntakeError(
        "cut_short",
        `${feed.name}:${line}: the array never closes. The file is cut short, or a bracket is missing.`,
      );
    }
    feed.skip(length);
    if (extents.length > 0 || final) {
      const batch = { layout, bytes, offset, extents, end: { byte: feed.offset, line: splitter.line }, skipped: 0 };
      yield { ...jsonRecords(batch, limits, feed), size: feed.size };
    }
    if (final) return;
    size = length > 0 ? BATCH_BYTES : Math.min(size * 4, limits.recordBytes + 2);
  }
}
