import { Above } from "../fate/above.js";
import { type Cells, filledCount, isBlank, isFilled, isGap, isLone, labelOf } from "../fate/cells.js";
import { LineJudge } from "../fate/judge.js";
import { END, type Fate, type LineRules, lastLineOf, REACH, type TextRow } from "../fate/lines.js";
import { looseHeader, repeatedWidth } from "../fate/repeats.js";
import { IntakeError } from "../rejection/error.js";
import type { Problem } from "../rejection/rejection.js";
import type { Heading, SkippedLines } from "../rejection/report.js";
import type { Alternative } from "../source/choice.js";
import type { Footer } from "../source/findings.js";
import { noteSkipped } from "../source/skipped-lines.js";
import type { Carried } from "../source/source.js";
import { type FoundHeader, findHeader } from "./header/find.js";
import { areOneHeader } from "./header/rows.js";
import {
  headerOptions,
  type OpenTable,
  OWN_HEADER,
  openFirstTable,
  openTableAt,
  type TableRequest,
} from "./open-table.js";
import { Gap, RowWindow } from "./row-window.js";

/** A row that is a record, or goes to the quarantine. It is a class because V8 would keep a literal's instances as long as the head's. */
export class TableEntry<Row> {
  constructor(
    readonly row: Row,
    readonly damage?: Problem,
    readonly footer?: Footer,
    /** How many columns the header has that the row stands under, where headers differ in that. */
    readonly width?: number,
    readonly carried?: Carried,
  ) {}
}

/** One of a file's tables. Stretches of the file under the same header are one. */
export interface Section extends Alternative {
  value: number;
  lines: [from: number, to: number | null];
  table: LineRules;
  /** How its header differs from the one before it. */
  opens?: Fate["opens"];
}

/** Some rows of one table, sorted. */
export interface Stretch<Row> {
  section: Section;
  left: number;
  entries: TableEntry<Row>[];
  skippedLines: SkippedLines[];
  headings: Heading[];
  /** It is from this line up to before `nextLine`. */
  line: number;
  nextLine: number;
  /** The rows at the top of a table, in its first stretch. */
  head?: readonly TextRow[];
}

export interface WalkRequest extends TableRequest {
  /** @internal Rows have the width that the file gave them, and keep their empty first columns. */
  ragged?: boolean;
  /** @internal How many rows the head has at least. */
  headRows?: number;
  /** @internal The rows start at the end of this table, which the header on `line` follows. */
  after?: { section: Section; line: number; opens: Fate["opens"] };
  /** @internal Rows that the Format has judged itself. */
  isOwn?(row: TextRow): boolean;
}

const HEAD = { rows: 2000, cells: 200_000 };
const BATCH = { rows: 500, cells: 50_000 };
/** The header is among this many rows. */
const HEADER_ROWS = 400;

function leftEdge(rows: readonly TextRow[]): number {
  const firsts = rows.map(({ cells }) => cells.findIndex(isFilled)).filter((column) => column >= 0);
  return firsts.length > 0 ? firsts.reduce((a, b) => Math.min(a, b)) : 0;
}

/** A row of a sheet as a spreadsheet would save it: from the table's left edge, and padded to its width. */
function padded(cells: string[], left: number, width: number): string[] {
  if (cells.length === 0 || (left === 0 && cells.length >= width)) return cells;
  const part = cells.slice(left);
  while (part.length < width) part.push("");
  return part;
}

/** Goes through a file's tables in order. */
export class TableWalk<Row extends TextRow> {
  readonly sections: Section[] = [];
  private readonly window: RowWindow<Row>;
  /** Each table's judge, which remembers the records of its earlier stretches. */
  private readonly judges = new Map<Section, LineJudge>();
  /** The header that ended the last table. */
  private next: { line: number; opens: Fate["opens"] } | undefined;

  constructor(
    chunks: AsyncIterable<readonly Row[]>,
    private readonly request: WalkRequest,
  ) {
    this.window = new RowWindow(chunks, request.ragged ? undefined : 1);
    if (request.after) this.sections.push(request.after.section);
    this.next = request.after;
  }

