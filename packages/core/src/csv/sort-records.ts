import { type Cells, isBlank, isFilled, isGap } from "../detect/cells.js";
import { findFooters } from "../detect/footer/closing.js";
import { asFooter } from "../detect/footers.js";
import { digitColumns, LineJudge, mayOpenAside, mayOpenWithDigit } from "../detect/judge-line.js";
import type { Table, Verdict } from "../detect/lines.js";
import type { Problem } from "../rejection/rejection.js";
import { BROKEN, OVERFULL, type Scan, UNENDED } from "../scan/scanner.js";
import { cellAt, FLAG_BITS, NON_ASCII } from "../scan/spans.js";
import type { TextCursor } from "../source/text-cursor.js";
import { BROKEN_QUOTE, cutInNumber, shortRecord } from "./damage.js";
import { type Margins, ScannedLines, TAIL_BYTES } from "./scanned-lines.js";
import { type Splitter, textOf } from "./splitter.js";

export interface ScanVerdict extends Verdict {
  warning?: Problem;
}

export interface SortOptions extends Margins {
  /** The offset of the scan in the file. */
  byte: number;
  /** The scan runs to the end of the file. */
  last: boolean;
  /** In the table's first scan: the verdicts on its first records, which stand before the table's own. */
  top?: readonly (Verdict | undefined)[];
  text: Pick<TextCursor, "isText" | "notText">;
}

const isDigit = (byte: number): boolean => byte >= 0x30 && byte <= 0x39;
const HEADER: Verdict = { skip: "header", width: -1 };

/** Whether a verdict is on one of the header's own rows, which is neither a record nor a skipped line. */
export const isHeaderRow = (verdict: Verdict | undefined): boolean => verdict === HEADER;

/** Whether a file ends in a bare cell, with no line end. */
export const endsOpen = ({ marks, bounds, first, widths, stops }: Scan, record: number): boolean =>
  !!(marks[record] & UNENDED) && bounds[first[record] + 2 * widths[record] - 1] >> FLAG_BITS === stops[record];

/** Finds the lines in a scan that are no sound records. Nearly all are cleared by a look at a few of their bytes. */
export class RecordSorter {
  private readonly judge: LineJudge;
  private readonly digits: number[];
  private readonly digitOpenings: boolean;

  constructor(
    private readonly table: Table,
    private readonly splitter: Splitter,
  ) {
    this.judge = new LineJudge(table);
    this.digits = digitColumns(table.layout.body);
    this.digitOpenings = mayOpenWithDigit(table.layout);
  }

  private hasDigit({ bounds, bytes }: Scan, first: number): boolean {
    for (const column of this.digits) {
      const k = first + 2 * column;
      for (let at = bounds[k], end = bounds[k + 1] >> FLAG_BITS; at < end; at++) if (isDigit(bytes[at])) return true;
    }
    return this.digits.length === 0;
  }

  /** The place of a record's first filled cell from `k` on, or `end`. */
  private nextFilled(found: Scan, from: number, end: number): number {
    const { bounds, bytes } = found;
    let k = from;
    for (; k < end; k += 2) {
      if (bounds[k] === bounds[k + 1] >> FLAG_BITS) continue;
      const byte = bytes[bounds[k]];
      if ((byte > 0x20 && byte < 0x80) || isFilled(cellAt(found, k, this.splitter.syntax))) break;
    }
    return k;
  }

  /** The fast twin of `LineJudge.isOdd`. It may be true where that is false, but never the other way round. */
  private isOdd(found: Scan, record: number): boolean {
    const { layout } = this.table;
    const width = layout.headers.length;
    const [first, cells] = [found.first[record], found.widths[record]];
    if (cells < width || cells > width + layout.body.spare || !this.hasDigit(found, first)) return true;
    const end = first + 2 * cells;
    const label = this.nextFilled(found, first, end);
    if (label === end || (width > 1 && this.nextFilled(found, label + 2, end) === end)) return true;
    const { bounds, bytes } = found;
    const inDigits = isDigit(bytes[bounds[label]]) && isDigit(bytes[(bounds[label + 1] >> FLAG_BITS) - 1]);
    if (inDigits && !this.digitOpenings && !(bounds[label + 1] & NON_ASCII)) return false;
    return mayOpenAside(cellAt(found, label, this.splitter.syntax).trim(), layout);
  }

  /** Whether a record has something after the last column. */
  private overflows({ bounds, first, widths }: Scan, record: number): boolean {
    for (let column = this.table.layout.headers.length; column < widths[record]; column++) {
      const k = first[record] + 2 * column;
      if (bounds[k] !== bounds[k + 1] >> FLAG_BITS) return true;
    }
    return false;
  }

