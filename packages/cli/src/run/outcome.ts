import type { Report } from "@intake/core";
import { statOf } from "@intake/core/node";
import { counted } from "@intake/core/wording";
import { say, shellWord } from "../terminal/say.js";
import { saySummary } from "../terminal/summary.js";
import type { RunFlags } from "./flags.js";
import { isDatabase, isLocalFile, replayOutput } from "./paths.js";

/** The command that replays this run's quarantine by the same rules. A URL may hold a password, so it is left to fill in. */
function replayCommand(flags: RunFlags & { quarantine: string }): string {
  const { quarantine, output, table, mode } = flags;
  const database = isLocalFile(output) ? output : "URL";
  const options = {
    "--schema": flags.schema,
    "--export": flags.export,
    "--date-order": flags.dateOrder,
    "--decimal": flags.decimal,
    "-o": output !== undefined && isDatabase(output) ? database : replayOutput(output),
    "--format": flags.format,
    "--table": table,
    "--mode": mode === "upsert" ? mode : undefined,
    "--key": flags.key?.join(),
  };
  const given = Object.entries(options).flatMap(([flag, value]) => (value === undefined ? [] : [flag, value]));
  return [
    "intake",
    "replay",
    isLocalFile(quarantine) || /^s3:\/\/[^@?]*$/.test(quarantine) ? quarantine : "QUARANTINE",
    ...given,
    ...(flags.plugin ?? []).flatMap((module) => ["--plugin", module]),
    ...(flags.set ?? []).flatMap((pair) => ["--set", pair]),
    ...(flags.origin ? ["--origin"] : []),
    ...(flags.history === false ? ["--no-history"] : []),
  ]
    .map(shellWord)
    .join(" ");
}

/** What a finished run did, and the next step. `names` are those of the Sinks, which hold no password. */
export function sayOutcome(
  report: Report,
  flags: RunFlags & { quarantine: string },
  names: { output?: string; quarantine?: string },
): void {
  if (report.read === 0 && report.inputs?.length && report.inputs.every(({ alreadyLoaded }) => alreadyLoaded)) {
    for (const { message } of report.warnings.flatMap(({ examples }) => examples)) say(message, "yellow");
    say("Nothing new to load.", "green");
    return;
  }
  saySummary(report);
  if (report.errors.length + report.warnings.length > 0) say();
  say(`Wrote ${counted(report.written, "row")} to ${names.output}.`, "green");
  if (report.rejected === 0) return;
  const kept = `Kept ${counted(report.rejected, "record")} in ${names.quarantine}.`;
  say(`${kept} Fix the records or the schema, then:`, "yellow");
  say(`  ${replayCommand(flags)}`);
}

/** What a failed run had found. An earlier quarantine stays with the earlier output, and must not pass for this run's. */
export function sayFindings(report: Report, quarantine: string, started: number): void {
  if (report.read === 0) return;
  saySummary(report);
  say();
  const earlier = isLocalFile(quarantine) ? statOf(quarantine)?.mtimeMs : undefined;
  if (earlier === undefined || earlier > started) return;
  say(`${quarantine} is not from this run. It was written at ${new Date(earlier).toISOString()}.`, "yellow");
}
