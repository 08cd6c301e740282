import { afterLineEnd, CR, countLines, LF, lineEnd } from "../scan/lines.js";
import { BACKSLASH, closes, type Extent, opens, QUOTE } from "./records.js";

const COMMA = 0x2c;
const OPEN_ARRAY = 0x5b;
const CLOSE_ARRAY = 0x5d;
const CLOSE_OBJECT = 0x7d;

/** Finds the elements of a top-level array, or the values of a file that has none. It stops only between values. */
export class Splitter {
  line = 1;
  inArray = false;
  /** How far the current line is indented, and whether that has been read to its end. */
  private indent = 0;
  private begun = false;

  /** The whole values in `bytes`, and how many bytes they take. With `final`, a value that is cut short is one too. */
  split(bytes: Uint8Array, final: boolean): { extents: Extent[]; length: number } {
    const extents: Extent[] = [];
    const last = final ? bytes.length : bytes.length - 1;
    let i = 0;
    while (i < last) {
      const byte = bytes[i];
      if (byte > 0x20) this.begun = true;
      else if (!this.begun) this.indent++;
      if (byte === LF || (byte === CR && bytes[i + 1] !== LF)) {
        this.line++;
        this.indent = 0;
        this.begun = false;
      } else if (byte === (this.inArray ? CLOSE_ARRAY : OPEN_ARRAY)) this.inArray = !this.inArray;
      else if (byte > 0x20 && byte !== COMMA) {
        const { stop, lines } = valueEnd(bytes, i, this.indent);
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

/**
 * A lost quote hides brackets, so the layout must show where its record ends: with its one line, or at the first line that
 * is back at its indent. Undefined where it shows neither.
 */
function endByLayout(bytes: Uint8Array, start: number, broken: number, indent: number): number | undefined {
  const firstEnd = lineEnd(bytes, start);
  if (broken === firstEnd) {
    let last = firstEnd - 1;
    while (bytes[last] <= 0x20 || bytes[last] === COMMA) last--;
    if (bytes[last] === CLOSE_OBJECT) return last + 1;
  }
  const second = afterLineEnd(bytes, firstEnd);
  for (let from = second; from < bytes.length; from = afterLineEnd(bytes, lineEnd(bytes, from))) {
    let at = from;
    while (bytes[at] === 0x20 || bytes[at] === 0x09) at++;
    if (at - from > indent || !(bytes[at] > 0x20)) continue;
    return from > second && from > broken && bytes[at] === CLOSE_OBJECT ? at + 1 : undefined;
  }
  return bytes.length;
}

/** Where the value at `start` stops. `indent` is that of its line. */
export function valueEnd(bytes: Uint8Array, start: number, indent = 0): { stop: number; lines: number } {
  let [depth, lines, whole] = [0, 0, true];
  for (let i = start; i < bytes.length; i++) {
    const byte = bytes[i];
    if (byte === QUOTE) {
      // A string cannot hold a line end, so a lost quote does no harm beyond its line.
      for (i++; i < bytes.length && bytes[i] !== QUOTE && bytes[i] !== LF && bytes[i] !== CR; i++) {
        if (bytes[i] === BACKSLASH && bytes[i + 1] > CR) i++;
      }
      if (bytes[i] === QUOTE) continue;
      const stop = whole && depth > 0 && i < bytes.length ? endByLayout(bytes, start, i, indent) : undefined;
      if (stop !== undefined) return { stop, lines: countLines(bytes.subarray(start, stop)) };
      whole = false;
      i--;
    } else if (depth === 0 && i > start && (byte === COMMA || byte === LF || byte === CR || closes(byte))) {
      return { stop: i, lines };
    } else if (byte === LF || (byte === CR && bytes[i + 1] !== LF)) lines++;
    else if (opens(byte)) depth++;
    else if (closes(byte) && --depth <= 0) return { stop: i + 1, lines };
  }
  return { stop: bytes.length, lines };
}
