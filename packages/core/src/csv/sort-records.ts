import { type Cells, isBlank, isGap } from "../detect/cells.js";
import { findFooters } from "../detect/footer/closing.js";
import { asFooter } from "../detect/footers.js";
import { LineJudge } from "../detect/judge-line.js";
import type { Table, Verdict } from "../detect/lines.js";
import type { Problem } from "../rejection/rejection.js";
import { lineEnd } from "../scan/lines.js";
import { BROKEN, OVERFULL, type Scan, UNENDED } from "../scan/scanner.js";
import { FLAG_BITS } from "../scan/spans.js";
import type { TextCursor } from "../source/text-cursor.js";
import { BROKEN_QUOTE, cutInNumber, shortRecord } from "./damage.js";
import { OddLines } from "./odd-lines.js";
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

const HEADER: Verdict = { skip: "header", width: -1 };

/** Whether a verdict is on one of the header's own rows, which is neither a record nor a skipped line. */
export const isHeaderRow = (verdict: Verdict | undefined): boolean => verdict === HEADER;

/** Whether a file ends in a bare cell, with no line end. */
export const endsOpen = ({ marks, bounds, first, widths, stops }: Scan, record: number): boolean =>
  !!(marks[record] & UNENDED) && bounds[first[record] + 2 * widths[record] - 1] >> FLAG_BITS === stops[record];

/** Finds the lines in a scan that are no sound records. Nearly all are cleared by a look at a few of their bytes. */
export class RecordSorter {
  private readonly judge: LineJudge;
  private readonly odd: OddLines;
  /** Whether the line before the next scan is odd. Where that is not known, it counts as odd. */
  private wasOdd = true;

  constructor(
    private readonly table: Table,
    private readonly splitter: Splitter,
  ) {
    this.judge = new LineJudge(table);
    this.odd = new OddLines(table.layout, splitter.syntax);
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
    const footers = findFooters(
      { lines: trailer ? tail.slice(0, last) : tail, earlier, count: about },
      trailer ? { ...table, totals: false } : table,
    );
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

  /** Whether the line after a scan's records is odd. */
  private oddAfter({ bytes, next }: Scan): boolean {
    const after = this.splitter.scan(bytes.subarray(next, lineEnd(bytes, next)), { final: true });
    return after.count === 0 || this.odd.isOdd(after, 0);
  }

  /** The records from one on that need a closer look. */
  private suspects(found: Scan, from: number): number[] {
    const { count, marks, widths } = found;
    const { odd, splitter } = this;
    const { headers, body } = this.table.layout;
    const [width, neighbours] = [headers.length, !body.spacedOut];
    const suspects: number[] = [];
    let { wasOdd } = this;
    let isOdd = from < count && odd.isOdd(found, from);
    for (let i = from; i < count; i++) {
      const nextIsOdd = i + 1 < count ? odd.isOdd(found, i + 1) : this.oddAfter(found);
      if (
        isOdd ||
        (neighbours && (wasOdd || nextIsOdd)) ||
        (marks[i] !== 0 && splitter.mayBeDamaged(found, i)) ||
        (widths[i] > width && this.overflows(found, i))
      )
        suspects.push(i);
      wasOdd = isOdd;
      isOdd = nextIsOdd;
    }
    this.wasOdd = wasOdd;
    return suspects;
  }

  /** The verdicts by index, up to the header of another table. A sound record has none. */
  sort(found: Scan, options: SortOptions): Map<number, ScanVerdict> {
    const { text, top = [], last } = options;
    const { count, bytes, starts, stops } = found;
    const lines = new ScannedLines(found, this.splitter, options);
    const closing = last ? this.closing(found, lines, options) : new Map<number, Verdict>();
    const verdicts = new Map<number, ScanVerdict>(top.slice(0, count).map((verdict, i) => [i, verdict ?? HEADER]));
    const suspects = this.suspects(found, top.length);
    for (const i of closing.size > 0 ? new Set([...suspects, ...closing.keys()]) : suspects) {
      const verdict = this.verdictOn(found, lines, i, closing.get(i));
      if (verdict) verdicts.set(i, verdict);
      if (verdict?.opens) return verdicts;
    }
    if (text.isText(bytes.subarray(0, found.next))) return verdicts;
    for (let i = top.length; i < count; i++) {
      if (!text.isText(bytes.subarray(starts[i], stops[i]))) verdicts.set(i, { damage: text.notText() });
    }
    return verdicts;
  }
}
