import { expect, onTestFinished, test } from "vitest";
import { cli, folderWith, parseJsonl, start } from "../../../../test/support/index.js";

const job = (steps) => `
import fs from "node:fs";
import { fromFile, pipeline, toJsonl } from "intake";
import { steps } from "intake/steps";
import { z } from "zod";
const note = (word: string) => fs.appendFileSync("calls", word + " ");
export default steps("publish", { input: z.object({ n: z.int().default(1) }) })${steps};`;

test("a job that is killed in its third step resumes without the first two", async () => {
  const folder = folderWith({
    "job.ts": job(`
      .step("one", ({ n }) => { note("one"); return new Map([["n", BigInt(n)]]); })
      .step("two", (map) => { note("two"); return map.get("n")! * 2n; })
      .step("three", (n) => { note("three"); if (process.env.DIE) process.kill(process.pid, "SIGKILL"); note(String(n)); })`),
    "input.json": '\ufeff{ "n": 21 }\r\n',
  });
  const killed = await folder.intake(["steps", "job.ts", "--input", "@input.json"], { env: { DIE: "1" } });
  expect(killed.signal).toBe("SIGKILL");
  const { stdout } = await folder.intake(["steps", "job.ts", "--list"]);
  expect(stdout).toMatch(/^STEP.*\none +finished +\S+Z +[\d.]+ s +1\ntwo +finished.*\nthree +interrupted/);
  const resumed = await folder.intake(["steps", "job.ts", "--retry", "three", "--log-json", "-"]);
  expect(resumed.code).toBe(0);
  expect(folder.read("calls")).toBe("one two three three 42 ");
  expect(parseJsonl(resumed.stdout).filter(({ event }) => event === "step_reused")).toHaveLength(2);
});

test.each([
  { step: `() => { throw new Error("down"); }`, says: 'The step "up load" failed: down' },
  { step: `() => new Promise(() => {})`, says: "a promise that nothing will settle" },
  {
    step: `() => new Promise(() => { Promise.reject(new Error("stray")); })`,
    says: "Nothing caught this error: stray",
  },
  { step: `() => new Promise(() => setInterval(() => {}, 99)), { timeout: 50 }`, says: "timeout of 0.05 s" },
])("a failure exits with 2, and says how to go on: $says", async ({ step, says }) => {
  const folder = folderWith({ "job.ts": job(`.step("up load", ${step})`) });
  const { code, stderr } = await folder.intake(["steps", "job.ts", "--metrics-file", "job.prom"]);
  expect(code).toBe(2);
  expect(stderr).toContain(says);
  expect(stderr).toContain("intake steps job.ts --retry 'up load'");
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(folder.read("job.prom")).toContain('intake_step_failures_total{job_name="publish",step="up load"} 1');
});

test.each([
  { args: ["nothing.ts"], says: "nothing.ts does not exist. Check the path." },
  { args: ["other.ts"], says: "must have a job as its default export" },
  { args: ["job.ts", "--input", "{n:1}"], says: "--input cannot be read" },
  { args: ["job.ts", "--input", '{"n":"x"}'], says: "cannot take this input. n: " },
])("$args is refused", async ({ args, says }) => {
  const folder = folderWith({ "job.ts": job(`.step("a", () => note("a"))`), "other.ts": "export const a = 1;" });
  expect(await folder.intake(["steps", ...args])).toMatchObject({ code: 2, stderr: expect.stringContaining(says) });
  expect(folder.has("calls")).toBe(false);
});

test("a pipeline that quarantines a record makes the job exit with 1", async () => {
  const folder = folderWith({
    "in.csv": "n,m\n1,2\nx,3\n",
    "job.ts":
      job(`.step("load", pipeline(fromFile("in.csv")).validate(z.object({ n: z.int(), m: z.int() })).to(toJsonl("out.jsonl")),
      { quarantine: toJsonl("bad.jsonl") })`),
  });
  const { code, stderr } = await folder.intake(["steps", "job.ts"]);
  expect([code, folder.jsonl("out.jsonl"), folder.jsonl("bad.jsonl").length]).toEqual([1, [{ n: 1, m: 2 }], 1]);
  expect(stderr).toContain('The step "load" kept 1 record in its quarantine.');
  expect((await folder.intake(["steps", "job.ts", "--resume"])).code).toBe(1);
});

