import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { parseJson } from "../cell/parse-json.js";
import { DEFAULT_LIMITS } from "../source/limits.js";
import { load } from "../testing/load.js";
import { entryParser } from "./entry-lines.js";
import { restore, untouched } from "./restore.js";

const cells = fc.constantFrom("1", "x", "", '"a,b"', '"two\nlines"', '"', 'é"', '"q""r"');
const files = fc.array(fc.array(cells, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 8 });
const edits = fc.constantFrom(
  (entry) => entry,
  (entry) => entry,
  (entry) => ({ ...entry, _raw: `${entry._raw}\n7,7` }),
  (entry) => ({ ...entry, _record: { ...entry._record, b: "7" } }),
  (entry) => ({ ...entry, _record: { ...entry._record, c: "7" } }),
);
const Row = z.object({ id: z.int(), a: z.literal("never"), b: z.string().nullable() });

async function entriesOf(lines) {
  const text = `id,a,b\n${lines.map((line) => `1,${line.join()}`).join("\n")}\n`;
  return JSON.parse(JSON.stringify((await load(text, Row, { delimiter: ",", headerLine: 1 })).entries));
}

test("the entries that the fast path calls untouched are restored as the plain path restores them", async () => {
  let fast = 0;
  const agree = fc.asyncProperty(files, fc.infiniteStream(edits), async (lines, edit) => {
    const entries = (await entriesOf(lines)).map((entry) => edit.next().value(entry));
    if (entries.length === 0) return;
    const layout = { ...entries[0]._layout, source: "in.csv", body: { columns: [], spare: 0 } };
    for (const [i, found] of untouched(entries, layout).entries()) {
      if (found && ++fast) expect([found]).toEqual(restore(entries[i], layout, { limits: DEFAULT_LIMITS }));
    }
  });
  await fc.assert(agree, { seed: 18, numRuns: 200 });
  expect(fast).toBeGreaterThan(30);
});

test("entries that share a layout are parsed as any JSON is, also where a line is damaged", async () => {
  const lines = (
    await entriesOf([
      ["1", "x"],
      ["2", "y"],
    ])
  ).map(({ _layout, ...rest }) => JSON.stringify({ ...rest, _layout }));
  const attempt = (parse, text) => {
    try {
      return parse(text);
    } catch {
      return "refused";
    }
  };
  const parse = entryParser();
  expect(parse(lines[0])._layout).toBe(parse(lines[1])._layout);
  const agree = fc.property(fc.nat(lines[1].length), fc.nat(40), fc.constantFrom("", "{", '"', "}"), (at, cut, put) => {
    const text = lines[1].slice(0, at) + put + lines[1].slice(at + cut);
    parse(lines[0]);
    expect(attempt(parse, text)).toEqual(attempt(parseJson, text));
  });
  fc.assert(agree, { seed: 18, numRuns: 500 });
});
