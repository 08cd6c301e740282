import { IntakeError, type Place, type Sink } from "@intake/core";
import type { KeepsFailures } from "@intake/core/loads";
import { printable } from "@intake/core/wording";
import type { DatabaseOptions } from "./database.js";
import type { Dialect } from "./dialect.js";
import type { Site } from "./open-table.js";

/** A kind of database. */
export interface DatabasePlace extends Place {
  dialect: Dialect;
  site(location: string): Site;
}

/** A Sink for one table of a database. */
export function tableSink(site: Site, options: Partial<DatabaseOptions> | undefined): Sink<object> & KeepsFailures {
  const table = options?.table;
  if (!table) throw new IntakeError("invalid_option", `${site.name} is a database. Name its table with \`table\`.`);
  const name = `${site.name} (table ${printable(table)})`;
  return {
    name,
    mode: options.mode ?? "append",
    async open(context) {
      if (options.mode === "replace") context.replacing?.(name);
      return (await import("./open-table.js")).openTable(site, name, { ...options, table }, context);
    },
    loads: async (signal) => (await import("./open-table.js")).loadsOf(site, name, { ...options, table }, signal),
    addFailure: async (...given) =>
      (await import("./add-failure.js")).addFailure(site, { ...options, table }, ...given),
  };
}
