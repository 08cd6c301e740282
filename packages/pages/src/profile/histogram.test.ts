import { expect, test } from "vitest";
import { histogram } from "./histogram.js";

test.each([
  { counts: [1, 0], axis: ["0", "1"], heights: [82, 0] },
  { counts: [20, 10, 5], axis: ["0", "5", "10", "15", "20"], heights: [82, 41, 20.5] },
  { counts: [15, 21], axis: ["0", "10", "20", "30"], heights: [41, 57.4] },
  { counts: [1e6, 1], axis: ["0", "500K", "1M"], heights: [82, 1.5] },
])("bins of $counts stand in proportion against an axis of $axis", ({ counts, axis, heights }) => {
  const { markup } = histogram(counts.map((count, i) => ({ from: i, to: i + 1, count })));
  const all = (pattern) => [...markup.matchAll(pattern)].map(([, found]) => found);
  expect(all(/>([^<]*)<\/text>/g)).toEqual(axis);
  expect(all(/height="(.*?)"/g).map(Number)).toEqual(heights);
});
