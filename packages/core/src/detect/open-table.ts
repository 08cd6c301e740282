import { IntakeError } from "../rejection/error.js";
import { mergeFindings } from "../source/findings.js";
import { limitsOf, MOST_SCANNED_CELLS, tooManyColumns } from "../source/limits.js";
import type { ReadOptions } from "../source/read-options.js";
import type { Layout, Want } from "../source/source.js";
import { describeBody } from "./body.js";
import { type Cells, extentOf, filledCells, isBlank, isFilled, isGap, isValue, loosely, usualWidth } from "./cells.js";
import { asFooter } from "./footers.js";
import { headersAbove, judgeAbove, passesForRecord } from "./header/above.js";
import { headerFindings } from "./header/evidence.js";
import type { FoundHeader, HeaderOptions } from "./header/find.js";
import { uniqueHeaders } from "./header/names.js";
import { arePairs, recordsHeaded } from "./header/other-table.js";
import { changeOf, isNames, repeatedWidth } from "./header/repeats.js";
import { areOneHeader, furtherRow, joinRows } from "./header/rows.js";
import { lastLineOf, type Table, type TableLayout, type TextRow, type Verdict } from "./lines.js";

export interface TableRequest {
  /** What the Format knows already: `source`, `format`, and perhaps `sheet` and `findings`. */
  layout: Layout;
  /** The table's place in messages, such as `prices.xlsx, sheet "March"`. By default it is the layout's `source`. */
  place?: string;
  options: ReadOptions;
  want: Want;
  /** @internal More of the layout, which depends on the header's line. */
  placed?(headerLine: number | null): Partial<Layout>;
  /** @internal Whether the first cells of some rows, and the names above them, are written as R writes row names. */
  hasRowNames?(header: TextRow, records: readonly TextRow[]): boolean;
}

/** A table, and what its first rows are. */
export interface OpenTable extends Table {
  /** The verdict on each row before the first record. The header's own rows have none. */
  top: (Verdict | undefined)[];
  /** The index of the row that another table starts on, or the head's length. */
  end: number;
  /** The line that the header starts on, or the first record where there is none. */
  line: number;
  /** The first header's width, where the header comes again with more or fewer columns at its end. */
  firstWidth?: number;
}

/** So many of its records, right above a header, show that the file was sorted whole. */
const SORTED_RECORDS = 3;
/** How many records show what a line above or below them is. */
const SAMPLE = 30;
const MOST_FURTHER_ROWS = 3;
/** How many lines that could be a header are tried, in a head that may be all text. */
const MOST_TRIES = 20;

export function headerOptions(options: ReadOptions, want: Want): HeaderOptions {
  const headerRows = options.headerRows ?? want.headerRows;
  const header = options.header ?? (headerRows === undefined || options.headerLine ? undefined : headerRows > 0);
  return { headerLine: options.headerLine, header, scoreHeader: want.scoreHeader };
}

export function tableOf(layout: TableLayout, options: ReadOptions, want: Want): Table {
  return {
    layout,
    footers: options.footers ?? want.footers ?? true,
    totals: !!want.totals,
    accepts: (cells) => want.accepts?.(cells, layout),
  };
}

/** Settles one table from the rows at its top. */
class Opening {
  private readonly lines: Cells[];
  /** The rows of the header are from `from` to before `to`. */
  private from: number;
  private to: number;

  constructor(
    private readonly rows: readonly TextRow[],
    private readonly found: FoundHeader,
    private readonly request: TableRequest,
  ) {
    this.lines = rows.map(({ cells }) => cells);
    this.from = rows.findIndex(({ line }) => line === found.row?.line);
    this.to = this.from + Number(!found.headerless);
    if (!found.headerless) this.joinHeaderRows();
  }

