import type { Plain } from "../rows/values.js";
import type { Comparer } from "../sql/database.js";
import { quoteName } from "../sql/dialect.js";
import type { PostgresColumn } from "./catalog.js";
import { isRowFault } from "./faults.js";
import type { Session } from "./session.js";

/** Numbers and times are equal however they are spelt. Any other type may have no equals sign, or one that overlooks case. */
const goesByValue = ({ category }: PostgresColumn): boolean => "NDB".includes(category);

/** A cast would cut text to its column's length, where an INSERT refuses it. */
const typeOf = (column: PostgresColumn): string =>
  `${goesByValue(column) ? column.narrow : column.wide}${column.listed ? "[]" : ""}`;

/** An array of text, as Postgres reads one. */
function literalOf(rows: readonly Plain[][], place: number): string {
  let text = "";
  for (let row = 0; row < rows.length; row++) {
    const value = rows[row][place];
    if (row > 0) text += ",";
    text += typeof value === "string" ? `"${/["\\]/.test(value) ? value.replace(/["\\]/g, "\\$&") : value}"` : value;
  }
  return `{${text}}`;
}

/** Text that no setting of the session changes, and that is the same for equal values. */
function canonical({ type, listed }: PostgresColumn, sql: string): string {
  if (listed) return sql;
  if (/^(?:date|timestamp|timestamptz)$/.test(type)) return `extract(epoch FROM ${sql})`;
  return type === "numeric" ? `regexp_replace(${sql}::text, '[.]0*$|([.][0-9]*[1-9])0+$', '\\1')` : sql;
}

/** `own` names the table, and `columns` has each field's. The rows go as one array for each field. */
export function postgresComparer(session: Session, own: string, columns: readonly PostgresColumn[]): Comparer {
  const names = columns.map(({ name }) => quoteName(name));
  const typed = (field: number, sql: string): string => `${sql}::${typeOf(columns[field])}`;
  const over = (sql: string, fields: readonly number[]): string => {
    const casts = fields.map((field, i) => `${typed(field, `v${i}`)} AS c${i}`);
    const arrays = `unnest(${fields.map((_, i) => `$${i + 1}::text[]`)}) WITH ORDINALITY AS sent (${fields.map((_, i) => `v${i}`)}, n)`;
    return `WITH given AS (SELECT n::int - 1 AS n, ${casts} FROM ${arrays}) ${sql}`;
  };
  const arraysOf = (rows: readonly Plain[][], fields: readonly number[]): string[] =>
    fields.map((_, i) => literalOf(rows, i));
  return {
    typed,
    // Left to itself, the planner would read all of a middling table for each batch.
    lookUp: (condition) =>
      `LEFT JOIN LATERAL (SELECT ${names} FROM ${own} AS stored WHERE ${condition} LIMIT 1) AS stored ON true`,
    exact: (field, sql) => (goesByValue(columns[field]) ? sql : `${sql}::text COLLATE "C"`),
    keyList: (fields) => `(file integer, ${fields.map((field, i) => `c${i} ${typeOf(columns[field])}`)})`,
    hasEquals: (field) =>
      goesByValue(columns[field]) || columns[field].category === "S" || columns[field].type === "uuid",
    digest: (fields, sqlOf) =>
      `encode(sha256(convert_to(ROW(${fields.map((field, i) => canonical(columns[field], sqlOf(field, i)))})::text, 'UTF8')), 'base64')`,
    ask: <Found>(sql: string, rows: readonly Plain[][], fields: readonly number[]) =>
      session.askOfEach<Found, Plain[]>(over(sql, fields), rows, (some) => arraysOf(some, fields)),
    async tell(sql, rows, fields) {
      const result = rows.length > 0 && (await session.tryQuery(over(sql, fields), arraysOf(rows, fields)));
      if (result instanceof Error && !isRowFault(result)) throw result;
      return !(result instanceof Error);
    },
  };
}
