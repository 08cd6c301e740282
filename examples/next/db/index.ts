import { mkdirSync, readFileSync } from "node:fs";
import { PGlite } from "@electric-sql/pglite";
import { drizzle } from "drizzle-orm/pglite";

/** Postgres, inside this process. For a server of your own, take `drizzle` from "drizzle-orm/node-postgres". */
async function open() {
  mkdirSync("out", { recursive: true });
  const client = await PGlite.create("out/database");
  const { rows } = await client.query("SELECT FROM pg_tables WHERE tablename = 'products'");
  if (rows.length === 0) await client.exec(readFileSync("db/setup.sql", "utf8"));
  return drizzle(client);
}

// Next.js loads this module once for pages and once for routes, and the folder may be opened only once.
const shared = globalThis as { database?: ReturnType<typeof open> };

export function database(): ReturnType<typeof open> {
  shared.database ??= open();
  return shared.database;
}
