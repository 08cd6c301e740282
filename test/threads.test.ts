import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { cli, folderWith, root, start } from "./support/index.js";

const line = (i) =>
  [`${i},Zürich,1.50`, `${i},"two\nlines",`, `${i % 9000},again,2`, `${i},bad,x`][i % 97 < 3 ? (i % 97) + 1 : 0];
const INPUT = `id,name,price\n${Array.from({ length: 150_000 }, (_, i) => line(i)).join("\n")}\n`;
const ROW = "z.object({ id: z.int(), name: z.string(), price: z.number().nullable() })";
const timeless = (text) => text.replace(/"_timestamp":"[^"]*"/g, "");

test.each(["{}", '{ unique: "id" }'])(
  "intake run writes the same bytes on any threads, and with no code generation: %s",
  async (options) => {
    const schema = `import { defineTable } from "intake"; import { z } from "zod"; export default defineTable(${ROW}, ${options});`;
    const folder = folderWith({ "in.csv": INPUT, "s.ts": schema });
    const run = async (threads, ...nodeFlags) => {
      const args = [...nodeFlags, cli, "run", "in.csv", "--schema", "s.ts", "-o", "out.jsonl", "--threads", threads];
      const { code, stderr } = await start(process.execPath, args, {
        cwd: folder.dir,
        env: { INTAKE_SHARD_BYTES: "9000" },
      }).done;
      expect(code, stderr).toBe(1);
      return timeless(folder.read("out.jsonl") + folder.read("out.rejected.jsonl"));
    };
    const one = await run("1");
    expect((await run("3")) === one).toBe(true);
    expect((await run("1", "--disallow-code-generation-from-strings")) === one).toBe(true);
  },
);

test("the library shares a file between threads, given a module that exports the Job", async () => {
  const imports = (names) => `import { ${names} } from "${pathToFileURL(`${root}/dist/index.js`)}";`;
  const folder = folderWith({
    "in.csv": INPUT,
    "job.mjs": `${imports("fromFile, pipeline, toCsv")} import { threadId } from "node:worker_threads";
      import { z } from "${pathToFileURL(`${root}/node_modules/zod/index.js`)}";
      // The main thread dawdles, so that the worker has loaded before the work is done.
      const dawdle = (line) => threadId === 0 && line % 100 === 0 && Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
      export default pipeline(fromFile("in.csv")).validate(${ROW}).map((row, { line }) => (dawdle(line), { id: row.id, line, threadId })).to(toCsv("out.csv"));`,
    "main.mjs": `${imports("toJsonl")} import job from "./job.mjs";
      await job.run({ quarantine: toJsonl("bad.jsonl"), threads: { module: "job.mjs", count: 2, shardBytes: 20000 } });`,
  });
  expect(await start(process.execPath, ["main.mjs"], { cwd: folder.dir }).done).toMatchObject({ code: 0, stderr: "" });
  const rows = folder
    .read("out.csv")
    .trim()
    .split("\n")
    .slice(1)
    .map((text) => text.split(",").map(Number));
  const lines = INPUT.split("\n");
  expect(rows.length + folder.jsonl("bad.jsonl").length).toBe(150_000);
  expect(rows.filter(([id, at]) => !lines[at - 1].startsWith(`${id},`))).toEqual([]);
  expect(new Set(rows.map(([, , thread]) => thread)).size).toBe(2);
});
