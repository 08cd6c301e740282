import { utf8Bytes } from "../bytes/bytes.js";
import { type Splitter, textOf } from "../csv/splitter.js";
import { isValue } from "../fate/cells.js";
import { labelIn } from "../fate/labels.js";
import type { RawReader } from "../plugin/format.js";
import { cellsAt } from "../scan/spans.js";
import type { CharacterRange } from "../source/findings.js";
import type { Layout } from "../source/source.js";
import { trailerOf } from "./batch-records.js";
import { mayMisfit, wrongLength } from "./line-length.js";
import { scanFixed } from "./scan.js";

/** A mark beside the scanner's own: the line's length is not the usual one. */
const MISFIT = 32;

/** Gives a rule, a sentence and a total's label one cell each, as they are not set out in the columns. */
export function rejoin(line: string, cells: string[]): string[] {
  const text = line.replace("\x1a", "").trim();
  const alone = (label: string, from = cells.length): string[] =>
    cells.map((cell, i) => (i === 0 ? label : i < from ? "" : cell));
  if (/^[-=*_+ ]*$/.test(text)) return alone(text.length > 3 ? "----" : text);
  const cutsWord = cells.some((cell) => cell !== "" && !` ${text} `.includes(` ${cell} `));
  if ((cutsWord || text[0] === "(") && /^\D\S*(?: \S+){2,}$/.test(text) && !cells.some(isValue)) return alone(text);
  const [label] = text.split(/ {2}| (?=[-(\d][\d.,)]*(?: |$))/);
  const figures = cells.findIndex(isValue);
  return figures > 0 &&
    labelIn(label) &&
    cells.slice(0, figures).join("").replaceAll(" ", "") === label.replaceAll(" ", "") &&
    !cells.includes(label)
    ? alone(label, figures)
    : cells;
}

export function fixedSplitter({ at = [], lineLength = {} }: Pick<Layout, "at" | "lineLength">): Splitter {
  const markOf = (length: number): number => (mayMisfit(length, lineLength) ? MISFIT : 0);
  return {
    syntax: { delimiter: " ", quote: "", escape: "" },
    scan: (bytes, options) => scanFixed(bytes, at, options, markOf),
    mayBeDamaged: ({ marks }, record) => !!(marks[record] & MISFIT),
    damageOf: (found, record) =>
      wrongLength(textOf(found, record), found.stops[record] - found.starts[record], lineLength),
    // What lies outside every column is still something.
    isEmptyRecord: (found, record) => /[^\s\p{Cc}]/u.test(textOf(found, record)),
    rejoin,
    trailerOf,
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
