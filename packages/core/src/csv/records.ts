import { utf8Bytes, utf8Text } from "../bytes/bytes.js";
import { isRule } from "../detect/cells.js";
import { classifyLine } from "../detect/classify-line.js";
import { FOOTER, findFooters } from "../detect/footers.js";
import { mayBeTotal } from "../detect/totals.js";
import type { Origin, Problem, Rejection } from "../rejection/rejection.js";
import { BROKEN, ENCLOSES, MULTILINE, type Scan, UNENDED } from "../scan/scanner.js";
import { cellAt, cellsAt, FLAG_BITS } from "../scan/spans.js";
import { recordOf } from "../source/listed-records.js";
import type { Position, Records } from "../source/source.js";
import { rawOf, type TextCursor } from "../source/text-cursor.js";
import { BROKEN_QUOTE, mergedRecords, shortRecord, wrongWidth } from "./damage.js";
import type { CsvLayout } from "./layout.js";

/** A footer is looked for among the records that start in this many last bytes of a file. */
export const TAIL_BYTES = 4096;
const MOST_EXTRA_CELLS = 1000;
/** A short record is padded to the header's width, so its bytes alone do not bound what a batch costs. */
export const MOST_CELLS = 1 << 18;

export interface BatchOptions {
  start: Position;
  /** The scan runs to the end of the file. */
  last: boolean;
  footers: boolean;
  text: Pick<TextCursor, "isText" | "notText" | "size">;
}

/** The records of a scan from one on. */
function scanFrom(found: Scan, from: number): Scan {
  const { starts, stops, lines, marks, first, widths } = found;
  const arrays = Object.entries({ starts, stops, lines, marks, first, widths });
  const rest = Object.fromEntries(arrays.map(([name, array]) => [name, array.subarray(from)]));
  return { ...found, ...rest, count: found.count - from };
}

/** Sorts the scanned lines of one file into records, damaged records and lines to skip. */
export class CsvBatcher {
  /** Each header and the start of each title, in lower case, since a record that begins with one may be that line again. */
  private readonly names: Set<string>;
  private readonly digitNames: boolean;
  private readonly delimiter: number;

  constructor(private readonly layout: CsvLayout) {
    const titles = layout.body.titles?.map(([first]) => first) ?? [];
    const cells = layout.headerless ? [] : [...(layout.headerCells ?? layout.headers), ...titles];
    this.names = new Set(cells.map((cell) => cell.toLowerCase()));
    this.digitNames = cells.some((cell) => /^\d/.test(cell));
    [this.delimiter] = utf8Bytes(layout.dialect.delimiter);
  }

  /** Whether a record of the right width may be blank, a rule, a total or the header again. Most are cleared by one byte. */
  private isSuspect(found: Scan, record: number): boolean {
    const { bounds, bytes } = found;
    const end = found.first[record] + 2 * found.widths[record];
    let k = found.first[record];
    while (k < end && bounds[k] === bounds[k + 1] >> FLAG_BITS) k += 2;
    if (k === end) return true;
    const byte = bytes[bounds[k]];
    if (byte >= 0x30 && byte <= 0x39 && !this.digitNames) return false;
    const cell = cellAt(found, k, this.layout.dialect).trim();
    // Letters come after every character that rules a line, but for the underscore.
    if ((cell[0] < "A" || cell[0] === "_") && isRule(cell)) return true;
    return cell === "" || cell[0] === '"' || mayBeTotal(cell) || this.names.has(cell.toLowerCase());
  }

  /** Whether a record may be several that stray quotes have joined. A cell that hides a line holds its delimiters too. */
  private mayBeMerged({ marks, bytes, starts, stops }: Scan, record: number): boolean {
    if ((marks[record] & (MULTILINE | ENCLOSES)) !== (MULTILINE | ENCLOSES)) return false;
    let delimiters = 0;
    for (let i = starts[record]; i < stops[record]; i++) if (bytes[i] === this.delimiter) delimiters++;
    return delimiters >= 2 * (this.layout.headers.length - 1);
  }

  /** Where each footer starts. */
  private footersOf(found: Scan): Set<number> {
    const from = found.starts.findIndex((start) => start >= found.next - TAIL_BYTES);
    if (from < 0) return new Set();
    const { dialect, body } = this.layout;
    const tail = Array.from({ length: found.count - from }, (_, i) => cellsAt(found, from + i, dialect));
    return new Set([...findFooters(tail, body)].map((i) => found.starts[from + i]));
  }

