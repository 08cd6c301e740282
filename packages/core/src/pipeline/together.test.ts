import { expect, test } from "vitest";
import { z } from "zod";
import { defineTable, pipeline, toArray } from "../index.js";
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

test("a reference to a Table of the same run counts only its accepted rows", async () => {
  const parents = defineTable(z.object({ id: z.int(), name: z.string().min(2) }));
  const children = defineTable(z.object({ trip: z.int(), route: z.int() }), {
    references: { route: { table: parents, field: "id" } },
  });
  const { faults } = await runJob(
    together(
      pipeline(csv("id,name\n1,Ring\n2,x\n")).validate(parents).to(toArray()),
      pipeline(csv("trip,route\n7,1\n8,2\n")).validate(children).to(toArray()),
    ),
  );
  expect(faults).toEqual(["3 too_small", "3 unknown_reference"]);
});
