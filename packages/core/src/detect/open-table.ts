import {
  type Cells,
  extentOf,
  filledCells,
  isBlank,
  isFilled,
  isGap,
  isLone,
  isRuledLine,
  isValue,
  isValueKind,
  loosely,
  usualWidth,
} from "../fate/cells.js";
import { asDoubtful, asFooter } from "../fate/held-back.js";
import { type Fate, isIgnored, type LineRules, lastLineOf, type TableLayout, type TextRow } from "../fate/lines.js";
import { arePairs, changeOf, recordsHeaded } from "../fate/other-table.js";
import { isNames, repeatedWidth } from "../fate/repeats.js";
import { IntakeError } from "../rejection/error.js";
import { mergeFindings } from "../source/findings.js";
import { limitsOf, MOST_SCANNED_CELLS, tooManyColumns } from "../source/limits.js";
import type { ReadOptions } from "../source/read-options.js";
import type { Layout, Want } from "../source/source.js";
import { describeBody } from "./body.js";
import type { Explained } from "./explain.js";
import { headersAbove, judgeAbove, passesForRecord } from "./header/above.js";
import { describes, linesBeforeValues, linesFrom, nameRows } from "./header/block.js";
import { type FoundHeader, findHeader, type HeaderOptions } from "./header/find.js";
import { uniqueHeaders } from "./header/names.js";
import { areOneHeader, joinRows, mayName } from "./header/rows.js";

export interface TableRequest {
  /** What the Format knows already: `source`, `format`, and perhaps `sheet` and `findings`. */
  layout: Layout;
  /** The table's place in messages, such as `prices.xlsx, sheet "March"`. By default it is the layout's `source`. */
  place?: string;
  options: ReadOptions;
  want: Explained;
  /** @internal More of the layout, which depends on the header's line. */
  placed?(headerLine: number | null): Partial<Layout>;
  /** @internal Whether the first cells of some rows, and the names above them, are written as R writes row names. */
  hasRowNames?(header: TextRow, records: readonly TextRow[]): boolean;
}

/** A table, and what its first rows are. */
export interface OpenTable extends LineRules {
  /** The fate of each row before the first record. The rows of the header's names have none. */
  top: (Fate | undefined)[];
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
/** How many lines that could be a header are tried, in a head that may be all text. */
const MOST_TRIES = 20;

export function headerOptions({ header, headerLine, headerRows }: ReadOptions, { scoreHeader }: Want): HeaderOptions {
  const has = header ?? (headerRows === undefined || headerLine ? undefined : headerRows > 0);
  return { headerLine, header: has, headerRows, scoreHeader };
}

export function rulesOf(layout: TableLayout, options: ReadOptions, want: Want): LineRules {
  const { totals, ignoreLines, headings } = want;
  return {
    ...{ layout, totals, ignoreLines, headings },
    footers: options.footers ?? true,
    accepts: (cells) => want.accepts?.(cells, layout),
    isText: (column) => want.isText?.(column, layout) ?? layout.body.columns[column]?.kind === "text",
  };
}

/** Settles one table from the rows at its top. */
class Opening {
  private readonly lines: Cells[];
  /** The rows whose names are joined. They lie from `from` to before `to`. */
  private readonly named: number[];
  private readonly from: number;
  private readonly to: number;

  constructor(
    private readonly rows: readonly TextRow[],
    private readonly found: FoundHeader,
    private readonly request: TableRequest,
  ) {
    const { headerLine, headerRows } = request.options;
    this.lines = rows.map(({ cells }) => cells);
    const at = rows.findIndex(({ line }) => line === found.row?.line);
    const asked = { scoreHeader: request.want.scoreHeader, headerRows, fixedTop: !!headerLine };
    this.named = found.headerless ? [] : nameRows(this.lines, at, asked);
    this.from = this.named[0] ?? at;
    this.to = (this.named.at(-1) ?? at - 1) + 1;
  }

