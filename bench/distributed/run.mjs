// What Redis and the parts cost, against threads on the same machine. Needs redis-server, and Linux for CPU times.
//
//   node bench/distributed/run.mjs [--rows 4000000] [--runs 3] [--workers CORES]
import { execFileSync, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import { createServer } from "node:net";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { inputOf } from "../workloads.mjs";

const here = (file) => fileURLToPath(new URL(file, import.meta.url));
const [cli, usage] = [here("../../dist/cli.js"), here("../usage.cjs")];
const option = (value) => ({ type: "string", default: String(value) });
const { values } = parseArgs({
  options: { rows: option(4_000_000), runs: option(3), workers: option(os.availableParallelism()) },
});
const TICKS = Number(execFileSync("getconf", ["CLK_TCK"]));
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "intake-bench-"));
const at = (name) => path.join(folder, name);
const servers = [];

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** The CPU seconds that some running processes have used. */
function cpuOf(children) {
  const times = children.flatMap(({ pid }) =>
    fs.readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ").slice(11, 13),
  );
  return times.reduce((sum, ticks) => sum + Number(ticks), 0) / TICKS;
}

async function serve(program, args, ready) {
  const child = spawn(program, args, { cwd: folder });
  servers.push(child);
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (chunk) => {
      output += chunk;
    });
  }
  while (!output.includes(ready)) {
    if (child.exitCode !== null) throw new Error(`${program} ended:\n${output}`);
    await sleep(50);
  }
  return child;
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function digestOf(file) {
  const hash = createHash("sha1");
  for await (const chunk of fs.createReadStream(file)) hash.update(chunk);
  return hash.digest("hex");
}

async function runOnce({ input = "orders.csv", flags, schema, workers = [] }, redis) {
  const before = [cpuOf(workers), cpuOf([redis])];
  const started = performance.now();
  const args = [
    "--require",
    usage,
    cli,
    "run",
    input,
    "-s",
    schema,
    "-o",
    "out.jsonl",
    "--max-invalid",
    "100%",
    ...flags,
  ];
  const child = spawn(process.execPath, args, { cwd: folder, stdio: ["ignore", "ignore", "pipe", "pipe"] });
  const [said, used] = [child.stderr.toArray(), child.stdio[3].toArray()];
  const [code] = await once(child, "close");
  const wall = (performance.now() - started) / 1000;
  const stderr = (await said).join("");
  if (code !== 0 || (input === "orders.csv" && stderr.includes("read here"))) throw new Error(stderr);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse((await used).join(""));
  const cpu = {
    run: (userCPUTime + systemCPUTime) / 1e6,
    workers: cpuOf(workers) - before[0],
    redis: cpuOf([redis]) - before[1],
  };
  const output = { digest: await digestOf(at("out.jsonl")), bytes: fs.statSync(at("out.jsonl")).size };
  for (const name of fs.readdirSync(folder)) if (name.startsWith("out")) fs.rmSync(at(name));
  return { wall, ...cpu, all: cpu.run + cpu.workers + cpu.redis, memory: maxRSS / 1024, ...output };
}

async function contestantsFor(schema, label, url) {
  const args = [cli, "worker", "--redis", url, "--schema", schema];
  const count = Number(values.workers);
  const workers = await Promise.all(
    Array.from({ length: count }, () => serve(process.execPath, args, "Waiting for shards")),
  );
  return [
    { name: `${count} threads${label}`, schema, flags: ["--threads", values.workers] },
    { name: `${count} workers${label}`, schema, flags: ["--redis", url], workers },
  ];
}

try {
  fs.renameSync(inputOf(folder, "orders", Number(values.rows)), at("orders.csv"));
  fs.copyFileSync(here("../schemas/orders.ts"), at("orders.ts"));
  fs.writeFileSync(
    at("unique.ts"),
    'import { defineTable } from "intake"; import { Order } from "./orders.js"; export default defineTable(Order, { unique: "orderId" });',
  );
  const port = await freePort();
  const redis = await serve(
    "redis-server",
    ["--bind", "127.0.0.1", "--port", String(port), "--save", ""],
    "Ready to accept",
  );
  const url = `redis://127.0.0.1:${port}`;
  const contestants = [
    ...(await contestantsFor("orders.ts", "", url)),
    ...(await contestantsFor("unique.ts", ", `unique`", url)),
  ];

  const results = contestants.map(() => []);
  for (let run = 0; run < Number(values.runs); run++) {
    for (const [i, contestant] of contestants.entries()) results[i].push(await runOnce(contestant, redis));
  }
  if (new Set(results.flat().map(({ digest }) => digest)).size > 1) throw new Error("The outputs differ.");

  fs.renameSync(inputOf(folder, "orders", 100), at("small.csv"));
  const startUp = await runOnce({ ...contestants[1], input: "small.csv" }, redis);

  const megabytes = (bytes) => `${Math.round(bytes / 1e6)} MB`;
  console.log(
    `${values.rows} records, ${megabytes(fs.statSync(at("orders.csv")).size)} in and ${megabytes(results[0][0].bytes)} out. Medians of ${values.runs} runs.\n`,
  );
  console.log("| Read by | Wall s | CPU s in all | of the run | of workers | of Redis | The run's memory, MiB |");
  console.log("| --- | ---: | ---: | ---: | ---: | ---: | ---: |");
  for (const [i, { name, workers }] of contestants.entries()) {
    const of = (measure, digits = 2) => median(results[i].map((result) => result[measure])).toFixed(digits);
    const shares = ["run", "workers", "redis"].map((measure) => (workers ? of(measure) : ""));
    console.log(`| ${[name, of("wall"), of("all"), ...shares, of("memory", 0)].join(" | ")} |`);
  }
  console.log(`\nA run with --redis on 100 records takes ${startUp.run.toFixed(2)} CPU s, which is its start-up.`);
} finally {
  for (const child of servers) child.kill("SIGKILL");
  fs.rmSync(folder, { recursive: true, force: true });
}
