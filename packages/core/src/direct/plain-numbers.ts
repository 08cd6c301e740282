import { readsOpenNumbers } from "../cell/decode-number.js";
import { decimalFromBytes } from "../cell/from-bytes.js";
import { FLAG_BITS } from "../scan/spans.js";
import type { Records } from "../source/source.js";
import type { BoundColumn } from "../table/binding.js";
import { isIndirect } from "../table/plain-spelling.js";

/** Reads a column's plainest numbers from the bytes, where it can. An empty cell gives undefined, and any other NaN. */
export function plainNumbers(
  records: Records,
  column: BoundColumn,
): ((record: number) => number | undefined) | undefined {
  const { spans } = records;
  if (!spans || isIndirect({ ...column, field: { ...column.field, kind: "number" } })) return undefined;
  const at = spans.columns?.[column.index] ?? column.index;
  const [mark, settled] = [(column.how.decimal ?? ".").charCodeAt(0), readsOpenNumbers(column.how)];
  const votes = { agree: 0, object: 0, open: 0 };
  return (record) => {
    if (at >= spans.widths[record]) return Number.NaN;
    const k = spans.first[record] + 2 * at;
    const start = spans.bounds[k];
    const end = spans.bounds[k + 1] >> FLAG_BITS;
    return start === end ? undefined : decimalFromBytes(spans.bytes, start, end, mark, settled, votes);
  };
}
