// The fate of a line. The first of these rules that applies decides:
//   1. It is blank, a comment or the header again, and is skipped.
//   2. The Table names it, and it is skipped.
//   3. It is proved to be no record, and is quarantined.
//   4. It passes the Table, and is a row.
//   5. It fails the Table, and is quarantined. A guess may word its message.
// With no Table, that guess stands in for one.
import type { RecordShape } from "../source/source.js";
import { Above } from "./above.js";
import {
  type Cells,
  filledCount,
  isFilled,
  isGap,
  isLone,
  isRule,
  isRuledLine,
  isTyped,
  labelOf,
  loosely,
} from "./cells.js";
import { gapsIn, isOneMore } from "./fit.js";
import { asDoubtful, asFooter } from "./held-back.js";
import { headsSummary, isCharge, isOneText, labelIn, labelOn } from "./labels.js";
import { END, type Fate, isIgnored, type LineRules, type Near, shifted, type TableLayout } from "./lines.js";
import { isAboveHeader, isBelowTotal, isInSummary, isTitleAgain, likenessOf, provedNote } from "./notes.js";
import { changeOf, recordsHeaded } from "./other-table.js";
import { recordsAbove } from "./place.js";
import { asideOf, looseHeader } from "./repeats.js";
import { FigureLine } from "./sums.js";

/** A total has a name and a currency at most. */
export const MANY_WORDS = 3;

const columnsWhere = ({ columns }: RecordShape, test: (it: RecordShape["columns"][number], i: number) => boolean) =>
  [...columns.keys()].filter((i) => test(columns[i], i));

/** The columns that tell at a glance that a line is a record. */
export const tellingColumns = (body: RecordShape) => ({
  /** It has a digit in one of these, */
  digits: columnsWhere(body, ({ kind }) => kind === "number" || kind === "date"),
  /** something in each of these, or in `MANY_WORDS` of them with the first, */
  filled: columnsWhere(body, ({ kind, filled }, i) => filled && (kind !== "number" || i === 0)),
  /** and a label in none of these. */
  worded: columnsWhere(body, ({ kind }, i) => !isTyped(kind) || i < 2),
});

/** Whether a line that starts with this cell may be a rule, a comment, a title or the header again. */
export function mayOpenAside(first: string, layout: TableLayout): boolean {
  // Letters come after every character that starts a rule or a comment, but for the underscore.
  if ((first[0] < "A" || first[0] === "_") && (isRule(first) || first[0] === "#" || first[0] === "/")) return true;
  return looseHeader(layout).openings.has(loosely(first));
}

/** Gives the lines of a table's body their fates, in order. */
export class LineJudge {
  /** A line needed the records above it, which were not kept. Its fate is void. */
  lacksAbove = false;
  private readonly telling: ReturnType<typeof tellingColumns>;
  /** The last line that was found to be plainly a record, and the one before. Each is asked about three times. */
  private plain: (Cells | undefined)[] = [];
  /** Whether the line before was held back. Where that is not known, it may have been. */
  afterHeld = true;

  constructor(
    readonly rules: LineRules,
    /** Whoever reads the lines adds each record to it. A file that can be read again does without until a line needs it. */
    public above: Above | undefined,
  ) {
    this.telling = tellingColumns(rules.layout.body);
  }

  /** Whether a line is not plainly a record. Only such a line, and those beside it, need a closer look. */
  isOdd(cells: Cells | undefined): boolean {
    if (!cells || this.plain.includes(cells)) return false;
    if (this.looksOdd(cells)) return true;
    this.plain = [cells, this.plain[0]];
    return false;
  }

  private looksOdd(cells: Cells): boolean {
    const { layout } = this.rules;
    const { digits, filled, worded } = this.telling;
    const width = layout.headers.length;
    if (cells.length < width || cells.length > width + layout.body.spare) return true;
    const given = filled.filter((column) => isFilled(cells[column]));
    if (given[0] !== filled[0] || given.length < Math.min(MANY_WORDS, filled.length)) return true;
    if (filledCount(cells) < Math.min(2, width)) return true;
    if (digits.length > 0 && !digits.some((column) => /\d/.test(cells[column]))) return true;
    if (worded.some((column) => labelIn(cells[column]))) return true;
    return mayOpenAside(labelOf(cells), layout) || isIgnored(cells, this.rules);
  }

  readonly recordsSoFar = (): Above => {
    this.lacksAbove ||= !this.above;
    return this.above ?? new Above(this.rules.layout.body);
  };

  private isHeader(cells: Cells | undefined): boolean {
    return !!cells && asideOf(cells, this.rules.layout)?.skip === "header";
  }

  /** How many records stand under a line that heads a block of its own. What follows the header belongs to it. */
  private blockAt(near: Near): number {
    let offset = -1;
    while (isGap(near(offset))) offset--;
    return this.isHeader(near(offset)) ? 0 : recordsHeaded(near, this.rules.layout);
  }

