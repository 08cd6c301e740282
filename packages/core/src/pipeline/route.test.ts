import fs from "node:fs";
import { expect, test } from "vitest";
import { folderWith } from "../../../../test/support/index.js";
import { fromQuarantine, fromRecords, pipeline, toArray, toFolder, toJsonl } from "../index.js";
import { batched, numbered, runJob } from "../stage/testing/trial.js";

const upTo = (count) => pipeline(batched(numbered(count), 2));
const numbersIn = ({ rows }) => rows.map(({ n }) => n);

test("a function names the branch, and a name with no branch rejects the row", async () => {
  const [low, high] = [toArray(), toArray()];
  const { faults } = await runJob(upTo(4).route(({ n }) => ["low", "high", "toString", "low"][n - 1], { low, high }));
  expect([numbersIn(low), numbersIn(high), faults]).toEqual([[1, 4], [2], ["3 no_route"]]);
});

test("a field's value names the branch, and null and absent are one", async () => {
  const [yes, rest] = [toArray(), toArray()];
  const rows = pipeline(fromRecords([{ n: 1, gift: null }, { n: 2, gift: true }, { n: 3, gift: false }, { n: 4 }]));
  await runJob(rows.route("gift", { true: yes, false: rest, null: rest }));
  expect([numbersIn(yes), numbersIn(rest)]).toEqual([[2], [1, 3, 4]]);
});

test("a branch has its own stages and routes, and its windows are flushed", async () => {
  const [pairs, small, large] = [toArray(), toArray(), toArray()];
  const { report } = await runJob(
    upTo(6).route(({ n }) => n % 2, {
      1: (odd) => odd.window({ size: 2 }, (rows) => numbersIn({ rows })).to(pairs),
      0: (even) => even.filter(({ n }) => n !== 4).route(({ n }) => n < 5, { true: small, false: large }),
    }),
  );
  expect([pairs.rows, numbersIn(small), numbersIn(large)]).toEqual([[[1, 3], [5]], [2], [6]]);
  expect(report).toMatchObject({ accepted: 5, filtered: 1, written: 4 });
});

test("a row goes to several Sinks, and a replay goes only to the one that it missed", async () => {
  const folder = folderWith();
  const [all, checked] = [toArray(), toArray()];
  const both = (rows, least) => rows.to(all, (it) => it.check("small", ({ n }) => n >= least).to(checked));
  const report = await both(upTo(3), 2).run({ quarantine: toJsonl(folder.at("q.jsonl")) });
  expect(report).toMatchObject({ accepted: 2, rejected: 1, written: 5 });
  await both(pipeline(fromQuarantine(folder.at("q.jsonl"))), 1).run();
  expect(numbersIn(all)).toEqual([1, 2, 3]);
  expect(numbersIn(checked)).toEqual([2, 3, 1]);
});

test("each value gets a file of its own, inside the folder", async () => {
  const folder = folderWith();
  const names = ["north", "../south", "/east", "..", "a\\b", "", null, "north"];
  const rows = pipeline(fromRecords(names.map((region) => ({ region }))));
  await runJob(rows.to(toFolder(folder.at("out"), { by: "region" })));
  expect(folder.list()).toEqual(["out"]);
  expect(fs.readdirSync(folder.at("out"))).toHaveLength(7);
  expect(folder.jsonl("out/north.jsonl")).toHaveLength(2);
});

test("a destination that is neither a Sink nor an ended branch is refused at once", () => {
  expect(() => upTo(1).to("out.jsonl")).toThrow(/must go to a Sink/);
  expect(() => upTo(1).to((rows) => rows.filter(Boolean))).toThrow(/must end the rows/);
  expect(() => upTo(1).to(() => upTo(2).to(toArray()))).toThrow(/must end the rows/);
});
