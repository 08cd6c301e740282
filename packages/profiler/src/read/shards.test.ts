import { fromFile } from "@intake/core";
import { Threads } from "@intake/core/node";
import fc from "fast-check";
import { expect, test } from "vitest";
import { folderWith } from "../../../../test/support/index.js";
import { profile } from "../profile.js";
import { jsonlOf, messyCsv, times } from "../testing/samples.js";
import { shardProfiler } from "./shards.js";

/** Profiles in shards on this thread, and checks that there were some. */
async function inShards(source, shardBytes) {
  const threads = new Threads({ module: "", args: {} }, 1);
  const perform = shardProfiler(source);
  let shards = 0;
  threads.join(async (shard) => {
    shards++;
    return structuredClone(await perform(structuredClone(shard)));
  });
  const result = await profile(source, { threads, shardBytes });
  expect(shards).toBeGreaterThan(1);
  return result;
}

const withoutSpans = (source) => ({
  async *open(want) {
    for await (const records of source.open(want)) yield { ...records, spans: undefined };
  },
});

test("the fast lane, the plain lane and shards of any size give one profile", async () => {
  const folder = folderWith();
  const property = fc.asyncProperty(
    messyCsv(12_000),
    fc.integer({ min: 5000, max: 30_000 }),
    async (text, shardBytes) => {
      // The padding takes even a narrow file past its head.
      const padded = text.replace(/^\d+(?=[,;\t])/gm, (row) => `${row}${" ".repeat(60)}`);
      folder.write("a.csv", `${padded}Total\n`);
      const source = fromFile(folder.at("a.csv"));
      const whole = await profile(source);
      expect(await profile(withoutSpans(source))).toEqual(whole);
      expect(await inShards(source, shardBytes)).toEqual(whole);
    },
  );
  await fc.assert(property, { seed: 4180, numRuns: 12 });
});

test("a shard that starts inside a quoted cell, or at damage, changes nothing", async () => {
  const cell = `"${"7,looks like a record\n".repeat(300)}and is not"`;
  const lines = times(900, (i) =>
    i % 9 === 0 ? `${i},${cell}` : i % 97 === 0 ? `${i},a,b` : `${i % 250 ? i : "x"},note ${i}`,
  );
  const source = fromFile(folderWith({ "a.csv": `id,note\n${lines.join("\n")}\n` }).at("a.csv"));
  const whole = await profile(source);
  expect(whole).toMatchObject({ records: 900, damaged: 8 });
  expect(await inShards(source, 5000)).toEqual(whole);
});

test("nested JSON, with keys that are data, gives one profile too", async () => {
  const records = times(6000, (i) => ({
    id: i,
    tags: [`t${(i * 31) % 1500}`, `t${i % 3}`],
    byUser: { [`u${i % 700}`]: i % 2 ? { b: i } : { a: "x" } },
    ...(i > 5000 && { late: i % 5 ? i / 8 : "none" }),
  }));
  const source = fromFile(folderWith({ "a.jsonl": jsonlOf(records) }).at("a.jsonl"));
  expect(await inShards(source, 9000)).toEqual(await profile(source));
});
