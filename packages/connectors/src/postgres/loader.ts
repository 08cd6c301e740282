import type { Refusal, SinkContext } from "@intake/core";
import { ByteBuilder, quote, systemCode } from "@intake/core/engine";
import type { DatabaseError } from "pg";
import type { Plain } from "../rows/values.js";
import { type Loader, type Mapping, refusedRow } from "../sql/database.js";
import { noUniqueIndex, quoteNames, upsertClause } from "../sql/statements.js";
import type { Connection } from "./connection.js";
import { writeCopyRow } from "./copy-text.js";
import { fitFor, type PostgresColumn } from "./fit.js";

interface PostgresTable {
  quoted: string;
  columns: PostgresColumn[];
  /** COPY can fill it. */
  copies: boolean;
  /** The session's time zone. */
  zone: string;
}

/** Sends some rows of a batch as one statement, after the SQL `before`, and releases the savepoint if all are taken. */
type Send = (from: number, to: number, before: string) => Promise<void>;

const MOST_PARAMETERS = 65_535;
const PIECES = 4;
const NO_UNIQUE_INDEX = "42P10";

/**
 * Whether a row is to blame: by bad data (22), a constraint (23), a view's check (44), an index's size limit, a trigger's
 * RAISE, or one key twice in an upsert.
 */
export function isRowFault(error: unknown): error is DatabaseError {
  return /^(?:2[23]...|44000|54000|P0001|21000)$/.test(systemCode(error) ?? "");
}

/** The detail names the key that clashed. Where it only repeats the row, it is left out. */
function reasonOf({ message, detail, code = "" }: DatabaseError): string {
  return detail && ["23503", "23505", "23P01"].includes(code) ? `${message}. ${detail}` : message;
}

function byCopy(connection: Connection, target: string): (rows: Plain[][]) => Send {
  const out = new ByteBuilder();
  return (rows) => {
    const starts = new Uint32Array(rows.length + 1);
    for (let row = 0; row < rows.length; row++) {
      writeCopyRow(rows[row], out);
      starts[row + 1] = out.length;
    }
    const data = Buffer.from(out.take());
    return (from, to, before) =>
      connection.copy(`${before}; COPY ${target} FROM STDIN; RELEASE intake`, data.subarray(starts[from], starts[to]));
  };
}

function byInsert(connection: Connection, target: string, conflict: string): (rows: Plain[][]) => Send {
  return (all) => async (from, to, before) => {
    const rows = all.slice(from, to);
    const tuples = rows.map((row, r) => `(${row.map((_, c) => `$${r * row.length + c + 1}`)})`);
    await connection.query(before);
    // COPY also writes the value that it is given into an identity column.
    await connection.query(`INSERT INTO ${target} OVERRIDING SYSTEM VALUE VALUES ${tuples}${conflict}`, rows.flat());
    await connection.query("RELEASE intake");
  };
}

/** Sends rows `size` at a time. A piece that is refused is undone and sent in smaller ones, down to the rows to blame. */
async function sift(connection: Connection, send: Send, count: number, size: number): Promise<Refusal[]> {
  const refusals: Refusal[] = [];
  let failed = false;
  const sendPieces = async (start: number, end: number, step: number): Promise<void> => {
    for (let from = start; from < end; from += step) {
      const to = Math.min(end, from + step);
      try {
        await send(from, to, failed ? "ROLLBACK TO intake" : "SAVEPOINT intake");
        failed = false;
      } catch (error) {
        if (!isRowFault(error)) throw error;
        failed = true;
        if (to - from === 1) refusals.push(refusedRow(from, reasonOf(error)));
        else await sendPieces(from, to, Math.ceil((to - from) / PIECES));
      }
    }
  };
  await sendPieces(0, count, size);
  if (failed) await connection.query("ROLLBACK TO intake; RELEASE intake");
  return refusals;
}

export function postgresLoader(
  connection: Connection,
  table: PostgresTable,
  { fields, places, key }: Mapping,
  warn: SinkContext["warn"],
): Loader {
  const columns = places.map((place) => table.columns[place]);
  const names = columns.map(({ name }) => name);
  for (const [i, field] of fields.entries()) {
    if (columns[i].type !== "timestamptz" || !(field.zones?.local || field.kind === "date")) continue;
    const message = `The column ${quote(names[i])} is a timestamptz, so a time with no zone is read in the database's zone, ${table.zone}.`;
    warn({ code: "zone_assumed", column: field.key, message });
  }

  const target = `${table.quoted} (${quoteNames(names)})`;
  const copies = table.copies && !key;
  const sender = copies ? byCopy(connection, target) : byInsert(connection, target, upsertClause(names, key));
  const mostRows = copies ? Number.POSITIVE_INFINITY : Math.floor(MOST_PARAMETERS / names.length);
  const explain = (error: unknown): never => {
    throw key && systemCode(error) === NO_UNIQUE_INDEX ? noUniqueIndex(table.quoted, key) : error;
  };
  return {
    fits: fields.map((field, i) => fitFor(field, columns[i])),
    stage(rows) {
      const [send, count] = [sender(rows), rows.length];
      return () => sift(connection, send, count, mostRows).catch(explain);
    },
  };
}
