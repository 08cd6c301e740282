import { IntakeError, type Sink } from "@intake/core";
import type { DatabaseOptions } from "../sql/database.js";
import type { Site } from "../sql/open-table.js";
import { type DatabasePlace, tableSink } from "../sql/table-sink.js";
import { dialect } from "./dialect.js";
import type { PostgresClient } from "./own-client.js";

/** A connection string without its user, password and query. */
function publicName(url: string): string {
  const [, scheme, place] = /^(postgres(?:ql)?:\/\/)(?:[^/?#]*@)?([^@/?#]*(?:\/[^@?#]*)?)(?:\?.*)?$/is.exec(url) ?? [];
  // With a bare / or ? in it, the first part of a password would pass for a port.
  if (scheme && !/:[^\]/]*[^\d\]/][^\]/]*(?:\/|$)/.test(place) && !/\?[^=]*@/.test(url)) return scheme + place;
  throw new IntakeError(
    "invalid_url",
    "This is not a valid postgres://user:password@host/database URL. In a password, write /, ? and # as %2F, %3F and %23, or set PGPASSWORD.",
  );
}

function postgresSite(server: string | PostgresClient): Site {
  const name = typeof server === "string" ? publicName(server) : "Postgres";
  const reach = async (signal: AbortSignal) =>
    typeof server === "string"
      ? (await import("./connection.js")).connect(server, signal)
      : (await import("./own-client.js")).borrowClient(server, signal);
  const open = async (signal: AbortSignal) => (await import("./database.js")).openPostgres(await reach(signal), name);
  return {
    name,
    identity: server,
    connect: ({ signal }) => open(signal),
    look: open,
    connectApart: async (signal, patienceMs) =>
      (await import("./database.js")).openApart(await reach(signal), name, patienceMs),
  };
}

export function postgresSink(server: string | PostgresClient, options: Partial<DatabaseOptions>): Sink<object> {
  return { ...tableSink(postgresSite(server), options), overlaps: true };
}

export const postgres: DatabasePlace = {
  name: dialect.name,
  dialect,
  site: postgresSite,
  matches: (location) => /^postgres(?:ql)?:\/\//i.test(location),
  sink: postgresSink,
};
