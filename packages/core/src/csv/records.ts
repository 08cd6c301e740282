import type { TableLayout } from "../fate/lines.js";
import type { Origin } from "../rejection/rejection.js";
import type { Heading, SkippedLines } from "../rejection/report.js";
import { BROKEN, type Scan } from "../scan/scanner.js";
import { cellAt, cellsAt } from "../scan/spans.js";
import type { Syntax } from "../scan/syntax.js";
import { recordOf } from "../source/listed-records.js";
import { countSkipped, noteSkipped } from "../source/skipped-lines.js";
import type { Carried, Damage, Position, Records } from "../source/source.js";
import type { TextCursor } from "../source/text-cursor.js";
import { isHeaderRow, type ScanFate } from "./sort-records.js";
import { textOf } from "./splitter.js";

export { TAIL_BYTES } from "./scanned-lines.js";

export const MOST_EXTRA_CELLS = 1000;
/** A short record is padded to the header's width, so its bytes alone do not bound what a batch costs. */
export const MOST_CELLS = 1 << 18;

/** One scan of a file, and what its lines are. */
export interface SortedScan {
  layout: TableLayout;
  syntax: Syntax;
  found: Scan;
  fates: ReadonlyMap<number, ScanFate>;
  start: Position;
  text: Pick<TextCursor, "rawAt" | "size">;
  /** The lines that were skipped before it. */
  passed: SkippedLines[];
  /** What the next record takes from above, where the Table has such fields. */
  carried?: Carried;
}

/** The records of a scan from one on. */
function scanFrom(found: Scan, from: number): Scan {
  const { starts, stops, lines, marks, first, widths } = found;
  const arrays = Object.entries({ starts, stops, lines, marks, first, widths });
  const rest = Object.fromEntries(arrays.map(([name, array]) => [name, array.subarray(from)]));
  return { ...found, ...rest, count: found.count - from };
}

/** A batch from the line `from` of a scan on, and how many lines it took. The records move up over those that are skipped. */
function batchOf(sorted: SortedScan, judged: Uint8Array, from: number): { records: Records; taken: number } {
  const { layout, syntax, fates, start, text } = sorted;
  const found = from === 0 ? sorted.found : scanFrom(sorted.found, from);
  const { headers } = layout;
  const { starts, stops, lines, marks, first, widths, bytes } = found;
  const damaged: Damage[] = [];
  const warnings: Records["warnings"] = [];
  const skippedLines = from === 0 ? [...sorted.passed] : [];
  const headings: Heading[] = [];
  const carried: (Carried | undefined)[] = [];
  const invalid = new Map<number, Pick<Origin, "raw" | "rawBase64">>();
  const lineOf = (record: number): number => start.line + (record < found.count ? lines[record] : found.nextLine);

  const properties = [starts, stops, lines, marks, first, widths];
  const most = Math.ceil(MOST_CELLS / headers.length);
  let [length, taken] = fates.size === 0 && !sorted.carried ? Array(2).fill(Math.min(found.count, most)) : [0, 0];
  while (taken < found.count && length < most) {
    const i = taken++;
    const fate = judged[from + i] === 1 ? fates.get(from + i) : undefined;
    if (fate) {
      const { skip, damage, footer, warning, heading } = fate;
      sorted.carried &&= fate.carried ?? sorted.carried;
      if (heading) headings.push({ line: lineOf(i), text: heading });
      if (skip && !isHeaderRow(fate)) noteSkipped(skippedLines, lineOf(i), lineOf(i + 1) - 1, skip);
      if (skip) continue;
      if (warning) warnings.push({ ...warning, line: lineOf(i) });
      if (damage) damaged.push({ record: length, stage: "read", errors: [damage], ...(footer && { footer }) });
      // The cursor has the file's own bytes only for now.
      const raw = damage && text.rawAt(bytes.subarray(starts[i], stops[i]), start.byte + starts[i]);
      if (raw?.rawBase64) invalid.set(length, raw);
    }
    if (length < i) for (const array of properties) array[length] = array[i];
    if (sorted.carried) carried[length] = sorted.carried;
    length++;
  }

  const object = (record: number): Record<string, unknown> => recordOf(headers, cellsAt(found, record, syntax));
  const origin = (record: number): Origin => {
    const { raw, rawBase64 } = invalid.get(record) ?? { raw: textOf(found, record) };
    const split =
      !(marks[record] & BROKEN) && !rawBase64 && Math.abs(widths[record] - headers.length) < MOST_EXTRA_CELLS;
    const [line, byte] = [start.line + lines[record], start.byte + starts[record]];
    return { line, byte, raw, rawBase64, record: split ? object(record) : undefined };
  };
  const records: Records = {
    layout,
    length,
    end: { byte: start.byte + (taken < found.count ? starts[taken] : found.next), line: lineOf(taken) },
    damaged,
    warnings,
    skipped: countSkipped(skippedLines),
    skippedLines,
    headings,
    size: text.size,
    spans: found,
    cell: (record, column) => (column < widths[record] ? cellAt(found, first[record] + 2 * column, syntax) : undefined),
    object,
    carried: (record) => carried[record],
    line: (record) => start.line + lines[record],
    origin,
  };
  return { records, taken };
}

/** A scan as one batch, or as several where its records are far shorter than the header. */
export function* batchesOf(sorted: SortedScan): Generator<Records> {
  const judged = new Uint8Array(sorted.fates.size > 0 ? sorted.found.count : 0);
  for (const index of sorted.fates.keys()) judged[index] = 1;
  let from = 0;
  do {
    const { records, taken } = batchOf(sorted, judged, from);
    from += taken;
    yield records;
  } while (from < sorted.found.count);
}
