import { createHash } from "node:crypto";
import fs from "node:fs";
import { createRequire } from "node:module";
import os from "node:os";
import path from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { findProgram, freePort } from "../../packages/connectors/src/testing/programs.js";
import { folderWith, root, start } from "../../test/support/index.js";
import { startExample } from "../testing/run-example.js";

const here = (file) => path.join(root, "examples/temporal", file);
const hasSdk = fs.existsSync(here("node_modules/@temporalio/worker"));
if (!hasSdk && process.env.CI) throw new Error("Temporal's SDK is not installed, and CI skips nothing.");

/** The server may be emulated, on a busy machine. */
const PATIENCE_MS = 400_000;
const until = (check) => vi.waitFor(check, { timeout: PATIENCE_MS, interval: 20 });

/** Some 80 MB, which is several checkpoints. Some records are bad, and some of the last repeat the first ones' keys. */
const RECORDS = 1_200_000;
function writeOrders(file) {
  const lineOf = (n) => {
    const id = n % 100_003 === 0 ? n % 1000 : n;
    return `${id},"Item ${n}, with a description that is fairly long",${n % 50_021 === 0 ? "free" : `${n % 90}.50`}\n`;
  };
  fs.writeFileSync(file, "id,item,price\n");
  for (let from = 1; from <= RECORDS; from += 100_000)
    fs.appendFileSync(file, Array.from({ length: 100_000 }, (_, i) => lineOf(from + i)).join(""));
}

/** On a busy machine the test could look too late, so the worker sends itself the signal. */
const KILL_AT_CHECKPOINT = `setInterval(() => {
  if (require("node:fs").existsSync("out.jsonl.checkpoint")) process.kill(process.pid, "SIGKILL");
}, 5).unref();`;

/** A pipe that is fed a little at a time keeps a load going for as long as a test needs. */
const FEED_SLOWLY = `const pipe = fs.openSync("slow.csv", "w");
let id = 0;
fs.writeSync(pipe, "id,item,price\\n");
setInterval(() => fs.writeSync(pipe, Array.from({ length: 3000 }, () => ++id + ",Hex bolt,0.40\\n").join("")), 20);`;

function forThisTest(started) {
  onTestFinished(async () => {
    started.child.kill("SIGKILL");
    await started.done;
  });
  return started;
}

const hashOf = (file) => createHash("sha256").update(fs.readFileSync(file)).digest("hex");

