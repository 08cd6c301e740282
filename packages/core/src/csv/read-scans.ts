import { Above } from "../fate/above.js";
import { isGap, isLone } from "../fate/cells.js";
import { type Fate, type LineRules, lastLineOf } from "../fate/lines.js";
import type { SkippedLines } from "../rejection/report.js";
import type { Scan } from "../scan/scanner.js";
import { cellsAt } from "../scan/spans.js";
import type { Syntax } from "../scan/syntax.js";
import { noteSkipped } from "../source/skipped-lines.js";
import type { Range, Records } from "../source/source.js";
import { HEAD_BYTES } from "../source/text-cursor.js";
import { nextScan, type OpenText } from "./next-scan.js";
import { recallAbove } from "./recall.js";
import { batchesOf } from "./records.js";
import { RecordSorter } from "./sort-records.js";

/** The rows at the top of a file, with their offsets from the cursor, and the fate of each before the first record. */
export interface Top {
  rows: readonly { line: number; endLine: number; start: number; end: number }[];
  fates: readonly (Fate | undefined)[];
  passed?: SkippedLines[];
  firstLines?: Records["firstLines"];
}

/** The header of another table, at which reading has stopped. The cursor is at `from`, the line after the last record. */
export interface OtherTable {
  from: number;
  line: number;
  opens: Fate["opens"];
}

/** Passes the lines at the top that are skipped, so that the head is full of records however long they are. */
function passTop({ cursor }: OpenText, { rows, fates, passed = [] }: Top) {
  const kept = fates.findIndex((fate) => fate?.damage);
  const count = kept < 0 ? fates.length : kept;
  for (const [i, fate] of fates.slice(0, count).entries()) {
    if (fate?.skip) noteSkipped(passed, rows[i].line, lastLineOf(rows[i]), fate.skip);
  }
  const [byte, line] = count > 0 ? [rows[count - 1].end, rows[count - 1].endLine] : [0, rows[0].line];
  cursor.skip(byte);
  return { line, passed, top: fates.slice(count) };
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
  rules: LineRules,
  from: Top | Range,
): AsyncGenerator<Records, OtherTable | undefined> {
  const { cursor, layout, splitter } = file;
  const { syntax } = splitter;
  // A stream must be added up as it passes. A file is read again, if a line ever needs the records above it.
  const fromTop = !("start" in from) || from.start.byte === 0;
  const keeps = fromTop && (!cursor.canGoBack || rules.headings);
  let sorter = new RecordSorter(rules, splitter, keeps ? new Above(layout.body) : undefined);
  if (rules.headings && !keeps) sorter = new RecordSorter(rules, splitter, await recallAbove(file, rules));
  const end = ("start" in from ? from.end : undefined) ?? Number.POSITIVE_INFINITY;
  let { line, passed, top }: { line: number; passed: SkippedLines[]; top?: Top["fates"] } =
    "start" in from ? { line: from.start.line, passed: [] } : passTop(file, from);
  let firstLines = "start" in from ? undefined : from.firstLines;

  for (;;) {
    const { found, last, final } = await nextScan(file, top ? HEAD_BYTES : cursor.batchBytes, line, end);
    const start = { byte: cursor.offset, line };
    const options = { last, final, top, behind: cursor.behind, text: cursor };
    const carried = rules.headings && sorter.judge.above?.carried;
    let fates = sorter.sort(found, options);
    if (sorter.judge.lacksAbove) {
      sorter = new RecordSorter(rules, splitter, top ? new Above(layout.body) : await recallAbove(file, rules));
      fates = sorter.sort(found, options);
    }
    for (const [index, { opens }] of fates) {
      if (!opens) continue;
      const title = titleStart(found, index, syntax);
      cursor.skip(found.starts[title]);
      return { from: line + found.lines[title], line: line + found.lines[index], opens };
    }
    line += found.nextLine;
    for (const records of batchesOf({ layout, syntax, found, fates, start, text: cursor, passed, carried })) {
      yield firstLines ? { ...records, firstLines } : records;
      firstLines = undefined;
    }
    cursor.skip(found.next);
    if (last || cursor.offset >= end) return undefined;
    [top, passed] = [undefined, []];
  }
}
