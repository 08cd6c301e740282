import { utf8Bytes } from "../bytes/bytes.js";
import { isFilled } from "../fate/cells.js";
import { MANY_WORDS, mayOpenAside, tellingColumns } from "../fate/judge.js";
import { labelIn } from "../fate/labels.js";
import { isIgnored, type LineRules } from "../fate/lines.js";
import { looseHeader } from "../fate/repeats.js";
import {
  CLOSING_BALANCE_LABELS,
  OPENING_BALANCE_LABELS,
  TOTAL_LABELS,
  TRAILER_LABELS,
  wordsIn,
} from "../fate/words.js";
import type { Scan } from "../scan/scanner.js";
import { cellAt, FLAG_BITS, FLAGS } from "../scan/spans.js";
import type { Syntax } from "../scan/syntax.js";

const isDigit = (byte: number): boolean => byte >= 0x30 && byte <= 0x39;
const isVisible = (byte: number): boolean => byte > 0x20 && byte < 0x80;
const isLetter = (byte: number): boolean => (byte | 0x20) >= 0x61 && (byte | 0x20) <= 0x7a;
const isAlphanumeric = (byte: number): boolean => isDigit(byte) || isLetter(byte);
/** A word's first byte in either case, and its length, as a small number. */
const keyOf = (first: number, length: number): number => (first | 0x20) + ((length & 31) << 7);
/** A byte at the edge of a cell and the two next to it, those in either case, as a small number. */
const trigram = (edge: number, next: number, last: number): number => (edge << 8) | (((next & 31) << 3) ^ (last & 31));

const OPENS = 1;
const CLOSES = 2;
const GOES_ON = 4;
let labelTrigrams: Uint8Array | undefined;

/** The first three bytes of each label, its third to fifth, and the last three of each that may end a phrase. */
function trigramsOfLabels(): Uint8Array {
  const table = new Uint8Array(1 << 16);
  // Padding, stars and a colon stand around a label, and hide its first or last bytes.
  for (let edge = 0; edge < 256; edge++) {
    const opens = edge <= 0x2a || edge === 0x3d || edge === 0xc2;
    const closes = edge <= 0x20 || edge === 0x3a;
    table.fill((opens ? OPENS : 0) | (closes ? CLOSES : 0), edge << 8, (edge + 1) << 8);
  }
  // A no-break space ends in the same byte as `à`.
  for (let before = 0; before < 32; before++) table[trigram(0xa0, 0xc2, before)] |= CLOSES;
  const mark = (end: number, [edge, next, last]: Uint8Array): void => {
    for (const either of [edge, edge ^ 32]) table[trigram(either, next, last)] |= end;
  };
  const spellings = (words: string): Uint8Array[] =>
    words
      .split("|")
      .flatMap((word) => [word, word.toUpperCase(), word[0].toUpperCase() + word.slice(1)].map(utf8Bytes));
  for (const word of spellings(wordsIn(TOTAL_LABELS, TRAILER_LABELS, OPENING_BALANCE_LABELS, CLOSING_BALANCE_LABELS))) {
    mark(OPENS, word);
    mark(GOES_ON, word.subarray(2));
  }
  for (const word of spellings(`${wordsIn(TOTAL_LABELS)}|：`)) mark(CLOSES, word.reverse());
  return table;
}

/**
 * The fast twin of `LineJudge.isOdd`, which clears nearly every record by a few of its bytes. It may be true where that
 * is false, but never the other way round.
 */
export class OddLines {
  private readonly width: number;
  private readonly widest: number;
  /** These three are places in a record's bounds. */
  private readonly digits: Int32Array;
  private readonly filled: Int32Array;
  private readonly worded: Int32Array;
  private readonly openings = new Uint8Array(1 << 12);
  private readonly trigrams: Uint8Array;

  constructor(
    private readonly rules: LineRules,
    private readonly syntax: Syntax,
  ) {
    const { headers, body } = rules.layout;
    const { digits, filled, worded } = tellingColumns(body);
    this.width = headers.length;
    this.widest = headers.length + body.spare;
    [this.digits, this.filled, this.worded] = [digits, filled, worded].map((it) => Int32Array.from(it, (i) => 2 * i));
    for (const it of looseHeader(rules.layout).openings) this.openings[keyOf(it.charCodeAt(0) & 127, it.length)] = 1;
    labelTrigrams ??= trigramsOfLabels();
    this.trigrams = labelTrigrams;
  }

