import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { cli, start } from "../support/index.js";
import { hiddenFiles, OLD, orders, RUN, SCHEMA, SMALL_STEPS, stagedBytes, until, workFolder } from "./workload.js";

const isRoot = process.getuid?.() === 0;
const has = (program) => !spawnSync(program, ["--version"]).error;

/** The schema stops at one record until the file `go` exists, so that a fault meets the run midway on any machine. */
const GATED = SCHEMA.replace("id: z.int()", "id: z.int().refine(gate)").concat(`
import { existsSync, writeFileSync } from "node:fs";
async function gate(id) {
  if (id === 20000) writeFileSync("waiting", "");
  while (id === 20000 && !existsSync("go")) await new Promise((resolve) => setTimeout(resolve, 5));
  return true;
}`);

async function heldMidway(flags = []) {
  const folder = workFolder(24_000, { "schema.mjs": GATED });
  const run = folder.launch([...RUN, ...flags]);
  onTestFinished(() => void run.child.kill("SIGKILL"));
  await until(run, () => folder.has("waiting") && folder.has(".out.jsonl.checkpoint"));
  return { folder, run, go: () => folder.write("go", "") };
}

function expectFailure(folder, { code, stderr }, message) {
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(code).toBe(2);
  expect(folder.read("out.jsonl")).toBe(OLD);
  expect(folder.has("out.rejected.jsonl")).toBe(false);
}

test.each([
  { signal: "SIGINT", threads: "1" },
  { signal: "SIGTERM", threads: "2" },
])("$signal on $threads thread(s) publishes nothing, and --resume goes on", async ({ signal, threads }) => {
  const { folder, run, go } = await heldMidway(["--threads", threads]);
  run.child.kill(signal);
  await until(run, () => run.output.stderr.includes("error:"));
  go();
  expectFailure(folder, await run.done, /stopped, and nothing was published. Add --resume/);

  expect((await folder.intake([...RUN, "--resume"])).stderr).toMatch(/Resuming at in.csv:\d+/);
  await folder.intake(RUN.with(-1, "unbroken.jsonl"));
  expect(folder.read("out.jsonl") === folder.read("unbroken.jsonl")).toBe(true);
  expect(hiddenFiles(folder)).toEqual([]);
});

test("a second run on one output is refused, and a run after a kill clears the leftovers", async () => {
  const { folder, run, go } = await heldMidway();
  expectFailure(folder, await folder.intake(RUN), `being written by another run (process ${run.child.pid})`);
  expect(stagedBytes(folder)).toBeGreaterThan(0);

  run.child.kill("SIGKILL");
  await run.done;
  go();
  folder.write("schema.mjs", SCHEMA);
  expectFailure(folder, await folder.intake([...RUN, "--resume"]), /the schema.* changed/);
  const { code, stderr } = await folder.intake(RUN);
  expect([code, stderr.includes("Resuming"), hiddenFiles(folder)]).toEqual([1, false, []]);
});

test.each([
  { how: "grows", threads: "1", change: (file) => fs.appendFileSync(file, "1,late,1,01/03/2025\n") },
  {
    how: "is rewritten at the same size",
    threads: "2",
    change: (file) => fs.writeFileSync(file, "ID", { flag: "r+" }),
  },
])("an input that $how during a run on $threads thread(s) fails it", async ({ threads, change }) => {
  const { folder, run, go } = await heldMidway(["--threads", threads]);
  change(folder.at("in.csv"));
  go();
  expectFailure(folder, await run.done, /in.csv changed while it was read/);
  expect(hiddenFiles(folder)).toEqual([]);
});

test("a source that fails midway publishes nothing, and the errors so far are shown", async () => {
  const folder = workFolder(0);
  const packed = execFileSync("gzip", { input: orders(20_000) });
  folder.write("in.csv.gz", packed.subarray(0, packed.length * 0.8));
  const result = await folder.intake(RUN.with(1, "in.csv.gz"));
  expectFailure(folder, result, /in.csv.gz could not be read: unexpected end of file/);
  expect(result.stderr).toContain('"free" is not a number');
  expect(hiddenFiles(folder)).toEqual([]);
});

describe("a disk that takes no more", () => {
  test.for(["1", "2"])("a full one, on %s thread(s)", async (threads, { skip }) => {
    const folder = workFolder(20_000);
    fs.mkdirSync(folder.at("disk"));
    // A mount in a namespace of its own ends with the shell, whatever becomes of the test.
    const script = `mount -t tmpfs -o size=900k tmpfs disk || exit 99
      cp out.jsonl disk; "$@"; code=$?; ls -A disk; cat disk/out.jsonl; exit $code`;
    const command = [process.execPath, cli, ...RUN.with(-1, "disk/out.jsonl"), "--threads", threads];
    skip(spawnSync("unshare", ["-rm", "true"]).status !== 0, "no mount namespace can be made here");
    const shell = ["-rm", "sh", "-c", script, "sh", ...command];
    const { code, stdout, stderr } = await start("unshare", shell, { cwd: folder.dir, env: SMALL_STEPS }).done;
    skip(code === 99, "no tmpfs can be mounted here");
    expect(stderr).toMatch(/could not be written: the disk is full/);
    expect([code, stdout]).toEqual([2, `out.jsonl\n${OLD}`]);
  });

  test("a limit on the size of a file", async () => {
    const folder = workFolder(20_000);
    const shell = ["-c", 'ulimit -f 600; exec "$@"', "sh", process.execPath, cli, ...RUN];
    expectFailure(folder, await start("sh", shell, { cwd: folder.dir }).done, /larger than this system allows/);
    expect(hiddenFiles(folder)).toEqual([]);
  });

  test.skipIf(!fs.existsSync("/dev/full"))("a quarantine that cannot be written keeps the rows back too", async () => {
    const folder = workFolder(200);
    expectFailure(folder, await folder.intake([...RUN, "-q", "/dev/full"]), /\/dev\/full .* the disk is full/);
  });
});

test.skipIf(isRoot && !has("setpriv"))("an unwritable folder is refused before any row is read", async () => {
  const folder = workFolder(200);
  fs.chmodSync(folder.dir, 0o555);
  // Root writes anywhere, unless it gives that power up.
  const asUser = isRoot ? ["setpriv", "--bounding-set", "-dac_override"] : [];
  const [program, ...args] = [...asUser, process.execPath, cli, ...RUN];
  const result = await start(program, args, { cwd: folder.dir }).done;
  fs.chmodSync(folder.dir, 0o755);
  expectFailure(folder, result, /^error: out.jsonl could not be written: permission denied/);
});
