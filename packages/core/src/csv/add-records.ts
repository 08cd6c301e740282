import { decimalFromBytes } from "../cell/from-bytes.js";
import { type Above, isSummed } from "../fate/above.js";
import type { Scan } from "../scan/scanner.js";
import { cellAt, FLAG_BITS } from "../scan/spans.js";
import type { Syntax } from "../scan/syntax.js";

const [POINT, COMMA] = [0x2e, 0x2c];

/**
 * The fast twin of `Above.add`, for the records of a scan from one up to before another. Each has a cell in every column
 * that must be filled, or `isOdd` would have picked it out.
 */
export function addRecords(above: Above, found: Scan, from: number, to: number, syntax: Syntax): void {
  const { open } = above;
  const { bytes, bounds, first } = found;
  /** A number with a decimal mark votes for it, which is how it is told from a whole one. */
  const votes = { agree: 0, object: 0, open: 0 };
  open.count += to - from;
  for (const [column, { kind, filled }] of from < to ? open.body.columns.entries() : []) {
    if (!isSummed(kind)) continue;
    const [withPoint, withComma] = [open.figuresIn(column, 0), open.figuresIn(column, 1)];
    for (let record = from; record < to; record++) {
      const k = first[record] + 2 * column;
      const start = bounds[k];
      const end = bounds[k + 1] >> FLAG_BITS;
      let own = withPoint;
      votes.agree = 0;
      let value = decimalFromBytes(bytes, start, end, POINT, false, votes);
      if (Number.isNaN(value)) {
        own = withComma;
        value = decimalFromBytes(bytes, start, end, COMMA, false, votes);
      }
      if (!own.add(value)) {
        const cell = cellAt(found, k, syntax);
        if (filled && cell.trim() === "") open.gaps.add(column);
        open.addCell(column, cell);
      } else if (own === withComma) withPoint.unread++;
      else if (votes.agree === 0) withComma.add(value);
      else withComma.unread++;
    }
  }
}
