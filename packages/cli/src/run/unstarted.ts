import type { IntakeError, RawRecord, Table } from "@intake/core";
import { specOf } from "@intake/core/binding";
import { addFailure } from "@intake/core/node";
import { loadTable } from "../schema/load.js";
import { say } from "../terminal/say.js";
import type { RunFlags } from "./flags.js";
import { sinkOf } from "./job.js";
import { isDatabase, shownName } from "./paths.js";
import { loadSet } from "./table-set.js";

/** The tables that a command would have loaded, with their Tables as far as the module gives them. */
async function tablesOf(
  flags: RunFlags,
  { code }: IntakeError,
): Promise<{ name?: string; table?: Table<RawRecord> }[]> {
  try {
    if (code !== "schema_not_loaded")
      return (await loadSet(flags)) ?? [{ name: flags.table, table: await loadTable(flags) }];
  } catch {}
  return [{ name: flags.table }];
}

/** Puts a failure on record that came before any run could begin, as when no file matches a glob. It never throws. */
export async function noteUnstarted(files: readonly string[], flags: RunFlags, error: IntakeError): Promise<void> {
  try {
    if (flags.dryRun || flags.history === false || !flags.output || !isDatabase(flags.output)) return;
    const [time, file] = [new Date().toISOString(), files.length === 1 ? shownName(files[0]) : null];
    for (const { name, table } of await tablesOf(flags, error)) {
      const scope = { ...flags.scope, ...(table && specOf(table).options.scope) };
      const fault = await addFailure(sinkOf({ ...flags, table: name }), { time, scope, file, code: error.code });
      if (fault) say(fault, "yellow");
    }
  } catch {
    // The flags name no table, and the command's own error says why.
  }
}
