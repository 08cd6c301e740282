import { isFilled, usualWidth } from "../../fate/cells.js";
import type { TextRow } from "../../fate/lines.js";
import { BROKEN, cellsOf, scan } from "../../scan/scanner.js";
import type { Syntax } from "../../scan/syntax.js";
import { HEAD_BYTES } from "../../source/text-cursor.js";

/** One record of the head, with where it lies. A broken one has no cells. */
export interface ScannedRow extends TextRow {
  start: number;
  end: number;
  endLine: number;
  broken: boolean;
}

const SAMPLE_ROWS = 200;
const SAMPLE_BYTES = 32 * 1024;

export const isPresent = (row: ScannedRow): boolean => row.broken || row.cells.some(isFilled);

/** The first records under one syntax: all those above `headerLine`, and a sample from there on. */
export function scanHead(head: Uint8Array, firstLine: number, syntax: Syntax, headerLine: number): ScannedRow[] {
  let found = scan(head, syntax, { final: true, stopAt: SAMPLE_BYTES });
  if (found.count < 20 || found.nextLine + firstLine < headerLine + 20) found = scan(head, syntax, { final: true });
  const rows: ScannedRow[] = [];
  for (let i = 0, counted = 0; i < found.count && counted < SAMPLE_ROWS; i++) {
    const [line, more] = [firstLine + found.lines[i], i + 1 < found.count];
    const cells = cellsOf(found, i, syntax);
    const [end, endLine] = more ? [found.starts[i + 1], found.lines[i + 1]] : [found.next, found.nextLine];
    rows.push({
      line,
      cells,
      start: found.starts[i],
      end,
      endLine: firstLine + endLine,
      broken: !!(found.marks[i] & BROKEN),
    });
    if (line >= headerLine && cells.some(isFilled)) counted++;
  }
  return withoutOpenCell(rows, head, syntax);
}

/** The head may end inside a long quoted cell, whose lines are no records. After a stray quote the table would go on. */
function withoutOpenCell(rows: ScannedRow[], head: Uint8Array, syntax: Syntax): ScannedRow[] {
  const last = rows.findLastIndex((row) => row.broken);
  if (last < 1 || head.length < HEAD_BYTES / 2) return rows;
  const stillOpen = scan(head.subarray(rows[last].start), syntax, { final: false, stopAt: 1 }).count === 0;
  return stillOpen && usualWidth(rows.slice(last + 1)) !== usualWidth(rows.slice(0, last)) ? rows.slice(0, last) : rows;
}
