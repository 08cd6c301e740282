import { spawn } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const cli = path.join(root, "dist/cli.js");
/** The public corpus. Tests that read it are skipped where it is absent. */
export const shared = path.join(root, "../shared");
export const hasShared = fs.existsSync(path.join(shared, "corpus"));

/** A folder with the given files, removed when the test ends. */
export function folderWith(files = {}) {
  const dir = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "intake-test-")));
  onTestFinished(() => fs.rmSync(dir, { recursive: true, force: true }));
  const at = (name) => path.join(dir, name);
  const write = (name, content) => {
    fs.mkdirSync(path.dirname(at(name)), { recursive: true });
    fs.writeFileSync(at(name), content);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  const read = (name) => fs.readFileSync(at(name), "utf8");
  return {
    dir,
    at,
    write,
    read,
    has: (name) => fs.existsSync(at(name)),
    list: () => fs.readdirSync(dir).sort(),
    jsonl: (name) => parseJsonl(read(name)),
    /** Runs the built command in the folder. */
    intake: (args, options = {}) => start(process.execPath, [cli, ...args], { cwd: dir, ...options }).done,
  };
}

export const parseJsonl = (text) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** Starts a program. `done` gives its exit code, signal and output. */
export function start(program, args, { input = "", env = {}, ...options } = {}) {
  const child = spawn(program, args, { ...options, env: { ...process.env, ...env } });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (chunk) => {
      output[name] += chunk;
    });
  }
  child.stdin.on("error", () => {});
  if (input !== null) child.stdin.end(input);
  const done = new Promise((resolve, reject) => {
    child.on("error", reject).on("close", (code, signal) => resolve({ ...output, code, signal }));
  });
  return { child, output, done };
}
