import type { Refusal, SinkContext } from "@intake/core";
import { quote, systemCode } from "@intake/core/wording";
import { ByteBuilder } from "@intake/core/writing";
import type { Plain } from "../rows/values.js";
import type { Loader, Mapping } from "../sql/database.js";
import { noUniqueIndex, quoteNames, upsertClause } from "../sql/statements.js";
import type { Connection } from "./connection.js";
import { COPY_LINES, lineStarts, writeCopyRow } from "./copy-text.js";
import { fitFor, type PostgresColumn } from "./fit.js";
import { type Send, sift } from "./sift.js";

interface PostgresTable {
  quoted: string;
  columns: PostgresColumn[];
  /** COPY can fill it. */
  copies: boolean;
  /** The session's time zone. */
  zone: string;
}

const MOST_PARAMETERS = 65_535;
const NO_UNIQUE_INDEX = "42P10";

/** Sends the `count` lines of COPY text in `data`. Where each starts matters only once some have been refused. */
function sendLines(connection: Connection, target: string, data: Buffer, count: number): Send {
  let starts: number[] | undefined;
  return (from, to, { before, after }) => {
    if (to - from < count) starts ??= lineStarts(data);
    const lines = starts ? data.subarray(starts[from], starts[to]) : data;
    return connection.copy(`${before}; COPY ${target} FROM STDIN; ${after}`, lines);
  };
}

function byCopy(connection: Connection, target: string): (rows: Plain[][]) => Send {
  const out = new ByteBuilder();
  return (rows) => {
    for (const row of rows) writeCopyRow(row, out);
    return sendLines(connection, target, Buffer.from(out.take()), rows.length);
  };
}

function byInsert(connection: Connection, target: string, conflict: string): (rows: Plain[][]) => Send {
  return (all) =>
    (from, to, { before, after }) => {
      const rows = all.slice(from, to);
      const tuples = rows.map((row, r) => `(${row.map((_, c) => `$${r * row.length + c + 1}`)})`);
      // COPY also writes the value that it is given into an identity column.
      const insert = `INSERT INTO ${target} OVERRIDING SYSTEM VALUE VALUES ${tuples}${conflict}`;
      return Promise.all([connection.query(before), connection.query(insert, rows.flat()), connection.query(after)]);
    };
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
  const loading = (send: Send, count: number) => async (): Promise<Refusal[]> => {
    const refusals: Refusal[][] = [];
    for (let from = 0; from < count; from += mostRows)
      refusals.push(await sift(connection, send, from, Math.min(count, from + mostRows)).catch(explain));
    return refusals.flat();
  };
  const fits = fields.map((field, i) => fitFor(field, columns[i]));
  const lines: Loader["lines"] = {
    format: COPY_LINES,
    stage: (bytes, count) => loading(sendLines(connection, target, Buffer.from(bytes), count), count),
  };
  return {
    fits,
    stage: (rows) => loading(sender(rows), rows.length),
    lines: copies && !fits.some(Boolean) ? lines : undefined,
  };
}
