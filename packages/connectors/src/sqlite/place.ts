import path from "node:path";
import type { Place, Sink } from "@intake/core";
import type { DatabaseOptions } from "../sql/database.js";
import { tableSink } from "../sql/table-sink.js";

export function sqliteSink(file: string, options: Partial<DatabaseOptions>): Sink<object> {
  return tableSink(file, options, {
    identity: path.resolve(file),
    async connect({ claim, signal }) {
      await claim(file);
      return (await import("./database.js")).openSqlite(file, signal);
    },
    look: async () => (await import("./database.js")).lookAtSqlite(file),
  });
}

export const sqlite: Place = {
  name: "sqlite",
  matches: (location) => /^sqlite:|^(?![a-z][\w+.-]+:\/\/).*\.(?:db|sqlite3?)$/is.test(location),
  sink: (location, options) => sqliteSink(location.replace(/^sqlite:(?:\/\/)?/i, ""), options),
};
