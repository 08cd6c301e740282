import fs from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { cli, folderWith, start } from "../../../../test/support/index.js";
import { getObject, putObject } from "../../../connectors/src/s3/index.js";
import { findProgram } from "../../../connectors/src/testing/programs.js";
import { startS3 } from "../../../connectors/src/testing/s3.js";
import { PATIENT, startRedis } from "../../../distributed/src/testing/redis.js";

// The first worker to meet the record in the middle writes its process id to `held`, and waits for `go`.
const SCHEMA = `
import fs from "node:fs";
import { defineTable } from "intake";
import { z } from "zod";
import { country } from "./country.js";

function holdAt(id: number): boolean {
  const gate = process.env.GATE;
  if (id !== 6001 || !gate || fs.existsSync(gate + "/held")) return true;
  fs.writeFileSync(gate + "/held", String(process.pid));
  while (!fs.existsSync(gate + "/go")) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
  return true;
}
export const orders = defineTable(
  z.object({ id: z.int().refine(holdAt), big: z.bigint().positive(), note: z.string(), country }),
  { unique: "id", columns: { note: { multiline: true } } },
);`;
const country = (code) => `import { z } from "zod";\nexport const country = z.string().default("${code}");\n`;

function orders() {
  const lines = Array.from({ length: 12_000 }, (_, i) => {
    const id = i % 2500 === 2499 ? i - 2400 : i % 997 === 5 ? "oops" : i;
    const note = i % 7 === 0 ? '"two\r\n1,2,lines"' : "a plain note with an é in it";
    return `${id},${i % 1999 === 3 ? "-" : ""}9007199254740993${i},${note}`;
  });
  return `id,big,note\r\n${lines.join("\r\n")}\r\n`;
}

async function cluster(settings) {
  const modules = { "orders.ts": SCHEMA, "country.ts": country("DE") };
  const folder = folderWith({ "orders.csv": orders(), ...modules });
  const redis = await startRedis(settings);
  const launch = (args, options) => {
    const running = start(process.execPath, [cli, ...args], options);
    onTestFinished(() => void running.child.kill("SIGKILL"));
    return running;
  };
  /** A worker has its own folder and its own copy of the modules, as on another machine. */
  const worker = async ({ files, env, flags = [] } = {}) => {
    const cwd = folderWith({ ...modules, ...files }).dir;
    const running = launch(["worker", "--redis", redis.url, "--schema", "orders.ts", ...flags], { cwd, env });
    await expect.poll(() => running.output.stderr, PATIENT).toContain("Waiting for shards");
    return running;
  };
  const run = (output, ...flags) =>
    launch(["run", "orders.csv", "--schema", "orders.ts", "-o", output, ...flags], { cwd: folder.dir });
  const spread = (output, ...flags) => run(output, "--redis", redis.url, "--shard-bytes", "40000", ...flags);
  const leftovers = () => folder.list().filter((name) => name.startsWith("."));

  const expectAsLocal = async (running, extension = "jsonl") => {
    const { code, stderr } = await running.done;
    expect(code, stderr).toBe(1);
    await run(`local.${extension}`, "--threads", "1").done;
    const quarantine = (name) => folder.read(`${name}.rejected.jsonl`).replace(/"_timestamp":"[^"]+"/g, "");
    expect(folder.read(`out.${extension}`) === folder.read(`local.${extension}`)).toBe(true);
    expect(quarantine("out")).toBe(quarantine("local"));
    expect(quarantine("out").match(/"duplicate"/g)).toHaveLength(4);
    expect(stderr).not.toContain("read here");
    expect(leftovers()).toEqual([]);
  };
  /** Three workers and a run, of which one worker stands in the middle of a shard. */
  const midway = async (...flags) => {
    const workers = await Promise.all([1, 2, 3].map(() => worker({ env: { GATE: folder.dir } })));
    const running = spread("out.jsonl", ...flags);
    await expect.poll(() => folder.has("held") && folder.read("held"), PATIENT).toBeTruthy();
    const held = workers.find(({ child }) => child.pid === Number(folder.read("held")));
    return { running, held, go: () => folder.write("go", "") };
  };
  const expectFailure = async (running, message) => {
    expect(await running.done).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
    expect([folder.has("out.jsonl"), leftovers()]).toEqual([false, []]);
  };
  return { folder, redis, worker, run, spread, midway, expectAsLocal, expectFailure };
}

