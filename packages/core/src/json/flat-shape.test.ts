import fc from "fast-check";
import { expect, test } from "vitest";
import { parseJson } from "../cell/parse-json.js";
import { FlatShape, scanFlat } from "./flat-shape.js";

const tokens = fc.oneof(
  fc.constantFrom(
    ...'0 -0 7 07 -1.50 1. .5 1e3 - 9007199254740993 0.1234567890123456789 12.50 0.0 -0.0 0.0000001 99999999999999.99 1.000000000000000001 0.30000000000000004 NaN Na true false falsy null nul [] {} 1,2 "\\x" "\\u12" "\\u00e9\\/" "\t" "a "a"b'.split(
      " ",
    ),
  ),
  fc
    .string({ unit: fc.constantFrom(...'a"\\\n\0\x7fé日,}', "🙂", "\ud83d", "fifteen letters") })
    .map((text) => JSON.stringify(text)),
);

function batchOf(lines, exact) {
  let start = 0;
  const extents = lines.map((line) => {
    const stop = start + Buffer.byteLength(line);
    const extent = { start, stop };
    start = stop + 1;
    return extent;
  });
  return { layout: {}, bytes: Buffer.from(lines.join("\n")), extents, exact };
}

test("a line that it reads is one that parseJson reads, to the same object", () => {
  let read = 0;
  const names = ["a", "é", 'q"', "eight_", "a key of more than sixteen", "__proto__", ""];
  const agrees = fc.property(
    fc.uniqueArray(fc.constantFrom(...names), { minLength: 1, maxLength: 3 }),
    fc.array(tokens, { minLength: 3 }),
    fc.constantFrom("", "", " ", "\n\t"),
    fc.constantFrom(...Array(8).fill("}"), "} ", "}}", "}1", ""),
    fc.boolean(),
    (keys, values, space, end, exact) => {
      const members = keys.map((key, i) => `${space}${JSON.stringify(key)}${space}:${space}${values[i]}${space}`);
      const line = `{${members}${end}`;
      // The lines around it would mend it, or have one key that differs in its last letter.
      const other = line.replace(/.(?="\s*:)/, "#");
      const flat = new FlatShape(keys).scan(batchOf([other, line, "}"], exact));
      expect([flat.widths[0], flat.widths[2]]).toEqual([0, 0]);
      if (flat.widths[1] === 0) return;
      read++;
      expect(Object.entries(flat.object(1))).toStrictEqual(Object.entries(parseJson(line, exact)));
    },
  );
  fc.assert(agrees, { seed: 8259, numRuns: 4000 });
  expect(read).toBeGreaterThan(1000);
});

test("the shape is that of most records, though the first has another, and a file with none is left", () => {
  const steady = ['{"a":1}', ...Array(99).fill('{"a":1,"b":2}')];
  expect(scanFlat(batchOf(steady), 10)).toMatchObject({ keys: ["a", "b"], count: 99 });
  expect(scanFlat(batchOf(steady), 1).count).toBe(1);
  expect(scanFlat(batchOf(Array(100).fill('{"a":[1]}')), 10)).toBeUndefined();
});
