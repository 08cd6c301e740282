import type { Footer } from "../../source/findings.js";
import { type Cells, filledCount, isBlank, isGap, isLone, isProse, labelOf } from "../cells.js";
import { fitOf, gapsIn, isOneMore, lacksData } from "../fit.js";
import { asideOf, isNames } from "../header/repeats.js";
import { REACH, type Table } from "../lines.js";
import { headsSummary, isScrap, noteRule } from "./notes.js";
import {
  type Above,
  addsUp,
  isLabelAndFigures,
  isOneWholeNumber,
  mayBeSubtotal,
  mayBeSum,
  summedColumns,
  trailerCount,
  wordedCount,
} from "./sums.js";
import {
  afterLabel,
  hasBareLabel,
  hasTotalLabel,
  isDatedBalance,
  isFigure,
  isFurtherSum,
  isTotal,
  saysNoSum,
  saysSubtotal,
} from "./totals.js";

/** The end of a table. */
export interface Tail {
  /** Its last lines. Blank ones are given too, as they set a footer off. */
  lines: readonly Cells[];
  /** The lines between the header and those, where they are at hand. */
  earlier?(): readonly Cells[];
  /** About how many lines the table has. */
  count: number;
}

/** Finds the footers among a table's last lines. */
class Closing {
  private earlier: Cells[] | undefined;
  private readonly records: boolean[];

  constructor(
    private readonly tail: Tail,
    private table: Table,
  ) {
    this.records = tail.lines.map((cells) => this.isRecord(cells));
  }

  /** Whether a line counts as a record in sums and counts. */
  private isRecord(cells: Cells): boolean {
    const { layout } = this.table;
    const isHeading = isLone(cells) && fitOf(cells, layout.body).fits === 0;
    return !asideOf(cells, layout) && !isHeading && !isTotal(cells, layout.body) && !mayBeSubtotal(cells, layout.body);
  }

  private above(index: number): Above {
    const { lines, earlier, count } = this.tail;
    const near = lines.filter((_, i) => i < index && this.records[i]);
    const all = (): Cells[] => {
      this.earlier ??= earlier?.().filter((cells) => this.isRecord(cells)) ?? [];
      return [...this.earlier, ...near];
    };
    return { near, count, all: earlier && all };
  }

  /** Whether a line has nothing but words, and few of them or a sentence. */
  private isWordy(cells: Cells): boolean {
    const { body } = this.table.layout;
    const { fits, misfits } = fitOf(cells, body);
    return lacksData(cells, body) || isScrap(cells, this.table) || (isProse(cells) && fits === 0 && misfits > 0);
  }

  private asNote(index: number, above: Above, leadsIn: boolean): Footer | undefined {
    const { table } = this;
    const { body } = table.layout;
    const { lines } = this.tail;
    const cells = lines[index];
    const afterBlank = isGap(lines[index - 1]) && !body.spacedOut;
    const thin = leadsIn && !body.sparse && filledCount(cells) * 4 < body.columns.length && !table.accepts(cells);
    const rule = noteRule(cells, above.near, afterBlank, table) ?? (thin ? "leads_in" : undefined);
    return rule ? { kind: "note", rule } : undefined;
  }

  /** Where a closing summary starts, or the tail's length if there is none. A header or no whole record follows its heading. */
  private summaryStart(): number {
    const { lines } = this.tail;
    const { body } = this.table.layout;
    const heading = lines.findLastIndex(headsSummary);
    if (heading < 1 || !isBlank(lines[heading - 1])) return lines.length;
    const block = lines.slice(heading + 1).filter((cells) => !isGap(cells));
    const isRecord = (cells: Cells): boolean => gapsIn(cells, body).length === 0 && fitOf(cells, body).misfits === 0;
    return !block.some(isRecord) || (isNames(block[0]) && !isRecord(block[0])) ? heading : lines.length;
  }

  private asTotal(cells: Cells, above: Above): string | undefined {
    const { table } = this;
    const { body } = table.layout;
    if (isTotal(cells, body)) return "label";
    const lastWord = hasBareLabel(cells) && !body.totalsAreData && afterLabel(cells).every(isFigure);
    if (lastWord && (table.totals || mayBeSum(cells, above.near) || (above.near.length === 0 && !table.accepts(cells))))
      return "label";
    if (addsUp(cells, above, table, 3)) return "adds_up";
    const expected =
      table.totals && isLabelAndFigures(cells) && gapsIn(cells, body).some(({ kind }) => kind !== "number");
    return expected && (isFigure(labelOf(cells)) || !isOneMore(cells, above.near)) ? "expected" : undefined;
  }

