import { postgres, postgresSite } from "../postgres/place.js";
import { fileIn, sqlite, sqliteSite } from "../sqlite/place.js";
import type { Database } from "./database.js";

/** @internal Opens a database only to read it. Undefined where the location names none, and `database` where its file is not there. */
export async function lookAt(
  location: string,
  signal: AbortSignal,
): Promise<{ name: string; database: Database | undefined } | undefined> {
  if (!postgres.matches(location) && !sqlite.matches(location)) return undefined;
  const site = postgres.matches(location) ? postgresSite(location) : sqliteSite(fileIn(location));
  return { name: site.name, database: await site.look(signal) };
}
