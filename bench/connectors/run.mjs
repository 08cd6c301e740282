// node bench/connectors/run.mjs [postgres] [sqlite] [files] [--runs N] [--rows N]. It prints a Markdown table.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { createJiti } from "jiti";
import { inputOf } from "../workloads.mjs";

const here = (file) => fileURLToPath(new URL(file, import.meta.url));
const options = { runs: { type: "string", default: "5" }, rows: { type: "string", default: "1000000" } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const [runs, rows] = [Number(values.runs), Number(values.rows)];
const WORKBOOK_ROWS = 200_000;

const inputs = path.join(os.tmpdir(), "intake-bench");
fs.mkdirSync(inputs, { recursive: true });
const folder = fs.mkdtempSync(path.join(inputs, "connectors-"));
const orders = inputOf(inputs, "orders", rows);
const schema = here("../schemas/orders.ts");
// With it, Node parses a bundle of certificates at every start.
const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;

function timed(program, args) {
  const started = performance.now();
  const child = spawnSync(program, args, {
    cwd: folder,
    env,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "pipe", "pipe"],
  });
  if (child.status !== 0) throw new Error(`${program} failed: ${child.error ?? child.stderr}`);
  const usage = child.output[3] ? JSON.parse(child.output[3]) : undefined;
  return {
    wall: (performance.now() - started) / 1000,
    cpu: usage && (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    memory: usage && usage.maxRSS / 1024,
    stdout: child.stdout,
  };
}

const intake = (...args) =>
  timed(process.execPath, ["--require", here("../usage.cjs"), here("../../dist/cli.js"), ...args]);
const load = (input, ...flags) =>
  intake("run", input, "--schema", schema, "-q", "rejected.jsonl", "--max-invalid", "100%", "--threads", "1", ...flags);
const createTable = (dialect) =>
  intake("export", schema, "--as", "sql", "--dialect", dialect, "--table", "orders").stdout;
const countLines = (file) => Number.parseInt(timed("wc", ["-l", file]).stdout, 10);

/** Prints the medians of interleaved runs. Every run must leave `expected` rows. With a `baseline`, times are also ratios to it. */
function race(contestants, { before = () => {}, count, expected, baseline = false }) {
  const results = Object.keys(contestants).map(() => []);
  for (let run = 0; run < runs; run++) {
    for (const [i, [name, contestant]] of Object.entries(contestants).entries()) {
      before();
      results[i].push(contestant());
      if (count() !== expected) throw new Error(`${name} left ${count()} rows, not ${expected}.`);
    }
  }
  const median = (i, measure) => results[i].map((it) => it[measure]).sort((a, b) => a - b)[runs >> 1];
  for (const [i, name] of Object.keys(contestants).entries()) {
    const ratio = baseline ? ` (${(median(i, "wall") / median(0, "wall")).toFixed(2)}×)` : "";
    const own = median(i, "cpu")
      ? [`${median(i, "cpu").toFixed(2)} s`, `${median(i, "memory").toFixed(0)} MB`]
      : ["", ""];
    console.log(
      `| ${name} | ${expected.toLocaleString("en-US")} | ${median(i, "wall").toFixed(2)} s${ratio} | ${own.join(" | ")} |`,
    );
  }
}

const RACES = {
  async postgres(expected) {
    const { startPostgres } = await createJiti(import.meta.url).import(
      "../../packages/connectors/src/testing/postgres.ts",
    );
    // The server's log is not read while a contestant runs, so it must stay short.
    const server = await startPostgres({ log_checkpoints: "off", autovacuum: "off" });
    const psql = (...commands) =>
      timed("psql", ["-XAtq", "-v", "ON_ERROR_STOP=1", server.url, ...commands.flatMap((it) => ["-c", it])]);
    const table = createTable("postgres");
    try {
      race(
        {
          "`psql \\copy` of the clean rows": () => psql("\\copy orders FROM clean.csv WITH (FORMAT csv, HEADER)"),
          "CSV into Postgres": () => load(orders, "-o", server.url, "--table", "orders"),
        },
        {
          before: () => psql("DROP TABLE IF EXISTS orders", table, "CHECKPOINT"),
          count: () => Number(psql("SELECT count(*) FROM orders").stdout),
          expected,
          baseline: true,
        },
      );
    } finally {
      await server.stop();
    }
  },

  sqlite(expected) {
    const shell = (command) => timed("sqlite3", ["-bail", "shop.db", command]);
    const table = createTable("sqlite");
    const before = () => {
      fs.rmSync(path.join(folder, "shop.db"), { force: true });
      shell(`\n${table}`);
    };
    race(
      {
        "`sqlite3 .import` of the clean rows": () => shell(".import --csv --skip 1 clean.csv orders"),
        "CSV into SQLite": () => load(orders, "-o", "shop.db", "--table", "orders"),
      },
      { before, count: () => Number(shell("SELECT count(*) FROM orders").stdout), expected, baseline: true },
    );
  },

  files() {
    // One record in 50 is bad, so this many make a workbook of the full size.
    const few = inputOf(inputs, "orders", Math.round(WORKBOOK_ROWS / 0.98) - 1);
    for (const [format, input, file] of [
      ["a workbook", few, "orders.xlsx"],
      ["Parquet", orders, "orders.parquet"],
    ]) {
      const report = () => JSON.parse(fs.readFileSync(path.join(folder, "report.json"), "utf8"));
      load(input, "-o", "out.jsonl");
      const expected = countLines("out.jsonl");
      race(
        {
          [`CSV into ${format}`]: () => load(input, "-o", file, "--report", "report.json"),
          [`From ${format} to JSONL`]: () => load(file, "-o", "out.jsonl", "--report", "report.json"),
        },
        { count: () => report().written, expected },
      );
    }
  },
};

try {
  const unknown = positionals.find((name) => !(name in RACES));
  if (unknown) throw new Error(`There is no race "${unknown}". Choose from: ${Object.keys(RACES).join(", ")}.`);
  console.log(
    `Node ${process.version}, ${os.availableParallelism()} × ${os.cpus()[0].model}, ${os.platform()} ${os.arch()}.\n`,
  );
  console.log("| Job | Rows written | Wall | Intake's CPU | Intake's peak memory |\n| --- | --- | --- | --- | --- |");
  load(orders, "-o", "clean.csv");
  for (const name of positionals.length > 0 ? positionals : Object.keys(RACES))
    await RACES[name](countLines("clean.csv") - 1);
} finally {
  fs.rmSync(folder, { recursive: true });
}
