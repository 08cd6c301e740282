import { createReadStream, existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { fromQuarantine } from "@intake/connectors";
import { IntakeError, pipeline } from "@intake/core";
import { writeWhole } from "@intake/core/engine";
import type { Command } from "commander";
import { addSchemaFlags, loadTable } from "../schema/load.js";
import { execute } from "./execute.js";
import { addSpellingFlags, addWritingFlags, type RunFlags } from "./flags.js";
import { sinkOf } from "./job.js";
import { defaultQuarantine, hiddenBeside, isLocalFile, refuseOverlap } from "./paths.js";

type ReplayFlags = RunFlags & { output: string; force?: boolean };

/** What a replay leaves beside the quarantine that it has loaded rows from. */
interface Receipt {
  stamp: string;
  /** Where the records that still failed went, if any did. */
  rest?: string;
}

/** The first entry's time tells one run's quarantine from the next, however it is edited. */
async function stampOf(file: string): Promise<string> {
  const { size, mtimeMs } = statSync(file);
  for await (const chunk of createReadStream(file, { end: 65_535, encoding: "latin1" })) {
    return /_timestamp"+:"+([^"]+)/.exec(chunk)?.[1] ?? `${size}:${mtimeMs}`;
  }
  return "";
}

async function refuseRepeat(file: string, receiptPath: string): Promise<void> {
  if (!existsSync(file) || !existsSync(receiptPath)) return;
  const { stamp, rest } = JSON.parse(readFileSync(receiptPath, "utf8")) as Receipt;
  if (stamp !== (await stampOf(file))) return rmSync(receiptPath);
  const next = rest ? `Replay ${rest}, which has what still failed` : "None of its records is left";
  throw new IntakeError(
    "already_replayed",
    `${file} has been replayed, and its rows would come twice. ${next}. To do it anyway, add --force.`,
  );
}

async function replay(file: string, flags: ReplayFlags): Promise<void> {
  const { output, schema, dateOrder, decimal, encoding, force } = flags;
  const named = defaultQuarantine(output, file);
  // A database's replay would otherwise name the quarantine that it reads.
  const quarantine =
    flags.quarantine ?? (flags.table ? `${file.replace(/^.*:\/\/.*\/|(?:\.[^./]+)?$/g, "")}.rejected.jsonl` : named);
  if (!force && !flags.table && isLocalFile(output) && existsSync(output)) {
    throw new IntakeError(
      "output_exists",
      `${output} exists, and may hold the first run's rows. Name a new file or, to replace it, add --force.`,
    );
  }
  if (!force && flags.mode === "replace") {
    throw new IntakeError(
      "output_exists",
      "--mode replace would drop the first run's rows. Use append or upsert or, to do it anyway, add --force.",
    );
  }
  refuseOverlap([output, quarantine, flags.report], [file, schema]);
  const receiptPath = isLocalFile(file) ? hiddenBeside(file, "replayed") : undefined;
  if (receiptPath && !force) await refuseRepeat(file, receiptPath);

  const source = fromQuarantine(file, { tableOnly: true, encoding });
  const job = pipeline(source)
    .validate(await loadTable(flags), { dateOrder, decimal })
    .to(sinkOf(flags));
  const report = await execute(job, { ...flags, quarantine });
  if (!receiptPath || !report?.written || output === "-") return;
  const receipt: Receipt = {
    stamp: await stampOf(file),
    rest: report.rejected > 0 && isLocalFile(quarantine) ? quarantine : undefined,
  };
  // The rows are published, so a folder that takes no receipt must not fail the command.
  await writeWhole(receiptPath, JSON.stringify(receipt)).catch(() => {});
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
