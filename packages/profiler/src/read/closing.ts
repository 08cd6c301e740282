import { readNumber } from "@intake/core/cells";
import { numberIn } from "../infer/evidence.js";
import { type ColumnTally, flush } from "../tally/column.js";
import type { FileTally } from "../tally/file.js";
import type { FileProfile } from "../types.js";

/** Doubles add up to within this share of their size. A total is only trusted where that is less than its last place. */
const NOISE = 1e-13;

/** Whether a cell states the sum of a column, under either decimal mark. */
function statesSum(cell: unknown, column: ColumnTally): boolean {
  flush(column);
  const numbers = [...column.forms.values()].filter(({ type }) => type === "number");
  const stated = readNumber(String(cell).trim());
  return ([".", ","] as const).some((mark) => {
    const literal = stated?.[mark];
    if (literal === undefined || numbers.length === 0) return false;
    let [sum, size] = [0, 0];
    for (const form of numbers) {
      const reading = numberIn(form);
      if (reading && reading[mark] === undefined) return false;
      const twoWays = reading?.["."] !== undefined && reading["."] !== reading[","];
      const spread = form.spreads[mark === "," && twoWays ? 1 : 0];
      sum += spread.sum;
      size += Math.max(-spread.min, spread.max) * form.count;
    }
    return size * NOISE < 0.005 && Math.abs(sum - Number(literal)) <= size * NOISE;
  });
}

/**
 * What a file's closing lines say of it, where that is true. Its Format checks that only where the head holds the whole
 * table. For a longer file, the tallies do.
 */
export function closingOf({ closing, columns, records, damage }: FileTally): FileProfile["closing"] {
  const addsUp = closing.flatMap(({ kind, addsUp, cells }) => {
    if (addsUp || kind !== "total") return addsUp ?? [];
    return [...columns].flatMap(([header, column]) =>
      cells.has(header) && statesSum(cells.get(header), column) ? header : [],
    );
  });
  const own = records - (damage.get("footer")?.count ?? 0);
  const counts = closing.some(({ countAgrees, count }) => countAgrees ?? count === own);
  return addsUp.length > 0 || counts ? { addsUp: [...new Set(addsUp)], counts } : undefined;
}
