import fs from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { folderWith } from "../../../../../test/support/index.js";
import { defineTable, fromFile, pipeline, toFile } from "../../index.js";
import { CheckpointFile } from "./checkpoint.js";
import { stampInput } from "./input-stamp.js";

const Row = z.object({ id: z.int(), note: z.string() });
const table = defineTable(Row, { unique: ["id"] });
const clock = () => new Date("2026-03-01T02:00:00Z");
const checkpointWrites = vi.spyOn(CheckpointFile.prototype, "write").mock.results;

const records = (from, count) =>
  Array.from({ length: count }, (_, i) => ({
    id: i % 50 === 49 ? 7 : i % 70 === 69 ? "x" : from + i,
    note: `=${"n".repeat(120)}`,
  }));
const csv = (from, count) =>
  `id,note\n${records(from, count)
    .map(({ id, note }) => `${id},${note}\n`)
    .join("")}`;

function setUp(files, { output = "out.jsonl", quarantine = "bad.jsonl" } = {}) {
  const folder = folderWith(files);
  const stop = { at: undefined, controller: new AbortController() };
  let seen = 0;
  const run = ({ schema = table, read, ...checkpoint } = {}) => {
    [seen, stop.controller] = [0, new AbortController()];
    return pipeline(fromFile(Object.keys(files).map(folder.at), read))
      .validate(schema)
      .filter(async () => {
        // A checkpoint is written in the background, and this lets each one land.
        await checkpointWrites.at(-1)?.value;
        if (++seen === stop.at) stop.controller.abort();
        return true;
      })
      .to(toFile(folder.at(output)))
      .run({
        quarantine: toFile(folder.at(quarantine)),
        signal: stop.controller.signal,
        checkpoint: { path: folder.at("checkpoint"), everyBytes: 1, ...checkpoint },
        clock,
      });
  };
  const interrupt = async (at) => {
    stop.at = at;
    await expect(run()).rejects.toMatchObject({ code: "aborted" });
    stop.at = undefined;
  };
  const result = ({ seconds: _, ...report }) => ({ report, files: [output, quarantine].map(folder.read).join() });
  return { folder, run, interrupt, result, seen: () => seen };
}

test.each([
  { why: "CSV to CSV, with a sheet", files: () => ({ "a.csv": csv(0, 5000) }), output: "o.csv", quarantine: "q.csv" },
  {
    why: "JSONL to a JSON array",
    files: () => ({
      "a.jsonl": records(0, 5000)
        .map((it) => JSON.stringify(it))
        .join("\n"),
    }),
    output: "o.json",
  },
  { why: "a JSON array", files: () => ({ "a.json": JSON.stringify(records(0, 5000)) }) },
  { why: "gzip, which cannot seek", files: () => ({ "a.csv.gz": gzipSync(csv(0, 5000)) }) },
  { why: "several files", files: () => ({ "a.csv": csv(0, 900), "b.csv": csv(800, 4000), "c.csv": csv(4700, 200) }) },
])("a resumed run does only the rest, and equals an unbroken one: $why", async ({ files, ...names }) => {
  const { folder, run, interrupt, result, seen } = setUp(files(), names);
  const unbroken = result(await run());
  const all = seen();
  await interrupt(4300);
  const resumed = result(await run({ resume: true }));
  expect(seen()).toBeLessThan(all - 800);
  expect(resumed.report).toEqual(unbroken.report);
  expect(resumed.files === unbroken.files).toBe(true);
  expect(folder.list().filter((name) => /^\.|checkpoint/.test(name))).toEqual([]);
});

test("a refusal to resume leaves the checkpoint for a run that may", async () => {
  const { run, interrupt, seen } = setUp({ "a.csv": csv(0, 5000) });
  await interrupt(4300);
  for (const change of [
    { schema: defineTable(Row) },
    { schema: defineTable(Row.extend({ id: z.int().min(1) }), { unique: ["id"] }) },
    { version: "2" },
    { read: { quote: "'" } },
  ]) {
    await expect(run({ resume: true, ...change })).rejects.toMatchObject({ code: "cannot_resume" });
  }
  await run({ resume: true });
  expect(seen()).toBeLessThan(4000);
});

test("an input that changed is refused, though its size and time were kept", async () => {
  const { folder, run, interrupt } = setUp({ "a.csv": csv(0, 5000) });
  fs.utimesSync(folder.at("a.csv"), 1000, 1000);
  await interrupt(4300);
  folder.write("a.csv", csv(0, 5000).replace("\n1,", "\n9,"));
  fs.utimesSync(folder.at("a.csv"), 1000, 1000);
  await expect(run({ resume: true })).rejects.toThrow(/a.csv changed after it was stopped/);
});

test("with its staged bytes gone, a run starts afresh", async () => {
  const { folder, run, interrupt } = setUp({ "a.csv": csv(0, 5000) });
  await interrupt(4300);
  fs.rmSync(folder.at(".out.jsonl.intake"), { recursive: true });
  const { written } = await run({ resume: true, onResume: () => expect.unreachable() });
  expect(folder.jsonl("out.jsonl")).toHaveLength(written);
});

test("an output that cannot be continued starts afresh, and the report says so", async () => {
  const { folder, run, interrupt } = setUp({ "a.csv": csv(0, 5000) }, { output: "out.jsonl.gz" });
  await interrupt(4300);
  expect(folder.list()).toEqual(["a.csv"]);
  expect(await run({ resume: true })).toMatchObject({ read: 5000, warnings: [{ code: "not_resumable" }] });
});

test.each([
  ['{"version":2}', "written by a newer Intake"],
  ['{"version":1}', "is not a checkpoint"],
  ["{", "is not a checkpoint"],
])("the checkpoint %s is refused", async (text, message) => {
  const { folder, run } = setUp({ "a.csv": csv(0, 5) });
  folder.write("checkpoint", text);
  await expect(run({ resume: true })).rejects.toThrow(message);
});

// The fixture is what a stopped run left. It is never written anew: a new format gets a folder of its own.
test("a checkpoint of format 1 is continued", async () => {
  const folder = folderWith();
  fs.cpSync(new URL("fixtures/v1", import.meta.url), folder.dir, { recursive: true });
  const job = pipeline(fromFile([folder.at("a.csv"), folder.at("b.csv")]))
    .validate(table)
    .to({ ...toFile(folder.at("out.csv")), name: "/tmp/import/out.csv" });
  // Only what ties it to one folder and one copy of the files is brought up to date.
  const stored = JSON.parse(folder.read("checkpoint").replaceAll("/tmp/import", folder.dir));
  const inputs = stored.inputs.map(({ path }) => stampInput(path));
  folder.write("checkpoint", JSON.stringify({ ...stored, inputs }));

  const checkpoint = { path: folder.at("checkpoint"), resume: true };
  const report = await job.run({ quarantine: toFile(folder.at("bad.jsonl")), checkpoint });
  expect(report).toMatchObject({ read: 5, accepted: 3, rejected: 2 });
  expect(folder.read("out.csv")).toBe("id,note\n1,one\n2,two\n3,three\n");
  expect(folder.jsonl("bad.jsonl").map(({ _errors, _timestamp }) => [_errors[0].message, _timestamp])).toEqual([
    [expect.stringContaining('"x"'), stored.now],
    [expect.stringMatching(/"2" is already on line 4 of .*a.csv/), stored.now],
  ]);
});
