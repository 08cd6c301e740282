import { readFileSync } from "node:fs";
import { IntakeError } from "@intake/core";
import { ThreadPool } from "@intake/core/engine";
import type { Command } from "commander";
import { addReadingFlags, positiveInteger, sourceOf } from "../flags/reading.js";
import { addSchemaFlags } from "../schema/load.js";
import { execute } from "./execute.js";
import { addSpellingFlags, addWritingFlags, type RunFlags } from "./flags.js";
import { jobOf, sinkOf } from "./job.js";
import { defaultQuarantine, hiddenBeside, isLocalFile, refuseOverlap } from "./paths.js";
import { sizeSetting, threadCount } from "./threads.js";

async function run(files: string[], flags: RunFlags): Promise<void> {
  const { output, schema, resume } = flags;
  const quarantine = flags.quarantine ?? defaultQuarantine(output, files[0]);
  const { paths = [] } = sourceOf(files, flags);
  refuseOverlap([output, quarantine, flags.report], [...paths, schema]);
  if (resume && !isLocalFile(output))
    throw new IntakeError("cannot_resume", "--resume needs a local file as output. Add -o FILE.");

  // The workers load the schema while this thread does.
  const count = sinkOf(flags).redirect ? threadCount(paths, flags.threads) : 1;
  const setup = { module: new URL("./run-worker.entry.js", import.meta.url).href, args: { files, flags } };
  const pool = count > 1 ? new ThreadPool(setup, count, sizeSetting("INTAKE_SHARD_BYTES")) : undefined;
  try {
    const job = await jobOf(files, flags);
    const version = JSON.stringify([
      readFileSync(schema, "utf8"),
      quarantine,
      flags.format,
      flags.formulaGuard,
      flags.footers,
    ]);
    const everyBytes = sizeSetting("INTAKE_CHECKPOINT_BYTES");
    const checkpoint = isLocalFile(output)
      ? { path: hiddenBeside(output, "checkpoint"), resume, version, everyBytes }
      : undefined;
    await execute(job, { ...flags, quarantine }, { checkpoint, pool: pool?.join(job.plan) });
  } finally {
    await pool?.close();
  }
}

export function addRun(program: Command): void {
  const command = program
    .command("run")
    .summary("validate files against a schema, and write the clean rows")
    .description("Validates files against a schema, writes the clean rows, and keeps each bad record in a quarantine.")
    .argument("<file...>", "files, globs or URLs; - is standard input");
  addSchemaFlags(command).option(
    "-o, --output <file>",
    "where rows go; its extension picks the format (JSONL on stdout by default)",
  );
  addSpellingFlags(addWritingFlags(command))
    .option("--threads <n>", "how many threads to use (all cores on a large file by default)", positiveInteger)
    .option("--resume", "continue a killed run from its checkpoint, if it left one");
  addReadingFlags(command)
    .addHelpText(
      "after",
      `
Examples:
  intake run orders.csv --schema orders.schema.ts -o orders.jsonl
  intake run 'exports/*.csv.gz' --schema orders.schema.ts -o orders.csv --max-invalid 1%
  cat orders.csv | intake run - --schema orders.schema.ts | head`,
    )
    .action(run);
}