  private layoutOf(names: Cells, below: readonly Cells[]): TableLayout {
    const { headerless, rule } = this.found;
    const present = below.filter((cells) => !isBlank(cells));
    const cells = headerless ? Array<string>(usualWidth(present.map((it) => ({ cells: it })))).fill("") : [...names];
    // A delimiter at the end of each line makes no column.
    const used = present.reduce((most, it) => Math.max(most, extentOf(it.slice(0, cells.length))), extentOf(cells));
    const spare = headerless ? 0 : cells.splice(Math.max(1, used)).length;
    const headers = uniqueHeaders(cells);
    const titled = this.lines.slice(0, this.from).some(isLone);
    const body = describeBody(
      below.filter((it) => !isIgnored(it, this.request.want)),
      headers.length,
      titled,
    );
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
  private findEnd(names: Cells, to: number): number {
    const { lines } = this;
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
      if (changeOf(near(at), layout) || recordsHeaded(near(at), layout) > 1) return at;
    }
    return lines.length;
  }

  /** The header's names, as they stand above the records' cells. */
  private names(): { names: Cells; rowNames?: boolean; oneShort?: boolean } {
    const { rows, lines, from, to } = this;
    const names = to - from > 1 ? joinRows(this.named.map((row) => lines[row])) : to > from ? lines[from] : [];
    const records = rows.slice(to).filter(({ cells }) => !isBlank(cells));
    const allOf = (width: number): boolean =>
      records.length > 0 && records.every(({ cells }) => cells.length === width);
    if (names[0]?.trim() === "#" && allOf(names.length - 1)) return { names: names.slice(1) };
    const oneShort =
      to > from && allOf(names.length + 1) && records.some(({ cells }) => extentOf(cells) > names.length);
    const rowNames = oneShort && this.request.hasRowNames?.(rows[from], records);
    return rowNames ? { names: ["", ...names], rowNames } : { names, oneShort: oneShort && records.length > 1 };
  }

  /** The fates of the units, descriptions and the like that stand between the names and the records, by index. */
  private descriptions(names: Cells): Map<number, Fate> {
    const { lines, from, to, named } = this;
    const { options, want } = this.request;
    const before = this.found.headerless ? [] : linesBeforeValues(lines, to);
    // Where a Table names the lower of two rows, the upper one is among those that are pinned.
    const upper = !options.headerLine && from > 0 && areOneHeader(lines[from - 1], lines[from]);
    const owed = this.found.headerless ? 0 : (options.headerRows ?? 0) - named.length - Number(upper);
    if (before.length === 0 && owed < 1) return new Map();
    const start = (before.at(-1) ?? to - 1) + 1;
    const table = rulesOf(this.layoutOf(names, lines.slice(start, start + SAMPLE)), options, want);
    const { body } = table.layout;
    const isText = !body.columns.some(({ kind }) => isValueKind(kind));
    // A header that has lost a row must not cost the first record.
    const mayBePinned = (cells: Cells): boolean =>
      cells.every(mayName) &&
      (isText ||
        cells.some(isValue) ||
        !table.accepts(cells) ||
        cells.some((it, i) => isFilled(it) && isValueKind(body.columns[i]?.kind ?? "text")));
    const pinned = linesFrom(lines, to, 1, mayBePinned).slice(0, Math.max(0, owed));
    const first = lines.slice(start).find((cells) => !isGap(cells)) ?? [];
    const looks = before.map((at) => describes(lines[at], names, first, body));
    const fates = new Map<number, Fate>(pinned.map((at) => [at, { skip: "header" }]));
    for (const [i, at] of before.slice(0, looks.findLastIndex(Boolean) + 1).entries()) {
      const [accepted, sure] = [table.accepts(lines[at]), looks.includes("sure", i)];
      if (fates.has(at)) continue;
      if (accepted === undefined && sure && !options.headerRows) fates.set(at, { skip: "header" });
      else if (isIgnored(lines[at], want)) fates.set(at, { skip: "ignored" });
      else if (accepted || !table.footers) break;
      else
        fates.set(at, sure ? asFooter({ kind: "heading", rule: "header_row" }) : asDoubtful("heading", "header_row"));
    }
    return fates;
  }

  private refuseSorted(above: readonly Cells[], table: LineRules): void {
    const last = above.slice(-SORTED_RECORDS);
    if (last.length < SORTED_RECORDS || arePairs(last) || !last.every((cells) => passesForRecord(cells, table))) return;
    const { line } = this.rows[this.from];
    throw new IntakeError(
      "records_above_header",
      `${table.layout.source}:${line}: this is the header, but the lines above it look like records. ` +
        `Move it to the top or, to skip them, give \`headerLine: ${line}\`.`,
    );
  }

