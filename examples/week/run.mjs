// Goes through a marketplace's week of nightly loads, and shows each command with its exit code.
// Run: node examples/week/run.mjs [postgres://…]. Without a URL it loads a SQLite file in a temporary folder.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { MODULES, WEEK } from "./week.mjs";

const here = (file) => fileURLToPath(new URL(file, import.meta.url));
const [database = "shop.db"] = process.argv.slice(2);

process.chdir(fs.mkdtempSync(path.join(os.tmpdir(), "intake-week-")));
for (const name of MODULES) fs.copyFileSync(here(name), name);

for (const { title, files, commands } of WEEK) {
  console.log(`\n## ${title}`);
  for (const [name, text] of Object.entries(files((file) => fs.readFileSync(file, "utf8"))))
    fs.writeFileSync(name, text);
  for (const command of commands(database)) {
    console.log(`\n$ intake ${command.join(" ").replace(/:\/\/\S+/, "://…")}`);
    const args = [here("../../dist/cli.js"), ...command];
    console.log(`exit ${spawnSync(process.execPath, args, { stdio: "inherit" }).status}`);
  }
}
console.log(`\nThe files are in ${process.cwd()}.`);
