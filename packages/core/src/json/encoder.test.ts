import fc from "fast-check";
import { expect, test } from "vitest";
import { ByteBuilder } from "../sink/byte-builder.js";
import { jsonlEncoder } from "./encoder.js";

function encode(rows) {
  const [encoder, out] = [jsonlEncoder(), new ByteBuilder()];
  for (const row of rows) encoder.row(row, out);
  return out.take().toString();
}

const numbers = fc.oneof(
  fc.double({ noNaN: true, noDefaultInfinity: true }),
  fc
    .tuple(fc.maxSafeInteger(), fc.nat(15), fc.nat(9))
    .map(([digits, length, places]) => (digits % 10 ** length) / 10 ** places),
);
const strings = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.string({ unit: fc.constantFrom(...'a"\\\n\x7fé日\ud83d'), size: "large" }),
);
const keys = fc.oneof(fc.constantFrom("a", "b", "7", "constructor", "toJSON"), strings);
const values = fc.oneof(
  numbers,
  strings,
  fc.constantFrom(null, true, false, undefined, new Date(0), [undefined]),
  fc.jsonValue(),
);

test("rows are written exactly as JSON.stringify writes them", () => {
  const agrees = fc.property(fc.array(fc.dictionary(keys, values)), (distinct) => {
    // A row with the keys of the one before it takes a shorter way.
    const rows = distinct.flatMap((row) => [row, row]);
    expect(encode(rows)).toBe(rows.map((row) => `${JSON.stringify(row)}\n`).join(""));
  });
  fc.assert(agrees, { seed: 8259, numRuns: 1000 });
});

test("so are numbers, which are written without a string", () => {
  fc.assert(
    fc.property(numbers, (n) => encode([{ n }]) === `${JSON.stringify({ n })}\n`),
    { seed: 754, numRuns: 20_000 },
  );
});

test("a bigint keeps its digits, and NaN is refused rather than written as null", () => {
  expect(encode([{ id: 2n ** 60n, in: [1n] }])).toBe('{"id":"1152921504606846976","in":["1"]}\n');
  expect(() => encode([{ net: Number.NaN }])).toThrow('"net" is NaN');
});

test("a lone surrogate is written as an escape, and reads back as it was", () => {
  const row = { "\udc00": "a\ud83d", long: `${"x".repeat(300)}\ud83d` };
  expect(encode([row])).not.toContain("\ufffd");
  expect(JSON.parse(encode([row]))).toEqual(row);
});
