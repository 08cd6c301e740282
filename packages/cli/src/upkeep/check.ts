import { editOf } from "@intake/codegen";
import type { Check, Drift } from "@intake/codegen/drift";
import { IntakeError, type Table } from "@intake/core";
import { specOf } from "@intake/core/binding";
import { counted, toJson } from "@intake/core/wording";
import { readingWords } from "../flags/reading.js";
import type { ProfilingFlags } from "../infer/flags.js";
import { historyToCompare } from "../run/history.js";
import { loadTable, type SchemaFlags } from "../schema/load.js";
import { EXIT } from "../terminal/exit.js";
import { shellWord } from "../terminal/in-flags.js";
import { say } from "../terminal/say.js";
import { saySummary } from "../terminal/summary.js";
import { sharesOf } from "./check-set.js";
import { findDrift } from "./find-drift.js";

const MOST_SHOWN = 40;

interface CheckFlags extends SchemaFlags, ProfilingFlags {
  json?: boolean;
  history?: string;
  table?: string;
  loadsTable?: string;
}

/** A list of drift under a title, each with the edits that would settle it. */
export function sayDrift(title: string, drift: readonly Drift[], style?: "yellow" | "green"): void {
  if (drift.length === 0) return;
  say(title, "bold");
  for (const { column, message, choices } of drift.slice(0, MOST_SHOWN)) {
    say(`  ${column} ${message}`, style);
    for (const choice of choices) say(`    - ${choice.label}: ${editOf(choice)}`);
  }
  if (drift.length > MOST_SHOWN) say(`  and ${drift.length - MOST_SHOWN} more; intake check --json lists them all.`);
  say();
}

function sayCheck(
  { ok, drift, notes, report, failure }: Check,
  files: readonly string[],
  flags: SchemaFlags & ProfilingFlags,
): void {
  sayDrift("Drift", drift, "yellow");
  sayDrift("Notes", notes);
  // The drift has named the new columns already.
  const warnings = report.warnings.filter(({ code }) => code !== "unknown_column");
  if (report.read > 0 || !failure) saySummary({ ...report, warnings });
  if (report.errors.length + warnings.length > 0) say();
  if (failure) say(`A run would fail: ${failure.message}`, "red");
  if (ok) say(`No drift from ${flags.schema}.`, "green");
  else if (drift.length > 0) {
    // A URL may hold a password.
    const inputs = files.length > 3 || files.some((it) => it.includes("://")) ? ["FILE"] : files;
    const words = [
      ...inputs,
      "-o",
      flags.schema,
      "--update",
      ...(flags.export ? ["--export", flags.export] : []),
      ...readingWords(flags),
    ];
    say(
      `Found ${counted(drift.length, "change")}. To merge ${drift.length === 1 ? "it" : "them"} into the schema:`,
      "yellow",
    );
    say(`  intake infer ${words.map(shellWord).join(" ")}`);
  } else if (!failure) say(`No drift, but a run would reject ${counted(report.rejected, "record")}.`, "yellow");
}

async function checkOne(files: readonly string[], table: Table<unknown>, flags: CheckFlags): Promise<Check> {
  const compareWith = flags.history === undefined ? undefined : historyToCompare(flags.history, flags);
  const found = await findDrift(files, table, flags, compareWith);
  if (!flags.json) sayCheck(found, files, flags);
  return found;
}

function refuseNoLimit(tables: readonly Table<unknown>[], { history, schema }: CheckFlags): void {
  if (history === undefined || tables.some((table) => specOf(table).options.expect?.change !== undefined)) return;
  const message = `--history needs a limit to compare by. Add expect: { change: "25%" } to the Table in ${schema}.`;
  throw new IntakeError("invalid_option", message);
}

/** The profile stays out of the output, because it knows nothing of which columns the Table calls sensitive. */
const printed = ({ profile: _, ...result }: Check): Omit<Check, "profile"> => result;

async function checkAll(files: string[], flags: CheckFlags): Promise<{ ok: boolean; tables?: object }> {
  const shares = await sharesOf(files, flags);
  if (!shares) {
    const table = await loadTable(flags);
    refuseNoLimit([table], flags);
    return printed(await checkOne(files, table, flags));
  }
  refuseNoLimit(
    shares.map(({ table }) => table),
    flags,
  );
  const results: [string, Omit<Check, "profile">][] = [];
  for (const share of shares) {
    if (!flags.json) {
      if (results.length > 0) say();
      say(`Table ${share.export}`, "bold");
    }
    const found = await checkOne(share.files, share.table, { ...flags, export: share.export, table: share.name });
    results.push([share.export, printed(found)]);
  }
  return { ok: results.every(([, { ok }]) => ok), tables: Object.fromEntries(results) };
}

export async function check(files: string[], flags: CheckFlags): Promise<void> {
  if (flags.table !== undefined && !flags.history)
    throw new IntakeError("invalid_option", "--table goes with --history.");
  const result = await checkAll(files, flags);
  if (flags.json) process.stdout.write(`${toJson(result)}\n`);
  process.exitCode = result.ok ? EXIT.ok : EXIT.rejected;
}
