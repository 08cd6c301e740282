import { utf8Bytes } from "../bytes/bytes.js";
import { type Splitter, textOf } from "../csv/splitter.js";
import type { CharacterRange } from "../detect/findings.js";
import type { RawReader } from "../plugin/format.js";
import { cellsAt } from "../scan/spans.js";
import type { Layout } from "../source/source.js";
import { trailerOf } from "./batch-records.js";
import { mayMisfit, wrongLength } from "./line-length.js";
import { scanFixed } from "./scan.js";

/** A mark beside the scanner's own: the line's length is not the usual one. */
const MISFIT = 32;

/** `totals` says that the Table expects a trailer. */
export function fixedSplitter(
  { at = [], lineLength = {} }: Pick<Layout, "at" | "lineLength">,
  totals = false,
): Splitter {
  const markOf = (length: number): number => (mayMisfit(length, lineLength) ? MISFIT : 0);
  return {
    syntax: { delimiter: " ", quote: "", escape: "" },
    scan: (bytes, options) => scanFixed(bytes, at, options, markOf),
    mayBeDamaged: ({ marks }, record) => !!(marks[record] & MISFIT),
    damageOf: (found, record) =>
      wrongLength(textOf(found, record), found.stops[record] - found.starts[record], lineLength),
    // What lies outside every column is still something.
    isEmptyRecord: (found, record) => /[^\s\p{Cc}]/u.test(textOf(found, record)),
    trailerOf: (lines, records, exact) => trailerOf(lines, records, exact, totals),
  };
}

/** One line's cells. */
export function cut(line: string, at: readonly CharacterRange[]): string[] {
  const splitter = fixedSplitter({ at });
  return cellsAt(splitter.scan(utf8Bytes(line), { final: true }), 0, splitter.syntax);
}

export function rawReaderOf({ at = [], lineLength = {} }: Layout): RawReader {
  return (text, first) =>
    text
      .split(/\r\n|\r|\n/)
      .map((raw, i) => ({
        line: first + i,
        raw,
        cells: cut(raw, at),
        damage: wrongLength(raw, utf8Bytes(raw).length, lineLength),
      }))
      .filter(({ raw }, i) => i === 0 || raw !== "");
}
