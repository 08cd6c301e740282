import { fromRecords, pipeline, type Report, toJsonl } from "@intake/core";
import { expectTypeOf, test } from "vitest";
import { z } from "zod";
import { steps } from "../index.js";

const start = steps("job", { input: z.object({ day: z.string(), tries: z.int().default(1) }) });
const load = pipeline(fromRecords([])).to(toJsonl("out.jsonl"));

test("each step is given the last one's output, and the job's input", async () => {
  const job = start
    .step("a", async (input) => [input.tries])
    .step("b", (numbers, { input }) => ({ numbers, day: input.day }));
  const { output } = await job.run({ input: { day: "mon" } });
  expectTypeOf(output).toEqualTypeOf<{ numbers: number[]; day: string }>();
  // @ts-expect-error the input has no such field
  job.run({ input: { week: 1 } });
  // @ts-expect-error the step before gives an object
  job.step("c", (last: string) => last);
});

test("a pipeline gives its report", async () => {
  expectTypeOf((await start.step("a", load).run()).output).toEqualTypeOf<Report>();
  expectTypeOf((await start.step("a", async () => load).run()).output).toEqualTypeOf<Report>();
});

test("a group gives its outputs by name", async () => {
  const job = start.parallel({ a: ({ day }) => day, b: { work: async ({ tries }) => tries, retries: 2 }, c: load });
  expectTypeOf((await job.run()).output).toEqualTypeOf<{ a: string; b: number; c: Report }>();
});
