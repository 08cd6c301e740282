import fc from "fast-check";
import { expect, test } from "vitest";
import { parseJson } from "../cell/parse-json.js";
import { FlatShape } from "./flat-shape.js";

const tokens = fc.oneof(
  fc.constantFrom(
    ...'0 -0 7 07 -1.50 1. .5 1e3 9007199254740993 0.1234567890123456789 12.50 0.0 -0.0 0.0000001 99999999999999.99 1.000000000000000001 0.30000000000000004 NaN Na true false null nul [] {} "\\x" "\\u12" "\t" "a'.split(
      " ",
    ),
  ),
  fc.string({ unit: fc.constantFrom(...'a"\\\n\0\x7fé日,}', "🙂", "\ud83d") }).map((text) => JSON.stringify(text)),
);

test("a line that it reads is one that parseJson reads, to the same object", () => {
  let read = 0;
  const keys = fc.uniqueArray(fc.constantFrom("a", "é", 'q"', ".*", "__proto__", ""), { maxLength: 3 });
  const agrees = fc.property(
    keys,
    fc.array(tokens, { minLength: 3 }),
    fc.constantFrom("", " ", "  "),
    fc.boolean(),
    (names, values, space, exact) => {
      const line = `{${names.map((name, i) => `${JSON.stringify(name)}:${space}${values[i]}`).join(`,${space}`)}}`;
      const bytes = Buffer.from(`\n${line}\n`);
      const object = FlatShape.of(Object.fromEntries(names.map((name) => [name, 1]))).read(
        bytes.toString("latin1"),
        1,
        bytes.length - 1,
        exact,
      );
      if (!object) return;
      read++;
      expect(Object.entries(object)).toStrictEqual(Object.entries(parseJson(line, exact)));
    },
  );
  fc.assert(agrees, { seed: 8259, numRuns: 3000 });
  expect(read).toBeGreaterThan(1000);
});
