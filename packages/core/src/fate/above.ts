// What the records above a line come to. It is all that a line's fate needs beyond the lines near it.
import { compareDecimals, plainDecimal } from "../cell/decimal-text.js";
import { differsByNoise, ExactSum, UNIT } from "../cell/exact-sum.js";
import { readNumber } from "../cell/number.js";
import { isNullMarker } from "../cell/words.js";
import type { Carried, RecordShape } from "../source/source.js";
import { type Cells, extentOf, isFilled } from "./cells.js";

export const MARKS = [".", ","] as const;
/** Older groups are kept as one. */
const MOST_GROUPS = 64;

/** The numbers in one column, as one decimal mark reads them. */
export class Figures {
  readonly sum = new ExactSum();
  count = 0;
  /** Cells that are no number. With any, the sum is unknown. */
  unread = 0;
  least = Number.POSITIVE_INFINITY;
  most = Number.NEGATIVE_INFINITY;

  add(literal: string): void {
    const value = Number(literal);
    if (literal.length > 15 || !this.sum.addQuickly(value)) this.sum.add(plainDecimal(literal));
    this.count++;
    [this.least, this.most] = [Math.min(this.least, value), Math.max(this.most, value)];
  }

  /** Adds several numbers, which are given in an ExactSum's units. */
  addUnits(sum: number, count: number, least: number, most: number): void {
    this.sum.addUnits(sum);
    this.count += count;
    [this.least, this.most] = [Math.min(this.least, least / UNIT), Math.max(this.most, most / UNIT)];
  }

  join(other: Figures): void {
    this.sum.add(other.sum);
    this.count += other.count;
    this.unread += other.unread;
    [this.least, this.most] = [Math.min(this.least, other.least), Math.max(this.most, other.most)];
  }
}

/** A figure on a line, beside the numbers above it. */
export interface Stated {
  column: number;
  /** As plain text. */
  figure: string;
  above: Figures;
}

/** A cell as a number under each decimal mark. One with a huge exponent would take as many digits to add. */
function literalsOf(cell: string): (string | undefined)[] {
  const reading = readNumber(cell.trim());
  return MARKS.map((mark) => (/e[-+]?\d{3}/i.test(reading?.[mark] ?? "") ? undefined : reading?.[mark]));
}

export function isExact({ figure, above }: Stated): boolean {
  const sum = above.count > 0 && String(above.sum);
  return !!sum && (compareDecimals(figure, sum) === 0 || differsByNoise(figure, sum));
}

/** Records that follow one another. */
export class Group {
  count = 0;
  /** Those that could not be split into cells. */
  unsplit = 0;
  /** The columns that some record leaves empty, of those that the head shows filled. */
  readonly gaps = new Set<number>();
  private readonly figures: Figures[] = [];

  constructor(readonly body: RecordShape) {}

  /** `mark` is a place in `MARKS`. */
  figuresIn(column: number, mark: number): Figures {
    this.figures[2 * column + mark] ??= new Figures();
    return this.figures[2 * column + mark];
  }

  addCell(column: number, cell: string): void {
    if (!isFilled(cell) || isNullMarker(cell.trim())) return;
    for (const [mark, literal] of literalsOf(cell).entries()) {
      if (literal === undefined) this.figuresIn(column, mark).unread++;
      else this.figuresIn(column, mark).add(literal);
    }
  }

  add(cells: Cells): this {
    const { columns } = this.body;
    this.count++;
    if (cells.length === 0 || extentOf(cells) > columns.length) this.unsplit++;
    else {
      for (const [column, { kind, filled }] of columns.entries()) {
        if (filled && !isFilled(cells[column])) this.gaps.add(column);
        if (isSummed(kind)) this.addCell(column, cells[column]);
      }
    }
    return this;
  }

  join(other: Group): this {
    this.count += other.count;
    this.unsplit += other.unsplit;
    for (const column of other.gaps) this.gaps.add(column);
    other.figures.forEach((figures, i) => void this.figuresIn(i >> 1, i & 1).join(figures));
    return this;
  }

  /** Each number on a line beside these records', under the decimal mark that reads most of those and adds up. */
  stated(cells: Cells): Stated[] {
    return cells.flatMap((cell, column) => {
      const readings = literalsOf(cell).flatMap((literal, mark) =>
        literal === undefined ? [] : [{ column, figure: plainDecimal(literal), above: this.figuresIn(column, mark) }],
      );
      const most = Math.max(...readings.map(({ above }) => above.count));
      const best = readings.filter(({ above }) => above.count === most);
      return best.find(isExact) ?? best[0] ?? [];
    });
  }
}

/** A column that the head shows empty may yet hold numbers. */
export const isSummed = (kind: string): boolean => kind === "number" || kind === "empty";

/** The records of a table so far, in the groups that blank lines, headings and subtotals part them into. */
export class Above {
  /** The group that the next record joins. */
  open: Group;
  carried: Carried = {};
  /** Labels that stand on records, as `Total` does in statistics with a category of that name. */
  readonly loaded = new Set<string>();
  private closed: Group[] = [];

  constructor(private readonly body: RecordShape) {
    this.open = new Group(body);
  }

  add(cells: Cells): void {
    // What could not be split may have been a heading.
    if (cells.length === 0) this.carried = {};
    this.open.add(cells);
  }

  /** Ends a group. Where a subtotal has summed several, they become one. */
  part(summed = 1): void {
    if (this.open.count > 0) {
      this.closed.push(this.open);
      this.open = new Group(this.body);
    }
    if (summed > 1) this.closed.push(this.joined(this.closed.splice(-summed)));
    if (this.closed.length > MOST_GROUPS) this.closed.unshift(this.joined(this.closed.splice(0, 2)));
  }

  private joined(groups: readonly Group[]): Group {
    return groups.reduce((all, group) => all.join(group), new Group(this.body));
  }

  /** The last group, the last two, and so on up to all the records. Each lasts until the next is asked for. */
  *stretches(): Generator<Group> {
    const stretch = new Group(this.body);
    for (const group of [...this.closed, this.open].reverse()) if (group.count > 0) yield stretch.join(group);
  }

  all(): Group {
    return this.joined([...this.closed, this.open]);
  }

  copy(): Above {
    const copy = new Above(this.body);
    [copy.carried, copy.closed] = [this.carried, [...this.closed]];
    copy.open.join(this.open);
    for (const label of this.loaded) copy.loaded.add(label);
    return copy;
  }
}
