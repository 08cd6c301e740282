import { afterLineEnd, CR, countLines, LF, lineEnd } from "../scan/lines.js";
import { BACKSLASH, closes, type Extent, opens, QUOTE } from "./records.js";

export const COMMA = 0x2c;
export const OPEN_ARRAY = 0x5b;
export const CLOSE_ARRAY = 0x5d;
export const OPEN_OBJECT = 0x7b;
export const CLOSE_OBJECT = 0x7d;

/** Finds the elements of a top-level array, or the values of a file that has none. It stops only between values. */
export class Splitter {
  line = 1;
  /** How many commas stand before the next token. */
  protected commas = 0;
  private inArray = false;
  private extents: Extent[] = [];
  /** How far the current line is indented, and whether that has been read to its end. */
  private indent = 0;
  private begun = false;

  /** The whole values in `bytes`, and how many bytes they take. With `final`, a value that is cut short is one too. */
  split(bytes: Uint8Array, final: boolean): { extents: Extent[]; length: number } {
    this.extents = [];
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
      } else if (byte === COMMA) this.commas++;
      else if (byte > 0x20) {
        const next = this.token(bytes, i, final);
        if (next === undefined) break;
        i = next;
        this.commas = 0;
        continue;
      }
      i++;
    }
    return { extents: this.extents, length: i };
  }

  /** Whether the file would be cut short if it ended here. */
  get unclosed(): boolean {
    return this.inArray;
  }

  /** Takes what starts at `at`, and gives where to go on. Undefined to stop there. */
  protected token(bytes: Uint8Array, at: number, final: boolean): number | undefined {
    if (bytes[at] === (this.inArray ? CLOSE_ARRAY : OPEN_ARRAY)) {
      this.inArray = !this.inArray;
      return at + 1;
    }
    const extent = this.value(bytes, at, final);
    if (extent) this.extents.push(extent);
    return extent?.stop;
  }

  /** Passes over one value. Undefined where it may go on after these bytes. */
  protected value(bytes: Uint8Array, start: number, final: boolean): Extent | undefined {
    const { line } = this;
    const { stop, lines } = valueEnd(bytes, start, this.indent);
    if (stop >= bytes.length && !final) return undefined;
    this.line += lines;
    return { start, stop, line };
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

/**
 * An object that opens where a key should stand is the next record, so this one has lost a closing brace, and ends at the
 * comma. After another object it could also be an item of a list that has lost its bracket, and then the layout must tell.
 */
function endByNextRecord(bytes: Uint8Array, at: number, indent: number): number | undefined {
  const before = (from: number): number => {
    let i = from - 1;
    while (bytes[i] <= 0x20) i--;
    return i;
  };
  const comma = before(at);
  if (bytes[comma] !== COMMA) return undefined;
  const startsLine = at - indent > comma + 1 && (bytes[at - indent - 1] === LF || bytes[at - indent - 1] === CR);
  return startsLine || bytes[before(comma)] !== CLOSE_OBJECT ? comma : undefined;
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
    else if (opens(byte)) {
      const atKey = depth === 1 && whole && byte === OPEN_OBJECT && bytes[start] === OPEN_OBJECT;
      const stop = atKey ? endByNextRecord(bytes, i, indent) : undefined;
      if (stop !== undefined) return { stop, lines: countLines(bytes.subarray(start, stop)) };
      depth++;
    } else if (closes(byte) && --depth <= 0) return { stop: i + 1, lines };
  }
  return { stop: bytes.length, lines };
}
