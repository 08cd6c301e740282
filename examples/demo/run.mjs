// `npm run demo`: drafts a schema for a messy export, and runs the export through it.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const here = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const folder = path.resolve("out/demo");
/** The command's exit code for a run that finished with records in quarantine, as this file's must. */
const QUARANTINED = 1;

function intake(command, expected = 0) {
  console.log(`\n$ intake ${command}`);
  const { status } = spawnSync(process.execPath, [here("../../dist/cli.js"), ...command.split(" ")], {
    cwd: folder,
    stdio: "inherit",
  });
  if (status !== expected) process.exit(status || 2);
}

function show(file, lines) {
  console.log(`\n$ ${lines ? `head -n ${lines}` : "cat"} ${file}`);
  console.log(fs.readFileSync(path.join(folder, file), "utf8").trimEnd().split("\n").slice(0, lines).join("\n"));
}

fs.rmSync(folder, { recursive: true, force: true });
fs.cpSync(here("orders.csv"), path.join(folder, "orders.csv"));

show("orders.csv", 10);
intake("infer orders.csv -o orders.schema.ts");
show("orders.schema.ts");
intake("run orders.csv --schema orders.schema.ts -o orders.jsonl", QUARANTINED);
show("orders.jsonl", 3);
console.log(`\nThe schema, the clean rows and the quarantine are in ${path.relative(".", folder)}.`);