describe.skipIf(!findProgram("redis-server"))("on Redis", () => {
  test("a worker whose rules block it for longer than its lock keeps its shard", { timeout: 60_000 }, async () => {
    const { folder, worker, spread, expectAsLocal } = await cluster();
    const workers = await Promise.all([1, 2].map(() => worker({ env: { GATE: folder.dir } })));
    const running = spread("out.jsonl");
    await expect.poll(() => folder.has("held"), PATIENT).toBe(true);
    // The lock lasts 8 s, and stalled shards are looked for every 2 s.
    await new Promise((resolve) => setTimeout(resolve, 14_000));
    expect(running.child.exitCode).toBe(null);
    folder.write("go", "");
    await expectAsLocal(running);
    expect(workers.map(({ output }) => output.stderr).join()).not.toMatch(/lock/i);
  });

  test("three workers give the bytes of a local run, and no cell passes through Redis", async () => {
    const { folder, redis, worker, spread, expectAsLocal } = await cluster(["--appendonly", "yes"]);
    const crlf = { "country.ts": country("DE").replaceAll("\n", "\r\n") };
    const workers = await Promise.all([worker(), worker(), worker({ files: crlf })]);
    await expectAsLocal(spread("out.jsonl"));
    await expectAsLocal(spread("out.csv", "--parts", folder.at("shared")), "csv");
    expect(fs.readdirSync(folder.at("shared"))).toEqual([]);
    expect(redis.journal()).toContain(".intake-parts-");
    expect(redis.journal()).not.toMatch(/9007199254740993|plain note|oops/);
    for (const { child, done } of workers) {
      child.kill("SIGTERM");
      expect(await done).toMatchObject({ code: 0, stderr: expect.stringMatching(/shard \d+: [\d,]+ records/) });
    }
  });

  test("the same with the input, the parts and the output on S3", async () => {
    const { folder, redis, worker, run } = await cluster();
    const s3 = await startS3();
    onTestFinished(s3.stop);
    await putObject("s3://data/orders.csv", orders(), s3.options);
    await worker({ env: s3.env });
    const flags = ["--redis", redis.url, "--shard-bytes", "150000", "-o", "s3://data/to/out.jsonl"];
    const { code, stderr } = await folder.intake(["run", "s3://data/orders.csv", "-s", "orders.ts", ...flags], {
      env: s3.env,
    });
    expect(code, stderr).toBe(1);
    await run("local.jsonl").done;
    expect(String(await getObject("s3://data/to/out.jsonl", s3.options)) === folder.read("local.jsonl")).toBe(true);
    expect(s3.requests.join("\n")).toMatch(/^PUT \/data\/to\/\.intake-parts-\S+\.result/m);
    expect(await s3.keys()).toEqual(["orders.csv", "to/out.jsonl"]);
  });

  test("expect, --set, --origin and the record of loads hold as in a local run", async () => {
    const schema = `import { decimal, defineTable } from "intake"; import { z } from "zod";
      export const orders = defineTable(z.object({ id: z.int(), sum: decimal() }), { expect: { totals: ["sum"], change: "25%" } });`;
    const file = (amount, total) =>
      `id,sum\n${Array.from({ length: 30_000 }, (_, i) => `${i},${amount}\n`).join("")}Total,${total}\n`;
    const { folder, worker, run, spread } = await cluster();
    folder.write("orders.ts", schema);
    const { output } = await worker({ files: { "orders.ts": schema } });
    const flags = ["--set", "shop=north", "--origin", "--history", "loads.jsonl"];
    const deliver = async (text) => {
      folder.write("orders.csv", text);
      return spread("out.jsonl", ...flags).done;
    };
    expect(await deliver(file("10.10", "303000.00"))).toMatchObject({ code: 0 });
    expect(output.stderr).toMatch(/shard \d+/);
    await run("local.jsonl", ...flags.slice(0, 3), "--threads", "1").done;
    const rows = (name) => folder.read(name).replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, "");
    expect(rows("out.jsonl").slice(-400)).toBe(rows("local.jsonl").slice(-400));
    expect(rows("out.jsonl") === rows("local.jsonl")).toBe(true);
    expect(new Set(folder.read("out.jsonl").match(/\d{4}-\d\d-\d\dT[\d:.]+Z/g)).size).toBe(1);
    expect(await deliver(file("10.10", "303000.01"))).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("303000.01"),
    });
    expect(await deliver(file("1010.00", "30300000.00"))).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("25%"),
    });
    expect(folder.jsonl("loads.jsonl")).toHaveLength(1);
  });

  test("the same when a worker is killed midway", async () => {
    const { midway, expectAsLocal } = await cluster();
    const { running, held } = await midway();
    held.child.kill("SIGKILL");
    await expectAsLocal(running);
  });

  test.each([
    { data: "none", settings: [] },
    { data: "all", settings: ["--appendonly", "yes"] },
  ])("the same when Redis restarts with $data of its data", async ({ settings }) => {
    const { redis, midway, expectAsLocal } = await cluster(settings);
    const { running, go } = await midway();
    await redis.kill();
    await expect.poll(() => running.output.stderr, PATIENT).toContain("does not answer. Waiting");
    await redis.start();
    // Where the data is gone, the shard in hand is also given to another worker, and so runs twice.
    go();
    await expectAsLocal(running);
  });

  test.each(["SIGKILL", "SIGSTOP"])("a Redis that gets %s and stays away ends the run", async (signal) => {
    const { redis, midway, expectFailure } = await cluster();
    const { running } = await midway("--wait", "1s");
    redis.signal(signal);
    await expectFailure(running, /error: Redis at \S+ does not answer\. The run gave up after 1 s/);
  });

  test("an input that is rewritten midway fails the run, even at the same size", async () => {
    const { folder, midway, expectFailure } = await cluster();
    const { running, go } = await midway();
    folder.write("next.csv", orders().replaceAll("plain", "PLAIN"));
    fs.renameSync(folder.at("next.csv"), folder.at("orders.csv"));
    go();
    await expectFailure(running, /orders\.csv changed while it was read/);
  });

  test("a run that was killed goes on with --resume", async () => {
    const { folder, spread, midway, expectAsLocal } = await cluster();
    vi.stubEnv("INTAKE_CHECKPOINT_BYTES", "1");
    onTestFinished(vi.unstubAllEnvs);
    const { running, go } = await midway("--parts", folder.at("shared"));
    await expect.poll(() => folder.has(".out.jsonl.checkpoint"), PATIENT).toBe(true);
    running.child.kill("SIGKILL");
    await running.done;
    go();
    const resumed = spread("out.jsonl", "--resume");
    await expectAsLocal(resumed);
    expect(resumed.output.stderr).toContain("Resuming at");
  });

  test("with no worker a run says so, and gives up or goes on when one comes", async () => {
    const { worker, spread, expectAsLocal, expectFailure } = await cluster();
    await expectFailure(spread("out.jsonl", "--wait", "1"), /error: No worker is connected.*intake worker --redis/);
    const running = spread("out.jsonl", "--wait", "2m");
    await expect.poll(() => running.output.stderr, PATIENT).toContain("No worker is connected");
    await worker();
    await expectAsLocal(running);
  });

  test("a worker whose schema differs, if only by an imported default, gets no shard", async () => {
    const { worker, spread, expectFailure } = await cluster();
    const other = await worker({ files: { "country.ts": country("FR") } });
    await expectFailure(
      spread("out.jsonl", "--wait", "1s"),
      /error: .* has 1 worker, but only for a schema that differs/,
    );
    expect(other.output.stderr).not.toMatch(/shard \d/);
  });

  test("a small file is read here, but not with a Redis that is down", async () => {
    const { redis, run, worker, expectFailure } = await cluster();
    const { stderr } = await run("small.jsonl", "--redis", redis.url).done;
    expect(stderr).toMatch(/Everything was read here.*No worker is connected/);
    const watched = await worker({ flags: ["--metrics-port", "0"] });
    const health = async () => (await fetch(new URL("/healthz", /http:\S+/.exec(watched.output.stderr)[0]))).status;
    expect(await health()).toBe(200);
    await redis.kill();
    await expect.poll(health, PATIENT).toBe(503);
    await expectFailure(run("out.jsonl", "--redis", redis.url), /Redis at \S+ cannot be used: connect ECONNREFUSED/);
    watched.child.kill("SIGTERM");
    expect((await watched.done).code).toBe(0);
  });

  test("a wrong password is named, and not shown", async () => {
    const { redis, run } = await cluster(["--requirepass", "right"]);
    const { code, stderr } = await run("out.jsonl", "--redis", redis.url.replace("//", "//:hunter2@")).done;
    expect([code, /WRONGPASS/.test(stderr), /hunter2/.test(stderr)]).toEqual([2, true, false]);
  });
});
