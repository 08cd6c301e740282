// `intake check` on a module of several Tables, whose files are shared out as `intake run` shares them.
import { defineTable, type RawRecord, type Table } from "@intake/core";
import { specOf } from "@intake/core/binding";
import { sourceOf } from "../flags/reading.js";
import type { ProfilingFlags } from "../infer/flags.js";
import { type Member, membersOf, shareOut } from "../run/table-set.js";
import type { SchemaFlags } from "../schema/load.js";

/** One Table to check, and its files. */
export interface Share extends Member {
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
  const set = await membersOf(flags);
  if (!set) return undefined;
  const shares = shareOut(set, files).map(([member, own]): Share => ({ ...member, files: own }));
  return shares.map((share) => ({ ...share, table: withParents(share.table, shares, flags) }));
}
