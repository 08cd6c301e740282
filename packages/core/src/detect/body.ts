import { kindOfCell } from "../cell/kind.js";
import { Group, isExact } from "../fate/above.js";
import {
  type Cells,
  extentOf,
  filledCount,
  isBlank,
  isFilled,
  isGap,
  isLabelled,
  isLone,
  isNumber,
  isValue,
  kindOfColumn,
  labelOf,
} from "../fate/cells.js";
import { headsSummary, isCharge, isFiguresBut, isOneText, labelOn, opensAsNote } from "../fate/labels.js";
import { isLabelAndFigures } from "../fate/place.js";
import type { ColumnShape, RecordShape } from "../source/source.js";

/** So many whole records, with under a tenth of them short, show that a short one has lost a cell. */
const WHOLE_RECORDS = 10;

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

/** Without the lines of figures that have less than the record above them, and come last or add up those above. */
function withoutSums(lines: readonly Cells[], width: number): Cells[] {
  const body = { columns: Array<ColumnShape>(width).fill({ kind: "number", filled: false }), spare: 0 };
  let [start, above] = [0, lines[0]];
  return lines.filter((cells, i) => {
    const lacks = i > 0 && (filledCount(cells) < filledCount(above) || (/\d/.test(above[0]) && !/\d/.test(cells[0])));
    if (!lacks || !isFiguresBut(cells, cells.findIndex(isFilled))) {
      above = cells;
      return true;
    }
    const group = lines.slice(start, i).reduce((all, it) => all.add(it), new Group(body));
    start = i + 1;
    const stated = group.stated(cells);
    const addsUp = stated.every(isExact) && stated.some((it) => it.above.count > 1 && /[1-9]/.test(it.figure));
    return !addsUp && (i < lines.length - 1 || i < 2);
  });
}

/** The lines that show what a record is like. Headings, totals and notes must not set the norm. */
function plainRecords(lines: readonly Cells[], width: number): readonly Cells[] {
  const summary = lines.findLastIndex(headsSummary);
  // A heading stands at the left edge. A lone cell further right may continue a record.
  const isText = (cells: Cells): boolean =>
    isLone(cells)
      ? isFilled(cells[0])
      : isOneText(cells) && !cells.slice(1).some(isValue) && filledCount(cells) < width;
  const table = (summary > 0 ? lines.slice(0, summary) : lines).filter(
    (cells) => width < 2 || !(isLabelAndFigures(cells) || isText(cells)),
  );
  const mayClose = (cells: Cells): boolean =>
    isCharge(cells) ||
    (width > 1 && isLone(cells)) ||
    (isLabelled(cells) ? filledCount(cells) < width : filledCount(cells) * 2 < width && !cells.some(isValue));
  const records = withoutScraps(table.slice(0, table.findLastIndex((cells) => !mayClose(cells)) + 1));
  return records.length > 0
    ? withoutSums(records, width)
    : table.length > 0 || lines.some((it) => labelOn(it))
      ? table
      : lines;
}

function describeColumn(records: readonly Cells[], column: number): ColumnShape {
  const kind = kindOfColumn(records, column);
  const filled = records.length > 0 && records.every((cells) => isFilled(cells[column]));
  const signed = kind === "number" && records.some((cells) => /[-(\u2212]|[CD]R/.test(cells[column] ?? ""));
  return { kind, filled, ...(signed && { signed }) };
}

/** The median count of empty cells after the last column. */
function usualSpare(lines: readonly Cells[], width: number): number {
  const spares = lines.map((cells) => (cells.slice(width).some(isFilled) ? 0 : Math.max(0, cells.length - width)));
  return spares.sort((a, b) => a - b)[(lines.length - 1) >> 1] ?? 0;
}

/** The decimal places that a column's numbers all have, if they have any. `1,234` may have none. */
export function commonPlaces(records: readonly Cells[], column: number): number | undefined {
  const values = records.map((cells) => cells[column] ?? "").filter(isFilled);
  const placesOf = (cell = ""): number => (/\.\d+$|,(?:\d\d?|\d{4,})$/.exec(cell)?.[0].length ?? 1) - 1;
  const places = placesOf(values[0]);
  return places > 0 && values.every((cell) => placesOf(cell) === places) && isNumber(values[0]) ? places : undefined;
}

/**
 * Whether the lines with only a name are plainly headings and notes. They are so in a report, which is figures under a
 * title or above a note. In a bare table the first must stand right under the header, and every record be whole.
 */
function hasHeadings(lines: readonly Cells[], records: readonly Cells[], body: RecordShape, titled: boolean): boolean {
  const { columns } = body;
  const lone = lines.filter((cells) => isLone(cells) && isFilled(cells[0]));
  const figures = columns.filter(({ kind }) => kind === "number").length;
  const noted = lone.some((cells) => /:$/.test(labelOf(cells)) || (opensAsNote(cells) && labelOf(cells).includes(":")));
  if ((titled || (noted && columns.length > 2)) && figures * 2 >= columns.length) return true;
  const heads = (cells: Cells): boolean => records.includes(lines[lines.indexOf(cells) + 1]);
  const named = lone.filter((cells) => isOneText(cells) && !labelOn(cells) && heads(cells));
  const whole = columns.every(({ filled }) => filled) && records.length > named.length;
  return columns.length > 2 && named.length > 1 && named[0] === lines[0] && whole;
}

/** Describes the first lines below a header. `titled` says that a title stands above it. */
export function describeBody(below: readonly Cells[], width: number, titled = false): RecordShape {
  const lines = below.filter((cells) => !isGap(cells));
  const records = plainRecords(lines, width);
  const columns = Array.from({ length: width }, (_, column) => describeColumn(records, column));
  const body: RecordShape = { columns, spare: usualSpare(records, width) };
  const hashed = records.filter((cells) => cells.length >= width && cells[0].startsWith("#"));
  const spaced = below.filter((cells, i) => i > 0 && isBlank(below[i - 1]) && !isBlank(cells));
  const short = lines.filter((cells) => cells.length < width && (records.includes(cells) || extentOf(cells) > 1));
  if (spaced.length > Math.max(2, lines.length * 0.6)) body.spacedOut = true;
  if (records.length - short.length >= WHOLE_RECORDS && short.length * 10 < records.length) body.whole = true;
  if (hasHeadings(lines, records, body, titled)) body.headings = true;
  const places = commonPlaces(records, width - 1);
  if (places) body.places = places;
  if (hashed.length * 2 > records.length) body.hashesAreData = true;
  return body;
}
