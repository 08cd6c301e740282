import fc from "fast-check";
import { expect, test } from "vitest";
import { profileCsv, times } from "../testing/samples.js";
import { readCell } from "./form.js";
import { KnownCells } from "./known-cells.js";
import { isPlainEmail } from "./plain-email.js";

test("an address that the fast lane takes is one for its twin", () => {
  let taken = 0;
  const text = fc.string({
    unit: fc.constantFrom("ab", "Z", "7", ".", "@", "_", "-", "@x.co", "`", "{"),
    maxLength: 6,
  });
  const property = fc.property(text, (cell) => {
    if (!isPlainEmail(Buffer.from(cell), 0, cell.length)) return;
    taken++;
    expect(readCell(cell).type).toBe("email");
  });
  fc.assert(property, { seed: 4180, numRuns: 20_000 });
  expect(taken).toBeGreaterThan(100);
});

test("known cells are told apart by every byte", () => {
  const cells = times(30, (length) =>
    times(length + 1, (at) => "a".repeat(length + 1).replace(/a/g, (a, i) => (i === at ? "b" : a))),
  ).flat();
  const known = new KnownCells(4);
  const place = (cell) => [new DataView(new TextEncoder().encode(`${cell},,,`).buffer), 0, cell.length, cell.length];
  for (const cell of cells) known.add(...place(cell), cell);
  const found = cells.filter((cell) => known.find(...place(cell)) !== undefined);
  expect(found.map((cell) => known.find(...place(cell)))).toEqual(found);
  expect(found.length).toBeGreaterThan(cells.length / 2);
});

test("the same bytes inside and outside quotes are two values", async () => {
  const { columns } = await profileCsv(`a,b\n${'x""y,1\n"x""y",1\n'.repeat(20)}`);
  expect(columns[0].top).toEqual([
    { value: 'x""y', count: 20 },
    { value: 'x"y', count: 20 },
  ]);
});
