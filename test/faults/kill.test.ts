// INTAKE_KILL_POINTS=50 runs the full test.
import { createHash } from "node:crypto";
import fs from "node:fs";
import { expect, test } from "vitest";
import { randomFrom } from "./damage.js";
import { hiddenFiles, OLD, RUN, stagedBytes, until, withoutTimes, workFolder } from "./workload.js";

const POINTS = Number(process.env.INTAKE_KILL_POINTS ?? 3);
const RECORDS = 40_000;
const CHECKPOINT = ".out.jsonl.checkpoint";

const digest = (text) => createHash("sha256").update(text).digest("hex");

function resultIn(folder) {
  const { seconds: _, time: __, ...report } = JSON.parse(folder.read("report.json"));
  return {
    rows: digest(folder.read("out.jsonl")),
    kept: digest(withoutTimes(folder.read("out.rejected.jsonl"))),
    report,
  };
}

function reset(folder) {
  for (const name of folder.list()) if (/^(?:out|report)\./.test(name)) fs.rmSync(folder.at(name));
  folder.write("out.jsonl", OLD);
}

/** Kills a run once something holds, and gives the checkpoint that it left, if any. */
async function killAt(folder, args, moment, whole) {
  const run = folder.launch(args);
  await until(run, moment);
  run.child.kill("SIGKILL");
  await run.done;
  // A kill that comes late may find the new output in place, but never without its quarantine.
  const found = digest(folder.read("out.jsonl"));
  expect([digest(OLD), whole]).toContain(found);
  if (found === whole) expect(folder.has("out.rejected.jsonl")).toBe(true);
  return folder.has(CHECKPOINT) && JSON.parse(folder.read(CHECKPOINT));
}

test.each([1, 2])(
  `after SIGKILL at ${POINTS} points on %i thread(s), the old output is whole and the resumed one is equal`,
  { timeout: 120_000 + POINTS * 60_000 },
  async (threads) => {
    const folder = workFolder(RECORDS);
    const args = [...RUN, "--report", "report.json", "--threads"];
    await folder.intake([...args, "1"]);
    const unbroken = resultIn(folder);
    const size = fs.statSync(folder.at("out.jsonl")).size;
    expect(unbroken.report.errors.map(({ code }) => code).sort()).toEqual(["duplicate", "invalid_number"]);

    const resume = [...args, String(threads), "--resume"];
    const random = randomFrom(threads);
    let continued = 0;
    for (let point = 0; point < POINTS; point++) {
      reset(folder);
      // One point in each stretch, from before the first byte to the last. Every fifth run is itself a resumed one.
      const bytes = point === POINTS - 1 ? size : Math.floor((size * point + random.below(size)) / POINTS);
      if (point % 5 === 1) await killAt(folder, resume, () => folder.has(CHECKPOINT), unbroken.rows);
      const checkpoint = await killAt(folder, resume, () => stagedBytes(folder) >= bytes, unbroken.rows);

      const { code, stderr } = await folder.launch(resume).done;
      expect(code, stderr).toBe(1);
      expect(resultIn(folder), `killed at ${bytes}`).toEqual(unbroken);
      expect(hiddenFiles(folder)).toEqual([]);
      if (!checkpoint) continue;
      expect(stderr).toContain(`Resuming at in.csv:${checkpoint.position.line},`);
      // Only a run that went on from the checkpoint has the first one's clock.
      expect(folder.jsonl("out.rejected.jsonl").at(-1)._timestamp).toBe(checkpoint.now);
      continued++;
    }
    if (process.env.INTAKE_KILL_POINTS) console.log(`${continued} of ${POINTS} went on from a checkpoint`);
    expect(continued).toBeGreaterThanOrEqual(Math.floor(POINTS / 3));
  },
);