  open(): OpenTable {
    const { rows, lines, from, to, found } = this;
    const { options, want } = this.request;
    const [line, width, most] = [rows[from].line, lines[from].length, limitsOf(options).columns];
    if (width > most || width >= MOST_SCANNED_CELLS)
      throw new IntakeError("too_many_columns", `${this.request.layout.source}:${line} ${tooManyColumns(width, most)}`);
    const { names, rowNames = false, oneShort } = this.names();
    const described = this.descriptions(names);
    const start = Math.max(to - 1, ...described.keys()) + 1;
    const end = this.findEnd(names, start);
    const below = lines.slice(start, end);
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
    const judged = options.headerLine ? undefined : rulesOf(plain, options, want);
    if (judged && found.matches > 0) this.refuseSorted(above, judged);
    const gap = (cells: Cells): Fate => ({ skip: isBlank(cells) ? "blank" : "rule" });
    const top = [
      ...judgeAbove(above, judged),
      ...lines.slice(from, start).map((cells, i) => (isGap(cells) ? gap(cells) : described.get(from + i))),
    ];
    const isHeaderRow = (at: number): boolean => this.named.includes(at) || top[at]?.skip === "header";
    const headerRows = [...top.keys()].filter(isHeaderRow);
    const isTitle = (cells: Cells, at: number): boolean =>
      !found.headerless &&
      !isGap(cells) &&
      (at < from ? !top[at]?.damage && filledCells(cells).length < plain.headers.length : !!top[at]?.footer);
    const titles = lines.slice(0, start).filter(isTitle).map(filledCells);
    const body = {
      ...plain.body,
      firstLine: start > 0 ? lastLineOf(rows[start - 1]) + 1 : rows[0].line,
      ...(oneShort && { oneShort }),
      ...(titles.length > 0 && { titles }),
      ...(headerRows.length > 1 && { headerRows: headerRows.map((at) => [...lines[at]]) }),
      ...(!found.headerless &&
        below[0] &&
        isRuledLine(below[0]) &&
        below[0].every((it) => !it.includes("*")) && { rule: below[0].join() }),
    };
    const evidence = want.explain?.headerFindings(found, {
      lines: [line, lastLineOf(rows[headerRows.at(-1) ?? from])],
      joined: this.named.length,
      rows: headerRows.length,
      doubted: [...described].flatMap(([at, { footer }]) => (footer ? [rows[at].line] : [])),
      rowNames,
    });
    const layout = { ...plain, body, ...(evidence && { findings: mergeFindings(plain.findings, evidence) }) };
    return { ...rulesOf(layout, options, want), top, end, line, ...(resized && { firstWidth: extentOf(names) }) };
  }
}

/** A header that was found by the records under it. */
export const OWN_HEADER: Omit<FoundHeader, "row"> = { headerless: false, rule: "types", matches: 0 };

/** Settles the table whose header is known. */
export const openTableAt = (rows: readonly TextRow[], found: FoundHeader, request: TableRequest): OpenTable =>
  new Opening(rows, found, request).open();

/**
 * Settles the first table in a file. That is not the one under `found`, where another stands above it. Tables are counted
 * as they are with no Table, so that a draft and a run give them the same numbers.
 */
export function openFirstTable(rows: readonly TextRow[], found: FoundHeader, request: TableRequest): OpenTable {
  const { headerLine, section = 1 } = request.options;
  const at = rows.findIndex(({ line }) => line === found.row?.line);
  const above = found.rule === "given" && headerLine ? [] : rows.slice(0, at).map(({ cells }) => cells);
  const isFirst = (table: OpenTable): boolean =>
    table.end <= at || !!repeatedWidth(rows[at].cells, (table.layout.headerCells ?? table.layout.headers).map(loosely));
  if (found.rule === "table" && (section > 1 || above.some((cells) => cells.some(isValue)))) {
    const blind = {
      ...request,
      options: { ...request.options, headerRows: undefined },
      want: { signal: request.want.signal, explain: request.want.explain },
    };
    const table = openFirstTable(rows, findHeader(rows, {}), blind);
    if (section > 1) return table;
    const row = rows.find(({ line }) => line === table.line);
    if (table.end <= at && !table.layout.headerless) return openTableAt(rows, { ...OWN_HEADER, row }, request);
  }
  for (const index of headersAbove(above).slice(0, MOST_TRIES)) {
    const table = openTableAt(rows, { ...OWN_HEADER, row: rows[index] }, request);
    if (isFirst(table)) return table;
  }
  return openTableAt(rows, found, request);
}
