/**
 * The range and exact histogram of some amounts. Bins are 10^level wide, and the level depends on the range alone, so
 * the order in which amounts arrive, or Spreads merge, never shows.
 */
export interface Spread {
  min: number;
  max: number;
  /** Its last digits depend on the order of the amounts, so it is only ever compared with a margin. */
  sum: number;
  level: number;
  /** The index of the first bin, which starts at `edgeOf(low, level)`. */
  low: number;
  /** Empty once the range is too wide to draw. */
  bins: number[];
}

const MOST_BINS = 100;
const FINEST = -12;
/** Up to 10^22 a power of ten is exact, so that every edge of a coarse bin is also one of a fine bin. */
const COARSEST = 22;
const LARGEST_INDEX = 1e13;
const POWERS = Float64Array.from({ length: COARSEST + 1 }, (_, power) => Number(`1e${power}`));

export const edgeOf = (index: number, level: number): number =>
  level < 0 ? index / POWERS[-level] : index * POWERS[level];

function indexOf(amount: number, level: number): number {
  const guess = Math.floor(level < 0 ? amount * POWERS[-level] : amount / POWERS[level]);
  // 0.29 * 100 is 28.999…, so the edges have the last word.
  if (edgeOf(guess, level) > amount) return guess - 1;
  return edgeOf(guess + 1, level) <= amount ? guess + 1 : guess;
}

function levelFor(min: number, max: number, from: number): number {
  for (let level = from; level <= COARSEST; level++) {
    const [low, high] = [indexOf(min, level), indexOf(max, level)];
    if (high - low < MOST_BINS && Math.max(-low, high) < LARGEST_INDEX) return level;
  }
  return COARSEST + 1;
}

/** One Spread of all that the others hold. */
export function joinSpreads(spreads: readonly Spread[]): Spread {
  const min = spreads.reduce((least, spread) => Math.min(least, spread.min), Number.POSITIVE_INFINITY);
  const max = spreads.reduce((most, spread) => Math.max(most, spread.max), Number.NEGATIVE_INFINITY);
  const level = levelFor(min, max, Math.max(FINEST, ...spreads.map((spread) => spread.level)));
  const sum = spreads.reduce((all, spread) => all + spread.sum, 0);
  if (level > COARSEST) return { min, max, sum, level, low: 0, bins: [] };
  const low = indexOf(min, level);
  const bins = new Array<number>(indexOf(max, level) - low + 1).fill(0);
  for (const spread of spreads) {
    for (let i = 0; i < spread.bins.length; i++) {
      bins[indexOf(edgeOf(spread.low + i, spread.level), level) - low] += spread.bins[i];
    }
  }
  return { min, max, sum, level, low, bins };
}

export function spreadOf(amount: number, times: number): Spread {
  const level = levelFor(amount, amount, FINEST);
  const drawn = level <= COARSEST;
  return {
    min: amount,
    max: amount,
    sum: amount * times,
    level,
    low: drawn ? indexOf(amount, level) : 0,
    bins: drawn ? [times] : [],
  };
}

export function addToSpread(spread: Spread, amount: number, times: number): void {
  const { bins, level } = spread;
  const bin = level > COARSEST ? -1 : indexOf(amount, level) - spread.low;
  if (bin >= 0 && bin < bins.length) bins[bin] += times;
  else if (level <= COARSEST) Object.assign(spread, joinSpreads([spread, { ...spreadOf(amount, times), sum: 0 }]));
  spread.sum += amount * times;
  if (amount < spread.min) spread.min = amount;
  if (amount > spread.max) spread.max = amount;
}

/** The Spread of the same amounts with the other sign. One that lay on a bin's edge may move to the bin below. */
export function mirrored({ min, max, sum, level, low, bins }: Spread): Spread {
  const turned = { min: -max, max: -min, sum: -sum, level, low: 0, bins: [] as number[] };
  if (bins.length === 0) return turned;
  turned.low = indexOf(-max, level);
  turned.bins = new Array<number>(indexOf(-min, level) - turned.low + 1).fill(0);
  for (const [i, count] of bins.entries())
    turned.bins[Math.max(0, Math.min(turned.bins.length - 1, -(low + i) - 1 - turned.low))] += count;
  return turned;
}
