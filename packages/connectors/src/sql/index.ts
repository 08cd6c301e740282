export type { Database, SqlDialect } from "./database.js";
/** @internal */
export { lookAt } from "./look-at.js";
export { createTableSql } from "./statements.js";
