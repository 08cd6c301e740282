import { ByteBuilder } from "@intake/core/writing";
import fc from "fast-check";
import { compressors } from "hyparquet-compressors";
import { expect, test } from "vitest";
import { snappy } from "./snappy.js";

function packed(input) {
  const out = new ByteBuilder(8);
  snappy(input, out);
  return out.take();
}

test("Google's decompressor gives back what was packed", () => {
  const stretch = fc.tuple(fc.uint8Array({ maxLength: 300, size: "max" }), fc.constantFrom(1, 1, 2, 3, 70, 900));
  const comesBack = fc.property(fc.array(stretch), fc.boolean(), (stretches, twice) => {
    const once = stretches.flatMap(([bytes, times]) => Array(times).fill(bytes));
    const input = Buffer.concat(twice ? [...once, ...once] : once);
    expect(input.equals(compressors.SNAPPY(packed(input), input.length))).toBe(true);
  });
  fc.assert(comesBack, { seed: 2011, numRuns: 300 });
});

test("repeats shrink", () => {
  expect(packed(Buffer.from("pending,".repeat(1000))).length).toBeLessThan(500);
});
