// The lines whose figures show that they are no records: totals, subtotals, trailers and balances.
import { kindOfCell } from "../cell/kind.js";
import type { Footer } from "../source/findings.js";
import { type Above, Group, isExact, type Stated } from "./above.js";
import { type Cells, filledCells, isFilled, isGap, isLone, isNumber, isTyped, isWord, loosely } from "./cells.js";
import { gapsIn, isOneMore, isUnlike } from "./fit.js";
import { isCharge, isFigure, isFiguresBut, type Label, labelOn, wordedCount } from "./labels.js";
import { type LineRules, type Near, REACH, shifted } from "./lines.js";
import { endsTable, findAbove, isLabelAndFigures, recordsAbove } from "./place.js";

/** Over fewer records, or with fewer digits, a line with no label adds up by chance too often. */
const [PROOF_RECORDS, PROOF_DIGITS] = [4, 3];
/** A draft pins a total that has so much evidence. Each digit that agrees counts 1. */
const EVIDENCE = { enough: 5, label: 2, gap: 2, threeRecords: 1 };

const digitsOf = ({ figure }: Stated): number => figure.replace(/\D/g, "").replace(/^0+/, "").length;
const isOutlier = ({ figure, above }: Stated): boolean => Number(figure) < above.least || Number(figure) > above.most;
const isTelling = (it: Stated): boolean => isExact(it) && digitsOf(it) > 0;

/** Whether some figures could be sums that were rounded, or of records that are lost or were added since. */
function couldBeSums(stated: readonly Stated[]): boolean {
  const known = stated.filter(({ above }) => above.count > 0);
  const exceeds = ({ figure, above: { least, most, sum } }: Stated): boolean => {
    const [stated, all] = [Number(figure), Number(String(sum))];
    const isBeyond = stated > Math.max(0, most) || stated < Math.min(0, least);
    if (least >= 0 || most <= 0) return isBeyond && stated / all > 0.5;
    // Amounts of both signs may add up to anything, but a few lost records move their sum only so far.
    return isBeyond || stated === 0 || Math.abs(stated - all) <= 2 * Math.max(most, -least);
  };
  // Beside an average, which is smaller, one figure must be about its sum.
  const reaches = (it: Stated): boolean => {
    const share = Number(it.figure) / Number(String(it.above.sum));
    return it.above.count > 1 && it.above.least * it.above.most >= 0 && digitsOf(it) > 1 && share > 0.99 && share < 1.5;
  };
  return known.every(exceeds) || known.some(reaches);
}

/** What a line's figures were found to be. `groups` is how many groups of records they are the sums of. */
export interface Summed extends Footer {
  groups?: number;
}

/** One line that has figures, and the evidence on it. */
export class FigureLine {
  private readonly cells: Cells;
  private readonly label: Label | undefined;
  /** The cell that names it. */
  private readonly first: number;
  private known: { ends?: boolean; all?: Group } = {};

  constructor(
    private readonly near: Near,
    private readonly rules: LineRules,
    private readonly above: () => Above,
    /** Whether the Table takes it. Where it does not, or there is none, a likeness will do. */
    private readonly accepted: () => boolean | undefined,
  ) {
    this.cells = near(0) as Cells;
    this.label = labelOn(this.cells);
    this.first = this.label?.column ?? this.cells.findIndex(isFilled);
  }

  private get ends(): boolean {
    this.known.ends ??= endsTable(this.near, this.rules);
    return this.known.ends;
  }

  private get all(): Group {
    this.known.all ??= this.above().all();
    return this.known.all;
  }

  /** The columns that records fill and it does not, or in which it has a word where they have a value. */
  private unlikeRecords(ofNumbersToo: boolean): number[] {
    const { columns } = this.rules.layout.body;
    const gaps = gapsIn(this.cells, this.rules.layout.body).filter((i) => ofNumbersToo || columns[i].kind !== "number");
    return isTyped(columns[this.first]?.kind ?? "text") && isWord(this.cells[this.first]) ? [-1, ...gaps] : gaps;
  }

  /** The nearest stretch of records of which the line's figures are the sums, by some test. */
  private groupsSummed(test: (stated: Stated[], group: Group) => boolean): number | undefined {
    let groups = 0;
    for (const group of this.above().stretches()) {
      groups++;
      if (test(group.stated(this.cells), group)) return groups;
    }
    return undefined;
  }

  /** The records just above that share a word with the line, as `North,Leeds` does with `North,Total`. */
  private namedGroup(): Group {
    const words = ` ${filledCells(this.cells).filter(isWord).map(loosely).join(" ")} `;
    const isNamed = (cells: Cells): boolean => cells.some((it) => isWord(it) && words.includes(` ${loosely(it)} `));
    const records = recordsAbove(this.near, this.rules, REACH, true);
    const end = records.findIndex((cells) => !isNamed(cells));
    return records.slice(0, Math.max(0, end)).reduce((group, it) => group.add(it), new Group(this.rules.layout.body));
  }