  /** The verdicts on the footers at the end of the file, and on a last number that was cut. */
  private closing(found: Scan, lines: ScannedLines, { byte, top }: SortOptions): Map<number, Verdict> {
    const { table, splitter } = this;
    const [firstRecord, { count }] = [top?.length ?? 0, found];
    const inTail = found.starts.findIndex((start) => start >= found.next - TAIL_BYTES);
    const from = Math.max(firstRecord, inTail);
    const verdicts = new Map<number, Verdict>();
    if (inTail < 0 || from >= count) return verdicts;
    const tail = lines.between(from, count);
    const earlier = top && ((): Cells[] => lines.between(firstRecord, from));
    const about = top
      ? count - firstRecord
      : Math.round(((byte + found.next) / (found.next - found.starts[from])) * tail.length);

    const present = [...tail.keys()].filter((i) => !isGap(tail[i]) && tail[i][0] !== "\x1a");
    const last = present.at(-1) ?? 0;
    const texts = (): string[] => present.map((i) => textOf(found, from + i));
    const trailer = table.footers
      ? splitter.trailerOf?.(texts(), about - (tail.length - present.length) - 1, !!top)
      : undefined;
    const footers = findFooters({ lines: trailer ? tail.slice(0, last) : tail, earlier, count: about }, table);
    if (trailer) footers.set(last, trailer);
    for (const [i, footer] of footers) verdicts.set(from + i, asFooter(footer));

    if (endsOpen(found, count - 1) && !verdicts.has(count - 1)) {
      const damage = cutInNumber(
        tail[tail.length - 1],
        () => [...(earlier?.() ?? []), ...tail.slice(0, -1)],
        !!top,
        table.layout,
      );
      if (damage) verdicts.set(count - 1, { damage });
    }
    return verdicts;
  }

  private verdictOn(
    found: Scan,
    lines: ScannedLines,
    record: number,
    closing: Verdict | undefined,
  ): ScanVerdict | undefined {
    const { splitter } = this;
    if (found.marks[record] & BROKEN) return { damage: BROKEN_QUOTE };
    const cells = lines.cells(record);
    if (isBlank(cells) && splitter.isEmptyRecord(found, record)) return undefined;
    const settled = found.marks[record] & OVERFULL || closing?.footer?.rule === "summary";
    const judged = settled ? undefined : this.judge.judge(lines.near(record));
    const verdict = judged?.opens ? judged : (closing ?? judged);
    if (verdict) return verdict;
    const damage = splitter.damageOf(found, record, cells);
    const width = this.table.layout.headers.length;
    if (damage) return { damage };
    return cells.length < width ? { warning: shortRecord(cells.length, width) } : undefined;
  }

  /** The verdicts by index, up to the header of another table. A sound record has none. */
  sort(found: Scan, options: SortOptions): Map<number, ScanVerdict> {
    const { text, top = [], last } = options;
    const { count, marks, bytes, starts, stops, widths } = found;
    const { headers, body } = this.table.layout;
    const lines = new ScannedLines(found, this.splitter, options);
    const allText = text.isText(bytes.subarray(0, found.next));
    const closing = last ? this.closing(found, lines, options) : undefined;
    const verdicts = new Map<number, ScanVerdict>(top.slice(0, count).map((verdict, i) => [i, verdict ?? HEADER]));

    // What stands beyond either end of the scan is not known here, so it counts as odd.
    let wasOdd = true;
    let isOdd = top.length < count && this.isOdd(found, top.length);
    for (let i = top.length; i < count; i++) {
      const nextIsOdd = i + 1 === count || this.isOdd(found, i + 1);
      const suspect =
        isOdd ||
        ((wasOdd || nextIsOdd) && !body.spacedOut) ||
        (marks[i] !== 0 && this.splitter.mayBeDamaged(found, i)) ||
        (widths[i] > headers.length && this.overflows(found, i)) ||
        closing?.has(i);
      wasOdd = isOdd;
      isOdd = nextIsOdd;
      let verdict: ScanVerdict | undefined;
      if (!allText && !text.isText(bytes.subarray(starts[i], stops[i]))) verdict = { damage: text.notText() };
      else if (suspect) verdict = this.verdictOn(found, lines, i, closing?.get(i));
      if (verdict) verdicts.set(i, verdict);
      if (verdict?.opens) break;
    }
    return verdicts;
  }
}
