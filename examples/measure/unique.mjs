// Measures what `unique` costs for each key: node examples/measure/unique.mjs [KEYS]
// Each run is a process of its own, which reads distinct keys and then every 10,000th of them again.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { defineTable, fromCsv, pipeline, toArray } from "intake";
import { z } from "zod";

const [count, kind, rule] = [Number(process.argv[2] ?? 10_000_000), process.argv[3], process.argv[4]];
const STEP = 10_000;
const KEYS = {
  "8 digits": (n) => String(10_000_000 + n),
  UUID: (n) => `${n.toString(16).padStart(8, "0")}-7d3c-4b1e-9a52-0c6f1e8d2b47`,
};

async function* text(keyOf) {
  const lines = (length, nth) => Array.from({ length }, (_, i) => `${keyOf(nth(i))},1\n`).join("");
  yield "id,n\n";
  for (let start = 0; start < count; start += STEP) yield lines(Math.min(STEP, count - start), (i) => start + i);
  yield lines(Math.ceil(count / STEP), (i) => i * STEP);
}

async function run() {
  const table = defineTable(z.object({ id: z.string(), n: z.int() }), rule === "unique" ? { unique: "id" } : {});
  const quarantine = toArray();
  await pipeline(fromCsv(text(KEYS[kind])))
    .validate(table)
    .to({ open: () => ({ write() {}, commit() {}, abort() {} }) })
    .run({ quarantine });
  const repeats = rule === "unique" ? Math.ceil(count / STEP) : 0;
  assert.deepEqual(
    quarantine.rows.map(({ _line, _errors }) => [_line, Number(/line (\d+)/.exec(_errors[0].message)[1])]),
    Array.from({ length: repeats }, (_, i) => [count + 2 + i, i * STEP + 2]),
    "exactly the repeated keys are duplicates, and each names its first line",
  );
  const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
  console.log(JSON.stringify({ bytes: maxRSS * 1024, seconds: (userCPUTime + systemCPUTime) / 1e6 }));
}

function compare(name) {
  const [plain, unique] = ["none", "unique"].map((it) =>
    JSON.parse(execFileSync(process.execPath, [process.argv[1], String(count), name, it])),
  );
  return {
    key: name,
    "peak MB": Math.round(unique.bytes / 1e6),
    "peak MB without unique": Math.round(plain.bytes / 1e6),
    "bytes per key": Math.round((unique.bytes - plain.bytes) / count),
    "CPU s": Number(unique.seconds.toFixed(1)),
  };
}

if (kind) await run();
else console.table(Object.keys(KEYS).map(compare));
