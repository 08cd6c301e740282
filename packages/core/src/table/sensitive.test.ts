import { expect, test } from "vitest";
import { z } from "zod";
import { defineTable, pipeline } from "../index.js";
import { csv, trial } from "../stage/testing/trial.js";

test("a sensitive cell is hidden in its decoded spelling too", async () => {
  const people = defineTable(z.object({ born: z.iso.date() }), { columns: { born: { sensitive: true } } });
  const rows = pipeline(csv("born\n24/03/1980\n25/03/1980\n")).validate(people);
  const { report } = await trial(rows.enrich("age", { by: ({ born }) => born, from: { "1980-03-25": 45 } }));
  expect(report.errors[0].examples).toMatchObject([{ value: "***", message: 'There is no age for "***".' }]);
});
