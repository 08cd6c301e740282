import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { cli, folderWith, parseJsonl, start } from "../../../../test/support/index.js";

const SCHEMA = `import { z } from "zod";
export const Row = z.object({ id: z.int(), name: z.string() });`;
const GOOD = "id,name\n1,Ada\n2,Bo\n";
const MIXED = "id,name\n1,Ada\nx,Bo\n";
const RUN = ["run", "in.csv", "--schema", "s.mjs"];
const TO_FILE = [...RUN, "-o", "out.jsonl"];

const folderOf = (text, more = {}) => folderWith({ "in.csv": text, "s.mjs": SCHEMA, ...more });
/** Runs a shell line in which `intake` is the built command. */
const shell = (folder, line) =>
  start("bash", ["-c", `intake() { "$NODE" "$CLI" "$@"; }; ${line}`], {
    cwd: folder.dir,
    env: { NODE: process.execPath, CLI: cli },
  }).done;

describe("exit codes", () => {
  test.each([
    { why: "all accepted", text: GOOD, flags: [], code: 0, rows: 2 },
    { why: "within a stated limit", text: MIXED, flags: ["--max-invalid", "50%"], code: 0, rows: 1 },
    { why: "past the limit", text: MIXED, flags: ["--max-invalid", "0"], code: 2 },
    { why: "all rejected", text: "id,name\nx,Ada\n", flags: [], code: 2 },
    { why: "a limit that is none", text: GOOD, flags: ["--max-invalid", "lots"], code: 2 },
  ])("$why is $code", async ({ text, flags, code, rows }) => {
    const folder = folderOf(text, { "out.jsonl": "old" });
    expect(await folder.intake([...TO_FILE, ...flags])).toMatchObject({ code, stdout: "" });
    if (rows) expect(folder.jsonl("out.jsonl")).toHaveLength(rows);
    else expect(folder.read("out.jsonl")).toBe("old");
  });

  test("records in quarantine are 1, with a summary and the next step", async () => {
    const { code, stderr } = await folderOf(MIXED).intake([...RUN, "-o", "my rows.csv", "--decimal", ","]);
    expect(code).toBe(1);
    expect(stderr.replace(/[\d.]+ s/, "0 s")).toBe(`Read 2 records in 0 s: 1 accepted, 1 rejected.

Errors
  id: invalid_number (1 time)
    in.csv:3  "x" is not a number.

Wrote 1 row to my rows.csv.
Kept 1 record in my rows.rejected.jsonl. Fix the records or the schema, then:
  intake replay 'my rows.rejected.jsonl' --schema s.mjs --decimal , -o 'my rows.replayed.csv'
`);
  });

  test("a failed run shows and reports its errors, and says that the quarantine is an earlier one's", async () => {
    const folder = folderOf(MIXED, { "out.rejected.jsonl": "earlier" });
    const { stderr } = await folder.intake([...TO_FILE, "--max-invalid", "0", "--report", "r.json"]);
    expect(stderr).toMatch(/in.csv:3 .*\n\nout.rejected.jsonl is not from this run.*\nerror: 1 record was rejected/);
    expect(JSON.parse(folder.read("r.json"))).toMatchObject({ rejected: 1, failed: { code: "too_many_invalid" } });
  });
});

test.each([
  { why: "is missing", args: RUN.with(3, "no.ts"), says: "no.ts does not exist" },
  { why: "does not parse", schema: "export const = ;", says: /s.ts:1:\d+ does not load/ },
  { why: "throws", schema: 'throw new Error("no key");', says: "does not load: no key" },
  { why: "lacks a package", schema: 'import "not-there";', says: 'imports "not-there", which cannot be found' },
  { why: "exports no schema", schema: "export const n = 1;", says: "exports no Table and no z.object" },
  { why: "exports two", schema: `${SCHEMA} export const Id = Row.pick({ id: true });`, says: /--export NAME.*Id/ },
])(
  "a schema module that $why is named, with no stack trace",
  async ({ schema = "", args = RUN.with(3, "s.ts"), says }) => {
    const { code, stderr } = await folderOf(GOOD, { "s.ts": schema }).intake(args);
    expect(stderr).toMatch(says);
    expect([code, stderr.trimEnd().split("\n").length]).toEqual([2, 1]);
  },
);

test("--export chooses between schemas", async () => {
  const folder = folderOf("id\n1\n", { "s.mjs": `${SCHEMA} export const Id = Row.pick({ id: true });` });
  expect(await folder.intake([...RUN, "--export", "Id"])).toMatchObject({ code: 0, stdout: '{"id":1}\n' });
});

test.each([
  { why: "a missing input", args: TO_FILE.with(1, "no.csv"), says: "no.csv does not exist" },
  { why: "a folder", args: TO_FILE.with(1, "."), says: "is a folder" },
  { why: "an empty file", text: "", says: "in.csv is empty" },
  { why: "a login page", text: "<!DOCTYPE html><html>", says: "is an HTML page" },
  { why: "another table", text: "ident,name\n1,a\n", says: /in.csv:1: .*"id"/ },
  { why: "an output of no known format", args: [...RUN, "-o", "out.docx"], says: "not a format that can be written" },
  { why: "the schema as the report", args: [...TO_FILE, "--report", "./s.mjs"], says: "also uses it" },
  { why: "two outputs on stdout", args: [...RUN, "-q", "-"], says: "only one output" },
  { why: "--resume into a pipe", args: [...RUN, "--resume"], says: "Add -o FILE" },
])("$why is refused, and leaves nothing behind", async ({ text = GOOD, args = TO_FILE, says }) => {
  const folder = folderOf(text);
  const { code, stderr } = await folder.intake(args);
  expect(stderr).toMatch(says);
  expect([code, folder.list()]).toEqual([2, ["in.csv", "s.mjs"]]);
});