  /** The place among the Table's heading fields of the one that takes a line: the last that can, above the one below it. */
  private levelOf(near: Near): number {
    const { headings = [], layout } = this.rules;
    let next = 1;
    while (isGap(near(next)) || this.isHeader(near(next)) || isIgnored(near(next) ?? [], this.rules)) next++;
    const below = near(next);
    // A record may be too long to see from here, but the end of the file is seen.
    if (near(next - 1) === END || (below && asideOf(below, layout))) return -1;
    const most = below && isLone(below) ? this.levelOf(shifted(near, next)) : headings.length;
    return headings.findLastIndex(({ takes }, level) => level < most && takes(labelOf(near(0) as Cells)));
  }

  /** A line of one cell under a Table that takes headings. */
  private asHeading(near: Near): Fate {
    const { headings = [] } = this.rules;
    const [cells, level] = [near(0) as Cells, this.levelOf(near)];
    const fate: Fate = level < 0 ? asDoubtful("heading", "no_heading") : { skip: "heading", heading: labelOf(cells) };
    if (level < 0 && /\d/.test(labelOf(cells)) && isOneMore(cells, recordsAbove(near, this.rules, 20))) return fate;
    // The records under a bad heading take it too, and are rejected with it. The group before's would be wrong.
    const { carried } = this.recordsSoFar();
    const outer = headings
      .slice(0, level)
      .flatMap(({ key }) => (Object.hasOwn(carried, key) ? [[key, carried[key]]] : []));
    return { ...fate, carried: Object.fromEntries([...outer, [headings.at(level)?.key, labelOf(cells)]]) };
  }

  private fateOf(near: Near, own: Cells): Fate | undefined {
    const { rules } = this;
    const { layout } = rules;
    const cells = near(0) as Cells;
    let known: [boolean | undefined] | undefined;
    const accepted = (): boolean | undefined => {
      known ??= [rules.accepts(own)];
      return known[0];
    };

    const aside = asideOf(cells, layout);
    if (aside) return aside;
    if (isIgnored(cells, rules)) return { skip: "ignored" };
    if (layout.headers.length < 2) return undefined;
    if (isRuledLine(cells) && (this.isHeader(near(-1)) || !accepted())) return { skip: "rule" };
    const change = changeOf(near, layout);
    // Right below the header, other names are its second row.
    if (change === "moved" || (change && !this.isHeader(near(-1)))) return { opens: change };
    const summary = (this.afterHeld || headsSummary(cells)) && isInSummary(near, rules);
    const block = summary ? 0 : this.blockAt(near);
    if (block > 1) return { opens: "other" };

    const note = rules.footers ? provedNote(near, rules) : undefined;
    const isTotal = (): boolean => !!labelOn(cells)?.whole;
    if (rules.headings && isLone(cells) && !note && !isTotal() && !isTitleAgain(cells, rules))
      return this.asHeading(near);
    if (!rules.footers) return undefined;
    if (note) return asFooter(note);
    if (isTitleAgain(cells, rules) && isAboveHeader(near, rules))
      return asFooter({ kind: "heading", rule: "title_again" });
    // A header with one record under it is a table too small to stop for.
    if (summary || block === 1 || (!isLone(cells) && this.blockAt(shifted(near, -1)) === 1))
      return asFooter({ kind: "note", rule: "summary" });
    const summed = new FigureLine(near, rules, this.recordsSoFar, accepted).judge();
    if (summed) {
      const { groups, ...footer } = summed;
      this.above?.part(groups);
      return asFooter(footer);
    }
    if (rules.totals && isBelowTotal(near, rules)) return asFooter({ kind: "note", rule: "below_total" });
    // Only a line that lacks something can be like a heading or a note, so the Table is not asked about the others.
    const thin =
      gapsIn(cells, layout.body).length > 0 || isLone(cells) || isOneText(cells) || isTitleAgain(cells, rules);
    return thin && !accepted() ? likenessOf(near, rules, accepted() === false) : undefined;
  }

  /** The fate of the next line. `own` is its cells as the Table would get them, where `near` gives them otherwise. */
  judge(near: Near, own = near(0) as Cells): Fate | undefined {
    const { rules, above } = this;
    const cells = near(0) as Cells;
    const beside = rules.layout.body.spacedOut
      ? [1, 2, 3].some((offset) => near(offset) === END)
      : this.isOdd(near(-1)) || this.isOdd(near(1));
    let fate: Fate | undefined;
    if (beside || this.isOdd(cells)) fate = this.fateOf(near, own);
    // The lines of a summary or of a bill's foot look like records, but follow one that does not.
    else if (this.afterHeld && rules.footers && (isInSummary(near, rules) || isCharge(cells)))
      fate = this.fateOf(near, own);
    if (fate?.skip !== "blank") this.afterHeld = !!fate?.footer;

    if (fate?.carried && above) above.carried = fate.carried;
    const label = !fate && above && (beside || this.isOdd(cells)) ? labelOn(cells) : undefined;
    if (label?.whole && above && above.loaded.size < 100) above.loaded.add(loosely(label.text));
    if (fate ? fate.skip !== "blank" || !rules.layout.body.spacedOut : cells.length > 2 && isLone(cells)) above?.part();
    return fate;
  }
}
