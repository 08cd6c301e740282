import {
  IntakeError,
  type Layout,
  listRecords,
  type Problem,
  type ReadOptions,
  type RecordEntry,
  type Records,
  type Want,
} from "@intake/core";
import { classifyLine, describeTable, FOOTER, findFooters, findHeader, isFilled } from "@intake/core/layout";
import { limitsOf, type RecordShape, tooManyColumns } from "@intake/core/reading";
import { printable, quote } from "@intake/core/wording";
import { cellAddress } from "./address.js";
import { type SheetRow, textCells } from "./sheet-rows.js";

/** A row as text, as the shared rules take it. A blank one has no `row`. */
interface TextRow {
  line: number;
  cells: string[];
  row?: SheetRow;
}

const WIDEST_GAP = 100;

const isValue = (cell: unknown): boolean => isFilled(String(cell ?? ""));

/** The first column that any of the rows uses. */
function leftEdge(rows: readonly SheetRow[]): number {
  const firsts = rows.map(({ cells }) => cells.findIndex(isValue)).filter((column) => column >= 0);
  return firsts.length > 0 ? firsts.reduce((a, b) => Math.min(a, b)) : 0;
}

/** The end of the columns in use. A stray value far to the right must not make every row thousands of cells wide. */
function rightEdge(rows: readonly SheetRow[]): number {
  const used = new Set(rows.flatMap(({ cells }) => Object.keys(cells).map(Number)));
  const columns = [...used].sort((a, b) => a - b);
  return (columns.find((column, i) => !(columns[i + 1] - column <= WIDEST_GAP)) ?? 0) + 1;
}

/** One blank row stands for each gap, since a gap sets a title or a footer off. */
function textRows(rows: readonly SheetRow[], left: number, width: number, lineBefore = 0): TextRow[] {
  return rows.flatMap((row, i) => {
    const text = { line: row.line, cells: textCells(row.cells.slice(left), width), row };
    return row.line > (rows[i - 1]?.line ?? lineBefore) + 1 ? [{ line: row.line - 1, cells: [] }, text] : [text];
  });
}

/** The table in a sheet. Its header, titles, repeated headers, totals and footers are told by the rules for CSV. */
export class SheetTable {
  private readonly layout: Layout & { sheet: string; headers: string[]; body: RecordShape };
  /** The sheet's column where the table starts. */
  private readonly left: number;
  /** The last row before the records. */
  private readonly top: number;
  private readonly headed: boolean;
  private readonly footers: boolean;
  private lastLine = 0;

  constructor(source: string, sheet: string, head: readonly SheetRow[], options: ReadOptions, want: Want) {
    const right = rightEdge(head);
    const clipped = head.map((row) => ({ ...row, cells: row.cells.slice(0, right) }));
    const headFrom = (left: number): TextRow[] => textRows(clipped, left, right - left);
    const { headerLine, header } = options;
    const found = findHeader(headFrom(leftEdge(head)), { headerLine, header, scoreHeader: want.scoreHeader });
    const place = `${source}, sheet ${quote(sheet)},`;
    if (!found.row && headerLine) throw new IntakeError("no_header", `${place} has nothing in row ${headerLine}.`);
    if (!found.row) throw new IntakeError("empty_file", `${place} is empty.`);

    // A title may start further left than the table below it.
    const { line } = found.row;
    this.left = leftEdge(head.filter((row) => row.line >= line));
    const rows = headFrom(this.left);
    const table = describeTable(rows, { ...found, row: rows.find((it) => it.row?.line === line) });
    this.layout = { source, format: "xlsx", sheet, ...table } as SheetTable["layout"];
    this.layout.body.spare = 0;
    this.headed = !found.headerless;
    this.top = this.headed ? line : line - 1;
    this.footers = options.footers ?? want.footers ?? true;

    const [width, most] = [this.layout.headers.length, limitsOf(options).columns];
    if (width > most) throw new IntakeError("too_many_columns", `${source}:${line} ${tooManyColumns(width, most)}`);
  }

  private address(column: number, line: number): string {
    return printable(cellAddress(this.layout.sheet, column, line));
  }

  /** The head showed nothing in a column outside the table, so no Table could ask for it, and its value would be lost. */
  private damageOf({ line, cells, uncomputed }: SheetRow): Problem | undefined {
    const { left, layout } = this;
    if (uncomputed !== undefined) {
      const message = `${this.address(uncomputed, line)} has a formula that was saved without its result. Open the workbook in Excel, and save it again.`;
      return { code: "formula_not_computed", column: layout.headers[uncomputed - left], message };
    }
    const right = left + layout.headers.length;
    if (left === 0 && cells.length <= right) return undefined;
    const outside = cells.findIndex((cell, column) => (column < left || column >= right) && isValue(cell));
    if (outside < 0) return undefined;
    const message = `${this.address(outside, line)} has a value outside the table. Clear it, or give its column a header.`;
    return { code: "outside_table", message };
  }

  /** The next rows as records. `tail` is how many of them end the sheet, and may be a footer. */
  batch(rows: readonly SheetRow[], tail: number): Records {
    const { layout, left, footers } = this;
    const width = layout.headers.length;
    const body = rows.filter(({ line }) => line > this.top);
    const texts = textRows(body, left, width, Math.max(this.top, this.lastLine));
    const tailStart = Math.max(0, texts.length - (footers ? tail : 0));
    const tailFooters = findFooters(
      texts.slice(tailStart).map(({ cells }) => cells),
      layout.body,
    );

    const entries: RecordEntry[] = [];
    for (const [i, { line, cells: text, row }] of texts.entries()) {
      if (!row) continue;
      const kind = classifyLine(text, layout, line);
      const damage = (kind === "total" && footers) || tailFooters.has(i - tailStart) ? FOOTER : this.damageOf(row);
      if (kind === "skip" && !damage) continue;
      const cells = Array.from(text, (_, column) => row.cells[left + column] ?? null);
      // What stands left of the table is kept after it.
      if (damage) cells.push(...row.cells.slice(0, left).filter(isValue).map(String));
      entries.push({ line, cells, damage });
    }

    const lastLine = Math.max(this.lastLine, rows.at(-1)?.line ?? 0);
    const headerRows = this.lastLine === 0 && this.headed ? 1 : 0;
    const records = listRecords(layout, entries, Math.max(0, lastLine - this.lastLine - entries.length - headerRows));
    this.lastLine = lastLine;
    return {
      ...records,
      end: { byte: 0, line: lastLine + 1 },
      address: (record, column) => this.address(left + column, entries[record].line),
    };
  }
}
