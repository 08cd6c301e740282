// node bench/connectors/run.mjs [postgres] [sqlite] [sync] [files] [--runs N] [--rows N] [--against CLI]
// It prints a Markdown table. `--against` is the dist/cli.js of another build, whose upsert a sync is then raced with.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { createJiti } from "jiti";
import { inputOf } from "../workloads.mjs";

const here = (file) => fileURLToPath(new URL(file, import.meta.url));
const options = {
  runs: { type: "string", default: "5" },
  rows: { type: "string", default: "1000000" },
  against: { type: "string" },
};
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

const commandAt =
  (cli) =>
  (...args) =>
    timed(process.execPath, ["--require", here("../usage.cjs"), cli, ...args]);
const intake = commandAt(here("../../dist/cli.js"));
const loadBy =
  (command) =>
  (input, ...flags) =>
    command(
      "run",
      input,
      "--schema",
      schema,
      "-q",
      "rejected.jsonl",
      "--max-invalid",
      "100%",
      "--threads",
      "1",
      ...flags,
    );
const load = loadBy(intake);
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

async function postgresServer() {
  const { startPostgres } = await createJiti(import.meta.url).import(
    "../../packages/connectors/src/testing/postgres.ts",
  );
  // The server's log is not read while a contestant runs, so it must stay short.
  const server = await startPostgres({ log_checkpoints: "off", autovacuum: "off" });
  const psql = (...commands) =>
    timed("psql", ["-XAtq", "-v", "ON_ERROR_STOP=1", server.url, ...commands.flatMap((it) => ["-c", it])]);
  return { server, psql };
}

const shell = (command) => timed("sqlite3", ["-bail", "shop.db", command]);

/** Writes the next night's list. Of each 1,000 rows, 8 have another customer, one is gone and one is new. */
function nextNight() {
  const [header, ...lines] = fs.readFileSync(path.join(folder, "clean.csv"), "utf8").trimEnd().split("\n");
  const changed = lines.map((line, i) => {
    if (i % 1000 === 999) return line.replace(/^\d+/, (id) => Number(id) + 10 * rows);
    return i % 125 === 0 ? line.replace(/^\d+,"?/, "$&Dr ") : line;
  });
  fs.writeFileSync(path.join(folder, "next.csv"), `${[header, ...changed].join("\n")}\n`);
  return { gone: Math.floor(lines.length / 1000), updated: Math.ceil(lines.length / 125) };
}

/** Each contestant starts from last night's table. `count` gives the rows that differ from that, or were written anew. */
function raceSync(name, output, { before, count }, { gone, updated }) {
  const flags = ["-o", output, "--table", "orders", "--key", "orderId", "--mode"];
  const upsert = (command) => () => loadBy(command)("next.csv", ...flags, "upsert");
  const contestants = {
    ...(values.against && { [`${name}: upsert by the other build`]: upsert(commandAt(values.against)) }),
    [`${name}: upsert`]: upsert(intake),
    [`${name}: sync`]() {
      const result = load("next.csv", ...flags, "sync", "--report", "report.json");
      const { changes } = JSON.parse(fs.readFileSync(path.join(folder, "report.json"), "utf8"));
      const written = count.written();
      if (changes.removed === gone && changes.updated === updated && written === gone + updated) return result;
      throw new Error(`The sync wrote ${written} rows, and reports ${JSON.stringify(changes)}.`);
    },
  };
  race(contestants, { before, count: count.changed, expected: gone + updated, baseline: true });
}

const RACES = {
  async postgres(expected) {
    const { server, psql } = await postgresServer();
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

  async sync() {
    const night = nextNight();
    const isChanged = `customer LIKE 'Dr %' OR order_id > ${10 * rows}`;
    const first = (output) => load("clean.csv", "-o", output, "--table", "orders", "--key", "orderId");
    const { server, psql } = await postgresServer();
    const number = (sql) => Number(psql(sql).stdout);
    try {
      first(server.url);
      psql("ALTER TABLE orders RENAME TO last_night");
      const copy = "CREATE TABLE orders (LIKE last_night INCLUDING ALL); INSERT INTO orders TABLE last_night";
      const before = () =>
        psql("DROP TABLE IF EXISTS orders, intake_loads", copy, "VACUUM ANALYZE orders", "CHECKPOINT");
      const count = {
        changed: () => number(`SELECT count(*) FROM orders WHERE ${isChanged}`),
        // A row that was written or locked bears a transaction other than the one that copied the table.
        written: () =>
          number("SELECT sum(n) - max(n) FROM (SELECT count(*) n FROM orders GROUP BY xmin::text, xmax::text) kinds"),
      };
      raceSync("Postgres", server.url, { before, count }, night);
    } finally {
      await server.stop();
    }

    first("last-night.db");
    const before = () => fs.copyFileSync(path.join(folder, "last-night.db"), path.join(folder, "shop.db"));
    const changed = () => Number(shell(`SELECT count(*) FROM orders WHERE ${isChanged}`).stdout);
    raceSync("SQLite", "shop.db", { before, count: { changed, written: changed } }, night);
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
