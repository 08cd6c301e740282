import path from "node:path";
import type { Place } from "@intake/core";
import type { Site } from "../sql/open-table.js";
import { tableSink } from "../sql/table-sink.js";

export function sqliteSite(file: string): Site {
  return {
    name: file,
    identity: path.resolve(file),
    async connect({ claim, signal }) {
      await claim(file);
      return (await import("./database.js")).openSqlite(file, signal);
    },
    look: async () => (await import("./database.js")).lookAtSqlite(file),
  };
}

export const fileIn = (location: string): string => location.replace(/^sqlite:(?:\/\/)?/i, "");

export const sqlite: Place = {
  name: "sqlite",
  matches: (location) => /^sqlite:|^(?![a-z][\w+.-]+:\/\/).*\.(?:db|sqlite3?)$/is.test(location),
  sink: (location, options) => tableSink(sqliteSite(fileIn(location)), options),
};
