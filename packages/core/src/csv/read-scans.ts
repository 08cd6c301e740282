import { isGap, isLone } from "../detect/cells.js";
import { lastLineOf, type Table, type Verdict } from "../detect/lines.js";
import type { SkippedLines } from "../rejection/report.js";
import type { Scan } from "../scan/scanner.js";
import { cellsAt } from "../scan/spans.js";
import type { Syntax } from "../scan/syntax.js";
import { noteSkipped } from "../source/skipped-lines.js";
import type { Range, Records } from "../source/source.js";
import { BATCH_BYTES, HEAD_BYTES } from "../source/text-cursor.js";
import { nextScan, type OpenText } from "./next-scan.js";
import { batchesOf } from "./records.js";
import { RecordSorter } from "./sort-records.js";

/** The rows at the top of a file, with their offsets from the cursor, and the verdict on each before the first record. */
export interface Top {
  rows: readonly { line: number; endLine: number; start: number; end: number }[];
  verdicts: readonly (Verdict | undefined)[];
  passed?: SkippedLines[];
  firstLines?: Records["firstLines"];
}

/** The header of another table, at which reading has stopped. The cursor is at `from`, the line after the last record. */
export interface OtherTable {
  from: number;
  line: number;
  opens: Verdict["opens"];
}

/** Passes the lines at the top that are skipped, so that the head is full of records however long they are. */
function passTop({ cursor }: OpenText, { rows, verdicts, passed = [] }: Top) {
  const kept = verdicts.findIndex((verdict) => verdict?.damage);
  const count = kept < 0 ? verdicts.length : kept;
  for (const [i, verdict] of verdicts.slice(0, count).entries()) {
    if (verdict?.skip) noteSkipped(passed, rows[i].line, lastLineOf(rows[i]), verdict.skip);
  }
  const [byte, line] = count > 0 ? [rows[count - 1].end, rows[count - 1].endLine] : [0, rows[0].line];
  cursor.skip(byte);
  return { line, passed, top: verdicts.slice(count) };
}

/** The index of the first line of the gap and the titles above a header. */
function titleStart(found: Scan, header: number, syntax: Syntax): number {
  let start = header;
  for (let cells = cellsAt(found, start - 1, syntax); start > 0 && (isGap(cells) || isLone(cells)); ) {
    cells = cellsAt(found, --start - 1, syntax);
  }
  return start;
}

/** Reads one table in batches, from its top or over a range. The head comes even when there are no records. */
export async function* readScans(
  file: OpenText,
  table: Table,
  from: Top | Range,
): AsyncGenerator<Records, OtherTable | undefined> {
  const { cursor, layout, splitter } = file;
  const { syntax } = splitter;
  const sorter = new RecordSorter(table, splitter);
  const end = ("start" in from ? from.end : undefined) ?? Number.POSITIVE_INFINITY;
  let { line, passed, top }: { line: number; passed: SkippedLines[]; top?: Top["verdicts"] } =
    "start" in from ? { line: from.start.line, passed: [] } : passTop(file, from);
  let firstLines = "start" in from ? undefined : from.firstLines;

  for (;;) {
    const { found, last, final } = await nextScan(file, top ? HEAD_BYTES : BATCH_BYTES, line, end);
    const start = { byte: cursor.offset, line };
    const verdicts = sorter.sort(found, { byte: start.byte, last, final, top, behind: cursor.behind, text: cursor });
    for (const [index, { opens }] of verdicts) {
      if (!opens) continue;
      const title = titleStart(found, index, syntax);
      cursor.skip(found.starts[title]);
      return { from: line + found.lines[title], line: line + found.lines[index], opens };
    }
    line += found.nextLine;
    for (const records of batchesOf({ layout, syntax, found, verdicts, start, text: cursor, passed })) {
      yield firstLines ? { ...records, firstLines } : records;
      firstLines = undefined;
    }
    cursor.skip(found.next);
    if (last || cursor.offset >= end) return undefined;
    [top, passed] = [undefined, []];
  }
}
