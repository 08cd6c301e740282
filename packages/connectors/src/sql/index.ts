export { createTableSql, type SqlDialect } from "./statements.js";
