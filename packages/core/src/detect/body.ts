import { kindOfCell } from "../cell/kind.js";
import type { ColumnShape, RecordShape } from "../source/source.js";
import { commonKind, filledCount, isFilled, isRuledLine } from "./cells.js";
import { headsSummary } from "./footers.js";
import { hasBareLabel, hasTotalLabel, isBareFigures, isFurtherSum, looksApart } from "./totals.js";

/** The lines that show what a record is like. Totals, and whatever at the end may be a footer, must not set the norm. */
function plainRecords(lines: readonly string[][], width: number): string[][] {
  const summary = lines.findLastIndex(headsSummary);
  const table = summary > 0 ? lines.slice(0, summary) : lines;
  const records = table.filter((cells) => !hasTotalLabel(cells) && !isRuledLine(cells));
  const isThin = (cells: string[]): boolean => width > 1 && filledCount(cells) * 2 < Math.max(width, 3);
  const last = records.findLastIndex((cells) => !isThin(cells) && !isFurtherSum(cells));
  if (last < 0) return records;
  const endsInSum = last > 0 && isBareFigures(records[last]);
  return records.slice(0, endsInSum ? last : last + 1);
}

function describeColumn(records: readonly string[][], column: number): ColumnShape {
  const values = records.map((cells) => cells[column]).filter(isFilled);
  return {
    kind: commonKind(values.map(kindOfCell)),
    filled: values.length > 0 && values.length >= records.length * 0.9,
    spaced: values.some((value) => /\S\s+\S/.test(value)),
  };
}

/** The median count of empty cells after the last column. */
function usualSpare(lines: readonly string[][], width: number): number {
  const spares = lines.map((cells) => (cells.slice(width).some(isFilled) ? 0 : Math.max(0, cells.length - width)));
  return spares.sort((a, b) => a - b)[(lines.length - 1) >> 1] ?? 0;
}

/** "Total" is a value where it labels several whole records, or the very first. */
function totalsAreData(lines: readonly string[][], body: RecordShape): boolean {
  const whole = lines.slice(0, -1).filter((cells) => hasBareLabel(cells) && !looksApart(cells, body));
  return whole.length > 1 || (whole.length === 1 && whole[0] === lines[0]);
}

/** Describes the first lines below a header. None of them is blank. */
export function describeBody(lines: readonly string[][], width: number): RecordShape {
  const records = plainRecords(lines, width);
  const columns = Array.from({ length: width }, (_, column) => describeColumn(records, column));
  const body: RecordShape = { columns, spare: usualSpare(lines, width) };
  const lone = records.filter((cells) => width > 1 && filledCount(cells) === 1);
  const hashed = records.filter((cells) => cells.length >= width && cells[0].startsWith("#"));
  if (lone.length > Math.max(1, records.length / 10)) body.sparse = true;
  if (hashed.length * 2 > records.length) body.hashesAreData = true;
  if (totalsAreData(lines, body)) body.totalsAreData = true;
  return body;
}