describe("pipes", () => {
  const many = `id,name\n${"1,Ada\n".repeat(40_000)}`;

  test("rows come from stdin and go to stdout, and the quarantine is named after the input", async () => {
    const folder = folderOf("");
    const { stdout } = await folder.intake(RUN.with(1, "-"), { input: MIXED });
    expect(parseJsonl(stdout)).toEqual([{ id: 1, name: "Ada" }]);
    expect(folder.jsonl("stdin.rejected.jsonl")).toMatchObject([{ _source: "stdin", _line: 3 }]);
  });

  test("| head ends quietly", async () => {
    const line = `intake ${RUN.join(" ")} | head -1; echo "\${PIPESTATUS[0]}"`;
    expect(await shell(folderOf(many), line)).toMatchObject({ stdout: '{"id":1,"name":"Ada"}\n0\n', stderr: "" });
  });

  test("/dev/stdout adds to the file that the shell opened", async () => {
    const folder = folderOf(GOOD, { log: "before\n" });
    await shell(folder, `intake ${RUN.join(" ")} -o /dev/stdout --format csv >> log`);
    expect(folder.read("log")).toBe(`before\n${GOOD}`);
  });

  test("a named pipe gets every row, and stays a pipe", async () => {
    const folder = folderOf(many);
    const { stdout } = await shell(folder, `mkfifo pipe; wc -l < pipe & intake ${RUN.join(" ")} -o pipe; wait`);
    expect([Number(stdout), fs.statSync(folder.at("pipe")).isFIFO()]).toEqual([40_000, true]);
  });

  test("a run that waits for a pipe's reader can be stopped", async () => {
    const folder = folderOf(MIXED);
    execFileSync("mkfifo", [folder.at("pipe")]);
    const run = start(process.execPath, [cli, ...TO_FILE, "-q", "pipe"], { cwd: folder.dir });
    await expect.poll(() => folder.has(".out.jsonl.intake"), { timeout: 60_000 }).toBe(true);
    run.child.kill("SIGINT");
    expect([(await run.done).code, folder.list()]).toEqual([2, ["in.csv", "pipe", "s.mjs"]]);
  });

  test("a quarantine whose reader leaves fails the run", async () => {
    const folder = folderOf(many.replaceAll("\n1,", "\nx,").concat("1,Ada\n"));
    const { code, stderr } = await shell(folder, `intake ${TO_FILE.join(" ")} -q >(head -c 1 > /dev/null)`);
    expect(stderr).toContain("was closed by its reader");
    expect([code, folder.has("out.jsonl")]).toEqual([2, false]);
  });
});

describe("text from the file", () => {
  test("is guarded in CSV and counted, unless the guard is off", async () => {
    const folder = folderOf("id,name\n-1,=SUM(A1)\n2,+1 (555) 010-0199\n");
    const guarded = await folder.intake([...RUN, "--format", "csv"]);
    expect(guarded.stdout).toBe("id,name\n-1,'=SUM(A1)\n2,+1 (555) 010-0199\n");
    expect(guarded.stderr).toContain("name: formula_guarded (1 time)");
    expect((await folder.intake([...RUN, "--format", "csv", "--no-formula-guard"])).stdout).toBe(folder.read("in.csv"));
  });

  test("never reaches the terminal as control characters", async () => {
    const { stderr } = await folderOf("id,name,\x1b]0;title\x07\n1,a,b\n\x1b[2J\u009b,a,b\n").intake(TO_FILE);
    expect(stderr).toContain("\\u001b[2J");
    expect(stderr.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
  });

  test("is masked in messages and reports where its column is sensitive", async () => {
    const schema = `import { defineTable } from "intake"; import { z } from "zod";
      const Row = z.object({ id: z.int(), mail: z.email() });
      export default defineTable(Row, { unique: ["mail"], columns: { mail: { sensitive: true } } });`;
    const text =
      "id,mail\n1,secret@example.com\n2,secret@example.com\n3,secret at home\nsecret@example.org\n5,a@example.com\n";
    const folder = folderOf(text, { "s.mjs": schema });
    const { stderr } = await folder.intake([...TO_FILE, "--report", "r.json"]);
    expect(stderr).toContain("3 rejected");
    expect(stderr + folder.read("r.json")).not.toContain("secret");
    expect(folder.jsonl("out.rejected.jsonl")[1]._raw).toBe("3,secret at home");
  });
});

const hasScript = /util-linux/.test(spawnSync("script", ["--version"]).stdout);

test.skipIf(!hasScript)("a terminal shows a progress bar, which is gone before the summary", async () => {
  const line = `stty cols 80; "$NODE" "$CLI" ${TO_FILE.join(" ")}`;
  const env = { NODE: process.execPath, CLI: cli, NO_COLOR: "1" };
  const { stdout } = await start("script", ["-qec", line, "/dev/null"], { cwd: folderOf(MIXED).dir, env }).done;
  expect(stdout).toContain(`${"█".repeat(24)} 100%  2 records, 1 rejected\r\x1b[2KRead 2 records`);
});
