import type { Field, Refusal } from "@intake/core";
import { exactNumber } from "@intake/core/cells";
import { messageOf, systemCode } from "@intake/core/wording";
import type { Database as Connection, Statement } from "better-sqlite3";
import { storedType } from "../rows/stored-type.js";
import { isInt64, type Plain, plainValue, unfit } from "../rows/values.js";
import { type Column, isPaddedNumber, type Loader, type Mapping, refusedRow } from "../sql/database.js";
import { noUniqueIndex, quoteNames, upsertClause } from "../sql/statements.js";

export interface SqliteColumn extends Column {
  /** As it was declared, which may be anything. */
  type: string;
}

interface SqliteTable {
  quoted: string;
  columns: SqliteColumn[];
  triggered: boolean;
}

type Affinity = "text" | "real" | "numeric" | "none";

const PARAMETERS_PER_STATEMENT = 600;
const ROW_FAULT = /^SQLITE_(?:CONSTRAINT|MISMATCH|TOOBIG)/;

/** What SQLite converts a column's values to. INTEGER and NUMERIC store alike. */
function affinityOf(type: string): Affinity {
  if (/INT/i.test(type)) return "numeric";
  if (/CHAR|CLOB|TEXT/i.test(type)) return "text";
  if (/BLOB|^$|^ANY$/i.test(type)) return "none";
  return /REAL|FLOA|DOUB/i.test(type) ? "real" : "numeric";
}

/** Whether a column of numbers keeps every digit of a number that is given as text. */
function keepsDigits(text: string, affinity: Affinity): boolean {
  if (isPaddedNumber(text)) return false;
  if (!/^-?\d+(?:\.\d+)?$/.test(text)) return true;
  return (affinity === "numeric" && !text.includes(".") && isInt64(BigInt(text))) || exactNumber(text) !== undefined;
}

function bindable(key: string, value: Plain, affinity: Affinity): Plain {
  // The driver binds every number as a float, which a text column would store as "5.0".
  if (affinity === "text") return String(value);
  if (typeof value === "boolean") return affinity === "none" ? BigInt(value) : Number(value);
  if (typeof value === "number") return affinity === "none" && Number.isSafeInteger(value) ? BigInt(value) : value;
  if (affinity === "none") return typeof value === "bigint" && !isInt64(value) ? String(value) : value;
  if (!keepsDigits(String(value), affinity))
    throw unfit(key, value, "a column of numbers would change. Make the column TEXT.");
  return typeof value === "bigint" && !isInt64(value) ? String(value) : value;
}

function fitFor(field: Field, affinity: Affinity): Loader["fits"][number] {
  const bindsAsItIs =
    affinity === "text"
      ? field.kind === "string" || field.kind === "date" || field.values?.every((it) => typeof it === "string")
      : affinity !== "none" && ["integer", "number"].includes(storedType(field));
  return bindsAsItIs ? undefined : (value) => bindable(field.key, plainValue(field.key, value), affinity);
}

export function sqliteLoader(connection: Connection, table: SqliteTable, { fields, places, key }: Mapping): Loader {
  const columns = places.map((place) => table.columns[place]);
  const names = columns.map(({ name }) => name);
  const statementFor = (count: number): Statement => {
    const tuples = Array(count).fill(`(${names.map(() => "?").join()})`);
    try {
      // OR ABORT overrides a table's own ON CONFLICT IGNORE or REPLACE, which would drop rows unseen.
      return connection.prepare(
        `INSERT OR ABORT INTO ${table.quoted} (${quoteNames(names)}) VALUES ${tuples}${upsertClause(names, key)}`,
      );
    } catch (error) {
      throw key && /ON CONFLICT clause/.test(messageOf(error)) ? noUniqueIndex(table.quoted, key) : error;
    }
  };
  // A call into the driver costs more than a row, so rows go in groups. A trigger's RAISE(FAIL) would leave half of one.
  const groupSize = table.triggered ? 1 : Math.ceil(PARAMETERS_PER_STATEMENT / names.length);
  const [one, group] = [statementFor(1), statementFor(groupSize)];
  const parameters = new Array<Plain>(groupSize * names.length).fill(null);

  /** Gives the reason, if the database refuses. The statement is then undone, and the transaction goes on. */
  const attempt = (statement: Statement, values: Plain[]): string | undefined => {
    try {
      statement.run(...values);
      return undefined;
    } catch (error) {
      if (ROW_FAULT.test(systemCode(error) ?? "") && connection.inTransaction) return messageOf(error);
      throw error;
    }
  };
  const groupFits = (rows: Plain[][], start: number): boolean => {
    if (groupSize === 1 || start + groupSize > rows.length) return false;
    let at = 0;
    for (let row = start; row < start + groupSize; row++) for (const value of rows[row]) parameters[at++] = value;
    return attempt(group, parameters) === undefined;
  };

  return {
    fits: fields.map((field, i) => fitFor(field, affinityOf(columns[i].type))),
    stage: (rows) => () => {
      const refusals: Refusal[] = [];
      for (let start = 0; start < rows.length; start += groupSize) {
        if (groupFits(rows, start)) continue;
        for (let row = start; row < Math.min(rows.length, start + groupSize); row++) {
          const reason = attempt(one, rows[row]);
          if (reason !== undefined) refusals.push(refusedRow(row, reason));
        }
      }
      return refusals;
    },
  };
}
