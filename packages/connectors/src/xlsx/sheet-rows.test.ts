import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { columnLetters } from "../grid/address.js";
import { XmlScanner } from "../xml/scanner.js";
import { sheetRows } from "./sheet-rows.js";

/** The rows of a sheet's XML, and how many tokens the scanner gave for them. */
async function rowsOf(xml) {
  const scanner = new XmlScanner(Buffer.from(xml), []);
  const next = vi.spyOn(scanner, "next");
  const parts = { stretches: () => [scanner] };
  const workbook = { parts, strings: ["a", "", "é"], numberReaders: [undefined, (value) => `styled ${value}`] };
  const rows = [];
  for await (const some of sheetRows(workbook, { part: "" })) rows.push(...some);
  return { rows, tokens: next.mock.calls.length };
}

test("the fast path for plain cells gives what the scanner gives", async () => {
  const text = fc.string({ unit: fc.constantFrom("a", " ", "é", "&amp;", "\r", "\n", "_x000D_", ">", "1") });
  const content = fc.oneof(
    fc.constantFrom("/>", "></c>", "><v></v></c>", "><f>1</f></c>", "><f>1</f><v>2</v></c>", ' t="b"><v>1</v></c>'),
    fc.double({ noNaN: true }).map((value) => `><v>${value}</v></c>`),
    fc.nat(2).map((index) => ` t="s"><v>${index}</v></c>`),
    text.map((it) => ` t="str"><v>${it}</v></c>`),
    text.map((it) => ` t="inlineStr"><is><t>${it}</t></is></c>`),
    text.map((it) => ` t="inlineStr"><is><t xml:space="preserve">${it}</t></is></c>`),
  );
  const cells = fc.array(fc.tuple(fc.constantFrom("", ' s="0"', ' s="1"'), content));
  let saved = 0;
  const same = fc.asyncProperty(fc.array(cells), async (rows) => {
    const rowXml = (row, line) =>
      row.map((cell, i) => `<c r="${columnLetters(3 * i)}${line}"${cell.join("")}`).join("");
    const xml = `<w><d>${rows.map((row, i) => (row.length ? `<row>${rowXml(row, i + 1)}</row>` : "<row/>")).join("")}</d></w>`;
    // A second space is the same XML, and no plain cell.
    const [quick, plain] = [await rowsOf(xml), await rowsOf(xml.replaceAll("<c r", "<c  r"))];
    expect(quick.rows).toEqual(plain.rows);
    saved += plain.tokens - quick.tokens;
  });
  await fc.assert(same, { seed: 18, numRuns: 200 });
  expect(saved).toBeGreaterThan(5000);
});
