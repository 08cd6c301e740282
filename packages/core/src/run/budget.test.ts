import { expect, test } from "vitest";
import { z } from "zod";
import { concat, fromCsv, pipeline, toArray } from "../index.js";

const Row = z.object({ id: z.int() });
const discard = () => ({ open: () => ({ write() {}, commit() {}, abort() {} }) });

/** Records in the given order, such as `rows(["x", 5], ["1", 95])` for five bad ones and then 95 good. */
function rows(...runs) {
  const text = `id\n${runs.map(([cell, count]) => `${cell}\n`.repeat(count)).join("")}`;
  return pipeline(fromCsv(Buffer.from(text))).validate(Row);
}

const outcome = (flow, maxInvalid) =>
  flow
    .to(discard())
    .run({ quarantine: discard(), maxInvalid })
    .then(
      (report) => ({ code: "ok", report }),
      ({ code, report }) => ({ code, report }),
    );

test.each([
  { bad: 3, good: 7, limit: 3, want: "ok" },
  { bad: 4, good: 6, limit: 3, want: "too_many_invalid" },
  { bad: 0, good: 5, limit: "0%", want: "ok" },
  { bad: 1, good: 500, limit: "0%", want: "too_many_invalid" },
  { bad: 23, good: 977, limit: "2.3%", want: "ok" },
  { bad: 24, good: 976, limit: "2.3%", want: "too_many_invalid" },
  { bad: 9, good: 1, limit: undefined, want: "ok" },
  { bad: 3, good: 0, limit: undefined, want: "all_rejected" },
  { bad: 3, good: 0, limit: 10, want: "all_rejected" },
  { bad: 3, good: 0, limit: "100%", want: "ok" },
  { bad: 0, good: 0, limit: "5%", want: "ok" },
  ...[-1, 1.5, "5", "101%", Number.NaN].map((limit) => ({ bad: 0, good: 1, limit, want: "invalid_option" })),
])("$bad bad and $good good within $limit: $want", async ({ bad, good, limit, want }) => {
  expect((await outcome(rows(["1.5", bad], ["1", good]), limit)).code).toBe(want);
});

const [BAD, GOOD] = [`1.${"5".repeat(12)}`, "1"];

test.each([10, "1%"])("a limit of %s stops the run once it is certain to be passed", async (limit) => {
  const { code, report } = await outcome(rows([GOOD, 1], [BAD, 60_000]), limit);
  expect(code).toBe("too_many_invalid");
  expect(report.read).toBeLessThan(30_000);
  expect(report.errors[0].examples[0].line).toBe(3);
});

const heldToTheEnd = (flow) => flow.window({ size: 1_000_000 }, (all) => ({ id: all.length }));

test.each([
  { where: "later in the file", flow: () => rows([BAD, 18_000], [GOOD, 170_000]) },
  { where: "in a later input", flow: () => concat(rows([BAD, 18_000]), rows([GOOD, 170_000])) },
  { where: "in a window", flow: () => concat(rows([BAD, 18_000]), heldToTheEnd(rows([GOOD, 170_000]))) },
])("a share is not judged early while good records are $where", async ({ flow }) => {
  expect(await outcome(flow(), "10%")).toMatchObject({ code: "ok", report: { read: 188_000, rejected: 18_000 } });
});

test("records behind a window's row are counted and quarantined in their order", async () => {
  const entries = [];
  const report = await rows(["7", 1], [GOOD, 140_000], [BAD, 1], [GOOD, 60_000], [BAD, 1])
    .filter(({ id }) => id === 7)
    .window({ size: 2 }, () => Promise.reject(new Error("no")))
    .to(discard())
    .run({ quarantine: toArray(entries) });
  expect(entries.map((entry) => entry._line)).toEqual([2, 140_003, 200_004]);
  expect(report).toMatchObject({ read: 200_003, rejected: 3, filtered: 200_000 });
});
