import { defineTable, toArray } from "@intake/core";
import { z } from "zod";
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

/** Goes on from the rows, and hands over. */
export async function submitted(session, server = serverOf()) {
  await session.next();
  await session.submit(server.send);
  return server;
}
