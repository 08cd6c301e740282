import fc from "fast-check";
import { expect, test } from "vitest";
import { addToSpread, edgeOf, joinSpreads, spreadOf } from "./spread.js";

function spreadOfAll([first, ...rest]) {
  const spread = spreadOf(first, 1);
  for (const amount of rest) addToSpread(spread, amount, 1);
  return spread;
}

const amount = fc.oneof(
  fc.integer({ min: -500, max: 500 }).map((cents) => cents / 100),
  fc
    .tuple(fc.integer({ min: 1, max: 999 }), fc.integer({ min: -15, max: 26 }))
    .map(([digits, power]) => Number(`${digits}e${power}`)),
);

test("each bin counts exactly its amounts, however they were shared out", () => {
  const amounts = fc.array(amount, { minLength: 1 });
  const property = fc.property(amounts, amounts, (ours, theirs) => {
    const all = [...ours, ...theirs];
    const whole = spreadOfAll(all);
    const joined = joinSpreads([spreadOfAll(theirs), spreadOfAll(ours)]);
    expect(JSON.stringify({ ...joined, sum: 0 })).toBe(JSON.stringify({ ...whole, sum: 0 }));
    const inBin = (i) =>
      all.filter((it) => it >= edgeOf(whole.low + i, whole.level) && it < edgeOf(whole.low + i + 1, whole.level));
    expect(whole.bins).toEqual(whole.bins.map((_, i) => inBin(i).length));
  });
  fc.assert(property, { seed: 4180, numRuns: 500 });
});
