import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import { gunzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { folderWith, start } from "../../../../../test/support/index.js";
import { fromFile, fromRecords, pipeline, toFile, toFolder } from "../../index.js";
import { datedName } from "./move-aside.js";
import { writeWhole } from "./path-target.js";
import { Staging } from "./staging.js";

const Row = z.object({ id: z.int() });
const GOOD = "id,note\n1,a\n2,b\n";
const MIXED = "id,note\n1,a\nx,b\n";

function load(folder, { input = "in.csv", output = "out.jsonl", quarantine = "bad.jsonl", ...options } = {}) {
  return pipeline(fromFile(folder.at(input)))
    .validate(Row)
    .to(toFile(folder.at(output)))
    .run({ quarantine: toFile(folder.at(quarantine)), ...options });
}
const modeOf = (file) => fs.statSync(file).mode & 0o777;

describe("an output", () => {
  test("shows nothing until the run has succeeded", async () => {
    const folder = folderWith({ "in.csv": GOOD, "out.jsonl": "old" });
    const seen = new Set();
    await load(folder, { onProgress: () => seen.add(folder.read("out.jsonl")) });
    expect([...seen]).toEqual(["old"]);
    expect(folder.jsonl("out.jsonl")).toEqual([{ id: 1 }, { id: 2 }]);
    expect(folder.list()).toEqual(["in.csv", "out.jsonl"]);
  });

  test("keeps its mode and its symlink, and the quarantine is for its owner alone", async () => {
    const folder = folderWith({ "in.csv": MIXED, "real/rows.jsonl": "old" });
    fs.chmodSync(folder.at("real/rows.jsonl"), 0o640);
    fs.symlinkSync("real/rows.jsonl", folder.at("out.jsonl"));
    await load(folder);
    expect(fs.lstatSync(folder.at("out.jsonl")).isSymbolicLink()).toBe(true);
    expect(folder.jsonl("real/rows.jsonl")).toEqual([{ id: 1 }]);
    expect([modeOf(folder.at("out.jsonl")), modeOf(folder.at("bad.jsonl"))]).toEqual([0o640, 0o600]);
  });

  test("may have the longest name that a file can", async () => {
    const folder = folderWith({ "in.csv": GOOD });
    const output = `${"é".repeat(124)}.jsonl`;
    await load(folder, { output });
    expect(folder.jsonl(output)).toHaveLength(2);
  });

  test("gets its folders made, and a failed run takes them away again", async () => {
    const folder = folderWith({ "in.csv": MIXED });
    const paths = { output: "a/b/out.jsonl", quarantine: "a/c/bad.jsonl" };
    await expect(load(folder, { ...paths, maxInvalid: 0 })).rejects.toMatchObject({ code: "too_many_invalid" });
    expect(folder.list()).toEqual(["in.csv"]);
    await load(folder, paths);
    expect(folder.has(paths.output) && folder.has(paths.quarantine)).toBe(true);
  });

  test("is packed where its name says so, and an empty packed quarantine is not made", async () => {
    const folder = folderWith({ "in.csv": GOOD });
    await load(folder, { output: "out.csv.gz", quarantine: "bad.jsonl.gz" });
    expect(gunzipSync(fs.readFileSync(folder.at("out.csv.gz"))).toString()).toBe("id\n1\n2\n");
    expect(folder.has("bad.jsonl.gz")).toBe(false);
  });

  test("comes after its quarantine, and a commit that fails halfway says what is published", async () => {
    const folder = folderWith({ "in.csv": MIXED });
    const commit = () => {
      throw new Error(`quarantine in place: ${folder.has("bad.jsonl")}`);
    };
    const run = pipeline(fromFile(folder.at("in.csv")))
      .validate(Row)
      .to(toFile(folder.at("out.jsonl")), { open: () => ({ write() {}, commit, abort() {} }) })
      .run({ quarantine: toFile(folder.at("bad.jsonl")) });
    const message = expect.stringMatching(/in place: true.*Already published: .*out.jsonl/);
    await expect(run).rejects.toMatchObject({ code: "partial_commit", message });
  });
});

test.each([
  { why: "the input", output: "in.csv" },
  { why: "a symlink to the input", output: "link.csv" },
  { why: "a hard link to the input", output: "hard.csv" },
  { why: "the input, through a linked folder", quarantine: "here/in.csv" },
  { why: "one new file for two outputs", output: "new.jsonl", quarantine: "here/new.jsonl" },
  { why: "a dangling symlink to the other output", output: "new.jsonl", quarantine: "dangling.jsonl" },
])("writing to $why is refused", async ({ why: _, ...paths }) => {
  const folder = folderWith({ "in.csv": MIXED });
  fs.symlinkSync("in.csv", folder.at("link.csv"));
  fs.linkSync(folder.at("in.csv"), folder.at("hard.csv"));
  fs.symlinkSync(".", folder.at("here"));
  fs.symlinkSync("new.jsonl", folder.at("dangling.jsonl"));
  const before = folder.list();
  await expect(load(folder, paths)).rejects.toMatchObject({ code: "path_conflict" });
  expect([folder.read("in.csv"), folder.list()]).toEqual([MIXED, before]);
});

describe("an earlier quarantine", () => {
  const night = new Date("2026-03-01T02:00:00Z");
  function leave(folder, text) {
    folder.write("bad.jsonl", text);
    fs.utimesSync(folder.at("bad.jsonl"), night, night);
  }

  test("is moved aside under its date, by a clean run too, and never over another", async () => {
    const folder = folderWith({ "in.csv": GOOD });
    for (const text of ["first", "second"]) {
      leave(folder, text);
      await load(folder);
    }
    expect(folder.read("bad.2026-03-01T020000Z.jsonl")).toBe("first");
    expect(folder.read("bad.2026-03-01T020000Z-2.jsonl")).toBe("second");
    expect(folder.has("bad.jsonl")).toBe(false);
  });

  test("stays with its output when the next run fails", async () => {
    const folder = folderWith({ "in.csv": MIXED, "out.jsonl": "old" });
    leave(folder, "first");
    await expect(load(folder, { maxInvalid: 0 })).rejects.toThrow();
    expect([folder.read("bad.jsonl"), folder.read("out.jsonl")]).toEqual(["first", "old"]);
  });

  test.each([
    ["a.b/bad", "a.b/bad.2026-03-01T020000Z"],
    ["bad.csv.gz", "bad.2026-03-01T020000Z.csv.gz"],
  ])("%s becomes %s", (name, dated) => {
    expect(datedName(name, night)).toBe(dated);
  });
});

describe("the lock", () => {
  const host = encodeURIComponent(os.hostname());

  test.each([
    { why: "a live process", owner: `${process.ppid}.a.${host}`, age: 0, busy: true },
    { why: "another thread of this process", owner: `${process.pid}.a.${host}`, age: 0, busy: true },
    { why: "a run on another machine", owner: "1.a.elsewhere", age: 30, busy: true },
    { why: "a run on another machine that has gone silent", owner: "1.a.elsewhere", age: 90, busy: false },
    { why: "a process id that was reused", owner: `${process.ppid}.a.${host}`, age: 90, busy: false },
    { why: "an earlier container with our id", owner: `${process.pid}.a.${host}`, age: 3600, busy: false },
  ])("of $why: busy is $busy", async ({ owner, age, busy }) => {
    const file = `.out.jsonl.intake/owner.${owner}`;
    const folder = folderWith({ "in.csv": GOOD, [file]: "", ".out.jsonl.intake/data.a": "half" });
    const beat = new Date(Date.now() - age * 1000);
    fs.utimesSync(folder.at(file), beat, beat);
    const code = await load(folder).then(
      () => undefined,
      (error) => error.code,
    );
    expect([code, folder.has(".out.jsonl.intake/data.a")]).toEqual([busy ? "output_busy" : undefined, busy]);
  });

  test.skipIf(process.platform !== "linux")("is free where its holder is dead, and not yet reaped", async () => {
    // `sleep` takes the shell's place, and never reaps the child.
    const { child, output } = start("sh", ["-c", "sleep 60 & echo $!; exec sleep 60"]);
    onTestFinished(() => void child.kill());
    await once(child.stdout, "data");
    const pid = Number(output.stdout);
    const { at } = folderWith({ [`.out.jsonl.intake/owner.${pid}.a.${encodeURIComponent(os.hostname())}`]: "" });
    expect(() => new Staging(at("out.jsonl"), "out.jsonl")).toThrow("being written by another run");
    await vi.waitUntil(() => fs.readFileSync(`/proc/${child.pid}/comm`, "utf8") === "sleep\n");
    process.kill(pid, "SIGKILL");
    new Staging(at("out.jsonl"), "out.jsonl").release();
  });

  test("is free again once released", () => {
    const file = folderWith().at("out.jsonl");
    const first = new Staging(file, "out.jsonl");
    expect(() => new Staging(file, "out.jsonl")).toThrow("being written by another run");
    first.release();
    new Staging(file, "out.jsonl").release();
  });

  test("that was taken over keeps its first holder from publishing", async () => {
    const folder = folderWith({ "in.csv": MIXED, "bad.jsonl": "first" });
    const onProgress = () => fs.rmSync(folder.at(".out.jsonl.intake"), { recursive: true, force: true });
    await expect(load(folder, { onProgress })).rejects.toMatchObject({ code: "output_busy" });
    expect(folder.list()).toEqual(["bad.jsonl", "in.csv"]);
  });
});

test("no value leads a file out of its folder", async () => {
  const folder = folderWith();
  const rows = ["../up", "/etc/x", ".", "con", "", null, "__proto__", "é".repeat(300)].map((name) => ({ name }));
  await pipeline(fromRecords(rows))
    .to(toFolder(folder.at("parts"), { by: "name" }))
    .run();
  const names = fs.readdirSync(folder.at("parts"));
  expect([folder.list(), names.length]).toEqual([["parts"], rows.length]);
  expect(names.flatMap((name) => folder.jsonl(`parts/${name}`))).toEqual(expect.arrayContaining(rows));
});

test("writeWhole words its failure", async () => {
  const folder = folderWith({ file: "" });
  const message = expect.stringContaining("a part of its path is not a folder");
  await expect(writeWhole(folder.at("file/x"), "")).rejects.toMatchObject({ code: "write_failed", message });
});

test("an input stream is closed when the run fails before reading it", async () => {
  const folder = folderWith({ "in.csv": "a\n1\n", file: "" });
  const stream = fs.createReadStream(folder.at("in.csv"));
  await expect(
    pipeline(fromFile(stream))
      .to(toFile(folder.at("file/out.jsonl")))
      .run(),
  ).rejects.toMatchObject({ code: "write_failed" });
  expect(stream.destroyed).toBe(true);
});
