import { type FormatInput, type Layout, listRecords, type Problem, type Records, type Want } from "@intake/core";
import { isFilled, readTable, type TableBatch, type TableRequest } from "@intake/core/layout";
import { columnLetters } from "./address.js";
import { MERGED_NUMBER, MergedCells, mergedNumberDoubt } from "./merged.js";
import { errorCell, SheetEntry, type SheetRow } from "./row.js";

export interface GridRequest extends TableRequest {
  /** A cell's name in messages, given its column from 0. */
  address(column: number, line: number): string;
}

const WIDEST_GAP = 100;
const MOST_CELLS = 50_000;
/** Should a field take such a cell after all, it is an error. */
const NO_RESULT = /* @__PURE__ */ errorCell("formula not computed");

const isValue = (cell: unknown): boolean => isFilled(String(cell ?? ""));

/** Completes each row, and gives it its cells as text. */
async function* withText(chunks: AsyncIterable<SheetRow[]>, merged: MergedCells): AsyncGenerator<SheetRow[]> {
  /** The end of the columns in use. A stray value far to the right must not make every row thousands of cells wide. */
  let right = 0;
  const complete = (row: SheetRow): void => {
    const { values, uncomputed } = row;
    if (uncomputed) for (const column of uncomputed) values[column] = NO_RESULT;
    merged.fill(row);
    right ||= values.findIndex((value) => value !== undefined) + 1;
    for (let column = right; column < values.length && column < right + WIDEST_GAP; column++) {
      if (values[column] !== undefined) right = column + 1;
    }
    const cells = new Array<string>(right);
    for (let column = 0; column < right; column++) {
      const value = column < values.length ? values[column] : undefined;
      cells[column] = typeof value === "string" ? value : value === undefined ? "" : `${value}`;
    }
    // A row that has only a stray value must not pass for a blank one.
    if (values.length > right && !cells.some(isFilled)) cells[right - 1] = String(values.at(-1));
    row.cells = cells;
  };
  for await (const rows of chunks) {
    // Few bytes can hold many rows that are each thousands of cells wide, so they are not all completed at once.
    for (let from = 0, to = 0; from < rows.length; from = to) {
      for (let cells = 0; to < rows.length && cells < MOST_CELLS; cells += right) complete(rows[to++]);
      yield rows.slice(from, to);
    }
  }
}

/** Turns the stretches of one table into records. */
class GridTable {
  readonly layout: Layout;
  private readonly headers: string[];
  private readonly left: number;

  constructor(
    readonly head: TableBatch<SheetRow>,
    private readonly request: GridRequest,
  ) {
    ({ headers: this.headers } = head.layout);
    this.left = head.left;
    const firsts = new Map<string, number>();
    for (const { column, line } of this.withheldIn(head)) if (!firsts.has(column)) firsts.set(column, line);
    const asked = [...firsts].map(([column, line]) => mergedNumberDoubt(column, line));
    const { findings } = head.layout;
    const doubts = [...(findings?.doubts ?? []), ...asked];
    this.layout = asked.length > 0 ? { ...head.layout, findings: { ...findings, doubts } } : head.layout;
  }

  /** The records that lack a merged number, where the Table has not said whether they should. */
  private withheldIn({ entries }: TableBatch<SheetRow>): (Problem & { column: string; line: number })[] {
    if (this.request.want.mergedNumbers) return [];
    return entries
      .filter(({ row, damage }) => row.withheld && !damage)
      .flatMap(({ row: { line, withheld = [] } }) =>
        withheld
          .filter((column) => this.isWanted(column))
          .map((column) => ({ ...MERGED_NUMBER, column: this.headers[column - this.left], line })),
      )
      .filter(({ column }) => column !== undefined);
  }

  /** Whether a field may take a column. Where none does, nothing is lost with its formulas or merged numbers. */
  private isWanted(column: number): boolean {
    const header = this.headers[column - this.left];
    return header === undefined || !!this.head.layout.headerless || this.request.want.scoreHeader?.([header]) !== 0;
  }

  /** The head showed nothing in a column outside the table, so no Table could ask for it, and its value would be lost. */
  private damageOf({ line, values, uncomputed }: SheetRow): Problem | undefined {
    const { left, headers, request } = this;
    const formula = uncomputed?.find((column) => this.isWanted(column));
    if (formula !== undefined) {
      const message = `${request.address(formula, line)} has a formula that was saved without its result. Open the workbook in Excel, and save it again.`;
      return { code: "formula_not_computed", column: headers[formula - left], message };
    }
    const right = left + headers.length;
    if (left === 0 && values.length <= right) return undefined;
    const outside = values.findIndex((cell, column) => (column < left || column >= right) && isValue(cell));
    if (outside < 0) return undefined;
    const message = `${request.address(outside, line)} has a value outside the table. Clear it, or give its column a header.`;
    return { code: "outside_table", message };
  }

  records(batch: TableBatch<SheetRow>): Records {
    const { left, headers } = this;
    const entries = batch.entries.map(({ row, footer, carried, damage = row.damage ?? this.damageOf(row) }) => {
      const end = damage ? Math.max(row.values.length, left + headers.length) : left + headers.length;
      const cells = new Array<unknown>(end - left);
      for (let column = left; column < end; column++) cells[column - left] = row.values[column] ?? null;
      // What stands left of the table is kept after it.
      if (damage) cells.push(...row.values.slice(0, left).filter(isValue).map(String));
      return new SheetEntry(row.line, cells, damage, footer, carried);
    });
    return {
      ...listRecords(this.layout, entries, batch.skippedLines),
      end: { byte: 0, line: batch.nextLine },
      warnings: this.withheldIn(batch),
      headings: batch.headings,
      firstLines: batch.firstLines,
      address: (record, column) => this.request.address(left + column, entries[record].line),
    };
  }
}

/** The table in a sheet's rows. Its header, titles, sections, totals and footers are told by the rules for CSV. */
export async function* sheetTable(rows: AsyncIterable<SheetRow[]>, request: GridRequest): AsyncGenerator<Records> {
  const merged = new MergedCells(request.want.mergedNumbers === "repeat");
  let table: GridTable | undefined;
  for await (const batch of readTable(withText(rows, merged), request)) {
    if (batch.layout !== table?.head.layout) table = new GridTable(batch, request);
    yield table.records(batch);
  }
}

/** The table of a file that is one grid. Messages name its cells as a spreadsheet would. */
export const fileTable = (
  rows: AsyncIterable<SheetRow[]>,
  format: string,
  file: FormatInput,
  want: Want,
): AsyncIterable<Records> =>
  sheetTable(rows, {
    layout: { source: file.name, format },
    options: file.options,
    want,
    address: (column, line) => `${columnLetters(column)}${line}`,
  });
