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
  const open = async (signal: AbortSignal) => {
    const { openPostgres } = await import("./database.js");
    if (typeof server === "string")
      return openPostgres(await (await import("./connection.js")).connect(server, signal), name);
    return openPostgres(await (await import("./own-client.js")).borrowClient(server, signal), name);
  };
  return { name, identity: server, connect: ({ signal }) => open(signal), look: open };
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
