// Gives the built command files past each limit, under a 512 MB heap, and prints what it did and what that took.
// Usage: node test/faults/limits.mjs [PART OF A NAME]. It needs 2 GB of temporary disk, and exits 1 on a miss.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

const MB = 1_000_000;
const MOST_SECONDS = 10;
const cli = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "intake-limits-"));

const HEADER = "id,name,price\n";
const SCHEMA = `import { z } from "zod";
export const Row = z.object({ id: z.int(), name: z.string(), price: z.number() });`;
const USAGE = `import { writeFileSync } from "node:fs";
import { isMainThread } from "node:worker_threads";
if (isMainThread) process.on("exit", () => writeFileSync("usage.json", JSON.stringify(process.resourceUsage())));`;

function* repeated(text, bytes) {
  const block = text.repeat(Math.ceil(MB / text.length));
  for (let written = 0; written < bytes; written += block.length) yield block;
}

function* lines(count, line) {
  for (let from = 0; from < count; from += 10_000) {
    yield Array.from({ length: Math.min(10_000, count - from) }, (_, i) => `${line(from + i)}\n`).join("");
  }
}

const good = (i) => `${i},Some customer or other,12.50`;
const wide = (cell) => `${Array.from({ length: 100_000 }, (_, i) => cell(i)).join(",")}\n`;
const nested = `{"id":1,"name":${"[".repeat(100_000)}${"]".repeat(100_000)},"price":1}`;
const rejected = (count) => () => [HEADER, `${good(0)}\n`, ...lines(count, (i) => `${i},Some customer or other,free`)];

/** Name, file and its text. Those marked `untimed` are there for their memory. */
const CASES = [
  ["a 1 GB line, CSV", "in.csv", () => [HEADER, "1,", ...repeated("x", 1000 * MB), ",1\n"]],
  ["a 1 GB first line, CSV", "in.csv", () => repeated("x,", 1000 * MB)],
  ["a 1 GB line, JSONL", "in.jsonl", () => ['{"name":"', ...repeated("x", 1000 * MB), '"}\n']],
  ["an unclosed quote atop 100 MB", "in.csv", () => [HEADER, '0,"Ada,1\n', ...lines(2_750_000, good)]],
  [
    "100 MB, a quote inside a cell on every line",
    "in.csv",
    () => [HEADER, ...lines(2_700_000, (i) => `${i},Some 5" customer or other,12.5`)],
  ],
  [
    "100 MB, a quote that opens on every line",
    "in.csv",
    () => [HEADER, ...lines(2_700_000, (i) => `${i},"Some customer or other,12.50`)],
  ],
  ["100,000 columns", "in.csv", () => [wide((i) => `c${i}`), wide(String), wide(String)]],
  ["JSONL nested 100,000 deep", "in.jsonl", () => [`${nested}\n{"id":2,"name":"Ada","price":1}\n`]],
  ["JSON nested 100,000 deep", "in.json", () => [`[${nested},{"id":2,"name":"Ada","price":1}]`]],
  ["250,000 rejected rows", "in.csv", rejected(250_000), "untimed"],
  ["1,000,000 rejected rows", "in.csv", rejected(1_000_000), "untimed"],
];

function measure(file, chunks) {
  const cwd = fs.mkdtempSync(path.join(folder, "case-"));
  fs.writeFileSync(path.join(cwd, "schema.ts"), SCHEMA);
  fs.writeFileSync(path.join(cwd, "usage.mjs"), USAGE);
  for (const chunk of chunks) fs.appendFileSync(path.join(cwd, file), chunk);

  const node = ["--max-old-space-size=512", "--import", "./usage.mjs", cli];
  const started = performance.now();
  const run = spawnSync(process.execPath, [...node, "run", file, "-s", "schema.ts", "-o", "out.jsonl"], { cwd });
  const seconds = (performance.now() - started) / 1000;
  const usage = run.signal ? {} : JSON.parse(fs.readFileSync(path.join(cwd, "usage.json"), "utf8"));
  fs.rmSync(cwd, { recursive: true });
  const said = /^error: .*/m.exec(run.stderr)?.[0] ?? /^Read .*/m.exec(run.stderr)?.[0];
  const cpu = (usage.userCPUTime + usage.systemCPUTime) / 1e6;
  return { seconds, cpu, peak: usage.maxRSS / 1024, said, exit: run.status ?? run.signal };
}

try {
  for (const [name, file, chunks, untimed] of CASES.filter(([name]) => name.includes(process.argv[2] ?? ""))) {
    const { seconds, cpu, peak, said, exit } = measure(file, chunks());
    const met = said && [0, 1, 2].includes(exit) && (untimed || seconds <= MOST_SECONDS);
    if (!met) process.exitCode = 1;
    const figures = `${seconds.toFixed(1)} s, ${cpu.toFixed(1)} CPU s, ${Math.round(peak)} MB resident, exit ${exit}`;
    console.log(`${met ? "ok  " : "MISS"} ${name}: ${figures}\n     ${said?.slice(0, 160)}`);
  }
} finally {
  fs.rmSync(folder, { recursive: true });
}
