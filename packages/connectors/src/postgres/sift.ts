import type { Refusal } from "@intake/core";
import { systemCode } from "@intake/core/wording";
import type { DatabaseError } from "pg";
import { refusedRow } from "../sql/database.js";
import type { Connection } from "./connection.js";

/** Sends some rows of a batch as one statement, between two other pieces of SQL, in one round trip. */
export type Send = (from: number, to: number, around: { before: string; after: string }) => Promise<unknown>;

const PIECE_ROWS = 100;

/**
 * Whether a row is to blame: by bad data (22), a constraint (23), a view's check (44), an index's size limit, a trigger's
 * RAISE, or one key twice in an upsert.
 */
export function isRowFault(error: unknown): error is DatabaseError {
  return /^(?:2[23]...|44000|54000|P0001|21000)$/.test(systemCode(error) ?? "");
}

/** The detail names the key that clashed. Where it only repeats the row, it is left out. */
function reasonOf({ message: given, detail, code = "" }: DatabaseError): string {
  const message = given || `error ${code}`;
  return detail && ["23503", "23505", "23P01"].includes(code) ? `${message}. ${detail}` : message;
}

const FIRST_TRY = { before: "SAVEPOINT intake", after: "RELEASE intake" };
/** It undoes the try before it if that failed, and else nothing. So tries can be sent without waiting for each other. */
const LATER_TRY = { before: "ROLLBACK TO intake", after: "RELEASE intake; SAVEPOINT intake" };

/** The database's reason, if it refuses some rows. Any other failure ends the run. */
const reasonAgainst = (sending: Promise<unknown>): Promise<string | undefined> =>
  sending.then(
    () => undefined,
    (error) => (isRowFault(error) ? reasonOf(error) : Promise.reject(error)),
  );

/** Sends rows whole. If they are refused, they go in pieces, and a piece that is refused goes row by row, all in order. */
export async function sift(connection: Connection, send: Send, start: number, end: number): Promise<Refusal[]> {
  if (!(await reasonAgainst(send(start, end, FIRST_TRY)))) return [];
  const refusals: Refusal[] = [];
  for (let from = start; from < end; from += PIECE_ROWS) {
    const to = Math.min(end, from + PIECE_ROWS);
    if (!(await reasonAgainst(send(from, to, LATER_TRY)))) continue;
    const tries = Array.from({ length: to - from }, (_, i) => reasonAgainst(send(from + i, from + i + 1, LATER_TRY)));
    for (const [i, reason] of (await Promise.all(tries)).entries())
      if (reason) refusals.push(refusedRow(from + i, reason));
  }
  await connection.query("ROLLBACK TO intake; RELEASE intake");
  return refusals;
}
