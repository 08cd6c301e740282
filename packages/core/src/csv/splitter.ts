import { utf8Bytes, utf8Text } from "../bytes/bytes.js";
import type { Cells } from "../fate/cells.js";
import type { Problem } from "../rejection/rejection.js";
import { BROKEN, ENCLOSES, MULTILINE, OVERFULL, type Scan, type ScanOptions, scan, UNENDED } from "../scan/scanner.js";
import type { Syntax } from "../scan/syntax.js";
import type { Footer } from "../source/findings.js";
import { mergedRecords, wrongWidth } from "./damage.js";
import type { CsvLayout } from "./layout.js";

/** How the lines of a text file come apart into cells: at delimiters, or at fixed places. */
export interface Splitter {
  syntax: Syntax;
  scan(bytes: Uint8Array, options: ScanOptions): Scan;
  /** Whether a record that has marks needs a closer look. */
  mayBeDamaged(found: Scan, record: number): boolean;
  /** `width` is that of the header which the record stands under, where that is not the table's. */
  damageOf(found: Scan, record: number, cells: Cells, width?: number): Problem | undefined;
  /** Whether a line of empty cells is a record all the same. */
  isEmptyRecord(found: Scan, record: number): boolean;
  /** A line's cells as the rules for titles and footers should see them, where a cut may part its words. */
  rejoin?(text: string, cells: string[]): string[];
  /** What the last line is by its text, where its cells would not show it. `records` counts those above it. */
  trailerOf?(lines: readonly string[], records: () => number, expected?: boolean): Footer | undefined;
}

export const textOf = ({ bytes, starts, stops }: Scan, record: number): string =>
  utf8Text(bytes, starts[record], stops[record]);

/** `""` is how an empty value is written alone, and `"",,` a row of them. Padding has no quotes, or has them all. */
export function isEmptyRecord(found: Scan, record: number, { quote, delimiter }: Syntax, width: number): boolean {
  if (found.widths[record] !== width) return false;
  if (width === 1) return found.bounds[found.first[record]] > found.starts[record];
  return (
    quote !== "" &&
    found.stops[record] - found.starts[record] > width &&
    textOf(found, record) === quote + quote + delimiter.repeat(width - 1)
  );
}

export function csvSplitter(layout: CsvLayout): Splitter {
  const { dialect, headers } = layout;
  const [delimiter] = utf8Bytes(dialect.delimiter);
  return {
    syntax: dialect,
    scan: (bytes, options) => scan(bytes, dialect, options),
    mayBeDamaged({ marks, bytes, starts, stops }, record) {
      if (marks[record] & (BROKEN | UNENDED | OVERFULL)) return true;
      // Stray quotes may have joined several records. A cell that hides a line holds its delimiters too.
      if ((marks[record] & (MULTILINE | ENCLOSES)) !== (MULTILINE | ENCLOSES)) return false;
      let delimiters = 0;
      for (let i = starts[record]; i < stops[record]; i++) if (bytes[i] === delimiter) delimiters++;
      return delimiters >= 2 * (headers.length - 1);
    },
    damageOf({ marks, widths }, record, cells, width) {
      // Where the records above are as short, the last one is too.
      const usual = widths[record - 1] === widths[record] && widths[record - 2] === widths[record];
      const damage = wrongWidth(cells, layout, !!(marks[record] & UNENDED) && !usual, width);
      return damage ?? (marks[record] & MULTILINE ? mergedRecords(cells, layout) : undefined);
    },
    isEmptyRecord: (found, record) => isEmptyRecord(found, record, dialect, headers.length),
  };
}
