import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { fromCsv } from "../index.js";
import { HEAD_BYTES } from "../source/text-cursor.js";
import { chunked } from "../testing/load.js";
import { BROKEN, scan } from "./scanner.js";
import { cellsAt } from "./spans.js";

const COMMA = { delimiter: ",", quote: '"', escape: '"' };
const recordsOf = (found, syntax) =>
  Array.from({ length: found.count }, (_, i) => (found.marks[i] & BROKEN ? "broken" : cellsAt(found, i, syntax)));
const scanAll = (text, syntax = COMMA) => recordsOf(scan(Buffer.from(text), syntax, { final: true }), syntax);

const syntaxes = fc.constantFrom(
  COMMA,
  { delimiter: ";", quote: "'", escape: "'" },
  { delimiter: "\t", quote: '"', escape: "\\" },
  { delimiter: "§", quote: '"', escape: '"' },
);
const cells = fc.string({ unit: fc.constantFrom(..."ab1,;\t\"'\\\n\ré§¦日", "🙂", "\r\n", "a b"), maxLength: 6 });
const lineEnds = fc.constantFrom("\n", "\r\n", "\r");
const cuts = fc.array(fc.nat(), { maxLength: 12 });

function write(cell, force, { delimiter, quote, escape }) {
  if (!force && cell !== "" && ![delimiter, quote, "\n", "\r"].some((char) => cell.includes(char))) return cell;
  const inner = escape === quote ? cell : cell.replaceAll(escape, escape + escape);
  return quote + inner.replaceAll(quote, escape + quote) + quote;
}
const fileOf = (records, syntax) =>
  records
    .map(([row, end]) => row.map(([cell, force]) => write(cell, force, syntax)).join(syntax.delimiter) + end)
    .join("");
const records = (width) =>
  fc.array(fc.tuple(fc.array(fc.tuple(cells, fc.boolean()), width), lineEnds), { maxLength: 8 });
const oracle = (text, syntax) =>
  parse(text, { ...syntax, relax_column_count: true, record_delimiter: ["\r\n", "\n", "\r"] });

test("the scanner agrees with csv-parse, wherever the bytes are cut", () => {
  const agrees = fc.property(
    syntaxes,
    records({ minLength: 1, maxLength: 4 }),
    cuts,
    fc.boolean(),
    (syntax, rows, at, unended) => {
      const whole = fileOf(rows, syntax);
      const text = unended ? whole.replace(/\r?\n$|\r$/, "") : whole;
      const bytes = Buffer.from(text);
      const found = [];
      let start = 0;
      for (const end of [
        ...at.map((cut) => cut % (bytes.length + 1)).sort((a, b) => a - b),
        Number.POSITIVE_INFINITY,
      ]) {
        const part = scan(bytes.subarray(start, end), syntax, { final: end > bytes.length });
        found.push(...recordsOf(part, syntax));
        start += part.next;
      }
      expect(found).toEqual(oracle(text, syntax));
    },
  );
  fc.assert(agrees, { seed: 4180, numRuns: 3000 });
});

test("a Source gives csv-parse's cells from any chunks, with the records across the end of the head", async () => {
  const agrees = fc.asyncProperty(
    records({ minLength: 3, maxLength: 3 }),
    cuts,
    fc.nat(120),
    async (rows, at, before) => {
      const top = `a,b,c\n${`1,2,${"x".repeat(995)}\n`.repeat(262)}`;
      const padding = `1,2,${"y".repeat(HEAD_BYTES + 1 - top.length - before)}\n`;
      const text =
        top +
        padding +
        fileOf(
          rows.map(([row, end]) => [[["1", false], ...row.slice(1)], end]),
          COMMA,
        ) +
        top.slice(6, 9006);
      const found = [];
      const input = chunked(
        text,
        at.map((cut) => HEAD_BYTES - 150 + (cut % 400)),
      );
      for await (const batch of fromCsv(input).open({ signal: new AbortController().signal })) {
        for (let i = 0; i < batch.length; i++) found.push(Object.values(batch.object(i)));
      }
      expect(found.slice(262)).toEqual(oracle(text.slice(top.length), COMMA));
    },
  );
  await fc.assert(agrees, { seed: 4180, numRuns: 150 });
});

test.each([
  { why: "a quote inside an unquoted cell is a character", text: '2" bolt,a"b\n', want: [['2" bolt', 'a"b']] },
  { why: "spaces around a quoted cell go", text: 'a,  "b, c" ,d\n', want: [["a", "b, c", "d"]] },
  { why: "a quote that never closes costs its line", text: 'a,"b\nc,d\n', want: ["broken", ["c", "d"]] },
  { why: "so does one that closes in mid-cell", text: 'a,"b\nc,"d"\ne,f', want: ["broken", ["c", "d"], ["e", "f"]] },
  { why: "a good cell before it stays with it", text: '"a\nb","c\nd,e\n', want: ["broken", ["d", "e"]] },
  {
    why: "a lone backslash stays",
    text: '"C:\\d \\"x\\""\n',
    syntax: { ...COMMA, escape: "\\" },
    want: [['C:\\d "x"']],
  },
  { why: "half a delimiter is text", text: "a|b||c\n", syntax: { ...COMMA, delimiter: "||" }, want: [["a|b", "c"]] },
  {
    why: "lined-up columns",
    text: ' a   "b c"  d \n',
    syntax: { ...COMMA, delimiter: " ", aligned: true },
    want: [["a", "b c", "d"]],
  },
  {
    why: "an apostrophe inside single quotes",
    text: "'it won't, no',a\n",
    syntax: { delimiter: ",", quote: "'", escape: "'" },
    want: [["it won't, no", "a"]],
  },
  { why: "no quoting", text: '"a,b"\n', syntax: { delimiter: ",", quote: "", escape: "" }, want: [['"a', 'b"']] },
])("$why", ({ text, syntax, want }) => {
  expect(scanAll(text, syntax)).toEqual(want);
});

test("lines are counted as an editor counts them", () => {
  const found = scan(Buffer.from('a\r\n"b\r\nc\rd"\n\ne\r"f\ng'), COMMA, { final: true });
  expect([...found.lines]).toEqual([0, 1, 4, 5, 6, 7]);
});
