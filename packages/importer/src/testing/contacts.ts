import { defineTable, toArray } from "@intake/core";
import { z } from "zod";
import { sqliteWith } from "../../../connectors/src/testing/databases.js";
import { receiveImport, startImport } from "../index.js";

export const Contact = z.object({
  name: z.string(),
  email: z.email(),
  status: z.enum(["active", "blocked"]),
  born: z.iso.date().nullable(),
  credit: z.number().min(0).optional(),
});
export const contacts = defineTable(Contact, { unique: "email", columns: { born: { sensitive: true } } });

export const fileOf = (content, name = "contacts.csv") => new File([content], name);
export const linesOf = (...lines) => fileOf(`${lines.join("\n")}\n`);

/** A session that has come to its first stop. */
export async function opened(file, options = {}, table = contacts) {
  const session = startImport(table, file, options);
  await session.settled();
  return session;
}

/** A server in this process. What the page sends passes through JSON, as it would on the wire. */
export function serverOf(options = {}) {
  const [rows, kept, uploads] = [toArray(), toArray(), []];
  const receive = (upload) =>
    receiveImport(upload, { table: contacts, load: (it) => it.to(rows), quarantine: kept, ...options });
  async function send({ file, choices }) {
    uploads.push({ file, choices });
    return JSON.parse(JSON.stringify(await receive({ file, choices: JSON.stringify(choices) })));
  }
  return { rows: rows.rows, kept: kept.rows, uploads, receive, send };
}

/** Hands over from the rows or from `confirm`, to a server with a new SQLite table. It gives the rows that the table then has. */
export async function stored(session, table = contacts) {
  const database = sqliteWith();
  if (session.state.step === "rows") await session.next();
  await session.submit(serverOf({ table, load: (rows) => rows.to(database.sink()) }).send);
  if (session.state.step !== "done")
    throw new Error(`It stands at ${session.state.step}: ${session.state.notice?.code}`);
  return database.query("SELECT * FROM t ORDER BY rowid");
}

/** What a browser's storage would give back. */
export const savedBy = (session) => JSON.parse(JSON.stringify(session.saved()));

/** Goes on from the rows, and hands over. */
export async function submitted(session, server = serverOf()) {
  await session.next();
  await session.submit(server.send);
  return server;
}