  /** Takes in the row above the header or below it, as many as are pinned or as name the columns best. */
  private joinHeaderRows(): void {
    const { lines, from } = this;
    const { options, want } = this.request;
    const pinned = options.headerRows ?? want.headerRows;
    const score = ([start, end]: number[]): number => want.scoreHeader?.(joinRows(lines.slice(start, end))) ?? 0;
    // The row below the header could be a first record, unless it names columns of values.
    const namesValues = (at: number): boolean =>
      lines
        .slice(at + 1, at + 1 + SAMPLE)
        .some((cells) => cells.some((cell, i) => (i === 0 || isFilled(lines[at][i])) && isValue(cell)));
    const isPair = (at: number): boolean =>
      at >= 0 && at + 1 < lines.length && (at < from || namesValues(at + 1)) && areOneHeader(lines[at], lines[at + 1]);
    const spans = Array.from({ length: pinned || 2 }, (_, up) => [from - up, from - up + (pinned || 2)])
      .filter(([start]) => start === from || (start >= 0 && !options.headerLine))
      .filter(([start, end]) => end <= lines.length && !lines.slice(start, end).some(isBlank))
      .filter(([start, end]) =>
        pinned ? end === from + 1 || !lines[end - 1].some(isValue) || isPair(end - 2) : isPair(start),
      );
    // A Table that names the columns of one row alone still gets those names.
    const best = [...spans, [from, from + 1]].reduce((a, b) => (score(b) > score(a) ? b : a));
    [this.from, this.to] = best;
    while (
      !pinned &&
      !options.headerLine &&
      this.to - this.from > 1 &&
      this.from > 0 &&
      !isBlank(lines[this.from - 1])
    ) {
      if (!areOneHeader(lines[this.from - 1], joinRows(lines.slice(this.from, this.to)))) break;
      this.from--;
    }
  }

  private layoutOf(names: Cells, below: readonly Cells[]): TableLayout {
    const { headerless, rule } = this.found;
    const present = below.filter((cells) => !isBlank(cells));
    const cells = headerless ? Array<string>(usualWidth(present.map((it) => ({ cells: it })))).fill("") : [...names];
    // A delimiter at the end of each line makes no column.
    const used = present.reduce((most, it) => Math.max(most, extentOf(it.slice(0, cells.length))), extentOf(cells));
    const spare = headerless ? 0 : cells.splice(Math.max(1, used)).length;
    const headers = uniqueHeaders(cells);
    const body = describeBody(below, headers.length);
    body.spare = Math.max(body.spare, spare);
    const renamed = !headerless && headers.some((name, column) => name !== cells[column].trim());
    return {
      ...this.request.layout,
      ...this.request.placed?.(headerless ? null : this.rows[this.from].line),
      headers,
      ...(headerless && { headerless }),
      ...(renamed && { headerCells: cells.map((cell) => cell.trim()) }),
      ...(rule === "place" && !headerless && { headerInDoubt: true }),
      body,
    };
  }

  /** Where another table starts. What the records above each likely line are like decides whether it is a header. */
  private findEnd(names: Cells): number {
    const { lines, to } = this;
    const near = (at: number) => (offset: number) => lines[at + offset];
    const firstRecord = lines.findIndex((cells, i) => i >= to && !isGap(cells));
    for (let at = firstRecord + 1, tries = 0; firstRecord >= 0 && at < lines.length && tries < MOST_TRIES; at++) {
      if (!isNames(lines[at]) || (isNames(lines[at - 1]) && isNames(lines[at + 1]))) continue;
      tries++;
      const layout = this.layoutOf(names, lines.slice(Math.max(to, at - SAMPLE), at));
      if (
        layout.headers.length < 2 ||
        repeatedWidth(
          lines[at],
          names.map((it) => loosely(it)),
        )
      )
        continue;
      if (changeOf(lines[at], layout) || recordsHeaded(near(at), layout) > 1) return at;
    }
    return lines.length;
  }

  /** The header's names, as they stand above the records' cells. */
  private names(): { names: Cells; rowNames?: boolean; oneShort?: boolean } {
    const { rows, lines, from, to } = this;
    const names = to - from > 1 ? joinRows(lines.slice(from, to)) : to > from ? lines[from] : [];
    const records = rows.slice(to).filter(({ cells }) => !isBlank(cells));
    const allOf = (width: number): boolean =>
      records.length > 0 && records.every(({ cells }) => cells.length === width);
    if (names[0]?.trim() === "#" && allOf(names.length - 1)) return { names: names.slice(1) };
    const oneShort =
      to > from && allOf(names.length + 1) && records.some(({ cells }) => extentOf(cells) > names.length);
    const rowNames = oneShort && this.request.hasRowNames?.(rows[from], records);
    return rowNames ? { names: ["", ...names], rowNames } : { names, oneShort: oneShort && records.length > 1 };
  }

