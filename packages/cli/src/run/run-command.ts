import { readFileSync } from "node:fs";
import { type CheckpointOptions, IntakeError, type Job } from "@intake/core";
import { hiddenBeside, ThreadPool } from "@intake/core/node";
import { inShards, isShardable, sourcesOf, startsOf } from "@intake/core/shards";
import { counted } from "@intake/core/wording";
import type { Command } from "commander";
import { addReadingFlags, positiveInteger, sourceOf } from "../flags/reading.js";
import { addJobFlags, type JobFlags, withJobFlags } from "../jobs/run-flags.js";
import { addSchemaFlags } from "../schema/load.js";
import { say } from "../terminal/say.js";
import { beforeModules, execute, reportingFailure } from "./execute.js";
import { addForceFlag, addSpellingFlags, addWritingFlags, type RunFlags } from "./flags.js";
import { jobOf, sinkOf } from "./job.js";
import { defaultQuarantine, isDatabase, isLocalFile, isStream, refuseOverlap } from "./paths.js";
import { sizeSetting, threadCount } from "./threads.js";

/** A checkpoint lies beside a local output. Its version holds what shapes the output and the Table does not show. */
function checkpointOf(flags: RunFlags, quarantine: string): CheckpointOptions | undefined {
  const { output, schema, resume, format, formulaGuard, footers } = flags;
  if (!isLocalFile(output)) return undefined;
  return {
    path: hiddenBeside(output, "checkpoint"),
    resume,
    version: JSON.stringify([readFileSync(schema, "utf8"), quarantine, format, formulaGuard, footers]),
    everyBytes: sizeSetting("INTAKE_CHECKPOINT_BYTES"),
    onResume: ({ source, line, read }) => say(`Resuming at ${source}:${line}, after ${counted(read, "record")}.`),
  };
}

/** The values of the scope in which a database is loaded. */
function scopeValues({ plan }: Job, { output = "-", scope }: RunFlags): string[] {
  const all = Object.assign({}, ...startsOf(plan.flow).map((start) => start.table?.options.scope), scope);
  const values = Object.keys(all)
    .sort()
    .map((field) => String(all[field]));
  return isDatabase(output) ? values : [];
}

function poolFor(files: string[], flags: RunFlags & JobFlags): ThreadPool | undefined {
  if (flags.redis || !sinkOf(flags).redirect) return undefined;
  const count = threadCount(sourceOf(files, flags).paths ?? [], flags.threads);
  const setup = { module: new URL("./run-worker.entry.js", import.meta.url).href, args: { files, flags } };
  return count > 1 ? new ThreadPool(setup, count, sizeSetting("INTAKE_SHARD_BYTES")) : undefined;
}

async function load(files: string[], flags: RunFlags & JobFlags): Promise<void> {
  const { output = "-", schema, resume } = flags;
  // The workers load the schema while this thread does, unless it takes the schema to tell whether they are needed.
  const early = beforeModules(() => ({ pool: poolFor(files, flags) }));
  let pool = early?.pool;
  try {
    const job = await jobOf(files, flags);
    const quarantine = flags.quarantine ?? defaultQuarantine(output, files[0], flags.table, scopeValues(job, flags));
    const paths = sourcesOf(job.plan.flow).flatMap((source) => source.paths ?? []);
    const written = [output, quarantine, flags.report, flags.history || undefined, flags.metricsFile, flags.logJson];
    refuseOverlap(written, [...paths, schema]);
    if (resume && isStream(output)) {
      throw new IntakeError("cannot_resume", "--resume would send a pipe its first rows again. Add -o FILE.");
    }
    if (resume && !isLocalFile(output)) say("Only a local file can be resumed, so this run starts afresh.", "yellow");
    if (!early && isShardable(job.plan)) pool = poolFor(files, flags);
    await execute(
      withJobFlags(job, files, flags),
      { ...flags, quarantine },
      { checkpoint: checkpointOf(flags, quarantine), delegate: pool && inShards(pool.join(job.plan)) },
    );
  } finally {
    await pool?.close();
  }
}

function run(files: string[], flags: RunFlags & JobFlags): Promise<void> {
  return reportingFailure(flags, beforeModules(() => sourceOf(files, flags).paths) ?? files, () => load(files, flags));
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
  addForceFlag(addSpellingFlags(addWritingFlags(command)))
    .option("--threads <n>", "how many threads to use (all cores on a large file by default)", positiveInteger)
    .option("--resume", "continue a killed or stopped run from its checkpoint, if it left one");
  addReadingFlags(addJobFlags(command))
    .addHelpText(
      "after",
      `
Examples:
  intake run orders.csv --schema orders.schema.ts -o orders.jsonl
  intake run 'exports/*.csv.gz' --schema orders.schema.ts -o orders.csv --max-invalid 1%
  intake run prices.csv --schema prices.schema.ts -o shop.db --table prices --mode upsert --origin
  intake run acme.csv --schema prices.schema.ts -o shop.db --table prices --mode sync --scope supplier=acme --dry-run
  cat orders.csv | intake run - --schema orders.schema.ts | head`,
    )
    .action(run);
}
