import { expect, test } from "vitest";
import { startExample } from "../testing/run-example.js";

test("faults from the Sink, the Source and the schema meet in one quarantine", async () => {
  const { stdout, stderr } = await startExample("custom-source-and-sink/main.ts", []).done;
  expect(stderr).toBe("");
  expect(stdout.trim().split("\n")).toEqual([
    "004120 has 7450",
    "007701 has 5000",
    "line 4, overdraft: 0077012025-03-02   -9000",
    "line 5, wrong_length: 0041202025-03-3",
    "line 6, invalid_date: 0077012025-02-30     100",
  ]);
});
