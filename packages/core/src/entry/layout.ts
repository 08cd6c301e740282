// Finding headers and footers, for formats that have rows and columns. It is not for users.

export { uniqueHeaders } from "../detect/header/names.js";
export type { TableRequest } from "../detect/open-table.js";
export { readTable, type TableBatch } from "../detect/read-table.js";
export { isFilled } from "../fate/cells.js";
export { labelIn } from "../fate/labels.js";
