// INTAKE_FUZZ_CASES=1000000 runs the full test, and INTAKE_FUZZ_FROM=N starts at another case.
import assert from "node:assert/strict";
import { defineTable, fromFile, fromQuarantine, IntakeError, pipeline, toFile } from "@intake/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { parseJsonl } from "../support/index.js";
import { damagedFile } from "./damage.js";

const CASES = Number(process.env.INTAKE_FUZZ_CASES ?? 2000);
const FROM = Number(process.env.INTAKE_FUZZ_FROM ?? 0);
/** Damage to the top of a file may cost all of it, but only with one of these causes. */
const REFUSALS =
  /^(?:missing_column|empty_file|wrong_format|no_header|invalid_encoding|ambiguous_\w+|spelling_contradicted)$/;

const table = defineTable(z.object({ id: z.int(), name: z.string().nullable(), price: z.number(), day: z.iso.date() }));

function memory(name) {
  const chunks = [];
  const writer = { write: (bytes) => void chunks.push(Buffer.from(bytes)), async commit() {}, async abort() {} };
  return { sink: toFile({ name, open: async () => writer }), bytes: () => Buffer.concat(chunks) };
}

async function load(source, quarantineName) {
  const [rows, quarantine, entries] = [memory("rows.jsonl"), memory(quarantineName), []];
  const lines = [];
  const report = await pipeline(source)
    .validate(table)
    .filter((row, { line }) => lines.push(line) && row.id !== 3)
    .to(rows.sink)
    .run({ quarantine: quarantine.sink, maxInvalid: "100%", onRejected: (batch) => entries.push(...batch) });
  return { report, lines, entries, rows: parseJsonl(rows.bytes().toString()), stored: quarantine.bytes() };
}

const bytesOf = (entry) => (entry._rawBase64 ? Buffer.from(entry._rawBase64, "base64") : Buffer.from(entry._raw));
const lineCount = (bytes) => bytes.toString("latin1").split(/\r\n|\r|\n/).length;

function checkCounts({ report, lines, rows, entries }) {
  assert.equal(report.read, report.accepted + report.rejected + report.filtered);
  assert.deepEqual(
    [report.accepted, report.written, report.rejected, report.filtered],
    [rows.length, rows.length, entries.length, lines.length - rows.length],
  );
  const starts = [...lines, ...entries.map((entry) => entry._line)];
  assert.equal(new Set(starts).size, report.read, "each record starts on a line of its own");
}

/** Each entry holds whole lines of the file, exactly, and says where they are. */
function checkBytes(file, entries) {
  let [line, at] = [1, 0];
  for (const entry of entries) {
    const kept = bytesOf(entry);
    const end = entry._byte + kept.length;
    assert.deepEqual(kept, file.subarray(entry._byte, end));
    assert.match(file.toString("latin1", Math.max(0, entry._byte - 3), entry._byte), /(?:^|[\r\n]|^\xef\xbb\xbf)$/);
    assert.match(file.toString("latin1", end, end + 1), /^[\r\n]?$/);
    line += lineCount(file.subarray(at, entry._byte)) - 1;
    at = entry._byte;
    assert.equal(entry._line, line);
  }
}

/** In JSONL a record is a line, so the file itself tells how many there are. */
function checkLines(file, { read }) {
  const lines = file
    .toString("latin1")
    .replace(/^\xef\xbb\xbf/, "")
    .split(/\r\n|\r|\n/);
  assert.equal(read, lines.filter((line) => /[!-\xff]/.test(line)).length);
}

/** With nothing fixed, a replay loads nothing and keeps every byte. */
async function checkReplay({ stored, entries }, name) {
  const again = await load(fromQuarantine({ name, open: async () => ({ chunks: [stored] }) }), "again.jsonl");
  const outline = (entry) => [entry._line, entry._byte, bytesOf(entry), entry._errors.map(({ code }) => code)];
  assert.deepEqual(again.entries.map(outline), entries.map(outline));
}

async function check(seed, format) {
  const file = damagedFile(seed, format);
  const quarantine = seed % 4 < 2 ? "rejected.jsonl" : "rejected.csv";
  const result = await load(fromFile(file, { name: `input.${format}` }), quarantine).catch((error) => {
    // Damage can also copy the header further down, and change the copy.
    const copied = error.code === "header_changed" && /price.*price/s.test(file.toString("latin1"));
    if (!(error instanceof IntakeError && (REFUSALS.test(error.code) || copied))) throw error;
  });
  if (!result) return "refused";
  checkCounts(result);
  checkBytes(file, quarantine === "rejected.jsonl" ? parseJsonl(result.stored.toString()) : result.entries);
  if (format === "jsonl") checkLines(file, result.report);
  if (result.entries.length === 0) return "clean";
  // A replay costs more than the run, so one case in seven has it.
  if (seed % 7 === 0) await checkReplay(result, quarantine);
  return "rejected";
}

test(`${CASES} damaged files are accounted for, byte for byte`, { timeout: 60_000 + CASES * 20 }, async () => {
  const outcomes = { clean: 0, rejected: 0, refused: 0 };
  const failures = [];
  for (let seed = FROM; seed < FROM + CASES && failures.length < 10; seed++) {
    const format = (seed + Math.floor(seed / 5000)) % 2 === 0 ? "csv" : "jsonl";
    try {
      outcomes[await check(seed, format)]++;
    } catch (error) {
      const text = JSON.stringify(damagedFile(seed, format).toString("latin1").slice(0, 400));
      failures.push(`case ${seed}, ${text}: ${error.code}: ${error.message.replace(/\s+/g, " ").slice(0, 300)}`);
    }
  }
  if (process.env.INTAKE_FUZZ_CASES) console.log(outcomes);
  expect(failures).toEqual([]);
  expect(outcomes.rejected).toBeGreaterThan(CASES / 2);
  expect(outcomes.refused).toBeLessThan(CASES / 8);
});