  private hasDigit({ bounds, bytes }: Scan, first: number): boolean {
    const { digits } = this;
    for (let i = 0; i < digits.length; i++) {
      const k = first + digits[i];
      for (let at = bounds[k], end = bounds[k + 1] >> FLAG_BITS; at < end; at++) if (isDigit(bytes[at])) return true;
    }
    return digits.length === 0;
  }

  private isFilled(found: Scan, k: number): boolean {
    const { bounds, bytes } = found;
    if (bounds[k] === bounds[k + 1] >> FLAG_BITS) return false;
    const byte = bytes[bounds[k]];
    // Every space outside ASCII starts with 0xC2 or with 0xE1 and above.
    return isVisible(byte) || (byte > 0xc2 && byte < 0xe1) || isFilled(cellAt(found, k, this.syntax));
  }

  /** Marks the records that have a label at one place in their bounds. */
  private markLabels(found: Scan, place: number, odd: Uint8Array): void {
    const { bounds, bytes, first } = found;
    const { trigrams } = this;
    for (let record = 0; record < odd.length; record++) {
      if (odd[record]) continue;
      const k = first[record] + place;
      const at = bounds[k];
      const end = bounds[k + 1] >> FLAG_BITS;
      if (end - at < 3) continue;
      if (!(trigrams[trigram(bytes[end - 1], bytes[end - 2], bytes[end - 3])] & CLOSES)) {
        if (!(trigrams[trigram(bytes[at], bytes[at + 1], bytes[at + 2])] & OPENS)) continue;
        // Many words start as a label does, such as `Summit` and `Anfrage`.
        const isLong = end - at > 4 && isLetter(bytes[at]) && isLetter(bytes[at + 3]) && isLetter(bytes[at + 4]);
        if (isLong && !(trigrams[trigram(bytes[at + 2], bytes[at + 3], bytes[at + 4])] & GOES_ON)) continue;
      }
      if (labelIn(cellAt(found, k, this.syntax))) odd[record] = 1;
    }
  }

  /** A 1 for each record that is odd. Labels are sought a column at a time, which is the quicker. */
  oddIn(found: Scan): Uint8Array {
    const odd = new Uint8Array(found.count);
    for (let record = 0; record < odd.length; record++) if (this.looksOdd(found, record)) odd[record] = 1;
    for (const place of this.worded) this.markLabels(found, place, odd);
    return odd;
  }

  private looksOdd(found: Scan, record: number): boolean {
    const { bounds, bytes } = found;
    const { filled, width, rules } = this;
    const first = found.first[record];
    const cells = found.widths[record];
    if (cells < width || cells > this.widest || !this.hasDigit(found, first)) return true;
    for (let i = 0, wanted = Math.min(MANY_WORDS, filled.length); wanted > 0; i++) {
      if (i === filled.length) return true;
      if (this.isFilled(found, first + filled[i])) wanted--;
      else if (i === 0) return true;
    }
    let opening = filled[0] === 0 ? first : -1;
    if (opening < 0 || filled.length < 2) {
      const end = first + 2 * cells;
      opening = first;
      while (opening < end && !this.isFilled(found, opening)) opening += 2;
      let second = opening + 2;
      while (second < end && !this.isFilled(found, second)) second += 2;
      if (opening === end || (second >= end && width > 1)) return true;
    }

    const start = bounds[opening];
    const stop = bounds[opening + 1] >> FLAG_BITS;
    const plain = (bounds[opening + 1] & FLAGS) === 0 && isAlphanumeric(bytes[start]) && isVisible(bytes[stop - 1]);
    if (plain && this.openings[keyOf(bytes[start], stop - start)] === 0 && !rules.ignoreLines) return false;
    const cell = cellAt(found, opening, this.syntax);
    return mayOpenAside(cell.trim(), rules.layout) || isIgnored([cell], rules);
  }
}