  private openFrom(
    head: readonly TextRow[],
    left: number,
    known?: FoundHeader,
  ): { table: OpenTable; found: FoundHeader } {
    const { request } = this;
    const { options, want, layout, place = layout.source } = request;
    const width = head.reduce((most, { cells }) => Math.max(most, cells.length), 0) - left;
    const rows = request.ragged
      ? head
      : head.map(({ line, endLine, cells }) => ({ line, endLine, cells: padded(cells, left, width) }));
    const from = Math.max(
      0,
      rows.findIndex(({ line }) => line >= (options.headerLine ?? 0)),
    );
    const found = known ?? findHeader(rows.slice(0, from + HEADER_ROWS), headerOptions(options, want));
    if (!found.row && options.headerLine)
      throw new IntakeError("no_header", `${place} has nothing in row ${options.headerLine}.`);
    if (!found.row) throw new IntakeError("empty_file", `${place} is empty.`);
    // What options say of the header's place is about the first table.
    const picked = (options.section ?? 1) === this.sections.length + 1;
    const later = {
      ...request,
      options: { ...options, headerLine: undefined, ...(!picked && { headerRows: undefined }) },
    };
    return { found, table: this.next ? openTableAt(rows, found, later) : openFirstTable(rows, found, request) };
  }

  private open(head: readonly TextRow[]): { table: OpenTable; left: number } {
    const row = head.find(({ line }) => line === this.next?.line);
    const known = row && { ...OWN_HEADER, row };
    const edge = this.request.ragged ? 0 : leftEdge(head);
    const { table, found } = this.openFrom(head, edge, known);
    // A title may start further left than the table below it.
    const left = this.request.ragged ? 0 : leftEdge(head.slice(0, table.end).filter(({ line }) => line >= table.line));
    return { left, table: left === edge ? table : this.openFrom(head, left, found).table };
  }

  private sectionOf(table: OpenTable, head: readonly TextRow[]): Section {
    const { headers, headerCells = headers } = table.layout;
    const isSame = ({ table: { layout } }: Section): boolean =>
      !!repeatedWidth(headerCells, looseHeader(layout).rows[0] ?? []);
    const same = this.next === this.request.after ? undefined : this.sections.find(isSame);
    if (same) return same;
    const title = head.findLast(({ line, cells }) => line < table.line && !isGap(cells))?.cells;
    const label = title && isLone(title) ? { label: labelOf(title) } : {};
    const section: Section = {
      value: this.sections.length + 1,
      ...label,
      lines: [table.line, null],
      headers,
      table,
      opens: this.next?.opens,
    };
    this.sections.push(section);
    return section;
  }

  /** The title of the table whose header is at an index belongs to that table, and so do groups above its names. */
  private titleStart(header: number, cellsAt: (index: number) => Cells | undefined, table: LineRules): number {
    const { at } = this.window;
    const grouped = header > at && areOneHeader(cellsAt(header - 1) ?? [], cellsAt(header) ?? []);
    let start = grouped ? header - 1 : header;
    for (let i = start - 1; i >= at && i > header - REACH; i--) {
      const cells = cellsAt(i) as Cells;
      if (!isGap(cells) && !isLone(cells)) break;
      if (isLone(cells) && isGap(cellsAt(i - 1))) return i;
      if (isLone(cells) && i === header - 1 && !(this.request.options.section && table.accepts(cells))) start = i;
      if (isGap(cells) && i === start - 1) start = i;
    }
    return start;
  }

