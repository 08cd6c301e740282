import { IntakeError } from "../rejection/error.js";
import type { Problem } from "../rejection/rejection.js";
import type { SkippedLines } from "../rejection/report.js";
import type { Alternative } from "../source/choice.js";
import type { Footer } from "../source/findings.js";
import { noteSkipped } from "../source/skipped-lines.js";
import { type Cells, isBlank, isFilled, isGap, isLone, labelOf } from "./cells.js";
import { findFooters } from "./footer/closing.js";
import { asFooter } from "./footers.js";
import { type FoundHeader, findHeader } from "./header/find.js";
import { looseHeader, repeatedWidth } from "./header/repeats.js";
import { areOneHeader } from "./header/rows.js";
import { LineJudge } from "./judge-line.js";
import { lastLineOf, REACH, type Table, type TextRow, type Verdict } from "./lines.js";
import { headerOptions, type OpenTable, openFirstTable, openTableAt, type TableRequest } from "./open-table.js";
import { Gap, RowWindow } from "./row-window.js";

/** A row that is a record, or goes to the quarantine. It is a class because V8 would keep a literal's instances as long as the head's. */
export class TableEntry<Row> {
  constructor(
    readonly row: Row,
    readonly damage?: Problem,
    readonly footer?: Footer,
    /** How many columns the header has that the row stands under, where headers differ in that. */
    readonly width?: number,
  ) {}
}

/** One of a file's tables. Stretches of the file under the same header are one. */
export interface Section extends Alternative {
  value: number;
  lines: [from: number, to: number | null];
  table: Table;
  /** How its header differs from the one before it. */
  opens?: Verdict["opens"];
}

/** Some rows of one table, sorted. */
export interface Stretch<Row> {
  section: Section;
  left: number;
  entries: TableEntry<Row>[];
  skippedLines: SkippedLines[];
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
  after?: { section: Section; line: number; opens: Verdict["opens"] };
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
  /** The header that ended the last table. */
  private next: { line: number; opens: Verdict["opens"] } | undefined;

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
    const later = { ...request, options: { ...options, headerLine: undefined } };
    return { found, table: this.next ? openTableAt(rows, found, later) : openFirstTable(rows, found, request) };
  }

  private open(head: readonly TextRow[]): { table: OpenTable; left: number } {
    const row = head.find(({ line }) => line === this.next?.line);
    const known = row && { row, headerless: false, rule: "types" as const, matches: 0 };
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
  private titleStart(header: number, cellsAt: (index: number) => Cells | undefined, table: Table): number {
    const { at } = this.window;
    const grouped = header > at && areOneHeader(cellsAt(header - 1) ?? [], cellsAt(header) ?? []);
    let start = grouped ? header - 1 : header;
    for (let i = start - 1; i >= at && i > header - REACH; i--) {
      const cells = cellsAt(i) as Cells;
      if (!isGap(cells) && !isLone(cells)) break;
      if (isLone(cells) && isGap(cellsAt(i - 1))) return i;
      if (isLone(cells) && i === header - 1 && !table.accepts(cells)) start = i;
      if (isGap(cells) && i === start - 1) start = i;
    }
    return start;
  }

  /** The verdicts on the window's rows from `from` on, up to `end` or to another table. */
  private judge(
    table: Table,
    left: number,
    from: number,
    batch: { end: number; last: boolean },
    before: number | undefined,
  ) {
    const { slots } = this.window;
    const { ragged, isOwn } = this.request;
    const width = table.layout.headers.length;
    const seen: (Cells | undefined)[] = [];
    const cellsAt = (index: number): Cells | undefined => {
      const slot = slots[index];
      if (slot) seen[index] ??= ragged ? slot.cells : padded(slot.cells, left, width);
      return seen[index];
    };
    const footersBefore = (end: number): Map<number, Footer> => {
      const start = Math.max(from, end - REACH);
      const between = (a: number, b: number): Cells[] => slots.slice(a, b).map((_, i) => cellsAt(a + i) as Cells);
      const earlier = before === undefined ? () => between(from, start) : undefined;
      const found = findFooters({ lines: between(start, end), earlier, count: (before ?? 0) + end - from }, table);
      return new Map([...found].map(([index, footer]) => [start + index, footer]));
    };

    const judge = new LineJudge(table);
    const verdicts: (Verdict | undefined)[] = [];
    let footers = batch.last ? footersBefore(batch.end) : undefined;
    let { end } = batch;
    this.next = undefined;
    // A table that ends just after the batch has its footer in it.
    for (let i = from; i < (batch.last ? end : end + REACH) && !this.next; i++) {
      if (footers?.get(i)?.rule === "summary" || isOwn?.(slots[i])) continue;
      verdicts[i] = judge.judge((offset) => (Math.abs(offset) > REACH ? undefined : cellsAt(i + offset)));
      if (!verdicts[i]?.opens) continue;
      this.next = { line: slots[i].line, opens: verdicts[i]?.opens };
      end = Math.max(from, this.titleStart(i, cellsAt, table));
      footers = footersBefore(end);
    }
    for (const [index, footer] of footers ?? []) verdicts[index] = asFooter(footer);
    return { verdicts, end, closed: batch.last || !!this.next };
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
    let { top, firstWidth: width } = opened;
    // The records of a table's earlier stretches are gone, so only a first stretch can be added up exactly.
    let before = opened === table ? undefined : 0;
    if (opened !== table) width ??= opened.layout.headers.length;

    for (;;) {
      const { at, slots } = window;
      const { verdicts, end, closed } = this.judge(table, left, at + top.length, batch, before);
      const line = slots[at]?.line ?? 1;
      const stretch: Stretch<Row> = { section, left, entries: [], skippedLines: [], line, nextLine: line, head };
      for (let i = at; i < end; i++) {
        const slot = slots[i];
        const isTop = i - at < top.length;
        const verdict = isTop ? top[i - at] : verdicts[i];
        stretch.nextLine = lastLineOf(slot) + 1;
        if (!isBlank(slot.cells)) section.lines[1] = lastLineOf(slot);
        width = verdict?.width ?? width;
        // A value left of the table is the Format's to reject.
        const skip =
          !isTop && verdict?.skip === "blank" && slot.cells.slice(0, left).some(isFilled) ? undefined : verdict?.skip;
        if (skip) noteSkipped(stretch.skippedLines, slot.line, lastLineOf(slot), skip);
        else if (!(slot instanceof Gap) && (verdict || !isTop))
          stretch.entries.push(new TableEntry(slot, verdict?.damage, verdict?.footer, width));
      }
      window.at = end;
      yield stretch;
      if (closed) return;
      [head, top, before] = [undefined, [], (before ?? 0) + end - at];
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
