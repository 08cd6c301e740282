import { readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import type { RawRecord, Table } from "@intake/core";
import { fingerprint } from "@intake/core/node";
import { loadTable, type SchemaFlags } from "../schema/load.js";

/** A module's text as any checkout has it, whatever its line ends. */
const textOf = (file: string): string => readFileSync(file, "utf8").replace(/^\ufeff|\r/g, "");

/** A module and the user's own modules that it imports, as far as the loader compiled them. */
function withImports(file: string): string[] {
  const { cache } = createRequire(import.meta.url);
  const files = new Set([realpathSync(file)]);
  for (const parent of files) {
    for (const { filename } of cache[parent]?.children ?? []) {
      if (!filename.split(path.sep).includes("node_modules")) files.add(filename);
    }
  }
  return [...files];
}

/**
 * A Table, and a version that is the same only where a run and a worker would judge rows alike. A fingerprint sees no
 * defaults and no values that a function closes over, so the text of the module and of its imports counts too.
 */
export async function loadVersioned(flags: SchemaFlags): Promise<{ table: Table<RawRecord>; version: string }> {
  const table = await loadTable(flags);
  const { schema, options, pivot } = table.spec;
  const texts = withImports(flags.schema).map(textOf).sort();
  return { table, version: fingerprint(schema, options, pivot, texts) };
}