  /** The count that a closing line states: in words, or as a whole number. `T000123` ends in one. */
  private statedCount(): number | undefined {
    const glued = isLone(this.cells) ? [/^\D+(\d+)$/.exec(this.cells[this.first].trim())?.[1] ?? ""] : [];
    const wholes = [...this.cells, ...glued].filter((cell) => /^\s*\d+\s*$/.test(cell)).map(Number);
    return wordedCount(this.cells) ?? wholes.find((it) => it === this.all.count) ?? wholes[0];
  }

  /** A line that closes the table says which of its figures agree beyond chance, for a draft to pin. */
  private found(rule: string, counts = false, groups?: number): Summed {
    const { cells, label, rules, all } = this;
    if (!this.ends) return { kind: "subtotal", rule, groups };
    const stated = all.stated(cells);
    const exact = stated.filter(isTelling);
    const count = counts ? this.statedCount() : wordedCount(cells);
    const evidence =
      exact.reduce((sum, { figure }) => sum + figure.replace(/^[-0.]+|(?<!\..*)0+$|\D/g, "").length, 0) +
      (label ? EVIDENCE.label : 0) +
      (this.unlikeRecords(false).length > 0 ? EVIDENCE.gap : 0) +
      (all.count > 2 ? EVIDENCE.threeRecords : 0);
    const addsUp = evidence < EVIDENCE.enough ? [] : exact.map(({ column }) => rules.layout.headers[column]);
    const says = label?.says === "count" || wordedCount(cells) !== undefined || rule === "unlike_and_counts";
    const kind =
      counts && exact.length === 0 && (says || count === all.count || rule === "counts") ? "trailer" : "total";
    return { kind, rule, groups, count, addsUp, countAgrees: says && count === all.count };
  }

  /** A balance is no sum, so its label and its place must do. An opening one is often booked as a record. */
  private asBalance({ says, text, whole }: Label): Summed | undefined {
    const { near, rules } = this;
    // Where each line says so, balances are the data.
    const isUsual = [-1, 1].some((offset) => labelOn(near(offset) ?? [])?.text === text);
    if (!isLabelAndFigures(this.cells, this.label) || isUsual) return undefined;
    const inFooter = says === "closing" || [1, 2].some((i) => labelOn(near(i) ?? []));
    const apart = this.unlikeRecords(false).length > 0 || (!this.cells.some(isNumber) && !rules.accepts(this.cells));
    const held = (apart && (whole || !this.accepted())) || (whole && inFooter && this.ends);
    return held ? { kind: "note", rule: "balance" } : undefined;
  }

  private asLabelled(label: Label): Summed | undefined {
    const { cells, rules } = this;
    const { whole, says } = label;
    const bare =
      isLabelAndFigures(cells, label) ||
      cells.every((it, i) => i === label.column || isFigure(it) || kindOfCell(it) === "date");
    const unlike = this.unlikeRecords(whole);
    const counts = says === "count";
    // These are held back whatever the sums are, which spares a long file the adding up.
    if (whole && bare && !counts) {
      const ruledOut = (rules.totals && this.ends) || (unlike.length > 0 && this.accepted() === false);
      const count = this.ends ? wordedCount(cells) : undefined;
      if (ruledOut) return { kind: this.ends ? "total" : "subtotal", rule: "label", count };
    }

    // One figure among many, or a small one, agrees by chance now and then.
    const agrees = (stated: Stated[]): boolean => {
      const exact = stated.filter(
        (it) =>
          isTelling(it) &&
          (it.above.count > 1 || (bare && unlike.length > 0) || (whole && digitsOf(it) >= PROOF_DIGITS)),
      );
      return exact.length * 3 >= Math.max(1, stated.length) || exact.some((it) => digitsOf(it) > PROOF_DIGITS);
    };
    const groups = this.groupsSummed(agrees);
    if (groups || agrees(this.namedGroup().stated(cells))) return this.found("adds_up", counts, groups);
    const { all } = this;
    const stated = all.stated(cells);
    const onlyCounts =
      whole && bare && (counts || (stated.length === 1 && (unlike.length > 0 || isOutlier(stated[0])))) && this.ends;
    if (onlyCounts && this.statedCount() === all.count) return this.found("counts", true);

    if (this.above().loaded.has(loosely(label.text)) && this.accepted() !== false) return undefined;
    const mayBeSums = (it: Stated[]): boolean =>
      it.some(({ above }) => above.count >= Math.min(2, all.count)) && couldBeSums(it);
    const closes = (): boolean =>
      this.ends && (counts || (all.count > 0 ? !!this.groupsSummed(mayBeSums) : !stated.some(digitsOf)));
    // A record lacks a number now and then, so that alone does not outweigh figures that are plainly no sums.
    const lacking = unlike.filter((column) => !all.gaps.has(column));
    const isNumbers = (column: number): boolean => rules.layout.body.columns[column]?.kind === "number";
    const lacks = (): boolean =>
      lacking.some((column) => !isNumbers(column)) ||
      (lacking.length > 0 && (stated.length === 0 || all.count === 0 || !!this.groupsSummed(mayBeSums)));
    if (whole && bare && (lacks() || closes())) return this.found("label", counts);
    const unknown = (it: Stated[], group: Group): boolean =>
      mayBeSums(it) && (group.unsplit > 0 || it.every(({ above }) => above.unread > 0));
    if ((whole || (bare && (unlike.length > 0 || this.ends))) && this.groupsSummed(unknown))
      return this.found("sum_unknown");
    const likely = bare && unlike.length > 0 && !this.accepted() && this.groupsSummed(mayBeSums);
    return likely ? this.found("likeness") : undefined;
  }

