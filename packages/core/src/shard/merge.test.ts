import { PassThrough } from "node:stream";
import { text as readAll } from "node:stream/consumers";
import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { folderWith } from "../../../../test/support/index.js";
import { defineTable, fromFile, pipeline, toFile } from "../index.js";
import { inShards } from "./merge.js";
import { ShardRunner } from "./runner.js";

const Row = z.object({ id: z.int(), name: z.string(), price: z.number().nullable() });
const clock = () => new Date(0);

/** Shards go round some runners, and through structuredClone as they would between threads. */
function poolFor(job, threads, shardBytes) {
  const runners = Array.from({ length: threads }, () => ({
    runner: new ShardRunner(job.plan),
    last: Promise.resolve(),
  }));
  const pool = {
    ran: 0,
    released: 0,
    release: () => pool.released++,
    capacity: 2 * threads,
    shardBytes,
    run(shard) {
      const slot = runners[pool.ran++ % threads];
      slot.last = slot.last.then(async () => structuredClone(await slot.runner.run(structuredClone(shard))));
      return slot.last;
    },
  };
  return pool;
}

async function outcome(build, format, shards) {
  const [stream, rejected] = [new PassThrough(), new PassThrough()];
  // Shards hand a JSONL quarantine bytes, and any other its entries.
  const quarantine = toFile(rejected, { format });
  const entries = readAll(rejected).catch(() => "none");
  const job = build().to(toFile(stream, { format }));
  const pool = shards && poolFor(job, ...shards);
  const output = readAll(stream).catch(() => "none");
  const { seconds: _, ...report } = await job
    .run({ quarantine, clock, delegate: pool && inShards(pool) })
    .catch(({ code, message }) => ({ code, message }));
  return { ran: pool?.ran, released: pool?.released, result: { report, output: await output, entries: await entries } };
}

const CSV_LINES = [
  (id) => `${id},Bolt,1.5\n`,
  (id) => `${id},"Nut, hex",\r\n`,
  (id) => `${id},"two\nlines",2\r`,
  (id) => `${id},"looks like\n1,records,2\n3,inside,4\nof it",3\n`,
  (id) => `${id},"${"long\n".repeat(150)}",3\n`,
  (id) => `${id},"open,4\n`,
  (id) => `${id},closed",5\n`,
  (id) => `${id},=Zürich,many\n`,
  (id) => `${id},=short\n`,
  (id) => `${id},a,b,c\n`,
  () => "\n",
  () => "id,name,price\n",
  () => "Total,,9\n",
];
const JSON_LINES = [
  (id) => `{"id":${id},"name":"Zürich","price":1.5}\n`,
  (id) => `{"name":"b","id":${id},"price":null,"more":1}\r\n`,
  (id) => `{"id":${id},"name":"c"\n`,
  (id) => `{"id":${id},"name":7.5,"price":"x"}\n`,
  () => "\n",
];
const WIDE = "x".repeat(990);
const FILES = {
  "in.csv": [CSV_LINES, "id,name,price\n", (id) => `${id},${WIDE},1\n`],
  "in.jsonl": [JSON_LINES, "", (id) => `{"id":${id},"name":"${WIDE}","price":1}\n`],
};

test("output, quarantine and report are the same for any number of threads and any shard size", async () => {
  const folder = folderWith();
  let sharded = 0;
  const cases = fc.record({
    name: fc.constantFrom("in.csv", "in.csv", "in.jsonl"),
    lines: fc.array(fc.tuple(fc.nat(), fc.nat(600)), { minLength: 150, maxLength: 300 }),
    format: fc.constantFrom("jsonl", "csv", "json"),
    unique: fc.constantFrom(undefined, "id"),
    staged: fc.boolean(),
    shards: fc.tuple(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 100, max: 3000 })),
  });
  const same = fc.asyncProperty(cases, async ({ name, lines, format, unique, staged, shards }) => {
    const [kinds, header, filler] = FILES[name];
    const fill = (count, from) => Array.from({ length: count }, (_, i) => filler(from + i)).join("");
    const middle = lines.map(([kind, id]) => kinds[kind % kinds.length](id)).join("");
    folder.write(name, header + fill(270, 500) + middle + fill(3, 900) + middle.slice(-1500));
    const build = () => {
      const rows = pipeline(fromFile(folder.at(name))).validate(defineTable(Row, { unique }));
      // The head gives no row here, so the shards start with no header written.
      return staged ? rows.filter((row) => row.name !== WIDE).map((row, { line }) => ({ ...row, line })) : rows;
    };
    const cut = await outcome(build, format, shards);
    if (cut.ran > 1) sharded++;
    expect(cut.result).toEqual((await outcome(build, format)).result);
  });
  await fc.assert(same, { seed: 5, endOnFailure: true, numRuns: Number(process.env.INTAKE_PROPERTY_RUNS ?? 60) });
  expect(sharded).toBeGreaterThan(40);
});

test("a failure in a shard is the failure of one thread, with its true line", async () => {
  const body = `1,${WIDE},1\n`.repeat(300);
  const folder = folderWith({ "in.csv": `id,name,price\n${body}name,id,price\n${body}` });
  const build = () => pipeline(fromFile(folder.at("in.csv"))).validate(Row);
  const { report } = (await outcome(build, "jsonl", [2, 5000])).result;
  expect(report).toMatchObject({ code: "header_changed", message: expect.stringContaining("in.csv:302:") });
});

test("shards of records that are far shorter than the header are left to the run, with the same result", async () => {
  const names = Array.from({ length: 1000 }, (_, i) => `c${i}`);
  const Wide = z.object(Object.fromEntries(names.map((name) => [name, z.int().optional()])));
  const whole = `${names.map(() => 10)}\n`.repeat(100);
  const folder = folderWith({ "in.csv": `${names}\n${whole}${"1,2\n\nx,2\n".repeat(400)}${whole}` });
  const build = () => pipeline(fromFile(folder.at("in.csv"))).validate(Wide);
  const [cut, uncut] = [await outcome(build, "jsonl", [1, 20_000]), await outcome(build, "jsonl")];
  expect(uncut.result.report).toMatchObject({ accepted: 600, rejected: 400, skipped: 400 });
  expect(JSON.stringify(cut.result) === JSON.stringify(uncut.result)).toBe(true);
  expect(cut.ran).toBeLessThan(8);
  // A pool may hold later results back until an earlier one is released.
  expect(cut.released).toBe(cut.ran);
});
