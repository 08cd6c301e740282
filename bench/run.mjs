// npm run bench -- [RACE…] [--runs N] [--only TEXT]. It prints a Markdown table for each race.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { ingestQuery, summarizeQuery } from "./duckdb-query.mjs";
import { race } from "./measure.mjs";
import { inputOf, shared } from "./workloads.mjs";

const here = (file) => fileURLToPath(new URL(file, import.meta.url));
const folder = path.join(os.tmpdir(), "intake-bench");
const cores = os.availableParallelism();
const cli = here("../dist/cli.js");
const [OUT, REJECTS] = ["out.jsonl", "rejects.jsonl"];
const threadsOf = (count) => `${count} thread${count === 1 ? "" : "s"}`;

function intake(workload, threads, rows, name = `Intake, ${threadsOf(threads)}`) {
  const input = inputOf(folder, workload, rows);
  const schema = workload === "wide" ? here("schemas/wide.mjs") : path.join(shared, "orders.schema.ts");
  const flags = ["-o", OUT, "--quarantine", REJECTS, "--max-invalid", "100%", "--threads", String(threads)];
  return { name, input, args: [cli, "run", input, "--schema", schema, ...flags] };
}

function script(name, file, workload, ...more) {
  const input = inputOf(folder, workload);
  return { name, input, args: [here(`contestants/${file}.mjs`), workload, input, OUT, REJECTS, ...more] };
}

function duckdb(name, threads, query, input) {
  return {
    name: `${name}, ${threadsOf(threads)}`,
    input,
    args: [here("contestants/duckdb.mjs"), query, String(threads)],
  };
}

function csvRace(workload) {
  const input = inputOf(folder, workload);
  const query = ingestQuery(workload, input, OUT, REJECTS);
  return [
    intake(workload, 1),
    intake(workload, cores),
    duckdb("DuckDB", 1, query, input),
    duckdb("DuckDB", cores, query, input),
    script("uDSV + compiled zod", "udsv", workload),
    script("Papa Parse + zod", "papa", workload),
    script("csv-parse + zod", "csv-parse", workload),
  ];
}

function profileRace() {
  const input = inputOf(folder, "orders");
  const command = (name, threads) => ({
    name: `intake ${name}, ${threadsOf(threads)}`,
    args: [cli, name, input, "--threads", String(threads)],
  });
  return [1, cores].flatMap((threads) => [
    intake("orders", threads, undefined, `intake run, ${threadsOf(threads)}`),
    command("infer", threads),
    command("profile", threads),
    duckdb("DuckDB SUMMARIZE", threads, summarizeQuery(input)),
  ]);
}

/** The first contestant of each race is the one that the others are compared with. */
const RACES = {
  orders: () => csvRace("orders"),
  routed: () =>
    ["assign", "spread"].flatMap((style) => [
      script(`Intake's library, ${style}`, "library", "orders", style),
      script(`uDSV + compiled zod, ${style}`, "udsv", "orders", style),
      script(`csv-parse + zod, ${style}`, "csv-parse", "orders", style),
    ]),
  quoted: () => csvRace("quoted"),
  wide: () => csvRace("wide"),
  european: () => csvRace("european"),
  halfBad: () => csvRace("halfBad"),
  jsonl: () => [intake("jsonl", 1), intake("jsonl", cores), script("JSON.parse + zod", "json-parse", "jsonl")],
  profile: profileRace,
  threads: () => [intake("orders", 2, 5e6), intake("orders", 1, 5e6)],
  scale: () =>
    [1, cores].flatMap((threads) =>
      [1e6, 1e7].map((rows) => intake("orders", threads, rows, `${rows / 1e6}M rows, ${threadsOf(threads)}`)),
    ),
  startup: () => [{ name: "node -e 0", args: ["-e", "0"] }, intake("orders", 1, 100, "intake run, 100 rows")],
};

const options = { runs: { type: "string", default: "5" }, only: { type: "string", default: "" } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const unknown = positionals.find((name) => !(name in RACES));
if (unknown) throw new Error(`There is no race "${unknown}". Choose from: ${Object.keys(RACES).join(", ")}.`);
if (!fs.existsSync(path.join(shared, "orders.mjs"))) throw new Error(`The benchmark needs orders.mjs in ${shared}.`);
fs.mkdirSync(folder, { recursive: true });

console.log(
  `Node ${process.version}, ${cores} × ${os.cpus()[0].model}, ${os.platform()} ${os.arch()}. Inputs stay in ${folder}.`,
);
for (const name of positionals.length > 0 ? positionals : Object.keys(RACES)) {
  const contestants = RACES[name]().filter((it) => new RegExp(values.only, "i").test(it.name));
  const results = race(
    contestants,
    Number(values.runs) * (name === "startup" ? 5 : 1),
    path.join(folder, `run-${process.pid}`),
  );
  const shown = (result, measure, digits, unit) =>
    `${result[measure].toFixed(digits)} ${unit} (${(result[measure] / results[0][measure]).toFixed(2)}×)`;
  console.log(`\n| ${name} | Wall | CPU | Peak memory | Accepted |\n| --- | --- | --- | --- | --- |`);
  for (const result of results) {
    const figures = [
      shown(result, "wall", name === "startup" ? 3 : 2, "s"),
      shown(result, "cpu", 2, "s"),
      shown(result, "memory", 0, "MB"),
    ];
    console.log(`| ${result.name} | ${figures.join(" | ")} | ${result.accepted?.toLocaleString("en-US") ?? ""} |`);
  }
}
