import { IntakeError, type Sink, type SinkContext } from "@intake/core";
import { printable } from "@intake/core/wording";
import type { DatabaseOptions } from "./database.js";
import type { Site } from "./open-table.js";

/** A Sink for a table of the database that messages call `database`. */
export function tableSink(
  database: string,
  options: Partial<DatabaseOptions> | undefined,
  siteOf: (context: SinkContext) => Omit<Site, "name">,
): Sink<object> {
  const table = options?.table;
  if (!table) throw new IntakeError("invalid_option", `${database} is a database. Name its table with --table.`);
  const name = `${database} (table ${printable(table)})`;
  return {
    name,
    async open(context) {
      if (options.mode === "replace") context.replacing?.(name);
      const { openTable } = await import("./open-table.js");
      return openTable({ ...siteOf(context), name }, { ...options, table }, context);
    },
  };
}
