export type { SqlDialect } from "./database.js";
export { createTableSql } from "./statements.js";
