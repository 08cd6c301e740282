import { addRecords } from "#lane";
import type { Above } from "../fate/above.js";
import { type Cells, isBlank, isGap } from "../fate/cells.js";
import { asFooter } from "../fate/held-back.js";
import { LineJudge } from "../fate/judge.js";
import { type Fate, isIgnored, type LineRules } from "../fate/lines.js";
import type { Problem } from "../rejection/rejection.js";
import { lineEnd } from "../scan/lines.js";
import { BROKEN, OVERFULL, type Scan, UNENDED } from "../scan/scanner.js";
import { cellsAt, FLAG_BITS } from "../scan/spans.js";
import type { TextCursor } from "../source/text-cursor.js";
import { BROKEN_QUOTE, cutInNumber, shortRecord } from "./damage.js";
import { OddLines } from "./odd-lines.js";
import { type Margins, ScannedLines, TAIL_BYTES } from "./scanned-lines.js";
import { type Splitter, textOf } from "./splitter.js";

export interface ScanFate extends Fate {
  warning?: Problem;
}

export interface SortOptions extends Margins {
  /** The scan runs to the end of the file. */
  last: boolean;
  /** In the table's first scan: the fates of its first lines, which stand before the table's records. */
  top?: readonly (Fate | undefined)[];
  text: Pick<TextCursor, "isText" | "notText">;
}

const HEADER: Fate = { skip: "header", width: -1 };

/** Whether a fate is that of one of the header's own rows, which is neither a record nor a skipped line. */
export const isHeaderRow = (fate: Fate | undefined): boolean => fate === HEADER;

/** Whether a file ends in a bare cell, with no line end. */
export const endsOpen = ({ marks, bounds, first, widths, stops }: Scan, record: number): boolean =>
  !!(marks[record] & UNENDED) && bounds[first[record] + 2 * widths[record] - 1] >> FLAG_BITS === stops[record];

/** Finds the lines in a scan that are no sound records. Nearly all are cleared by a look at a few of their bytes. */
export class RecordSorter {
  readonly judge: LineJudge;
  private readonly odd: OddLines;
  /** Whether the line before the next scan is odd. Where that is not known, it counts as odd. */
  private wasOdd = true;
  private firstRecord = 0;

  constructor(
    private readonly rules: LineRules,
    private readonly splitter: Splitter,
    /** What the records before the first scan come to. Without it, none are added up. */
    above: Above | undefined,
  ) {
    this.judge = new LineJudge(rules, above);
    this.odd = new OddLines(rules, splitter.syntax);
  }

  /** Whether a record has something after the last column. */
  private overflows({ bounds, first, widths }: Scan, record: number): boolean {
    for (let column = this.rules.layout.headers.length; column < widths[record]; column++) {
      const k = first[record] + 2 * column;
      if (bounds[k] !== bounds[k + 1] >> FLAG_BITS) return true;
    }
    return false;
  }

  /** The indexes of the lines in the file's tail that hold anything. */
  private tail(found: Scan, lines: ScannedLines, from: number): number[] {
    const inTail = [...found.starts.subarray(0, found.count).keys()].filter(
      (i) => i >= from && (found.starts[i] >= found.next - TAIL_BYTES || i === found.count - 1),
    );
    return inTail.filter((i) => !isGap(lines.cells(i)) && lines.cells(i)[0] !== "\x1a");
  }

  /** The fate of a last line that is a trailer by its text. */
  private asTrailer(found: Scan, tail: number[], own: Cells): Fate | undefined {
    const { judge, rules, splitter } = this;
    const texts = tail.map((i) => textOf(found, i));
    const footer = rules.footers && splitter.trailerOf?.(texts, () => judge.recordsSoFar().all().count, rules.totals);
    return footer && (footer.rule !== "likeness" || rules.totals || !rules.accepts(own)) ? asFooter(footer) : undefined;
  }

  private fateOf(
    found: Scan,
    lines: ScannedLines,
    record: number,
    tail: number[],
    whole: boolean,
  ): ScanFate | undefined {
    const { splitter, rules } = this;
    if (found.marks[record] & BROKEN) return { damage: BROKEN_QUOTE, carried: {} };
    const cells = lines.cells(record);
    if (isBlank(cells) && splitter.isEmptyRecord(found, record)) return undefined;
    const own = splitter.rejoin ? cellsAt(found, record, splitter.syntax) : cells;
    const trailer = record === tail.at(-1) && !isIgnored(cells, rules) ? this.asTrailer(found, tail, own) : undefined;
    const judged = trailer ?? (found.marks[record] & OVERFULL ? undefined : this.judge.judge(lines.near(record), own));
    if (judged) return judged;
    const above = (): Cells[] => lines.between(whole ? this.firstRecord : tail[0], record);
    const cut = endsOpen(found, record) ? cutInNumber(cells, above, whole, rules.layout) : undefined;
    const damage = cut ?? splitter.damageOf(found, record, cells);
    return damage ? { damage } : shortRecord(cells, rules.layout.headers.length, rules);
  }

  /** Whether the line after a scan's records is odd. */
  private oddAfter({ bytes, next }: Scan): boolean {
    const after = this.splitter.scan(bytes.subarray(next, lineEnd(bytes, next)), { final: true });
    return after.count === 0 || this.odd.oddIn(after)[0] === 1;
  }

  /** The records from one on that need a closer look. */
  private suspects(found: Scan, from: number): number[] {
    const { count, marks, widths } = found;
    const { splitter } = this;
    const odd = this.odd.oddIn(found);
    const { headers, body } = this.rules.layout;
    const [width, neighbours] = [headers.length, !body.spacedOut];
    const suspects: number[] = [];
    let { wasOdd } = this;
    let isOdd = odd[from] === 1;
    for (let i = from; i < count; i++) {
      const nextIsOdd = i + 1 < count ? odd[i + 1] === 1 : this.oddAfter(found);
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

  /** The fates by index, up to the header of another table. A sound record has none. */
  sort(found: Scan, options: SortOptions): Map<number, ScanFate> {
    const { text, top = [], last } = options;
    const { count, bytes, starts, stops } = found;
    const { judge, splitter } = this;
    const lines = new ScannedLines(found, splitter, options);
    const fates = new Map<number, ScanFate>(top.slice(0, count).map((fate, i) => [i, fate ?? HEADER]));
    const tail = last ? this.tail(found, lines, top.length) : [];
    const suspects = this.suspects(found, top.length);
    this.firstRecord = top.length;
    for (let i = top.length, next = 0; i < count; i++) {
      while (suspects[next] < i) next++;
      const odd = judge.afterHeld ? i : Math.min(suspects[next] ?? count, Math.max(i, tail.at(-1) ?? count));
      if (judge.above && addRecords) addRecords(judge.above, found, i, odd, splitter.syntax);
      else for (; judge.above && i < odd; i++) judge.above.add(lines.cells(i));
      i = odd;
      if (i === count) break;
      const fate = this.fateOf(found, lines, i, tail, !!options.top);
      if (fate) fates.set(i, fate);
      if (fate?.opens || judge.lacksAbove) return fates;
      if (!fate?.skip && !fate?.footer) judge.above?.add(lines.cells(i));
    }
    if (text.isText(bytes.subarray(0, found.next))) return fates;
    for (let i = top.length; i < count; i++) {
      const own = bytes.subarray(starts[i], stops[i]);
      if (!text.isText(own)) fates.set(i, { damage: text.notText(own), carried: fates.get(i)?.carried && {} });
    }
    return fates;
  }
}
