/**
 * The range and exact histogram of some amounts. Bins are 10^level wide, and the level depends on the range alone, so
 * the order in which amounts arrive, or Spreads merge, never shows.
 */
export interface Spread {
  min: number;
  max: number;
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
  if (level > COARSEST) return { min, max, level, low: 0, bins: [] };
  const low = indexOf(min, level);
  const bins = new Array<number>(indexOf(max, level) - low + 1).fill(0);
  for (const spread of spreads) {
    for (let i = 0; i < spread.bins.length; i++) {
      bins[indexOf(edgeOf(spread.low + i, spread.level), level) - low] += spread.bins[i];
    }
  }
  return { min, max, level, low, bins };
}

export function spreadOf(amount: number, times: number): Spread {
  const level = levelFor(amount, amount, FINEST);
  const drawn = level <= COARSEST;
  return { min: amount, max: amount, level, low: drawn ? indexOf(amount, level) : 0, bins: drawn ? [times] : [] };
}

export function addToSpread(spread: Spread, amount: number, times: number): void {
  const { bins, level } = spread;
  const bin = level > COARSEST ? -1 : indexOf(amount, level) - spread.low;
  if (bin >= 0 && bin < bins.length) bins[bin] += times;
  else if (level <= COARSEST) Object.assign(spread, joinSpreads([spread, spreadOf(amount, times)]));
  if (amount < spread.min) spread.min = amount;
  if (amount > spread.max) spread.max = amount;
}
