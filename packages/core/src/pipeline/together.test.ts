import { expect, test } from "vitest";
import { z } from "zod";
import { pipeline, toArray } from "../index.js";
import { csv, runJob, watchedSink } from "../stage/testing/trial.js";
import { together } from "./job.js";

const routes = pipeline(csv("id,name\n1,a\nx,b\n", "routes.csv")).validate(z.object({ id: z.int(), name: z.string() }));
const trips = pipeline(csv("trip,route\n7,1\n8,1\n", "trips.csv")).validate(
  z.object({ trip: z.int(), route: z.int() }),
);

test("each job's rows reach its own Sink, under one report and one quarantine", async () => {
  const [first, second] = [toArray(), toArray()];
  const { report, entries } = await runJob(together(routes.to(first), trips.to(second)));
  expect(first.rows).toEqual([{ id: 1, name: "a" }]);
  expect(second.rows.map((row) => row.trip)).toEqual([7, 8]);
  expect(report).toMatchObject({ read: 4, written: 3 });
  expect(entries).toMatchObject([{ _source: "routes.csv", _line: 3 }]);
});

test("a failure in the last job publishes none", async () => {
  const first = watchedSink();
  const failing = watchedSink({ write: () => Promise.reject(new Error("full")) });
  await expect(runJob(together(routes.to(first), trips.to(failing)))).rejects.toThrow("full");
  expect(first.calls).toEqual(["write", "abort"]);
});
