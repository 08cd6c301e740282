import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { decimal, defineTable } from "../index.js";
import { load } from "../testing/load.js";

const jsonl = { name: "in.jsonl" };
const json = { name: "in.json" };
const Id = z.object({ id: z.number() });

test("a broken line, a line that is no object and an integer that would be rounded each cost one record", async () => {
  const { values, rejected, report } = await load(
    '{"id":1}\n{"id":2\n[3]\r\n\n{"id":9007199254740993}\r{"id":6}',
    Id,
    jsonl,
  );
  expect({ values, rejected, skipped: report.skipped }).toEqual({
    values: [[1], [6]],
    rejected: ["2:invalid_json", "3:not_an_object", "5:unsafe_number"],
    skipped: 1,
  });
});

test("a long integer keeps its digits as text or as a bigint, and a string of digits is left alone", async () => {
  const Row = z.object({ a: z.string(), b: z.array(z.bigint()), c: z.string() });
  const { rows } = await load('{"a":9007199254740993,"b":[-9007199254740995],"c":"9007199254740997 "}', Row, jsonl);
  expect(rows).toEqual([{ a: "9007199254740993", b: [-9007199254740995n], c: "9007199254740997 " }]);
});

test("an array is read as JSON.parse reads it, however it is laid out, with the line of each record", async () => {
  const padding = { text: "x".repeat(262_000) };
  const agrees = fc.asyncProperty(
    fc.array(fc.dictionary(fc.string(), fc.oneof(fc.string(), fc.array(fc.nat())))),
    fc.nat(2),
    async (records, indent) => {
      const text = JSON.stringify([padding, ...records, 7], null, indent);
      const { rows, rejected } = await load(text, undefined, json);
      expect(rows.slice(1)).toEqual(JSON.parse(JSON.stringify(records)));
      expect(rejected).toEqual([`${Math.max(1, text.split("\n").length - 1)}:not_an_object`]);
    },
  );
  await fc.assert(agrees, { seed: 8259, numRuns: 100 });
});

test("the content settles the format where the name does not", async () => {
  for (const name of ["in.json", "stdin"]) {
    expect((await load('{"id":1}\n{"id":\n{"id":3}\n', Id, { name })).values).toEqual([[1], [3]]);
    expect((await load('{\n "id": 1\n}\n{\n "id": 2\n}', Id, { name })).values).toEqual([[1], [2]]);
  }
});

test("an array that is cut short fails the run, and an empty one is a good run", async () => {
  await expect(load('[{"id":1},\n{"id":2}', Id, json)).rejects.toMatchObject({ code: "cut_short" });
  expect((await load("[ ]", Id, json)).report.read).toBe(0);
});

test.each([
  { layout: "one on each line", write: (all) => `[\n${all.map((it) => JSON.stringify(it)).join(",\n")}\n]` },
  { layout: "indented", write: (all) => JSON.stringify(all, null, 2) },
  { layout: "with tabs and CRLF", write: (all) => JSON.stringify(all, null, "\t").replaceAll("\n", "\r\n") },
  {
    layout: "with lists on one line",
    write: (all) => JSON.stringify(all, null, 1).replace(/\[\s+("b")\s+\]/g, "[$1]"),
  },
])("any lost quote in an array costs its own record: $layout", async ({ write }) => {
  const text = write([1, 2, 3].map((id) => ({ id, tags: ["b"], parts: [{ id: 9 }, { id: 8 }], name: "a" })));
  const quotes = [...text.matchAll(/"/g)].map(({ index }) => index);
  for (const [i, at] of quotes.entries()) {
    const { values, rejected } = await load(text.slice(0, at) + text.slice(at + 1), Id, json);
    const spared = [1, 2, 3].toSpliced(Math.floor((3 * i) / quotes.length), 1);
    expect([values.flat(), rejected], `quote ${i}`).toEqual([spared, [expect.stringContaining("invalid_json")]]);
  }
});

test("nesting past the limit costs that record", async () => {
  const deep = `{"id":1,"a":${"[".repeat(100_000)}${"]".repeat(100_000)}}`;
  expect((await load(`${deep}\n{"id":2,"a":"${"[".repeat(999)}"}\n`, Id, jsonl)).rejected).toEqual(["1:too_deep"]);
});

test("an unknown key at any depth is reported once, kept, or refused", async () => {
  const Row = z.object({ to: z.array(z.object({ zip: z.string() })) });
  const line = '{"to":[{"zip":"1","floor":2}],"__proto__":{"x":1}}';
  const run = (extraColumns) => load(`${line}\n${line}\n`, defineTable(Row, { extraColumns }), jsonl);
  expect((await run("warn")).report.warnings.map(({ column, count }) => [column, count])).toEqual([
    ["__proto__", 1],
    ["to[].floor", 1],
  ]);
  expect(JSON.stringify((await run("keep")).rows[0])).toBe(line);
  expect((await run("error")).rejected).toEqual(["1:unknown_column", "2:unknown_column"]);
});

test("a key called like a method of Object is missing when it is missing", async () => {
  const { rows } = await load(
    '{"id":1}\n',
    Id.extend({ constructor: z.string().optional(), toString: z.string().nullable() }),
    jsonl,
  );
  expect(rows).toEqual([{ id: 1, toString: null }]);
});

test("a decimal keeps its digits and places in every kind of file, also once the fast path has taken over", async () => {
  const amounts = Array(4000).fill(["12.50", "99999999999999.99", "-0.000000000000000001", "7", "NaN"]).flat();
  const items = amounts.map((amount) => `{"amount":${amount}}`);
  for (const text of [items.join("\n"), `[${items}]`, `{"data":[${items}]}`]) {
    const { values } = await load(text, z.object({ amount: decimal().nullable() }), json);
    expect(values.flat()).toEqual(amounts.map((amount) => (amount === "NaN" ? null : amount)));
  }
});
