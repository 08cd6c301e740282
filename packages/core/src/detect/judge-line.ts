import type { Footer } from "../source/findings.js";
import type { RecordShape } from "../source/source.js";
import {
  type Cells,
  filledCells,
  isFilled,
  isGap,
  isLabelled,
  isLone,
  isRule,
  isValue,
  labelOf,
  loosely,
} from "./cells.js";
import { fitOf, gapsIn } from "./fit.js";
import { headingRule, isScrap } from "./footer/notes.js";
import { addsUp, isLabelAndFigures, mayBeSubtotal, sumsGroup } from "./footer/sums.js";
import { hasTotalLabel, isTotal, looksApart, mayBeTotal, saysNoSum } from "./footer/totals.js";
import { asFooter } from "./footers.js";
import { recordsHeaded } from "./header/other-table.js";
import { asideOf, changeOf, looseHeader } from "./header/repeats.js";
import type { Near, Table, TableLayout, Verdict } from "./lines.js";

/** The columns in which a record has digits. */
export const digitColumns = ({ columns }: RecordShape): number[] =>
  [...columns.keys()].filter((i) => columns[i].kind === "number" || columns[i].kind === "date");

/**
 * Whether a line that starts with this cell may be a rule, a comment, a title, the header again or, if it stands `apart`
 * from the records, a total.
 */
export function mayOpenAside(label: string, layout: TableLayout, apart: () => boolean): boolean {
  // Letters come after every character that starts a rule or a comment, but for the underscore.
  if ((label[0] < "A" || label[0] === "_") && (isRule(label) || label[0] === "#" || label[0] === "/")) return true;
  return looseHeader(layout).openings.has(loosely(label)) || (apart() && mayBeTotal(label));
}

/** Whether a line is blank or, in a table of several columns, has one cell. */
function isThin(cells: Cells, width: number): boolean {
  const first = cells.findIndex(isFilled);
  return first < 0 || (width > 1 && cells.findLastIndex(isFilled) === first);
}

/** Tells the records in a table's body from all else. A line's verdict depends only on the lines near it. */
export class LineJudge {
  private readonly digits: number[];
  /** The last line that was found to be plainly a record, and the one before. Each is asked about three times. */
  private plain: Cells | undefined;
  private earlierPlain: Cells | undefined;

  constructor(readonly table: Table) {
    this.digits = digitColumns(table.layout.body);
  }

  /** Whether a line is not plainly a record. Only such a line, and those beside it, need a verdict. */
  isOdd(cells: Cells | undefined): boolean {
    if (!cells || cells === this.plain || cells === this.earlierPlain) return false;
    if (this.looksOdd(cells)) return true;
    this.earlierPlain = this.plain;
    this.plain = cells;
    return false;
  }

  private looksOdd(cells: Cells): boolean {
    const { layout } = this.table;
    const width = layout.headers.length;
    if (cells.length < width || cells.length > width + layout.body.spare || isThin(cells, width)) return true;
    if (!isFilled(cells[0]) && layout.body.columns[0].filled) return true;
    if (this.digits.length > 0 && !this.digits.some((column) => /\d/.test(cells[column]))) return true;
    return (
      mayBeSubtotal(cells, layout.body) || mayOpenAside(labelOf(cells), layout, () => looksApart(cells, layout.body))
    );
  }

  private isHeader(cells: Cells | undefined): boolean {
    return !!cells && asideOf(cells, this.table.layout)?.skip === "header";
  }

  /** Whether a line ends a group of records. */
  private parts(cells: Cells): boolean {
    const { body } = this.table.layout;
    if (isGap(cells)) return !body.spacedOut;
    return isLone(cells) || isTotal(cells, body) || mayBeSubtotal(cells, body) || this.isHeader(cells);
  }

  /** Whether a line is the sum of the group that it closes. */
  private closesGroup(near: Near): boolean {
    const [cells, next] = [near(0) as Cells, near(1)];
    if (!mayBeSubtotal(cells, this.table.layout.body) && !(next && this.parts(next) && isLabelAndFigures(cells)))
      return false;
    const group: Cells[] = [];
    let offset = isGap(near(-1)) ? -2 : -1;
    for (let above = near(offset); above && !this.parts(above); above = near(--offset)) group.push(above);
    if (hasTotalLabel(cells) && !this.table.layout.body.totalsAreData && group.length > 1 && sumsGroup(cells, group))
      return true;
    const sure = gapsIn(cells, this.table.layout.body).length > 0 && !this.table.accepts(cells);
    return addsUp(cells, { near: group, all: () => group, count: group.length }, this.table, sure ? 2 : 4);
  }

  private footerOf(near: Near): Footer | undefined {
    const cells = near(0) as Cells;
    const { layout } = this.table;
    const filled = layout.body.titles ? filledCells(cells) : [];
    // The next account has the same label above its header, and another number.
    const isAgain = (title: string[]): boolean =>
      title.length === filled.length &&
      title[0] === filled[0] &&
      (title.join() === filled.join() ||
        isLabelled(cells) ||
        (!isValue(filled[0]) && fitOf(cells, layout.body).misfits > 0));
    // A record can happen to say what a title does, so this one is not skipped but quarantined.
    if (layout.body.titles?.some(isAgain)) return { kind: "heading", rule: "title_again" };
    if (isTotal(cells, layout.body)) return { kind: saysNoSum(cells) ? "note" : "subtotal", rule: "label" };
    const rule = isLone(cells) && headingRule(near, this.table, (it) => this.isHeader(it));
    if (rule) return { kind: "heading", rule };
    if (!isLone(cells) && this.blockAt((offset) => near(offset - 1)) === 1) return { kind: "note", rule: "summary" };
    if (this.closesGroup(near)) return { kind: "subtotal", rule: "adds_up" };
    return isScrap(cells, this.table) ? { kind: "note", rule: "undated" } : undefined;
  }

  /** How many records stand under a line that heads a block of its own. What follows the header belongs to it. */
  private blockAt(near: Near): number {
    let offset = -1;
    while (isGap(near(offset))) offset--;
    return this.isHeader(near(offset)) ? 0 : recordsHeaded(near, this.table.layout);
  }

  judge(near: Near): Verdict | undefined {
    const cells = near(0) as Cells;
    const { layout, footers } = this.table;
    const alone = layout.body.spacedOut;
    if (!((!alone && this.isOdd(near(-1))) || this.isOdd(cells) || (!alone && this.isOdd(near(1))))) return undefined;
    const aside = asideOf(cells, layout);
    if (aside || layout.headers.length < 2) return aside;
    const change = changeOf(cells, layout);
    // Right below the header, other names are its second row.
    if (change === "moved" || (change && !this.isHeader(near(-1)))) return { opens: change };
    const block = this.blockAt(near);
    if (block > 1) return { opens: "other" };
    const footer = footers && (block === 1 ? { kind: "note" as const, rule: "summary" } : this.footerOf(near));
    return footer ? asFooter(footer) : undefined;
  }
}
