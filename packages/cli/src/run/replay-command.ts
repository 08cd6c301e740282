import path from "node:path";
import { fromQuarantine } from "@intake/connectors";
import { pipeline } from "@intake/core";
import { messageOf, type openQuarantine } from "@intake/core/engine";
import type { Command } from "commander";
import { positiveInteger } from "../flags/reading.js";
import { addSchemaFlags, loadTable } from "../schema/load.js";
import { say } from "../terminal/say.js";
import { execute } from "./execute.js";
import { addSpellingFlags, addWritingFlags, type RunFlags } from "./flags.js";
import { sinkOf } from "./job.js";
import { isLocalFile, isStdout, modifiedAt, refuseOverlap, replayQuarantine } from "./paths.js";
import { addReceipt, type Receipt, receiptsFor } from "./receipts.js";
import { outputExists, refuseRepeat, replacesRows } from "./replay-guards.js";

type ReplayFlags = RunFlags & { output: string; force?: boolean };
type ReplaySource = ReturnType<typeof openQuarantine>;

/** The rows are published by now, so a folder that takes no receipt must not fail the command. */
function leaveReceipt(file: string, receipt: Receipt): void {
  try {
    addReceipt(file, receipt);
  } catch (error) {
    say(`A second replay of ${file} will not be refused: ${messageOf(error)}`, "yellow");
  }
}

async function replay(file: string, flags: ReplayFlags): Promise<void> {
  const { output, schema, dateOrder, decimal, encoding, force } = flags;
  const quarantine = flags.quarantine ?? replayQuarantine(output, file);
  const limits = { columns: flags.maxColumns, jsonDepth: flags.maxJsonDepth };
  const source = fromQuarantine(file === "-" ? process.stdin : file, { tableOnly: true, encoding, limits });
  const sink = sinkOf(flags);
  const stored = await (source as ReplaySource).quarantines(new AbortController().signal);
  const earlier = stored.flatMap((it) => receiptsFor(it.path, it.timestamp));
  const replaces = await replacesRows(flags, earlier);
  if (replaces && !force) throw outputExists(sink.name, flags);
  if (!force) refuseRepeat(file, earlier);
  refuseOverlap([output, quarantine, flags.report], [...(source.paths ?? []), schema]);

  const job = pipeline(source)
    .validate(await loadTable(flags), { dateOrder, decimal })
    .to(sink);
  const now = new Date();
  // Where no rows are at stake, a replay in which every record fails again still gives its new quarantine.
  const maxInvalid = flags.maxInvalid ?? (replaces ? undefined : "100%");
  const report = await execute(job, { ...flags, quarantine }, { maxInvalid, clock: () => now });
  if (!report || isStdout(output) || output === "/dev/null") return;

  const modified = isLocalFile(output) ? modifiedAt(output) : undefined;
  const hasRest = report.rejected > 0 && isLocalFile(quarantine);
  const done = {
    written: report.written,
    output: modified === undefined ? undefined : { path: path.resolve(output), modified },
    rest: hasRest ? { path: path.resolve(quarantine), timestamp: now.toISOString() } : undefined,
  };
  for (const it of stored) leaveReceipt(it.path, { version: 1, timestamp: it.timestamp, ...done });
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
