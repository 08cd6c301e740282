import { randomUUID } from "node:crypto";
import { mkdirSync } from "node:fs";
import path from "node:path";
import { contacts } from "@example/schema";
import { serveStatic } from "@hono/node-server/serve-static";
import Database from "better-sqlite3";
import { Hono } from "hono";
import { toJsonl } from "intake";
import { toSqlite } from "intake/connectors/sqlite";
import { receiveImport } from "intake/importer";

/** Intake's scanner is WebAssembly. Nothing needs `unsafe-eval` or `unsafe-inline`. */
const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:";

/** Serves the built page, and loads its uploads into `folder`/contacts.sqlite. Rows that were left out are kept beside it. */
export function contactsApp(page: string, folder: string): Hono {
  mkdirSync(folder, { recursive: true });
  const file = path.join(folder, "contacts.sqlite");
  const database = new Database(file);
  database.pragma("journal_mode = WAL");
  database.exec(`CREATE TABLE IF NOT EXISTS contacts (
    firstName TEXT NOT NULL, lastName TEXT NOT NULL, email TEXT NOT NULL COLLATE NOCASE UNIQUE, company TEXT,
    status TEXT NOT NULL, birthday TEXT, creditLimit TEXT
  )`);

  const app = new Hono();
  app.use(async (c, next) => {
    await next();
    c.header("Content-Security-Policy", POLICY);
  });

  app.post("/imports", async (c) => {
    const outcome = await receiveImport(c.req.raw, {
      table: contacts,
      load: (rows) => rows.to(toSqlite(file, { table: "contacts" })),
      quarantine: toJsonl(path.join(folder, `${randomUUID()}.left-out.jsonl`)),
    });
    return c.json(outcome, outcome.status === "imported" ? 201 : 422);
  });

  app.get("/contacts/count", (c) => c.json(database.prepare("SELECT count(*) AS count FROM contacts").get() as object));
  app.use(serveStatic({ root: page }));
  return app;
}