  /** A tax or an average stands under a total. */
  private asCharge(): Summed | undefined {
    const { near, rules } = this;
    const isTotal = (offset: number): boolean => {
      const label = labelOn(near(offset) as Cells);
      return !!label?.whole && isLabelAndFigures(near(offset) as Cells, label);
    };
    return findAbove(near, rules, isTotal) && this.ends ? { kind: "note", rule: "below_total" } : undefined;
  }

  private asUnlabelled(): Summed | undefined {
    const { cells, near, rules, first } = this;
    if (cells.some((cell) => kindOfCell(cell) === "date") || !cells.some((cell) => /\d/.test(cell))) return undefined;
    const apart = this.unlikeRecords(false).length > 0 || cells.length < rules.layout.headers.length;
    const next = near(1);
    const parts = !!next && (isGap(next) ? !rules.layout.body.spacedOut : isLone(next));
    if (!apart && !parts && !this.ends) return undefined;
    const records = recordsAbove(near, rules, PROOF_RECORDS * 5, true).filter(
      (it) => !apart || gapsIn(it, rules.layout.body).length === 0,
    );
    const named = !isFigure(cells[first]);
    if (named && isOneMore(cells, records)) return undefined;

    const bare = isFiguresBut(cells, first);
    const isLast = (): boolean => this.ends && labelOn(nextWithDigits(near) ?? [])?.says !== "total";
    const expected = !!rules.totals && bare && isLast();
    const unlike = bare && named && records.length > 1 && isUnlike(cells, records);
    const worded = isLone(cells) && wordedCount(cells) !== undefined;
    // Most last records are smaller than the four above them together, which spares a long file the adding up.
    if (!apart && !expected && !unlike && !worded && !this.exceeds(records.slice(0, PROOF_RECORDS))) return undefined;

    const proves = (stated: Stated[], { unsplit }: Group): boolean =>
      unsplit === 0 &&
      stated.every((it) => isExact(it) && it.above.unread === 0) &&
      stated.some((it) => digitsOf(it) >= PROOF_DIGITS && it.above.count >= PROOF_RECORDS);
    const proved = this.groupsSummed(proves);
    if (proved) return this.found("adds_up", expected, proved);
    if (worded && this.ends && (this.statedCount() === this.all.count || expected || !this.accepted()))
      return this.found("counts", true);
    if (!bare || (!expected && this.accepted())) return undefined;

    const isSum = (it: Stated): boolean => isTelling(it) && it.above.count > 1 && it.above.count + digitsOf(it) > 3;
    const likely = this.groupsSummed((stated) => stated.some(isSum) && (this.ends || stated.every(isExact)));
    if (likely && (apart || expected)) return this.found("likeness", expected, likely);
    // Some trailers count the header and themselves too.
    const spare = this.ends ? (this.statedCount() ?? -1) - this.all.count : -1;
    const constant = records.every((it) => it[first] === records[0][first]);
    if (
      spare >= 0 &&
      spare <= (apart && this.accepted() !== false ? 2 : 0) &&
      (expected || (unlike && (apart || constant)))
    )
      return this.found(unlike ? "unlike_and_counts" : "counts", true);
    return expected && apart && !nextWithDigits(near) ? this.found("expected", true) : undefined;
  }

  /** Whether no figure is smaller than the sum of a few records, in a column whose numbers have one sign. */
  private exceeds(records: readonly Cells[]): boolean {
    const { body } = this.rules.layout;
    const stated = records.reduce((group, it) => group.add(it), new Group(body)).stated(this.cells);
    const isSmaller = ({ column, figure, above }: Stated): boolean =>
      !body.columns[column]?.signed && above.least >= 0 && Number(figure) < Number(String(above.sum)) * 0.999;
    return stated.length > 0 && !stated.some(isSmaller);
  }

  judge(): Summed | undefined {
    const { label } = this;
    if (label) return label.says === "total" || label.says === "count" ? this.asLabelled(label) : this.asBalance(label);
    return (isCharge(this.cells) ? this.asCharge() : undefined) ?? this.asUnlabelled();
  }
}

/** The next line below that has a digit. */
function nextWithDigits(near: Near): Cells | undefined {
  const cells = near(1);
  return !cells || /\d/.test(cells.join()) ? cells : nextWithDigits(shifted(near, 1));
}
