import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { fromRecords, pipeline, toArray, toJsonl } from "@intake/core";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { folderWith } from "../../../../test/support/index.js";
import { FinalError, steps } from "../index.js";

const failing =
  (message = "no") =>
  () => {
    throw new Error(message);
  };

/** Three steps that note their calls. `broken` names the one that throws. */
function chain() {
  const world = { calls: [], broken: "", state: folderWith().dir };
  const noting =
    (name) =>
    (last, { input }) => {
      world.calls.push(name);
      if (world.broken === name) throw new Error(`${name} is down`);
      return `${typeof last === "string" ? last : input.day}>${name}`;
    };
  const input = z.object({ day: z.string(), id: z.string().default(() => String(Math.random())) });
  const start = steps("chain", { input });
  const job = start.step("a", noting("a")).step("b", noting("b")).step("c", noting("c"));
  const run = (options, which = job) => {
    world.calls.length = 0;
    return which.run({ state: world.state, ...options });
  };
  return { world, job, run, start, noting };
}
const monday = { input: { day: "mon" } };

describe("continuing", () => {
  test.each([{ retry: "c" }, { resume: true }])("%o starts at the failed step", async (how) => {
    const { world, run, job } = chain();
    world.broken = "c";
    await expect(run(monday)).rejects.toMatchObject({ code: "step_failed", message: 'The step "c" failed: c is down' });
    expect(job.list(world).map(({ state, error }) => [state, error])).toEqual([
      ["finished", undefined],
      ["finished", undefined],
      ["failed", "c is down"],
    ]);
    world.broken = "";
    expect((await run(how)).output).toBe("mon>a>b>c");
    expect(world.calls).toEqual(["c"]);
  });

  test("a plain run starts afresh, and a resumed one that had finished runs nothing", async () => {
    const { world, run } = chain();
    await run(monday);
    expect((await run({ input: { day: "tue" } })).output).toBe("tue>a>b>c");
    expect((await run({ resume: true })).output).toBe("tue>a>b>c");
    expect(world.calls).toEqual([]);
    expect(fs.readdirSync(`${world.state}/chain`).filter((name) => name.startsWith("output"))).toHaveLength(3);
  });

  test("an unknown step lists the known ones", async () => {
    await expect(chain().run({ retry: "x" })).rejects.toThrow('has no step "x". Its steps are "a", "b", "c".');
  });

  test("a step that is run again voids those after it", async () => {
    const { world, run } = chain();
    await run(monday);
    world.broken = "a";
    await expect(run({ retry: "a" })).rejects.toThrow("a is down");
    await expect(run({ retry: "c" })).rejects.toMatchObject({
      code: "missing_result",
      message: expect.stringMatching(/`retry: "a"`\.$/),
    });
  });

  test("another input is refused, and the refusal costs no output", async () => {
    const { world, run } = chain();
    await run(monday);
    await expect(run({ retry: "c", input: { day: "tue" } })).rejects.toMatchObject({ code: "input_differs" });
    await expect(run({ input: { day: 3 } })).rejects.toThrow(/day: Invalid input: expected string/);
    await run({ retry: "c", ...monday });
    expect(world.calls).toEqual(["c"]);
  });

  test("an output is not used once another step has come before its own", async () => {
    const { run, start, noting } = chain();
    await run(monday);
    const edited = start.step("b", noting("b")).step("c", noting("c"));
    await expect(run({ retry: "c" }, edited)).rejects.toThrow('Run "b" first');
  });

  test("a kept step whose code has changed is pointed out", async () => {
    const { run, start, noting } = chain();
    await run(monday);
    const events = [];
    const edited = start.step("a", () => "new").step("b", noting("b"));
    await run({ retry: "b", onEvent: (it) => events.push(it) }, edited);
    expect(events).toContainEqual(expect.objectContaining({ event: "step_reused", step: "a", codeChanged: true }));
  });

  test("the input's defaults are those of the first run", async () => {
    const { run, start } = chain();
    const job = start.step("a", ({ id }) => id).step("b", (id, { input }) => id === input.id);
    await run(monday, job);
    expect((await run({ retry: "b" }, job)).output).toBe(true);
  });

  test("a second run is refused while the first lasts, which shows as running", async () => {
    const state = folderWith().dir;
    const job = steps("one").step("a", async () => {
      await expect(job.run({ state })).rejects.toMatchObject({ code: "job_busy" });
      return job.list({ state })[0].state;
    });
    expect((await job.run({ state })).output).toBe("running");
  });
});

