// What a format or database needs in order to write rows. It is not for users.

export { guard } from "../cell/formula.js";
export { csvCell } from "../csv/encoder.js";
export { isShownWhole, SHEET_COLUMNS, sheetHeaders, sheetRow } from "../quarantine/sheet.js";
export { ByteBuilder } from "../sink/byte-builder.js";
export { type EncodedLines, type LineFormat, withLines } from "../sink/encoded-lines.js";
export { fieldsFor, notFinite } from "../sink/encoded-sink.js";
export type { RowSchema } from "../sink/write-options.js";
