import fs from "node:fs";
import { fromFile, pipeline, toArray, toCsv, toJsonl } from "@intake/core";
import { describe, expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { folderWith } from "../../../test/support/index.js";
import { findProgram } from "../../connectors/src/testing/programs.js";
import { runOnWorkers, startWorker } from "./index.js";
import { startRedis } from "./testing/redis.js";

const numbers = (from) =>
  `n,text\n${Array.from({ length: 9000 }, (_, i) => `${from + i},${"x".repeat(40)}\n`).join("")}`;
const schema = () => z.object({ n: z.int(), text: z.lazy(() => z.string()) });

async function setUp() {
  const folder = folderWith({ "a.csv": numbers(0), "b.csv": numbers(9000) });
  const redis = await startRedis();
  const Row = schema();
  const job = (name, row = Row) =>
    pipeline(fromFile([folder.at("a.csv"), folder.at("b.csv")]))
      .validate(row)
      .check("round", ({ n }) => n % 1000 !== 0)
      .map(({ n }, { line }) => ({ n, line }))
      .route(({ n }) => (n % 2 ? "odd" : "even"), {
        odd: toCsv(folder.at(`${name}.csv`)),
        even: toJsonl(folder.at(`${name}.jsonl`)),
      });
  const shared = { redis: redis.url, version: "1" };
  const worker = async (options) => onTestFinished((await startWorker({ ...shared, job, ...options })).close);
  const run = (name, options) =>
    runOnWorkers(job(name, schema()), {
      ...shared,
      args: name,
      parts: folder.at("parts"),
      shardBytes: 30_000,
      quarantine: toArray(),
      ...options,
    });
  const parts = () => fs.readdirSync(folder.at("parts"));
  return { folder, job, worker, run, parts };
}

describe.skipIf(!findProgram("redis-server"))("on Redis", () => {
  test("two runs at once, with stages and routes over two files, equal a local one and show progress", async () => {
    const { folder, job, worker, run } = await setUp();
    const runs = new Set();
    await worker({ onShard: (outcome) => runs.add(outcome.run) });
    const progress = [];
    const reports = await Promise.all([run("one", { onProgress: (it) => progress.push(it.read) }), run("two")]);
    reports.push(await run("three"));
    const { seconds: _, time: __, ...local } = await job("local").run({ quarantine: toArray() });
    expect(reports).toMatchObject([local, local, local]);
    for (const file of ["one.csv", "one.jsonl", "two.csv", "three.jsonl"])
      expect(folder.read(file) === folder.read(file.replace(/^\w+/, "local")), file).toBe(true);
    expect([runs.size, progress.at(-1)]).toEqual([3, 18_000]);
  });

  test("a worker refuses a pipeline that differs from its own", async () => {
    const { job, worker, run, parts } = await setUp();
    await worker({ job: (name) => job(name, z.object({ n: z.number(), text: z.string() })) });
    await expect(run("out")).rejects.toMatchObject({
      code: "schema_differs",
      message: expect.stringContaining(`${process.pid}`),
    });
    expect(parts()).toEqual([]);
  });

  test("a shard that fails is tried again", async () => {
    const { job, worker, run } = await setUp();
    let faults = 1;
    await worker({ job: (name) => (faults-- > 0 ? Promise.reject(new Error("not yet")) : job(name)) });
    expect(await run("out")).toMatchObject({ read: 18_000, rejected: 18 });
    expect(faults).toBeLessThan(0);
  });

  test("a stopped run leaves no parts, and clears those of one killed long ago", async () => {
    const { folder, worker, run, parts } = await setUp();
    for (const name of [".intake-parts-old", ".intake-parts-live", "other"]) folder.write(`parts/${name}/0.task`, "");
    for (const name of [".intake-parts-old", "other"]) fs.utimesSync(folder.at(`parts/${name}`), 0, 0);
    const stop = new AbortController();
    let mode: number;
    const onShard = ({ run: id }) => {
      mode ??= fs.statSync(folder.at(`parts/.intake-parts-${id}`)).mode & 0o777;
      stop.abort();
    };
    await worker({ onShard });
    await expect(run("out", { signal: stop.signal })).rejects.toMatchObject({ code: "aborted" });
    expect([mode, parts().sort()]).toEqual([0o700, [".intake-parts-live", "other"]]);
  });
});

test.each(["localhost:6379", "http://127.0.0.1", "redis://:hunter2@", "redis://127.0.0.1/orders"])(
  "%s is not a Redis URL",
  async (redis) => {
    await expect(startWorker({ redis, version: "1", job() {} })).rejects.toThrow(
      /^The Redis address must be a URL(?!.*hunter2)/,
    );
  },
);
