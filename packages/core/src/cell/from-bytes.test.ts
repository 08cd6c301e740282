import fc from "fast-check";
import { expect, test } from "vitest";
import { numberDecoder } from "./decode-number.js";
import { decimalFromBytes } from "./from-bytes.js";
import { noVotes } from "./votes.js";

test("a number that is read from bytes has the decoder's value and votes", () => {
  let taken = 0;
  const cells = fc.string({ unit: fc.constantFrom(..."0112345678899.,-"), maxLength: 17 });
  const agrees = fc.property(cells, fc.constantFrom(".", ","), (cell, decimal) => {
    const [quick, plain] = [noVotes(), noVotes()];
    const value = decimalFromBytes(Buffer.from(cell), 0, cell.length, decimal.charCodeAt(0), true, quick);
    if (Number.isNaN(value)) return;
    taken++;
    expect([value, quick]).toEqual([numberDecoder("number", { decimal, votes: plain })(cell), plain]);
  });
  fc.assert(agrees, { seed: 12, numRuns: 2000 });
  expect(taken).toBeGreaterThan(500);
});
