import { afterLineEnd, countLines, lineEnd } from "../scan/lines.js";
import { scan } from "../scan/scanner.js";
import type { ByteSource } from "../source/input.js";
import type { Layout, Position } from "../source/source.js";
import { TextCursor } from "../source/text-cursor.js";

const WINDOW = 32 * 1024;
const PROOF_BYTES = 1024;
const MOST_TRIES = 64;

/** Whether the text from here on reads as this file's records, which the middle of a quoted cell seldom does. */
function readsAsRecords(bytes: Uint8Array, { dialect, headers = [], body }: Layout): boolean {
  if (!dialect) return true;
  const { widths } = scan(bytes, dialect, { final: false, stopAt: PROOF_BYTES });
  const fits = (width: number): boolean => width >= headers.length && width <= headers.length + (body?.spare ?? 0);
  return fits(widths[0]) && widths.filter(fits).length * 2 > widths.length;
}

/** The likeliest start of the first record at or after a byte. The merge checks it, so a wrong guess costs only time. */
export async function guessStart(
  source: ByteSource,
  from: number,
  layout: Layout,
  signal: AbortSignal,
): Promise<number> {
  const cursor = await TextCursor.open(source, { signal, start: from - 1 });
  const { bytes } = await cursor.peek(WINDOW).finally(() => cursor.close());
  const first = afterLineEnd(bytes, lineEnd(bytes, 0));
  for (let at = first, tries = 0; at < bytes.length && tries < MOST_TRIES; tries++) {
    if (readsAsRecords(bytes.subarray(at), layout)) return from - 1 + at;
    at = afterLineEnd(bytes, lineEnd(bytes, at));
  }
  return from - 1 + first;
}

/** The line of a byte that follows a line end, counted on from a known position before it. */
export async function lineAt(source: ByteSource, known: Position, byte: number, signal: AbortSignal): Promise<number> {
  const cursor = await TextCursor.open(source, { signal, start: known.byte });
  let { line } = known;
  try {
    while (cursor.offset < byte) {
      const { bytes } = await cursor.peek(Math.min(4 * WINDOW, byte - cursor.offset));
      if (bytes.length === 0) break;
      // A CR at the end may be half of a CRLF, and waits for the next stretch.
      const length = bytes.length > 1 && bytes.at(-1) === 0x0d ? bytes.length - 1 : bytes.length;
      line += countLines(bytes.subarray(0, length));
      cursor.skip(length);
    }
  } finally {
    await cursor.close();
  }
  return line;
}
