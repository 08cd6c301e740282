import { fromQuarantine } from "@intake/connectors";
import type { Source } from "@intake/core";
import { liftedBy } from "@intake/core/loads";
import type { Command } from "commander";
import { addPluginFlag } from "../flags/plugins.js";
import { positiveInteger } from "../flags/reading.js";
import { addSchemaFlags } from "../schema/load.js";
import { beforeModules, execute, reportingFailure } from "./execute.js";
import { addForceFlag, addSpellingFlags, addWritingFlags, type RunFlags } from "./flags.js";
import { replayJobOf } from "./job.js";
import { isStdout, refuseOverlap, replayQuarantine } from "./paths.js";

type ReplayFlags = RunFlags & { output: string; asRecords?: true | number[] };

const lineNumbers = (list: string): number[] => list.split(",").map((line) => positiveInteger(line.trim()));

function quarantineOf(file: string, flags: ReplayFlags): Source {
  const { output, encoding, force } = flags;
  return fromQuarantine(file === "-" ? process.stdin : file, {
    tableOnly: true,
    encoding,
    asRecords: flags.asRecords,
    limits: { columns: flags.maxColumns, jsonDepth: flags.maxJsonDepth },
    preview: isStdout(output) || output === "/dev/null",
    force,
  });
}

async function replay(file: string, flags: ReplayFlags): Promise<void> {
  const { output, schema, force } = flags;
  const paths = beforeModules(() => quarantineOf(file, flags).paths) ?? [file];
  await reportingFailure(flags, paths, async () => {
    const job = await replayJobOf(() => quarantineOf(file, flags), flags);
    const quarantine = flags.quarantine ?? replayQuarantine(output, file);
    refuseOverlap([output, quarantine, flags.report, flags.history || undefined], [...paths, schema]);
    // Where no rows are at stake, a replay in which every record fails again still gives its new quarantine.
    await execute(
      job,
      { ...flags, quarantine },
      { maxInvalid: flags.maxInvalid ?? (liftedBy(force).has("shrink") ? undefined : "100%") },
    );
  });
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
  addForceFlag(addSpellingFlags(addWritingFlags(addPluginFlag(command))))
    .option("--encoding <name>", "the original file's encoding, for records that were not valid UTF-8")
    .option(
      "--as-records [lines]",
      "load the lines that were held back as totals or notes: all, or those such as 7,12",
      lineNumbers,
    )
    .option("--max-columns <n>", "the most keys, for JSON records that had too many", positiveInteger)
    .option("--max-json-depth <n>", "how deep JSON may nest, for records that were too deep", positiveInteger)
    .addHelpText(
      "after",
      `
Examples:
  intake replay orders.rejected.jsonl --schema orders.schema.ts -o orders.fixed.jsonl
  intake replay rejected.csv --schema orders.schema.ts -o shop.db --table orders`,
    )
    .action(replay);
}
