// The SQL is built outside DuckDB's process, so that it does not pay for loading zod.
import { columnsOf, isEuropean, MOST_ITEMS, MOST_WORTH, NET_SQL } from "./columns.mjs";

const TYPES = { text: "VARCHAR", integer: "BIGINT", number: "DOUBLE", boolean: "BOOLEAN", date: "DATE" };
const literal = (text) => `'${text.replaceAll("'", "''")}'`;

const copy = (query, file) =>
  `COPY (${query}) TO ${literal(file)} (FORMAT ${/\.(parquet|csv)$/.exec(file)?.[1] ?? "json"});`;
const good = (more = "") => `SELECT * EXCLUDE (ok)${more} FROM typed WHERE ok`;
const routed = (rows) => copy(`${rows} AND gift`, "out.gifts.jsonl") + copy(`${rows} AND NOT gift`, "out.jsonl");
const ITEMS_RULE = `quantity <= ${MOST_ITEMS}`;
const WITH_NET = { rule: ITEMS_RULE, write: routed(good(`, ${NET_SQL} AS net`)) };

/** The command's work, and that of each job in contestants/library.mjs: any further rule, and what is written. */
const JOBS = {
  plain: { write: copy(good(), "out.jsonl") },
  refine: { rule: `unitPrice * quantity < ${MOST_WORTH}`, write: copy(good(), "out.jsonl") },
  csv: { write: copy(good(), "out.csv") },
  route: { rule: ITEMS_RULE, write: routed(good()) },
  derive: WITH_NET,
  spread: WITH_NET,
  // It only lists the repeated keys, which is less than quarantining their records.
  unique: {
    write:
      copy("SELECT orderId FROM typed GROUP BY 1 HAVING count(*) > 1", "repeats.jsonl") + copy(good(), "out.jsonl"),
  },
  parquet: { write: copy(good(), "out.parquet") },
};

/** Reads once with the types given and no sniffing, keeps the records that do not convert, and splits the rest by the rules. */
export function ingestQuery(workload, input, rejects, job = "plain") {
  const { rule = [], write } = JOBS[job] ?? JOBS.plain;
  const columns = columnsOf(workload);
  const types = columns.map(({ key, type }) => `${literal(key)}: '${TYPES[type]}'`);
  const rules = columns.map(({ key, sql }) => sql.replace(/\$(?!')/g, `"${key}"`)).concat(rule);
  const spelling = isEuropean(workload)
    ? "delim = ';', decimal_separator = ',', dateformat = '%d/%m/%Y'"
    : "delim = ','";
  const options = `auto_detect = false, header = true, quote = '"', escape = '"', store_rejects = true, ${spelling}`;
  const source =
    workload === "jsonl"
      ? `read_json(${literal(input)}, columns = {${types}}, format = 'newline_delimited', ignore_errors = true)`
      : `read_csv(${literal(input)}, columns = {${types}}, ${options})`;
  const unconverted = copy("SELECT line, column_name, csv_line, error_message FROM reject_errors", `${rejects}.cells`);
  return `
    CREATE TEMP TABLE typed AS SELECT *, coalesce(${rules.join(" AND ")}, false) AS ok FROM ${source};
    ${write}
    ${copy("SELECT * EXCLUDE (ok) FROM typed WHERE NOT ok", rejects)}
    ${workload === "jsonl" ? "" : unconverted}`;
}

export const summarizeQuery = (input) => `SUMMARIZE SELECT * FROM read_csv(${literal(input)})`;

/** It checks no rule, and so is a floor rather than a peer. */
export const toJsonQuery = (input) => copy(`FROM read_parquet(${literal(input)})`, "out.jsonl");
