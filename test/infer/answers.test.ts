import { marksOf, resolveMark } from "@intake/codegen/update";
import { specOf } from "@intake/core/binding";
import fc from "fast-check";
import { expect, test } from "vitest";
import { tableIn } from "../../packages/codegen/src/update/testing/modules.js";
import { messyCsv } from "../../packages/profiler/src/testing/samples.js";
import { draftOf } from "./drafts.js";

test("every answer to every REVIEW leaves a Table that can be defined", async () => {
  let answers = 0;
  const property = fc.asyncProperty(messyCsv(60), async (file) => {
    const module = await draftOf(file);
    for (const { line, choices } of marksOf(module)) {
      for (const choice of choices) {
        answers++;
        expect(specOf(tableIn(resolveMark(module, line, choice))).columns.length).toBeGreaterThan(1);
      }
    }
  });
  await fc.assert(property, { seed: 4180, numRuns: 60 });
  expect(answers).toBeGreaterThan(60);
});
