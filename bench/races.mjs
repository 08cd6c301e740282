// Who runs in each race. A contestant is the arguments of one Node process, and those with one `input` must agree.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { ingestQuery, summarizeQuery, toJsonQuery } from "./duckdb-query.mjs";
import { inputOf } from "./workloads.mjs";

export const here = (file) => fileURLToPath(new URL(file, import.meta.url));
export const FOLDER = path.join(os.tmpdir(), "intake-bench");

const CORES = os.availableParallelism();
const PIPELINES = ["plain", "european", "csv", "refine", "unique", "route", "jsonl", "derive", "spread", "parquet"];
const CLI = here("../dist/cli.js");
const [OUT, REJECTS] = ["out.jsonl", "rejects.jsonl"];
const ORDERS = ["--schema", here("schemas/orders.ts")];
const variant = (name) => ["--schema", here("schemas/variants.mjs"), "--export", name];
const threadsOf = (count) => `${count} thread${count === 1 ? "" : "s"}`;

function command(name, input, { verb = "run", schema = ORDERS, threads = 1, out = OUT, rejects = REJECTS } = {}) {
  const flags = ["-o", out, "--quarantine", rejects, "--max-invalid", "100%"];
  return {
    name,
    input,
    args: [CLI, verb, input, ...schema, ...flags, ...(verb === "run" ? ["--threads", `${threads}`] : [])],
  };
}

const library = (name, job, input) => ({ name, input, args: [here("contestants/library.mjs"), job, input, REJECTS] });

function peer(name, file, workload, input, ...more) {
  return { name, input, args: [here(`contestants/${file}.mjs`), workload, input, OUT, REJECTS, ...more] };
}

function duckdb(query, input, threads = 1, name = "DuckDB") {
  return { name: `${name}, ${threadsOf(threads)}`, input, args: [here("contestants/duckdb.mjs"), query, `${threads}`] };
}

/** The file that the command makes of an input, as its rows (`out`) or as its `rejects`. */
function madeFrom(input, side, ending) {
  const [file, other] = [`${input}.${ending}`, `${input}.${process.pid}.jsonl`];
  const { args } = command("", input, { out: other, rejects: other, [side]: file });
  fs.rmSync(file, { force: true });
  execFileSync(process.execPath, args, { stdio: "ignore" });
  fs.rmSync(other, { force: true });
  return file;
}

function commandRace(workload, rows) {
  const input = inputOf(FOLDER, workload, rows);
  const schema = workload === "wide" ? ["--schema", here("schemas/wide.mjs")] : ORDERS;
  const intake = [1, CORES].map((threads) => command(`Intake, ${threadsOf(threads)}`, input, { schema, threads }));
  return [
    ...intake,
    ...[1, CORES].map((threads) => duckdb(ingestQuery(workload, input, REJECTS), input, threads)),
    peer("uDSV + compiled zod", "udsv", workload, input),
    peer("Papa Parse + zod", "papa", workload, input),
    peer("csv-parse + zod", "csv-parse", workload, input),
  ];
}

/** Each side runs held to one core, where the system has `taskset`, and then with all of them. */
function pipelineRace(job, rows) {
  const workload = ["european", "jsonl"].includes(job) ? job : "orders";
  const input = inputOf(FOLDER, workload, rows);
  const query = ingestQuery(workload, input, REJECTS, job);
  const held = [
    library("Intake", job, input),
    { ...duckdb(query, input), name: "DuckDB" },
    ...(job === "route" ? [peer("uDSV + compiled zod", "udsv", workload, input, job)] : []),
    ...(job === "jsonl" ? [peer("JSON.parse + zod", "json-parse", workload, input)] : []),
  ];
  return [
    ...(os.platform() === "linux" ? held.map((it) => ({ ...it, name: `${it.name}, one core`, oneCore: true })) : []),
    library("Intake, all cores", job, input),
    { ...duckdb(query, input, CORES), name: "DuckDB, all cores" },
  ];
}

function profileRace(input) {
  const verb = (name, threads) => ({
    name: `intake ${name}, ${threadsOf(threads)}`,
    args: [CLI, name, input, "--threads", `${threads}`],
  });
  return [1, CORES].flatMap((threads) => [
    verb("profile", threads),
    verb("infer", threads),
    duckdb(summarizeQuery(input), undefined, threads, "DuckDB SUMMARIZE"),
  ]);
}

function featureRace(rows) {
  const [input, totalled] = ["orders", "totalled"].map((workload) => inputOf(FOLDER, workload, rows));
  const expecting = command("expect, with --history", totalled, {
    schema: [...variant("expecting"), "--history", "loads.jsonl"],
  });
  return [
    command("Intake, with none", input, { schema: variant("plain") }),
    command("decimal()", input, { schema: variant("decimals") }),
    command("timeZone", input, { schema: variant("zoned") }),
    { ...expecting, input },
  ];
}

function scaleRace(sizes) {
  return sizes.flatMap((rows) => {
    const input = inputOf(FOLDER, "orders", rows);
    const name = (what) => `${rows.toLocaleString("en-US")} records, ${what}`;
    return [
      ...[1, CORES].map((threads) => command(name(`the command, ${threadsOf(threads)}`), input, { threads })),
      ...["refine", "csv", "spread", "unique", "parquet"].map((job) => library(name(job), job, input)),
      ...["european", "jsonl"].map((job) => library(name(job), job, inputOf(FOLDER, job, rows))),
    ];
  });
}

/** The races, for an orders file of so many records. The first contestant of each is the one that the others are compared with. */
export function racesOf(rows) {
  const orders = () => inputOf(FOLDER, "orders", rows);
  const half = Math.ceil(rows / 2);
  const each = (names, raceOf) => Object.fromEntries(names.map((name) => [name, () => raceOf(name)]));
  return {
    ...each(PIPELINES, (job) => pipelineRace(job, rows)),
    orders: () => commandRace("orders", rows),
    ...each(["quoted", "halfBad", "halfBadVaried"], (workload) => commandRace(workload, half)),
    wide: () => commandRace("wide", Math.ceil(rows / 20)),
    features: () => featureRace(rows),
    profile: () => profileRace(orders()),
    fromParquet() {
      const input = madeFrom(orders(), "out", "parquet");
      return [command("Intake, 1 thread", input), duckdb(toJsonQuery(input), input)];
    },
    replay() {
      const quarantine = madeFrom(inputOf(FOLDER, "halfBad", half), "rejects", "rejects.jsonl");
      return [command("intake replay", quarantine, { verb: "replay", schema: [...variant("mended"), "--force"] })];
    },
    scale: () => scaleRace([rows, 10 * rows]),
    startup: () => [
      { name: "node -e 0", args: ["-e", "0"] },
      command("intake run, 100 rows", inputOf(FOLDER, "orders", 100)),
    ],
  };
}
