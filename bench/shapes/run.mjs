// node bench/shapes/run.mjs [json xml fixed workbook saved bombs] [--megabytes 200] [--rows 200000] [--runs 3]
// It prints Markdown tables, and fails if Intake takes 200 MB for a text file or does not refuse a bomb within 10 s.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { race } from "../measure.mjs";
import { BOMBS, bombFile, savedWorkbook, textFile, workbook } from "./inputs.mjs";

const MOST_MEGABYTES = 200;
const MOST_SECONDS = 10;
/** Nearly all that a sheet of an .xls holds. */
const XLS_ROWS = 65_000;

const here = (file) => fileURLToPath(new URL(file, import.meta.url));
const folder = path.join(os.tmpdir(), "intake-bench");
const count = (value) => ({ type: "string", default: String(value) });
const options = { megabytes: count(200), rows: count(200_000), runs: count(3) };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const [megabytes, rows, runs] = [values.megabytes, values.rows, values.runs].map(Number);

const intakeArgs = (input, schema = "../schemas/orders.mjs") => [
  ...[here("../../dist/cli.js"), "run", input, "--schema", here(schema), "-o", "out.jsonl"],
  ...["--quarantine", "rejects.jsonl", "--max-invalid", "100%", "--threads", "1"],
];

function fail(message) {
  console.error(message);
  process.exitCode = 1;
}

/** Each contestant reads the file, checks each record by the same rules, and writes the rows and rejects as JSONL. */
function compare(title, input, peers, { schema, flat = true } = {}) {
  const peerArgs = (name) => [here("peer.mjs"), "orders", input, "out.jsonl", "rejects.jsonl", "", name];
  const contestants = [
    { name: "Intake", input, args: intakeArgs(input, schema) },
    ...peers.map((name) => ({ name: `${name} + zod`, input, args: peerArgs(name) })),
  ];
  const results = race(contestants, runs, path.join(folder, "shapes"));
  console.log(`\n${title}\n\n| Reader | Rows | Wall | CPU | Peak memory |\n| --- | --- | --- | --- | --- |`);
  for (const { name, accepted, wall, cpu, memory } of results) {
    const cells = [
      name,
      accepted.toLocaleString("en"),
      `${wall.toFixed(2)} s`,
      `${cpu.toFixed(2)} s`,
      `${Math.round(memory)} MB`,
    ];
    console.log(`| ${cells.join(" | ")} |`);
  }
  if (flat && results[0].memory >= MOST_MEGABYTES) fail(`${title} took Intake ${MOST_MEGABYTES} MB or more.`);
}

async function bombs() {
  console.log("\nUnder a heap of 512 MB\n\n| File | Refused with | Wall | Peak memory |\n| --- | --- | --- | --- |");
  for (const bomb of BOMBS) {
    const args = [
      "--max-old-space-size=512",
      "--require",
      here("../usage.cjs"),
      ...intakeArgs(await bombFile(folder, bomb)),
      "--report",
      "report.json",
    ];
    const cwd = fs.mkdtempSync(path.join(folder, "bomb-"));
    const started = performance.now();
    const stdio = ["ignore", "ignore", "ignore", "pipe"];
    const { status, output } = spawnSync(process.execPath, args, { cwd, stdio, timeout: MOST_SECONDS * 1000 });
    const seconds = (performance.now() - started) / 1000;
    const code =
      status === 2 ? JSON.parse(fs.readFileSync(path.join(cwd, "report.json"), "utf8")).failed?.code : undefined;
    fs.rmSync(cwd, { recursive: true });
    const memory = Math.round(JSON.parse(String(output[3]) || "{}").maxRSS / 1024);
    console.log(`| ${bomb.name} | \`${code}\` | ${seconds.toFixed(2)} s | ${memory} MB |`);
    if (code !== bomb.code) fail(`${bomb.name} was not refused with ${bomb.code} within ${MOST_SECONDS} s.`);
  }
}

const text = (extension) => textFile(folder, extension, megabytes);
const RACES = {
  json: async () => compare(`${megabytes} MB of wrapped JSON`, await text("json"), ["stream-json", "JSON.parse"]),
  xml: async () => compare(`${megabytes} MB of XML`, await text("xml"), ["saxes", "fast-xml-parser"]),
  fixed: async () =>
    compare(`${megabytes} MB of fixed width`, await text("txt"), ["@evologi/fixed-width"], {
      schema: "fixed-schema.mjs",
    }),
  workbook: async () =>
    compare(
      `A workbook of ${rows.toLocaleString("en")} rows`,
      await workbook(folder, rows),
      ["read-excel-file", "ExcelJS", "xlstream"],
      { flat: false },
    ),
  // It needs LibreOffice's `soffice`.
  async saved() {
    const inputs = [await workbook(folder, XLS_ROWS)];
    for (const format of ["xls", "ods"]) inputs.push(await savedWorkbook(folder, XLS_ROWS, format));
    for (const input of inputs) {
      const size = (fs.statSync(input).size / 1e6).toFixed(1);
      compare(`${XLS_ROWS.toLocaleString("en")} rows as ${path.extname(input)}, ${size} MB`, input, [], {
        flat: false,
      });
    }
  },
  bombs,
};

const unknown = positionals.find((name) => !Object.hasOwn(RACES, name));
if (unknown) throw new Error(`There is no race "${unknown}". Choose from: ${Object.keys(RACES).join(", ")}.`);
fs.mkdirSync(folder, { recursive: true });
console.log(`Node ${process.version}, ${os.availableParallelism()} × ${os.cpus()[0].model}. Medians of ${runs} runs.`);
for (const name of positionals.length > 0 ? positionals : Object.keys(RACES)) await RACES[name]();
