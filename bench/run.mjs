// npm run bench -- [RACE…] [--rows N] [--runs N] [--only PATTERN]. It prints a Markdown table for each race.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { race } from "./measure.mjs";
import { FOLDER, here, racesOf } from "./races.mjs";

const text = (value) => ({ type: "string", default: String(value) });
const options = { rows: text(1_000_000), runs: text(5), only: text("") };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const [rows, runs] = [Number(values.rows), Number(values.runs)];
const races = racesOf(rows);

function report(name) {
  const contestants = races[name]().filter((it) => new RegExp(values.only, "i").test(it.name));
  const results = race(contestants, name === "startup" ? 5 * runs : runs, path.join(FOLDER, `run-${process.pid}`));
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

/** It stands with the other shapes of input, which have their own peers. */
function reportWorkbook() {
  const args = [here("shapes/run.mjs"), "workbook", "--rows", String(Math.ceil(rows / 5)), "--runs", String(runs)];
  execFileSync(process.execPath, args, { stdio: "inherit" });
}

const names = [...Object.keys(races), "workbook"];
const unknown = positionals.find((name) => !names.includes(name));
if (unknown || !(Number.isInteger(rows) && rows >= 1000 && runs >= 1)) {
  console.error(`Usage: npm run bench -- [RACE…] [--rows 1000 or more] [--runs N] [--only PATTERN]`);
  console.error(`The races are: ${names.join(", ")}.`);
  process.exit(2);
}
fs.mkdirSync(FOLDER, { recursive: true });
const machine = `${os.availableParallelism()} × ${os.cpus()[0].model}, ${os.platform()} ${os.arch()}`;
console.log(`Node ${process.version}, ${machine}. Inputs stay in ${FOLDER}.`);
console.log("Each ratio is to the table's first line, so a peer at 2.00× takes twice as long as Intake.");
for (const name of positionals.length > 0 ? positionals : names) name === "workbook" ? reportWorkbook() : report(name);
