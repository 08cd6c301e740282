import { afterLastLine, afterLineEnd, CR, LF } from "../scan/lines.js";
import { type Scan, type ScanOptions, UNENDED } from "../scan/scanner.js";
import { FLAG_BITS, NON_ASCII, noPages, UNUSUAL } from "../scan/spans.js";
import type { CharacterRange } from "../source/findings.js";

const SPACE = 0x20;

function flagsOf(byte: number): number {
  if (byte >= 0x80) return NON_ASCII;
  return byte < SPACE || byte === 0x22 || byte === 0x5c ? UNUSUAL : 0;
}

const FLAGS_OF = /* @__PURE__ */ Uint8Array.from({ length: 256 }, (_, byte) => flagsOf(byte));

/** Where each character of a line starts, and then where the line ends. */
function characterStarts(bytes: Uint8Array, start: number, stop: number): number[] {
  const starts: number[] = [];
  for (let at = start; at < stop; at++) if (bytes[at] >> 6 !== 2) starts.push(at);
  starts.push(stop);
  return starts;
}

/** The lines that start before `stopAt`: where each starts and stops, and the flags of all its bytes. */
function findLines(bytes: Uint8Array, end: number, stopAt: number) {
  const [starts, stops, flags]: number[][] = [[], [], []];
  let at = 0;
  while (at < stopAt) {
    let [stop, seen] = [at, 0];
    for (; stop < end; stop++) {
      const flag = FLAGS_OF[bytes[stop]];
      if (flag === 0) continue;
      if (bytes[stop] === LF || bytes[stop] === CR) break;
      seen |= flag;
    }
    starts.push(at);
    stops.push(stop);
    flags.push(seen);
    at = afterLineEnd(bytes, stop);
  }
  return { starts, stops, flags, next: at };
}

/**
 * Cuts lines into cells at fixed places, without their padding. It gives what the CSV scanner does, so that all that
 * comes after is shared. `markOf` gives a line its marks by its length.
 */
export function scanFixed(
  bytes: Uint8Array,
  ranges: readonly CharacterRange[],
  { final, stopAt = bytes.length }: ScanOptions,
  markOf: (characters: number) => number,
): Scan {
  const end = final ? bytes.length : afterLastLine(bytes);
  const { starts, stops, flags, next } = findLines(bytes, end, Math.min(stopAt, end));
  const [count, width] = [starts.length, ranges.length];
  const edges = Int32Array.from(ranges.flatMap(([from, to]) => [from - 1, to]));
  const [first, widths, lines, marks] = Array.from({ length: 4 }, () => new Int32Array(count));
  // An empty line needs no cells, and so costs nothing however many columns there are.
  const bounds = new Int32Array(2 * width * starts.filter((start, i) => stops[i] > start).length);

  for (let record = 0, k = 0; record < count; record++) {
    const start = starts[record];
    const places = flags[record] & NON_ASCII ? characterStarts(bytes, start, stops[record]) : undefined;
    const length = places ? places.length - 1 : stops[record] - start;
    first[record] = k;
    lines[record] = record;
    if (stops[record] === start) continue;
    widths[record] = width;
    marks[record] = markOf(length);
    for (let edge = 0; edge < 2 * width; edge += 2, k += 2) {
      let from = Math.min(edges[edge], length);
      let to = Math.min(edges[edge + 1], length);
      from = places ? places[from] : start + from;
      to = places ? places[to] : start + to;
      while (from < to && bytes[from] === SPACE) from++;
      while (to > from && bytes[to - 1] === SPACE) to--;
      let own = 0;
      if (flags[record] !== 0) for (let at = from; at < to; at++) own |= FLAGS_OF[bytes[at]];
      bounds[k] = from;
      bounds[k + 1] = (to << FLAG_BITS) | own;
    }
  }
  if (stops[count - 1] === bytes.length) marks[count - 1] |= UNENDED;
  const places = { starts: Int32Array.from(starts), stops: Int32Array.from(stops) };
  return {
    bytes,
    pages: noPages(bytes),
    bounds,
    first,
    widths,
    count,
    ...places,
    lines,
    marks,
    next,
    nextLine: count,
    openQuote: -1,
  };
}
