import { utf8Text } from "../bytes/bytes.js";
import { rulesOf } from "../detect/open-table.js";
import type { Section } from "../detect/walk-tables.js";
import { extentOf } from "../fate/cells.js";
import { firstLinesOf, type LineRules } from "../fate/lines.js";
import { asideOf } from "../fate/repeats.js";
import { countLines } from "../scan/lines.js";
import { scan } from "../scan/scanner.js";
import { cellsAt } from "../scan/spans.js";
import type { Limits } from "../source/limits.js";
import type { ReadOptions } from "../source/read-options.js";
import type { Range, Records, Want } from "../source/source.js";
import type { TextCursor } from "../source/text-cursor.js";
import { type CsvHead, type CsvLayout, openCsv } from "./layout.js";
import type { OpenText } from "./next-scan.js";
import { readRows } from "./read-rows.js";
import { readScans, type Top } from "./read-scans.js";
import { csvSplitter } from "./splitter.js";

/** Whether the header comes again in the head, with more or fewer columns at its end. */
function changesWidth({ bytes, syntax, table }: CsvHead): boolean {
  const { layout, firstWidth } = table;
  if (firstWidth !== undefined || layout.headerless) return firstWidth !== undefined;
  const [text, name] = [utf8Text(bytes), layout.headerCells?.[0] ?? layout.headers[0]];
  if (text.indexOf(name) === text.lastIndexOf(name)) return false;
  const found = scan(bytes, syntax, { final: true });
  const width = extentOf(layout.headerCells ?? layout.headers);
  for (let i = 0; i < found.count; i++) {
    const differs = found.widths[i] !== found.widths[i - 1] && found.widths[i] > 1;
    if (differs && (asideOf(cellsAt(found, i, syntax), layout)?.width ?? width) !== width) return true;
  }
  return false;
}

/** Reads the only table of a file. At the header of another it lists them, and fails. */
async function* readOnlyTable(
  file: OpenText,
  table: LineRules,
  from: Top | Range,
  options: ReadOptions,
  want: Want,
): AsyncGenerator<Records> {
  const other = yield* readScans(file, table, from);
  if (!other) return;
  const { source, format, dialect, headers } = file.layout as CsvLayout;
  const section: Section = { value: 1, lines: [dialect.headerLine ?? 1, other.from - 1], headers, table };
  const placed = (headerLine: number | null) => ({ dialect: { ...dialect, headerLine } });
  yield* readRows(file, other.from, {
    layout: { source, format },
    placed,
    options,
    want,
    after: { ...other, section },
  });
}

/** Reads a delimited file in batches. The first is the head, and comes even when there are no records. */
export async function* readCsv(
  cursor: TextCursor,
  options: ReadOptions,
  limits: Limits,
  want: Want,
): AsyncIterable<Records> {
  const fileOf = (layout: CsvLayout): OpenText => ({
    cursor,
    layout,
    splitter: csvSplitter(layout),
    recordBytes: limits.recordBytes,
  });
  if (want.layout) {
    const layout = want.layout as CsvLayout;
    const range = want.range ?? { start: { byte: 0, line: 1 } };
    return yield* readOnlyTable(fileOf(layout), rulesOf(layout, options, want), range, options, want);
  }
  const head = await openCsv(cursor, options, limits, want);
  const { bytes, firstLine, syntax, rows, request, table } = head;
  const file = fileOf(table.layout as CsvLayout);
  const passed = firstLine > 1 ? [{ from: 1, to: 1, reason: "title" }] : [];
  const several = options.section !== undefined || table.end < rows.length;
  if (several || syntax.wrapped || changesWidth(head)) {
    return yield* readRows(file, firstLine, { ...request, headRows: countLines(bytes) }, passed);
  }
  yield* readOnlyTable(file, table, { rows, fates: table.top, passed, firstLines: firstLinesOf(rows) }, options, want);
}
