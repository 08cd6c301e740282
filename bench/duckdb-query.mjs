// The SQL is built outside DuckDB's process, so that it does not pay for loading zod.
import { columnsOf, isEuropean } from "./columns.mjs";

const TYPES = { text: "VARCHAR", integer: "BIGINT", number: "DOUBLE", boolean: "BOOLEAN", date: "DATE" };
const literal = (text) => `'${text.replaceAll("'", "''")}'`;

/** Reads once with the types given and no sniffing, keeps the records that do not convert, and splits the rest by the rules. */
export function ingestQuery(workload, input, output, rejects) {
  const columns = columnsOf(workload);
  const types = columns.map(({ key, type }) => `${literal(key)}: '${TYPES[type]}'`);
  const rules = columns.map(({ key, sql }) => sql.replace(/\$(?!')/g, `"${key}"`));
  const spelling = isEuropean(workload)
    ? "delim = ';', decimal_separator = ',', dateformat = '%d/%m/%Y'"
    : "delim = ','";
  const options = `auto_detect = false, header = true, quote = '"', escape = '"', store_rejects = true, ${spelling}`;
  return `
    CREATE TEMP TABLE typed AS
      SELECT *, coalesce(${rules.join(" AND ")}, false) AS ok FROM read_csv(${literal(input)}, columns = {${types}}, ${options});
    COPY (SELECT * EXCLUDE (ok) FROM typed WHERE ok) TO ${literal(output)} (FORMAT json);
    COPY (SELECT * EXCLUDE (ok) FROM typed WHERE NOT ok) TO ${literal(rejects)} (FORMAT json);
    COPY (SELECT line, column_name, csv_line, error_message FROM reject_errors) TO ${literal(`${rejects}.cells`)} (FORMAT json);`;
}

export const summarizeQuery = (input) => `SUMMARIZE SELECT * FROM read_csv(${literal(input)})`;
