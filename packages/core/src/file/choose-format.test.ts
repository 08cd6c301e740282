import { expect, test } from "vitest";
import { load } from "../testing/load.js";

test.each([
  { why: "an array", text: '[{"a":1},{"a":2}]' },
  { why: "a wrapper over several lines", text: '{\n  "data": [{ "a": 1 }, { "a": 2 }]\n}\n' },
  { why: "lines", text: '{"a": 1}\r\n{"a": 2}\r\n' },
])("JSON under the name of a CSV file is read as JSON: $why", async ({ text }) => {
  expect((await load(text)).rows).toEqual([{ a: 1 }, { a: 2 }]);
});

test("a delimited file whose first cell holds JSON stays delimited", async () => {
  const { values } = await load('{"a":1}\t{"b":2}\n{"a":3}\t{"b":4}\n', undefined, { header: false, delimiter: "\t" });
  expect(values).toEqual([
    ['{"a":1}', '{"b":2}'],
    ['{"a":3}', '{"b":4}'],
  ]);
});
