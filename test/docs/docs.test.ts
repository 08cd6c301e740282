// Compiles every ```ts block of README.md and docs/ under `tsc --strict`, and runs it against the build.
//
// Each page gets a folder of its own, in which `intake`, `zod` and the tests' other packages can be imported. Its
// programs run there in order, so one can read what an earlier one wrote. The words after a fence's language say what
// a block is:
//
//   ```ts                          A whole program. It must exit with 0. Top-level await works.
//   ```ts compile-only             A program that needs a server or never ends. It is compiled, and not run.
//   ```ts title="bank.schema.ts"   A module, which others import as "./bank.schema.js". It is not run by itself.
//   ```csv title="bank.csv"        An input file, in any language. GitHub hides the title, so name the file in the text.
//   ```text output                 Exactly what the program before it prints to stdout, in any language.
//
// A call of one of Intake's functions in a sentence is compiled too, with `error` as an IntakeError. The project's
// package.json is what `npm init -y` writes, after the README's own `npm pkg set`.
//
// Every folder starts with the files in fixtures/ (orders.csv and orders.schema.ts), then those in fixtures/PAGE/, such
// as a workbook for docs/reading.md in fixtures/reading/. A titled block replaces a fixture of the same name.
// Show a compile error with `// @ts-expect-error`. To try one page: npx vitest run test/docs/docs -t tutorial.md
import { execSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { root, start } from "../support/index.js";
import { blocksOf, callsOf } from "./blocks.js";

const fixtures = path.join(import.meta.dirname, "fixtures");
const manual = fs.readdirSync(path.join(root, "docs"), { recursive: true }).map((name) => `docs/${name}`);
const pages = ["README.md", ...manual]
  .filter((file) => file.endsWith(".md") && fs.existsSync(path.join(root, file)))
  .map((file) => ({
    file,
    name: path.basename(file, ".md"),
    blocks: blocksOf(fs.readFileSync(path.join(root, file), "utf8")),
    calls: callsOf(fs.readFileSync(path.join(root, file), "utf8")),
  }));

function isTypeScript({ language }) {
  return language === "ts" || language === "typescript";
}
const fileOf = ({ title, line }) => title ?? `line-${line}.ts`;

/** The entry point that has each public function. */
async function publicNames() {
  const { exports } = JSON.parse(fs.readFileSync(path.join(root, "package.json"), "utf8"));
  const entries = new Map();
  for (const [subpath, { node }] of Object.entries(exports).reverse()) {
    for (const name of node ? Object.keys(await import(path.join(root, node))) : [])
      entries.set(name, path.posix.join("intake", subpath));
  }
  return entries;
}

/** A sentence's other names are its own, and stand for anything. */
function callProgram({ name, text }, from) {
  const isOwn = (word) => ![name, "error", "z", "true", "false", "null", "undefined", "new"].includes(word);
  const words = new Set(
    text
      .replace(/"[^"]*"/g, "")
      .match(/(?<![.\w])[a-z_]\w*(?![\w:])/gi)
      .filter(isOwn),
  );
  return `import { ${name} } from "${from}"; import { z } from "zod";
    declare const error: import("intake").IntakeError${[...words].map((word) => `, ${word}: any`).join("")};
    ${text};`;
}

function layOut(folder, { name, blocks, calls }, entries) {
  const filter = (file) => file === fixtures || fs.statSync(file).isFile();
  fs.cpSync(fixtures, folder, { recursive: true, filter });
  if (fs.existsSync(path.join(fixtures, name))) fs.cpSync(path.join(fixtures, name), folder, { recursive: true });
  for (const block of blocks.filter((it) => it.title || isTypeScript(it))) {
    const file = path.join(folder, fileOf(block));
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, block.text);
  }
  for (const call of calls.filter((it) => entries.has(it.name)))
    fs.writeFileSync(path.join(folder, `call-${call.line}-${call.name}.ts`), callProgram(call, entries.get(call.name)));
}

let project: string;
let complaints: string[];

beforeAll(async () => {
  const outer = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "intake-docs-")));
  project = path.join(outer, "project");
  fs.mkdirSync(path.join(project, "node_modules"), { recursive: true });
  fs.symlinkSync(path.join(root, "node_modules"), path.join(outer, "node_modules"), "junction");
  fs.symlinkSync(root, path.join(project, "node_modules/intake"), "junction");
  const entries = await publicNames();
  for (const page of pages) layOut(path.join(project, page.name), page, entries);

  const compilerOptions = { strict: true, target: "es2023", module: "nodenext", types: ["node"], skipLibCheck: true };
  const settings = pages[0].blocks.flatMap(({ text }) => text.match(/^npm pkg set \S+/gm) ?? []);
  for (const line of ["npm init -y", ...settings]) execSync(line, { cwd: project });
  fs.writeFileSync(path.join(project, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  const tsc = path.join(root, "node_modules/typescript/bin/tsc");
  const { stdout, stderr } = await start(process.execPath, [tsc, "--pretty", "false"], { cwd: project }).done;
  complaints = (stdout + stderr).split(/\n(?=\S)/).filter((text) => text.trim());
});

afterAll(() => fs.rmSync(path.dirname(project), { recursive: true, force: true }));

test("the compiler finds nothing wrong outside the pages", () => {
  expect(complaints.filter((text) => !pages.some(({ name }) => text.startsWith(`${name}/`)))).toEqual([]);
});

describe.each(pages)("$file", ({ name, blocks }) => {
  test("compiles", () => {
    expect(complaints.filter((text) => text.startsWith(`${name}/`)).join("\n")).toBe("");
  });

  const programs = blocks.filter((it) => isTypeScript(it) && !it.title && !it.marks.includes("compile-only"));
  test.each(programs)("runs the program on line $line", async (block) => {
    const script = fileOf(block).replace(/\.ts$/, ".js");
    const { code, stdout, stderr } = await start(process.execPath, [script], { cwd: path.join(project, name) }).done;
    expect(code, stderr).toBe(0);
    const next = blocks[blocks.indexOf(block) + 1];
    if (next?.marks.includes("output")) expect(stdout).toBe(next.text);
  });
});
