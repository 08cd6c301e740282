import { gzipSync } from "node:zlib";
import { fromFile, pipeline, toArray } from "@intake/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { FinalError, isRetryable } from "../index.js";

const GOOD = "id\n1\n";
const throwing = (error) => () => {
  throw error;
};
const sinkWith = (own) => ({ open: () => ({ write() {}, commit() {}, abort() {}, ...own }) });
const reset = Object.assign(new Error("reset"), { code: "ECONNRESET" });

test.each([
  { why: "a lost connection", want: true, input: { name: "a.csv", open: throwing(reset) } },
  { why: "a file that has not come", want: true, input: "/no/such/file.csv" },
  { why: "a Sink that is down", want: true, sinks: [sinkWith({ write: throwing(reset) })] },
  { why: "a stop", want: true, options: { signal: AbortSignal.abort() } },
  { why: "a missing column", want: false, input: Buffer.from("name\na\n") },
  { why: "a bad record", want: false, input: Buffer.from("id\nx\n") },
  { why: "a gzip file that is cut short", want: false, input: gzipSync(GOOD.repeat(50)).subarray(0, 20) },
  { why: "a Sink's FinalError", want: false, sinks: [sinkWith({ write: throwing(new FinalError("no")) })] },
  { why: "a commit of only some outputs", want: false, sinks: [toArray(), sinkWith({ commit: throwing(reset) })] },
])("isRetryable is $want after $why", async ({ want, input = Buffer.from(GOOD), sinks = [toArray()], options }) => {
  const rows = pipeline(fromFile(input)).validate(z.object({ id: z.int() }));
  const error = await rows
    .to(...sinks)
    .run(options)
    .then(throwing(new Error("it ran")), (thrown) => thrown);
  expect(isRetryable(error)).toBe(want);
});

test("an error that is not Intake's may pass, unless it is final", () => {
  expect([reset, undefined, new FinalError("no")].map(isRetryable)).toEqual([true, true, false]);
});
