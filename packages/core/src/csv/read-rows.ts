// The plain twin of read-scans.ts, which takes every line as text. It reads what needs memory of the lines before:
// a file of several tables, or of headers that gain and lose columns. Threads cannot share such a file.

import { rulesOf } from "../detect/open-table.js";
import { readTable, type TableBatch } from "../detect/read-table.js";
import type { TableEntry, WalkRequest } from "../detect/walk-tables.js";
import { isBlank } from "../fate/cells.js";
import { REACH, type TextRow } from "../fate/lines.js";
import type { Origin, Problem } from "../rejection/rejection.js";
import type { SkippedLines } from "../rejection/report.js";
import { BROKEN, cellsOf, OVERFULL, type Scan } from "../scan/scanner.js";
import { listRecords, type RecordEntry } from "../source/listed-records.js";
import type { Records } from "../source/source.js";
import { BATCH_BYTES } from "../source/text-cursor.js";
import { BROKEN_QUOTE, cutInNumber, shortRecord } from "./damage.js";
import type { CsvLayout } from "./layout.js";
import { nextScan, type OpenText } from "./next-scan.js";
import { MOST_EXTRA_CELLS } from "./records.js";
import { endsOpen } from "./sort-records.js";
import { csvSplitter, textOf } from "./splitter.js";

interface CsvRow extends TextRow {
  found: Scan;
  index: number;
  byte: number;
  /** It is damaged or a record of empty cells, whatever table it is in. */
  own: boolean;
  damage?: Problem;
  invalid?: Pick<Origin, "raw" | "rawBase64">;
}

async function* rowsOf(file: OpenText, firstLine: number): AsyncGenerator<CsvRow[]> {
  const { cursor, splitter } = file;
  for (let line = firstLine; ; ) {
    const { found, last } = await nextScan(file, BATCH_BYTES, line);
    const { count, bytes, starts, stops, lines, marks } = found;
    const allText = cursor.isText(bytes.subarray(0, found.next));
    yield Array.from({ length: count }, (_, index): CsvRow => {
      const [own, byte] = [bytes.subarray(starts[index], stops[index]), cursor.offset + starts[index]];
      const invalid = allText || cursor.isText(own) ? undefined : cursor.rawAt(own, byte);
      const damage = invalid ? cursor.notText(own) : marks[index] & BROKEN ? BROKEN_QUOTE : undefined;
      const cells = cellsOf(found, index, splitter.syntax);
      const endLine = line + (index + 1 < count ? lines[index + 1] : found.nextLine);
      const isOwn = !!damage || !!(marks[index] & OVERFULL) || (isBlank(cells) && splitter.isEmptyRecord(found, index));
      return { line: line + lines[index], endLine, cells, found, index, byte, own: isOwn, damage, invalid };
    });
    cursor.skip(found.next);
    line += found.nextLine;
    if (last) return;
  }
}

function recordsOf(batch: TableBatch<CsvRow>, whole: boolean, { options, want }: WalkRequest): Records {
  const layout = batch.layout as CsvLayout;
  const rules = rulesOf(layout, options, want);
  const splitter = csvSplitter(layout);
  const warnings: Records["warnings"] = [];
  const entryOf = (
    { row, footer, carried, damage: judged, width = layout.headers.length }: TableEntry<CsvRow>,
    i: number,
  ): RecordEntry => {
    const { line, byte, cells, found, index } = row;
    const above = () => batch.entries.slice(whole ? 0 : Math.max(0, i - REACH), i).map((it) => it.row.cells);
    const cut = (): Problem | undefined =>
      endsOpen(found, index) ? cutInNumber(cells, above, whole, layout) : undefined;
    const own = row.damage ?? judged ?? cut() ?? splitter.damageOf(found, index, cells, width);
    const { damage = own, warning } = (!own && shortRecord(cells, width, rules)) || {};
    if (warning) warnings.push({ ...warning, line });
    const split = !row.damage && (!damage || cells.length < width + MOST_EXTRA_CELLS);
    return {
      line,
      byte,
      cells: split ? cells : undefined,
      damage,
      footer,
      carried,
      ...(row.invalid ?? { raw: textOf(found, index) }),
    };
  };
  const records = listRecords(layout, batch.entries.map(entryOf), batch.skippedLines);
  return {
    ...records,
    warnings,
    headings: batch.headings,
    end: { byte: 0, line: batch.nextLine },
    firstLines: batch.firstLines,
  };
}

/** Reads a delimited file from the cursor, which is at `line`. `passed` is the lines before that. */
export async function* readRows(
  file: OpenText,
  line: number,
  request: WalkRequest,
  passed: SkippedLines[] = [],
): AsyncGenerator<Records> {
  let first = true;
  const isOwn = (row: TextRow): boolean => (row as CsvRow).own;
  for await (const batch of readTable(rowsOf(file, line), { ...request, ragged: true, isOwn })) {
    yield recordsOf(first ? { ...batch, skippedLines: [...passed, ...batch.skippedLines] } : batch, first, request);
    first = false;
  }
}
