import { beforeEach, expect, test, vi } from "vitest";
import { retry } from "./waiting.js";

const waits = [];
beforeEach(() => {
  waits.length = 0;
  vi.stubGlobal("setTimeout", (then, ms) => {
    waits.push(ms);
    then();
  });
  return () => vi.unstubAllGlobals();
});

const failing = () => vi.fn(() => Promise.reject(new Error("down")));

test("retry doubles its wait up to the cap, less at most half", async () => {
  await expect(retry(failing(), { retries: 4, delayMs: 100, maxDelayMs: 500 })).rejects.toThrow("down");
  const shares = [100, 200, 400, 500].map((full, i) => waits[i] / full);
  expect(waits).toHaveLength(4);
  expect(shares.filter((share) => share < 0.5 || share > 1)).toEqual([]);
});

test("decide can name the wait, or give up", async () => {
  const work = failing();
  await expect(retry(work, { retries: 9, delayMs: 1, decide: (_, n) => n === 1 && 7000 })).rejects.toThrow("down");
  expect(waits).toEqual([7000]);
  expect(work).toHaveBeenCalledTimes(2);
});
