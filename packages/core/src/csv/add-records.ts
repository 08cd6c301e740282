import { type Above, type Group, isSummed } from "../fate/above.js";
import { isFilled } from "../fate/cells.js";
import type { Scan } from "../scan/scanner.js";
import { cellAt, FLAG_BITS } from "../scan/spans.js";
import type { Syntax } from "../scan/syntax.js";

const [MINUS, POINT, COMMA, ZERO] = [0x2d, 0x2e, 0x2c, 0x30];
/** So many plain numbers of so many characters add up exactly in a double, at four places. */
const [MOST_CHARACTERS, MOST_RECORDS] = [9, 400];
/** By a number's places: what gives its units. Three places may be thousands, so they are not plain. */
const SCALES = Float64Array.of(1e4, 1e3, 1e2, 0, 1);

/** For whole numbers, those with a point and those with a comma: their sum, count, least and most, in units. */
const tallies = new Float64Array(12);
const NO_TALLIES = Float64Array.from({ length: 12 }, (_, i) => [0, 0, Infinity, -Infinity][i % 4]);

/** Tallies the plain numbers in a column of some records, and gives the other cells that are not empty. */
function tallyColumn({ bytes, bounds, first }: Scan, column: number, from: number, to: number): number[] {
  const others: number[] = [];
  tallies.set(NO_TALLIES);
  for (let record = from; record < to; record++) {
    const k = first[record] + 2 * column;
    const end = bounds[k + 1] >> FLAG_BITS;
    if (bounds[k] === end) continue;
    const negative = bytes[bounds[k]] === MINUS;
    const start = negative ? bounds[k] + 1 : bounds[k];
    let digits = 0;
    let mark = end;
    let at = end - start > MOST_CHARACTERS ? end + 1 : start;
    for (; at < end; at++) {
      const digit = bytes[at] - ZERO;
      if (digit >>> 0 < 10) digits = (digits * 10 + digit) | 0;
      else if (mark === end && (bytes[at] === POINT || bytes[at] === COMMA)) mark = at;
      else break;
    }
    const places = mark === end ? 0 : end - mark - 1;
    if (at !== end || mark === start || mark === end - 1 || places > 4 || places === 3) {
      others.push(k);
      continue;
    }
    const units = (negative ? -digits : digits) * SCALES[places];
    const own = mark === end ? 0 : bytes[mark] === POINT ? 4 : 8;
    tallies[own] += units;
    tallies[own + 1]++;
    if (units < tallies[own + 2]) tallies[own + 2] = units;
    if (units > tallies[own + 3]) tallies[own + 3] = units;
  }
  return others;
}

function addColumn(group: Group, found: Scan, column: number, from: number, to: number, syntax: Syntax): void {
  for (const k of tallyColumn(found, column, from, to)) group.addCell(column, cellAt(found, k, syntax));
  for (const mark of [0, 1]) {
    const figures = group.figuresIn(column, mark);
    for (const own of [0, 4 + 4 * mark])
      figures.addUnits(tallies[own], tallies[own + 1], tallies[own + 2], tallies[own + 3]);
    figures.unread += tallies[9 - 4 * mark];
  }
}

function hasGap(found: Scan, column: number, from: number, to: number, syntax: Syntax): boolean {
  const { bytes, bounds, first } = found;
  for (let record = from; record < to; record++) {
    const k = first[record] + 2 * column;
    const visible = bounds[k] < bounds[k + 1] >> FLAG_BITS && (bytes[bounds[k]] - 0x21) >>> 0 < 0x5f;
    if (!visible && !isFilled(cellAt(found, k, syntax))) return true;
  }
  return false;
}

/** The fast twin of `Above.add`, for the records of a scan from one up to before another. Each has all its cells. */
export function addRecords({ open }: Above, found: Scan, from: number, to: number, syntax: Syntax): void {
  if (from === to) return;
  open.count += to - from;
  for (const [column, { kind, filled }] of open.body.columns.entries()) {
    if (filled && !open.gaps.has(column) && hasGap(found, column, from, to, syntax)) open.gaps.add(column);
    for (let start = from; isSummed(kind) && start < to; start += MOST_RECORDS)
      addColumn(open, found, column, start, Math.min(to, start + MOST_RECORDS), syntax);
  }
}