  /** What a line is by its figures. */
  private asFigures(cells: Cells, above: Above, leadsIn: boolean): Footer | undefined {
    const { body } = this.table.layout;
    if (isDatedBalance(cells, above.near, leadsIn) || (saysNoSum(cells) && isTotal(cells, body)))
      return { kind: "note", rule: "label" };
    const counted = lacksData(cells, body) || afterLabel(cells).every(isFigure);
    const worded = counted ? wordedCount(cells, this.table) : undefined;
    const rule = this.asTotal(cells, above);
    // "Total records,3" states no sum.
    const onlyCounts = worded !== undefined && filledCount(cells) <= 2 && !hasBareLabel(cells);
    const count = worded ?? trailerCount(cells, above, this.table);
    // Where the sum is only estimated, a figure that may be the count is given as that too.
    const isSum = rule === "label" || (rule === "adds_up" && (above.all || count === undefined));
    if (isSum && !onlyCounts) return { kind: "total", rule, count: worded };
    if (count !== undefined) return { kind: "trailer", rule: worded === undefined ? "counts" : "label", count };
    return rule ? { kind: "total", rule } : undefined;
  }

  /** Of several totals, one closes the table: the one that adds up, or that comes before the taxes, or else the last. */
  private settleTotals(footers: Map<number, Footer>, above: Above): void {
    const { lines } = this.tail;
    const { headers } = this.table.layout;
    const records = above.all?.();
    const sumsIn = (index: number): number[] => (records ? summedColumns(lines[index], records) : []);
    const totals = [...footers.keys()].filter((i) => footers.get(i)?.kind === "total").sort((a, b) => a - b);
    const beforeTaxes = totals.find((i) => lines.slice(i + 1, totals.at(-1)).some(isFurtherSum));
    const ofGroup = (i: number): boolean =>
      !hasBareLabel(lines[i]) || saysSubtotal(lines[i]) ? lines.slice(0, i).some(hasTotalLabel) : false;
    const last = totals.at(-1);
    const closing =
      totals.findLast((i) => sumsIn(i).length > 0) ??
      beforeTaxes ??
      (last !== undefined && totals.length === 1 && ofGroup(last) ? undefined : last);
    for (const [i, footer] of footers) {
      if (footer.kind === "total" && i !== closing) footer.kind = i < (closing ?? lines.length) ? "subtotal" : "note";
      if (!records || footer.kind === "note" || footer.kind === "subtotal") continue;
      // A draft pins what adds up, and then the line is never shown again. That takes more than one whole number.
      const weak = footer.rule === "adds_up" && isOneWholeNumber(lines[i], this.table.layout.body);
      footer.addsUp = weak ? [] : sumsIn(i).map((column) => headers[column]);
      if (footer.count !== undefined) footer.countAgrees = footer.count === records.length;
    }
  }

  find(): Map<number, Footer> {
    const { lines } = this.tail;
    const { layout } = this.table;
    const present = [...lines.keys()].filter((i) => !asideOf(lines[i], layout));
    const summary = this.summaryStart();
    const footers = new Map<number, Footer>();
    // The footer is every line from `start` on. Going up, a doubtful line joins it only when a sure one stands above.
    let start = summary;
    for (const i of present
      .filter((it) => it < summary)
      .reverse()
      .slice(0, REACH)) {
      const cells = lines[i];
      const above = this.above(i);
      const wordy = this.isWordy(cells);
      const leadsIn = start === i + 1 && start < lines.length;
      const footer = this.asFigures(cells, above, leadsIn) ?? (wordy ? this.asNote(i, above, leadsIn) : undefined);
      if (footer) {
        footers.set(i, footer);
        // The total that the Table expects has been found, so the lines above it need evidence of their own.
        if (footer.kind !== "note") this.table = { ...this.table, totals: false };
        start = i;
      } else if (!wordy && !isFurtherSum(cells)) break;
    }
    for (const i of present.filter((it) => it >= start && !footers.has(it)))
      footers.set(i, { kind: "note", rule: i < summary ? "within_footer" : "summary" });
    if ([...footers.values()].some(({ kind }) => kind !== "note")) this.settleTotals(footers, this.above(start));
    return footers;
  }
}

/** The footers among a table's last lines, by index. */
export function findFooters(tail: Tail, table: Table): Map<number, Footer> {
  return table.footers && table.layout.headers.length > 1 ? new Closing(tail, table).find() : new Map();
}
