import fs from "node:fs";
import path from "node:path";
import { IntakeError } from "@intake/core";
import type { Site } from "../sql/open-table.js";
import { type DatabasePlace, tableSink } from "../sql/table-sink.js";
import { dialect } from "./dialect.js";

export function sqliteSite(file: string): Site {
  return {
    name: file,
    identity: path.resolve(file),
    async connect({ claim, signal }) {
      await claim(file);
      return (await import("./database.js")).openSqlite(file, signal);
    },
    look: async () => (await import("./database.js")).lookAtSqlite(file),
    connectApart: async (signal, patienceMs) =>
      fs.existsSync(file) ? (await import("./database.js")).openSqlite(file, signal, patienceMs) : undefined,
  };
}

/** An open database of better-sqlite3. It is described here, so that a program's types need not know that package's. */
export interface SqliteDatabase {
  readonly name: string;
  readonly memory: boolean;
  readonly inTransaction: boolean;
}

export function ownSqliteSite(handle: SqliteDatabase): Site {
  if (typeof handle?.inTransaction !== "boolean")
    throw new IntakeError("invalid_option", "toSqlite() takes a file's name, or an open database of better-sqlite3.");
  const open = async (signal: AbortSignal) => (await import("./database.js")).borrowSqlite(handle as never, signal);
  return {
    name: handle.name,
    identity: handle,
    async connect({ claim, signal }) {
      if (!handle.memory) await claim(handle.name);
      return open(signal);
    },
    look: open,
    connectApart: async (signal) => (await import("./database.js")).borrowApart(handle as never, signal),
  };
}

const siteAt = (location: string): Site => sqliteSite(location.replace(/^sqlite:(?:\/\/)?/i, ""));

export const sqlite: DatabasePlace = {
  name: dialect.name,
  dialect,
  site: siteAt,
  matches: (location) => /^sqlite:|^(?![a-z][\w+.-]+:\/\/).*\.(?:db|sqlite3?)$/is.test(location),
  sink: (location, options) => tableSink(siteAt(location), options),
};
