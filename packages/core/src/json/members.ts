import { utf8Text } from "../bytes/bytes.js";
import { parseJson } from "../cell/parse-json.js";
import { CR, LF } from "../scan/lines.js";
import { BACKSLASH, closes, type Extent, QUOTE } from "./records.js";
import { COMMA, OPEN_OBJECT, valueEnd } from "./splitter.js";

export const COLON = 0x3a;
/** A list is judged by its first items. */
export const SAMPLED_ITEMS = 20;

/** Where the string that opens at `start` has its closing quote. It is past the bytes where they lack one. */
export function closingQuote(bytes: Uint8Array, start: number): number {
  let at = start + 1;
  while (at < bytes.length && bytes[at] !== QUOTE) at += bytes[at] === BACKSLASH ? 2 : 1;
  return at;
}

/** The value that lies in some bytes, or undefined where it is not JSON. */
export function valueAt(bytes: Uint8Array, { start, stop }: Pick<Extent, "start" | "stop">): unknown {
  try {
    return parseJson(utf8Text(bytes, start, stop));
  } catch {
    return undefined;
  }
}

/** The items of the array, or the values of the object, that opens at `start` on some line. */
export function* membersAt(bytes: Uint8Array, { start, line }: Pick<Extent, "start" | "line">): Generator<Extent> {
  let key: Uint8Array | undefined;
  for (let at = start + 1; at < bytes.length && !closes(bytes[at]); ) {
    const byte = bytes[at];
    if (byte <= 0x20 || byte === COMMA || byte === COLON) {
      if (byte === LF || (byte === CR && bytes[at + 1] !== LF)) line++;
      at++;
    } else if (bytes[start] === OPEN_OBJECT && !key) {
      key = bytes.subarray(at, closingQuote(bytes, at) + 1);
      at += key.length;
    } else {
      const { stop, lines } = valueEnd(bytes, at);
      yield { start: at, stop, line, key };
      [at, line, key] = [stop, line + lines, undefined];
    }
  }
}

/** The first few of those, parsed. */
export function sampleAt(bytes: Uint8Array, place: Pick<Extent, "start" | "line">, most = SAMPLED_ITEMS): unknown[] {
  const sample: unknown[] = [];
  for (const member of membersAt(bytes, place)) if (sample.push(valueAt(bytes, member)) === most) break;
  return sample;
}
