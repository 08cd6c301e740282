import { fromQuarantine } from "@intake/connectors";
import { pipeline } from "@intake/core";
import type { Command } from "commander";
import { positiveInteger } from "../flags/reading.js";
import { addSchemaFlags, loadTable } from "../schema/load.js";
import { execute } from "./execute.js";
import { addSpellingFlags, addWritingFlags, type RunFlags } from "./flags.js";
import { sinkOf } from "./job.js";
import { isStdout, refuseOverlap, replayQuarantine } from "./paths.js";

type ReplayFlags = RunFlags & { output: string; force?: boolean };

async function replay(file: string, flags: ReplayFlags): Promise<void> {
  const { output, schema, dateOrder, decimal, encoding, force } = flags;
  const quarantine = flags.quarantine ?? replayQuarantine(output, file);
  const source = fromQuarantine(file === "-" ? process.stdin : file, {
    tableOnly: true,
    encoding,
    limits: { columns: flags.maxColumns, jsonDepth: flags.maxJsonDepth },
    preview: isStdout(output) || output === "/dev/null",
    force,
  });
  refuseOverlap([output, quarantine, flags.report], [...(source.paths ?? []), schema]);

  const job = pipeline(source)
    .validate(await loadTable(flags), { dateOrder, decimal })
    .to(sinkOf(flags));
  // Where no rows are at stake, a replay in which every record fails again still gives its new quarantine.
  await execute(job, { ...flags, quarantine }, { maxInvalid: flags.maxInvalid ?? (force ? undefined : "100%") });
}

export function addReplay(program: Command): void {
  const command = program
    .command("replay")
    .summary("run quarantined records again, after a fix")
    .description(
      "Runs quarantined records again, after the schema or the records were fixed. What still fails goes to a new quarantine.",
    )
    .argument("<quarantine>", "a quarantine: .jsonl, .csv or .xlsx");
  addSchemaFlags(command).requiredOption(
    "-o, --output <file>",
    "a new file, or the database, for the rows that now pass",
  );
  addSpellingFlags(addWritingFlags(command))
    .option("--encoding <name>", "the original file's encoding, for records that were not valid UTF-8")
    .option("--max-columns <n>", "the most keys, for JSON records that had too many", positiveInteger)
    .option("--max-json-depth <n>", "how deep JSON may nest, for records that were too deep", positiveInteger)
    .option("--force", "replace an existing output, or replay a quarantine a second time")
    .addHelpText(
      "after",
      `
Examples:
  intake replay orders.rejected.jsonl --schema orders.schema.ts -o orders.fixed.jsonl
  intake replay rejected.csv --schema orders.schema.ts -o shop.db --table orders`,
    )
    .action(replay);
}