test("metrics are served while a job runs, and Ctrl-C stops it", async () => {
  const wait = `(_, { signal }) => new Promise((end) => { const it = setInterval(() => {}, 99); signal.onabort = () => end(clearInterval(it)); })`;
  const folder = folderWith({ "job.ts": job(`.step("wait", ${wait})`) });
  const running = start(process.execPath, [cli, "steps", "job.ts", "--metrics-port", "0"], { cwd: folder.dir });
  onTestFinished(() => void running.child.kill("SIGKILL"));
  await expect.poll(() => running.output.stderr, { timeout: 60_000 }).toContain("wait: started");
  const response = await fetch(/http:\S+/.exec(running.output.stderr)[0]);
  expect(await response.text()).toContain('intake_step_attempts_total{job_name="publish",step="wait"} 1');
  running.child.kill("SIGINT");
  expect(await running.done).toMatchObject({ code: 2, stderr: expect.stringContaining('stopped in the step "wait"') });
});

test("intake run has the same logs and metrics", async () => {
  const folder = folderWith({
    "in.csv": "n,m\n1,2\nhunter2,3\n",
    "in.schema.ts": 'import { z } from "zod"; export const Row = z.object({ n: z.int(), m: z.int() });',
  });
  const flags = ["--log-json", "log.jsonl", "--metrics-file", "run.prom"];
  expect((await folder.intake(["run", "in.csv", "-s", "in.schema.ts", "-o", "out.csv", ...flags])).code).toBe(1);
  expect(folder.jsonl("log.jsonl").slice(-2)).toMatchObject([
    { job: "in", event: "pipeline_ended", records: { read: 2, rejected: 1, errors: { invalid_number: 1 } } },
    { event: "run_finished" },
  ]);
  expect(folder.read("run.prom")).toContain('intake_records_rejected_total{job_name="in",step=""} 1');
  expect(folder.read("log.jsonl") + folder.read("run.prom")).not.toContain("hunter2");
});

test("a job in an empty folder can import a connector", async () => {
  const folder = folderWith({
    "in.csv": "n\n1\n",
    "job.ts": `import { fromXlsx, toXlsx } from "intake/connectors/xlsx";${job(`
      .step("there", pipeline(fromFile("in.csv")).to(toXlsx("book.xlsx")))
      .step("back", () => pipeline(fromXlsx("book.xlsx")).to(toJsonl("out.jsonl")))`)}`,
  });
  expect(await folder.intake(["steps", "job.ts"])).toMatchObject({ code: 0 });
  expect(parseJsonl(folder.read("out.jsonl"))).toEqual([{ n: "1" }]);
});

test.each([
  { where: "its input", file: "input.file", given: "in.csv", changed: "in.csv" },
  { where: "a glob in its input", file: "input.file", given: "in*.csv", changed: "in2.csv" },
  { where: "a step's code", file: '"in.csv"', given: "", changed: "in.csv" },
])(
  "--resume on a finished job does nothing, unless a file from $where has changed",
  async ({ file, given, changed }) => {
    const folder = folderWith({
      "in.csv": "n\n1\n",
      "job.ts": `import { fromFile, pipeline, toJsonl } from "intake";
      import { steps } from "intake/steps";
      export default steps("load").step("load", (input) => pipeline(fromFile(${file})).to(toJsonl(input.out)));`,
    });
    const run = (...flags) =>
      folder.intake(["steps", "job.ts", "--input", JSON.stringify({ file: given, out: "out.jsonl" }), ...flags]);
    expect([(await run()).code, (await run("--resume")).code]).toEqual([0, 0]);
    folder.write(changed, "n\n2\n");
    expect(await run("--resume")).toMatchObject({ code: 2, stderr: expect.stringContaining(`${changed} has changed`) });
    expect([(await run()).code, folder.jsonl("out.jsonl").at(-1)]).toEqual([0, { n: "2" }]);
  },
);