describe("attempts", () => {
  const run = (work, options, more) =>
    steps("job")
      .step("first", () => [1])
      .step("it", work, options)
      .run({ state: folderWith().dir, ...more });

  test("each gets its own copy of the input", async () => {
    const work = (list, { attempt }) => {
      list.push(attempt);
      if (attempt < 3) throw new Error("again");
      return list;
    };
    expect((await run(work, { retries: 2, delay: 1 })).output).toEqual([1, 3]);
  });

  test.each([
    { why: "retries run out", work: failing(), attempts: 3, code: "step_failed" },
    { why: "a FinalError", work: () => Promise.reject(new FinalError("no")), attempts: 1, code: "step_failed" },
    { why: "an error marked final", work: () => Promise.reject({ final: true }), attempts: 1, code: "step_failed" },
    { why: "an output that cannot be stored", work: () => ({ f() {} }), attempts: 1, code: "not_storable" },
  ])("$why: $attempts attempts", async ({ work, attempts, code }) => {
    const retrying = [];
    const onEvent = (it) => it.event === "step_failed" && retrying.push(it.retrying);
    await expect(run(work, { retries: 2, delay: 0 }, { onEvent })).rejects.toMatchObject({ code });
    expect(retrying).toEqual([...Array(attempts - 1).fill(true), false]);
  });

  test("a timeout fires the signal, and the next attempt waits for the tidying up", async () => {
    let tidied = false;
    const work = async (_, { signal, attempt }) => {
      if (attempt === 2) return tidied;
      await sleep(60_000, null, { signal }).catch(() => sleep(20));
      tidied = true;
    };
    expect((await run(work, { timeout: 20, retries: 1, delay: 0 })).output).toBe(true);
  });

  test("a step that ignores its signal still times out", async () => {
    await expect(run(() => new Promise(() => {}), { timeout: "10ms" })).rejects.toMatchObject({ code: "step_timeout" });
  });

  test("a stop ends the wait between attempts", async () => {
    const stop = new AbortController();
    const onEvent = (it) => it.event === "step_failed" && setTimeout(() => stop.abort());
    const running = run(failing(), { retries: 1, delay: "1h" }, { signal: stop.signal, onEvent });
    await expect(running).rejects.toMatchObject({ code: "aborted" });
  });
});

describe("parallel", () => {
  test("keeps to its limit, and gives the outputs by name", async () => {
    let [now, most] = [0, 0];
    const times = (factor) => async (n) => {
      most = Math.max(most, ++now);
      await expect.poll(() => most).toBeGreaterThan(1);
      await sleep(20);
      now--;
      return n * factor;
    };
    const job = steps("job").parallel({ a: times(1), b: times(2), c: { work: times(3) }, d: times(4) }, { limit: 2 });
    expect((await job.run({ input: 2, state: folderWith().dir })).output).toEqual({ a: 2, b: 4, c: 6, d: 8 });
    expect(most).toBe(2);
  });

  test("a retry runs the member that failed, and not the others", async () => {
    const { world, run, start, noting } = chain();
    const job = start.parallel({ a: noting("a"), b: noting("b") }, { limit: 1 }).step("c", ({ a, b }) => [a, b]);
    world.broken = "a";
    await expect(run(monday, job)).rejects.toThrow("a is down");
    world.broken = "";
    expect((await run({ retry: "a" }, job)).output).toEqual(["mon>a", "mon>b"]);
    expect(world.calls).toEqual(["a"]);
  });
});

test("a pipeline is a step, whose output is its report", async () => {
  const folder = folderWith();
  const rejected = [];
  const load = (records) =>
    pipeline(fromRecords(records))
      .validate(z.object({ n: z.int() }))
      .to(toJsonl(folder.at("out.jsonl")));
  const { output, pipelines } = await steps("job")
    .step("fixed", load([{ n: 7 }]))
    .step("fetch", ({ written }) => [{ n: written }, { n: "x" }])
    .step("load", load, { quarantine: () => toArray(rejected) })
    .run({ state: folder.dir });
  expect(output).toMatchObject({ read: 2, accepted: 1, rejected: 1 });
  expect(folder.jsonl("out.jsonl")).toEqual([{ n: 1 }]);
  expect(rejected).toHaveLength(1);
  expect(pipelines.map(({ step }) => step)).toEqual(["fixed", "load"]);
});

test.each([
  [() => steps("../up"), "cannot name a job"],
  [() => steps("a").step("x", failing()).parallel({ x: failing() }), 'two steps called "x"'],
  [() => steps("a").step("x", pipeline(fromRecords([]))), "ends in to() or route()"],
  [() => steps("a").step("x", failing(), { retries: -1 }), "0 or more"],
  [() => steps("a").step("x", failing(), { timeout: "soon" }), "not a duration"],
  [() => steps("a").parallel({ x: failing() }, { limit: 0 }), "1 or more"],
])("mistake %# in a job is refused as it is written", (define, message) => {
  expect(define).toThrow(message);
});