  /** One batch, or several where the records are far shorter than the header. */
  *batches(found: Scan, options: BatchOptions): Generator<Records> {
    const tail = options.last && options.footers ? this.footersOf(found) : undefined;
    for (let rest = found; ; ) {
      const records = this.batch(rest, options, tail);
      const taken = records.length + records.skipped;
      yield records;
      if (taken === rest.count) return;
      rest = scanFrom(rest, taken);
    }
  }

  private batch(found: Scan, { start, footers, text }: BatchOptions, tail: Set<number> | undefined): Records {
    const { layout } = this;
    const { headers, dialect, body } = layout;
    const { starts, stops, lines, marks, first, widths, bytes } = found;
    const allText = text.isText(bytes.subarray(0, found.next));
    const damaged: Rejection[] = [];
    const warnings: (Problem & { line: number })[] = [];
    const bytesOf = (record: number): Uint8Array => bytes.subarray(starts[record], stops[record]);

    const textOf = (record: number): string => utf8Text(bytes, starts[record], stops[record]);

    const inspect = (i: number): Problem | "skip" | undefined => {
      if (!allText && !text.isText(bytesOf(i))) return text.notText();
      if (marks[i] & BROKEN) return BROKEN_QUOTE;
      const cells = cellsAt(found, i, dialect);
      // In a file of one column, "" is how an empty value is written.
      if (headers.length === 1 && cells.length === 1 && found.bounds[first[i]] > starts[i]) return undefined;
      const kind = classifyLine(cells, layout, start.line + lines[i]);
      if (kind === "skip") return kind;
      if ((kind === "total" && footers) || tail?.has(starts[i])) return FOOTER;
      const merged = marks[i] & MULTILINE ? mergedRecords(cells, layout) : undefined;
      const damage = wrongWidth(cells, layout, !!(marks[i] & UNENDED)) ?? merged;
      if (!damage && cells.length < headers.length)
        warnings.push({ ...shortRecord(cells.length, layout), line: start.line + lines[i] });
      return damage;
    };
    const hasSpareOnly = (i: number): boolean => {
      const k = first[i] + 2 * headers.length;
      return widths[i] === headers.length + 1 && body.spare > 0 && found.bounds[k] === found.bounds[k + 1] >> FLAG_BITS;
    };

    const properties = [starts, stops, lines, marks, first, widths];
    const most = Math.ceil(MOST_CELLS / headers.length);
    let [length, taken] = [0, 0];
    while (taken < found.count && length < most) {
      const i = taken++;
      const whole = marks[i] === 0 || (!(marks[i] & (BROKEN | UNENDED)) && !this.mayBeMerged(found, i));
      const regular = allText && whole && (widths[i] === headers.length || hasSpareOnly(i));
      const verdict = regular && !this.isSuspect(found, i) && !tail?.has(starts[i]) ? undefined : inspect(i);
      if (verdict === "skip") continue;
      if (verdict) damaged.push({ record: length, stage: "read", errors: [verdict] });
      if (length < i) for (const array of properties) array[length] = array[i];
      length++;
    }

    const [next, nextLine] = taken < found.count ? [starts[taken], lines[taken]] : [found.next, found.nextLine];
    const object = (record: number): Record<string, unknown> => recordOf(headers, cellsAt(found, record, dialect));
    const origin = (record: number): Origin => {
      const { raw, rawBase64 } = allText ? { raw: textOf(record), rawBase64: undefined } : rawOf(bytesOf(record));
      const split = !(marks[record] & BROKEN) && !rawBase64 && widths[record] < headers.length + MOST_EXTRA_CELLS;
      const [line, byte] = [start.line + lines[record], start.byte + starts[record]];
      return { line, byte, raw, rawBase64, record: split ? object(record) : undefined };
    };
    return {
      layout,
      length,
      end: { byte: start.byte + next, line: start.line + nextLine },
      damaged,
      warnings,
      skipped: taken - length,
      size: text.size,
      spans: found,
      cell: (record, column) =>
        column < widths[record] ? cellAt(found, first[record] + 2 * column, dialect) : undefined,
      object,
      line: (record) => start.line + lines[record],
      origin,
    };
  }
}
