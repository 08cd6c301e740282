import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const usage = fileURLToPath(new URL("usage.cjs", import.meta.url));
const duckdb = fileURLToPath(new URL("contestants/duckdb.mjs", import.meta.url));
// With it, Node parses a bundle of certificates at every start, which would flatter each ratio to `node -e 0`.
const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function countParquetRows(file) {
  const query = `COPY (SELECT count(*) FROM read_parquet('${path.basename(file)}')) TO 'count.csv' (HEADER false)`;
  execFileSync(process.execPath, [duckdb, query, "1"], { cwd: path.dirname(file) });
  return Number(fs.readFileSync(path.join(path.dirname(file), "count.csv"), "utf8"));
}

function countRows(file) {
  if (file.endsWith(".parquet")) return countParquetRows(file);
  const [handle, buffer] = [fs.openSync(file), Buffer.allocUnsafe(1 << 22)];
  let count = 0;
  for (let length = fs.readSync(handle, buffer); length > 0; length = fs.readSync(handle, buffer)) {
    for (let at = buffer.indexOf(10); at >= 0 && at < length; at = buffer.indexOf(10, at + 1)) count++;
  }
  fs.closeSync(handle);
  return file.endsWith(".csv") ? count - 1 : count;
}

/** Runs one whole process in an empty folder. Files called `out*` there hold its accepted rows. */
function runOnce({ name, args, oneCore }, folder) {
  fs.rmSync(folder, { recursive: true, force: true });
  fs.mkdirSync(folder);
  const started = performance.now();
  const [program, ...rest] = [
    ...(oneCore ? ["taskset", "-c", "0"] : []),
    process.execPath,
    "--require",
    usage,
    ...args,
  ];
  const child = spawnSync(program, rest, {
    cwd: folder,
    env,
    stdio: ["ignore", "ignore", "pipe", "pipe"],
  });
  const wall = (performance.now() - started) / 1000;
  if (child.status !== 0) throw new Error(`${name} failed:\n${child.stderr}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(child.output[3]);
  const outputs = fs.readdirSync(folder).filter((file) => file.startsWith("out"));
  const accepted = outputs.reduce((sum, file) => sum + countRows(path.join(folder, file)), 0);
  fs.rmSync(folder, { recursive: true });
  return { wall, cpu: (userCPUTime + systemCPUTime) / 1e6, memory: maxRSS / 1024, accepted };
}

/** The medians of interleaved runs, by contestant. It throws unless all runs of contestants on one input accept equally many rows. */
export function race(contestants, runs, folder) {
  const results = contestants.map(() => []);
  for (let run = 0; run < runs; run++) {
    for (const [i, contestant] of contestants.entries()) results[i].push(runOnce(contestant, folder));
  }
  const agreed = new Map();
  return contestants.map(({ name, input }, i) => {
    for (const { accepted } of input ? results[i] : []) {
      const first = agreed.get(input) ?? { name, accepted };
      if (accepted === 0 || accepted !== first.accepted)
        throw new Error(`${name} accepted ${accepted} rows, and ${first.name} ${first.accepted}.`);
      agreed.set(input, first);
    }
    const of = (measure) => median(results[i].map((result) => result[measure]));
    return { name, wall: of("wall"), cpu: of("cpu"), memory: of("memory"), accepted: input && of("accepted") };
  });
}