  /** Sorts the window's rows into a stretch, from `from` up to `end` or to another table, and gives where it stopped. */
  private sort(stretch: Stretch<Row>, judge: LineJudge, from: number, batch: { end: number; last: boolean }) {
    const { slots } = this.window;
    const { ragged, isOwn } = this.request;
    const { rules, above } = judge;
    const seen: (Cells | undefined)[] = [];
    const cellsAt = (index: number): Cells | undefined => {
      const slot = slots[index];
      if (slot) seen[index] ??= ragged ? slot.cells : padded(slot.cells, stretch.left, rules.layout.headers.length);
      return batch.last && index === slots.length ? END : seen[index];
    };
    const fates: (Fate | undefined)[] = [];
    const carried: Carried[] = [];
    this.next = undefined;
    // A title is known for one only by the header below it, so a batch does not end in the lines that could be one.
    const mayBeTitle = (i: number): boolean =>
      i < batch.end + REACH && !batch.last && filledCount(slots[i - 1].cells) < 2;
    let end = from;
    for (; end < batch.end || (end > from && mayBeTitle(end)); end++) {
      const at = end;
      const fate = isOwn?.(slots[at])
        ? undefined
        : judge.judge((offset) => (Math.abs(offset) > REACH ? undefined : cellsAt(at + offset)));
      if (fate?.opens) {
        this.next = { line: slots[at].line, opens: fate.opens };
        return { fates, carried, end: Math.max(from, this.titleStart(at, cellsAt, rules)) };
      }
      if (fate) fates[at] = fate;
      else above?.add(cellsAt(at) as Cells);
      if (rules.headings && above) carried[at] = above.carried;
    }
    return { fates, carried, end };
  }

  private async *stretchesOfOne(): AsyncGenerator<Stretch<Row>> {
    const { window } = this;
    const { options } = this.request;
    const headRows = (!this.next && this.request.headRows) || 0;
    let batch = await window.fill(
      Math.max(HEAD.rows, headRows),
      headRows ? Infinity : HEAD.cells,
      0,
      options.headerLine,
    );
    let head: TextRow[] | undefined = window.slots.slice(window.at, batch.full);
    const { table: opened, left } = this.open(head);
    const section = this.sectionOf(opened, head);
    const { table } = section;
    const judge = this.judges.get(section) ?? new LineJudge(table, new Above(table.layout.body));
    this.judges.set(section, judge);
    if (judge.above) judge.above.carried = {};
    let { top, firstWidth: width } = opened;
    if (opened !== table) width ??= opened.layout.headers.length;

    for (;;) {
      const { at, slots } = window;
      const line = slots[at]?.line ?? 1;
      const stretch: Stretch<Row> = {
        section,
        left,
        entries: [],
        skippedLines: [],
        headings: [],
        line,
        nextLine: line,
        head,
      };
      const { fates, carried, end } = this.sort(stretch, judge, at + top.length, batch);
      for (let i = at; i < end; i++) {
        const slot = slots[i];
        const isTop = i - at < top.length;
        const fate = isTop ? top[i - at] : fates[i];
        stretch.nextLine = lastLineOf(slot) + 1;
        if (!isBlank(slot.cells)) section.lines[1] = lastLineOf(slot);
        width = fate?.width ?? width;
        if (fate?.heading) stretch.headings.push({ line: slot.line, text: fate.heading });
        // A value left of the table is the Format's to reject.
        const skip =
          !isTop && fate?.skip === "blank" && slot.cells.slice(0, left).some(isFilled) ? undefined : fate?.skip;
        if (skip) noteSkipped(stretch.skippedLines, slot.line, lastLineOf(slot), skip);
        else if (!(slot instanceof Gap) && (fate || !isTop))
          stretch.entries.push(new TableEntry(slot, fate?.damage, fate?.footer, width, carried[i]));
      }
      window.at = end;
      yield stretch;
      if (batch.last || this.next) return;
      [head, top] = [undefined, []];
      batch = await window.fill(BATCH.rows, BATCH.cells, table.layout.headers.length);
    }
  }

  async *stretches(): AsyncGenerator<Stretch<Row>> {
    try {
      do yield* this.stretchesOfOne();
      while (this.next);
    } finally {
      await this.window.close();
    }
  }

  /** Whether the stretch that was last given is followed by another table. */
  get meetsAnother(): boolean {
    return !!this.next;
  }
}