describe.skipIf(!hasSdk || !findProgram("temporal"))("with Temporal's own server", { timeout: PATIENCE_MS }, () => {
  let [home, large, server, address, client, queues] = [undefined, undefined, undefined, undefined, undefined, 0];

  beforeAll(async () => {
    home = fs.mkdtempSync(path.join(os.tmpdir(), "intake-temporal-"));
    const port = await freePort();
    address = `127.0.0.1:${port}`;
    server = start("temporal", ["server", "start-dev", "--headless", "--ip", "127.0.0.1", "--port", String(port)], {
      env: { TEMPORAL_VERSION_CHECK_DISABLED: "1", HOME: home, XDG_CONFIG_HOME: home },
    });
    large = path.join(home, "orders.csv");
    writeOrders(large);
    const ended = server.done.then(({ stderr }) => Promise.reject(new Error(`The server has ended: ${stderr}`)));
    await Promise.race([ended, until(() => expect(server.output.stdout).toContain(`:${port}`))]);
    const { Client, Connection } = createRequire(import.meta.url)("@temporalio/client");
    client = new Client({ connection: await Connection.connect({ address, connectTimeout: PATIENCE_MS }) });
  }, PATIENCE_MS);

  afterAll(async () => {
    await client?.connection.close();
    server?.child.kill("SIGKILL");
    await server?.done;
    fs.rmSync(home, { recursive: true, force: true });
  });

  /** Each test has a task queue of its own, since the server may still hand work to a worker that is dead. */
  function setUp(files) {
    const folder = folderWith(files);
    const env = { TEMPORAL_ADDRESS: address, TEMPORAL_TASK_QUEUE: `orders-${++queues}` };
    const run = (file, args, more) =>
      forThisTest(startExample(`temporal/${file}`, args, { cwd: folder.dir, env: { ...env, ...more } }));
    const workflow = (output) => client.workflow.getHandle(folder.at(output));
    return {
      folder,
      workflow,
      worker: (more) => run("worker.ts", [], more),
      load: (file, output) => run("start.ts", [file, output]).done,
      /** The activity's last attempt, and the failure of the one before it. */
      async lastAttempt(output) {
        const { events } = await workflow(output).fetchHistory();
        return events.find((it) => it.activityTaskStartedEventAttributes).activityTaskStartedEventAttributes;
      },
    };
  }

  test("a worker that is killed in the middle of a load ends with the bytes of an unbroken run", async () => {
    const { folder, worker, load, lastAttempt } = setUp();
    const kill = folderWith({ "kill.cjs": KILL_AT_CHECKPOINT }).at("kill.cjs");
    const first = worker({ NODE_OPTIONS: `--require "${kill}"` });
    const loading = load(large, "out.jsonl");
    expect(await first.done).toMatchObject({ signal: "SIGKILL" });
    expect(folder.has("out.jsonl")).toBe(false);

    worker();
    const { time, resumedAfter, ...counts } = JSON.parse((await loading).stdout);
    expect(resumedAfter).toBeGreaterThan(0);
    expect(resumedAfter).toBeLessThan(RECORDS);
    expect((await lastAttempt("out.jsonl")).lastFailure.message).toMatch(/heartbeat timeout/i);
    expect(folder.list()).toEqual(["out.jsonl", "out.rejected.jsonl", "out.rejected.jsonl.keys"]);

    await folder.intake(["run", large, "--schema", here("orders.schema.ts"), "-o", "whole.jsonl", "--threads", "1"]);
    expect(hashOf(folder.at("out.jsonl"))).toBe(hashOf(folder.at("whole.jsonl")));
    const rejected = folder.jsonl("whole.rejected.jsonl");
    expect(folder.read("out.rejected.jsonl")).toBe(
      folder.read("whole.rejected.jsonl").replaceAll(rejected[0]._timestamp, time),
    );
    expect(new Set(rejected.map(({ _errors }) => _errors[0].code))).toEqual(new Set(["invalid_number", "duplicate"]));
    expect(counts).toEqual({ read: RECORDS, accepted: RECORDS - rejected.length, rejected: rejected.length });
  });

  test("a load beats with its progress, and a cancelled one publishes nothing", async () => {
    const { folder, worker, load, workflow } = setUp();
    await start("mkfifo", [folder.at("slow.csv")]).done;
    forThisTest(start(process.execPath, ["-e", FEED_SLOWLY], { cwd: folder.dir }));

    worker();
    const loading = load("slow.csv", "out.jsonl");
    await until(async () => {
      const [{ heartbeatDetails }] = (await workflow("out.jsonl").describe()).raw.pendingActivities;
      expect(JSON.parse(Buffer.from(heartbeatDetails.payloads[0].data).toString()).read).toBeGreaterThan(0);
    });
    await workflow("out.jsonl").cancel();
    expect((await loading).code).toBe(2);
    const { events } = await workflow("out.jsonl").fetchHistory();
    expect(events.filter((it) => it.activityTaskCanceledEventAttributes)).toHaveLength(1);
    expect([(await workflow("out.jsonl").describe()).status.name, folder.list()]).toEqual(["CANCELLED", ["slow.csv"]]);
  });

  test("a fault of the file is not tried again, and a file that is late is", async () => {
    const { folder, worker, load, workflow, lastAttempt } = setUp({
      "renamed.csv": "id,item,amount\n1,Hinge,3.10\n",
      "late.jsonl.checkpoint": "{}",
    });
    worker();
    expect(await load("renamed.csv", "a.jsonl")).toMatchObject({ code: 2, stderr: expect.stringContaining('"price"') });
    const { cause } = await workflow("a.jsonl")
      .result()
      .catch((error) => error);
    expect([cause.cause.type, (await lastAttempt("a.jsonl")).attempt]).toEqual(["missing_column", 1]);

    const loading = load("late.csv", "late.jsonl");
    await until(async () => {
      const [{ lastFailure }] = (await workflow("late.jsonl").describe()).raw.pendingActivities;
      expect(lastFailure.applicationFailureInfo.type).toBe("file_not_found");
    });
    fs.symlinkSync(here("orders.csv"), folder.at("late.csv"));
    expect(JSON.parse((await loading).stdout)).toMatchObject({ read: 4, accepted: 3, rejected: 1, resumedAfter: 0 });
  });
});