  /** The verdicts on units, question texts and the like, which stand between the header and the records. */
  private furtherRows(names: Cells, end: number): Verdict[] {
    const { lines, to } = this;
    const { options, want } = this.request;
    const first = lines.findIndex((cells, i) => i >= to && cells.some(isValue));
    if (this.found.headerless || first <= to || first > to + MOST_FURTHER_ROWS || first >= end) return [];
    const table = tableOf(this.layoutOf(names, lines.slice(first, end)), options, want);
    const verdicts: Verdict[] = [];
    for (const cells of lines.slice(to, first)) {
      const further = furtherRow(cells, names, table);
      if (!further || (further === "likely" && !table.footers)) break;
      verdicts.push(further === "sure" ? { skip: "header" } : asFooter({ kind: "heading", rule: "header_row" }));
    }
    return verdicts;
  }

  private refuseSorted(above: readonly Cells[], table: Table): void {
    const last = above.slice(-SORTED_RECORDS);
    if (last.length < SORTED_RECORDS || arePairs(last) || !last.every((cells) => passesForRecord(cells, table))) return;
    const { line } = this.rows[this.from];
    throw new IntakeError(
      "records_above_header",
      `${table.layout.source}:${line}: this is the header, but the lines above it look like records. ` +
        `Move it to the top or, to skip them, give --header-line ${line}.`,
    );
  }

  open(): OpenTable {
    const { rows, lines, from, to, found } = this;
    const { options, want } = this.request;
    const [line, width, most] = [rows[from].line, lines[from].length, limitsOf(options).columns];
    if (width > most || width >= MOST_SCANNED_CELLS)
      throw new IntakeError("too_many_columns", `${this.request.layout.source}:${line} ${tooManyColumns(width, most)}`);
    const { names, rowNames = false, oneShort } = this.names();
    const end = this.findEnd(names);
    const further = this.furtherRows(names, end);
    const below = lines.slice(to + further.length, end);
    const loose = names.map((name) => loosely(name));
    const isRepeat = (cells: Cells): boolean => names.length > 1 && !!repeatedWidth(cells, loose);
    const repeats = below.filter(isRepeat);
    const widest = repeats.reduce((a, b) => (extentOf(b) > extentOf(a) ? b : a), names);
    const resized = repeats.some((cells) => extentOf(cells) !== extentOf(names));
    const plain = this.layoutOf(
      widest,
      below.filter((cells) => !isRepeat(cells)),
    );

    const above = lines.slice(0, from);
    const judged = options.headerLine ? undefined : tableOf(plain, options, want);
    if (judged && found.matches > 0) this.refuseSorted(above, judged);
    const verdicts = judgeAbove(above, judged);
    const thin = above
      .filter((cells, i) => verdicts[i].skip && !isGap(cells))
      .map(filledCells)
      .filter(({ length }) => length < plain.headers.length);
    const titles = [...(found.headerless ? [] : thin), ...lines.slice(to, to + further.length).map(filledCells)];
    const body = {
      ...plain.body,
      ...(oneShort && { oneShort }),
      ...(titles.length > 0 && { titles }),
      ...(to - from > 1 && { headerRows: lines.slice(from, to).map((cells) => [...cells]) }),
    };
    const evidence = headerFindings(found, [line, lastLineOf(rows[Math.max(from, to - 1)])], to - from, rowNames);
    const layout = { ...plain, body, findings: mergeFindings(plain.findings, evidence) };
    const top = [...verdicts, ...Array<undefined>(to - from), ...further];
    return { ...tableOf(layout, options, want), top, end, line, ...(resized && { firstWidth: extentOf(names) }) };
  }
}

/** Settles the table whose header is known. */
export const openTableAt = (rows: readonly TextRow[], found: FoundHeader, request: TableRequest): OpenTable =>
  new Opening(rows, found, request).open();

/** Settles the first table in a file. That is not the one under `found`, where another stands above it. */
export function openFirstTable(rows: readonly TextRow[], found: FoundHeader, request: TableRequest): OpenTable {
  const at = rows.findIndex(({ line }) => line === found.row?.line);
  const above = found.rule === "given" && request.options.headerLine ? [] : rows.slice(0, at).map(({ cells }) => cells);
  for (const index of headersAbove(above).slice(0, MOST_TRIES)) {
    const table = openTableAt(rows, { row: rows[index], headerless: false, rule: "types", matches: 0 }, request);
    const names = above[index].map((name) => loosely(name));
    if (table.end <= at || repeatedWidth(rows[at].cells, names)) return table;
  }
  return openTableAt(rows, found, request);
}
