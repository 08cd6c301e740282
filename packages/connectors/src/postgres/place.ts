import { IntakeError, type Place, type Sink } from "@intake/core";
import type { DatabaseOptions } from "../sql/database.js";
import type { Site } from "../sql/open-table.js";
import { tableSink } from "../sql/table-sink.js";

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

export function postgresSite(url: string): Site {
  const name = publicName(url);
  const open = async (signal: AbortSignal) => (await import("./database.js")).openPostgres(url, name, signal);
  return { name, identity: url, connect: ({ signal }) => open(signal), look: open };
}

export function postgresSink(url: string, options: Partial<DatabaseOptions>): Sink<object> {
  return { ...tableSink(postgresSite(url), options), overlaps: true };
}

export const postgres: Place = {
  name: "postgres",
  matches: (location) => /^postgres(?:ql)?:\/\//i.test(location),
  sink: postgresSink,
};
