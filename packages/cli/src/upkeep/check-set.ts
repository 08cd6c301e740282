// `intake check` on a module of several Tables, whose files are shared out as `intake run` shares them.
import { defineTable, type RawRecord, type Table } from "@intake/core";
import { specOf } from "@intake/core/binding";
import { filesOf } from "@intake/core/reading";
import { sourceOf } from "../flags/reading.js";
import type { ProfilingFlags } from "../infer/flags.js";
import { loadSet, shareOut } from "../run/table-set.js";
import { loadModule, type SchemaFlags } from "../schema/load.js";

/** One Table to check, and its files. */
export interface Share {
  /** Its table in a database. */
  name: string;
  export: string;
  table: Table<RawRecord>;
  files: string[];
}

/** Each Table is checked by itself, so one that refers to another is given that one's files. */
function withParents(table: Table<RawRecord>, shares: readonly Share[], flags: ProfilingFlags): Table<RawRecord> {
  const { schema, options, pivot } = specOf(table);
  if (!options.references || pivot) return table;
  const references = Object.entries(options.references).map(([key, reference]) => {
    const parent = shares.find((it) => reference && "table" in reference && reference.table === it.table);
    return [key, parent ? { ...reference, source: sourceOf(parent.files, flags) } : reference];
  });
  return defineTable(schema as never, { ...options, references: Object.fromEntries(references) } as never) as never;
}

/** Undefined where the module has one Table, or one is chosen. */
export async function sharesOf(
  files: readonly string[],
  flags: SchemaFlags & ProfilingFlags & { table?: string },
): Promise<Share[] | undefined> {
  // A set is only loaded for a database, which a check stands in for.
  const set = await loadSet({ schema: flags.schema, export: flags.export, table: flags.table, output: "check.sqlite" });
  if (!set) return undefined;
  const exported = Object.entries(await loadModule(flags.schema));
  const expanded = files.flatMap((file) => filesOf(sourceOf([file], flags)).map(({ paths }) => paths?.[0] ?? file));
  const shares = shareOut(set, expanded).map(([{ name, table }, own]): Share => {
    const key = exported.find(([it, value]) => it !== "default" && value === table)?.[0] ?? name;
    return { name, export: key, table, files: own };
  });
  return shares.map((share) => ({ ...share, table: withParents(share.table, shares, flags) }));
}
