import type { Changes, InputFile, Report } from "@intake/core";
import { pairsOf } from "@intake/core/loads";
import { statOf } from "@intake/core/node";
import { counted } from "@intake/core/wording";
import { readingWords } from "../flags/reading.js";
import { shellWord } from "../terminal/in-flags.js";
import { say } from "../terminal/say.js";
import { saySummary } from "../terminal/summary.js";
import type { RunFlags } from "./flags.js";
import { isDatabase, isLocalFile, replayOutput } from "./paths.js";

const MOST_COMMANDS = 10;

type Flags = RunFlags & { quarantine: string };

/** The flags by which a later command writes rows as this one did. A URL may hold a password, so it is left to fill in. */
function writingWords(flags: RunFlags): string[] {
  const { output, mode } = flags;
  const database = isLocalFile(output) ? output : "URL";
  const options = {
    "--schema": flags.schema,
    "--export": flags.export,
    "--date-order": flags.dateOrder,
    "--decimal": flags.decimal,
    "-o": output !== undefined && isDatabase(output) ? database : replayOutput(output),
    "--format": flags.format,
    "--table": flags.table,
    "--mode": mode === "append" || mode === "replace" ? undefined : mode,
    "--key": flags.key?.join(),
    "--loads-table": flags.loadsTable,
  };
  return [
    ...Object.entries(options).flatMap(([flag, value]) => (value === undefined ? [] : [flag, value])),
    ...pairsOf(flags.missing).flatMap((pair) => ["--missing", pair]),
    ...pairsOf(flags.scope).flatMap((pair) => ["--scope", pair]),
    ...pairsOf(flags.set).flatMap((pair) => ["--set", pair]),
    ...(flags.origin ? ["--origin"] : []),
    ...(flags.history === false ? ["--no-history"] : []),
  ];
}

const sayCommand = (...words: string[]): void => say(`  intake ${words.map(shellWord).join(" ")}`);

function sayReplay(flags: Flags): void {
  const { quarantine, plugin = [] } = flags;
  const name = isLocalFile(quarantine) || /^s3:\/\/[^@?]*$/.test(quarantine) ? quarantine : "QUARANTINE";
  sayCommand("replay", name, ...writingWords(flags), ...plugin.flatMap((module) => ["--plugin", module]));
}

/** The command for each file that was left out, as far as a screen has room. */
function sayLeftOut(inputs: readonly InputFile[], flags: Flags): void {
  const all = inputs.flatMap(({ name, leftOut = [] }) => leftOut.map((table) => ({ name, ...table })));
  if (all.length > 0) say(`Left out ${counted(all.length, "file")}. To load one again, by itself:`, "yellow");
  for (const { name, member = flags.member, sheet } of all.slice(0, MOST_COMMANDS)) {
    const reading = readingWords({ ...flags, member, sheet: sheet === undefined ? flags.sheet : [sheet] });
    sayCommand("run", name, ...writingWords(flags), ...reading, "--force=repeat");
  }
  if (all.length > MOST_COMMANDS) say("  and so on; --report lists them all.");
}

export const changesText = ({ inserted, updated, unchanged, removed }: Changes): string =>
  Object.entries({ inserted, updated, unchanged, removed })
    .map(([name, count]) => counted(count, name, name))
    .join(", ");

function sayLoaded(report: Report, flags: Flags, names: { output?: string; quarantine?: string }): void {
  const { changes, dryRun, rejected } = report;
  saySummary(report);
  if (report.errors.length + report.warnings.length > 0) say();
  const rows = counted(report.written - (changes?.unchanged ?? 0), "row");
  say(`${dryRun ? "Would write" : "Wrote"} ${rows} to ${names.output}.`, "green");
  if (changes && flags.mode && flags.mode !== "append") say(`  ${changesText(changes)}`);
  if (rejected > 0 && dryRun) say(`Would keep ${counted(rejected, "record")} in ${names.quarantine}.`, "yellow");
  if (rejected === 0 || dryRun) return;
  say(`Kept ${counted(rejected, "record")} in ${names.quarantine}. Fix the records or the schema, then:`, "yellow");
  sayReplay(flags);
}

/** What a finished run did, and the next step. `names` are those of the Sinks, which hold no password. */
export function sayOutcome(report: Report, flags: Flags, names: { output?: string; quarantine?: string }): void {
  const { inputs = [] } = report;
  if (
    report.read === 0 &&
    inputs.length > 0 &&
    inputs.every(({ alreadyLoaded, leftOut }) => alreadyLoaded ?? leftOut)
  ) {
    for (const { message } of report.warnings.flatMap(({ examples }) => examples)) say(message, "yellow");
    say("Nothing new to load.", "green");
  } else sayLoaded(report, flags, names);
  sayLeftOut(inputs, flags);
  if (report.dryRun) say("This was a dry run, so nothing was published.");
}

/** What a failed run had found. An earlier quarantine stays with the earlier output, and must not pass for this run's. */
export function sayFindings(report: Report, code: string, quarantine: string, started: number): void {
  if (report.read === 0) {
    // Where the database itself has failed, it is no news that it has no note of that.
    const unnoted = report.warnings.filter((it) => it.code === "no_history" && code !== "write_failed");
    for (const { message } of unnoted.flatMap(({ examples }) => examples)) say(message, "yellow");
    return;
  }
  saySummary(report);
  say();
  const earlier = isLocalFile(quarantine) ? statOf(quarantine)?.mtimeMs : undefined;
  if (earlier === undefined || earlier > started) return;
  say(`${quarantine} is not from this run. It was written at ${new Date(earlier).toISOString()}.`, "yellow");
}
