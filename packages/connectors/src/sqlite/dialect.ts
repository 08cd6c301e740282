import { type Dialect, onConflict, quoteName } from "../sql/dialect.js";

export const dialect: Dialect = {
  name: "sqlite",
  types: {
    text: "TEXT",
    uuid: "TEXT",
    integer: "INTEGER",
    bigint: "INTEGER",
    number: "REAL",
    // Any other affinity would turn it into a double.
    decimal: "TEXT",
    boolean: "INTEGER",
    date: "TEXT",
    time: "TEXT",
    datetime: "TEXT",
    instant: "TEXT",
    object: "TEXT",
  },
  quote: quoteName,
  splitTable: (table) => [table],
  parameter: () => "?",
  values: "VALUES",
  upsert: onConflict,
  loads: {
    id: "INTEGER",
    leanFiles: "json_remove(files, '$[0].load.counted')",
    listed: "SELECT value FROM json_each($1)",
    entry: "*",
    isMissing: (error) => /^no such table/.test(error.message),
  },
};
