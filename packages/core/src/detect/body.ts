import { kindOfCell } from "../cell/kind.js";
import type { ColumnShape, RecordShape } from "../source/source.js";
import {
  type Cells,
  filledCount,
  isBlank,
  isFilled,
  isGap,
  isLone,
  isNumber,
  isTyped,
  isValue,
  kindOfColumn,
} from "./cells.js";
import { headsSummary } from "./footer/notes.js";
import { findSubtotals, isLabelAndFigures } from "./footer/sums.js";
import { hasBareLabel, hasTotalLabel, isFurtherSum, looksApart } from "./footer/totals.js";

/** Among dated records, the lines with no date and few cells do not count, if they are few or come last. */
function withoutScraps(lines: readonly Cells[]): readonly Cells[] {
  const usual = lines.map(filledCount).sort((a, b) => a - b)[Math.floor(lines.length * 0.7)];
  const hasDate = (cells: Cells): boolean => cells.some((cell) => kindOfCell(cell) === "date");
  const scraps = new Set(lines.filter((cells) => filledCount(cells) * 2 < usual && !hasDate(cells)));
  const last = lines.findLastIndex((cells) => !scraps.has(cells));
  if (scraps.size === 0 || !hasDate(lines[last])) return lines;
  const body = lines.slice(0, last + 1);
  const records = body.filter((cells) => !scraps.has(cells));
  return records.length * 3 >= body.length * 2 ? records : body;
}

/** The lines that show what a record is like. Headings, totals and whatever may be a footer must not set the norm. */
function plainRecords(lines: readonly Cells[], width: number): Cells[] {
  const summary = lines.findLastIndex(headsSummary);
  const table = (summary > 0 ? lines.slice(0, summary) : lines).filter((cells) => !hasTotalLabel(cells));
  const isThin = (cells: Cells): boolean =>
    width > 1 && (isLone(cells) || (filledCount(cells) * 2 < width && !cells.some(isValue)));
  const last = table.findLastIndex((cells) => !isThin(cells) && !isFurtherSum(cells));
  if (last < 0) return table;
  const upToLast = table.slice(0, last + 1);
  const mayBeSum = (cells: Cells, i: number): boolean =>
    (i === last || !isFilled(cells[0])) && isLabelAndFigures(cells);
  const others = upToLast.filter((cells, i) => !mayBeSum(cells, i));
  const records = others.length * 2 > upToLast.length ? others : upToLast;
  // A heading stands left of the records, or is a word in a typed column. A lone cell further right continues a record.
  const full = records.filter((cells) => !isLone(cells));
  if (full.length === records.length) return records;
  const first = kindOfColumn(full, 0);
  const isHeading = (cells: Cells): boolean =>
    isLone(cells) && isFilled(cells[0]) && (first === "empty" || (isTyped(first) && !isValue(cells[0])));
  return records.filter((cells) => !isHeading(cells));
}

function describeColumn(records: readonly Cells[], column: number): ColumnShape {
  const count = records.filter((cells) => isFilled(cells[column])).length;
  return { kind: kindOfColumn(records, column), filled: count > 0 && count >= records.length * 0.9 };
}

/** The median count of empty cells after the last column. */
function usualSpare(lines: readonly Cells[], width: number): number {
  const spares = lines.map((cells) => (cells.slice(width).some(isFilled) ? 0 : Math.max(0, cells.length - width)));
  return spares.sort((a, b) => a - b)[(lines.length - 1) >> 1] ?? 0;
}

/** "Total" is a value where it labels several whole records, or the very first. */
function totalsAreData(lines: readonly Cells[], body: RecordShape): boolean {
  const whole = lines.slice(0, -1).filter((cells) => hasBareLabel(cells) && !looksApart(cells, body));
  return whole.length > 1 || (whole.length === 1 && whole[0] === lines[0]);
}

/** The decimal places that a column's numbers all have, if they have any. `1,234` may have none. */
export function commonPlaces(records: readonly Cells[], column: number): number | undefined {
  const values = records.map((cells) => cells[column] ?? "").filter(isFilled);
  const placesOf = (cell = ""): number => (/\.\d+$|,(?:\d\d?|\d{4,})$/.exec(cell)?.[0].length ?? 1) - 1;
  const places = placesOf(values[0]);
  return places > 0 && values.every((cell) => placesOf(cell) === places) && isNumber(values[0]) ? places : undefined;
}

/** Describes the first lines below a header. */
export function describeBody(below: readonly Cells[], width: number): RecordShape {
  const lines = below.filter((cells) => !isGap(cells));
  const subtotals = findSubtotals(lines);
  const plain = plainRecords(withoutScraps(lines.filter((cells) => !subtotals.has(cells))), width);
  // Lines of one cell at the left edge are headings or thin records. Either way the others show what is usual.
  const lone = plain.filter((cells) => width > 1 && isLone(cells));
  const records =
    lone.length < plain.length ? plain.filter((it) => width < 2 || !isLone(it) || !isFilled(it[0])) : plain;
  const columns = Array.from({ length: width }, (_, column) => describeColumn(records, column));
  const body: RecordShape = { columns, spare: usualSpare(records, width) };
  const hashed = records.filter((cells) => cells.length >= width && cells[0].startsWith("#"));
  const spaced = below.filter((cells, i) => i > 0 && isBlank(below[i - 1]) && !isBlank(cells));
  if (records.filter(isLone).length > Math.max(1, records.length / 10) && width > 1) body.sparse = true;
  if (spaced.length > Math.max(2, lines.length * 0.6)) body.spacedOut = true;
  if (subtotals.size > 0) body.subtotals = true;
  const places = commonPlaces(records, width - 1);
  if (places) body.places = places;
  if (hashed.length * 2 > records.length) body.hashesAreData = true;
  if (totalsAreData(lines, body)) body.totalsAreData = true;
  return body;
}
