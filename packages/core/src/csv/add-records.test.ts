import fc from "fast-check";
import { expect, test } from "vitest";
import { utf8Bytes } from "../bytes/bytes.js";
import { Above } from "../fate/above.js";
import { scan } from "../scan/scanner.js";
import { addRecords } from "./add-records.js";

const syntax = { delimiter: ";", quote: '"', escape: '"' };
const body = { columns: ["text", "number"].map((kind) => ({ kind, filled: true })), spare: 0 };

const outline = ({ open }) => [
  open.count,
  [...open.gaps].sort(),
  [0, 1]
    .map((mark) => open.figuresIn(1, mark))
    .map((it) => [String(it.sum), it.count, it.unread, it.least + 0, it.most + 0]),
];

test("records add up alike from their bytes and from their text", () => {
  const figure = fc.oneof(
    fc.string({ unit: fc.constantFrom(..."0019.,-"), maxLength: 11 }),
    fc.constantFrom("999999999", "-99999.9999", "1 234,50", "NA", " ", "0.1234567", "12345678901234567890"),
  );
  const records = fc.array(fc.tuple(fc.constantFrom("a", "a", "é", "", "\u00a0"), figure), { maxLength: 6 });
  const agrees = fc.property(records, fc.constantFrom(1, 1, 1, 1000), (some, times) => {
    const all = Array(times).fill(some).flat();
    const found = scan(utf8Bytes(all.map((cells) => `${cells.join(";")}\n`).join("")), syntax, { final: true });
    const [fast, plain] = [new Above(body), new Above(body)];
    addRecords(fast, found, 0, all.length, syntax);
    for (const cells of all) plain.add(cells);
    expect(outline(fast)).toEqual(outline(plain));
  });
  fc.assert(agrees, { seed: 3, numRuns: 600, includeErrorInReport: true });
});
