import { type Cell, daysOf, hoursOf, readCell } from "../tally/form.js";
import type { FormTally } from "../tally/form-tally.js";
import { edgeOf, joinSpreads, mirrored, type Spread } from "../tally/spread.js";
import type { Bin, ColumnProfile, ColumnType } from "../types.js";
import { numberIn, sampleOf } from "./evidence.js";
import type { Verdict } from "./verdict.js";

const MOST_BARS = 20;

const momentOf = (days: number): string => new Date(Math.round(days * 86_400) * 1000).toISOString();
const daysIn = (value: string): number => daysOf(value.slice(0, 10), value.slice(11, 19));

/** For each type that has a range: a value's amount, an amount's value, and the finest level that is worth a bar. */
const SCALES: Partial<
  Record<ColumnType, { amount(value: Cell): number; value(amount: number): number | string; finest: number }>
> = {
  integer: { amount: Number, value: Number, finest: 0 },
  number: { amount: Number, value: Number, finest: -12 },
  decimal: { amount: Number, value: Number, finest: -12 },
  date: { amount: (day) => daysIn(String(day)), value: (days) => momentOf(days).split("T")[0], finest: 0 },
  datetime: { amount: (day) => daysIn(String(day)), value: (days) => momentOf(days).slice(0, -5), finest: -4 },
  time: {
    amount: (time) => hoursOf(String(time)),
    value: (hours) => (hours >= 24 ? "24:00:00" : momentOf(hours / 24).slice(11, 19)),
    finest: -1,
  },
};

/** Of a Form's meanings, the one in which its sample has this amount. */
function spreadFor(form: FormTally, amount: number): Spread {
  return form.spreads[readCell(sampleOf(form)).amounts.indexOf(amount)] ?? form.spreads[0];
}

/** Joins bins by 1, 2 or 5 times a power of ten, so that bars start at round amounts. */
function barsOf(fine: Spread, finest: number): { from: number; to: number; count: number }[] {
  const { low, bins, level } = joinSpreads([fine, { ...fine, level: finest, bins: [] }]);
  const high = low + bins.length - 1;
  const step = [1, 2, 5].find((it) => Math.floor(high / it) - Math.floor(low / it) < MOST_BARS) ?? 10;
  const first = Math.floor(low / step);
  const bars = Array.from({ length: bins.length && Math.floor(high / step) - first + 1 }, (_, i) => ({
    from: edgeOf((first + i) * step, level),
    to: edgeOf((first + i + 1) * step, level),
    count: 0,
  }));
  for (const [i, count] of bins.entries()) bars[Math.floor((low + i) / step) - first].count += count;
  return bars;
}

/** The range and histogram of the cells that fit, for a type that has an order. */
export function rangeOf({ type, fits, pins }: Verdict): Pick<ColumnProfile, "min" | "max" | "histogram"> {
  const scale = SCALES[type];
  // The tallies have two-digit years in a century of their own.
  if (!scale || fits.size === 0 || pins.notInFuture) return {};
  const spreads = [...fits].map(([form, value]) => {
    const amount = scale.amount(value as Cell);
    const negated = !!pins.negative && numberIn(form)?.side === pins.negative;
    return negated ? mirrored(spreadFor(form, -amount)) : spreadFor(form, amount);
  });
  const spread = joinSpreads(spreads);
  const histogram = barsOf(spread, scale.finest).map(
    ({ from, to, count }): Bin => ({ from: scale.value(from), to: scale.value(to), count }),
  );
  return { min: scale.value(spread.min), max: scale.value(spread.max), histogram };
}
