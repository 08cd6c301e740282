import fs from "node:fs";
import { expect, test } from "vitest";
import { folderWith, root, start } from "../../../../test/support/index.js";

const JOB = `
import { fromFile, mapCells, pipeline, rename, toCsv, toJsonl, defineTable } from "intake";
import { z } from "zod";
export default pipeline(fromFile("in.csv"))
  .transform(rename({ Tag: "day" }), mapCells((cell) => cell.replace("#", "")))
  .validate(defineTable(z.object({ id: z.int(), day: z.iso.date() }), { unique: "id" }))
  .enrich("half", { by: ({ id }) => id, lookup: async (id) => (id % 97 === 0 ? null : id / 2) })
  .map((row, { line }) => ({ ...row, line }))
  .route(({ id }) => id % 2, { 0: toJsonl("even.jsonl"), 1: toCsv("odd.csv") });
`;
const MAIN = `
import { toJsonl } from "intake";
import job from "./job.mjs";
const threads = { module: process.argv[3] ?? "job.mjs", count: Number(process.argv[2]), shardBytes: 100_000 };
const report = await job.run({ threads, quarantine: toJsonl("q.jsonl"), clock: () => new Date(0) });
console.log(JSON.stringify({ ...report, seconds: 0 }));
`;

function project() {
  // Only the first record shows that the day comes first, and only the last repeats a key.
  const records = Array.from({ length: 100_000 }, (_, i) => `#${i + 2},03/04/2025\n`);
  const folder = folderWith({ "in.csv": `id,Tag\n#1,25/04/2025\n${records.join("")}#1,03/04/2025\n` });
  folder.write("job.mjs", JOB);
  folder.write("main.mjs", MAIN);
  fs.symlinkSync(`${root}/examples/node_modules`, folder.at("node_modules"), "junction");
  return { folder, run: (...args) => start(process.execPath, ["main.mjs", ...args], { cwd: folder.dir }).done };
}

test("threads give the bytes and the report of one thread, through every kind of stage", async () => {
  const { folder, run } = project();
  const resultWith = async (count) => {
    const { stdout, stderr } = await run(count);
    return { stderr, report: JSON.parse(stdout), files: ["even.jsonl", "odd.csv", "q.jsonl"].map(folder.read) };
  };
  const alone = await resultWith("1");
  expect(alone.report).toMatchObject({ read: 100_002, rejected: 1031 });
  expect(await resultWith("2")).toEqual(alone);
});

test.each([
  { module: JOB.replace("id / 2", "id / 3"), message: "must have the pipeline that is being run" },
  {
    module: `${JOB.replace("export default", "await")}`.replace(/;\s*$/, ".run();"),
    message: "calls run() as it loads",
  },
])("a module for threads that is not the Job is refused: $message", async ({ module, message }) => {
  const { folder, run } = project();
  folder.write("other.mjs", module);
  expect((await run("2", "other.mjs")).stderr).toContain(message);
  expect(folder.has("even.jsonl")).toBe(false);
});
