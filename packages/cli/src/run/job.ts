import { toFile } from "@intake/connectors";
import { type Job, pipeline, type RawRecord, type Sink, type Source, type Table, together } from "@intake/core";
import { sourceOf } from "../flags/reading.js";
import { loadTable } from "../schema/load.js";
import type { RunFlags, WritingFlags } from "./flags.js";
import { ORIGIN, withOrigin } from "./origin.js";
import { loadSet, recordsOf, shareOut } from "./table-set.js";

/** Where the schema lacks a mark's field, only its value tells its type. */
const typed = (text: string): string | number | boolean =>
  /^(?:true|false|0|-?[1-9]\d{0,14})$/.test(text) ? JSON.parse(text) : text;

export function sinkOf(flags: WritingFlags): Sink<object> {
  const { output = "-", format, formulaGuard, table, mode, key, loadsTable } = flags;
  const missing =
    flags.missing && Object.fromEntries(Object.entries(flags.missing).map(([field, text]) => [field, typed(text)]));
  const stamps = flags.origin ? Object.keys(ORIGIN) : undefined;
  const options = { format, guardFormulas: formulaGuard, table, mode, key, missing, loadsTable, stamps };
  return toFile(output === "-" ? process.stdout : output, options);
}

function jobFrom(source: Source, table: Table<RawRecord>, flags: RunFlags): Job {
  const { dateOrder, decimal } = flags;
  return withOrigin(pipeline(source).validate(table, { dateOrder, decimal }), table, flags).to(sinkOf(flags));
}

const asOne = ([first, ...more]: Job[]): Job => together(first, ...more);

/**
 * The pipeline that `intake run` runs. Each worker builds the same one from the same arguments. The schema module is
 * loaded first, since it may register the Format or Place that a name needs.
 */
export async function jobOf(files: readonly string[], flags: RunFlags, given?: Table<RawRecord>): Promise<Job> {
  const set = given ? undefined : await loadSet(flags);
  if (!set) {
    const table = given ?? (await loadTable(flags));
    return jobFrom(sourceOf(files, flags), table, flags);
  }
  const shares = shareOut(set, files);
  return asOne(shares.map(([{ name, table }, own]) => jobFrom(sourceOf(own, flags), table, { ...flags, table: name })));
}

/** The pipeline that `intake replay` runs. */
export async function replayJobOf(quarantine: () => Source, flags: RunFlags): Promise<Job> {
  const set = await loadSet(flags);
  if (!set) {
    const table = await loadTable(flags);
    return jobFrom(quarantine(), table, flags);
  }
  const source = quarantine();
  return asOne(set.map((it) => jobFrom(recordsOf(it, set, source), it.table, { ...flags, table: it.name })));
}
