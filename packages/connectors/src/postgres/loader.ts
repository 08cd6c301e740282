import type { Refusal, SinkContext } from "@intake/core";
import { ByteBuilder, quote, systemCode } from "@intake/core/engine";
import type { Plain } from "../rows/values.js";
import type { Loader, Mapping } from "../sql/database.js";
import { noUniqueIndex, quoteNames, upsertClause } from "../sql/statements.js";
import type { Connection } from "./connection.js";
import { writeCopyRow } from "./copy-text.js";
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

function byCopy(connection: Connection, target: string): (rows: Plain[][]) => Send {
  const out = new ByteBuilder();
  return (rows) => {
    const starts = new Uint32Array(rows.length + 1);
    for (let row = 0; row < rows.length; row++) {
      writeCopyRow(rows[row], out);
      starts[row + 1] = out.length;
    }
    const data = Buffer.from(out.take());
    return (from, to, { before, after }) =>
      connection.copy(`${before}; COPY ${target} FROM STDIN; ${after}`, data.subarray(starts[from], starts[to]));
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
  return {
    fits: fields.map((field, i) => fitFor(field, columns[i])),
    stage(rows) {
      const [send, count] = [sender(rows), rows.length];
      return async () => {
        const refusals: Refusal[][] = [];
        for (let from = 0; from < count; from += mostRows)
          refusals.push(await sift(connection, send, from, Math.min(count, from + mostRows)).catch(explain));
        return refusals.flat();
      };
    },
  };
}
