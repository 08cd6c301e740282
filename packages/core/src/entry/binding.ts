// A Table laid over a file's columns, for the packages that check a file against one. It is not for users.
export { explained } from "../detect/explain.js";
export { settleLayout } from "../detect/spelling/settle-layout.js";
export { type Binding, type BoundColumn, bind, cellOf, leavesOf, wantedHeaders } from "../table/binding.js";
export { type Above, filledDown } from "../table/fill-down.js";
export { headerSimilarity, looseHeader, matchHeaders } from "../table/match-headers.js";
export { mask } from "../table/sensitive.js";
export { settleFor } from "../table/settle.js";
export { ShapeReaders } from "../table/shape-readers.js";
export { type ColumnSpec, hasColumn, type TableSpec } from "../table/spec.js";
export { isTable, specOf } from "../table/table.js";
export { wantOf } from "../table/want.js";
