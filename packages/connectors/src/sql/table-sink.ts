import { IntakeError, type Sink } from "@intake/core";
import { printable } from "@intake/core/wording";
import type { DatabaseOptions } from "./database.js";
import type { Site } from "./open-table.js";

/** A Sink for a table of the database that messages call `database`. */
export function tableSink(database: string, options: Partial<DatabaseOptions> | undefined, site: Site): Sink<object> {
  const table = options?.table;
  if (!table) throw new IntakeError("invalid_option", `${database} is a database. Name its table with --table.`);
  const name = `${database} (table ${printable(table)})`;
  return {
    name,
    mode: options.mode ?? "append",
    async open(context) {
      if (options.mode === "replace") context.replacing?.(name);
      return (await import("./open-table.js")).openTable(site, name, { ...options, table }, context);
    },
    loads: async (signal) => (await import("./open-table.js")).loadsOf(site, name, table, signal),
  };
}
