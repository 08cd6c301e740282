import type { Field } from "@intake/core";
import type { Statement } from "better-sqlite3";
import type { Plain } from "../rows/values.js";
import type { Answer, Comparer } from "../sql/database.js";
import { quoteName } from "../sql/dialect.js";
import type { Connection, SqliteColumn } from "./catalog.js";

/** A call into the driver costs more than a row, so rows go in groups. */
const PARAMETERS = 600;
const MOST_PARAMETERS = 32_000;

/** The same text for equal values. The driver binds 5 as 5.0, and a decimal's text may end in zeros. */
function canonical({ kind }: Field, sql: string): string {
  const whole = `WHEN typeof(${sql}) = 'real' AND ${sql} = CAST(${sql} AS INTEGER) THEN CAST(${sql} AS INTEGER)`;
  const trimmed = `WHEN typeof(${sql}) = 'text' AND instr(${sql}, '.') THEN rtrim(rtrim(${sql}, '0'), '.')`;
  return `quote(CASE ${whole} ${kind === "decimal" ? trimmed : ""} ELSE ${sql} END)`;
}

/** The values have been fitted to their columns already, so they compare as they are. `columns` has each field's. */
export function sqliteComparer(
  connection: Connection,
  quoted: string,
  all: readonly Field[],
  columns: readonly SqliteColumn[],
): Comparer {
  const typed = (field: number, sql: string): string => {
    const { collation } = columns[field];
    return collation ? `${sql} COLLATE ${quoteName(collation)}` : sql;
  };
  const statements = new Map<string, Map<number, Statement>>();

  function prepared(sql: string, count: number, width: number): Statement {
    const known = statements.get(sql) ?? new Map<number, Statement>();
    let statement = known.get(count);
    if (statement) return statement;
    const places = Array.from({ length: width }, (_, i) => `c${i}`);
    const tuples = Array.from({ length: count }, (_, n) => `(${n}, ${places.map(() => "?")})`);
    statement = connection.prepare(`WITH given (n, ${places}) AS (VALUES ${tuples}) ${sql}`);
    if (statements.size >= 100) statements.clear();
    statements.set(sql, known.set(count, statement));
    return statement;
  }

  function inGroups(
    sql: string,
    rows: readonly Plain[][],
    width: number,
    most: number,
    run: (statement: Statement, values: Plain[], start: number) => void,
  ) {
    const size = Math.max(1, Math.floor(most / width));
    const values: Plain[] = [];
    for (let start = 0; start < rows.length; start += size) {
      const end = Math.min(rows.length, start + size);
      let at = 0;
      for (let row = start; row < end; row++) for (let i = 0; i < width; i++) values[at++] = rows[row][i];
      values.length = at;
      run(prepared(sql, end - start, width), values, start);
    }
  }

  return {
    typed,
    lookUp: (condition) => `LEFT JOIN ${quoted} AS stored ON ${condition}`,
    exact: (_, sql) => `${sql} COLLATE BINARY`,
    keyList(fields) {
      const types = fields.map((field, i) => typed(field, `c${i} ${columns[field].affinity.replace("none", "")}`));
      return `(file integer, ${types}, PRIMARY KEY (${fields.map((_, i) => `c${i}`)}, file)) WITHOUT ROWID`;
    },
    hasEquals: (field) => all[field].kind !== "decimal",
    digest: (fields, sqlOf) => `concat_ws(',', ${fields.map((field, i) => canonical(all[field], sqlOf(field, i)))})`,
    async ask<Found>(sql: string, rows: readonly Plain[][], fields: readonly number[], scans = false) {
      const answers: Answer<Found>[] = [];
      inGroups(sql, rows, fields.length, scans ? MOST_PARAMETERS : PARAMETERS, (statement, values, start) => {
        for (const answer of statement.all(...values) as Answer<Found>[]) {
          answer.n += start;
          answers.push(answer);
        }
      });
      return answers;
    },
    async tell(sql, rows, fields) {
      inGroups(sql, rows, fields.length, PARAMETERS, (statement, values) => statement.run(...values));
      return true;
    },
  };
}
