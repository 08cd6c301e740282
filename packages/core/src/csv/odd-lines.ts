import { isFilled, isTyped } from "../detect/cells.js";
import { mayBeTotal } from "../detect/footer/totals.js";
import { looseHeader } from "../detect/header/repeats.js";
import { digitColumns, mayOpenAside } from "../detect/judge-line.js";
import type { TableLayout } from "../detect/lines.js";
import type { Scan } from "../scan/scanner.js";
import { cellAt, FLAG_BITS, FLAGS } from "../scan/spans.js";
import type { Syntax } from "../scan/syntax.js";

const isDigit = (byte: number): boolean => byte >= 0x30 && byte <= 0x39;
const isVisible = (byte: number): boolean => byte > 0x20 && byte < 0x80;
const isAlphanumeric = (byte: number): boolean => isDigit(byte) || ((byte | 0x20) >= 0x61 && (byte | 0x20) <= 0x7a);
/** A word's first byte in either case, and its length, as a small number. */
const keyOf = (first: number, length: number): number => (first | 0x20) + ((length & 31) << 7);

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
  private readonly typed: Uint8Array;
  private readonly startsWithDigits: boolean;
  private readonly openings = new Uint8Array(1 << 12);

  constructor(
    private readonly layout: TableLayout,
    private readonly syntax: Syntax,
  ) {
    const { headers, body } = layout;
    this.width = headers.length;
    this.widest = headers.length + body.spare;
    this.digits = Int32Array.from(digitColumns(body), (column) => 2 * column);
    this.filled = Int32Array.from(body.columns.flatMap(({ filled }, column) => (filled ? [2 * column] : [])));
    this.typed = Uint8Array.from(body.columns.flatMap(({ kind }) => [Number(isTyped(kind)), 0]));
    const openings = [...looseHeader(layout).openings];
    this.startsWithDigits =
      !body.subtotals && this.width > 1 && this.digits[0] === 0 && !openings.some((it) => /^\d/.test(it));
    for (const opening of openings) this.openings[keyOf(opening.charCodeAt(0) & 127, opening.length)] = 1;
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

  /** Whether the label at `k` stands in a typed column, or its line lacks a cell that records have. */
  private looksApart(found: Scan, first: number, k: number): boolean {
    const { filled } = this;
    if (this.typed[k - first]) return true;
    for (let i = 0; i < filled.length; i++) if (!this.isFilled(found, first + filled[i])) return true;
    return false;
  }

  /** Most files start each record with a number or a date, and go on with something. That is short enough to inline. */
  isOdd(found: Scan, record: number): boolean {
    const { bounds, bytes } = found;
    const k = found.first[record];
    if (this.startsWithDigits && found.widths[record] === this.width) {
      const start = bounds[k];
      const stop = bounds[k + 1] >> FLAG_BITS;
      const goesOn = bounds[k + 2] < bounds[k + 3] >> FLAG_BITS && isVisible(bytes[bounds[k + 2]]);
      if (goesOn && start < stop && isDigit(bytes[start]) && isDigit(bytes[stop - 1])) return false;
    }
    return this.looksOdd(found, k, found.widths[record]);
  }

  private looksOdd(found: Scan, first: number, cells: number): boolean {
    const { bounds, bytes } = found;
    if (cells < this.width || cells > this.widest || !this.hasDigit(found, first)) return true;
    const end = first + 2 * cells;
    let label = first;
    while (label < end && !this.isFilled(found, label)) label += 2;
    let second = label + 2;
    while (second < end && !this.isFilled(found, second)) second += 2;
    if (label === end || (second >= end && this.width > 1)) return true;

    if (label > first && this.filled[0] === 0) return true;
    if (
      this.layout.body.subtotals &&
      (this.looksApart(found, first, label) || mayBeTotal(cellAt(found, label, this.syntax).trim()))
    )
      return true;
    const start = bounds[label];
    const stop = bounds[label + 1] >> FLAG_BITS;
    const plain = (bounds[label + 1] & FLAGS) === 0 && isAlphanumeric(bytes[start]) && isVisible(bytes[stop - 1]);
    if (plain && this.openings[keyOf(bytes[start], stop - start)] === 0) {
      // A number, a date or a time has no word for a total in it.
      if (isDigit(bytes[start]) && (isDigit(bytes[stop - 1]) || isDigit(bytes[stop - 2]))) return false;
      if (!this.looksApart(found, first, label)) return false;
    }
    return mayOpenAside(cellAt(found, label, this.syntax).trim(), this.layout, () =>
      this.looksApart(found, first, label),
    );
  }
}
