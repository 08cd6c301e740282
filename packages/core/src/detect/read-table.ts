import { IntakeError } from "../rejection/error.js";
import type { Problem } from "../rejection/rejection.js";
import type { SkippedLines } from "../rejection/report.js";
import { limitsOf, tooManyColumns } from "../source/limits.js";
import type { ReadOptions } from "../source/read-options.js";
import type { Layout, RecordShape, Want } from "../source/source.js";
import { isFilled } from "./cells.js";
import { classifyLine } from "./classify-line.js";
import type { Footer } from "./findings.js";
import { FOOTER, findFooters } from "./footers.js";
import { describeTable, findHeader } from "./header.js";

/** One row of a sheet or a page, as text. Blank rows may be left out: the gap in `line` shows them. */
export interface TextRow {
  line: number;
  cells: string[];
}

export interface TableRequest {
  /** What the Format knows already: `source`, `format`, and perhaps `sheet` and `findings`. */
  layout: Layout;
  /** The table's place in messages, such as `prices.xlsx, sheet "March"`. By default it is the layout's `source`. */
  place?: string;
  options: ReadOptions;
  want: Want;
}

/** A stretch of a table. The first is its head, and comes even when there are no records. */
export interface TableBatch<Row> {
  layout: Layout & { headers: string[]; body: RecordShape };
  /** How many empty columns stand left of the table. The first header is above `cells[left]`. */
  left: number;
  /** The rows that are records, or go to the quarantine with `damage`. They can be spread into `listRecords` entries. */
  entries: { row: Row; damage?: Problem; footer?: Footer }[];
  skippedLines: SkippedLines[];
  /** The line after this stretch. */
  nextLine: number;
}

const HEAD = { rows: 2000, cells: 200_000 };
const BATCH = { rows: 500, cells: 50_000 };
const TAIL_ROWS = 50;

/** Regroups rows into batches whose sizes depend on the rows alone. The head reaches past `headerLine`. */
async function* batchesOf<Row extends TextRow>(chunks: AsyncIterable<readonly Row[]>, headerLine = 0) {
  let pending: Row[] = [];
  let [size, rows, cells] = [HEAD, 0, 0];
  for await (const chunk of chunks) {
    for (const row of chunk) {
      const passed = pending[pending.push(row) - 1 - TAIL_ROWS];
      if (!passed || passed.line < headerLine) continue;
      cells += passed.cells.length;
      if (++rows < size.rows && cells < size.cells) continue;
      yield { rows: pending.slice(0, -TAIL_ROWS), last: false };
      pending = pending.slice(-TAIL_ROWS);
      [size, rows, cells] = [BATCH, 0, 0];
    }
  }
  yield { rows: pending, last: true };
}

function leftEdge(rows: readonly TextRow[]): number {
  const firsts = rows.map(({ cells }) => cells.findIndex(isFilled)).filter((column) => column >= 0);
  return firsts.length > 0 ? firsts.reduce((a, b) => Math.min(a, b)) : 0;
}

function gridOf<Row extends TextRow>(rows: readonly Row[], left: number, width: number, lineBefore = 0) {
  return rows.flatMap((row, i): (TextRow & { row?: Row })[] => {
    const cells = row.cells.slice(left);
    while (cells.length < width) cells.push("");
    const text = { line: row.line, cells, row };
    return row.line > (rows[i - 1]?.line ?? lineBefore) + 1 ? [{ line: row.line - 1, cells: [] }, text] : [text];
  });
}

function openTable(head: readonly TextRow[], { layout, place = layout.source, options, want }: TableRequest) {
  const right = head.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const from = (left: number): TextRow[] => gridOf(head, left, right - left);
  const found = findHeader(from(leftEdge(head)), { ...options, scoreHeader: want.scoreHeader });
  if (!found.row && options.headerLine)
    throw new IntakeError("no_header", `${place} has nothing in row ${options.headerLine}.`);
  if (!found.row) throw new IntakeError("empty_file", `${place} is empty.`);
  const { line } = found.row;
  const left = leftEdge(head.filter((row) => row.line >= line));
  const rows = from(left);
  const table = describeTable(rows, { ...found, row: rows.find((it) => it.line === line) });
  const whole = { ...layout, ...table, body: { ...table.body, spare: 0 } } as TableBatch<never>["layout"];
  const [width, most] = [whole.headers.length, limitsOf(options).columns];
  if (width > most)
    throw new IntakeError("too_many_columns", `${layout.source}:${line} ${tooManyColumns(width, most)}`);
  return { layout: whole, left, top: found.headerless ? line - 1 : line, header: found.headerless ? 0 : line };
}

/** Finds the table in rows of text, and sorts them into records, footers and lines to skip, by the rules for CSV. */
export async function* readTable<Row extends TextRow>(
  chunks: AsyncIterable<readonly Row[]>,
  request: TableRequest,
): AsyncGenerator<TableBatch<Row>> {
  const footers = request.options.footers ?? request.want.footers ?? true;
  let table: ReturnType<typeof openTable> | undefined;
  let nextLine = 1;
  for await (const { rows, last } of batchesOf(chunks, request.options.headerLine)) {
    table ??= openTable(rows, request);
    const { layout, left, top, header } = table;
    const texts = gridOf(rows, left, layout.headers.length, nextLine - 1);
    const tailStart = Math.max(0, texts.length - (footers && last ? TAIL_ROWS : 0));
    const tail = texts.slice(tailStart).map(({ line, cells }) => (line > top ? cells : []));
    const tailFooters = findFooters(tail, layout.body);
    const batch: TableBatch<Row> = { layout, left, entries: [], skippedLines: [], nextLine };
    for (const [i, { line, cells, row }] of texts.entries()) {
      if (!row) continue;
      if (line > nextLine) batch.skippedLines.push({ from: nextLine, to: line - 1, reason: "blank" });
      nextLine = line + 1;
      const kind = line > top ? classifyLine(cells, layout, line) : "skip";
      if ((kind === "total" && footers) || tailFooters.has(i - tailStart)) batch.entries.push({ row, damage: FOOTER });
      else if (kind !== "skip") batch.entries.push({ row });
      else if (line !== header)
        batch.skippedLines.push({ from: line, to: line, reason: line < top ? "title" : "blank" });
    }
    yield { ...batch, nextLine };
  }
}
