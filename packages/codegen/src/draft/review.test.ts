import fc from "fast-check";
import { expect, test } from "vitest";
import { stringLiteral } from "./literal.js";
import { parseReviews, reviewLines } from "./review.js";

const hostile = fc.string({ unit: fc.constantFrom(...`"'\\\n\u2028\u00a0 -:{}a`, " with { ", "//   - x: ") });

test("any text survives as a string literal", () => {
  const survives = fc.property(hostile, (text) => new Function(`return ${stringLiteral(text)}`)() === text);
  fc.assert(survives, { seed: 4180, numRuns: 500 });
});

test("a REVIEW is read back as it was written, whatever cells it quotes", () => {
  const property = fc.property(fc.array(hostile, { minLength: 1, maxLength: 12 }), (cells) => {
    const review = {
      text: `some cells are odd - such as ${cells.map((cell) => JSON.stringify(cell).replaceAll("\u2028", "")).join(", ")}.`,
      choices: [
        { label: "If they are members", zod: `z.enum([${cells.map(stringLiteral).join(", ")}])` },
        {
          label: "If they are null",
          zod: "z.int().nullable()",
          options: { nulls: cells, unit: undefined, padded: true },
        },
        { label: "If it is day-first", options: { format: "DD/MM/YYYY" } },
        { label: "If they are words", options: { values: Object.fromEntries(cells.map((cell) => [cell, cell])) } },
        { label: "If it is fixed", options: { at: [1, 5] }, table: { sheet: cells, expect: undefined } },
      ],
    };
    const lines = reviewLines(review);
    expect(lines.join("")).not.toMatch(/[\n\u2028]/);
    const found = parseReviews(["/** Evidence. */", ...lines.map((line) => `  ${line}`), "// A person's own note."]);
    expect(found).toStrictEqual([{ ...review, index: 1, length: lines.length }]);
  });
  fc.assert(property, { seed: 4180, numRuns: 300 });
});
